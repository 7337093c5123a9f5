"""Exact odds of what an opening hand holds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable
from fractions import Fraction
from math import comb

import attrs

from jalkapallo.cards.card import Card
from jalkapallo.cards.variant import Variant


@attrs.frozen(kw_only=True)
class Odds:
    """The exact chance of something in a team's opening hand.

    Attributes:
        first_draw: In the hand as it is first drawn, with no redraw.
        after_redraw: In the hand that the team keeps, once a hand with no shirt 1 player has been
            drawn again (H3). In a variant without `redraw`, the same as `first_draw`.
    """

    first_draw: Fraction
    after_redraw: Fraction


class OpeningHand:
    """Counts hands by their number of shirt 1 players, which is all that the redraw looks at."""

    def __init__(self, deck: Iterable[Card], variant: Variant) -> None:
        self._deck = list(deck)
        self._shirts = Counter(card.shirt for card in self._deck if card.kind == "player")
        self._redraw = variant.redraw
        self.size = min(variant.hand_size, len(self._deck))

    def holds(self, wanted: Container[Card]) -> Odds:
        """The odds of at least one of these cards."""
        ones, others = self._shirts[1], len(self._deck) - self._shirts[1]
        unwanted = Counter(is_shirt_one(card) for card in self._deck if card not in wanted)
        return self._odds(
            comb(ones, held) * comb(others, self.size - held)
            - comb(unwanted[True], held) * comb(unwanted[False], self.size - held)
            for held in range(self.size + 1)
        )

    def fields(self) -> tuple[Odds, ...]:
        """The odds of being able to play 1, 2, 3… players in a row, up to the whole hand."""
        first = self._fields(after_redraw=False)
        kept = self._fields(after_redraw=True)
        return tuple(Odds(first_draw=a, after_redraw=b) for a, b in zip(first, kept, strict=True))

    def _fields(self, *, after_redraw: bool) -> list[Fraction]:
        # P3: the nth player can follow the others if the hand has n with shirt n or less.
        # `ways[held]` counts the ways to hold that many among the shirts dealt with so far.
        ways = [
            comb(self._shirts[1], held) * (self._kept(held) if after_redraw else Fraction(1))
            for held in range(self.size + 1)
        ]
        rest = len(self._deck)
        chances = []
        for shirt in range(1, self.size + 1):
            wearers = self._shirts[shirt]
            rest -= wearers
            if shirt > 1 and wearers:
                ways = [
                    _total(ways[had] * comb(wearers, held - had) for had in range(held + 1))
                    for held in range(self.size + 1)
                ]
            ways[shirt - 1] = Fraction(0)
            hands = _total(way * comb(rest, self.size - held) for held, way in enumerate(ways))
            chances.append(hands / comb(len(self._deck), self.size))
        return chances

    def _odds(self, hands_by_ones: Iterable[int]) -> Odds:
        hands = list(hands_by_ones)
        every = comb(len(self._deck), self.size)
        kept = _total(count * self._kept(ones) for ones, count in enumerate(hands))
        return Odds(first_draw=Fraction(sum(hands), every), after_redraw=kept / every)

    def _kept(self, ones: int) -> Fraction:
        """How much likelier a hand with that many shirt 1 players is to be kept than first drawn.

        It is kept if it comes first and has one, or if it comes second after a hand that had none.
        Every hand is as likely to come second as first.
        """
        if not self._redraw:
            return Fraction(1)
        outside = len(self._deck) - self.size
        ones_outside = self._shirts[1] - ones
        if ones_outside < 0:
            return Fraction(0)
        # The first hand came from outside this one, but for what H4 shuffled back in.
        shared = max(0, self.size - outside)
        apart = self.size - shared
        none_before = Fraction(
            comb(max(0, outside - ones_outside), apart) * comb(self.size - ones, shared),
            comb(outside, apart) * comb(self.size, shared),
        )
        return (ones > 0) + none_before


def is_shirt_one(card: Card) -> bool:
    return card.kind == "player" and card.shirt == 1


def _total(parts: Iterable[Fraction]) -> Fraction:
    return sum(parts, Fraction(0))
