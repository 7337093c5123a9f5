"""Putting cards on the discard pile."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.state.constants import DISCARD
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.steps.moving import MoveCards
from jalkapallo.script.steps import remove


class Remove(MoveCards):
    __slots__ = ()

    def receiver(self, game: Game, script: Run, piece: Piece, zone: str, holder: int) -> int | None:
        return None if zone == DISCARD else piece.owner


@compiles(remove.Remove)
def _remove(node: remove.Remove) -> list[Step]:
    return [Remove(compiled(node.cards), DISCARD)]
