"""A goal with no count."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiles
from jalkapallo.engine.machine.runner import Step
from jalkapallo.engine.rules.moments import OpenMoment
from jalkapallo.engine.state.constants import SCORES
from jalkapallo.script.steps import score


@compiles(score.Score)
def _score(node: score.Score) -> list[Step]:
    return [OpenMoment(node.who, SCORES)]
