"""What lies on the table.

Only events change a table, in a live match and in a replay alike. Those that move cards or come
in every attack are methods here, and log themselves as bare rows. `events` declares them all.
"""

from __future__ import annotations

from typing import Any, TypeVar

from jalkapallo.engine.rng import Dice
from jalkapallo.engine.state.constants import (
    DECK,
    DECK_TOP,
    DISCARD,
    FORMATION,
    HAND,
    NOBODY,
    OUT,
    PLAYER,
    REFEREE,
    SIDELINE,
    WAITING,
)
from jalkapallo.engine.state.effects import (
    ATTACK_ENDS,
    CARD_MOVES,
    NOTHING_GIVEN,
    PASSED_OVER,
    TURN_ENDS,
    TURN_STARTS,
    Bonuses,
    Effect,
    GivenBonus,
)
from jalkapallo.engine.state.extra_attacks import use_one
from jalkapallo.engine.state.features import EVERY_FEATURE, Features
from jalkapallo.engine.state.history import History, Row
from jalkapallo.engine.state.known import with_shown, without
from jalkapallo.engine.state.lasting import KEPT, SIDELINED, TEAM_PIECES, TIMES, Lasting, Mark
from jalkapallo.engine.state.pieces import Piece, Scope
from jalkapallo.engine.state.program import Compiled
from jalkapallo.script.zones import ZONES

