"""Discarding from a hand."""

import attrs

from jalkapallo.script.tree import Number, Step, Who


@attrs.frozen
class Discard(Step):
    who: Who
    amount: Number
    at_random: bool = False
