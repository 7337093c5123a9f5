"""Numbers that are worked out from others, or from several cards."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.state.pieces import Scope
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.terms.bases import Number
from jalkapallo.engine.terms.groups import VALUES, Group, value_of
from jalkapallo.script import tree


class Scaled(Number):
    """Rounded down."""

    __slots__ = ("divisor", "factor", "number")

    def __init__(self, node: tree.Times | tree.Half) -> None:
        self.number: Number = compiled(node.number)
        self.factor = node.factor if isinstance(node, tree.Times) else 1
        self.divisor = 2 if isinstance(node, tree.Half) else 1

    def value(self, table: Table, scope: Scope) -> int:
        return self.number.value(table, scope) * self.factor // self.divisor


class Among(Number):
    __slots__ = ("group", "what", "which")

    def __init__(self, node: tree.Among) -> None:
        self.what: str = node.what
        self.which = VALUES.index(node.value)
        self.group = Group(node.group)

    def value(self, table: Table, scope: Scope) -> int:
        values = [value_of(table, piece, self.which) for piece in self.group.select(table, scope)]
        if self.what == "total" or not values:
            return sum(values)
        return max(values) if self.what == "highest" else min(values)


class ThatMany(Number):
    __slots__ = ()

    def value(self, table: Table, scope: Scope) -> int:
        return scope.notes.many


compiles(tree.Times, tree.Half)(Scaled)
compiles(tree.Among)(Among)
compiles(tree.ThatMany)(lambda node: ThatMany())
