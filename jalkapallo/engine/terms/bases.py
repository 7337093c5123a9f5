"""What a script can ask of the table."""

from __future__ import annotations

from typing import Final

from jalkapallo.engine.state.constants import ATTACKER, MOST, SIDE
from jalkapallo.engine.state.pieces import Piece, Scope
from jalkapallo.engine.state.protection import unprotected
from jalkapallo.engine.state.table import Table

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


def team_of(table: Table, scope: Scope, side: int) -> int:
    return scope.team ^ side if side < ATTACKER else scope.team_on(side, table.attacker)


def compared(left: int, accepted: int, right: int) -> bool:
    return accepted & (LESS if left < right else EQUAL if left == right else MORE) != 0


def limited(amount: int) -> int:
    """An amount or a size, within its limits."""
    return 0 if amount < 0 else MOST if amount > MOST else amount


class Cards:
    """`this`, `it`, `them` or a group."""

    __slots__ = ()

    def select(self, table: Table, scope: Scope) -> list[Piece]:
        raise NotImplementedError

    def targets(self, table: Table, scope: Scope, harms: int) -> list[Piece]:
        """For whatever acts on them, and does not only count them: those not protected from it."""
        pieces = self.select(table, scope)
        return unprotected(table, scope, pieces, harms) if table.features.rules else pieces


class Number:
    __slots__ = ()

    def value(self, table: Table, scope: Scope) -> int:
        raise NotImplementedError


class Condition:
    __slots__ = ()

    def holds(self, table: Table, scope: Scope) -> bool:
        raise NotImplementedError
