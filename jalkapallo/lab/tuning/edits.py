"""The numbers on a card that `tune` may change, and the edited cards that come of it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

import attrs

from jalkapallo.cards.card import Card, tree_of
from jalkapallo.engine.state.constants import MOST
from jalkapallo.script import tree
from jalkapallo.script.checks import check_script
from jalkapallo.script.steps.stay import Stay

Shift: TypeAlias = tuple[int, ...]  # how far each of a card's dials is turned

_MOST_POINTS = 99
_LAST_SHIRT = 11
_REACH = 6  # a number may be raised by this much, or doubled
_MOST_IN_SCRIPT = 6
_DIGITS = re.compile(r"(?:[-−–]\s*)?\d+$")
_ARTICLE = re.compile(r"\b(?:an?|the)(?=\s+$)", re.IGNORECASE)
_NOUN = re.compile(r"(\s+card)s?\b", re.IGNORECASE)


class Dial(NamedTuple):
    key: str  # the card's field
    number: int
    least: int
    most: int
    helps: int  # 1 if more is better for the card, -1 if less is, and 0 if only play can tell
    span: tuple[int, int] = (0, 0)  # in the script


def dials_of(card: Card) -> list[Dial]:
    nodes = list(tree.walk(tree_of(card)))
    dials = []
    if card.kind == "player" or any(isinstance(node, Stay) for node in nodes):
        for key, points in (("attack", card.attack), ("defence", card.defence)):
            if card.kind == "player" or points:
                least = 0 if card.kind == "player" else max(-_MOST_POINTS, min(0, 2 * points))
                dials.append(Dial(key, points, least, _raised(points, _MOST_POINTS), 1))
    if card.kind == "player":
        dials.append(Dial("shirt", card.shirt, 1, min(_LAST_SHIRT, card.shirt + _REACH), -1))
    return dials + list(_in_script(card.script, nodes))[:_MOST_IN_SCRIPT]


def _in_script(script: str, nodes: Sequence[tree.Node]) -> Iterator[Dial]:
    # Nobody would print "draw 0 cards" or "+0 attack", but "goals >= 0" has a meaning.
    amounts = {
        id(getattr(node, name, None)) for node in nodes for name in ("amount", "size", "top")
    }
    seen = set()
    for node in nodes:
        if isinstance(node, tree.Whole | tree.ValueTest):
            start, end = node.span
            # The 1 of "draw a card" has the span of "card".
            found = _DIGITS.search(script, start, end) or _ARTICLE.search(script, 0, start)
            if found and (span := found.span()) not in seen:
                seen.add(span)
                number = node.number
                least = min(1, number) if id(node) in amounts else min(0, 2 * number)
                yield Dial("script", number, least, _raised(number, MOST), 0, span)


def _raised(number: int, limit: int) -> int:
    return max(number, min(limit, number + max(_REACH, abs(number))))


def edited(card: Card, dials: Sequence[Dial], shift: Shift) -> Card | None:
    """`None` if `validate` would find more to say about the edited card than about the card."""
    turned = [(dial, dial.number + by) for dial, by in zip(dials, shift, strict=True) if by]
    script = card.script
    for dial, number in sorted(turned, key=lambda pair: pair[0].span, reverse=True):
        if dial.key == "script":
            before, after = script[: dial.span[0]], script[dial.span[1] :]
            if noun := _NOUN.match(after):
                after = noun[1] + "s" * (number != 1) + after[noun.end() :]
            script = f"{before}{number}{after}"
    known = {found.code for found in check_script(card.script, card.kind)}
    if any(found.code not in known for found in check_script(script, card.kind)):
        return None
    points = {dial.key: number for dial, number in turned if dial.key != "script"}
    return attrs.evolve(card, script=script, **points)  # type: ignore[arg-type]


def size_of(shift: Shift) -> tuple[int, int]:
    """A smaller edit has fewer steps in all, or as many on fewer numbers."""
    return sum(map(abs, shift)), sum(map(bool, shift))


def goes_further(shift: Shift, other: Shift) -> bool:
    """Whether `shift` does all that `other` does, and more."""
    return all(mine * theirs >= theirs * theirs for mine, theirs in zip(shift, other, strict=True))
