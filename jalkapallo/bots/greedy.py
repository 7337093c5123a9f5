"""The `greedy` bot: it makes the move that leaves it best placed, one move ahead."""

from __future__ import annotations

from typing import Final

import attrs

from jalkapallo.bots.bot import moves_of
from jalkapallo.bots.judgement import Judge
from jalkapallo.bots.lookahead import NOTHING, Lookahead, best, playable, ranked
from jalkapallo.bots.traits import habits_of
from jalkapallo.bots.turn import Turn
from jalkapallo.engine.access import game_of
from jalkapallo.engine.machine.runner import Run
from jalkapallo.engine.match import View
from jalkapallo.engine.moves import NO, PASS, Move
from jalkapallo.engine.rules.moments import Moment
from jalkapallo.engine.state.constants import SCORES, SHOOTS

_LONG_CHAIN: Final = 40  # moments or choices in one turn, after which it stops looking ahead
_WIDEST: Final = 3  # how many of the likeliest cards it tries for one choice
_MOST_TRIED: Final = 6  # referee cards at one moment


@attrs.frozen
class GreedyBot:
    """Quick and sensible with any cards. The same view always gets the same move."""

    name = "greedy"

    def choose(self, view: View) -> Move:
        moves = moves_of(view)
        if len(moves) == 1:
            return moves[0]
        stack = game_of(view).stack
        if not stack:
            return Turn(view).move()
        frame = stack[-1]
        if isinstance(frame, Moment):
            return _answer_moment(view, frame)
        assert isinstance(frame, Run)
        return _answer_script(view, frame)


def shortlist(view: View) -> list[Move]:
    """Greedy's move, then the others that deserve a longer look."""
    first, game = GreedyBot().choose(view), game_of(view)
    moves = list(game.legal)
    if not game.stack:
        turn = Turn(view)
        passed_over = {piece.play for piece in turn.players} - {turn.player()}
        moves = [move for move in moves if move not in passed_over]
    elif first.verb == "choose":
        moves = ranked(game, Judge(view))[:_WIDEST]
    return [first, *(move for move in moves if move != first)]


def _answer_moment(view: View, moment: Moment) -> Move:
    """A referee card is played when it gains more now than it is worth in the hand."""
    game = game_of(view)
    cards = playable(game)
    if moment.moment != SHOOTS and moment.moment != SCORES:
        cards = [piece for piece in cards if not habits_of(piece.card.script).patient]
    if not cards or game.moments > _LONG_CHAIN:
        return PASS
    look = Lookahead(view)
    if len(cards) > _MOST_TRIED:
        cards = sorted(cards, key=lambda piece: -look.judge.ratings[piece].gain)[:_MOST_TRIED]
    peeks = any(habits_of(piece.card.script).peeks for piece in game.table.waiting)
    value, move = best([(look.play(piece, peeks=peeks), piece.play) for piece in cards])
    return move if value > look.value(PASS, peeks=peeks) + NOTHING else PASS


def _answer_script(view: View, script: Run) -> Move:
    game = game_of(view)
    moves = list(game.legal)
    look = Lookahead(view)
    if max(game.moments, game.choices) > _LONG_CHAIN:
        if moves[0].verb == "choose":
            return ranked(game, look.judge)[0]
        return NO if NO in moves else moves[0]
    if len(moves) > _WIDEST + bool(game.offered):
        order = ranked(game, look.judge)
        # After a `choose` the last too, in case the script does the opposite of what it seems to.
        moves = order[:_WIDEST] + (order[-1:] if game.offered else [])
    peeks = moves[0].verb != "choose" and habits_of(script.source.card.script).peeks
    return best([(look.value(move, peeks=peeks), move) for move in moves])[1]
