"""Drawing cards."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step, TeamStep
from jalkapallo.engine.terms.bases import Number, limited
from jalkapallo.script.steps import draw


class Draw(TeamStep):
    __slots__ = ("amount",)

    def __init__(self, who: str, amount: Number) -> None:
        super().__init__(who)
        self.amount = amount

    def run(self, game: Game, script: Run) -> bool:
        game.draw(self.team(game, script), limited(self.amount.value(game.table, script)))
        return True

    def possible(self, game: Game, script: Run) -> bool:
        table, team = game.table, self.team(game, script)
        left = len(table.decks[team]) + len(table.piles[team])
        return limited(self.amount.value(table, script)) <= left


@compiles(draw.Draw)
def _draw(node: draw.Draw) -> list[Step]:
    return [Draw(node.who, compiled(node.amount))]
