"""The `greedy` bot: it makes the move that leaves it best placed, one move ahead."""

from __future__ import annotations

from typing import ClassVar, Final

import attrs

from jalkapallo.bots.beliefs.stand_ins import copy_of
from jalkapallo.bots.bot import moves_of
from jalkapallo.bots.values.judgement import Planner
from jalkapallo.bots.values.lookahead import NOTHING, Lookahead, is_shot, likeliest
from jalkapallo.bots.values.plan import Plan
from jalkapallo.bots.values.scouting import Scouting, scout
from jalkapallo.bots.weights import FITTED
from jalkapallo.engine.access import cards_of, game_of
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run
from jalkapallo.engine.match import View
from jalkapallo.engine.moves import DECLARE, NO, PASS, Move
from jalkapallo.engine.state.constants import ATTACK, EVENT, PLAYER, REFEREE
from jalkapallo.engine.state.pieces import Piece

_LONG_CHAIN: Final = 40  # moments or choices in one turn, after which it starts nothing more
_MOST_TRIED: Final = 6  # cards of one kind in one decision
_CLOSE: Final = 0.15  # in goals: within this, a plan alone cannot say whether to declare


@attrs.frozen
class GreedyBot:
    """Quick and sensible with any cards. The same view always gets the same move."""

    name: ClassVar[str] = "greedy"

    def choose(self, view: View) -> Move:
        moves = moves_of(view)
        if len(moves) == 1:
            return moves[0]
        return Decision(scout(cards_of(view), FITTED), game_of(view)).move()


