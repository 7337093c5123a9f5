"""The `search` bot: information-set Monte Carlo search.

It deals the hidden cards as they are likely to lie, makes a move, and has `greedy` play both teams
to the end of the attack, each from its own view. Every move meets the same deals, so that luck
cancels out, and moves that fall behind are dropped early.
"""

from __future__ import annotations

import zlib
from math import fsum, sqrt
from typing import Final

import attrs

from jalkapallo.bots.beliefs.inference import make_plausible, situation_of
from jalkapallo.bots.beliefs.stand_ins import copy_of
from jalkapallo.bots.bot import moves_of
from jalkapallo.bots.greedy import Decision
from jalkapallo.bots.rehearsal import tendencies
from jalkapallo.bots.values.lookahead import best, chain_of
from jalkapallo.bots.values.practice import mean
from jalkapallo.bots.values.ratings import scout
from jalkapallo.bots.weights import FITTED
from jalkapallo.engine.access import cards_of, deal, game_of
from jalkapallo.engine.machine.game import NEW_ATTACK, Game
from jalkapallo.engine.match import View
from jalkapallo.engine.moves import DECLARE, Move
from jalkapallo.engine.rules.flow import answer, proceed
from jalkapallo.engine.secrecy.hiding import as_seen, knowledge

# In work, as a lookahead counts it.
_AN_ITERATION: Final = 500  # over a usual play-out, so only wild cards get fewer of them
_LONGEST: Final = 2500  # for one play-out
_REHEARSED: Final = 1000  # for each iteration of the budget, once for a set of cards
_MOST_REHEARSED: Final = 1_000_000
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
        moves = moves_of(view)
        return moves[0] if len(moves) == 1 else _Search(view, self.iterations).move()


class _Rival:
    """A move, and by how much it has beaten greedy's on each deal."""

    def __init__(self, move: Move) -> None:
        self.move = move
        self.edges: list[float] = []

    def bound(self, errors: float) -> float:
        """The mean edge, plus so many standard errors."""
        usual = mean(self.edges)
        # A few deals that happen to agree prove little, so some spread is taken for granted.
        squares = _SPREAD + fsum([(edge - usual) * (edge - usual) for edge in self.edges])
        return usual + errors * sqrt(squares) / len(self.edges)


class _Search:
    def __init__(self, view: View, iterations: int) -> None:
        self._view = view
        self._root = root = game_of(view)
        self._scouting = scout(cards_of(view), FITTED)
        self._decision = Decision(self._scouting, root)
        learnt = tendencies(cards_of(view), min(_REHEARSED * iterations, _MOST_REHEARSED))
        self._odds = learnt.get(situation_of(root, 1 - root.to_act), {})
        # Nearly all that there is to gain is in how the attacker builds up, and when it declares.
        self._budget = iterations if DECLARE in root.legal else int(iterations * _MINOR)
        self._work = self._budget * _AN_ITERATION // chain_of(root) ** 2
        self._decided: dict[tuple[object, ...], Move] = {}

    def move(self) -> Move:
        """Greedy's move, unless another shows itself to be better."""
        first, *others = self._decision.shortlist()
        rivals = [_Rival(move) for move in others[: max(0, self._budget // 2 - 1)]]
        # Not from `view.rng`, so that equal views get equal moves in any match.
        table = self._root.table
        seed = zlib.crc32(repr((table.hands, table.formations, table.goals)).encode()) << 20
        stuck = self._decision.judge.able == FITTED.stuck
        deals = 0
        while rivals and self._budget > len(rivals) and self._work > 0:
            game = deal(self._view, seed + deals)
            make_plausible(game, self._root, stuck, self._odds)
            moves = [first] + [rival.move for rival in rivals]
            values = [self._played_out(copy_of(game), move) for move in moves]
            if self._work <= 0:
                break
            for rival, value in zip(rivals, values[1:], strict=True):
                rival.edges.append(value - values[0])
            self._budget -= len(values)
            deals += 1
            if deals >= _FIRST_DEALS:
                bar = max([_WORTH_FINDING] + [rival.bound(-_CLEAR) for rival in rivals])
                rivals = [rival for rival in rivals if rival.bound(_HOPE) >= bar]
                if len(rivals) == 1 and rivals[0].bound(-_PROOF) > 0:
                    break
        return best([(0.0, first)] + [(r.bound(-_TRUST), r.move) for r in rivals if deals])[1]

    def _played_out(self, game: Game, move: Move) -> float:
        """To the end of the attack. If that takes too much work, the search is given up."""
        table = game.table
        least = max(0, self._work - _LONGEST // chain_of(self._root))
        answer(game, move)
        while (game.stack or game.phase != NEW_ATTACK) and self._work - len(table.log) > least:
            if game.legal:
                answer(game, self._greedy(game))
            else:
                proceed(game)
        self._work = self._work - len(table.log) if game.phase == NEW_ATTACK else 0
        return self._decision.judge.outcome(game)

    def _greedy(self, game: Game) -> Move:
        if len(game.legal) == 1:
            return game.legal[0]
        blind, root = as_seen(game), self._root
        this_turn = game.mover == root.mover and game.table.turn == root.table.turn
        if not (this_turn and game.to_act == root.to_act):
            return self._decide(blind)
        # The rest of the team's own turn looks the same in most deals.
        key = knowledge(blind)
        if key not in self._decided:
            self._decided[key] = self._decide(blind)
        return self._decided[key]

    def _decide(self, blind: Game) -> Move:
        decision = Decision(self._scouting, blind)
        move = decision.move()
        self._work -= decision.look.work
        return move
