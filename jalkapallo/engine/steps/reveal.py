"""Showing a hand."""

from __future__ import annotations

from jalkapallo.engine.events import Revealed
from jalkapallo.engine.machine.factories import compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step, TeamStep
from jalkapallo.engine.state.pieces import by_id
from jalkapallo.script.steps import reveal


class Reveal(TeamStep):
    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        team = self.team(game, script)
        Revealed(team, by_id(game.table.hands[team])).happen(game.table)
        return True


@compiles(reveal.Reveal)
def _reveal(node: reveal.Reveal) -> list[Step]:
    return [Reveal(node.who)]
