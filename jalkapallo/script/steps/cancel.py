"""Stopping a moment from happening."""

import attrs

from jalkapallo.script.tree import Step


@attrs.frozen
class Cancel(Step):
    pass
