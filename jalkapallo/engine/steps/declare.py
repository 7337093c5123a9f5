"""A goal attempt that a card declares."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step, TeamStep
from jalkapallo.engine.rules.moments import open_moment
from jalkapallo.engine.rules.playable import may_declare
from jalkapallo.engine.rules.shot import is_shooting
from jalkapallo.engine.state.constants import DECLARES
from jalkapallo.script.steps import declare


class Declare(TeamStep):
    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        if self.possible(game, script):
            open_moment(game, DECLARES, game.table.attacker)
        return False

    def possible(self, game: Game, script: Run) -> bool:
        table = game.table
        on_its_turn = self.team(game, script) == table.attacker == table.mover
        is_open = not table.declared and not is_shooting(game)
        return on_its_turn and is_open and may_declare(game, table.attacker)


@compiles(declare.Declare)
def _declare(node: declare.Declare) -> list[Step]:
    return [Declare(node.who)]
