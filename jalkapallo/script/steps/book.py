"""Yellow and red cards."""

from typing import Literal

import attrs

from jalkapallo.script.tree import Step, Who


@attrs.frozen
class Book(Step):
    who: Who
    colour: Literal["yellow", "red"]
