"""A set borrows the tag labels that it lacks from those loaded with it: a sheet can hold none."""

import re
from collections.abc import Mapping, Sequence

import attrs

from jalkapallo.cards.card import origin_of
from jalkapallo.cards.text import Text
from jalkapallo.catalog.entries import Entry
from jalkapallo.catalog.formats.records import origins_of
from jalkapallo.script.tags import tag_key

_TAG_IN_SCRIPT = re.compile(r"\btag\s+([\w-]+)")


def lend_labels(entries: Sequence[Entry], labels: Mapping[str, Text]) -> None:
    """Each set takes only those that its cards use, so that saving it adds no others."""
    cards = [entry.card for entry in entries]
    origins = origins_of(cards)
    if all(labels.keys() <= origin.tags.keys() for origin in origins):
        return
    tags = {id(origin): dict(origin.tags) for origin in origins}
    for card in cards:
        for tag in (*card.tags, *_TAG_IN_SCRIPT.findall(tag_key(card.script))):
            if tag in labels:
                tags[id(origin_of(card))].setdefault(tag, labels[tag])
    wider = {
        id(origin): attrs.evolve(origin, tags=tags[id(origin)])
        for origin in origins
        if tags[id(origin)] != origin.tags
    }
    for entry in entries:
        if origin := wider.get(id(origin_of(entry.card))):
            entry.card = attrs.evolve(entry.card, origin=origin)
