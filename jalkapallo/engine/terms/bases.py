"""What a script can ask of the table, and from whose side it asks."""

from __future__ import annotations

from typing import Final

from mypy_extensions import trait

from jalkapallo.engine.state.constants import MOST
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.state.table import Table

# A side is 0 for the team that has the card and 1 for the other, so `team ^ side` is a team.
SIDE: Final = {"you": 0, "your": 0, "opponent": 1, "opposing": 1}

# A comparison is the set of outcomes that it accepts.
LESS: Final = 1
EQUAL: Final = 2
MORE: Final = 4
COMPARISONS: Final = {
    "<": LESS,
    "<=": LESS | EQUAL,
    "=": EQUAL,
    "!=": LESS | MORE,
    ">=": EQUAL | MORE,
    ">": MORE,
}


def sides(word: str) -> tuple[int, ...]:
    return (0, 1) if word in ("any", "anyone") else (SIDE[word],)


def limited(amount: int) -> int:
    """An amount or a size, within its limits."""
    return 0 if amount < 0 else MOST if amount > MOST else amount


@trait
class Scope:
    """What `you`, `this` and `it` mean. Either card may be nothing."""

    __slots__ = ()

    team: int
    this: Piece | None
    it: Piece | None


class Reading(Scope):
    """The scope of a sentence that is tested outside a running script."""

    __slots__ = ("it", "team", "this")

    def __init__(self, team: int, this: Piece, it: Piece | None) -> None:
        self.team = team
        self.this = this
        self.it = it


class Cards:
    """`this`, `it` or a group."""

    __slots__ = ()

    def select(self, table: Table, scope: Scope) -> list[Piece]:
        raise NotImplementedError


class Number:
    __slots__ = ()

    def value(self, table: Table, scope: Scope) -> int:
        raise NotImplementedError


class Condition:
    __slots__ = ()

    def holds(self, table: Table, scope: Scope) -> bool:
        raise NotImplementedError
