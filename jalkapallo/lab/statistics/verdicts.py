"""Whether a value is in line."""

import math
from typing import Literal, TypeAlias

from jalkapallo.errors import UsageError
from jalkapallo.lab.statistics.intervals import Estimate

Verdict: TypeAlias = Literal["strong", "weak", "fair", "unclear"]


def verdict_of(estimate: Estimate | None, tolerance: float) -> Verdict:
    if estimate is None:
        return "unclear"
    if estimate.low > tolerance:
        return "strong"
    if estimate.high < -tolerance:
        return "weak"
    return "fair" if -tolerance <= estimate.low and estimate.high <= tolerance else "unclear"


def check_tolerance(tolerance: float) -> float:
    if not isinstance(tolerance, int | float) or not 0 <= tolerance < math.inf:
        raise UsageError(f"The tolerance is a number of goals from 0, not {tolerance!r:.40}.")
    return float(tolerance)
