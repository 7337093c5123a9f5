"""The chart of chances on the replay page, and the turning points in it."""

from __future__ import annotations

import itertools
import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import attrs

from jalkapallo.engine.moves import TEAMS
from jalkapallo.render.commentary.commentator import Line
from jalkapallo.render.web.replay_steps import step_after

_TURNING_POINTS = 4
_LEAST_SWING = 0.15


@attrs.frozen(kw_only=True)
class Forecast:
    """The shares of home wins, draws and away wins, by the number of moves made."""

    shares: Mapping[int, tuple[float, float, float]]
    before_deal: Mapping[int, tuple[float, float, float]]  # after a move that ended an attack
    matches: int
    bot: str
    seed: int


class TurningPoint(NamedTuple):
    step: int  # of the line that tells it
    line: Line
    team: int  # who gained
    swing: int  # in percentage points, with a draw as half a win


@attrs.frozen(kw_only=True)
class Chart:
    forecast: Forecast
    points: list[tuple[int, int, int, int]]  # a step, and the three shares as percentages
    home: str  # SVG polygons, a unit a step wide and 100 high
    away: str
    turns: list[TurningPoint]


def chart_of(forecast: Forecast, lines: Sequence[Line]) -> Chart:
    by_step = {step_after(lines, move): shares for move, shares in sorted(forecast.shares.items())}
    for step, line in enumerate(lines[:-1]):
        if lines[step + 1].type == "attack_started" and line.move in forecast.before_deal:
            by_step.setdefault(step, forecast.before_deal[line.move])
    by_step = dict(sorted(by_step.items()))
    turns = _turning_points(by_step, lines, forecast.matches)
    # The figures move at the line that explains a swing, though it was measured a little later.
    moved = {min(step for step in by_step if step >= turn.step): turn.step for turn in turns}
    points = []
    for step, (home, _, away) in by_step.items():
        wins = round(100 * home)
        losses = min(round(100 * away), 100 - wins)
        points.append((moved.get(step, step), wins, 100 - wins - losses, losses))
    last = len(lines) - 1
    edge = [(0, *points[0][1:]), *points, (last, *points[-1][1:])]
    return Chart(
        forecast=forecast,
        points=points,
        home=" ".join(["0,100", *(f"{p[0]},{100 - p[1]}" for p in edge), f"{last},100"]),
        away=" ".join(["0,0", *(f"{p[0]},{p[3]}" for p in edge), f"{last},0"]),
        turns=turns,
    )


def _turning_points(
    by_step: Mapping[int, tuple[float, float, float]], lines: Sequence[Line], matches: int
) -> list[TurningPoint]:
    # Two estimates of one chance differ with a standard error of at most 0.71 / √matches.
    least = max(_LEAST_SWING, 1.5 / math.sqrt(matches))
    found = []
    for (first, before), (last, after) in itertools.pairwise(by_step.items()):
        swing = (after[0] - after[2] - before[0] + before[2]) / 2
        if abs(swing) >= least:
            team = int(swing < 0)
            step = max(range(first + 1, last + 1), key=lambda at: _explains(lines[at], team))
            found.append(TurningPoint(step, lines[step], team, round(100 * abs(swing))))
    return sorted(sorted(found, key=lambda turn: -turn.swing)[:_TURNING_POINTS])


def _explains(line: Line, gainer: int) -> int:
    """How well a line accounts for a swing. A goal that was foreseen swings nothing by itself."""
    own = line.team == TEAMS[gainer]
    if line.type in ("cancelled", "attack_ended"):
        return 0 if own else 2
    if line.type == "goal":
        return 3 if own else 0
    return int(line.type == "attack_started")  # with its new hands
