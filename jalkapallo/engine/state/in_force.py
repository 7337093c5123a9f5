"""The rules that cards have laid down, and which of them hold now."""

from __future__ import annotations

from typing import TypeVar, cast

from jalkapallo.engine.state.lasting import TEAM_PIECES, Lasting
from jalkapallo.engine.state.pieces import Scope
from jalkapallo.engine.state.program import Compiled
from jalkapallo.engine.state.table import Table


class Rule:
    """Whatever it governs asks for the rules of its class. It never changes."""

    __slots__ = ()


class Holds:
    """A standing sentence: a rule, and when it holds."""

    __slots__ = ("condition", "rule")

    def __init__(self, condition: Compiled, rule: Rule) -> None:
        self.condition = condition
        self.rule = rule

    def now(self, table: Table, scope: Scope) -> bool:
        return self.condition is None or bool(self.condition.holds(table, scope))


R = TypeVar("R", bound=Rule)


def in_force(table: Table, kind: type[R]) -> list[tuple[R, Scope]]:
    """Each with what its words mean. No other kind's condition is tested, so none is circular."""
    found: list[tuple[R, Scope]] = []
    if not table.features.rules:
        return found
    holds: Holds
    for holds, scope in laid_down(table, kind):
        if holds.now(table, scope):
            found.append((cast("R", holds.rule), scope))
    return found


def laid_down(table: Table, kind: type[Rule]) -> list[tuple[Compiled, Scope]]:
    """The standing sentences with a rule of this kind, whether or not they hold."""
    if table.laid_down is None:
        table.laid_down = {}
    found = table.laid_down.get(kind)
    if found is None:
        every = _sentences(table) if kind is Rule else laid_down(table, Rule)
        found = table.laid_down[kind] = [each for each in every if isinstance(each[0].rule, kind)]
    return found


def _sentences(table: Table) -> list[tuple[Compiled, Scope]]:
    found: list[tuple[Compiled, Scope]] = []
    for team in (0, 1):
        for piece in table.at_work(team):
            if piece.program.rules:
                found += [(holds, piece.readings[team]) for holds in piece.program.rules]
        for each in table.effects.get(TEAM_PIECES[team], ()):
            if isinstance(each, Lasting) and isinstance(each.sentence, Holds) and each.has_begun:
                found.append((each.sentence, each))
    return found
