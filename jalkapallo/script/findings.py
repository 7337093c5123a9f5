"""What is wrong in a script, and where."""

from typing import Literal

import attrs


@attrs.frozen
class Finding:
    """One fault. `start` and `end` are offsets into the script as it was typed."""

    severity: Literal["error", "warning"]
    code: str
    message: str
    start: int
    end: int
