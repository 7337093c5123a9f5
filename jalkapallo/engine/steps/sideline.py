"""An event card that goes to its team's sideline."""

from __future__ import annotations

from jalkapallo.engine.events import Sidelined
from jalkapallo.engine.machine.factories import compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.state.constants import SIDELINE
from jalkapallo.script.steps import sideline


class Sideline(Step):
    __slots__ = ("time",)

    def __init__(self, time: str) -> None:
        self.time = time

    def run(self, game: Game, script: Run) -> bool:
        table, piece = game.table, script.this
        if piece is not None and table.in_play(piece):
            zone, team, index = table.find(piece)
            if zone != SIDELINE:
                Sidelined(team, piece, zone, index, self.time).happen(table)
        return True


@compiles(sideline.Sideline)
def _sideline(node: sideline.Sideline) -> list[Step]:
    return [Sideline(node.time)]
