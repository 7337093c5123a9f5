"""Sample opening hands."""

import random
from collections.abc import Iterable, Iterator
from numbers import Integral
from typing import NamedTuple

from jalkapallo import limits
from jalkapallo.cards.card import Card
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.decks.odds import is_shirt_one
from jalkapallo.errors import UsageError


class Hand(NamedTuple):
    cards: tuple[Card, ...]
    redrawn: bool


def opening_hands(deck: Iterable[Card], variant: Variant, seed: int | None) -> Iterator[Hand]:
    """Hands without end, each from a fresh shuffle."""
    if seed is not None and not _is_seed(seed):
        raise UsageError(f"A seed is a whole number of at most {limits.DIGITS} digits.")
    # As text, or -1 would be the seed 1. Only `random()` is the same in every Python.
    chance = random.Random(None if seed is None else str(seed)).random
    cards, size = list(deck), variant.hand_size

    def shuffled(pile: list[Card]) -> list[Card]:
        return sorted(pile, key=lambda _: chance())

    while True:
        order = shuffled(cards)
        hand, rest = order[:size], order[size:]
        redrawn = bool(variant.redraw and hand) and not any(map(is_shirt_one, hand))  # H3
        if redrawn:
            hand = (rest + shuffled(hand))[:size]  # H4: a short deck goes on with the discards
        yield Hand(tuple(hand), redrawn)


def _is_seed(seed: object) -> bool:
    whole = isinstance(seed, Integral) and not isinstance(seed, bool)
    return whole and abs(int(seed)) < 10**limits.DIGITS  # type: ignore[call-overload]
