"""What changed between two versions of a set."""

import contextlib
import os
from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import Any

import attrs

from jalkapallo.cards.card import Card, origin_of
from jalkapallo.cards.history import Erratum
from jalkapallo.catalog.art import BadArt, read_art
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.catalog.formats.records import KEYS, card_to_dict, erratum_to_dict
from jalkapallo.catalog.formats.sources import as_paths
from jalkapallo.catalog.loading import cards_for, load_apart
from jalkapallo.catalog.printings import cards_named
from jalkapallo.files import StrPath
from jalkapallo.phrases import LANGUAGES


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
        old, new = self.old.extra, self.new.extra
        own = (key for key in {**old, **new} if old.get(key) != new.get(key))
        return (*(key for key in KEYS if getattr(self.old, key) != getattr(self.new, key)), *own)

    @property
    def values(self) -> dict[str, tuple[Any, Any]]:
        """The old and new value of all that differs, as plain data.

        Besides `keys`, a face can change while the card's keys do not: `tag_labels` and
        `rules_text` with its set's labels, and `picture`, a digest, with the file in `art`.
        """
        keys = self.keys
        values = {}
        if keys:
            old, new = card_to_dict(self.old), card_to_dict(self.new)
            values = {key: (old.get(key), new.get(key)) for key in keys}
        relabelled = origin_of(self.old).tags != origin_of(self.new).tags
        if relabelled and "tags" not in keys:
            values |= self._translated("tag_labels", lambda card, at: list(card.tag_labels(at)))
        reworded = relabelled or origin_of(self.old).tag_words != origin_of(self.new).tag_words
        if reworded and {"script", "text", "kind"}.isdisjoint(keys):
            values |= self._translated("rules_text", Card.rules_text)
        if self.new.art and "art" not in keys:
            # An old version is often kept without its pictures, and then nothing can be told.
            with contextlib.suppress(BadArt):
                before, after = (
                    sha256(read_art(card)).hexdigest() for card in (self.old, self.new)
                )
                values |= {"picture": (before, after)} if before != after else {}
        return values

    @property
    def errata(self) -> tuple[Erratum, ...]:
        """The errata that only the new version has had."""
        had = [(each.date, each.new) for each in self.old.errata]
        return tuple(each for each in self.new.errata if (each.date, each.new) not in had)

    def _translated(self, key: str, read: Callable[[Card, str], Any]) -> dict[str, tuple[Any, Any]]:
        old, new = ({at: read(card, at) for at in LANGUAGES} for card in (self.old, self.new))
        return {key: (old, new)} if old != new else {}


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
                        key: {"old": old, "new": new} for key, (old, new) in change.values.items()
                    },
                    **({"errata": errata} if errata else {}),
                }
                for change in self.changed
                for errata in [list(map(erratum_to_dict, change.errata))]
            ],
        }


def diff(
    old: StrPath | Iterable[Card],
    new: StrPath | Iterable[Card],
    *,
    cards: StrPath | Iterable[StrPath] = (),
) -> Diff:
    """Compare two versions of a set card by card, by id. Their order and formats do not count.

    Between two decks, a card whose count differs has changed `copies`. `Deck.diff` says more.

    Args:
        old: Cards, or anything that `load` takes.
        new: The same.
        cards: Where to look, besides the bundled sets, for cards that the two reprint or change.

    Raises:
        CardSetError: One of the two cannot be loaded.
    """
    before, after = _versions(old, new, cards)
    if isinstance(old, Deck) and isinstance(new, Deck):
        for card_id in before.keys() & after.keys():
            if old.count(card_id) != new.count(card_id):
                before[card_id] = attrs.evolve(before[card_id], copies=old.count(card_id))
                after[card_id] = attrs.evolve(after[card_id], copies=new.count(card_id))
    changes = (CardChange(before[card.id], card) for card in after.values() if card.id in before)
    return Diff(
        added=tuple(card for card in after.values() if card.id not in before),
        removed=tuple(card for card in before.values() if card.id not in after),
        changed=tuple(change for change in changes if change.values),
    )


def _versions(
    old: StrPath | Iterable[Card],
    new: StrPath | Iterable[Card],
    others: StrPath | Iterable[StrPath],
) -> list[dict[str, Card]]:
    """A set that either version adds to is loaded with both, so that an erratum is a change."""
    sources = as_paths(others)
    files = [each for each in (old, new) if isinstance(each, str | os.PathLike)]
    alone = {each: load_apart(each, sources, alone=True) for each in files}
    beside = {card.id: card for _, sets in alone.values() for card in cards_for(sets, sources)}

    def cards_of(version: StrPath | Iterable[Card]) -> CardDatabase:
        if not isinstance(version, str | os.PathLike):
            return CardDatabase(version)
        cards, sets = alone[version]
        if any(map(cards_named, sets)):
            cards = load_apart(version, sources, beside.values(), alone=False)[0]
        return cards

    return [beside | {card.id: card for card in cards_of(each)} for each in (old, new)]
