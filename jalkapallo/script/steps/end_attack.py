"""Ending the attack."""

import attrs

from jalkapallo.script.tree import Step


@attrs.frozen
class EndAttack(Step):
    pass
