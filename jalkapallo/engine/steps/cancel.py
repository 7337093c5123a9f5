"""Stopping the moment that a card answers (H11)."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.rules.moments import answered
from jalkapallo.engine.rules.withstanding import giving_way
from jalkapallo.engine.state.protection import CANCELLED
from jalkapallo.script.steps import cancel


class Cancel(Step):
    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        moment = answered(game, -2)
        if moment.piece is None or giving_way(game.table, script, [moment.piece], CANCELLED):
            moment.cancel(game, script.source)
        return False


@compiles(cancel.Cancel)
def _cancel(node: cancel.Cancel) -> list[Step]:
    return [Cancel()]
