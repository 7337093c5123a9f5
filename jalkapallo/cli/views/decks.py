"""A deck's statistics, as tables and as JSON."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.decks.odds import Odds
from jalkapallo.catalog.decks.stats import DeckStats
from jalkapallo.cli.output import say, say_json, say_table

_LONGEST_BAR = 40


def say_stats(stats: DeckStats, holding: Mapping[str, Odds], variant: Variant) -> None:
    kinds = ", ".join(f"{count} {kind}" for kind, count in stats.kinds.items())
    budget = "" if variant.deck.budget is None else f" of {variant.deck.budget}"
    say(f"Cards: {stats.size} ({kinds})")
    say(f"Cost: {stats.cost}{budget}")
    if stats.shirts:
        scale = min(1, _LONGEST_BAR / max(stats.shirts.values()))
        curve = [(shirt, n, "#" * round(n * scale)) for shirt, n in stats.shirts.items()]
        say()
        say_table(("shirt", "players", ""), curve, ">><")
    rows = {"holds a shirt 1 player": stats.shirt_one}
    rows |= {
        f"fields {players} in a row": odds
        for players, odds in stats.fielding.items()
        if players > 1 and odds.first_draw
    }
    rows |= {f"holds {query}": odds for query, odds in holding.items()}
    columns = 3 if variant.redraw else 2
    say()
    say_table(
        (f"opening hand of {stats.hand_size}", "first draw", "after redraw")[:columns],
        [
            (label, _percent(odds.first_draw), _percent(odds.after_redraw))[:columns]
            for label, odds in rows.items()
        ],
        "<>>"[:columns],
    )


def say_stats_json(stats: DeckStats, holding: Mapping[str, Odds], variant: Variant) -> None:
    say_json(
        {
            "variant": variant.name,
            "size": stats.size,
            "kinds": stats.kinds,
            "shirts": stats.shirts,
            "cost": stats.cost,
            "budget": variant.deck.budget,
            "hand_size": stats.hand_size,
            "shirt_one": _record(stats.shirt_one),
            "fielding": [{"players": n, **_record(odds)} for n, odds in stats.fielding.items()],
            "holding": [{"query": query, **_record(odds)} for query, odds in holding.items()],
        }
    )


def _record(odds: Odds) -> dict[str, Any]:
    chances = {"first_draw": odds.first_draw, "after_redraw": odds.after_redraw}
    return {
        **{key: float(chance) for key, chance in chances.items()},
        "exact": {key: str(chance) for key, chance in chances.items()},
    }


def _percent(chance: Fraction) -> str:
    """Rounding never turns a long shot into no chance, or a good one into a certainty."""
    text = f"{float(chance):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text) if 0 < chance < 1 else text
