"""What lies on the table, and the events that change it.

Each method that changes the table is one type of event, and records itself. A live match and
a replay call the same methods, and nothing else writes to a table.
"""

from __future__ import annotations

from typing import Any, Final, TypeAlias, TypeVar

from jalkapallo.engine.rng import Dice
from jalkapallo.engine.state.constants import (
    BITS_AN_ATTACKER,
    DECK,
    DISCARD,
    FORMATION,
    HAND,
    MOST,
    NOBODY,
    PLAYER,
    REFEREE,
    WAITING,
)
from jalkapallo.engine.state.history import History, Record
from jalkapallo.engine.state.known import with_shown, without
from jalkapallo.engine.state.pieces import Piece, by_id

T = TypeVar("T")
# A table or a game as bare tuples, which cost much less to make than the objects.
Snapshot: TypeAlias = tuple[Any, ...]

_HOME_ATTACKS: Final = (1 << BITS_AN_ATTACKER) - 1


class Table:
    """Lists of two are by team. A shared deck or pile is the same list twice."""

    __slots__ = (
        "attack_number",
        "attacker",
        "bonuses",
        "bonuses_at",
        "decks",
        "declared",
        "dice",
        "endings",
        "formations",
        "formations_listen",
        "given",
        "goals",
        "half",
        "hands",
        "hands_listen",
        "known",
        "listening",
        "log",
        "over",
        "past",
        "piles",
        "players",
        "reds",
        "shared",
        "turn",
        "waiting",
        "waiting_teams",
        "yellows",
    )

    def __init__(self, shared: bool, dice: Dice, snapshot: Snapshot | None = None) -> None:
        """An empty table, or one that takes over a snapshot. Its decks and hands are empty."""
        self.shared = shared
        self.dice = dice
        self.past: History | None = None
        self.log: list[Record] = []
        deck: list[Piece] = []
        self.decks = [deck, deck if shared else []]  # top first
        self.hands: list[list[Piece]] = [[], []]
        if snapshot is None:
            pile: list[Piece] = []
            self.piles = [pile, pile if shared else []]
            self.formations: list[list[Piece]] = [[], []]
            self.players = [0, 0]  # how many of each formation are players (P3)
            self.waiting: list[Piece] = []
            self.waiting_teams: list[int] = []
            self.given: dict[Piece, tuple[int, int]] = {}
            # These seldom change, so they are replaced whole, and copies share them.
            self.known: list[list[str]] = [[], []]  # what the other team knows of a hand (H13)
            self.goals = [0, 0]
            self.yellows = [0, 0]
            self.reds = [0, 0]
            self.attack_number = 0
            self.attacker = 0
            self.half = 1
            self.turn = 0
            self.declared = False
            self.over = False
            self.endings: tuple[str, ...] = ()
        else:
            piles, size, away_size, home, away, self.players, waiting = snapshot[:7]
            pile = piles[0][:size]
            self.piles = [pile, pile if shared else piles[1][:away_size]]
            self.formations = [home, away]
            self.waiting, self.waiting_teams, self.given = waiting or ([], [], {})
            self.known, self.goals, self.yellows, self.reds, self.endings = snapshot[7:12]
            self.attack_number, self.attacker, self.half, self.turn = snapshot[12:16]
            self.declared, self.over = snapshot[16:]
        # Two caches. All bonuses, good while the log has the length `bonuses_at`:
        self.bonuses = self.given
        self.bonuses_at = -1
        # and the moments that each hand and the formations might answer, as `listen` says.
        self.listening = -1
        self.hands_listen = [-1, -1]
        self.formations_listen = -1

    def __reduce__(self) -> tuple[Any, ...]:
        return Table, (self.shared, self.dice), self.__getstate__()

    def snapshot(self) -> Snapshot:
        """A copy of all that both teams see. Its parts are in the order that `__init__` reads."""
        piles, (home, away) = self.piles, self.formations
        return (
            piles,  # these only grow: see `_replace_pile`
            len(piles[0]),
            len(piles[1]),
            home.copy(),
            away.copy(),
            self.players.copy(),
            (self.waiting.copy(), self.waiting_teams.copy(), self.given.copy())
            if self.waiting or self.given
            else None,
            self.known,
            self.goals,
            self.yellows,
            self.reds,
            self.endings,
            self.attack_number,
            self.attacker,
            self.half,
            self.turn,
            self.declared,
            self.over,
        )

    def copy(self, dice: Dice) -> Table:
        table = Table(self.shared, dice, self.snapshot())
        table.hands = [self.hands[0].copy(), self.hands[1].copy()]
        table.decks[0] += self.decks[0]
        if not self.shared:
            table.decks[1] += self.decks[1]
        return table

    def history(self) -> History:
        return History(self.past, self.log) if self.log or self.past is None else self.past

    def zone(self, name: str, team: int) -> list[Piece]:
        if name == FORMATION:
            return self.formations[team]
        if name == HAND:
            return self.hands[team]
        if name == DISCARD:
            return self.piles[team]
        return self.decks[team] if name == DECK else self.waiting

    def find(self, piece: Piece) -> tuple[str, int, int]:
        """The zone that a card is in, the team that has it there, and its index."""
        for team in (0, 1):
            if piece in self.formations[team]:
                return FORMATION, team, self.formations[team].index(piece)
        if piece in self.waiting:
            index = self.waiting.index(piece)
            return WAITING, self.waiting_teams[index], index
        for team in (0, 1):
            if piece in self.hands[team]:
                return HAND, team, self.hands[team].index(piece)
        if piece in self.piles[piece.owner]:
            return DISCARD, piece.owner, self.piles[piece.owner].index(piece)
        return DECK, piece.owner, self.decks[piece.owner].index(piece)

    def in_play(self, piece: Piece) -> bool:
        """Whether it is waiting or in a formation, which is quicker told than where it is."""
        return piece in self.waiting or piece in self.formations[0] or piece in self.formations[1]

    def deck_team(self, team: int) -> int:
        return NOBODY if self.shared else team

    def listen(self) -> None:
        """Work out the sets of moments that have been marked -1. Each may hold too many."""
        listens = self.hands_listen
        if listens[0] < 0:
            listens[0] = _answered_from_hand(self.hands[0], 0)
        if listens[1] < 0:
            listens[1] = _answered_from_hand(self.hands[1], 1)
        if self.formations_listen < 0:
            self.formations_listen = 0
            for team in (0, 1):
                for piece in self.formations[team]:
                    self.formations_listen |= piece.program.moments[team]
        moments = listens[0] | listens[1] | self.formations_listen
        self.listening = moments >> BITS_AN_ATTACKER if self.attacker else moments & _HOME_ATTACKS

    # The events

    def note(self, record: Record) -> None:
        """An event that only tells: a roll, a count, a card that was set off."""
        self.log.append(record)

    def shuffled(self, team: int, order: list[Piece], from_discard: bool) -> None:
        self.log.append(("shuffled", team, order, from_discard))
        self.decks[team][:] = order
        if from_discard:
            self._replace_pile(team, [])

    def attack_started(self, team: int, number: int, half: int) -> None:
        self.log.append(("attack_started", team, number, half))
        self.attacker = team
        self.attack_number = number
        self.half = half
        self.turn = 0
        self.listening = -1

    def drew(self, team: int, pieces: list[Piece]) -> None:
        self.log.append(("drew", team, pieces))
        del self.decks[team][: len(pieces)]
        self.hands[team] += pieces
        for piece in pieces:
            if piece.kind == REFEREE:
                self.listening = self.hands_listen[team] = -1

    def hand_discarded(self, team: int, pieces: list[Piece]) -> None:
        self.log.append(("hand_discarded", team, pieces))
        self._discard_all(pieces)
        self.hands[team].clear()
        self._know(team, [])
        self.hands_listen[team] = 0

    def turn_started(self, team: int, turn: int) -> None:
        self.log.append(("turn_started", team, turn))
        self.turn = turn

    def goal_declared(self, team: int) -> None:
        self.log.append(("declared", team))
        self.declared = True

    def played(self, team: int, index: int, answering: str | None) -> None:
        piece = self.hands[team].pop(index)
        self.log.append(("played", team, piece, index, answering))
        self.waiting.append(piece)
        self.waiting_teams.append(team)
        if self.known[team]:
            self._forget(team, piece)
        if answering is not None:
            self.listening = self.hands_listen[team] = -1

    def fielded(self) -> None:
        """The card played last joins its team's formation, with what it was given (H9)."""
        piece, team = self.waiting.pop(), self.waiting_teams.pop()
        self.log.append(("fielded", team, piece))
        self.formations[team].append(piece)
        if piece.kind == PLAYER:
            self.players[team] += 1
        if piece.program.whens:
            self.formations_listen |= piece.program.moments[team]
            self.listening = -1

    def played_and_fielded(self, team: int, index: int) -> None:
        """Both events at once, for a player that never has to wait: the commonest move of all."""
        piece = self.hands[team].pop(index)
        self.log.append(("played", team, piece, index, None))
        self.log.append(("fielded", team, piece))
        self.formations[team].append(piece)
        self.players[team] += 1
        if self.known[team]:
            self._forget(team, piece)

    def spent(self) -> None:
        """The card played last has done what it says, and is discarded (P4, P5)."""
        piece = self.waiting.pop()
        self.log.append(("spent", self.waiting_teams.pop(), piece))
        self.piles[piece.owner].append(piece)
        if self.given:
            self.given.pop(piece, None)

    def moved(self, zone: str, team: int, index: int, to: str, to_team: int, private: bool) -> None:
        """A card goes to a hand or a pile. If `private`, only the team that gets it sees it."""
        if zone == DISCARD:
            self._replace_pile(team, self.piles[team].copy())
        piece = self.zone(zone, team).pop(index)
        self.log.append(("moved", team, piece, zone, index, to, to_team, private))
        self.zone(to, to_team).append(piece)
        self.given.pop(piece, None)
        if zone == WAITING:
            del self.waiting_teams[index]
        elif zone == HAND:
            self._forget(team, piece)
        elif zone == FORMATION and piece.kind == PLAYER:
            self.players[team] -= 1
        if to == HAND and not private:
            self._know(to_team, [*self.known[to_team], piece.id])
        if piece.kind == REFEREE:
            self.listening = self.hands_listen[0] = self.hands_listen[1] = -1

    def bonus_given(self, zone: str, team: int, index: int, attack: int, defence: int) -> None:
        piece = self.zone(zone, team)[index]
        self.log.append(("bonus_given", team, piece, zone, index, attack, defence))
        self.given[piece] = with_bonus(self.given.get(piece, (0, 0)), attack, defence)

    def looked(self, team: int, pieces: list[Piece], zone: str, holder: int) -> None:
        self.log.append(("looked", team, pieces, zone, holder))
        if zone == HAND:
            self._learn(holder, pieces)

    def chose(self, team: int, piece: Piece | None, zone: str, holder: int) -> None:
        self.log.append(("chose", team, piece, zone, holder))
        if zone == HAND and piece is not None:
            self._learn(holder, [piece])

    def revealed(self, team: int, pieces: list[Piece]) -> None:
        self.log.append(("revealed", team, by_id(pieces)))
        self._learn(team, pieces)

    def booked(self, team: int, colour: str) -> None:
        self.log.append(("booked", team, colour))
        if colour == "yellow":
            self.yellows = _with(self.yellows, team, self.yellows[team] + 1)
        else:
            self.reds = _with(self.reds, team, self.reds[team] + 1)

    def yellows_returned(self, team: int) -> None:
        self.log.append(("yellows_returned", team))
        self.yellows = _with(self.yellows, team, 0)

    def goal(self, team: int) -> None:
        self.log.append(("goal", team))
        self.goals = _with(self.goals, team, self.goals[team] + 1)

    def attack_ended(self, ending: str, involved: list[Piece] | None) -> None:
        """H7: waiting cards and both formations are discarded, and the GOAL card goes back."""
        self.log.append(("attack_ended", self.attacker, ending, involved))
        formations = self.formations
        self._discard_all(self.waiting + formations[self.attacker] + formations[1 - self.attacker])
        self.formations = [[], []]
        self.players = [0, 0]
        self.waiting.clear()
        self.waiting_teams.clear()
        self.given.clear()
        self.declared = False
        self.endings += (ending,)
        self.formations_listen = 0

    def match_ended(self) -> None:
        self.log.append(("match_ended", self.goals[0], self.goals[1]))
        self.over = True

    def _discard_all(self, pieces: list[Piece]) -> None:
        if self.shared:
            self.piles[0] += pieces
        else:
            for piece in pieces:
                self.piles[piece.owner].append(piece)

    def _replace_pile(self, team: int, pile: list[Piece]) -> None:
        """Before a card leaves a pile, so that a snapshot need not copy it."""
        self.piles = [pile, pile] if self.shared else _with(self.piles, team, pile)

    def _know(self, team: int, known: list[str]) -> None:
        self.known = _with(self.known, team, known)

    def _learn(self, team: int, shown: list[Piece]) -> None:
        self._know(team, with_shown(self.known[team], shown))

    def _forget(self, team: int, piece: Piece) -> None:
        self._know(team, without(self.known[team], piece))


def with_bonus(given: tuple[int, int], attack: int, defence: int) -> tuple[int, int]:
    """The sum given to one card stays within ±999."""
    return max(-MOST, min(MOST, given[0] + attack)), max(-MOST, min(MOST, given[1] + defence))


def _answered_from_hand(pieces: list[Piece], team: int) -> int:
    moments = 0
    for piece in pieces:
        if piece.kind == REFEREE:
            moments |= piece.program.moments[team]
    return moments


def _with(pair: list[T], team: int, value: T) -> list[T]:
    return [value, pair[1]] if team == 0 else [pair[0], value]
