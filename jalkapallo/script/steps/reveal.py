"""Showing a hand."""

import attrs

from jalkapallo.script.tree import Step, Who


@attrs.frozen
class Reveal(Step):
    who: Who
