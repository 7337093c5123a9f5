"""SVG shapes. A point is a complex number: x to the right, y down."""

import cmath
import math
import random
from collections.abc import Sequence
from typing import TypeVar

from jalkapallo.render.icons import icon

T = TypeVar("T")
INK = "#14201c"
SKINS = ("#eebb93", "#e0a777", "#bd7d4e", "#8d5633", "#6b4128")


class Luck:
    """Choices from a seed, through `random()` alone: the rest may differ between Pythons."""

    def __init__(self, seed: str) -> None:
        self._next = random.Random(seed.encode(errors="replace")).random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._next()

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.between(0, len(choices)))]


def towards(degrees: float, length: float = 1) -> complex:
    """0 is to the right, and 90 is down."""
    return cmath.rect(length, math.radians(degrees))


def xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def through(*points: complex) -> str:
    """Path data for straight lines."""
    return "M" + "L".join(map(xy, points))


def ring(centre: complex, radius: float, squash: float = 1) -> str:
    """Path data for a circle, or an ellipse."""
    arc = f"A{radius:.1f} {radius * squash:.1f} 0 0 0 "
    return f"M{xy(centre - radius)}{arc}{xy(centre + radius)}{arc}{xy(centre - radius)}Z"


def box(left: float, top: float, right: float, bottom: float) -> str:
    return f"M{left:.1f} {top:.1f}H{right:.1f}V{bottom:.1f}H{left:.1f}Z"


def fill(path: str, colour: str, opacity: float = 1) -> str:
    faint = f' fill-opacity="{opacity}"' if opacity < 1 else ""
    return f'<path d="{path}" fill="{colour}"{faint}/>'


def stroke(
    path: str, colour: str, width: float, opacity: float = 1, *, dash: str = "", cut: bool = False
) -> str:
    """A line whose ends are round, unless it is `cut`."""
    extra = f' stroke-opacity="{opacity}"' if opacity < 1 else ""
    extra += f' stroke-dasharray="{dash}"' if dash else ""
    extra += ' stroke-linecap="butt"' if cut else ""
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"{extra}/>'


def ball(centre: complex, radius: float) -> str:
    shapes = str(icon("ball")).partition(">")[2].removesuffix("</svg>")
    place = f"translate({xy(centre - radius * (1 + 1j))}) scale({radius / 50:.3f})"
    return f'<g transform="{place}" color="{INK}" fill="{INK}">{shapes}</g>'
