"""Compiled numbers, conditions and bonuses: the parts of a script that only read the table."""

from __future__ import annotations

from jalkapallo.engine.state.constants import (
    ATTACK,
    ATTACKING,
    DECLARED,
    DEFENCE,
    DEFENDING,
    UNDECLARED,
)
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.state.points import total
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.terms.groups import EQUAL, LESS, MORE, Cards, Group, limited, value_of


class Number:
    __slots__ = ()

    def value(self, table: Table, team: int, this: Piece | None, it: Piece | None) -> int:
        raise NotImplementedError


class Whole(Number):
    __slots__ = ("number",)

    def __init__(self, number: int) -> None:
        self.number = number

    def value(self, table: Table, team: int, this: Piece | None, it: Piece | None) -> int:
        return self.number


class Count(Number):
    __slots__ = ("group",)

    def __init__(self, group: Group) -> None:
        self.group = group

    def value(self, table: Table, team: int, this: Piece | None, it: Piece | None) -> int:
        return len(self.group.select(table, team, this, it))


class Tally(Number):
    __slots__ = ("side", "what")

    def __init__(self, side: int, what: str) -> None:
        self.side = side
        self.what = what

    def value(self, table: Table, team: int, this: Piece | None, it: Piece | None) -> int:
        whose, what = team ^ self.side, self.what
        if what == "goals":
            return table.goals[whose]
        if what == "yellows":
            return table.yellows[whose]
        if what == "reds":
            return table.reds[whose]
        return total(table, whose, ATTACK if what == "attack" else DEFENCE)


class ValueOf(Number):
    __slots__ = ("is_it", "which")

    def __init__(self, which: int, is_it: bool) -> None:
        self.which = which
        self.is_it = is_it

    def value(self, table: Table, team: int, this: Piece | None, it: Piece | None) -> int:
        piece = it if self.is_it else this
        return 0 if piece is None else value_of(table, piece, self.which)


class Clock(Number):
    __slots__ = ("is_half",)

    def __init__(self, is_half: bool) -> None:
        self.is_half = is_half

    def value(self, table: Table, team: int, this: Piece | None, it: Piece | None) -> int:
        return table.half if self.is_half else table.turn


class Roll(Number):
    __slots__ = ()

    def value(self, table: Table, team: int, this: Piece | None, it: Piece | None) -> int:
        shown = table.dice.roll()
        table.note(("rolled", team, shown))
        return shown


class Sum(Number):
    __slots__ = ("terms",)

    def __init__(self, terms: tuple[tuple[int, Number], ...]) -> None:
        self.terms = terms

    def value(self, table: Table, team: int, this: Piece | None, it: Piece | None) -> int:
        result = 0
        for sign, term in self.terms:
            result += sign * term.value(table, team, this, it)
        return result


class Condition:
    __slots__ = ()

    def holds(self, table: Table, team: int, this: Piece | None, it: Piece | None) -> bool:
        raise NotImplementedError


class Compare(Condition):
    """`left` against `right`, or against `whole` if that is all there is on the right."""

    __slots__ = ("accepted", "left", "right", "whole")

    def __init__(self, left: Number, accepted: int, right: Number) -> None:
        self.left = left
        self.accepted = accepted
        self.right = None if isinstance(right, Whole) else right
        self.whole = right.number if isinstance(right, Whole) else 0

    def holds(self, table: Table, team: int, this: Piece | None, it: Piece | None) -> bool:
        left = self.left.value(table, team, this, it)
        right = self.whole if self.right is None else self.right.value(table, team, this, it)
        return self.accepted & (LESS if left < right else EQUAL if left == right else MORE) != 0


class Doing(Condition):
    """Any mix of `attacking`, `defending` and `declared`, as the set of cases in which it holds."""

    __slots__ = ("cases",)

    def __init__(self, cases: int) -> None:
        self.cases = cases

    def holds(self, table: Table, team: int, this: Piece | None, it: Piece | None) -> bool:
        side = ATTACKING if team == table.attacker else DEFENDING
        return self.cases & side & (DECLARED if table.declared else UNDECLARED) != 0


class Not(Condition):
    __slots__ = ("condition",)

    def __init__(self, condition: Condition) -> None:
        self.condition = condition

    def holds(self, table: Table, team: int, this: Piece | None, it: Piece | None) -> bool:
        return not self.condition.holds(table, team, this, it)


class Joined(Condition):
    """`or`, which the first true part settles, or `and`, which the first false part does."""

    __slots__ = ("conditions", "settled_by")

    def __init__(self, conditions: tuple[Condition, ...], settled_by: bool) -> None:
        self.conditions = conditions
        self.settled_by = settled_by

    def holds(self, table: Table, team: int, this: Piece | None, it: Piece | None) -> bool:
        for condition in self.conditions:
            if condition.holds(table, team, this, it) == self.settled_by:
                return self.settled_by
        return not self.settled_by


class Bonus:
    """One or two signed sizes, each for attack or defence."""

    __slots__ = ("each", "parts", "written")

    def __init__(self, parts: tuple[tuple[int, Number, int], ...], each: Group | None) -> None:
        # Sizes that are written out are added up once and for all.
        written = [0, 0]
        varying = []
        for sign, size, stat in parts:
            if isinstance(size, Whole) and each is None:
                written[stat] += sign * limited(size.number)
            else:
                varying.append((sign, size, stat))
        self.written = (written[ATTACK], written[DEFENCE])
        self.parts = tuple(varying)
        self.each = each

    def points(
        self, table: Table, team: int, this: Piece | None, it: Piece | None
    ) -> tuple[int, int]:
        attack, defence = self.written
        for sign, number, stat in self.parts:
            size = limited(number.value(table, team, this, it))
            if self.each is not None:
                size = limited(size * len(self.each.select(table, team, this, it)))
            if stat == ATTACK:
                attack += sign * size
            else:
                defence += sign * size
        return attack, defence


class Aura:
    """A `have` sentence."""

    __slots__ = ("bonus", "cards", "condition")

    def __init__(self, condition: Condition | None, cards: Cards, bonus: Bonus) -> None:
        self.condition = condition
        self.cards = cards
        self.bonus = bonus

    def add_to(
        self, bonuses: dict[Piece, tuple[int, int]], table: Table, team: int, this: Piece
    ) -> None:
        if self.condition is None or self.condition.holds(table, team, this, None):
            attack, defence = self.bonus.points(table, team, this, None)
            for piece in self.cards.select(table, team, this, None):
                before = bonuses.get(piece, (0, 0))
                bonuses[piece] = (before[0] + attack, before[1] + defence)
