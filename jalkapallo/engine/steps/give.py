"""Bonuses that cards keep (H9)."""

from __future__ import annotations

from jalkapallo.engine.events import BonusTimed
from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.state.constants import FORMATION, WAITING
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.state.protection import AFFECTED
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.steps.lasting import time_for
from jalkapallo.engine.terms.bases import Cards
from jalkapallo.engine.terms.bonuses import Bonus
from jalkapallo.script.steps import give

_WHOLE_ATTACK = ("attack", "half", "match")  # a bonus on a card ends with the attack anyway


class Give(Step):
    __slots__ = ("bonus", "cards", "time")

    def __init__(self, cards: Cards, bonus: Bonus, time: str) -> None:
        self.cards = cards
        self.bonus = bonus
        self.time = time

    def run(self, game: Game, script: Run) -> bool:
        table = game.table
        pieces = self.cards.targets(table, script, AFFECTED)
        bonus = self.bonus
        if bonus.is_own:  # all are worked out before any is given
            sizes = [bonus.points(table, script.about(piece)) for piece in pieces]
            for piece, (attack, defence) in zip(pieces, sizes, strict=True):
                give_to(table, script, piece, attack, defence, self.time)
        else:
            attack, defence = bonus.points(table, script)
            for piece in pieces:
                give_to(table, script, piece, attack, defence, self.time)
        return True


def give_to(table: Table, script: Run, piece: Piece, attack: int, defence: int, time: str) -> None:
    # One that changes nothing is left out: a crowd at its limit would swamp the log.
    if not table.given(piece).changed_by(attack, defence):
        return
    zone, holder, index = table.find(piece)
    if zone not in (FORMATION, WAITING):
        return
    if time in _WHOLE_ATTACK:
        table.bonus_given(zone, holder, index, attack, defence, script.source.id)
    elif (until := time_for(table, script, time)) is not None:
        source, this = script.source, table.place_in_play(script.this)
        BonusTimed(holder, piece, zone, index, attack, defence, until, source, this).happen(table)


@compiles(give.Give)
def _give(node: give.Give) -> list[Step]:
    return [Give(compiled(node.cards), Bonus(node.bonuses), node.time)]
