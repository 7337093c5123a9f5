"""Least squares with errors clustered by match, in bounded memory.

A row has the columns whose slopes are wanted, then any that describe the *position* before it,
and last the number to be explained. To that number is added how much the position's worth changes
by the next row. The worth is linear in its columns, and is learnt in the same equations, so its
doubt is in the errors too (least-squares temporal differences). A match starts at a position of
zeros, and is taken to end at one.

Several regressions, the *arms*, can share their matches: then the difference between two arms
has a paired error.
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
# held. Past it, the held matches are settled with the fit so far.
_HELD_NUMBERS = 2_500_000
_NEARLY_ZERO = 1e-10
_SHRINK = 1.0  # a part of a position is taken to have been seen once more, and found worthless


class Arm(NamedTuple):
    width: int
    position: int = 0


class Figure(NamedTuple):
    value: float
    error: float


class _Solution(NamedTuple):
    moments: Matrix
    inverse: Matrix
    slopes: Matrix
    blind: Matrix  # the directions of which the rows say nothing
    fitted: int  # how many slopes the rows did tell


class Regression:
    def __init__(self, arms: Sequence[Arm]) -> None:
        self._arms = arms
        self._rows = [0] * len(arms)
        self._moments: list[Matrix] = [np.zeros((sum(arm) + 1,) * 2) for arm in arms]
        self._scatter: Matrix = np.zeros((sum(map(sum, arms)),) * 2)
        self._start_holding()

    def _start_holding(self) -> None:
        self._held = [array("d") for _ in self._arms]
        self._first_rows: list[list[int]] = [[] for _ in self._arms]

    def add(self, match: Sequence[array[float]]) -> None:
        """Take one match's rows in each arm."""
        if sum(map(len, self._held)) > _HELD_NUMBERS:
            solutions, self._scatter = self._solve()
            self._moments = [solution.moments for solution in solutions]
            self._start_holding()
        for arm, rows in enumerate(match):
            length = sum(self._arms[arm]) + 1
            self._first_rows[arm].append(len(self._held[arm]) // length)
            self._held[arm].extend(rows)
            self._rows[arm] += len(rows) // length

    def fit(self, decks: Sequence[Sequence[Mapping[int, int]]]) -> Fit:
        """`decks` has, for each arm, the copies by column of the decks to measure against."""
        solutions, scatter = self._solve()
        return Fit(solutions, scatter, decks, self._rows)

    def _solve(self) -> tuple[list[_Solution], Matrix]:
        solutions, scores = [], []
        for arm, (width, position) in enumerate(self._arms):
            held = np.frombuffer(self._held[arm]).reshape(-1, width + position + 1)
            changes = held.copy()
            changes[:, width:-1] -= np.roll(held[:, width:-1], -1, axis=0)
            solution = _solved(self._moments[arm] + held.T @ changes, width)
            # Residuals are smaller than the errors, by as much as the fit has had to fit.
            spare = max(1, self._rows[arm] - solution.fitted)
            residuals = changes @ np.append(-solution.slopes, 1) * (self._rows[arm] / spare) ** 0.5
            weighted = held[:, :-1] * residuals[:, None]
            scores.append(np.add.reduceat(weighted, self._first_rows[arm]))
            solutions.append(solution)
        joint = np.hstack(scores)
        return solutions, self._scatter + joint.T @ joint


def _solved(moments: Matrix, width: int) -> _Solution:
    sizes, directions = np.linalg.eigh(moments[:width, :width])
    blind = directions[:, sizes <= _NEARLY_ZERO * max(1.0, sizes[-1])]
    filler = _SHRINK * np.eye(len(moments) - 1)
    filler[:width, :width] = blind @ blind.T  # which gives the blind directions a slope of 0
    inverse = np.linalg.inv(moments[:-1, :-1] + filler).astype(np.float64)
    fitted = width - blind.shape[1] + int(np.count_nonzero(moments.diagonal()[width:-1]))
    return _Solution(moments, inverse, inverse @ moments[:-1, -1], blind, fitted)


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
            width = len(solution.blind)
            centring = _centring(lists, width)
            influence = centring @ solution.inverse[:width]
            variances = ((influence @ scatter[part, part]) * influence).sum(axis=1)
            known = np.square(centring @ solution.blind).sum(axis=1) < _NEARLY_ZERO
            known &= count > solution.fitted
            values = centring @ solution.slopes[:width]
            self._influences.append(influence)
            self._figures.append(
                [
                    Figure(float(value), float(max(0.0, variance)) ** 0.5) if sure else None
                    for value, variance, sure in zip(values, variances, known, strict=True)
                ]
            )

    def value(self, arm: int, column: int) -> Figure | None:
        """`None` if the rows cannot tell that column from the others."""
        return self._figures[arm][column]

    def difference(self, one: tuple[int, int], other: tuple[int, int]) -> Figure | None:
        """One value less another, each given by its arm and column."""
        first, second = self.value(*one), self.value(*other)
        if first is None or second is None:
            return None
        across = self._scatter[self._parts[one[0]], self._parts[other[0]]]
        left, right = (self._influences[arm][column] for arm, column in (one, other))
        variance = max(0.0, first.error**2 + second.error**2 - 2 * float(left @ across @ right))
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
