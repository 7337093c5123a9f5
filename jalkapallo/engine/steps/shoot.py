"""A shot with no more turns before it."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step, TeamStep
from jalkapallo.engine.rules.shot import may_shoot, shoot_now
from jalkapallo.script.steps import shoot


class Shoot(TeamStep):
    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        if self.possible(game, script):
            shoot_now(game)
        return False

    def possible(self, game: Game, script: Run) -> bool:
        return self.team(game, script) == game.table.attacker and may_shoot(game)


@compiles(shoot.Shoot)
def _shoot(node: shoot.Shoot) -> list[Step]:
    return [Shoot(node.who)]
