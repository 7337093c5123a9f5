"""The `greedy` bot: it makes the move that leaves it best placed, one move ahead."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

import attrs

from jalkapallo.bots.lookahead import Lookahead
from jalkapallo.bots.scouting import scout
from jalkapallo.bots.traits import habits_of
from jalkapallo.bots.tuning import P
from jalkapallo.engine.game import Game
from jalkapallo.engine.moments import Moment
from jalkapallo.engine.moves import DECLARE, NO, PASS, Move
from jalkapallo.engine.names import ATTACK, PLAYER, SCORES, SHOOTS
from jalkapallo.engine.pieces import Piece
from jalkapallo.engine.runner import Run
from jalkapallo.engine.view import View
from jalkapallo.errors import UsageError

_LONG_CHAIN: Final = 40  # moments or choices in one turn, after which it keeps no loop going
_WIDEST: Final = 4  # the most cards that it tries for one choice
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
            return _take_turn(view, game)
        frame = game.stack[-1]
        if isinstance(frame, Moment):
            return _answer_moment(view, game, frame)
        assert isinstance(frame, Run)
        return _answer_script(view, game, frame)


def _take_turn(view: View, game: Game) -> Move:
    """P10, a step at a time: whether to declare, then which event card, then which player."""
    look = Lookahead(view, scout(view._kit))
    judge, legal, declared = look.judge, game.legal, game.table.declared
    cards = _playable(game)
    players = [piece for piece in cards if piece.kind == PLAYER]
    events = [piece for piece in cards if piece.kind != PLAYER]
    scratch = game.clone()
    position = judge.read(scratch)
    gains = judge.measure(scratch.table, players) if len(players) > 1 or DECLARE in legal else {}

    shot = None
    if DECLARE in legal:
        exact = position.knowing(gains)
        shot = judge.rate(exact, True, 1, 1, 0)
        if shot >= judge.rate(exact, False, 1, 1, 0):
            return DECLARE

    if events:
        if players or declared or judge.role != ATTACK:
            without_event = judge.rate(position, declared, 0, 1, 0)
        else:
            without_event = look.value(PASS) if shot is None else shot  # H6
        value, move = _best([(_tried(look, piece), piece.play) for piece in events])
        if value > without_event + _NOTHING:
            return move

    if not players:
        return PASS if shot is None else DECLARE
    if len(players) == 1 and PASS not in legal:
        return players[0].play
    options = []
    for piece in players:
        if piece in gains:
            value = judge.with_player(position, piece, gains[piece], declared)
        else:
            value = _tried(look, piece)
        if not declared:
            # Other things being equal, the best player comes last, when it is too late to answer.
            value -= P.bluff * piece.points[judge.role] / judge.report.unit
        options.append((value, piece.play))
    if PASS in legal:
        options.append((look.value(PASS), PASS))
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
    if len(moves) > _WIDEST:
        # The last too, in case the script does the opposite of what it seems to.
        ranked = look.ranked(game)
        moves = (*ranked[: _WIDEST - 1], ranked[-1 if game.offered else _WIDEST - 1])
    peeks = moves[0].verb != "choose" and habits_of(script.source.card.script).peeks
    return _best((look.value(move, peeks=peeks), move) for move in moves)[1]


def _playable(game: Game) -> list[Piece]:
    """The cards that the legal moves play, without their copies."""
    legal = game.legal
    return list({p.play: p for p in game.table.hands[game.to_act] if p.play in legal}.values())


def _tried(look: Lookahead, piece: Piece, peeks: bool = False) -> float:
    return look.value(piece.play, peeks=peeks or look.judge.ratings[piece].habits.peeks)


def _best(options: Iterable[tuple[float, Move]]) -> tuple[float, Move]:
    return max(options, key=lambda option: option[0])
