"""The cards that a name in a list may mean, from the strictest reading to the loosest."""

import functools
import re
import unicodedata
from collections.abc import Sequence

from jalkapallo.cards.card import Card, origin_of
from jalkapallo.catalog.database import CardDatabase, names_of
from jalkapallo.catalog.ids import former_names
from jalkapallo.catalog.legality import counts_as
from jalkapallo.words import fold

# The signs in "[Wall]", "Wall+" and "2. Wall" say something that no spelling of a name does.
_UNDECORATED = re.compile(r"""(?![0-9]+\W )[\w"'“”„‘’«»](.*[\w"'“”‘’«».!?])?""")


class CardNames:
    def __init__(self, cards: CardDatabase) -> None:
        self._cards, self._names = cards, names_of(cards)

    def present(self, name: str) -> Sequence[Card]:
        """By a name or an id that a card has today."""
        return self._names.cards(name) if fold(name) in self._names.current else ()

    def loose(self, name: str) -> Sequence[Card]:
        """By a former name too, or with other punctuation, which editors change."""
        if not _UNDECORATED.fullmatch(name) and fold(name) not in self._former:
            return self.present(name)
        return self._names.cards(name) or _originals(self._by_letters.get(_letters(name), []))

    def in_set(self, set_: str, number: str | None, name: str) -> Sequence[Card]:
        """The printing of a card that is in a set, and has a number if that tells two apart."""
        meant = [*self.loose(name), *self._by_letters.get(_letters(name), ())]
        found = [
            card
            for original in dict.fromkeys(map(counts_as, meant))
            for card in self._printings[original]
            for origin in [origin_of(card)]
            if _letters(set_) in map(_letters, (origin.id, origin.name.en, origin.name.fi))
        ]
        numbered = [card for card in found if number and str(card.number) == number.lstrip("0")]
        return numbered or _originals(found)

    @functools.cached_property
    def _former(self) -> set[str]:
        return {fold(name) for card in self._cards for name in former_names(card)}

    @functools.cached_property
    def _by_letters(self) -> dict[str, list[Card]]:
        found: dict[str, dict[str, Card]] = {}
        for name, cards in self._names.current.items():
            found.setdefault(_letters(name), {}).update((card.id, card) for card in cards)
        return {letters: list(cards.values()) for letters, cards in found.items() if letters}

    @functools.cached_property
    def _printings(self) -> dict[str, list[Card]]:
        found: dict[str, list[Card]] = {}
        for card in self._cards:
            found.setdefault(counts_as(card), []).append(card)
        return found


def _letters(name: str) -> str:
    return "".join(char for char in fold(name) if unicodedata.category(char)[0] not in "PZ")


def _originals(cards: list[Card]) -> list[Card]:
    """Without the reprints of cards that are among them."""
    ids = {card.id for card in cards}
    return [card for card in cards if card.reprints not in ids]
