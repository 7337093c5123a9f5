"""A balance report as HTML, with a chart of values and intervals. It takes the report's dict."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from jalkapallo.render.web.templating import render

_MOST_TICKS = 6  # more labels would touch in a narrow window
_EDGE = 4  # per cent of the chart's width, left free on each side for the end labels


class _Axis(NamedTuple):
    ticks: list[float]

    def at(self, goals: float) -> str:
        first, last = self.ticks[0], self.ticks[-1]
        return f"{_EDGE + (100 - 2 * _EDGE) * (goals - first) / (last - first):.2f}%"


def balance_page(report: Mapping[str, Any], command: str | None = None) -> str:
    """A whole page that needs no other file. `command` is how to log one of its matches."""
    return render("balance_page.html", **_values(report), command=command)


def balance_fragment(report: Mapping[str, Any]) -> str:
    """The same for a notebook."""
    return render("balance.html", **_values(report), command=None)


def _values(report: Mapping[str, Any]) -> dict[str, Any]:
    cards, against = report["cards"], report["against"]
    ends = [-report["tolerance"], report["tolerance"]]
    for card in cards:
        if card["value"] is not None:
            ends += card["low"], card["high"]
        if card["old"] is not None:
            ends.append(card["old"]["value"])
    marks = (
        {card: mark for mark in ("added", "edited") for card in against[mark]} if against else {}
    )
    return {
        "report": report,
        "axis": _axis(min(ends), max(ends)),
        "verdicts": Counter(card["verdict"] for card in cards),
        "marks": marks,
        "signed": _signed,
    }


def _axis(low: float, high: float) -> _Axis:
    """Round ticks that take in both ends, and zero."""
    steps = (digit * 10.0**power for power in itertools.count(-2) for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step < _MOST_TICKS - 1)
    first, last = min(-1, int(low // step)), max(1, -int(-high // step))
    return _Axis([round(number * step, 2) for number in range(first, last + 1)])


def _signed(number: float, places: int = 2) -> str:
    rounded = round(number, places) + 0.0
    return f"{rounded:{'+' if rounded else ''}.{places}f}".replace("-", "−")
