"""A smooth guess at the value of any edit, from rough measurements of a few (a Gaussian process).

No single measurement in a search is sharp enough to go by, but neighbouring edits have
neighbouring values, so each one tells of many.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from jalkapallo.lab.statistics.regression import Matrix
from jalkapallo.lab.tuning.edits import Dial, Shift

# How far, in logarithms, a number must move for the value to be quite another. From 1 point to 2
# is much more than from 11 to 12.
_REACH = 1.2
_SHIRT_REACH = 0.7
_INTERPLAY = 0.5  # how much of an edit's effect is more than the sum of its parts


class Guesses:
    def __init__(self, dials: Sequence[Dial], unedited: float, spread: float) -> None:
        self._numbers = np.array([dial.number for dial in dials])
        self._reaches = np.array([_SHIRT_REACH if d.key == "shirt" else _REACH for d in dials])
        self._level = unedited
        self._spread = spread
        self._shifts: list[Shift] = []
        self._values: list[float] = []
        self._variances: list[float] = []

    def learn(self, shift: Shift, value: float, error: float) -> None:
        self._shifts.append(shift)
        self._values.append(value - self._level)
        self._variances.append(error**2 + (0.01 * self._spread) ** 2)

    def guess(self, shifts: Sequence[Shift]) -> tuple[Matrix, Matrix]:
        """The likely value of each edit, and how far off that may be."""
        known = self._likeness(self._shifts, self._shifts) + np.diag(self._variances)
        across = self._likeness(shifts, self._shifts)
        weights = across @ np.linalg.inv(known)
        left = self._likeness(shifts[:1], shifts[:1])[0, 0] - (weights * across).sum(axis=1)
        return self._level + weights @ self._values, np.sqrt(np.maximum(left, 1e-12))

    def chances(self, shifts: Sequence[Shift], bound: float) -> list[float]:
        """That each edit's value is within `bound` of zero."""
        return [
            (
                math.erf((bound - value) / error / 2**0.5)
                + math.erf((bound + value) / error / 2**0.5)
            )
            / 2
            for value, error in zip(*self.guess(shifts), strict=True)
        ]

    def _likeness(self, first: Sequence[Shift], second: Sequence[Shift]) -> Matrix:
        rows, columns = self._places(first), self._places(second)
        apart = np.zeros((len(first), len(second)))
        together = np.ones_like(apart)
        for row, column in zip(rows.T, columns.T, strict=True):
            distance = 3**0.5 * np.abs(row[:, None] - column)
            near = (1 + distance) * np.exp(-distance)  # Matérn's kernel of order 3/2
            apart += near
            together *= near
        likeness: Matrix = self._spread**2 * (apart + _INTERPLAY * together)
        return likeness

    def _places(self, shifts: Sequence[Shift]) -> Matrix:
        places: Matrix = np.arcsinh((self._numbers + np.array(shifts)) / 2) / self._reaches
        return places
