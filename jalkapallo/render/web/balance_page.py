"""A balance report as HTML, with a chart of values and intervals."""

from __future__ import annotations

import functools
import itertools
from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol

from jalkapallo.phrases import Phrasebook
from jalkapallo.render.face import face_of
from jalkapallo.render.web.balance_phrases import PHRASES, ending_name
from jalkapallo.render.web.templating import render
from jalkapallo.render.web.terms import variant_name
from jalkapallo.words import listed, number, percent

_MOST_TICKS = 6  # more labels would touch in a narrow window
_EDGE = 4  # per cent of the chart's width, left free on each side for the end labels


class _Axis(NamedTuple):
    ticks: list[float]

    def at(self, goals: float) -> str:
        first, last = self.ticks[0], self.ticks[-1]
        return f"{_EDGE + (100 - 2 * _EDGE) * (goals - first) / (last - first):.2f}%"

    def length(self, goals: float) -> str:
        return f"{(100 - 2 * _EDGE) * goals / (self.ticks[-1] - self.ticks[0]):.2f}%"


class Report(Protocol):
    """A balance report, which lives on a floor that this one cannot import."""

    @property
    def cards(self) -> Iterable[Any]: ...

    def to_dict(self, *, lang: str = "en") -> dict[str, Any]: ...


def balance_page(report: Report, lang: str, command: str | None = None) -> str:
    """A whole page that needs no other file. `command` is how to log one of its matches."""
    return render("balance_page.html", **_values(report, lang), command=command)


def balance_fragment(report: Report) -> str:
    """The same for a notebook."""
    return render("balance.html", **_values(report, "en"), command=None)


def _values(whole: Report, lang: str) -> dict[str, Any]:
    report = whole.to_dict(lang=lang)
    cards, against = report["cards"], report["against"]
    ends = [-report["tolerance"], report["tolerance"]]
    for card in cards:
        if card["value"] is not None:
            ends += card["low"], card["high"]
        if card["old"] is not None:
            ends.append(card["old"]["value"])
    names = {card["id"]: card["name"] for card in cards}
    marks = (
        {card: mark for mark in ("added", "edited") for card in against[mark]} if against else {}
    )
    return {
        "report": report,
        "axis": _axis(min(ends), max(ends)),
        "verdicts": Counter(card["verdict"] for card in cards),
        "marks": marks,
        "say": Phrasebook(PHRASES, lang),
        "variant": variant_name(report["variant"], lang),
        "faces": {each.card.id: face_of(each.card, lang) for each in whole.cards},
        "ending_name": ending_name,
        "named": lambda ids: listed([names.get(card, card) for card in ids], lang=lang),
        "number": functools.partial(_number, lang),
        "percent": lambda share, places=0: percent(share, lang, places),
        "signed": functools.partial(_signed, lang),
    }


def _axis(low: float, high: float) -> _Axis:
    """Round ticks that take in both ends, and zero."""
    steps = (digit * 10.0**power for power in itertools.count(-2) for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step < _MOST_TICKS - 1)
    first, last = min(-1, int(low // step)), max(1, -int(-high // step))
    return _Axis([round(tick * step, 2) for tick in range(first, last + 1)])


def _number(lang: str, figure: float, places: int | None = 2) -> str:
    return number(figure, lang, places).replace("-", "−")


def _signed(lang: str, figure: float, places: int | None = 2) -> str:
    rounded = figure if places is None else round(figure, places)
    return "+" * (rounded > 0) + _number(lang, rounded, places)
