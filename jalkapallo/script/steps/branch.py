"""Steps that hold other steps, and run some of them."""

import attrs

from jalkapallo.script.tree import Block, Condition, Step, Who


@attrs.frozen
class If(Step):
    condition: Condition
    then: Block
    otherwise: Block = ()


@attrs.frozen
class May(Step):
    who: Who
    then: Block
    otherwise: Block = ()


@attrs.frozen
class Pay(Step):
    """The team may do `cost`, in full. One that cannot is not asked, and `otherwise` runs."""

    who: Who
    cost: Block
    then: Block
    otherwise: Block = ()


@attrs.frozen
class Either(Step):
    first: Block
    second: Block
