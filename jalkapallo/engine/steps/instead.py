"""Steps in place of a moment, which run only if it could be cancelled."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiled_block, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.rules.moments import CANCELLED, answered
from jalkapallo.script.steps import instead


class IfCancelled(Step):
    __slots__ = ("steps",)

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def run(self, game: Game, script: Run) -> bool:
        if answered(game, -2).stage != CANCELLED:
            script.next += self.steps
        return True


@compiles(instead.Instead)
def _instead(node: instead.Instead) -> list[Step]:
    rest = compiled_block(node.steps[1:])
    return [*compiled_block(node.steps[:1]), IfCancelled(len(rest)), *rest]
