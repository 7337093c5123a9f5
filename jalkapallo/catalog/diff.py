"""What changed between two versions of a set."""

import os
from collections.abc import Iterable
from typing import Any

import attrs

from jalkapallo.cards.card import Card
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.catalog.formats.records import KEYS, card_to_dict
from jalkapallo.catalog.loading import load
from jalkapallo.files import StrPath


@attrs.frozen
class CardChange:
    """A card that both versions have, but not alike."""

    old: Card
    new: Card

    @property
    def id(self) -> str:
        """The card's id."""
        return self.new.id

    @property
    def keys(self) -> tuple[str, ...]:
        """The keys whose values differ, in a card set's order."""
        return tuple(key for key in KEYS if getattr(self.old, key) != getattr(self.new, key))


@attrs.frozen(kw_only=True)
class Diff:
    """The differences between two versions of a set. It is false if there are none.

    Attributes:
        added: The cards whose ids only the new version has.
        removed: The cards whose ids only the old version has.
        changed: The cards that differ.
    """

    added: tuple[Card, ...] = ()
    removed: tuple[Card, ...] = ()
    changed: tuple[CardChange, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.added or self.removed or self.changed)

    def to_dict(self) -> dict[str, Any]:
        """The differences as `--json` prints them."""
        return {
            "added": [card_to_dict(card) for card in self.added],
            "removed": [card_to_dict(card) for card in self.removed],
            "changed": [
                {
                    "id": change.id,
                    "changes": {
                        key: {"old": old.get(key), "new": new.get(key)} for key in change.keys
                    },
                }
                for change in self.changed
                for old, new in [(card_to_dict(change.old), card_to_dict(change.new))]
            ],
        }


def diff(old: StrPath | Iterable[Card], new: StrPath | Iterable[Card]) -> Diff:
    """Compare two versions of a set card by card, by id. Their order and formats do not count.

    Between two decks, a card whose count differs has changed `copies`. `Deck.diff` says more.

    Args:
        old: Cards, or anything that `load` takes.
        new: The same.

    Raises:
        CardSetError: One of the two cannot be loaded.
    """
    before, after = _by_id(old), _by_id(new)
    if isinstance(old, Deck) and isinstance(new, Deck):
        for card_id in before.keys() & after.keys():
            if old.count(card_id) != new.count(card_id):
                before[card_id] = attrs.evolve(before[card_id], copies=old.count(card_id))
                after[card_id] = attrs.evolve(after[card_id], copies=new.count(card_id))
    return Diff(
        added=tuple(card for card in after.values() if card.id not in before),
        removed=tuple(card for card in before.values() if card.id not in after),
        changed=tuple(
            CardChange(before[card.id], card)
            for card in after.values()
            if before.get(card.id, card) != card
        ),
    )


def _by_id(source: StrPath | Iterable[Card]) -> dict[str, Card]:
    cards = load(source) if isinstance(source, str | os.PathLike) else CardDatabase(source)
    return {card.id: card for card in cards}
