"""The conditions that a script can test."""

from __future__ import annotations

import functools
import operator
from typing import Final

from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.state.constants import (
    ALWAYS,
    ATTACKING,
    DECLARED,
    DEFENDING,
    SIDE,
    UNDECLARED,
)
from jalkapallo.engine.state.pieces import Piece, Scope
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.terms.bases import COMPARISONS, Condition, Number, compared, team_of
from jalkapallo.script import tree

_CASES: Final = {"attacking": ATTACKING, "defending": DEFENDING, "declared": DECLARED}


def allowed(table: Table, team: int, piece: Piece) -> bool:
    """Whether the card's `only if` lets the team play it."""
    only_if: Condition | None = piece.program.only_if
    return only_if is None or only_if.holds(table, piece.readings[team])


class Compare(Condition):
    """`left` against `right`, or against `whole` if that is all there is on the right."""

    __slots__ = ("accepted", "left", "right", "whole")

    def __init__(self, node: tree.Compare) -> None:
        right = node.right
        self.left: Number = compiled(node.left)
        self.accepted = COMPARISONS[node.comparison]
        self.right: Number | None = None if isinstance(right, tree.Whole) else compiled(right)
        self.whole = right.number if isinstance(right, tree.Whole) else 0

    def holds(self, table: Table, scope: Scope) -> bool:
        left = self.left.value(table, scope)
        right = self.whole if self.right is None else self.right.value(table, scope)
        return compared(left, self.accepted, right)


compiles(tree.Compare)(Compare)


class Doing(Condition):
    """Any mix of `attacking`, `defending` and `declared`, as the set of cases in which it holds."""

    __slots__ = ("cases",)

    def __init__(self, cases: int) -> None:
        self.cases = cases

    def holds(self, table: Table, scope: Scope) -> bool:
        side = ATTACKING if scope.team == table.attacker else DEFENDING
        return self.cases & side & (DECLARED if table.declared else UNDECLARED) != 0


@compiles(tree.State)
def _state(node: tree.State) -> Condition:
    return Doing(_CASES[node.what])


class Turn(Condition):
    __slots__ = ("present", "side")

    def __init__(self, node: tree.Turn) -> None:
        self.side = SIDE[node.side]
        self.present = node.present

    def holds(self, table: Table, scope: Scope) -> bool:
        return (table.mover == team_of(table, scope, self.side)) == self.present


compiles(tree.Turn)(Turn)


class Not(Condition):
    __slots__ = ("condition",)

    def __init__(self, condition: Condition) -> None:
        self.condition = condition

    def holds(self, table: Table, scope: Scope) -> bool:
        return not self.condition.holds(table, scope)


@compiles(tree.Not)
def _not(node: tree.Not) -> Condition:
    part = compiled(node.condition)
    return Doing(ALWAYS ^ part.cases) if isinstance(part, Doing) else Not(part)


class Joined(Condition):
    """`or`, which the first true part settles, or `and`, which the first false part does."""

    __slots__ = ("conditions", "settled_by")

    def __init__(self, conditions: list[Condition], settled_by: bool) -> None:
        self.conditions = conditions
        self.settled_by = settled_by

    def holds(self, table: Table, scope: Scope) -> bool:
        for condition in self.conditions:
            if condition.holds(table, scope) == self.settled_by:
                return self.settled_by
        return not self.settled_by


@compiles(tree.And, tree.Or)
def _and_or(node: tree.And | tree.Or) -> Condition:
    return joined([compiled(part) for part in node.conditions], isinstance(node, tree.Or))


def joined(parts: list[Condition], by_or: bool) -> Condition:
    cases = [part.cases for part in parts if isinstance(part, Doing)]
    if len(cases) == len(parts):
        return Doing(functools.reduce(operator.or_ if by_or else operator.and_, cases))
    return parts[0] if len(parts) == 1 else Joined(parts, by_or)


def split(condition: Condition | None) -> tuple[int, Condition | None]:
    """A condition with no roll in it, as the cases that it needs and whatever else it does."""
    if isinstance(condition, Doing):
        return condition.cases, None
    if not isinstance(condition, Joined) or condition.settled_by:
        return ALWAYS, condition
    parts = [split(part) for part in condition.conditions]
    cases = functools.reduce(operator.and_, [cases for cases, _ in parts])
    return cases, joined([rest for _, rest in parts if rest is not None], by_or=False)
