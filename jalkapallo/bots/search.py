"""The `search` bot: information-set Monte Carlo search.

It deals the hidden cards as they are likely to lie, makes a move, and has `greedy` play both teams
to the end of the attack, each from its own view. Every move meets the same deals, so that luck
cancels out, and moves that fall behind are dropped early: the sooner, the less is at stake.
"""

from __future__ import annotations

import zlib
from math import fsum, sqrt
from typing import Final

import attrs

from jalkapallo.bots.beliefs.inference import make_plausible, situation_of
from jalkapallo.bots.beliefs.stand_ins import ROLLS, SAMPLES, copy_of
from jalkapallo.bots.bot import moves_of
from jalkapallo.bots.greedy import Decision
from jalkapallo.bots.rehearsal import tendencies
from jalkapallo.bots.values.lookahead import best, chain_of, likeliest
from jalkapallo.bots.values.practice import mean
from jalkapallo.bots.values.prospects import Prospects
from jalkapallo.bots.values.ratings import scout
from jalkapallo.bots.weights import FITTED
from jalkapallo.engine.access import cards_of, deal, game_of
from jalkapallo.engine.machine.game import NEW_ATTACK, Game
from jalkapallo.engine.match import View
from jalkapallo.engine.moves import Move
from jalkapallo.engine.rules.flow import answer, proceed
from jalkapallo.engine.secrecy.hiding import as_seen, knowledge

# In work, as a lookahead counts it.
_AN_ITERATION: Final = 500  # over a usual play-out, so only wild cards get fewer of them
_LONGEST: Final = 2500  # for one play-out
_REHEARSED: Final = 1000  # for each iteration of the budget, once for a set of cards
_MOST_REHEARSED: Final = 1_000_000
_FIRST_DEALS: Final = 3  # before any move is dropped
_PICKS: Final = 2  # of the likeliest cards to choose, and as many of the least likely
_SPREAD: Final = 0.08  # in goals, squared
_WORTH_FINDING: Final = 0.055  # in goals, when as much as usual is at stake
_USUAL_STAKE: Final = 0.25  # of the match's points
_LEAST_STAKE: Final = 0.01

# In standard errors.
_HOPE: Final = 1.3  # a move stays in while, with this much more, it would be the best
_CLEAR: Final = 0.7  # beside what another has with this much less
_TRUST: Final = 0.4  # the lead that overrules greedy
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
        self._prospects = Prospects(self._decision.judge, root)
        self._budget = iterations
        self._work = self._budget * _AN_ITERATION // chain_of(root) ** 2
        self._decided: dict[tuple[object, ...], Move] = {}

    def move(self) -> Move:
        """Greedy's move, unless another shows itself to be better."""
        first, root, stake = self._decision.move(), self._root, self._prospects.at_stake
        if stake < _LEAST_STAKE:
            return first
        worth_finding = _WORTH_FINDING * sqrt(_USUAL_STAKE / stake)
        is_a_pick = first.verb == "choose"
        legal = likeliest(root, self._decision.judge, _PICKS) if is_a_pick else list(root.legal)
        others = [move for move in legal if move is not first]
        rivals = [_Rival(move) for move in others[: max(0, self._budget // 2 - 1)]]
        # Not from `view.rng`, so that equal views get equal moves in any match.
        table = root.table
        seed = zlib.crc32(repr((table.hands, table.formations, table.goals)).encode()) << 20
        stuck = self._decision.judge.able == FITTED.stuck
        deals = 0
        while rivals and self._budget > len(rivals) and self._work > 0:
            game = deal(self._view, seed + deals)
            make_plausible(game, root, stuck, self._odds)
            game.table.dice.rolls = ROLLS[deals % SAMPLES][:1]  # each face in turn
            moves = [first] + [rival.move for rival in rivals]
            values = [self._played_out(copy_of(game), move) for move in moves]
            if self._work <= 0:
                break
            for rival, value in zip(rivals, values[1:], strict=True):
                rival.edges.append((value - values[0]) / stake)
            self._budget -= len(values)
            deals += 1
            if deals >= _FIRST_DEALS:
                bar = max([worth_finding] + [rival.bound(-_CLEAR) for rival in rivals])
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
        return self._prospects.after(game)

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
