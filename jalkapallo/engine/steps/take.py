"""Putting cards into a hand."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.state.constants import DECK, DISCARD, HAND, REFEREE, SIDE, WAITING
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.steps.moving import MoveCards
from jalkapallo.engine.terms.bases import Cards
from jalkapallo.script.steps import take


class ToHand(MoveCards):
    """To one team's hand, or else `returning` a card to the team that has it."""

    __slots__ = ("returning", "side")

    def __init__(self, cards: Cards, returning: bool, side: str = "your") -> None:
        super().__init__(cards, HAND)
        self.returning = returning
        self.side = SIDE[side]

    def receiver(self, game: Game, script: Run, piece: Piece, zone: str, holder: int) -> int | None:
        team = (
            holder
            if self.returning and zone != DECK and zone != DISCARD
            else script.team_on(self.side, game.table.attacker)
        )
        if (zone == HAND and holder == team) or (zone == WAITING and piece.kind == REFEREE):
            return None
        return team


@compiles(take.Take, take.Return)
def _take(node: take.Take | take.Return) -> list[Step]:
    return [ToHand(compiled(node.cards), returning=isinstance(node, take.Return))]


@compiles(take.HandOver)
def _hand_over(node: take.HandOver) -> list[Step]:
    return [ToHand(compiled(node.cards), False, node.side)]
