"""A team's own deck."""

from __future__ import annotations

import operator
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, repeat
from types import MappingProxyType
from typing import TYPE_CHECKING

from jalkapallo import limits
from jalkapallo.cards.card import Card
from jalkapallo.cards.display import Drawn
from jalkapallo.catalog.database import CardDatabase, each_of
from jalkapallo.errors import UsageError

if TYPE_CHECKING:
    from jalkapallo.cards.variant import Variant
    from jalkapallo.catalog.decks.odds import Odds
    from jalkapallo.catalog.decks.stats import DeckStats
    from jalkapallo.files import StrPath


class Deck(Drawn):
    """An immutable collection of cards, with copies but without an order.

    Iterating gives every copy, sorted by id. `+` and `-` take a card, several cards or a
    mapping of cards to counts, and give a new deck. `str(deck)` is a deck list.

    Args:
        cards: One card for each copy, or a mapping of cards to counts.

    Raises:
        UsageError: A count is negative, two cards share an id, or there are over 5,000 cards.
    """

    __slots__ = ("_cards", "_counts")

    def __init__(self, cards: Iterable[Card] | Mapping[Card, int] = ()) -> None:
        tally: Counter[str] = Counter()
        kept = []
        size = 0
        counted = cards.items() if isinstance(cards, Mapping) else zip(each_of(cards), repeat(1))
        for card, copies in counted:
            if not isinstance(card, Card):
                raise UsageError(
                    f"A deck holds cards, not {card!r}. Look one up with cards.find(name), "
                    "or read a list with load_deck."
                )
            if _whole(copies):
                kept.append(card)
                tally[card.id] += int(copies)
                size += copies
            if size > limits.DECK_CARDS:
                raise UsageError(f"A deck has a limit of {limits.DECK_CARDS:,} cards.")
        self._cards = CardDatabase(sorted(kept, key=lambda card: card.id))
        self._counts = {card.id: tally[card.id] for card in self._cards}

    @property
    def cards(self) -> CardDatabase:
        """The different cards, once each."""
        return self._cards

    @property
    def counts(self) -> Mapping[Card, int]:
        """How many copies there are of each card."""
        return MappingProxyType(dict(zip(self._cards, self._counts.values(), strict=True)))

    @property
    def cost(self) -> int:
        """What the deck takes of a variant's budget."""
        return sum(card.cost * self._counts[card.id] for card in self._cards)

    @property
    def code(self) -> str:
        """The deck as one short word, which `load_deck` opens."""
        from jalkapallo.catalog.decks.code import encode

        return encode(self._counts)

    def as_list(self, *, cards: CardDatabase | None = None, lang: str = "en") -> str:
        """The text of a deck list: players by shirt, then event and referee cards.

        Args:
            cards: The cards that the list will be read with. A card goes by its name if that is
                clear among them. Otherwise it goes by its id, with the name as a comment.
            lang: The language of the names.
        """
        from jalkapallo.catalog.decks.lines import write_lines

        return write_lines(self.counts, cards, lang)

    def stats(self, *, variant: Variant | StrPath = "league") -> DeckStats:
        """Kinds, the shirt curve, cost, and the exact odds of a variant's opening hand."""
        from jalkapallo.catalog.decks.stats import measure
        from jalkapallo.catalog.variants import load_variant

        return measure(self, load_variant(variant))

    def odds(self, query: str, *, variant: Variant | StrPath = "league") -> Odds:
        """The exact odds that the opening hand holds at least one card that matches a query."""
        from jalkapallo.catalog.decks.odds import OpeningHand
        from jalkapallo.catalog.variants import load_variant

        return OpeningHand(self, load_variant(variant)).holds(self._cards.search(query))

    def count(self, card: Card | str) -> int:
        """How many copies there are of a card, or of the card with an id."""
        if card not in self._cards:
            return 0
        return self._counts[card if isinstance(card, str) else card.id]

    def add(self, card: Card | str, copies: int = 1) -> Deck:
        """A deck with more copies. A card that is already here can be given by id or name."""
        return self + Deck({self._card(card): copies})

    def remove(self, card: Card | str, copies: int = 1) -> Deck:
        """A deck with fewer copies of a card, which can be given by id or name."""
        return self - Deck({self._card(card): copies})

    def _card(self, card: Card | str) -> Card:
        return self._cards.find(card) if isinstance(card, str) else card

    def __add__(self, other: Card | Iterable[Card] | Mapping[Card, int]) -> Deck:
        return Deck(Counter(self.counts) + Counter(_as_deck(other).counts))

    def __sub__(self, other: Card | Iterable[Card] | Mapping[Card, int]) -> Deck:
        gone = _as_deck(other).counts
        for card, copies in gone.items():
            if (held := self.count(card)) < copies:
                raise UsageError(f'Cannot remove {copies} of "{card.id}": the deck has {held}.')
        return Deck(Counter(self.counts) - Counter(gone))

    def __iter__(self) -> Iterator[Card]:
        return chain.from_iterable(map(repeat, self._cards, self._counts.values()))

    def __len__(self) -> int:
        return sum(self._counts.values())

    def __contains__(self, card: object) -> bool:
        return card in self._cards

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Deck):
            return NotImplemented
        return self._counts == other._counts and self._cards == other._cards

    def __hash__(self) -> int:
        return hash(tuple(self._counts.items()))

    def __reduce__(self) -> tuple[type[Deck], tuple[dict[Card, int]]]:
        return type(self), (dict(self.counts),)

    def __str__(self) -> str:
        return self.as_list()

    def __repr__(self) -> str:
        return f"<Deck of {len(self)} cards, {len(self._cards)} different>"


def _as_deck(cards: Card | Iterable[Card] | Mapping[Card, int]) -> Deck:
    return Deck([cards] if isinstance(cards, Card) else cards)


def _whole(copies: int) -> int:
    try:
        if operator.index(copies) >= 0:
            return copies
    except TypeError:
        pass
    raise UsageError(f"A number of copies must be a whole number from 0, not {copies!r}.")
