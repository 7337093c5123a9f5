"""An event card joins its formation."""

import attrs

from jalkapallo.script.tree import Step


@attrs.frozen
class Stay(Step):
    pass
