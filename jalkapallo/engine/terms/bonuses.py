"""Bonuses, as a step gives them or a `have` sentence keeps them up."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiled
from jalkapallo.engine.state.constants import ATTACK, DEFENCE
from jalkapallo.engine.state.effects import Bonuses, add_bonus
from jalkapallo.engine.state.pieces import Scope
from jalkapallo.engine.state.points import Standing
from jalkapallo.engine.state.protection import AFFECTED
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.terms.bases import Cards, Condition, Number, limited
from jalkapallo.engine.terms.groups import VALUES, Group
from jalkapallo.script import tree
from jalkapallo.script.prose.voice import reads_its_own


class Bonus:
    """One or two signed sizes, each for attack or defence."""

    __slots__ = ("is_own", "varying", "written")

    def __init__(self, parts: tuple[tree.Bonus, ...]) -> None:
        self.varying: list[tuple[int, Number, Group | None, int]] = []
        written = [0, 0]  # sizes that are written out are added up once and for all
        for part in parts:
            stat = VALUES.index(part.stat)
            if isinstance(part.size, tree.Whole) and part.each is None:
                written[stat] += part.sign * limited(part.size.number)
            else:
                self.varying.append((part.sign, compiled(part.size), compiled(part.each), stat))
        self.is_own = reads_its_own(*parts)  # its size is each card's own
        self.written = (written[ATTACK], written[DEFENCE])

    def points(self, table: Table, scope: Scope) -> tuple[int, int]:
        attack, defence = self.written
        for sign, number, each, stat in self.varying:
            size = limited(number.value(table, scope))
            if each is not None:
                size = limited(size * len(each.select(table, scope)))
            if stat == ATTACK:
                attack += sign * size
            else:
                defence += sign * size
        return attack, defence


class Aura(Standing):
    """A `have` sentence."""

    __slots__ = ("bonus", "cards", "condition")

    def __init__(self, node: tree.Have) -> None:
        self.condition: Condition | None = compiled(node.condition)
        self.cards: Cards = compiled(node.cards)
        self.bonus = Bonus(node.bonuses)

    def add_to(self, bonuses: Bonuses, table: Table, scope: Scope) -> None:
        if self.condition is None or self.condition.holds(table, scope):
            bonus = self.bonus
            attack, defence = bonus.points(table, scope)
            for piece in self.cards.targets(table, scope, AFFECTED):
                if bonus.is_own:
                    attack, defence = bonus.points(table, scope.about(piece))
                add_bonus(bonuses, piece, attack, defence)
