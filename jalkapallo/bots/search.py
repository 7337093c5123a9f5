"""The `search` bot: information-set Monte Carlo search.

It deals the hidden cards as they are likely to lie, makes a move, and has `greedy` play both teams
to the end of the attack, each from its own view. Every move meets the same deals, so that luck
cancels out, and moves that fall behind are dropped early.
"""

from __future__ import annotations

import zlib
from math import sqrt
from statistics import fmean
from typing import Final

import attrs

from jalkapallo.bots.greedy import GreedyBot, shortlist
from jalkapallo.bots.inference import make_plausible, situation_of
from jalkapallo.bots.judgement import Judge
from jalkapallo.bots.rehearsal import Tendencies, tendencies
from jalkapallo.bots.sums import added_up
from jalkapallo.engine.access import cards_of, deal, game_of, team_of
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.match import View
from jalkapallo.engine.moves import DECLARE, Move
from jalkapallo.engine.rules.flow import make_move
from jalkapallo.engine.secrecy.hiding import knowledge
from jalkapallo.engine.state.history import NO_PAST

_GREEDY: Final = GreedyBot()
_REHEARSED: Final = 40  # moves for each iteration of the budget, once for a set of cards
_MOST_REHEARSED: Final = 40_000
_LONGEST: Final = 300  # moves in one play-out, should the cards be wild
_MINOR: Final = 0.3  # the share of the budget for a decision on which it cannot declare
_FIRST_DEALS: Final = 5  # before any move is dropped
_WORTH_FINDING: Final = 0.03  # in goals
_SPREAD: Final = 0.15

# In standard errors.
_HOPE: Final = 1.3  # a move stays in while, with this much more, it would be the best
_CLEAR: Final = 1.0  # beside what another has with this much less
_TRUST: Final = 0.5  # the lead that overrules greedy
_PROOF: Final = 2.5  # the lead that ends the search


@attrs.frozen
class SearchBot:
    """Stronger and slower than `greedy`. The same view always gets the same move.

    Attributes:
        iterations: The most play-outs that it spends on one decision.
    """

    iterations: int = 180

    @property
    def name(self) -> str:
        return f"search:{self.iterations}"

    def choose(self, view: View) -> Move:
        first, *others = shortlist(view)
        if not others:
            return first
        # Nearly all that there is to gain is in how the attacker builds up, and when it declares.
        budget = self.iterations if DECLARE in view.legal_moves else int(self.iterations * _MINOR)
        learnt = tendencies(cards_of(view), min(_REHEARSED * self.iterations, _MOST_REHEARSED))
        return _Search(view, learnt).best(first, others, budget)


class _Rival:
    """A move, and by how much it has beaten greedy's on each deal."""

    def __init__(self, move: Move) -> None:
        self.move = move
        self.edges: list[float] = []

    def bound(self, errors: float) -> float:
        """The mean edge, plus so many standard errors."""
        count, mean = len(self.edges), fmean(self.edges)
        # A few deals that happen to agree prove little, so some spread is taken for granted.
        squares = _SPREAD + added_up((edge - mean) ** 2 for edge in self.edges)
        return mean + errors * sqrt(squares) / count


class _Search:
    def __init__(self, view: View, learnt: Tendencies) -> None:
        self.view = view
        self.odds = learnt.get(situation_of(game_of(view), 1 - team_of(view)), {})
        self.judge = Judge(view)
        # Not from `view.rng`, so that equal views get equal moves in any match.
        self.seed = zlib.crc32(repr(knowledge(game_of(view))).encode()) << 20
        self.decided: dict[tuple[object, ...], Move] = {}

    def best(self, first: Move, others: list[Move], budget: int) -> Move:
        """`first`, unless one of the others shows itself to be better."""
        rivals = [_Rival(move) for move in others[: max(0, budget // 2 - 1)]]
        deals = 0
        while rivals and budget > len(rivals):
            game = deal(self.view, self.seed + deals)
            make_plausible(game, game_of(self.view), self.judge.able, self.odds)
            to_beat = self._played_out(game.clone(), first)
            for rival in rivals:
                rival.edges.append(self._played_out(game.clone(), rival.move) - to_beat)
            budget -= 1 + len(rivals)
            deals += 1
            if deals >= _FIRST_DEALS:
                bar = max(_WORTH_FINDING, *(rival.bound(-_CLEAR) for rival in rivals))
                rivals = [rival for rival in rivals if rival.bound(_HOPE) >= bar]
                if len(rivals) == 1 and rivals[0].bound(-_PROOF) > 0:
                    break
        best = max(rivals, key=lambda rival: rival.bound(-_TRUST), default=None)
        return best.move if best is not None and best.bound(-_TRUST) > 0 else first

    def _played_out(self, game: Game, move: Move) -> float:
        table, root = game.table, game_of(self.view)
        make_move(game, move)
        for _ in range(_LONGEST):
            if not game.legal or table.attack_number != root.table.attack_number:
                break
            this_turn = game.mover == root.mover and table.turn == root.table.turn
            make_move(game, self._greedy(game, this_turn and game.to_act == root.to_act))
        return self.judge.outcome(table)

    def _greedy(self, game: Game, recurs: bool) -> Move:
        if len(game.legal) == 1:
            return game.legal[0]
        view = View(cards_of(self.view), game, game.to_act, NO_PAST, 0)
        if not recurs:
            return _GREEDY.choose(view)
        # The rest of the team's own turn looks the same in most deals.
        key = knowledge(game_of(view))
        if key not in self.decided:
            self.decided[key] = _GREEDY.choose(view)
        return self.decided[key]
