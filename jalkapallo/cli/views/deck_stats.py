"""A deck's statistics, and how two decks' differ, as tables and as JSON."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.decks.odds import Odds
from jalkapallo.catalog.decks.stats import DeckStats
from jalkapallo.cli.output import say, say_table
from jalkapallo.cli.views.deck_phrases import PHRASES, chance, percent
from jalkapallo.phrases import Phrasebook

_LONGEST_BAR = 40


def say_totals(stats: DeckStats, variant: Variant, lang: str) -> None:
    words, budget = Phrasebook(PHRASES, lang), variant.deck.budget
    cost = stats.cost if budget is None else words("of-budget", cost=stats.cost, budget=budget)
    say(f"{words('cards')}: {stats.size} ({words('kinds', **stats.kinds)})")
    say(f"{words('cost')}: {cost}")


def say_stats(stats: DeckStats, holding: Mapping[str, Odds], variant: Variant, lang: str) -> None:
    words = Phrasebook(PHRASES, lang)
    say_totals(stats, variant, lang)
    if stats.shirts:
        scale = min(1, _LONGEST_BAR / max(stats.shirts.values()))
        curve = [(shirt, n, "#" * round(n * scale)) for shirt, n in stats.shirts.items()]
        say()
        say_table((words("shirt"), words("players"), ""), curve, ">><")
    rows = _openings(stats, words)
    rows |= {words("holds", query=query): odds for query, odds in holding.items()}
    header = words("hand-of", size=stats.hand_size), words("first-draw"), words("after-redraw")
    columns = 3 if variant.redraw else 2
    say()
    say_table(
        header[:columns],
        [
            (label, chance(odds.first_draw, lang), chance(odds.after_redraw, lang))[:columns]
            for label, odds in rows.items()
        ],
        "<>>"[:columns],
    )


def say_comparison(before: DeckStats, after: DeckStats, lang: str) -> None:
    """The size and the cost, and whatever else differs. The odds are for the hand that is kept."""
    words = Phrasebook(PHRASES, lang)
    numbers = {words("cards"): (before.size, after.size), words("cost"): (before.cost, after.cost)}
    parts = {words(kind): (n, after.kinds[kind]) for kind, n in before.kinds.items()} | {
        words("shirt-n", shirt=shirt): (before.shirts.get(shirt, 0), after.shirts.get(shirt, 0))
        for shirt in sorted({*before.shirts, *after.shirts})
    }
    numbers |= {label: pair for label, pair in parts.items() if pair[0] != pair[1]}
    rows = [
        (label.lower(), str(old), str(new), f"{new - old:+}" if new != old else "")
        for label, (old, new) in numbers.items()
    ]
    both = [_openings(stats, words) for stats in (before, after)]
    for label in both[0] | both[1]:
        old, new = (odds[label].after_redraw if label in odds else Fraction(0) for odds in both)
        change = percent(new - old, lang, "+") if round(new - old, 3) else ""
        rows.append((label, chance(old, lang), chance(new, lang), change))
    say_table(("", words("before"), words("after"), words("change")), rows, "<>>>")


def stats_record(stats: DeckStats, variant: Variant) -> dict[str, Any]:
    return {
        "variant": variant.name,
        "size": stats.size,
        "kinds": stats.kinds,
        "shirts": stats.shirts,
        "cost": stats.cost,
        "budget": variant.deck.budget,
        "hand_size": stats.hand_size,
        "shirt_one": odds_record(stats.shirt_one),
        "fielding": [{"players": n, **odds_record(odds)} for n, odds in stats.fielding.items()],
    }


def odds_record(odds: Odds) -> dict[str, Any]:
    chances = {"first_draw": odds.first_draw, "after_redraw": odds.after_redraw}
    return {
        **{key: float(each) for key, each in chances.items()},
        "exact": {key: str(each) for key, each in chances.items()},
    }


def _openings(stats: DeckStats, words: Phrasebook) -> dict[str, Odds]:
    return {words("shirt-one"): stats.shirt_one} | {
        words("fields", players=players): odds
        for players, odds in stats.fielding.items()
        if players > 1 and odds.first_draw
    }
