"""The words that loaded cards add to card text."""

from collections.abc import Iterable, Iterator, Sequence
from typing import cast

from jalkapallo.cards.card import Card, Origin, origin_of
from jalkapallo.script.glossary import Glossary, Tag
from jalkapallo.script.names import Name, Names, name_key
from jalkapallo.script.tree import Kind


def glossary_of(cards: Sequence[Card], sets: Iterable[Origin] = ()) -> Glossary:
    """Of these cards, of the sets that they are from, and of any other `sets`."""
    origins = {id(origin): origin for origin in (*sets, *map(origin_of, cards))}
    tags = Glossary.of(_entries([*origins.values()], cards)).tags
    return Glossary(tags, _names([*origins.values()], cards))


def key_of(card: Card) -> str:
    return name_key(card.name.get("en"))


def _names(origins: Sequence[Origin], cards: Sequence[Card]) -> Names:
    """Those of the cards, and those that the cards knew of where they were loaded."""
    names: dict[str, Name] = {}
    for known in {id(origin.glossary): origin.glossary.names for origin in origins}.values():
        names |= known.by_key
    firsts: dict[str, Card] = {}
    for card in sorted(cards, key=lambda card: card.id):
        first = firsts.setdefault(key := key_of(card), card)
        if first is card:
            names[key] = Name(card.name.get("en"), card.name.get("fi"), cast(Kind, card.kind))
        elif _as_it_plays(card) != _as_it_plays(first):
            names[key] = names[key]._replace(is_one_card=False)
    return Names(names)


def _as_it_plays(card: Card) -> object:
    return card.kind, card.attack, card.defence, card.shirt, card.tags, card.script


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
