"""How often a 95% interval holds the truth, which is taken from all the runs pooled."""

import argparse
import statistics
from collections import defaultdict

import loky

import jalkapallo as jp
from tests.support.planted import SHORT, Eager, event, player, squad


def planted(attack):
    return squad(
        player("ace", attack, 2, copies=2),
        player("passenger", 0, 0, copies=2),
        player("target", 4, 1, 2, copies=2),
        event("breather", "draw 2 cards", copies=2),
        event("roar", "give your players +1 attack and +1 defence"),
        event("showboat", "only if your goals > opposing goals"),
    )


def report(label, found, truths=None):
    """`found` has, for each figure, its estimates from independent runs."""
    hits = []
    for name, estimates in found.items():
        for each in estimates:
            # Without the run itself, so that it cannot pull the truth towards its own interval.
            others = [other.value for other in estimates if other is not each]
            truth = truths[name] if truths else statistics.fmean(others)
            hits.append(each.low <= truth <= each.high)
    print(f"{label:34}{statistics.fmean(hits):6.1%} of {len(hits):,} intervals")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=60)
    seeds = range(parser.parse_args().runs)

    values, changes, core = defaultdict(list), defaultdict(list), defaultdict(list)
    with loky.ProcessPoolExecutor() as workers:
        run = {"variant": SHORT, "bot": Eager(), "executor": workers}
        for seed in seeds:
            paired = jp.balance(planted(3), against=planted(6), matches=400, seed=seed, **run)
            for card in paired.cards:
                values[card.id].append(card)
                changes[card.id].append(card.change)
        report("values in a small set", values)
        report("paired changes", changes)

        # Early stopping is at its worst for a card right on the line, so put the line there.
        truth = statistics.fmean(card.value for card in values["passenger"])
        until_clear = {"only": "passenger", "matches": 1200, "tolerance": abs(truth), **run}
        stopped = [jp.balance(planted(3), seed=-1 - seed, **until_clear).cards[0] for seed in seeds]
        report("a borderline card, stopped early", {"card": stopped}, {"card": truth})

        cards = jp.load()
        for seed in seeds:
            for card in jp.balance(
                cards, matches=200, bot="random", seed=seed, executor=workers
            ).cards:
                core[card.id].append(card)
        report("values in the core set", core)

        truths = {
            name: statistics.fmean(card.value for card in runs) for name, runs in core.items()
        }
        for matches in (10, 20, 50, 100):
            short = defaultdict(list)
            for seed in seeds:
                for card in jp.balance(cards, matches=matches, bot="random", seed=-1 - seed).cards:
                    if card.value is not None:
                        short[card.id].append(card)
            report(f"the same in {matches} matches", short, truths)


if __name__ == "__main__":
    main()
