"""The cards that a script must pass over."""

from __future__ import annotations

from typing import Final

from jalkapallo.engine.state.in_force import Holds, Rule, in_force, laid_down
from jalkapallo.engine.state.pieces import Piece, Scope
from jalkapallo.engine.state.table import Table

# What a card can be kept from, a bit for each. Only a waiting card can be cancelled.
REMOVED: Final = 1
CANCELLED: Final = 2
CHOSEN: Final = 4
AFFECTED: Final = 8
# What a script does, as all the protections that stop it.
PICKING: Final = AFFECTED | CHOSEN
MOVING: Final = AFFECTED | CANCELLED
REMOVING: Final = MOVING | REMOVED


class Protection(Rule):
    __slots__ = ("harm", "holds_while_waiting")

    def __init__(self, harm: int, holds_while_waiting: bool) -> None:
        self.harm = harm
        self.holds_while_waiting = holds_while_waiting  # of its own card

    def keeps_safe(self, table: Table, scope: Scope, script: Scope) -> list[Piece]:
        """The cards that it protects from `script`."""
        raise NotImplementedError


def unprotected(table: Table, script: Scope, pieces: list[Piece], harms: int) -> list[Piece]:
    if not table.features.rules or not pieces:
        return pieces
    if not (table.waiting or laid_down(table, Protection)):
        return pieces
    safe: list[Piece] = []
    for rule, scope in in_force(table, Protection) + _of_waiting_cards(table):
        if rule.harm & harms:
            safe += rule.keeps_safe(table, scope, script)
    return [piece for piece in pieces if piece not in safe] if safe else pieces


def _of_waiting_cards(table: Table) -> list[tuple[Protection, Scope]]:
    found: list[tuple[Protection, Scope]] = []
    holds: Holds
    for index, piece in enumerate(table.waiting):
        for holds in piece.program.rules:
            rule, scope = holds.rule, piece.readings[table.waiting_teams[index]]
            if (
                isinstance(rule, Protection)
                and rule.holds_while_waiting
                and holds.now(table, scope)
            ):
                found.append((rule, scope))
    return found
