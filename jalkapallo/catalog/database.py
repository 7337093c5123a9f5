"""The loaded cards: by id, by name, by position or by query."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import overload
from unicodedata import normalize

from jalkapallo.cards.card import Card
from jalkapallo.cards.display import Drawn
from jalkapallo.catalog.ids import as_id, former_ids
from jalkapallo.errors import UnknownCard, UsageError
from jalkapallo.words import did_you_mean, fold

_LISTED = 8


class CardDatabase(Drawn, Sequence[Card]):
    """An immutable sequence of cards, each with an id of its own.

    `cards["poacher"]` is the card with that id, `cards[0]` the first card and `cards[:10]` a
    smaller database. `in` takes a card or an id.

    Raises:
        UsageError: Two different cards have the same id.
    """

    __slots__ = ("_by_former", "_by_id", "_by_name", "_cards")

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self._by_id: dict[str, Card] = {}
        for card in each_of(cards):
            if not isinstance(card, Card):
                raise UsageError(f"A card database holds cards, not {card!r:.60}.")
            first = self._by_id.setdefault(card.id, card)
            if first is not card and first != card:
                raise UsageError(f'Two different cards have the id "{card.id}".')
        self._cards = tuple(self._by_id.values())
        self._by_name: dict[str, list[Card]] | None = None
        self._by_former: dict[str, list[Card]] | None = None

    def search(self, query: str = "") -> CardDatabase:
        """The cards that match a query, such as `kind:player attack>=4 order:cost`.

        Raises:
            QueryError: The query cannot be understood.
        """
        from jalkapallo.catalog.query.language import search

        return CardDatabase(search(self._cards, query))

    def find(self, name: str) -> Card:
        """The card with this id, or else with this name in either language.

        Letter case and accents count only where they tell two cards apart. The name of a
        reprint means the original, and a former name is tried last.

        Raises:
            UnknownCard: No card has the name, or several have.
        """
        if not isinstance(name, str):
            raise UsageError(f"A card is found by its name or id, not by {name!r:.40}.")
        found = self._named(name)
        if not found:
            raise UnknownCard(f'No card is called "{name}".{self._suggestion(name)}')
        if len(found) > 1:
            raise UnknownCard(self._ambiguous(name, found))
        return found[0]

    def _named(self, name: str) -> Sequence[Card]:
        """Every card that `name` may mean."""
        if name in self._by_id:
            return [self._by_id[name]]
        found = self._names().get(fold(name)) or self._once_called(name)
        originals = {card.id for card in found}
        found = [card for card in found if card.reprints not in originals] or found
        if len(found) > 1:
            # Ids are left out: "Wall" is as much the name of `wall-2` as of `wall`.
            typed = _lower(name)
            close = [
                card for card in found if typed in (_lower(card.name.en), _lower(card.name.fi))
            ]
            return close or found
        return found

    def _once_called(self, name: str) -> list[Card]:
        if self._by_former is None:
            by_former: dict[str, list[Card]] = {}
            for card in self._cards:
                for former in former_ids(card) if card.formerly or card.errata else ():
                    by_former.setdefault(former, []).append(card)
            self._by_former = by_former
        # A card that was renamed may have kept the id that its first name gave it.
        card_id = as_id(name)
        return [self._by_id[card_id]] if card_id in self else self._by_former.get(card_id, [])

    def _names(self) -> dict[str, list[Card]]:
        if self._by_name is None:
            by_name: dict[str, list[Card]] = {}
            for card in self._cards:
                for key in {fold(card.name.en), fold(card.name.fi), card.id} - {""}:
                    by_name.setdefault(key, []).append(card)
            self._by_name = by_name
        return self._by_name

    def _suggestion(self, name: str) -> str:
        known = (text for card in self for text in (card.id, card.name.fi, card.name.en) if text)
        return did_you_mean(name, known)

    @staticmethod
    def _ambiguous(name: str, found: Sequence[Card]) -> str:
        ids = ", ".join(card.id for card in found[:_LISTED])
        more = ", …" if len(found) > _LISTED else ""
        return f'"{name}" names {len(found)} cards. Use one of their ids: {ids}{more}.'

    @overload
    def __getitem__(self, key: str | int) -> Card: ...

    @overload
    def __getitem__(self, key: slice) -> CardDatabase: ...

    def __getitem__(self, key: str | int | slice) -> Card | CardDatabase:
        if isinstance(key, str):
            if key in self._by_id:
                return self._by_id[key]
            named = self._named(key)
            hint = f' Did you mean "{named[0].id}"?' if named else did_you_mean(key, self._by_id)
            raise UnknownCard(f'No card has the id "{key}".{hint}')
        if isinstance(key, slice):
            return CardDatabase(self._cards[key])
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
        ids = ", ".join(card.id for card in self._cards[:_LISTED])
        more = ", …" if len(self) > _LISTED else ""
        return f"<CardDatabase of {len(self)}{': ' if ids else ''}{ids}{more}>"


def each_of(cards: Iterable[Card]) -> Iterable[Card]:
    """One card may stand for a list of one. Text would be taken letter by letter."""
    if isinstance(cards, str | os.PathLike):
        raise UsageError(
            f"{os.fspath(cards)!r:.60} must be read first: a set with load, a deck with load_deck."
        )
    return cards if isinstance(cards, Iterable) else [cards]


def as_database(cards: Iterable[Card]) -> CardDatabase:
    return cards if isinstance(cards, CardDatabase) else CardDatabase(cards)


def _lower(text: str) -> str:
    return normalize("NFC", text).lower()
