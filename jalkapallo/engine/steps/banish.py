"""Removing cards from the match."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.state.constants import NOBODY, OUT
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.steps.moving import MoveCards
from jalkapallo.script.steps import banish


class Banish(MoveCards):
    __slots__ = ()

    def receiver(self, game: Game, script: Run, piece: Piece, zone: str, holder: int) -> int | None:
        return NOBODY


@compiles(banish.Banish)
def _banish(node: banish.Banish) -> list[Step]:
    return [Banish(compiled(node.cards), OUT)]