T = TypeVar("T")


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
        "effects",
        "endings",
        "extra",
        "features",
        "formations",
        "formations_listen",
        "goals",
        "half",
        "hands",
        "hands_listen",
        "known",
        "laid_down",
        "listening",
        "log",
        "makeable",
        "mover",
        "out",
        "over",
        "past",
        "piles",
        "players",
        "plays",
        "plays_before",
        "reds",
        "resigned",
        "shared",
        "sidelines",
        "turn",
        "waiting",
        "waiting_teams",
        "yellows",
    )

    def __init__(self, shared: bool, dice: Dice, original: Table | None = None) -> None:
        """An empty table, or one with all that both teams see on `original`."""
        self.shared = shared
        self.dice = dice
        self.past: History | None = None
        self.log: list[Row] = []
        deck: list[Piece] = []
        self.decks = [deck, deck if shared else []]  # top first
        self.hands: list[list[Piece]] = [[], []]
        if original is None:
            self.features: Features = EVERY_FEATURE
            self.makeable: dict[str, Piece] = {}  # the cards that scripts make, by their names
            pile: list[Piece] = []
            self.piles = [pile, pile if shared else []]
            self.formations: list[list[Piece]] = [[], []]
            self.sidelines: list[list[Piece]] = [[], []]
            self.out: list[Piece] = []  # removed from the match
            self.players = [0, 0]  # how many of each formation are players (P3)
            self.waiting: list[Piece] = []
            self.waiting_teams: list[int] = []
            # Each card played, with its team, and how many came before each of `PERIODS` began.
            self.plays: list[tuple[Piece, int]] = []  # only an extended match keeps them
            self.plays_before: tuple[int, int, int, int] = (0, 0, 0, 0)
            self.effects: dict[Piece, tuple[Effect, ...]] = {}
            # These seldom change, so they are replaced whole, and copies share them.
            self.known: list[list[str]] = [[], []]  # what the other team knows of a hand (H13)
            self.goals = [0, 0]
            self.yellows = [0, 0]
            self.reds = [0, 0]
            self.attack_number = 0
            self.extra = False  # whether a card gave this attack
            self.attacker = 0
            self.half = 1
            self.turn = 0
            self.mover = NOBODY  # whose turn is under way; only an extended match logs its end
            self.declared = False
            self.over = False
            self.resigned = NOBODY
            self.endings: tuple[str, ...] = ()
            # What `in_force` has listed, by kind. It is dropped whenever a rule comes or goes.
            self.laid_down: dict[type, list[tuple[Compiled, Scope]]] | None = None
        else:
            self.features = original.features
            self.makeable = original.makeable
            pile = original.piles[0].copy()
            self.piles = [pile, pile if shared else original.piles[1].copy()]
            self.formations = [original.formations[0].copy(), original.formations[1].copy()]
            if original.features.extended:
                self.sidelines = [original.sidelines[0].copy(), original.sidelines[1].copy()]
                self.out = original.out.copy()
                self.plays = original.plays.copy()
            else:  # they stay empty
                self.sidelines = original.sidelines
                self.out = original.out
                self.plays = original.plays
            self.players = original.players.copy()
            self.waiting = original.waiting.copy()
            self.waiting_teams = original.waiting_teams.copy()
            self.plays_before = original.plays_before
            self.effects = original.effects.copy()
            self.known = original.known
            self.goals = original.goals
            self.yellows = original.yellows
            self.reds = original.reds
            self.attack_number = original.attack_number
            self.extra = original.extra
            self.attacker = original.attacker
            self.half = original.half
            self.turn = original.turn
            self.mover = original.mover
            self.declared = original.declared
            self.over = original.over
            self.resigned = original.resigned
            self.endings = original.endings
            self.laid_down = original.laid_down
        # Two more caches. All bonuses, good while the log has the length `bonuses_at`:
        self.bonuses: Bonuses = {}
        self.bonuses_at = -1
        # and the moments that each hand and the formations might answer, as `listen` says.
        self.listening = -1
        self.hands_listen = [-1, -1]
        self.formations_listen = -1

    def __reduce__(self) -> tuple[Any, ...]:
        self.drop_caches()  # code does not pickle
        return Table, (self.shared, self.dice), self.__getstate__()

    def copy(self, dice: Dice) -> Table:
        table = Table(self.shared, dice, self)
        table.hands[0].extend(self.hands[0])
        table.hands[1].extend(self.hands[1])
        table.decks[0].extend(self.decks[0])
        if not self.shared:
            table.decks[1].extend(self.decks[1])
        return table

    def drop_caches(self) -> None:
        """For whoever moves a card without an event."""
        self.bonuses_at = -1
        self.laid_down = None

    def winner(self) -> int:
        """P1: the team with more goals, unless one has resigned."""
        if self.resigned != NOBODY:
            return 1 - self.resigned
        home, away = self.goals
        return int(away > home) if self.over and home != away else NOBODY

    def history(self) -> History:
        return History(self.past, self.log) if self.log or self.past is None else self.past

    def zone(self, name: str, team: int) -> list[Piece]:
        if name == FORMATION:
            return self.formations[team]
        if name == HAND:
            return self.hands[team]
        if name == DISCARD:
            return self.piles[team]
        if name == DECK:
            return self.decks[team]
        if name == WAITING:
            return self.waiting
        if name == SIDELINE:
            return self.sidelines[team]
        if name == OUT:
            return self.out
        raise KeyError(name)

    def every_zone(self) -> list[list[Piece]]:
        """For each team in turn, so one that they share is there twice."""
        return [self.zone(name, team) for name in ZONES for team in (0, 1)]

    def find(self, piece: Piece) -> tuple[str, int, int]:
        """The zone that a card is in, the team that has it there, and its index."""
        if piece in self.waiting:
            index = self.waiting.index(piece)
            return WAITING, self.waiting_teams[index], index
        for team in (0, 1):
            if piece in self.formations[team]:
                return FORMATION, team, self.formations[team].index(piece)
        for team in (0, 1):
            if piece in self.hands[team]:
                return HAND, team, self.hands[team].index(piece)
            if piece in self.sidelines[team]:
                return SIDELINE, team, self.sidelines[team].index(piece)
        if piece.made:
            return OUT, NOBODY, -1  # it has vanished
        if piece in self.out:
            return OUT, NOBODY, self.out.index(piece)
        if piece in self.piles[piece.owner]:
            return DISCARD, piece.owner, self.piles[piece.owner].index(piece)
        return DECK, piece.owner, self.decks[piece.owner].index(piece)

    def in_play(self, piece: Piece) -> bool:
        """Whether it is waiting, in a formation or on a sideline: quicker told than where it is."""
        if piece in self.waiting or piece in self.formations[0] or piece in self.formations[1]:
            return True
        return piece in self.sidelines[0] or piece in self.sidelines[1]

    def at_work(self, team: int) -> list[Piece]:
        """The team's cards whose standing sentences, triggers and abilities work."""
        sideline = self.sidelines[team]
        return self.formations[team] + sideline if sideline else self.formations[team]

    def place_in_play(self, piece: Piece | None) -> int | None:
        """Among the waiting cards, then home's cards at work, and then away's."""
        pieces = self.waiting + self.at_work(0) + self.at_work(1)
        return pieces.index(piece) if piece is not None and piece in pieces else None

    def at_place(self, place: int | None) -> Piece | None:
        pieces = self.waiting + self.at_work(0) + self.at_work(1)
        return pieces[place] if place is not None and place < len(pieces) else None

    def set_up(self, team: int) -> list[Lasting]:
        """What the team's steps have left behind on no card, oldest first."""
        return [e for e in self.effects.get(TEAM_PIECES[team], ()) if isinstance(e, Lasting)]

    def put_on_sideline(self, team: int, piece: Piece, time: str) -> None:
        self.sidelines[team].append(piece)
        self.laid_down = None
        self.start(piece, Mark(SIDELINED, CARD_MOVES | TIMES[time]))
        self.listening = self.formations_listen = -1

    def mark(self, piece: Piece, what: str) -> Mark | None:
        for effect in self.effects.get(piece, ()):
            if isinstance(effect, Mark) and effect.what == what:
                return effect
        return None

    def count_made(self) -> int:
        held = self.hands[0] + self.hands[1] + self.waiting + self.at_work(0) + self.at_work(1)
        return sum([piece.made for piece in held])

    def first_to_leave(self, team: int, index: int) -> int:
        """In a hand, a made card leaves before its twins, so both teams know which is left."""
        hand = self.hands[team]
        if not hand[index].made:
            for at, piece in enumerate(hand):
                if piece.made and piece.id == hand[index].id:
                    return at
        return index

    def deck_team(self, team: int) -> int:
        return NOBODY if self.shared else team

    def given(self, piece: Piece) -> GivenBonus:
        for effect in self.effects.get(piece, ()):
            if isinstance(effect, GivenBonus):
                return effect
        return NOTHING_GIVEN

    def start(self, piece: Piece, effect: Effect) -> None:
        self.effects[piece] = (*self.effects.get(piece, ()), effect)
        if piece in TEAM_PIECES:
            self.laid_down = None

    def end(self, piece: Piece, effect: Effect) -> None:
        """Before its time, for it has been used up or replaced."""
        for each in self._take_off(piece):
            if each is not effect:
                self.start(piece, each)

    def _take_off(self, piece: Piece) -> tuple[Effect, ...]:
        if piece in TEAM_PIECES:
            self.laid_down = None
        return self.effects.pop(piece, ())

    def expire(self, time: int, pieces: list[Piece]) -> None:
        """End those effects on the cards that last until this time."""
        for piece in pieces:
            for effect in self._take_off(piece):
                if (rest := effect.after(time)) is not None:
                    self.start(piece, rest)
        if time == CARD_MOVES and self.features.extended and self._follows_any(pieces):
            for piece in list(self.effects):
                for effect in self._take_off(piece):
                    if (rest := effect.without(pieces)) is not None:
                        self.start(piece, rest)

    def _follows_any(self, pieces: list[Piece]) -> bool:
        for effects in self.effects.values():
            for effect in effects:
                if effect.without(pieces) is not effect:
                    return True
        return False

    def time_comes(self, time: int) -> None:
        for effects in self.effects.values():
            for effect in effects:
                if effect.after(time) is not effect:  # which, on most turns, none is
                    self.expire(time, list(self.effects))
                    return

    def listen(self) -> None:
        """Work out the sets of moments that have been marked -1. Each may hold too many."""
        listens = self.hands_listen
        if listens[0] < 0:
            listens[0] = self._answered_by(self.hands[0], 0)
        if listens[1] < 0:
            listens[1] = self._answered_by(self.hands[1], 1)
        if self.formations_listen < 0:
            moments = 0
            for team in (0, 1):
                for piece in self.formations[team]:
                    if piece.program.whens:
                        moments |= piece.program.answers[self.attacker][team]
                if self.features.extended:
                    moments |= self._answered_by_what_lasts(team)
            self.formations_listen = moments
        self.listening = listens[0] | listens[1] | self.formations_listen

    def _answered_by_what_lasts(self, team: int) -> int:
        moments = 0
        for piece in self.sidelines[team]:
            moments |= piece.program.answers[self.attacker][team]
        for effect in self.set_up(team) if self.effects else ():
            if answers := getattr(effect.sentence, "answers", None):
                moments |= answers[self.attacker][team]
        return moments

    def _answered_by(self, held: list[Piece], team: int) -> int:
        moments = 0
        for piece in held:
            if piece.kind == REFEREE:
                moments |= piece.program.answers[self.attacker][team]
        return moments

    # The events

    def shuffled(self, team: int, order: list[Piece], from_discard: bool) -> None:
        self.log.append(("shuffled", team, order, from_discard))
        self.decks[team][:] = order
        if from_discard:
            self.piles[team].clear()

    def attack_started(self, team: int, number: int, half: int) -> None:
        self.log.append(("attack_started", team, number, half))
        self.attacker = team
        self.extra = number == self.attack_number
        if self.extra:
            use_one(self.effects, team)
        if self.plays:
            now = len(self.plays)
            self.plays_before = now, now, self.plays_before[2] if half == self.half else now, 0
        self.attack_number = number
        self.half = half
        self.turn = 0
        self.listening = self.hands_listen[0] = self.hands_listen[1] = self.formations_listen = -1

    def drew(self, team: int, pieces: list[Piece]) -> None:
        self.log.append(("drew", team, pieces))
        del self.decks[team][: len(pieces)]
        self.hands[team].extend(pieces)
        if self.hands_listen[team] >= 0:
            moments = self._answered_by(pieces, team)
            self.hands_listen[team] |= moments
            self.listening |= moments

    def hand_discarded(self, team: int, pieces: list[Piece]) -> None:
        self.log.append(("hand_discarded", team, pieces))
        self._discard_all(pieces)
        self.hands[team].clear()
        if self.known[team]:
            self._know(team, [])
        self.hands_listen[team] = 0

    def turn_started(self, team: int, turn: int) -> None:
        self.log.append(("turn_started", team, turn))
        self.turn = turn
        self.mover = team
        if self.features.extended:
            _, attack, half, match = self.plays_before
            self.plays_before = len(self.plays), attack, half, match
            if self.effects:
                self.time_comes(TURN_STARTS[team])

    def goal_declared(self, team: int) -> None:
        self.log.append(("declared", team))
        self.declared = True

    def played(self, team: int, index: int, answering: str | None) -> None:
        piece = self.hands[team].pop(index)
        self.log.append(("played", team, piece, index, answering))
        self.waiting.append(piece)
        self.waiting_teams.append(team)
        if self.features.extended:
            self.plays.append((piece, team))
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
        program = piece.program
        if program.rules:
            self.laid_down = None
        if program.whens:
            moments = program.answers[self.attacker][team]
            self.formations_listen |= moments
            self.listening |= moments

    def played_and_fielded(self, team: int, index: int) -> None:
        """Both events at once, for the commonest move of all, in a match that is not extended."""
        piece = self.hands[team].pop(index)
        self.log.append(("played", team, piece, index, None))
        self.log.append(("fielded", team, piece))
        self.formations[team].append(piece)
        self.players[team] = self.players[team] + 1  # compiled, += is slower
        if self.known[team]:
            self._forget(team, piece)

    def spent(self) -> None:
        """The card played last has done what it says, and is discarded (P4, P5)."""
        piece = self.waiting.pop()
        self.log.append(("spent", self.waiting_teams.pop(), piece))
        if not piece.made:
            self.piles[piece.owner].append(piece)
        if self.features.extended or piece in self.effects:
            self.expire(CARD_MOVES, [piece])

    def moved(self, zone: str, team: int, index: int, to: str, to_team: int, private: bool) -> None:
        """If `private`, only a team whose hand it leaves or comes to sees the card."""
        if self.features.extended and zone == HAND:
            index = self.first_to_leave(team, index)
        piece = self.zone(zone, team).pop(index)
        self.log.append(("moved", team, piece, zone, index, to, to_team, private))
        self.put(piece, to, to_team)
        if self.features.extended or piece in self.effects:
            self.expire(CARD_MOVES, [piece])
        if zone == WAITING:
            del self.waiting_teams[index]
        elif zone == HAND and self.known[team]:
            self._forget(team, piece)
        elif zone == FORMATION and piece.kind == PLAYER:
            self.players[team] -= 1
        if to == HAND and not private:
            self._know(to_team, [*self.known[to_team], piece.id])
        if piece.kind == REFEREE:
            self.listening = self.hands_listen[0] = self.hands_listen[1] = -1

    def put(self, piece: Piece, zone: str, team: int) -> None:
        """The part of an event in which a card arrives."""
        pieces = self.decks[team] if zone == DECK_TOP else self.zone(zone, team)
        if piece.program.rules:
            self.laid_down = None
        if zone == FORMATION:
            pieces.append(piece)
            self.players[team] += piece.kind == PLAYER
            self.listening = self.formations_listen = -1
        elif not piece.made:
            pieces.insert(0 if zone == DECK_TOP else len(pieces), piece)
        elif zone == HAND:
            twins = [at for at, each in enumerate(pieces) if each.id == piece.id and not each.made]
            pieces.insert(twins[0] if twins else len(pieces), piece)

    def put_new(self, piece: Piece, zone: str, team: int) -> None:
        self.put(piece, zone, team)
        if zone == HAND:
            self._know(team, [*self.known[team], piece.id])
            self.listening = self.hands_listen[team] = -1

    def bonus_given(
        self, zone: str, team: int, index: int, attack: int, defence: int, source: str | None
    ) -> None:
        """The `source`, a card's id, is no part of the event."""
        piece = self.zone(zone, team)[index]
        self.log.append(("bonus_given", team, piece, zone, index, attack, defence))
        self.add_given(piece, attack, defence, source)

    def add_given(self, piece: Piece, attack: int, defence: int, source: str | None) -> None:
        before = self.given(piece)
        after = before.plus(source, attack, defence)
        if before is not NOTHING_GIVEN:
            self.effects[piece] = tuple(
                [each for each in self.effects[piece] if each is not before]
            )
        if after.attack or after.defence:
            self.start(piece, after)

    def chose(self, team: int, piece: Piece | None, zone: str, holder: int) -> None:
        self.log.append(("chose", team, piece, zone, holder))
        if zone == HAND and piece is not None:
            self.learn(holder, [piece])

    def counted(self, team: int, attack: int, defence: int) -> None:
        self.log.append(("counted", team, attack, defence))

    def attack_ended(self, ending: str, involved: list[Piece] | None) -> None:
        """H7: waiting cards and both formations are discarded, and the GOAL card goes back."""
        self.log.append(("attack_ended", self.attacker, ending, involved))
        formations = self.formations
        cleared = self.waiting + formations[self.attacker] + formations[1 - self.attacker]
        self.formations = [[], []]
        self.players = [0, 0]
        self.laid_down = None
        if self.effects and self.features.extended:
            self._pass_over_kept(formations, cleared)
        self._discard_all(cleared)
        if self.waiting:
            self.waiting, self.waiting_teams = [], []
        if not self.features.extended:
            self.effects.clear()  # they are all bonuses (H9)
        elif self.effects:
            self.time_comes(ATTACK_ENDS if self.mover == NOBODY else ATTACK_ENDS | TURN_ENDS)
        self.mover = NOBODY
        self.declared = False
        self.endings += (ending,)
        self.listening = self.formations_listen = -1

    def discard_waiting(self) -> None:
        waiting, self.waiting, self.waiting_teams = self.waiting, [], []
        self._discard_all(waiting)
        self.expire(CARD_MOVES, waiting)

    def _pass_over_kept(self, formations: list[list[Piece]], cleared: list[Piece]) -> None:
        for team in (0, 1):
            for piece in formations[team]:
                if self.mark(piece, KEPT) is not None:
                    cleared.remove(piece)
                    self.formations[team].append(piece)
                    self.players[team] += piece.kind == PLAYER
                    self.expire(PASSED_OVER, [piece])
        self.expire(CARD_MOVES, cleared)

    def _discard_all(self, pieces: list[Piece]) -> None:
        if self.features.extended:
            pieces = [piece for piece in pieces if not piece.made]
        if self.shared:
            self.piles[0].extend(pieces)
        else:
            for piece in pieces:
                self.piles[piece.owner].append(piece)

    def _know(self, team: int, known: list[str]) -> None:
        self.known = with_team(self.known, team, known)

    def learn(self, team: int, shown: list[Piece]) -> None:
        """The other team is shown these cards of the hand."""
        self._know(team, with_shown(self.known[team], shown))

    def _forget(self, team: int, piece: Piece) -> None:
        self._know(team, without(self.known[team], piece))


def with_team(pair: list[T], team: int, value: T) -> list[T]:
    """A list by team, with a new value for one."""
    return [value, pair[1]] if team == 0 else [pair[0], value]
