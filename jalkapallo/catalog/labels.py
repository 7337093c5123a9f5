"""What each set learns of tags from those loaded with it: their labels, and words for scripts."""

from collections.abc import Mapping, Sequence

import attrs

from jalkapallo.cards.card import origin_of, with_origin
from jalkapallo.cards.text import Text
from jalkapallo.catalog.entries import Entry
from jalkapallo.catalog.formats.records import origins_of
from jalkapallo.script.glossary import Glossary
from jalkapallo.script.reading import BLANK, read


def lend_words(entries: Sequence[Entry], labels: Mapping[str, Text], glossary: Glossary) -> None:
    """A set takes only the labels that its cards use, so that saving it adds no others."""
    loading = [entry for entry in entries if entry.is_loading or entry.set_by_errata]
    origins = origins_of(entry.card for entry in loading)
    tags = {id(origin): dict(origin.tags) for origin in origins}
    readings = {}
    for card in (entry.card for entry in loading):
        own = tags[id(origin_of(card))]
        if len(own) < len(labels):
            reading = read(card.script, card.kind, glossary) if card.script else BLANK
            readings[id(card)], named = reading, reading.tags
            own |= {
                tag: labels[tag] for tag in (*card.tags, *named) if tag in labels and tag not in own
            }
    wider = {
        id(each): attrs.evolve(each, tags=tags[id(each)], glossary=glossary) for each in origins
    }
    for entry in loading:
        card = entry.card
        entry.card = with_origin(card, wider[id(origin_of(card))], readings.get(id(card)))
