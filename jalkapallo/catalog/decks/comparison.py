"""What changes from one deck to another."""

from collections import Counter
from collections.abc import Iterable, Mapping

import attrs

from jalkapallo.cards.card import Card
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.decks.stats import DeckStats, measure


@attrs.frozen(kw_only=True)
class DeckDiff:
    """The way from one deck to another. It is false if they hold the same cards.

    Attributes:
        added: The copies that come in, by card.
        removed: The copies that go out, by card.
        before: The cost, curve and odds of the first deck.
        after: Those of the other.
    """

    added: Mapping[Card, int] = attrs.field(hash=False)
    removed: Mapping[Card, int] = attrs.field(hash=False)
    before: DeckStats
    after: DeckStats

    def __bool__(self) -> bool:
        return bool(self.added or self.removed)


def compare(old: Iterable[Card], new: Iterable[Card], variant: Variant) -> DeckDiff:
    before, after = Counter(old), Counter(new)
    return DeckDiff(
        added=dict(after - before),
        removed=dict(before - after),
        before=measure(before.elements(), variant),
        after=measure(after.elements(), variant),
    )
