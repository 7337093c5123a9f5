"""Playing a card outside the steps of a turn."""

import attrs

from jalkapallo.script.tree import Step


@attrs.frozen
class PlayIt(Step):
    pass
