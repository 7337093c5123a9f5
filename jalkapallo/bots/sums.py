"""Sums that come out the same on every Python, so that a seed gives the same match."""

import functools
import operator
from collections.abc import Iterable


def added_up(numbers: Iterable[float]) -> float:
    """`sum` rounds differently from Python 3.12 on, and the last bit can decide between moves."""
    return functools.reduce(operator.add, numbers, 0.0)
