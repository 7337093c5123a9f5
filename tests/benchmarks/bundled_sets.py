"""Holds a bundled set and its decks to their targets, on a fresh seed unless one is given."""

import sys
import time

import click

import jalkapallo as jp
from jalkapallo.bots.loading import load_bot
from jalkapallo.engine.rng import seed_or_drawn

GREEDY = load_bot("greedy")
# The core set cannot change, so only later sets are held to these, and to the finer tolerance.
SHAPE = {"red_card_matches": 0.35, "first_turn_attacks": 0.20, "redrawn_hands": 0.07}


class Hasty:
    """`greedy`, except that it declares at its first chance."""

    def choose(self, view):
        return "declare" if "declare" in map(str, view.legal_moves) else GREEDY.choose(view)


def set_targets(name, cards, matches, run):
    report = jp.balance(cards, matches=matches, tolerance=0.1 if name == "core" else 0.05, **run)
    results, best, worst = report.results, report.cards[0], report.cards[-1]
    flagged = [card.id for card in report.cards if card.verdict in ("strong", "weak")]
    spread = f"{worst.id} {worst.value:+.3f} to {best.id} {best.value:+.3f}"
    yield not flagged, f"strong or weak: {', '.join(flagged) or 'none'} ({spread})"
    idle = min(report.cards, key=lambda card: card.played / card.drawn)
    yield idle.played > 0, f"least played: {idle.id}, {idle.played / idle.drawn:.0%} of its draws"
    yield 2 <= results.goals_per_match <= 4, f"goals a match: {results.goals_per_match:.2f}"
    outcomes = (results.home_wins, results.draws, results.away_wins)
    home, draws, away = (count / results.matches for count in outcomes)
    yield draws <= 0.35, f"draws: {draws:.1%}"
    yield abs(home - away) <= 0.05, f"home and away wins: {home:.1%} and {away:.1%}"
    yield not results.loops, f"loops: {len(results.loops)}"
    for figure, most in SHAPE.items():
        found = getattr(results.shape, figure)
        yield found <= most or name == "core", f"{figure}: {found:.1%}"


def haste_target(cards, matches, run):
    home = jp.simulate(cards, matches=matches, home=Hasty(), **run)
    away = jp.simulate(cards, matches=matches, away=Hasty(), **run)
    hasty = (home.home_wins + away.away_wins + (home.draws + away.draws) / 2) / (2 * matches)
    yield hasty < 0.45, f"always declaring at once: {hasty:.1%} of the points against greedy"


def deck_targets(cards, matches, run):
    for row in jp.tournament(cards, matches=matches, **run).standings:
        yield row.points.value <= 0.6, f"{row.name}: {row.points.value:.1%} of the points"


def speed_target(cards, matches, seed):
    """The bots have practised with both sets by then. The sets take turns, as the speed drifts."""
    sets, seconds = (cards, jp.load("core")), [0.0, 0.0]
    for lap in range(6):
        for index, each in enumerate(sets):
            start = time.process_time()
            jp.simulate(each, matches=max(1, matches // 5), seed=seed + lap, jobs=1)
            seconds[index] += (time.process_time() - start) * (lap > 0)
    ratio = seconds[0] / seconds[1]
    yield ratio <= 2, f"a match takes {ratio:.2f} times the processor time of one of core"


@click.command(help=__doc__)
@click.argument("name", type=click.Choice(["core", "matchday"]))
@click.option("-n", "matches", default=8000, help="For the set. Each other run has a twentieth.")
@click.option("--seed", type=int)
@click.option("--jobs", type=int)
def main(name, matches, seed, jobs):
    cards, fewer = jp.load(name), max(1, matches // 20)
    run = {"seed": seed_or_drawn(seed), "jobs": jobs}
    print(f"{name}, seed {run['seed']}")
    missed = False
    for targets in (
        set_targets(name, cards, matches, run),
        deck_targets(cards, fewer, run),
        haste_target(cards, fewer, run),
        speed_target(cards, fewer, run["seed"]) if name != "core" else (),
    ):
        for met, figure in targets:
            print(f"{'ok' if met else 'MISSED':7}{figure}", flush=True)
            missed |= not met
    sys.exit(int(missed))


if __name__ == "__main__":
    main()
