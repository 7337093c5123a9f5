"""A tournament in the terminal: the standings, and who beats whom."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jalkapallo.cli.output import say, say_table
from jalkapallo.cli.views.lab_phrases import PHRASES
from jalkapallo.cli.views.results import say_findings
from jalkapallo.phrases import Phrasebook
from jalkapallo.words import number, percent

if TYPE_CHECKING:
    from jalkapallo.lab.standings import Tournament
    from jalkapallo.lab.statistics.intervals import Estimate


def say_tournament(played: Tournament, lang: str) -> None:
    word, standings = Phrasebook(PHRASES, lang), played.standings
    count = word("matches", count=played.matches, shown=number(played.matches, lang, 0))
    say(word("round robin", matches=count, variant=played.variant, seed=played.seed))
    say_findings(played.findings(lang=lang), lang)
    rows = []
    for place, each in enumerate(standings, 1):
        value, low, high = (percent(x, lang, 1) for x in each.points.to_dict().values())
        counts = (number(count, lang, 0) for count in (each.wins, each.draws, each.losses))
        goals = f"{each.goals_for}–{each.goals_against}"
        rows.append((place, each.name, value, word("span", low=low, high=high), *counts, goals))
    titles = map(word, ("points", "interval", "won", "drew", "lost", "goals"))
    say_table(("", "", *titles), rows, "><><>>>>")
    say()
    places = [str(place) for place in range(1, len(standings) + 1)]
    say_table(
        ("", word("against"), *(f"{place}  " for place in places)),
        [
            (place, each.name, *(_cell(each.against.get(x.name), lang) for x in standings))
            for place, each in zip(places, standings, strict=True)
        ],
        "><" + ">" * len(standings),
    )
    say(word("reading meetings"))


def _cell(share: Estimate | None, lang: str) -> str:
    if share is None:
        return ""
    mark = "+" if share.low > 0.5 else "-" if share.high < 0.5 else " "
    return f"{percent(share.value, lang)} {mark}"
