"""A goal with no count."""

import attrs

from jalkapallo.script.tree import Step, Who


@attrs.frozen
class Score(Step):
    who: Who
