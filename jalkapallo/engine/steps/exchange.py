"""Cards that change hands, both ways at once."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.state.constants import HAND
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.steps.moving import MoveCards
from jalkapallo.script import tree
from jalkapallo.script.steps import exchange


class Exchange(MoveCards):
    __slots__ = ()

    def receiver(self, game: Game, script: Run, piece: Piece, zone: str, holder: int) -> int | None:
        return 1 - holder if zone == HAND else None


@compiles(exchange.Exchange)
def _exchange(node: exchange.Exchange) -> list[Step]:
    return [Exchange(compiled(tree.Them()), HAND)]
