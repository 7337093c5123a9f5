"""Holds the core set and its decks to their balance targets, on a fresh seed unless one is given.

With `--costs` it measures instead what each card is worth in the league, and the cost that follows.
"""

import itertools
import sys

import attrs
import click

import jalkapallo as jp
from jalkapallo.bots.loading import load_bot
from jalkapallo.catalog.decks.lists import shipped_decks
from jalkapallo.engine.rng import seed_or_drawn

AVERAGE_COST = 4
GOALS_PER_POINT = 0.025
GREEDY = load_bot("greedy")


class Hasty:
    """`greedy`, except that it declares at its first chance."""

    def choose(self, view):
        return "declare" if "declare" in map(str, view.legal_moves) else GREEDY.choose(view)


def share(one, other):
    """The share of the points taken by the team that was home in `one` and away in `other`."""
    points = one.home_wins + other.away_wins + (one.draws + other.draws) / 2
    return points / (one.matches + other.matches)


def set_targets(matches, bot, run):
    report = jp.balance(matches=matches, bot=bot, **run)
    results, best, worst = report.results, report.cards[0], report.cards[-1]
    flagged = [card.id for card in report.cards if card.verdict in ("strong", "weak")]
    spread = f"{worst.id} {worst.value:+.3f} to {best.id} {best.value:+.3f}"
    yield not flagged, f"strong or weak: {', '.join(flagged) or 'none'} ({spread})"
    idle = min(report.cards, key=lambda card: card.played / card.drawn)
    yield idle.played > 0, f"least played: {idle.id}, {idle.played / idle.drawn:.0%} of its draws"
    yield 2 <= results.goals_per_match <= 4, f"goals a match: {results.goals_per_match:.2f}"
    home, draws, away = (n / matches for n in (results.home_wins, results.draws, results.away_wins))
    yield draws <= 0.35, f"draws: {draws:.1%}"
    yield abs(home - away) <= 0.05, f"home and away wins: {home:.1%} and {away:.1%}"
    yield not results.loops, f"loops: {len(results.loops)}"


def haste_target(matches, run):
    hasty = share(
        jp.simulate(matches=matches, home=Hasty(), **run),
        jp.simulate(matches=matches, away=Hasty(), **run),
    )
    yield hasty < 0.45, f"always declaring at once: {hasty:.1%} of the points against greedy"


def deck_targets(matches, bot, run):
    names = sorted(shipped_decks())
    ties = {
        pair: jp.simulate(matches=matches, home=bot, away=bot, decks=pair, **run)
        for pair in itertools.permutations(names, 2)
    }
    for name in names:
        shares = {
            rival: share(ties[name, rival], ties[rival, name]) for rival in names if rival != name
        }
        overall = sum(shares.values()) / len(shares)
        each = ", ".join(f"{rival} {points:.0%}" for rival, points in shares.items())
        yield overall <= 0.6, f"{name}: {overall:.1%} of the points ({each})"
    goals = sum(tie.goals_per_match for tie in ties.values()) / len(ties)
    loops = sum(len(tie.loops) for tie in ties.values())
    yield not loops, f"loops in the league: {loops}, at {goals:.2f} goals a match"


def print_costs(matches, bot, run):
    """Each team has the whole set as its own deck, so that all are measured against one average."""
    pool = jp.Deck({card: card.copies for card in jp.load()})
    league = attrs.evolve(jp.load_variant("league"), deck=jp.DeckRules())
    report = jp.balance(matches=matches, bot=bot, variant=league, decks=(pool, pool), **run)
    for each in report.cards:
        cost = max(1, round(AVERAGE_COST + each.value / GOALS_PER_POINT))
        worth = f"{each.value:+.3f} ± {each.high - each.value:.3f}"
        print(f"{each.id:22} {worth}  gives {cost}, costs {each.card.cost}")


@click.command(help=__doc__)
@click.option("-n", "matches", default=3000, help="For the set. Each other run has a tenth.")
@click.option("--bot", default="greedy")
@click.option("--seed", type=int)
@click.option("--costs", is_flag=True)
def main(matches, bot, seed, costs):
    run = {"seed": seed_or_drawn(seed), "jobs": None}
    print(f"{bot}, seed {run['seed']}")
    if costs:
        print_costs(matches, bot, run)
        return
    missed = False
    for met, figure in itertools.chain(
        set_targets(matches, bot, run),
        haste_target(matches // 10, run),
        deck_targets(matches // 10, bot, run),
    ):
        print(f"{'ok' if met else 'MISSED':7}{figure}", flush=True)
        missed |= not met
    sys.exit(int(missed))


if __name__ == "__main__":
    main()
