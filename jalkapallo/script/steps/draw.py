"""Drawing cards."""

import attrs

from jalkapallo.script.tree import Number, Step, Who


@attrs.frozen
class Draw(Step):
    who: Who
    amount: Number
