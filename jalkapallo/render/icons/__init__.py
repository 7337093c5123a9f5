"""The rule sheet's icons, and a ball, as SVG on a 100 × 100 canvas.

Each has a colour of its own, which the CSS `color` of the `<svg>` element replaces.
"""

import functools
from pathlib import Path
from typing import Literal

from markupsafe import Markup

IconName = Literal["star", "shield", "shirt", "stopwatch", "whistle", "ball"]
FOLDER = Path(__file__).parent


@functools.cache
def icon(name: IconName) -> Markup:
    """An `<svg>` element with no size and no ids, fit to be repeated in a page."""
    lines = (FOLDER / f"{name}.svg").read_text(encoding="utf-8").splitlines()
    return Markup("".join(map(str.strip, lines)))
