"""Cards that H7 passes over once."""

from __future__ import annotations

from jalkapallo.engine.events import Kept
from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.state.constants import FORMATION
from jalkapallo.engine.state.lasting import KEPT
from jalkapallo.engine.state.protection import AFFECTED
from jalkapallo.engine.terms.bases import Cards
from jalkapallo.script.steps import keep


class Keep(Step):
    __slots__ = ("cards",)

    def __init__(self, cards: Cards) -> None:
        self.cards = cards

    def run(self, game: Game, script: Run) -> bool:
        table = game.table
        for piece in self.cards.targets(table, script, AFFECTED):
            zone, team, index = table.find(piece)
            if zone == FORMATION and table.mark(piece, KEPT) is None:
                Kept(team, piece, zone, index).happen(table)
        return True


@compiles(keep.Keep)
def _keep(node: keep.Keep) -> list[Step]:
    return [Keep(compiled(node.cards))]
