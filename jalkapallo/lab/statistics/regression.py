"""Least squares with errors clustered by match, in bounded memory.

Several regressions, the *arms*, can share their matches: then the difference between two arms
has a paired error. The last number of each row is the one to be explained.
"""

from __future__ import annotations

import itertools
from array import array
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Matrix: TypeAlias = NDArray[np.float64]

# A clustered error needs each match's residuals, and so its rows. Up to this many numbers are
# held, which makes a usual run exact. Past it, the held matches are settled with the fit so far.
_HELD_NUMBERS = 3_000_000
_NEARLY_ZERO = 1e-10


class Figure(NamedTuple):
    value: float
    error: float


class _Solution(NamedTuple):
    moments: Matrix
    inverse: Matrix
    slopes: Matrix
    blind: Matrix  # the directions of which the rows say nothing


class Regression:
    def __init__(self, widths: Sequence[int]) -> None:
        self._widths = widths
        self._rows = [0] * len(widths)
        self._moments: list[Matrix] = [np.zeros((width + 1, width + 1)) for width in widths]
        self._scatter: Matrix = np.zeros((sum(widths), sum(widths)))
        self._start_holding()

    def _start_holding(self) -> None:
        self._held = [array("d") for _ in self._widths]
        self._first_rows: list[list[int]] = [[] for _ in self._widths]

    def add(self, match: Sequence[array[float]]) -> None:
        """Take one match's rows in each arm."""
        if sum(map(len, self._held)) > _HELD_NUMBERS:
            solutions, self._scatter = self._solve()
            self._moments = [solution.moments for solution in solutions]
            self._start_holding()
        for arm, rows in enumerate(match):
            length = self._widths[arm] + 1
            self._first_rows[arm].append(len(self._held[arm]) // length)
            self._held[arm].extend(rows)
            self._rows[arm] += len(rows) // length

    def fit(self, decks: Sequence[Sequence[Mapping[int, int]]]) -> Fit:
        """`decks` has, for each arm, the copies by column of the decks to measure against."""
        solutions, scatter = self._solve()
        return Fit(solutions, scatter, decks, self._rows)

    def _solve(self) -> tuple[list[_Solution], Matrix]:
        solutions, scores = [], []
        for arm, width in enumerate(self._widths):
            held = np.frombuffer(self._held[arm]).reshape(-1, width + 1)
            solution = _least_squares(self._moments[arm] + held.T @ held)
            # Residuals are smaller than the errors, by as much as the fit has had to fit.
            spare = max(1, self._rows[arm] - width + solution.blind.shape[1])
            residuals = held @ np.append(-solution.slopes, 1) * (self._rows[arm] / spare) ** 0.5
            weighted = held[:, :-1] * residuals[:, None]
            scores.append(np.add.reduceat(weighted, self._first_rows[arm]))
            solutions.append(solution)
        joint = np.hstack(scores)
        return solutions, self._scatter + joint.T @ joint


def _least_squares(moments: Matrix) -> _Solution:
    sizes, directions = np.linalg.eigh(moments[:-1, :-1])
    seen = sizes > _NEARLY_ZERO * max(1.0, sizes[-1])
    inverse = (directions[:, seen] / sizes[seen]) @ directions[:, seen].T
    return _Solution(moments, inverse, inverse @ moments[:-1, -1], directions[:, ~seen])


class Fit:
    """Each column's slope, less that of an average card in the decks that hold it."""

    def __init__(
        self,
        solutions: list[_Solution],
        scatter: Matrix,
        decks: Sequence[Sequence[Mapping[int, int]]],
        rows: Sequence[int],
    ) -> None:
        self._scatter = scatter
        self._figures: list[list[Figure | None]] = []
        self._influences: list[Matrix] = []
        ends = [0, *itertools.accumulate(len(solution.slopes) for solution in solutions)]
        self._parts = [slice(*pair) for pair in itertools.pairwise(ends)]
        for solution, lists, part, count in zip(solutions, decks, self._parts, rows, strict=True):
            width, blind = solution.blind.shape
            centring = _centring(lists, width)
            influence = centring @ solution.inverse
            variances = ((influence @ scatter[part, part]) * influence).sum(axis=1)
            known = np.square(centring @ solution.blind).sum(axis=1) < _NEARLY_ZERO
            known &= count > width - blind
            values = centring @ solution.slopes
            self._influences.append(influence)
            self._figures.append(
                [
                    Figure(float(value), float(max(0.0, variance)) ** 0.5) if sure else None
                    for value, variance, sure in zip(values, variances, known, strict=True)
                ]
            )

    def value(self, column: int, arm: int = 0) -> Figure | None:
        """`None` if the rows cannot tell that column from the others."""
        return self._figures[arm][column]

    def difference(self, column: int, other: int) -> Figure | None:
        """A column of the first arm less one of the second."""
        first, second = self.value(column), self.value(other, 1)
        if first is None or second is None:
            return None
        across = self._scatter[self._parts[0], self._parts[1]]
        shared = float(self._influences[0][column] @ across @ self._influences[1][other])
        variance = max(0.0, first.error**2 + second.error**2 - 2 * shared)
        return Figure(first.value - second.value, variance**0.5)


def _centring(decks: Sequence[Mapping[int, int]], width: int) -> Matrix:
    """A draw compares cards within one deck, so each is measured against its own deck's mean."""
    copies = np.zeros((len(decks), width))
    for number, deck in enumerate(decks):
        copies[number, list(deck)] = list(deck.values())
    means = copies / np.maximum(copies.sum(axis=1, keepdims=True), 1)
    belonging = np.where(copies.any(axis=0), copies, 1.0)  # a column in no deck is a guest in all
    centring: Matrix = np.eye(width) - (belonging / belonging.sum(axis=0)).T @ means
    return centring
