"""The faults of a script that show only among the other loaded cards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jalkapallo.script import tree
from jalkapallo.script.checks.meaning import stays_in
from jalkapallo.script.checks.pool import Face, Pool
from jalkapallo.script.findings import Finding, Reading, doubt
from jalkapallo.words import nearest

# Each suggestion compares with every tag, so a huge set gets them only for its first slips.
_TAG_COMPARISONS = 100_000

_POINTS_UNUSED = doubt(
    "never-stays",
    "Points count only in a formation, and this event card never gets there. "
    'Add "Put this card into your formation."',
    "Pisteet lasketaan vain kuviossa, eikä tämä tapahtumakortti koskaan päädy sinne. "
    'Lisää "Aseta tämä kortti kuvioosi."',
    "Points count only in a formation, and this event card never gets there. "
    'Add "stay" to its script.',
)
_UNKNOWN_TAG = doubt(
    "unknown-tag", 'No card has the tag "{tag}".', 'Millään kortilla ei ole tunnistetta "{tag}".'
)
_MISSPELT_TAG = doubt(
    "unknown-tag",
    'No card has the tag "{tag}". Did you mean "{near}"?',
    'Millään kortilla ei ole tunnistetta "{tag}". Tarkoititko "{near}"?',
)
_NOT_FIELDED = doubt(
    "empty-group",
    "No loaded card can be among these in a formation. Did you mean a hand or a discard pile?",
    "Mikään ladattu kortti ei voi olla tällainen kuviossa. Tarkoititko kättä tai poistopinoa?",
    'No loaded card can be in this group. Without "in", a group is in the formations: '
    'did you mean "in hand" or "in discard"?',
)
_EMPTY_GROUP = doubt(
    "empty-group",
    "No loaded card can be in this group. Check its kind and its tests.",
    "Mikään ladattu kortti ei sovi tähän kuvaukseen.",
)


class Scripted(NamedTuple):
    """What these checks need of a card, which is a class of a higher floor."""

    kind: str
    attack: int
    defence: int
    shirt: int
    tags: tuple[str, ...]
    reading: Reading


def check_in_set(cards: Sequence[Scripted]) -> Iterator[tuple[int, str, Finding]]:
    """Warnings, each with its card's index and the key at fault."""
    nodes = [
        [*tree.walk(card.reading.script)] if card.reading.script.sentences else [] for card in cards
    ]
    faces = [_face(card) for card in cards]
    pool = Pool(faces, {n.stat for each in nodes for n in each if isinstance(n, tree.Bonus)})
    suggestions: dict[str, str | None] = {}
    for index, (card, face, inside) in enumerate(zip(cards, faces, nodes, strict=True)):
        if card.kind == "event" and not face.fielded and (card.attack or card.defence):
            key = "attack" if card.attack else "defence"
            yield index, key, _POINTS_UNUSED.at((0, 0)).worded(card.reading.form)
        unknown = [n for n in inside if isinstance(n, tree.TagTest) and not pool.has_tag(n.tag)]
        for test in unknown:
            if test.tag not in suggestions and len(suggestions) * len(pool.tags) < _TAG_COMPARISONS:
                suggestions[test.tag] = nearest(test.tag, pool.tags)
            near = suggestions.get(test.tag)
            flaw = (_MISSPELT_TAG if near else _UNKNOWN_TAG).at(test.span, tag=test.tag, near=near)
            yield index, "script", flaw.worded(card.reading.form)
        for group in (node for node in inside if isinstance(node, tree.Group)):
            if not pool.can_match(group) and not any(n in unknown for n in tree.walk(group)):
                unfielded = group.zone == "formation" and group.kind in ("event", "referee")
                flaw = (_NOT_FIELDED if unfielded else _EMPTY_GROUP).at(group.span)
                yield index, "script", flaw.worded(card.reading.form)


def _face(card: Scripted) -> Face:
    stays = not card.reading.is_accepted or stays_in(card.reading.script.sentences)
    fielded = card.kind == "player" or (card.kind == "event" and stays)
    return Face(card.kind, card.attack, card.defence, card.shirt, card.tags, fielded)
