"""A bonus to a formation's total."""

from __future__ import annotations

from jalkapallo.engine.events import TeamBonusGiven
from jalkapallo.engine.machine.factories import compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step, TeamStep
from jalkapallo.engine.state.constants import SIDE
from jalkapallo.engine.state.effects import Bonuses, add_bonus
from jalkapallo.engine.state.lasting import TEAM_PIECES
from jalkapallo.engine.state.pieces import Scope
from jalkapallo.engine.state.points import Standing
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.steps.lasting import time_for
from jalkapallo.engine.terms.bases import team_of
from jalkapallo.engine.terms.bonuses import Bonus
from jalkapallo.script.steps import boost


class Boost(TeamStep):
    __slots__ = ("bonus", "time")

    def __init__(self, node: boost.Boost) -> None:
        super().__init__(node.who)
        self.bonus = Bonus(node.bonuses)
        self.time: str = node.time

    def run(self, game: Game, script: Run) -> bool:
        table = game.table
        attack, defence = self.bonus.points(table, script)
        until = time_for(table, script, self.time)
        if until is not None and (attack or defence):
            team, this = self.team(game, script), table.place_in_play(script.this)
            TeamBonusGiven(team, attack, defence, until, script.source, this).happen(table)
        return True


@compiles(boost.Boost)
def _boost(node: boost.Boost) -> list[Step]:
    return [Boost(node)]


class FormationHas(Standing):
    __slots__ = ("bonus", "side")

    def __init__(self, node: boost.FormationHas) -> None:
        self.side = SIDE[node.who]
        self.bonus = Bonus(node.bonuses)

    def add_to(self, bonuses: Bonuses, table: Table, scope: Scope) -> None:
        attack, defence = self.bonus.points(table, scope)
        add_bonus(bonuses, TEAM_PIECES[team_of(table, scope, self.side)], attack, defence)


compiles(boost.FormationHas)(FormationHas)
