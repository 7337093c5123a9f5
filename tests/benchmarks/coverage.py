"""How often a 95% interval holds the truth, which is taken from all the runs pooled."""

import argparse
import statistics
from collections import defaultdict
from unittest import mock

import loky

import jalkapallo as jp
from jalkapallo.lab.balance import matches
from tests.support.planted import LATE, LONG, SHORT, Eager, event, player, squad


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


def late_payoffs(seeds, workers):
    """Against the goals to full time, which assume nothing, in one long run on another seed."""
    run = {"variant": LONG, "bot": Eager(), "executor": workers}
    with mock.patch.object(matches, "_MOST_FOR_POSITIONS", 0):
        truths = jp.balance(LATE, matches=600 * len(seeds), seed=-1, **run)
    found = defaultdict(list)
    for seed in seeds:
        for card in jp.balance(LATE, matches=300, seed=seed, **run).cards:
            found[card.id].append(card)
    for truth in truths.cards:
        values = [card.value for card in found[truth.id]]
        margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5
        print(
            f"{truth.id:14}{statistics.fmean(values):+.3f} ±{margin:.3f}, and to full time "
            f"{truth.value:+.3f} ±{truth.high - truth.value:.3f}"
        )
    report("cards that pay off late", found, {card.id: card.value for card in truths.cards})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=60)
    parser.add_argument("--late", action="store_true", help="only the cards that pay off late")
    options = parser.parse_args()
    seeds = range(options.runs)

    values, changes, core = defaultdict(list), defaultdict(list), defaultdict(list)
    with loky.ProcessPoolExecutor() as workers:
        late_payoffs(seeds, workers)
        if options.late:
            return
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
        for count in (10, 20, 50, 100):
            short = defaultdict(list)
            for seed in seeds:
                for card in jp.balance(cards, matches=count, bot="random", seed=-1 - seed).cards:
                    if card.value is not None:
                        short[card.id].append(card)
            report(f"the same in {count} matches", short, truths)


if __name__ == "__main__":
    main()
