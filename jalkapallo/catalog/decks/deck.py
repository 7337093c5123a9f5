"""A team's own deck."""

from __future__ import annotations

import functools
import operator
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, repeat
from typing import Any, NoReturn

from jalkapallo import limits
from jalkapallo.cards.card import Card
from jalkapallo.cards.display import Drawn
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.database import CardDatabase, as_database, each_of
from jalkapallo.catalog.decks.code import encode
from jalkapallo.catalog.decks.comparison import DeckDiff, compare
from jalkapallo.catalog.decks.details import write_details
from jalkapallo.catalog.decks.hands import opening_hands
from jalkapallo.catalog.decks.lines import in_list_order, tidy, write_lines
from jalkapallo.catalog.decks.odds import Odds, OpeningHand
from jalkapallo.catalog.decks.stats import DeckStats, measure
from jalkapallo.errors import UsageError, check_type
from jalkapallo.files import StrPath


class _Counts(dict[Card, int]):
    """Read-only, as a mapping proxy is, but it pickles."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("A deck never changes. Make a new one with add or remove.")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)


class Deck(Drawn):
    """An immutable collection of cards, with copies but without an order.

    Iterating gives every copy, sorted by id. `+` and `-` take a card, several cards or a
    mapping of cards to counts, and give a new deck. `str(deck)` is a deck list.

    Args:
        cards: One card for each copy, or a mapping of cards to counts.
        name: What the deck is called. Like the author and the notes, it stays through edits and
            in the list, but is no part of the code and does not count in `==`.
        author: Who built it.
        notes: Any lines about it.

    Raises:
        UsageError: A count is negative, two cards share an id, or there are over 5,000 cards.
    """

    __slots__ = ("_cards", "_counts", "_details")

    def __init__(
        self,
        cards: Iterable[Card] | Mapping[Card, int] = (),
        *,
        name: str = "",
        author: str = "",
        notes: str = "",
    ) -> None:
        self._details = {"name": name, "author": author, "notes": notes}
        for key, text in self._details.items():
            check_type(key, text, str, "text")
            lines = text.splitlines() if key == "notes" else [text]
            self._details[key] = "\n".join(map(tidy, lines)).strip()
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
    def name(self) -> str:
        """What the deck is called, if anything."""
        return self._details["name"]

    @property
    def author(self) -> str:
        """Who built the deck, if that is known."""
        return self._details["author"]

    @property
    def notes(self) -> str:
        """Any lines about the deck."""
        return self._details["notes"]

    @property
    def cards(self) -> CardDatabase:
        """The different cards, once each."""
        return self._cards

    @property
    def counts(self) -> Mapping[Card, int]:
        """How many copies there are of each card."""
        return _Counts(zip(self._cards, self._counts.values(), strict=True))

    @property
    def cost(self) -> int:
        """What the deck takes of a variant's budget."""
        return sum(card.cost * self._counts[card.id] for card in self._cards)

    @property
    def code(self) -> str:
        """The deck as one short word, which `load_deck` opens."""
        return encode(self._counts)

    def as_list(self, *, cards: CardDatabase | None = None, lang: str = "en") -> str:
        """The text of a deck list: any name, author and notes, and then the cards by kind.

        Args:
            cards: The cards that the list will be read with. A card goes by its name if that is
                clear among them. Otherwise it goes by its id, with the name as a comment.
            lang: The language of the names.
        """
        among = None if cards is None else as_database(cards)
        return write_details(self._details) + write_lines(self.counts, among, lang)

    def stats(self, *, variant: Variant | StrPath = "league") -> DeckStats:
        """Kinds, the shirt curve, cost, and the exact odds of a variant's opening hand."""
        return measure(self, as_rules(variant))

    def odds(self, query: str, *, variant: Variant | StrPath = "league") -> Odds:
        """The exact odds that the opening hand holds at least one card that matches a query."""
        rules = as_rules(variant)
        return OpeningHand(self, rules).holds(self._cards.search(query, variant=rules))

    def hand(
        self, *, seed: int | None = None, variant: Variant | StrPath = "league"
    ) -> tuple[Card, ...]:
        """A sample opening hand, after any redraw (H3). The same seed gives the same hand."""
        return tuple(in_list_order(next(opening_hands(self, as_rules(variant), seed)).cards))

    def diff(self, other: Deck, *, variant: Variant | StrPath = "league") -> DeckDiff:
        """The cards that come in and go out on the way to `other`, and what that does."""
        return compare(self, as_deck(other), as_rules(variant))

    def count(self, card: Card | str) -> int:
        """How many copies there are of a card, or of the card with an id."""
        check_type("card", card, Card | str, "a card or its id")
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
        return card if isinstance(card, Card) else self._cards.find(card)

    def __add__(self, other: Card | Iterable[Card] | Mapping[Card, int]) -> Deck:
        return Deck(Counter(self.counts) + Counter(as_deck(other).counts), **self._details)

    def __sub__(self, other: Card | Iterable[Card] | Mapping[Card, int]) -> Deck:
        gone = as_deck(other).counts
        for card, copies in gone.items():
            if (held := self.count(card)) < copies:
                raise UsageError(f'Cannot remove {copies} of "{card.id}": the deck has {held}.')
        return Deck(Counter(self.counts) - Counter(gone), **self._details)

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

    def __reduce__(self) -> tuple[Any, ...]:
        make: Callable[..., Deck] = type(self)
        return functools.partial(make, **self._details), (dict(self.counts),)

    def __str__(self) -> str:
        return self.as_list()

    def __repr__(self) -> str:
        return f"<Deck of {len(self)} cards, {len(self._cards)} different>"


def deck_record(deck: Deck, lang: str) -> dict[str, Any]:
    """The deck as `--json` prints it."""
    cards = [
        {"id": card.id, "name": card.name.get(lang), "count": count}
        for card, count in deck.counts.items()
    ]
    return {**deck._details, "code": deck.code, "cards": cards}


def as_rules(variant: Variant | StrPath) -> Variant:
    # Imported late, so that a match does not pay for the readers of files.
    from jalkapallo.catalog.variants import load_variant

    return load_variant(variant)


def as_deck(cards: Card | Iterable[Card] | Mapping[Card, int]) -> Deck:
    if isinstance(cards, Deck):
        return cards
    return Deck([cards] if isinstance(cards, Card) else cards)


def _whole(copies: int) -> int:
    try:
        if operator.index(copies) >= 0:
            return copies
    except TypeError:
        pass
    raise UsageError(f"A number of copies must be a whole number from 0, not {copies!r}.")
