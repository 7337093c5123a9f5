"""Estimates with their 95% intervals."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import NormalDist

import attrs

from jalkapallo.plain import plain

RISK = 0.05  # how often an interval may miss
FEW_MATCHES = 30  # fewer say too little of how matches vary


@attrs.frozen
class Estimate:
    """A measured figure.

    Attributes:
        value: The best guess.
        low: The lower end of its 95% interval.
        high: The upper end.
    """

    value: float
    low: float
    high: float

    def to_dict(self) -> dict[str, float]:
        """The estimate as `--json` prints it."""
        return plain(self)


def around(value: float, error: float, freedom: int, risk: float = RISK) -> Estimate:
    """Student's interval for a value with that standard error and degrees of freedom."""
    margin = error * _student(freedom, risk)
    return Estimate(value, value - margin, value + margin)


def pooled(estimates: Sequence[Estimate]) -> Estimate:
    """Of independent measures of one thing, each counting for its precision."""
    weights = [(each.high - each.value) ** -2 for each in estimates]
    value = math.fsum(w * each.value for w, each in zip(weights, estimates, strict=True))
    value, margin = value / math.fsum(weights), math.fsum(weights) ** -0.5
    return Estimate(value, value - margin, value + margin)


def _student(freedom: int, risk: float) -> float:
    if freedom == 1:
        return 1 / math.tan(math.pi * risk / 2)
    if freedom == 2:
        return (1 - risk) * math.sqrt(2 / (risk * (2 - risk)))
    z = NormalDist().inv_cdf(1 - risk / 2)
    # The Cornish-Fisher series: within 1% from three degrees of freedom.
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return float(sum(term / freedom**power for power, term in enumerate(terms)))


def rate(count: float, trials: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    z = NormalDist().inv_cdf(1 - RISK / 2)
    middle = (count + z * z / 2) / (trials + z * z)
    margin = z * math.sqrt(count * (trials - count) / trials + z * z / 4) / (trials + z * z)
    value = count / trials
    low, high = min(value, middle - margin), max(value, middle + margin)
    return Estimate(value, max(0.0, low), min(1.0, high))


def mean(counts: Mapping[int, int] | Mapping[float, int], usual_variance: float = 0) -> Estimate:
    """The mean of values, from how often each was seen.

    A few values may agree by luck, so they are taken to vary at least as such values usually do.
    """
    trials = sum(counts.values())
    value = math.fsum(each * count for each, count in counts.items()) / trials
    squares = math.fsum((each - value) ** 2 * count for each, count in counts.items())
    freedom = max(1, trials - 1)
    variance = max(squares / freedom, usual_variance if trials < FEW_MATCHES else 0)
    return around(value, math.sqrt(variance / trials), freedom)


def discoveries(chances: Sequence[float]) -> list[int]:
    """Which of these p-values to believe, if 5% of those may be false (Benjamini and Hochberg)."""
    order = sorted(range(len(chances)), key=chances.__getitem__)
    passing = (n for n, at in enumerate(order, 1) if chances[at] <= RISK * n / len(order))
    return order[: max(passing, default=0)]


def share_of_points(points: Iterable[float]) -> Estimate:
    """From 1, ½ or 0 a match. Two made-up wins and losses keep the interval honest at the ends."""
    counts = Counter(points)  # which copies a Counter
    value = mean(counts).value
    padded = mean(counts + Counter({0.0: 2, 1.0: 2}))
    return Estimate(value, max(0.0, min(value, padded.low)), min(1.0, max(value, padded.high)))
