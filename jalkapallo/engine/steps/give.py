"""Bonuses that cards keep (H9)."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.state.constants import (
    FORMATION,
    WAITING,
)
from jalkapallo.engine.terms.bases import Cards
from jalkapallo.engine.terms.bonuses import Bonus
from jalkapallo.script.steps import give


class Give(Step):
    __slots__ = ("bonus", "cards")

    def __init__(self, cards: Cards, bonus: Bonus) -> None:
        self.cards = cards
        self.bonus = bonus

    def run(self, game: Game, script: Run) -> bool:
        table = game.table
        pieces = self.cards.select(table, script)
        attack, defence = self.bonus.points(table, script)
        for piece in pieces:
            # One that changes nothing is left out: a crowd at its limit would swamp the log.
            if table.given(piece).changed_by(attack, defence):
                zone, holder, index = table.find(piece)
                if zone in (FORMATION, WAITING):
                    table.bonus_given(zone, holder, index, attack, defence, script.source.id)
        return True


@compiles(give.Give)
def _give(node: give.Give) -> list[Step]:
    return [Give(compiled(node.cards), Bonus(node.bonuses))]
