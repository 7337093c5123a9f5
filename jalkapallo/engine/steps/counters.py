"""Putting counters on cards in play, taking them off, and counting them."""

from __future__ import annotations

from jalkapallo.engine.events import CountersChanged
from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.state.abilities import MOST_COUNTERS, counters_on
from jalkapallo.engine.state.pieces import Scope
from jalkapallo.engine.state.protection import AFFECTED
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.terms.bases import Cards, Number, limited
from jalkapallo.script import tree
from jalkapallo.script.steps import counters


class ChangeCounters(Step):
    __slots__ = ("amount", "cards", "sign")

    def __init__(self, node: counters.PutCounters | counters.RemoveCounters) -> None:
        self.cards: Cards = compiled(node.cards)
        self.amount: Number | None = compiled(node.amount)  # or else all that there are
        self.sign = 1 if isinstance(node, counters.PutCounters) else -1

    def run(self, game: Game, script: Run) -> bool:
        table = game.table
        pieces = self.cards.targets(table, script, AFFECTED)
        amount = MOST_COUNTERS if self.amount is None else limited(self.amount.value(table, script))
        for piece in pieces:
            before = counters_on(table, piece)
            count = max(0, min(before + self.sign * amount, MOST_COUNTERS))
            if count != before and table.in_play(piece):
                zone, team, index = table.find(piece)
                CountersChanged(team, piece, zone, index, count).happen(table)
        return True

    def possible(self, game: Game, script: Run) -> bool:
        """There must be a card, and each must have all that is to be removed, and at least one."""
        table = game.table
        pieces = [
            piece for piece in self.cards.targets(table, script, AFFECTED) if table.in_play(piece)
        ]
        if not pieces or self.sign > 0:
            return bool(pieces)
        needed = 1 if self.amount is None else limited(self.amount.value(table, script))
        return min([counters_on(table, piece) for piece in pieces]) >= needed


@compiles(counters.PutCounters, counters.RemoveCounters)
def _change(node: counters.PutCounters | counters.RemoveCounters) -> list[Step]:
    return [ChangeCounters(node)]


class CountersOn(Number):
    __slots__ = ("cards",)

    def __init__(self, node: tree.CountersOn) -> None:
        self.cards: Cards = compiled(node.cards)

    def value(self, table: Table, scope: Scope) -> int:
        return sum([counters_on(table, piece) for piece in self.cards.select(table, scope)])


compiles(tree.CountersOn)(CountersOn)
