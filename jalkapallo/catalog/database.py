"""The loaded cards: by id, by name, by position or by query."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, SupportsIndex, overload

from jalkapallo.cards.card import Card
from jalkapallo.cards.display import Drawn
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.glossary import glossary_of
from jalkapallo.catalog.legality import Legality
from jalkapallo.catalog.names import Names, some_ids
from jalkapallo.errors import UnknownCard, UsageError, check_type
from jalkapallo.files import StrPath
from jalkapallo.phrases import check_language
from jalkapallo.script.glossary import Glossary
from jalkapallo.words import did_you_mean


class _NoIndex(UsageError, TypeError):
    """Any other sequence would raise `TypeError`."""


class CardDatabase(Drawn, Sequence[Card]):
    """An immutable sequence of cards, each with an id of its own.

    `cards["poacher"]` is the card with that id, `cards[0]` the first card and `cards[:10]` a
    smaller database. `in` takes a card or an id.

    Raises:
        UsageError: Two different cards have the same id.
    """

    __slots__ = ("_by_id", "_cards", "_glossary", "_names")

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self._by_id: dict[str, Card] = {}
        for card in only_cards(cards):
            first = self._by_id.setdefault(card.id, card)
            if first is not card and first != card:
                raise UsageError(f'Two different cards have the id "{card.id}".')
        self._cards = tuple(self._by_id.values())
        self._names = Names(self._by_id)
        self._glossary: Glossary | None = None

    def search(
        self, query: str = "", *, variant: Variant | StrPath | None = None, lang: str = "en"
    ) -> CardDatabase:
        """The cards that match a query, such as `kind:player attack>=4 order:cost`.

        Args:
            query: Terms of the search language. With none, every card matches.
            variant: What `is:legal`, `is:banned` and `is:limited` ask of.
            lang: The language of the names that `order:name` sorts by.

        Raises:
            QueryError: The query cannot be understood.
        """
        from jalkapallo.catalog.query.language import search
        from jalkapallo.catalog.variants import load_variant

        rules = None if variant is None else Legality(load_variant(variant))
        return CardDatabase(search(self._cards, query, rules, check_language(lang)))

    def find(self, name: str) -> Card:
        """The card with this id, or else with this name in either language.

        Letter case and accents count only where they tell two cards apart. The name of a
        reprint means the original, and a former name is tried last.

        Raises:
            UnknownCard: No card has the name, or several have.
        """
        check_type("name", name, str, "a card's name or id")
        return self._names.one(name)

    def get(self, card_id: str, default: Card | None = None) -> Card | None:
        """The card with this id, or else `default`."""
        check_type("card_id", card_id, str, "text")
        return self._by_id.get(card_id, default)

    def with_cards(self, *cards: Card | Iterable[Card]) -> CardDatabase:
        """These cards and some more. One whose id is taken replaces that card, in its place.

        Reprints follow their original, and the new cards borrow the others' tag labels.

        Raises:
            CardSetError: A new card breaks the rules of a card set.
        """
        from jalkapallo.catalog.editing import with_cards

        given = CardDatabase(card for each in cards for card in only_cards(each))
        return CardDatabase(with_cards(self._cards, given))

    def to_records(self) -> list[dict[str, Any]]:
        """Each card's `to_dict()`, as `pandas.DataFrame` takes them."""
        return [card.to_dict() for card in self._cards]

    @overload
    def __getitem__(self, key: str | int) -> Card: ...

    @overload
    def __getitem__(self, key: slice) -> CardDatabase: ...

    def __getitem__(self, key: str | int | slice) -> Card | CardDatabase:
        if isinstance(key, str):
            if key in self._by_id:
                return self._by_id[key]
            named = self._names.cards(key)
            hint = f' Did you mean "{named[0].id}"?' if named else did_you_mean(key, self._by_id)
            raise UnknownCard(f'No card has the id "{key}".{hint}')
        if isinstance(key, slice):
            return CardDatabase(self._cards[key])
        if not isinstance(key, SupportsIndex):
            raise _NoIndex(f"A card is picked by its id or its position, not by {key!r:.40}.")
        return self._cards[key]

    def __contains__(self, item: object) -> bool:
        if isinstance(item, Card):
            return self._by_id.get(item.id) == item
        return isinstance(item, str) and item in self._by_id

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, CardDatabase | list | tuple):
            return self._cards == tuple(other)
        return NotImplemented

    def __hash__(self) -> int:
        return hash(self._cards)

    def __reduce__(self) -> tuple[type[CardDatabase], tuple[tuple[Card, ...]]]:
        return type(self), (self._cards,)

    def __repr__(self) -> str:
        return f"<CardDatabase of {len(self)}{': ' if self else ''}{some_ids(self._cards)}>"


def each_of(cards: Card | Iterable[Card]) -> Iterable[Card]:
    """One card may stand for a list of one. Text would be taken letter by letter."""
    if isinstance(cards, str | os.PathLike):
        raise UsageError(
            f"{os.fspath(cards)!r:.60} must be read first: a set with load, a deck with load_deck."
        )
    return cards if isinstance(cards, Iterable) else [cards]


def only_cards(cards: Card | Iterable[Card]) -> list[Card]:
    listed = list(each_of(cards))
    for card in listed:
        check_type("Each of the cards", card, Card, "a Card")
    return listed


def as_database(cards: Iterable[Card]) -> CardDatabase:
    return cards if isinstance(cards, CardDatabase) else CardDatabase(cards)


def names_of(cards: CardDatabase) -> Names:
    return cards._names


def glossary_in(cards: CardDatabase) -> Glossary:
    if cards._glossary is None:
        cards._glossary = glossary_of(cards)
    return cards._glossary