class Decision:
    """One decision of the team to act, from a game with its secrets face down."""

    def __init__(self, scouting: Scouting, blind: Game) -> None:
        self._game = blind
        self.judge = Planner(scouting, blind)
        self.look = Lookahead(self.judge, scouting.stand_ins, blind)
        self._plan: Plan | None = None
        self._tried: dict[Piece, float] = {}

    def move(self) -> Move:
        game = self._game
        if not game.stack:
            return self._turn()
        if game.moments > _LONG_CHAIN or game.choices > _LONG_CHAIN:
            return PASS if PASS in game.legal else NO if NO in game.legal else game.legal[0]
        frame = game.stack[-1]
        return self._answer(frame.source) if isinstance(frame, Run) else self._referee_card()

    def shortlist(self) -> list[Move]:
        """Its move, then the others that deserve a longer look."""
        first, game = self.move(), self._game
        if not game.stack:
            players = self._cards(PLAYER)
            plays = [piece.play for piece in players]
            moves = [move for move in game.legal if move not in plays]
            moves.append(self._player(players))
        else:
            moves = likeliest(game, self.judge, 2) if first.verb == "choose" else list(game.legal)
        return list(dict.fromkeys([first, *moves]))

    def _answer(self, asking: Piece) -> Move:
        moves = likeliest(self._game, self.judge, 2)
        chancy = moves[0].verb != "choose" and self._is_chancy(asking)
        return _best([(self.look.value(move, chancy), move) for move in moves])[1]

    def _referee_card(self) -> Move:
        """One is played when it gains more now than it is worth in the hand."""
        game, cards = self._game, self._cards(REFEREE)
        if not is_shot(game):
            cards = [piece for piece in cards if not self.judge.rating(piece).patient]
        if not cards:
            return PASS
        chancy = any(self._is_chancy(piece) for piece in game.table.waiting)
        value, move = _best(
            [(self.look.value(p.play, chancy or self._is_chancy(p)), p.play) for p in cards]
        )
        return move if value > self.look.value(PASS, chancy) + NOTHING else PASS

    def _turn(self) -> Move:
        """P10, a step at a time."""
        legal = self._game.legal
        ability = self._ability()
        if ability is not None:
            return ability
        players, events = self._cards(PLAYER), self._cards(EVENT)
        if legal[0] is DECLARE and self._declares(events):
            return DECLARE
        event = self._event(events, False)[1]
        if event is not None:
            return event
        if not players:  # H6: with nothing to play, it is shoot or lose the ball
            return DECLARE if legal[0] is DECLARE else PASS
        if len(players) == 1 and legal[-1] is not PASS:
            return players[0].play
        return self._player(players)

    def _ability(self) -> Move | None:
        """A move that is no step of the turn is made if it does any good."""
        legal = self._game.legal
        moves = [m for m in legal if m is not DECLARE and m is not PASS and m[:5] != "play "]
        if not moves:
            return None
        value, move = _best([(self.look.value(move, True), move) for move in moves[:_MOST_TRIED]])
        return move if value > self.judge.value(copy_of(self._game)) + NOTHING else None

    def _declares(self, events: list[Piece]) -> bool:
        shot, wait = self._planned(2, True), self._planned(2, False)
        if abs(shot - wait) < _CLOSE:
            # Each plan is put right by what the event cards really do.
            shot = self._planned(1, True) + self._event(self._cards(EVENT, True), True)[0]
            wait = self._planned(1, False) + self._event(events, False)[0]
        return shot >= wait

    def _event(self, cards: list[Piece], declaring: bool) -> tuple[float, Move | None]:
        """The best event card and what it gains, if any gains."""
        if not cards:
            return 0.0, None
        value, move = _best([(self._try(piece, declaring), piece.play) for piece in cards])
        gain = value - self._planned(1, declaring or self._game.table.declared)
        return (gain, move) if gain > NOTHING else (0.0, None)

    def _player(self, cards: list[Piece]) -> Move:
        """The move to end the turn with."""
        options = [(self._with_player(piece), piece.play) for piece in cards]
        if self._game.legal[-1] is PASS:
            options.append((self.look.value(PASS), PASS))
        return _best(options)[1]

    def _with_player(self, piece: Piece) -> float:
        judge = self.judge
        if self._game.table.declared:
            return self._try(piece, False)
        rating = judge.rating(piece)
        # While the attack is open and nothing would be set off, a try tells no more than a plan.
        if rating.shirt and not piece.program.has_steps and self._read().calm:
            value = self._read().after_player(rating)
        else:
            value = self._try(piece, False)
        # Other things being equal, the best player comes last, too late to be answered.
        return value - judge.ratings.weights.bluff * piece.points[judge.role] / judge.ratings.unit

    def _cards(self, kind: int, declaring: bool = False) -> list[Piece]:
        """The most promising of those that it can play, or might once it has declared."""
        judge, legal = self.judge, self._game.legal
        found: dict[str, Piece] = {}
        for piece in judge.held:
            if piece.kind == kind and piece.id not in found:
                if declaring and piece.program.only_if is not None:
                    if max(judge.rating(piece).declared) > 0:
                        found[piece.id] = piece
                elif piece.play in legal:
                    found[piece.id] = piece
        cards = list(found.values())
        if len(cards) > _MOST_TRIED:
            cards.sort(key=lambda piece: -judge.worth(piece, judge.role))
        return cards[:_MOST_TRIED]

    def _try(self, piece: Piece, declaring: bool) -> float:
        if declaring:
            return self.look.value(piece.play, self._is_chancy(piece), True)
        if piece not in self._tried:
            self._tried[piece] = self.look.value(piece.play, self._is_chancy(piece))
        return self._tried[piece]

    def _read(self) -> Plan:
        if self._plan is None:
            self._plan = self.judge.read(copy_of(self._game))
        return self._plan

    def _planned(self, steps: int, declared: bool) -> float:
        plan, theirs = self._read(), int(self.judge.role == ATTACK)
        return plan.value(steps, theirs, 0, 0) if declared else plan.value(steps, theirs, 1)

    def _is_chancy(self, piece: Piece) -> bool:
        attacking, defending = self.judge.ratings.of(piece)
        return attacking.chancy or defending.chancy


def _best(options: list[tuple[float, Move]]) -> tuple[float, Move]:
    """Of equals, the first."""
    best = options[0]
    for option in options:
        if option[0] > best[0]:
            best = option
    return best
