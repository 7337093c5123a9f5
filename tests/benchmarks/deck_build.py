"""A built deck against the shipped ones, on seeds that the search never saw."""

import argparse
import time

import jalkapallo as jp


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-n", type=int)
    parser.add_argument("--bot", default="greedy")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    start = time.perf_counter()
    built = jp.build_deck(matches=options.n, bot=options.bot, seed=options.seed, jobs=None)
    seconds = time.perf_counter() - start
    assert not jp.check_deck(built.deck)
    for name, points in [*built.opponents.items(), ("all (target: 60%)", built.points)]:
        print(f"{name:20}{points.value:6.1%}  ({points.low:.1%} to {points.high:.1%})")
    print(f"{seconds:.0f} s, with {built.matches:,} fresh matches for these figures")


if __name__ == "__main__":
    main()
