"""What the end of an attack means for the match: a goal matters most when the score is close."""

from __future__ import annotations

from math import sqrt
from typing import Final

from jalkapallo.bots.values.judgement import Planner
from jalkapallo.bots.values.lookahead import counted_lead, level_edge
from jalkapallo.bots.values.plan import chance_ahead
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.rules.flow import regular_attacks
from jalkapallo.engine.state.constants import ATTACK

_A_GOAL: Final = 0.4  # its chance in an attack that is yet to come
_ALWAYS_OPEN: Final = 0.1  # variance, so that a draw at full time is still half a win
_BLUR: Final = 0.24  # in average players: a count so close might as well have gone the other way


class Prospects:
    """For the team that is to decide: its expected share of the match's points, from 0 to 1."""

    def __init__(self, judge: Planner, blind: Game) -> None:
        table, variant = blind.table, blind.variant
        self._judge = judge
        self._goal = 1 if judge.role == ATTACK else -1  # this attack's, for the team
        self._goals = table.goals[table.attacker]
        left = regular_attacks(variant) - table.attack_number
        if left < 0:  # H10: extra attacks come in pairs
            left %= 2
        home_to_come = -_A_GOAL * (left % 2)  # H1: away has the last attack
        self._to_come = home_to_come if judge.me == 0 else -home_to_come
        # A logistic curve of this scale is close to the normal one.
        self._doubt = sqrt(_A_GOAL * (1 - _A_GOAL) * left + _ALWAYS_OPEN) / 1.7
        ahead = table.goals[judge.me] - table.goals[1 - judge.me]
        self.at_stake = abs(self._share(ahead + self._goal) - self._share(ahead))

    def after(self, game: Game) -> float:
        """Once the attack is over, in a dealt game."""
        table, value = game.table, self._judge.outcome(game)
        lead, scored = counted_lead(table), table.goals[table.attacker] - self._goals
        if lead is None or scored != int(lead + level_edge(game) > 0):
            return self._share(value)
        # A near miss tells more of a move than a bare "no goal" does, so fewer deals are needed.
        goal = chance_ahead(lead + level_edge(game), _BLUR * self._judge.ratings.unit)
        saved = value - scored * self._goal
        return goal * self._share(saved + self._goal) + (1 - goal) * self._share(saved)

    def _share(self, ahead: float) -> float:
        return chance_ahead(ahead + self._to_come, self._doubt)
