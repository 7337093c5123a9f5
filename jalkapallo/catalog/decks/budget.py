"""What could go from a deck that costs too much."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from jalkapallo.cards.card import Card
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.catalog.legality import Legality, counts_as

_MOST_CHANGES = 100


class _Change(NamedTuple):
    saving: int
    out: Card
    into: Card | None


def within_budget(deck: Deck, pool: Sequence[Card], variant: Variant) -> Deck:
    """The deck after a few changes that meet the budget, or that are the first steps there.

    A card gives way to a cheaper one of its kind and shirt, so that the size and the curve stay.
    It goes without one if the deck has cards to spare, or if no swap is left.
    """
    rules, legality = variant.deck, Legality(variant)
    if rules.budget is None:
        return deck
    held, over = Counter(deck.counts), deck.cost - rules.budget
    for _ in range(_MOST_CHANGES):
        if over <= 0:
            break
        copies = Counter(map(counts_as, held.elements()))
        changes = [_Change(card.cost, card, None) for card in held if card.cost]
        if rules.size is not None and held.total() <= rules.size:
            changes = (
                list(_swaps(held, [card for card in pool if _room(card, copies, legality) > 0]))
                or changes
            )
        # What must go anyway goes first.
        changes = [each for each in changes if _room(each.out, copies, legality) < 0] or changes
        # The smallest change that is enough, or else the largest.
        enough = [change for change in changes if change.saving >= over]
        best = min(enough or changes, key=lambda change: abs(change.saving - over))
        held = held - Counter([best.out]) + Counter(filter(None, [best.into]))
        over -= best.saving
    return Deck(held)


def _room(card: Card, copies: Counter[str], legality: Legality) -> int:
    """Positive if the deck may take another copy, and negative if it has too many."""
    limit = legality.limit(card)
    return 1 if limit is None else limit - copies[counts_as(card)]


def _swaps(held: Iterable[Card], offered: Iterable[Card]) -> Iterator[_Change]:
    # A card of each cost will do, for each kind and shirt.
    spare: dict[tuple[str, int], dict[int, Card]] = {}
    for card in offered:
        spare.setdefault((card.kind, card.shirt), {}).setdefault(card.cost, card)
    for out in held:
        for cost, into in spare.get((out.kind, out.shirt), {}).items():
            if cost < out.cost:
                yield _Change(out.cost - cost, out, into)
