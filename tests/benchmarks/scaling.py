"""`simulate` on one core and on two, and its memory at 10,000 and 100,000 matches."""

import argparse
import subprocess
import sys
import time

import jalkapallo as jp

# The smallest of games, so that 100,000 matches take well under a minute. Each run is a process
# of its own, because a peak never comes down again.
MEMORY_RUN = """
import resource, sys
import jalkapallo as jp
from tests.support.planted import SHORT, Eager, squad
variant = SHORT | {"max_turns": 1, "hand_size": 2}
jp.simulate(squad(), matches=int(sys.argv[1]), variant=variant, home=Eager(), away=Eager(), jobs=2)
for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN):
    print(resource.getrusage(who).ru_maxrss)
"""


def timed(matches, jobs):
    start = time.perf_counter()
    results = jp.simulate(matches=matches, seed=1, jobs=jobs)
    return time.perf_counter() - start, results


def peaks(matches):
    run = [sys.executable, "-c", MEMORY_RUN, str(matches)]
    return [int(word) for word in subprocess.check_output(run).split()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30, help="of play on one core")
    parser.add_argument("--matches", type=int, default=100_000, help="of the longer memory run")
    options = parser.parse_args()

    timed(5, 1)  # imports and caches
    matches = round(options.seconds / timed(40, 1)[0] * 40)
    (one, alone), (two, shared) = timed(matches, 1), timed(matches, 2)
    assert alone == shared
    print(
        f"{matches:,} matches of greedy on the core set: {one:.1f} s, and {two:.1f} s with 2 jobs"
    )
    print(f"speed-up {one / two:.2f}x (target: at least 1.7x), with identical results")

    few, many = peaks(options.matches // 10), peaks(options.matches)
    for who, before, after in zip(("parent", "worker"), few, many, strict=True):
        print(f"{who}'s peak memory at ten times the matches: {after / before:.2f}x (target: 1x)")


if __name__ == "__main__":
    main()
