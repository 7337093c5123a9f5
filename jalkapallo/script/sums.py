"""Builds numbers and conditions in the one shape that each has."""

from __future__ import annotations

from typing import TypeAlias

from jalkapallo.script import tree

Unit: TypeAlias = tree.Count | tree.CountersOn | tree.Tally | tree.Played | tree.ThatMany

_MOST_TIMES = 10
OPPOSITE: dict[tree.Comparison, tree.Comparison] = {
    "=": "!=",
    "!=": "=",
    "<": ">=",
    "<=": ">",
    ">": "<=",
    ">=": "<",
}
ALWAYS = tree.And(())


def added(left: tree.Number, sign: int, term: tree.Number) -> tree.Sum:
    terms, signs = (left.terms, left.signs) if isinstance(left, tree.Sum) else ((left,), (1,))
    return tree.Sum((*terms, term), (*signs, sign))


def times(rate: tree.Number, count: tree.Number) -> tree.Number | None:
    """`None` unless the rate is a small written number, which a sum can spell out."""
    if not isinstance(rate, tree.Whole) or not 1 <= rate.number <= _MOST_TIMES:
        return None
    if rate.number == 1:
        return count
    return tree.Sum((count,) * rate.number, (1,) * rate.number, span=rate.span)


def rate_of(number: tree.Number) -> tuple[int, Unit] | None:
    """Undoes `times`: so many for each of what is counted."""
    terms = number.terms if isinstance(number, tree.Sum) and min(number.signs) > 0 else (number,)
    unit = terms[0]
    counts = isinstance(unit, tree.Count | tree.CountersOn | tree.Played | tree.ThatMany) or (
        isinstance(unit, tree.Tally) and unit.what not in ("attack", "defence")
    )
    steady = not any(isinstance(node, tree.Roll) for node in tree.walk(unit))
    if counts and {*terms} == {unit} and len(terms) <= (_MOST_TIMES if steady else 1):
        return len(terms), unit  # type: ignore[return-value]
    return None


def negated(condition: tree.Condition) -> tree.Condition:
    """With the "not" carried down to the single facts, where both languages can say it."""
    match condition:
        case tree.Not(inner):
            return plain(inner)
        case tree.Compare():
            return tree.changed(condition, comparison=OPPOSITE[condition.comparison])
        case tree.Is():
            return tree.changed(condition, present=not condition.present)
        case tree.State("attacking" | "defending" as what):
            return tree.State("defending" if what == "attacking" else "attacking")
        case tree.Turn(_, present):
            return tree.changed(condition, present=not present)
        case tree.And(conditions):
            return any_of(*map(negated, conditions))
        case tree.Or(conditions):
            return all_of(*map(negated, conditions))
    return tree.Not(condition, span=condition.span)


def plain(condition: tree.Condition) -> tree.Condition:
    """With no "not" but around a single fact, and no "and" within an "and"."""
    match condition:
        case tree.Not(inner):
            return negated(inner)
        case tree.And(conditions):
            return all_of(*map(plain, conditions))
        case tree.Or(conditions):
            return any_of(*map(plain, conditions))
    return condition


def all_of(*conditions: tree.Condition) -> tree.Condition:
    flat = [
        c for each in conditions for c in (each.conditions if type(each) is tree.And else [each])
    ]
    return flat[0] if len(flat) == 1 else tree.And(tuple(flat))


def any_of(*conditions: tree.Condition) -> tree.Condition:
    flat = [
        c for each in conditions for c in (each.conditions if type(each) is tree.Or else [each])
    ]
    return flat[0] if len(flat) == 1 else tree.Or(tuple(flat))
