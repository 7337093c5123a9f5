"""What a hidden hand is likely to add to the count, from the deck that it came from."""

from __future__ import annotations

import math
from typing import Final, TypeAlias

from jalkapallo.bots.weights import Weights

HORIZON: Final = 4  # the most turns that a bot plans for
_FULL: Final = 12  # more players or cards than this make no difference

# By the number of turns left to a team: the points that it will add, and how unsure that is.
Forecast: TypeAlias = list[tuple[float, float]]


class Forecaster:
    """For one deck in one role. Each of its `cards` is a shirt, or 0, and its usual gain."""

    def __init__(
        self, cards: list[tuple[int, float]], role: int, unit: float, weights: Weights
    ) -> None:
        self._weights = weights
        self._least = ((weights.doubt_attack, weights.doubt_defence)[role] * unit) ** 2
        self._made: dict[tuple[int, int, float], Forecast] = {}
        size = max(1, len(cards))
        tricks = [min(gain, 1.5 * unit) for shirt, gain in cards if not shirt]
        self._trick = weights.tricks * math.fsum(tricks) / size
        self._trick_squared = weights.tricks * math.fsum([gain * gain for gain in tricks]) / size
        # For the first player, the second and so on: the share of cards that will do, and the
        # mean of their gains and of the squares.
        self._players: list[tuple[float, float, float]] = []
        for count in range(1, _FULL + HORIZON + 2):
            odds = mean = square = 0.0
            fitting = [card for card in cards if 0 < card[0] <= count]
            for shirt, usual in fitting:
                gain = weights.picked * usual
                each = 1.0 if shirt == count else weights.low_shirt
                odds, mean, square = odds + each, mean + each * gain, square + each * gain * gain
            self._players.append((len(fitting) / size, mean / (odds or 1), square / (odds or 1)))

    def forecast(self, fielded: int, hand: int, able: float) -> Forecast:
        """`able` is the chance that the team is not stuck."""
        key = min(fielded, _FULL), min(hand, _FULL), able
        found = self._made.get(key)
        if found is None:
            found = self._made[key] = self._forecast(*key)
        return found

    def _forecast(self, fielded: int, hand: int, able: float) -> Forecast:
        tricks, spread = hand * self._trick, hand * self._trick_squared
        late = self._weights.at_the_shot
        forecast = [(late * tricks, self._least / 2 + late * spread)]
        mean = square = expected = 0.0  # of the players' points; `expected` if all turns are used
        for turn in range(1, HORIZON + 2):
            share, one, one_squared = self._players[fielded + turn - 1]
            # One card more than it has, because unplayable shirts pile up from earlier attacks.
            able *= _one_more(fielded + turn - 1, fielded + hand + 1, share) * (turn <= hand)
            mean += able * one
            square += able * (one_squared + 2 * one * expected)
            expected += one
            used = 1 - self._weights.saved**turn
            variance = max(0.0, square - mean * mean) + used * spread + self._least
            forecast.append((mean + used * tricks, variance))
        # A logistic curve of this scale is close to the normal one.
        return [(points, math.sqrt(variance) / 1.7) for points, variance in forecast]


def _one_more(played: int, cards: int, share: float) -> float:
    """The chance that cards which held `played` fitting ones hold another."""
    if not played:
        return 1 - (1 - share) ** (2 * cards)  # H3 gives a second try
    exactly = [
        math.comb(cards, count) * share**count * (1 - share) ** (cards - count)
        for count in range(played, cards + 1)
    ]
    return math.fsum(exactly[1:]) / (math.fsum(exactly) or 1.0)
