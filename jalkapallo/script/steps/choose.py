"""Picking a card, which becomes `it`."""

import attrs

from jalkapallo.script.tree import Group, Step, Who


@attrs.frozen
class Choose(Step):
    who: Who
    group: Group
