"""Whether `it` is a card of some kind."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiles
from jalkapallo.engine.state.pieces import Scope
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.terms.bases import Condition
from jalkapallo.engine.terms.groups import Filter
from jalkapallo.script import tree


class Is(Condition):
    __slots__ = ("filter", "present")

    def __init__(self, node: tree.Is) -> None:
        self.filter = Filter(node.kind, node.tests)
        self.present = node.present

    def holds(self, table: Table, scope: Scope) -> bool:
        piece = scope.it
        return (piece is not None and self.filter.accepts(table, scope, piece)) == self.present


@compiles(tree.Is)
def _is(node: tree.Is) -> Condition:
    return Is(node)
