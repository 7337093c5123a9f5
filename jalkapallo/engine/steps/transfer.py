"""Moving cards into a formation, without playing them."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.rules.playable import has_room
from jalkapallo.engine.state.constants import FORMATION, PLAYER, SIDE
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.steps.moving import MoveCards
from jalkapallo.script.steps import transfer


class Transfer(MoveCards):
    __slots__ = ("side",)

    def __init__(self, node: transfer.Transfer) -> None:
        super().__init__(compiled(node.cards), FORMATION)
        self.side = SIDE[node.side]

    def receiver(self, game: Game, script: Run, piece: Piece, zone: str, holder: int) -> int | None:
        team = script.team_on(self.side, game.table.attacker)
        if zone == FORMATION and holder == team:
            return None
        may_come = has_room(game, team) if piece.kind == PLAYER else zone == FORMATION
        return team if may_come else None


@compiles(transfer.Transfer)
def _transfer(node: transfer.Transfer) -> list[Step]:
    return [Transfer(node)]
