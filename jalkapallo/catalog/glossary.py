"""The words that loaded cards add to card text."""

from collections.abc import Iterable, Iterator, Sequence

from jalkapallo.cards.card import Card, Origin, origin_of
from jalkapallo.script.glossary import Glossary, Tag


def glossary_of(cards: Sequence[Card], sets: Iterable[Origin] = ()) -> Glossary:
    """Of these cards, of the sets that they are from, and of any other `sets`."""
    origins = {id(origin): origin for origin in (*sets, *map(origin_of, cards))}
    return Glossary.of(_entries([*origins.values()], cards))


def _entries(origins: Sequence[Origin], cards: Sequence[Card]) -> Iterator[tuple[str, Tag]]:
    for origin in origins:
        yield from (
            (tag, Tag((text.get("en"), text.get("fi")))) for tag, text in origin.tags.items()
        )
        yield from origin.tag_words.items()
    for glossary in {id(origin.glossary): origin.glossary for origin in origins}.values():
        yield from glossary.tags.items()
    for tag, kind in dict.fromkeys((tag, card.kind) for card in cards for tag in card.tags):
        yield tag, Tag(kinds=(kind,))
