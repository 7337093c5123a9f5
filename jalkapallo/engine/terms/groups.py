"""Compiled groups: which cards a script means.

Here and in `terms`, `team` has the card that is being read, and `this` and `it` are as in the
script language; either may be nothing.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jalkapallo.engine.state.constants import DECK, DISCARD, FORMATION, HAND, MOST, NOBODY
from jalkapallo.engine.state.pieces import Piece, piece_id
from jalkapallo.engine.state.points import worth
from jalkapallo.engine.state.table import Table

if TYPE_CHECKING:
    from jalkapallo.engine.terms.numbers import Number

# The first two are ATTACK and DEFENCE.
VALUES: Final = ("attack", "defence", "printed attack", "printed defence", "shirt")
_PRINTED: Final = 2
_SHIRT: Final = 4

# A comparison is the set of outcomes that it accepts.
LESS: Final = 1
EQUAL: Final = 2
MORE: Final = 4

ANY_KIND: Final = 0b111


def value_of(table: Table, piece: Piece, value: int) -> int:
    if value == _SHIRT:
        return piece.shirt
    return piece.points[value - _PRINTED] if value >= _PRINTED else worth(table, piece, value)


def limited(amount: int) -> int:
    """An amount or a size, within its limits."""
    return 0 if amount < 0 else MOST if amount > MOST else amount


class Filter:
    """A kind of card, with tests."""

    __slots__ = ("kinds", "tags", "tested", "values")

    def __init__(
        self,
        kinds: int,
        tags: tuple[tuple[str, bool], ...],
        values: tuple[tuple[int, int, int], ...],
    ) -> None:
        self.kinds = kinds  # a bit for each
        self.tested = bool(tags or values)
        self.tags = tags
        self.values = values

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
        return True


class Cards:
    """`this`, `it` or a group."""

    __slots__ = ()

    def select(self, table: Table, team: int, this: Piece | None, it: Piece | None) -> list[Piece]:
        raise NotImplementedError


class One(Cards):
    __slots__ = ("is_it",)

    def __init__(self, is_it: bool) -> None:
        self.is_it = is_it

    def select(self, table: Table, team: int, this: Piece | None, it: Piece | None) -> list[Piece]:
        piece = it if self.is_it else this
        return [] if piece is None else [piece]


class Group(Cards):
    __slots__ = ("except_it", "except_this", "filter", "hidden", "sides", "top", "zone")

    def __init__(
        self,
        sides: tuple[int, ...],
        zone: str,
        top: Number | None,
        filter: Filter,
        except_this: bool,
        except_it: bool,
    ) -> None:
        self.sides = sides  # 0 for your side and 1 for the opposing
        self.zone = zone
        self.hidden = zone in (HAND, DECK)
        self.top = top
        self.filter = filter
        # A card in a hand is not in its own groups.
        self.except_this = except_this or zone == HAND
        self.except_it = except_it

    def holders(self, table: Table, team: int) -> list[int]:
        if table.shared and (self.zone == DECK or self.zone == DISCARD):
            return [NOBODY]
        return [team, 1 - team] if len(self.sides) == 2 else [team ^ self.sides[0]]

    def depth(self, table: Table, team: int, this: Piece | None, it: Piece | None) -> int:
        """The N of `top N`, or -1 for the whole zone."""
        return -1 if self.top is None else limited(self.top.value(table, team, this, it))

    def held_by(
        self, table: Table, holder: int, depth: int, this: Piece | None, it: Piece | None
    ) -> list[Piece]:
        zone = table.formations[holder] if self.zone == FORMATION else table.zone(self.zone, holder)
        filter = self.filter
        found: list[Piece] = []
        for piece in zone if depth < 0 else zone[:depth]:
            if filter.kinds >> piece.kind & 1 and (
                not filter.tested or filter.passes(table, piece)
            ):
                found.append(piece)
        if self.except_this and this is not None and this in found:
            found.remove(this)
        if self.except_it and it is not None and it in found:
            found.remove(it)
        if self.hidden:  # the order of a hand or a deck must not show in what a step does
            found.sort(key=piece_id)
        return found

    def select(self, table: Table, team: int, this: Piece | None, it: Piece | None) -> list[Piece]:
        depth = -1 if self.top is None else self.depth(table, team, this, it)
        if len(self.sides) == 1:
            return self.held_by(table, team ^ self.sides[0], depth, this, it)
        found: list[Piece] = []
        for holder in self.holders(table, team):
            found += self.held_by(table, holder, depth, this, it)
        return found
