"""How strong the bots are, and what they cost: `python -m tests.benchmarks.bots`.

Every seed is played twice, with the seats exchanged. A win is a point and a draw half of one.
A bot named `1:greedy` is release 1's, which follows the match in its own engine.
"""

import argparse
import itertools
import statistics
import time
from pathlib import Path

import jalkapallo
from tests.benchmarks.release_1 import release_1

HOLDOUT = Path(__file__).parents[1] / "data" / "holdout.yaml"
DECKS = ["long-build-up", "quick-strike", "the-wall", "wing-play"]


class Contender:
    """A bot with its own release's cards, and the processor time that it has spent choosing."""

    def __init__(self, name, cards, bot=None):
        self.jp = release_1() if name.startswith("1:") else jalkapallo
        self.bot = bot or self.jp.load_bot(name.removeprefix("1:"))
        self.cards = self.jp.load({"holdout": HOLDOUT, "league": "core"}.get(cards, cards))
        self.options = [{}]
        if cards == "league":
            pairs = itertools.permutations(map(self.jp.load_deck, DECKS), 2)
            self.options = [{"variant": "league", "decks": pair} for pair in pairs]
        self.seconds = 0.0

    def kick_off(self, seed):
        return self.jp.Match(self.cards, seed=seed, **self.options[seed % len(self.options)])

    def choose(self, match):
        start = time.process_time()
        move = self.bot.choose(match.view(match.to_act))
        self.seconds += time.process_time() - start
        return str(move)


def score(home, away, seed):
    matches = {each.jp: each.kick_off(seed) for each in (home, away)}
    while team := matches[home.jp].to_act:
        mover = home if team == "home" else away
        move = mover.choose(matches[mover.jp])
        for match in matches.values():
            match.play(move)
    return matches[home.jp].score


def points(goals, conceded):
    return 1.0 if goals > conceded else 0.5 * (goals == conceded)


def duel(cards, first, second, seeds):
    bot, rival = Contender(first, cards), Contender(second, cards)
    shares = [
        (points(*score(bot, rival, seed)) + 1 - points(*score(rival, bot, seed))) / 2
        for seed in seeds
    ]
    error = statistics.stdev(shares) / len(shares) ** 0.5
    ours, theirs = (500 * each.seconds / len(seeds) for each in (bot, rival))
    print(
        f"{cards}: {first} takes {100 * statistics.fmean(shares):.1f} ± {196 * error:.1f}% from "
        f"{second} in {2 * len(seeds)} matches, thinking {ours:.1f} ms a match to {theirs:.1f}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", nargs="?", default="greedy")
    parser.add_argument("rival", nargs="?", default="1:greedy")
    parser.add_argument("--cards", nargs="+", default=["core", "holdout", "league"])
    parser.add_argument("--matches", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first seed")
    args = parser.parse_args()
    for cards in args.cards:
        duel(cards, args.bot, args.rival, range(args.seed, args.seed + args.matches // 2))


if __name__ == "__main__":
    main()
