"""Which cards a protection covers, and from whose scripts."""

from __future__ import annotations

from typing import Final

from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.state.pieces import Piece, Scope
from jalkapallo.engine.state.protection import AFFECTED, CANCELLED, CHOSEN, REMOVED, Protection
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.terms.bases import Cards, sides, team_of
from jalkapallo.engine.terms.groups import Filter, Group
from jalkapallo.script.steps import protect

_HARMS: Final = {"removed": REMOVED, "cancelled": CANCELLED, "chosen": CHOSEN, "affected": AFFECTED}


class Protected(Protection):
    __slots__ = ("cards", "only_others", "sides", "sources")

    def __init__(self, node: protect.Protected) -> None:
        super().__init__(_HARMS[node.harm], node.holds_while_waiting)
        self.cards: Cards = compiled(node.cards)
        self.sides = sides(node.side)
        self.sources = Filter(node.kind, node.tests)
        self.only_others = node.only_others

    def keeps_safe(self, table: Table, scope: Scope, script: Scope) -> list[Piece]:
        if script.team not in [team_of(table, scope, side) for side in self.sides]:
            return []
        if not self.sources.accepts(table, scope, script.source):
            return []
        if self.only_others and script.this is not None and script.this is scope.this:
            return []
        return [
            piece
            for piece in self._covered(table, scope)
            if (piece in table.waiting) == (self.harm == CANCELLED)
            and table.in_play(piece)
            and not (self.only_others and piece is script.this)
        ]

    def _covered(self, table: Table, scope: Scope) -> list[Piece]:
        cards = self.cards
        if self.harm != CANCELLED or not isinstance(cards, Group):
            return cards.select(table, scope)
        return [
            piece
            for index, piece in enumerate(table.waiting)
            if table.waiting_teams[index] == scope.team
            and cards.filter.accepts(table, scope, piece)
        ]


compiles(protect.Protected)(Protected)
