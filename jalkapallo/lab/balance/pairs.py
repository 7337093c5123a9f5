"""Which two cards give more together than apart.

What a team *has* in an attack is what it held or had in play before it, and its luck with the
draws. The attack's outcome is regressed on what the attacker and the defender have, card by card.
What that leaves unexplained is then regressed on the product of each two cards.
"""

from __future__ import annotations

import math
from array import array
from collections.abc import Mapping, Sequence

import attrs
import numpy as np

from jalkapallo.lab.balance.draws import Attack, outcomes
from jalkapallo.lab.balance.positions import Position
from jalkapallo.lab.statistics.intervals import around, discoveries
from jalkapallo.lab.statistics.regression import Matrix
from jalkapallo.plain import plain

_HELD_NUMBERS = 3_000_000  # past this, the rows are settled with the fit so far
_FEWEST_MEETINGS = 30  # about so many attacks with both cards; fewer are not tested
_OTHERS = 4  # columns: red cards, yellow cards, whether home attacks, and a constant


@attrs.frozen(kw_only=True)
class Pair:
    """Two cards that are too strong together.

    Attributes:
        cards: Their ids.
        value: Goals gained in an attack in which a team has both, beyond what each gives alone.
        low: The lower end of the 95% interval.
        high: The upper end.
    """

    cards: tuple[str, str]
    value: float
    low: float
    high: float

    def to_dict(self) -> dict[str, object]:
        """The pair as `--json` prints it."""
        return plain(self)


def pair_rows(
    attacks: Sequence[Attack], positions: Mapping[int, Position], columns: Mapping[str, int]
) -> array[float]:
    """One row for each attack: what the attacker has, what the defender has, and the outcome."""
    rows = array("d")
    for attack, outcome in zip(attacks, outcomes(attacks, horizon=1), strict=True):
        position, sign = positions.get(attack.number), 1 - 2 * attack.attacker
        for team in (attack.attacker, 1 - attack.attacker):
            has = attack.luck[team].copy()
            for card in position.held[team] + position.lasting[team] if position else ():
                if card in columns:
                    has[columns[card]] += 1
            rows.fromlist(has)
        reds, yellows = position.bookings if position else (0, 0)
        rows.fromlist([sign * reds, sign * yellows, sign, 1, sign * outcome])
    return rows


class Pairs:
    def __init__(self, cards: Sequence[str]) -> None:
        self._cards = cards
        self._length = 2 * len(cards) + _OTHERS + 1
        self._held = array("d")
        self._moments: Matrix = np.zeros((self._length,) * 2)
        self._sums: Matrix = np.zeros((3, len(cards), len(cards)))

    def add(self, rows: array[float]) -> None:
        if len(self._held) > max(_HELD_NUMBERS, 10 * self._length**2):
            self._moments, self._sums, _ = self._settled()
            self._held = array("d")
        self._held.extend(rows)

    def too_strong(self, allowed: float, among: set[str]) -> tuple[Pair, ...]:
        """The pairs with a card `among` these that surely give more than `allowed`.

        The surest is first. Of those that are listed, one in twenty may be expected to be false.
        """
        _, (products, squares, scatter), usual = self._settled()
        asked = np.array([card in among for card in self._cards])
        tested = np.triu((squares >= _FEWEST_MEETINGS) & (asked[:, None] | asked), 1)
        places, meetings = np.argwhere(tested), squares[tested]
        values = products[tested] / meetings
        # A pair's own scatter may be small by luck, so it is taken to be at least the usual.
        errors = np.sqrt(np.maximum(scatter[tested], max(usual, 1e-9) * meetings)) / meetings
        chances = [math.erfc(z / 2**0.5) / 2 for z in (values - allowed) / errors]
        found = sorted(discoveries(chances), key=lambda at: (allowed - values[at]) / errors[at])
        return tuple(
            Pair(
                cards=(self._cards[places[at, 0]], self._cards[places[at, 1]]),
                **around(float(values[at]), float(errors[at]), int(meetings[at])).to_dict(),
            )
            for at in found
        )

    def _settled(self) -> tuple[Matrix, Matrix, float]:
        """The moments and the sums with the held rows in them, and the variance of a residual."""
        held, width = np.frombuffer(self._held).reshape(-1, self._length), len(self._cards)
        moments = self._moments + held.T @ held
        slopes, _, fitted, _ = np.linalg.lstsq(moments[:-1, :-1], moments[:-1, -1], rcond=1e-10)
        weights, rows = np.append(-slopes, 1), moments[-2, -2]
        residuals = held @ weights
        usual = float(weights @ moments @ weights) / max(1, rows - fitted)
        centred = held - moments[-2] / rows
        sums = self._sums.copy()
        for sign, has in ((1, centred[:, :width]), (-1, centred[:, width : 2 * width])):
            squared = np.square(has)
            sums[0] += sign * (has.T * residuals) @ has
            sums[1] += squared.T @ squared
            sums[2] += (squared.T * np.square(residuals)) @ squared
        return moments, sums, usual
