"""How strong the bots are, and what they cost: `python -m tests.benchmarks.bots`.

Every seed is played twice, with the seats exchanged. A win is a point and a draw half of one.
"""

import argparse
import itertools
import statistics
import time
from pathlib import Path

import jalkapallo as jp
from jalkapallo.bots.loading import load_bot
from jalkapallo.catalog.decks.lists import shipped_decks

HOLDOUT = Path(__file__).parents[1] / "data" / "holdout.yaml"


def settings(name):
    """The cards, and the other arguments of `Match` for each seed in turn."""
    if name != "league":
        return jp.load(HOLDOUT if name == "holdout" else name), itertools.repeat({})
    pairs = itertools.permutations(map(jp.load_deck, shipped_decks()), 2)
    return jp.load(), itertools.cycle({"variant": "league", "decks": pair} for pair in pairs)


def points(match, home, away):
    """Home's points, once the bots have played the match."""
    while not match.over:
        bot = home if match.to_act == "home" else away
        match.play(bot.choose(match.view(match.to_act)))
    return {"home": 1.0, None: 0.5, "away": 0.0}[match.winner]


def share(values):
    error = statistics.stdev(values) / len(values) ** 0.5
    return f"{100 * statistics.fmean(values):.1f} ± {196 * error:.1f}"


def duel(name, first, second, seeds):
    """Print the first bot's share of the points, and return the CPU time of a match."""
    cards, options = settings(name)
    bot, rival = load_bot(first), load_bot(second)
    home, away = [], []
    start = time.process_time()
    for seed, option in zip(seeds, options, strict=False):
        home.append(points(jp.Match(cards, seed=seed, **option), bot, rival))
        away.append(1 - points(jp.Match(cards, seed=seed, **option), rival, bot))
    seconds = (time.process_time() - start) / (2 * len(seeds))
    both = [(one + other) / 2 for one, other in zip(home, away, strict=True)]
    print(
        f"{name:8} {first:>10} v {second:7} {2 * len(seeds):5} matches: {share(both)}% "
        f"(home {share(home)}, away {share(away)}), {1000 * seconds:.1f} ms a match",
        flush=True,
    )
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=["core", "holdout", "league"])
    parser.add_argument("--greedy", type=int, default=250, help="seeds for greedy against random")
    parser.add_argument("--search", type=int, default=150, help="seeds for search against greedy")
    parser.add_argument("--bot", default="search", help="the bot to set against greedy")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first seed")
    args = parser.parse_args()
    for name in args.sets:
        if args.greedy:
            seeds = range(args.seed, args.seed + args.greedy)
            duel(name, "greedy", "random", seeds)
            ratio = duel(name, "greedy", "greedy", seeds) / duel(name, "random", "random", seeds)
            print(f"{name:8} a match of greedy costs {ratio:.1f} of random")
        if args.search:
            duel(name, args.bot, "greedy", range(args.seed, args.seed + args.search))


if __name__ == "__main__":
    main()
