"""The numbers on a card that `tune` may change, and the edited cards that come of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

import attrs

from jalkapallo.cards.card import Card, origin_of, reading_of, tree_of
from jalkapallo.engine.state.constants import MOST
from jalkapallo.lab.tuning.wording import numbers_in, with_number
from jalkapallo.script import tree
from jalkapallo.script.checks.meaning import stays_in

Shift: TypeAlias = tuple[int, ...]  # how far each of a card's dials is turned

_MOST_POINTS = 99
_LAST_SHIRT = 11
_REACH = 6  # a number may be raised by this much, or doubled
_MOST_IN_SCRIPT = 6


class Dial(NamedTuple):
    key: str  # the card's field
    number: int
    least: int
    most: int
    helps: int  # 1 if more is better for the card, -1 if less is, and 0 if only play can tell
    place: int = 0  # among the numbers of the script


def dials_of(card: Card) -> list[Dial]:
    script = tree_of(card)
    dials = []
    if card.kind == "player" or stays_in(script.sentences):
        for key, points in (("attack", card.attack), ("defence", card.defence)):
            if card.kind == "player" or points:
                least = 0 if card.kind == "player" else max(-_MOST_POINTS, min(0, 2 * points))
                dials.append(Dial(key, points, least, _raised(points, _MOST_POINTS), 1))
    if card.kind == "player":
        dials.append(Dial("shirt", card.shirt, 1, min(_LAST_SHIRT, card.shirt + _REACH), -1))
    return dials + list(_in_script(script))[:_MOST_IN_SCRIPT]


def _in_script(script: tree.Script) -> Iterator[Dial]:
    # Nobody would print "draw 0 cards" or "+0 attack", but "goals >= 0" has a meaning.
    names = ("amount", "size", "top")
    amounts = {id(getattr(node, name, None)) for node in tree.walk(script) for name in names}
    for place, node in enumerate(numbers_in(script)):
        least = min(1, node.number) if id(node) in amounts else min(0, 2 * node.number)
        yield Dial("script", node.number, least, _raised(node.number, MOST), 0, place)


def _raised(number: int, limit: int) -> int:
    return max(number, min(limit, number + max(_REACH, abs(number))))


def edited(card: Card, dials: Sequence[Dial], shift: Shift) -> Card | None:
    """`None` if `validate` would find more to say about the edited card than about the card."""
    turned = [(dial, dial.number + by) for dial, by in zip(dials, shift, strict=True) if by]
    points = {dial.key: number for dial, number in turned if dial.key != "script"}
    new = attrs.evolve(card, **points)  # type: ignore[arg-type]
    known = {found.code for found in reading_of(card).findings}
    count = len(numbers_in(tree_of(card)))
    for dial, number in turned:
        if dial.key == "script":
            text = with_number(new.script, card.kind, origin_of(card).glossary, dial.place, number)
            new = attrs.evolve(new, script=text)
            reading = reading_of(new)
            is_alike = reading.is_accepted and len(numbers_in(reading.script)) == count
            if not is_alike or any(found.code not in known for found in reading.findings):
                return None
    return new


def size_of(shift: Shift) -> tuple[int, int]:
    """A smaller edit has fewer steps in all, or as many on fewer numbers."""
    return sum(map(abs, shift)), sum(map(bool, shift))


def goes_further(shift: Shift, other: Shift) -> bool:
    """Whether `shift` does all that `other` does, and more."""
    return all(mine * theirs >= theirs * theirs for mine, theirs in zip(shift, other, strict=True))
