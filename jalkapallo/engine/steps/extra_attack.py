"""An attack outside the order of H1."""

from __future__ import annotations

from jalkapallo.engine.events import ExtraAttackGot
from jalkapallo.engine.machine.factories import compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step, TeamStep
from jalkapallo.engine.state.extra_attacks import MOST_IN_A_HALF, got_by
from jalkapallo.script.steps import extra_attack


class GetExtraAttack(TeamStep):
    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        if self.possible(game, script):
            ExtraAttackGot(self.team(game, script)).happen(game.table)
        return True

    def possible(self, game: Game, script: Run) -> bool:
        return len(got_by(game.table.effects, self.team(game, script))) < MOST_IN_A_HALF


@compiles(extra_attack.ExtraAttack)
def _extra_attack(node: extra_attack.ExtraAttack) -> list[Step]:
    return [GetExtraAttack(node.who)]
