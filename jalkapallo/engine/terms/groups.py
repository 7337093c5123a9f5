"""Which cards a script means."""

from __future__ import annotations

from typing import Final

from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.state.constants import HAND, KINDS, NOBODY
from jalkapallo.engine.state.pieces import Piece, Scope, piece_id
from jalkapallo.engine.state.points import worth
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.terms.bases import (
    COMPARISONS,
    EQUAL,
    LESS,
    MORE,
    Cards,
    Number,
    limited,
    sides,
)
from jalkapallo.script import tree
from jalkapallo.script.zones import ZONES

# The first two are ATTACK and DEFENCE.
VALUES: Final = ("attack", "defence", "printed attack", "printed defence", "shirt")
_PRINTED: Final = 2
_SHIRT: Final = 4

_ANY_KIND: Final = 0b111


def value_of(table: Table, piece: Piece, value: int) -> int:
    if value == _SHIRT:
        return piece.shirt
    return piece.points[value - _PRINTED] if value >= _PRINTED else worth(table, piece, value)


class Filter:
    """A kind of card, with tests."""

    __slots__ = ("choices", "kinds", "tags", "tested", "values")

    def __init__(self, kind: str, tests: tuple[tree.Test, ...]) -> None:
        self.kinds: int = _ANY_KIND if kind == "card" else 1 << KINDS.index(kind)  # a bit for each
        self.tested = bool(tests)
        # Of each list, some filter must accept the card.
        self.choices = [
            _options(test) for test in tests if isinstance(test, tree.AnyOf | tree.KindTest)
        ]
        self.tags = [(test.tag, test.present) for test in tests if isinstance(test, tree.TagTest)]
        self.values = [
            (VALUES.index(test.value), COMPARISONS[test.comparison], test.number)
            for test in tests
            if isinstance(test, tree.ValueTest)
        ]

    def accepts(self, table: Table, piece: Piece) -> bool:
        return self.kinds >> piece.kind & 1 != 0 and self.passes(table, piece)

    def passes(self, table: Table, piece: Piece) -> bool:
        for tag, present in self.tags:
            if (tag in piece.tags) != present:
                return False
        for value, accepted, number in self.values:
            found = value_of(table, piece, value)
            if not accepted & (LESS if found < number else EQUAL if found == number else MORE):
                return False
        for options in self.choices:
            if not any([option.accepts(table, piece) for option in options]):  # noqa: C419
                return False
        return True


def _options(test: tree.Test) -> list[Filter]:
    if isinstance(test, tree.KindTest):
        return [Filter(kind, ()) for kind in KINDS if (kind == test.kind) == test.present]
    if isinstance(test, tree.AnyOf):
        return [option for each in test.tests for option in _options(each)]
    return [Filter("card", test.tests if isinstance(test, tree.AllOf) else (test,))]


class One(Cards):
    __slots__ = ("is_it",)

    def __init__(self, is_it: bool) -> None:
        self.is_it = is_it

    def select(self, table: Table, scope: Scope) -> list[Piece]:
        piece = scope.it if self.is_it else scope.this
        return [] if piece is None else [piece]


@compiles(tree.This, tree.It)
def _one(node: tree.This | tree.It) -> Cards:
    return One(isinstance(node, tree.It))


class Group(Cards):
    __slots__ = (
        "except_it",
        "except_this",
        "filter",
        "hidden",
        "of_a_deck",
        "sides",
        "top",
        "zone",
    )

    def __init__(self, node: tree.Group) -> None:
        self.sides = sides(node.side)
        self.zone: str = node.zone
        self.hidden = ZONES[node.zone].seen_by != "both"
        self.of_a_deck = ZONES[node.zone].of_a_deck
        self.top: Number | None = compiled(node.top)
        self.filter = Filter(node.kind, node.tests)
        # A card in a hand is not in its own groups.
        self.except_this = tree.This() in node.excepted or node.zone == HAND
        self.except_it = tree.It() in node.excepted

    def holders(self, table: Table, team: int) -> list[int]:
        if self.of_a_deck and table.shared:
            return [NOBODY]
        return [team, 1 - team] if len(self.sides) == 2 else [team ^ self.sides[0]]

    def depth(self, table: Table, scope: Scope) -> int:
        """The N of `top N`, or -1 for the whole zone."""
        return -1 if self.top is None else limited(self.top.value(table, scope))

    def held_by(self, table: Table, scope: Scope, holder: int, depth: int) -> list[Piece]:
        zone, filter = table.zone(self.zone, holder), self.filter
        found: list[Piece] = []
        for piece in zone if depth < 0 else zone[:depth]:
            if filter.kinds >> piece.kind & 1 and (
                not filter.tested or filter.passes(table, piece)
            ):
                found.append(piece)
        if self.except_this and scope.this is not None and scope.this in found:
            found.remove(scope.this)
        if self.except_it and scope.it is not None and scope.it in found:
            found.remove(scope.it)
        if self.hidden:  # the order of a hand or a deck must not show in what a step does
            found.sort(key=piece_id)
        return found

    def select(self, table: Table, scope: Scope) -> list[Piece]:
        depth = -1 if self.top is None else self.depth(table, scope)
        if len(self.sides) == 1:
            return self.held_by(table, scope, scope.team ^ self.sides[0], depth)
        found: list[Piece] = []
        for holder in self.holders(table, scope.team):
            found += self.held_by(table, scope, holder, depth)
        return found


@compiles(tree.Group)
def _group(node: tree.Group) -> Cards:
    return Group(node)
