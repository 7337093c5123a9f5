"""What has been played."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiles
from jalkapallo.engine.state.constants import PERIODS
from jalkapallo.engine.state.pieces import Scope
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.terms.bases import Number, sides, team_of
from jalkapallo.engine.terms.groups import Filter
from jalkapallo.script import tree


class Played(Number):
    __slots__ = ("filter", "other", "period", "sides")

    def __init__(self, node: tree.Played) -> None:
        self.sides = sides(node.side)
        self.period = PERIODS.index(node.period)
        self.filter = Filter(node.kind, node.tests)
        self.other = node.other

    def value(self, table: Table, scope: Scope) -> int:
        teams = [team_of(table, scope, side) for side in self.sides]
        this = scope.this
        # Only the play that brought this card here is left out, and not an earlier one.
        left_out = this if self.other and this is not None and table.in_play(this) else None
        count = 0
        for piece, team in reversed(table.plays[table.plays_before[self.period] :]):
            if piece is left_out:
                left_out = None
            elif team in teams and self.filter.accepts(table, scope, piece):
                count += 1
        return count


compiles(tree.Played)(Played)
