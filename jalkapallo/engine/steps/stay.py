"""An event card that joins its formation (P4)."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.script.steps import stay


class Stay(Step):
    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        # Cards played after it have resolved by now, so a card that still waits is the last.
        if script.this in game.table.waiting:
            game.table.fielded()
        return True


@compiles(stay.Stay)
def _stay(node: stay.Stay) -> list[Step]:
    return [Stay()]
