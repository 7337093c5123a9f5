"""What a deck is made of, and how it opens."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction

import attrs

from jalkapallo.cards.card import KINDS, Card
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.decks.odds import Odds, OpeningHand


@attrs.frozen(kw_only=True)
class DeckStats:
    """A deck in numbers. The odds look at shirts alone, and not at what any script would do.

    Attributes:
        size: The number of cards.
        kinds: The copies of `player`, `event` and `referee` cards.
        shirts: The copies of players with each shirt, from 1 to the highest in the deck.
        cost: What the deck takes of a variant's budget.
        hand_size: The size of the opening hand that the odds are for.
        shirt_one: The odds of holding a shirt 1 player.
        fielding: For 1, 2, 3… the odds that the hand can play at least so many players in a row.
    """

    size: int
    kinds: Mapping[str, int] = attrs.field(hash=False)
    shirts: Mapping[int, int] = attrs.field(hash=False)
    cost: int
    hand_size: int
    shirt_one: Odds
    fielding: Mapping[int, Odds] = attrs.field(hash=False)


def measure(deck: Iterable[Card], variant: Variant) -> DeckStats:
    cards = list(deck)
    kinds = Counter[str](card.kind for card in cards)
    shirts = Counter(card.shirt for card in cards if card.kind == "player")
    hand = OpeningHand(cards, variant)
    fielding = dict(enumerate(hand.fields(), 1))
    return DeckStats(
        size=len(cards),
        kinds={kind: kinds[kind] for kind in KINDS},
        shirts={shirt: shirts[shirt] for shirt in range(1, max(shirts, default=0) + 1)},
        cost=sum(card.cost for card in cards),
        hand_size=hand.size,
        shirt_one=fielding.get(1, Odds(first_draw=Fraction(0), after_redraw=Fraction(0))),
        fielding=fielding,
    )
