"""Which cards a script means."""

from __future__ import annotations

from typing import Final

from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.state.constants import HAND, KINDS, NOBODY
from jalkapallo.engine.state.pieces import Piece, Scope, piece_id
from jalkapallo.engine.state.points import worth
from jalkapallo.engine.state.protection import AFFECTED, unprotected
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.terms.bases import (
    COMPARISONS,
    Cards,
    Number,
    compared,
    limited,
    sides,
    team_of,
)
from jalkapallo.script import tree
from jalkapallo.script.names import name_key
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

    __slots__ = (
        "any_tag",
        "choices",
        "compares",
        "is_simple",
        "kinds",
        "names",
        "namesakes",
        "tags",
        "tested",
        "values",
    )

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
        self.compares: list[tuple[int, int, Number]] = [
            (VALUES.index(test.value), COMPARISONS[test.comparison], compiled(test.number))
            for test in tests
            if isinstance(test, tree.CompareTest)
        ]
        self.names = [test.name for test in tests if isinstance(test, tree.NameTest)]
        self.namesakes: list[Cards] = [
            compiled(test.card) for test in tests if isinstance(test, tree.SameName)
        ]
        self.any_tag = _any_tag(tests)
        self.is_simple = len(tests) == len(self.tags) + len(self.values)

    def accepts(self, table: Table, scope: Scope, piece: Piece) -> bool:
        return self.kinds >> piece.kind & 1 != 0 and self.passes(table, scope, piece)

    def passes(self, table: Table, scope: Scope, piece: Piece) -> bool:
        for tag, present in self.tags:
            if (tag in piece.tags) != present:
                return False
        for value, accepted, whole in self.values:
            if not compared(value_of(table, piece, value), accepted, whole):
                return False
        return self.is_simple or self._passes_the_rest(table, scope, piece)

    def _passes_the_rest(self, table: Table, scope: Scope, piece: Piece) -> bool:
        for value, accepted, number in self.compares:
            limit = number.value(table, scope.about(piece))
            if not compared(value_of(table, piece, value), accepted, limit):
                return False
        for name in self.names:
            if name_key(piece.card.name.get("en")) != name:
                return False
        for cards in self.namesakes:
            if piece.card.name not in [each.card.name for each in cards.select(table, scope)]:
                return False
        for options in self.choices:
            for option in options:
                if option.accepts(table, scope, piece):
                    break
            else:
                return False
        return True


def _any_tag(tests: tuple[tree.Test, ...]) -> frozenset[str]:
    """The tags, if to have one of them is the only test. Most standing bonuses are of this kind."""
    options = tests[0].tests if tests and isinstance(tests[0], tree.AnyOf) else tests[:1]
    tags = [test.tag for test in options if isinstance(test, tree.TagTest) and test.present]
    return frozenset(tags if len(tests) == 1 and len(tags) == len(options) else [])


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


class Own(Cards):
    __slots__ = ()

    def select(self, table: Table, scope: Scope) -> list[Piece]:
        own = scope.notes.own
        return [] if own is None else [own]


@compiles(tree.Own)
def _own(node: tree.Own) -> Cards:
    return Own()


class Them(Cards):
    __slots__ = ()

    def select(self, table: Table, scope: Scope) -> list[Piece]:
        return list(scope.notes.them)


@compiles(tree.Them)
def _them(node: tree.Them) -> Cards:
    return Them()


class Group(Cards):
    __slots__ = (
        "except_it",
        "except_this",
        "filter",
        "hidden",
        "of_a_deck",
        "rank",
        "sidelines",
        "sides",
        "top",
        "zone",
    )

    def __init__(self, node: tree.Group) -> None:
        self.sides = sides(node.side)
        self.zone: str = node.zone
        self.sidelines = node.sidelines
        self.hidden = ZONES[node.zone].seen_by != "both"
        self.of_a_deck = ZONES[node.zone].of_a_deck
        self.top: Number | None = compiled(node.top)
        self.filter = Filter(node.kind, node.tests)
        self.rank: tree.RankTest | None = node.rank
        # A card in a hand is not in its own groups.
        self.except_this = tree.This() in node.excepted or node.zone == HAND
        self.except_it = tree.It() in node.excepted

    def holders(self, table: Table, scope: Scope) -> list[int]:
        if self.of_a_deck and table.shared:
            return [NOBODY]
        first = team_of(table, scope, self.sides[0])
        return [first] if len(self.sides) == 1 else [first, 1 - first]

    def depth(self, table: Table, scope: Scope) -> int:
        """The N of `top N`, or -1 for the whole zone."""
        return -1 if self.top is None else limited(self.top.value(table, scope))

    def held_by(self, table: Table, scope: Scope, holder: int, depth: int) -> list[Piece]:
        zone = table.at_work(holder) if self.sidelines else table.zone(self.zone, holder)
        filter = self.filter
        found: list[Piece] = []
        for piece in zone if depth < 0 else zone[:depth]:
            if not filter.kinds >> piece.kind & 1:
                continue
            if filter.any_tag:
                if not filter.any_tag.isdisjoint(piece.tags):
                    found.append(piece)
            elif not filter.tested or filter.passes(table, scope, piece):
                found.append(piece)
        if self.except_this and scope.this is not None and scope.this in found:
            found.remove(scope.this)
        if self.except_it and scope.it is not None and scope.it in found:
            found.remove(scope.it)
        if self.hidden:  # the order of a hand or a deck must not show in what a step does
            found.sort(key=piece_id)
        return found

    def select(self, table: Table, scope: Scope) -> list[Piece]:
        found = self._unranked(table, scope)
        return found if self.rank is None and not self.sidelines else self.ranked(table, found)

    def targets(self, table: Table, scope: Scope, harms: int) -> list[Piece]:
        """Only cards that it can affect are ranked. One that cannot be removed may yet be first."""
        found = self._unranked(table, scope)
        if self.rank is not None or self.sidelines:
            found = self.ranked(table, unprotected(table, scope, found, AFFECTED))
        return unprotected(table, scope, found, harms) if table.features.rules else found

    def _unranked(self, table: Table, scope: Scope) -> list[Piece]:
        depth = -1 if self.top is None else self.depth(table, scope)
        if len(self.sides) == 1:
            found = self.held_by(table, scope, team_of(table, scope, self.sides[0]), depth)
        else:
            found = []
            for holder in self.holders(table, scope):
                found += self.held_by(table, scope, holder, depth)
        return found

    def ranked(self, table: Table, pieces: list[Piece]) -> list[Piece]:
        """Those of them that tie for the highest or the lowest, if the group asks for that."""
        rank = self.rank
        if self.sidelines:  # they come after both formations
            last = table.sidelines[0] + table.sidelines[1]
            pieces = sorted(pieces, key=last.__contains__)
        if rank is None or not pieces:
            return pieces
        if rank.value == "place":
            return [pieces[-1] if rank.highest else pieces[0]]
        values = [value_of(table, piece, VALUES.index(rank.value)) for piece in pieces]
        best = max(values) if rank.highest else min(values)
        return [piece for piece, value in zip(pieces, values, strict=True) if value == best]


@compiles(tree.Group)
def _group(node: tree.Group) -> Cards:
    return Group(node)
