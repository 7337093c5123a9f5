"""The numbers that a script can name."""

from __future__ import annotations

from jalkapallo.engine.events import Rolled
from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.state.constants import ATTACK, DEFENCE, SIDE
from jalkapallo.engine.state.pieces import Scope
from jalkapallo.engine.state.points import total
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.terms.bases import Number, team_of
from jalkapallo.engine.terms.groups import VALUES, Group, value_of
from jalkapallo.script import tree


class Whole(Number):
    __slots__ = ("number",)

    def __init__(self, node: tree.Whole) -> None:
        self.number = node.number

    def value(self, table: Table, scope: Scope) -> int:
        return self.number


class Count(Number):
    __slots__ = ("group",)

    def __init__(self, node: tree.Count) -> None:
        self.group = Group(node.group)

    def value(self, table: Table, scope: Scope) -> int:
        return len(self.group.select(table, scope))


class Tally(Number):
    __slots__ = ("side", "what")

    def __init__(self, node: tree.Tally) -> None:
        self.side = SIDE[node.side]
        self.what: str = node.what

    def value(self, table: Table, scope: Scope) -> int:
        whose, what = team_of(table, scope, self.side), self.what
        if what == "goals":
            return table.goals[whose]
        if what == "yellows":
            return table.yellows[whose]
        if what == "reds":
            return table.reds[whose]
        return total(table, whose, ATTACK if what == "attack" else DEFENCE)


class ValueOf(Number):
    __slots__ = ("is_it", "is_own", "which")

    def __init__(self, node: tree.ValueOf) -> None:
        self.which = VALUES.index(node.value)
        self.is_it = isinstance(node.card, tree.It)
        self.is_own = isinstance(node.card, tree.Own)

    def value(self, table: Table, scope: Scope) -> int:
        piece = scope.it if self.is_it else scope.notes.own if self.is_own else scope.this
        return 0 if piece is None else value_of(table, piece, self.which)


class Clock(Number):
    __slots__ = ("is_half",)

    def __init__(self, node: tree.Clock) -> None:
        self.is_half = node.what == "half"

    def value(self, table: Table, scope: Scope) -> int:
        return table.half if self.is_half else table.turn


class Roll(Number):
    __slots__ = ()

    def value(self, table: Table, scope: Scope) -> int:
        return rolled(table, scope.team)


def rolled(table: Table, team: int) -> int:
    shown = table.dice.roll()
    Rolled(team, shown).happen(table)
    return shown


class Sum(Number):
    __slots__ = ("terms",)

    def __init__(self, node: tree.Sum) -> None:
        self.terms: list[tuple[int, Number]] = list(
            zip(node.signs, map(compiled, node.terms), strict=True)
        )

    def value(self, table: Table, scope: Scope) -> int:
        result = 0
        for sign, term in self.terms:
            result += sign * term.value(table, scope)
        return result


# Where the class takes the node, it is its own factory.
compiles(tree.Whole)(Whole)
compiles(tree.Count)(Count)
compiles(tree.Tally)(Tally)
compiles(tree.ValueOf)(ValueOf)
compiles(tree.Clock)(Clock)
compiles(tree.Roll, tree.Coin)(lambda node: Roll())
compiles(tree.Sum)(Sum)
