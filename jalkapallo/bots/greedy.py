"""The `greedy` bot: it makes the move that leaves it best placed, one move ahead."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

import attrs

from jalkapallo.bots.lookahead import Lookahead, ranked
from jalkapallo.bots.scouting import scout
from jalkapallo.bots.traits import habits_of
from jalkapallo.bots.tuning import P
from jalkapallo.engine.game import Game
from jalkapallo.engine.moments import Moment
from jalkapallo.engine.moves import DECLARE, NO, PASS, Move
from jalkapallo.engine.names import ATTACK, EVENT, PLAYER, SCORES, SHOOTS
from jalkapallo.engine.pieces import Piece
from jalkapallo.engine.runner import Run
from jalkapallo.engine.view import View
from jalkapallo.errors import UsageError

_LONG_CHAIN: Final = 40  # moments or choices in one turn, after which it keeps no loop going
_WIDEST: Final = 3  # the most cards that it tries for one choice
_NOTHING: Final = 1e-9


@attrs.frozen
class GreedyBot:
    """Quick and sensible with any cards. The same view always gets the same move."""

    name = "greedy"

    def choose(self, view: View) -> Move:
        game = view._game
        if len(game.legal) == 1:
            return game.legal[0]
        if not game.legal:
            raise UsageError(f"There is no move to choose: {view.team} is not to act.")
        if not game.stack:
            return _Turn(view).best()
        frame = game.stack[-1]
        if isinstance(frame, Moment):
            return _answer_moment(view, game, frame)
        assert isinstance(frame, Run)
        return _answer_script(view, game, frame)


class _Turn:
    """P10, a step at a time: whether to declare, then which event card, then which player."""

    __slots__ = ("events", "gains", "game", "judge", "look", "players", "position", "scratch")

    def __init__(self, view: View) -> None:
        self.game = view._game
        self.look = Lookahead(view, scout(view._kit))
        self.judge = self.look.judge
        cards = _playable(self.game)
        self.players = [piece for piece in cards if piece.kind == PLAYER]
        self.events = [piece for piece in cards if piece.kind != PLAYER]
        scratch = self.game.clone()
        self.position = self.judge.read(scratch)
        self.scratch = scratch.table
        self.gains: dict[Piece, tuple[float, float]] | None = None

    def best(self) -> Move:
        if DECLARE not in self.game.legal:
            return self._event()[1] or self._player()
        gains = self.gains = self.judge.measure(self.scratch, self.players)
        shot = self.judge.rate(self.position.knowing(gains, 0), True, 1, 1, 0)
        wait = self.judge.rate(self.position.knowing(gains, 1), False, 1, 1, 0)
        if shot >= wait + (P.close if self.events else 0.0):
            return DECLARE
        edge, event = self._event()
        if self.events and shot >= wait - P.close:
            # It hangs on what the event cards really do.
            shot += self._edge_if_declared()
            wait += edge
        if shot >= wait or not (event or self.players):
            return DECLARE
        return event or self._player()

    def _event(self) -> tuple[float, Move | None]:
        """The event card to play, if any, and how much better that is than was expected."""
        if not self.events:
            return 0.0, None
        judge, declared = self.judge, self.game.table.declared
        may_declare = DECLARE in self.game.legal
        if self.players or declared or judge.role != ATTACK:
            without = judge.rate(self.position, declared, 0, 1, 0)
        else:
            without = (
                judge.rate(self.position, True, 0, 1, 0) if may_declare else self.look.value(PASS)
            )
        value, move = _best([(_tried(self.look, piece), piece.play) for piece in self.events])
        expected = judge.rate(self.position, False, 1, 1, 0) if may_declare else 0.0
        return max(value, without) - expected, move if value > without + _NOTHING else None

    def _edge_if_declared(self) -> float:
        judge = self.judge
        values = [judge.rate(self.position, True, 0, 1, 0)]
        for piece in _distinct(self.game.table.hands[judge.me]):
            only_if = piece.program.only_if
            if piece.kind == EVENT and (
                only_if is None or only_if.holds(self.scratch, judge.me, piece, None)
            ):
                peeks = judge.ratings[piece].habits.peeks
                values.append(self.look.value(piece.play, peeks=peeks, declaring=True))
        return max(values) - judge.rate(self.position, True, 1, 1, 0)

    def _player(self) -> Move:
        judge, declared, may_pass = self.judge, self.game.table.declared, PASS in self.game.legal
        if len(self.players) + may_pass == 1:
            return PASS if may_pass else self.players[0].play
        gains = judge.measure(self.scratch, self.players) if self.gains is None else self.gains
        options = []
        for piece in self.players:
            if piece in gains:
                value = judge.with_player(self.position, piece, gains[piece], declared)
            else:
                value = _tried(self.look, piece)
            if not declared:
                # Other things being equal, the best player comes last, too late to be answered.
                value -= P.bluff * piece.points[judge.role] / judge.report.unit
            options.append((value, piece.play))
        if may_pass:
            options.append((self.look.value(PASS), PASS))
        return _best(options)[1]


def _answer_moment(view: View, game: Game, moment: Moment) -> Move:
    """A referee card is played when it gains more now than it is worth in the hand."""
    cards = _playable(game)
    if moment.moment != SHOOTS and moment.moment != SCORES:
        cards = [piece for piece in cards if not habits_of(piece.card.script).patient]
    if not cards or game.moments > _LONG_CHAIN:
        return PASS
    look = Lookahead(view, scout(view._kit))
    peeks = any(habits_of(piece.card.script).peeks for piece in game.table.waiting)
    value, move = _best((_tried(look, piece, peeks), piece.play) for piece in cards)
    return move if value > look.value(PASS, peeks=peeks) + _NOTHING else PASS


def _answer_script(view: View, game: Game, script: Run) -> Move:
    moves = game.legal
    if NO in moves and max(game.moments, game.choices) > _LONG_CHAIN:
        return NO
    look = Lookahead(view, scout(view._kit))
    if len(moves) > _WIDEST + bool(game.offered):
        # The last too, in case the script does the opposite of what it seems to.
        order = ranked(game, look.judge)
        moves = (*order[:_WIDEST], order[-1]) if game.offered else tuple(order[:_WIDEST])
    peeks = moves[0].verb != "choose" and habits_of(script.source.card.script).peeks
    return _best((look.value(move, peeks=peeks), move) for move in moves)[1]


def _playable(game: Game) -> list[Piece]:
    """The cards that the legal moves play, without their copies."""
    legal = game.legal
    return _distinct([piece for piece in game.table.hands[game.to_act] if piece.play in legal])


def _distinct(pieces: list[Piece]) -> list[Piece]:
    """The copy of each card that a move means."""
    found: dict[str, Piece] = {}
    for piece in pieces:
        found.setdefault(piece.id, piece)
    return list(found.values())


def _tried(look: Lookahead, piece: Piece, peeks: bool = False) -> float:
    return look.value(piece.play, peeks=peeks or look.judge.ratings[piece].habits.peeks)


def _best(options: Iterable[tuple[float, Move]]) -> tuple[float, Move]:
    return max(options, key=lambda option: option[0])
