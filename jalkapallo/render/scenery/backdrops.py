"""What stands behind a figure."""

from typing import NamedTuple

from jalkapallo.render.scenery.figure import GROUND, Kit
from jalkapallo.render.scenery.shapes import INK, Luck, box, fill, ring, stroke, through, towards

_LEFT, _TOP, _RIGHT, _BOTTOM = -150, -50, 250, 150
_HORIZON = 73


class Sky(NamedTuple):
    """The colours of a stadium, and the kits that stand out against them."""

    base: str
    light: str
    stand: str
    kits: tuple[Kit, ...]


_RED = Kit("#d92f27", "#ffffff", "#ffffff")
_NAVY = Kit("#17306b", "#ffffff", "#ffffff")
_WHITE = Kit("#ffffff", "#d92f27", "#17306b")
_CLARET = Kit("#7b1d3f", "#9fd8ee", "#ffffff")
_ORANGE = Kit("#ff7a1f", "#ffffff", "#ffffff")
_GOLD = Kit("#ffc62e", INK, "#ffffff")
SKIES = (
    Sky("#9bdcc0", "#c9f0db", "#3f9c7f", (_RED, _NAVY, _CLARET)),
    Sky("#f7b58d", "#fcd9b4", "#c9705b", (_NAVY, _CLARET, _RED)),
    Sky("#11695f", "#1f8a78", "#0b4740", (_WHITE, _ORANGE, _GOLD)),
    Sky("#c4e08f", "#e3f2bb", "#6aa052", (_RED, _NAVY, _CLARET)),
    Sky("#e9705a", "#f4946f", "#a03f44", (_WHITE, _NAVY)),
)


def stadium(luck: Luck, sky: Sky, *, goal: bool) -> str:
    scenery = _sky(luck, sky.base, sky.light) + _stand(luck, sky.stand, sky.light)
    scenery += _pitch(luck, "#27964f", "#36a95d", "#ffffff")
    return scenery + _goal() if goal else scenery


def glare(luck: Luck) -> str:
    scenery = _sky(luck, "#ffc62e", "#ffdc6e") + _stand(luck, "#e09a12", "#ffe9a3")
    return scenery + _pitch(luck, "#f2b01e", "#f9c544", "#fff6d6")


def night(luck: Luck, *, pitch: bool) -> str:
    scenery = _sky(luck, *luck.pick((("#1560bd", "#2a78d4"), ("#2b8fd8", "#55aae5"))))
    if pitch:
        scenery += _stand(luck, "#12408f", "#9fd8ee") + _pitch(
            luck, "#164fa8", "#1d5fbd", "#9fd8ee"
        )
    return scenery


def _sky(luck: Luck, base: str, light: str) -> str:
    centre = complex(luck.between(35, 65), luck.between(30, 45))
    motif = luck.pick((_rays, _rays, _rings, _bands, _sun))
    return fill(box(_LEFT, _TOP, _RIGHT, _BOTTOM), base) + motif(luck, centre, light)


def _rays(luck: Luck, centre: complex, colour: str) -> str:
    step, first = luck.pick((20, 24, 30)), luck.between(0, 30)
    rays = (
        through(centre, *(centre + towards(first + start + side, 300) for side in (0, step / 2)))
        for start in range(0, 360, step)
    )
    return fill("".join(rays), colour)


def _rings(luck: Luck, centre: complex, colour: str) -> str:
    first = int(luck.between(30, 36))
    rings = "".join(ring(centre, radius) for radius in range(first, 230, 14))
    return fill(ring(centre, first - 10), colour) + stroke(rings, colour, 6)


def _bands(luck: Luck, centre: complex, colour: str) -> str:
    along = towards(luck.between(-62, -38), 200)
    starts = (centre + offset for offset in range(-260, 260, 26))
    return stroke("".join(through(start - along, start + along) for start in starts), colour, 9)


def _sun(luck: Luck, centre: complex, colour: str) -> str:
    radius = luck.between(30, 36)
    haloes = "".join(ring(centre, radius + 5 * step) for step in range(1, 12))
    return fill(ring(centre, radius), colour) + stroke(haloes, colour, 1.5, dash="0 4")


def _stand(luck: Luck, colour: str, crowd: str) -> str:
    top = _HORIZON - 14
    rows = "".join(
        through(complex(_LEFT + luck.between(0, 3), y), complex(_RIGHT, y))
        for y in (top + 2.6, top + 5.2, top + 7.8)
    )
    boards = through(complex(_LEFT, _HORIZON - 1.8), complex(_RIGHT, _HORIZON - 1.8))
    masts = lamps = ""
    for x in (-88, luck.between(5, 14), luck.between(86, 95), 188):
        head = complex(x, top - 27)
        masts += through(complex(x - 1, top), head - 0.4, head + 0.4, complex(x + 1, top))
        masts += box(x - 4.6, head.imag - 5.6, x + 4.6, head.imag + 0.4)
        lamps += "".join(ring(head + dx - dy, 0.95) for dx in (-2.7, 0, 2.7) for dy in (1.3j, 3.9j))
    return (
        fill(masts, colour)
        + fill(box(_LEFT, top, _RIGHT, _HORIZON), colour)
        + fill(lamps, "#ffffff")
        + stroke(rows, crowd, 1.5, 0.55, dash="0 2.7 0 2.3 0 3.4")
        + stroke(boards, "#ffffff", 3.6, 0.85, dash="17 1", cut=True)
    )


def _pitch(luck: Luck, dark: str, light: str, chalk: str) -> str:
    vanishing = complex(luck.between(10, 90), 35)
    reach = (_BOTTOM - vanishing.imag) / (_HORIZON - vanishing.imag)
    stripes = ""
    for x in range(_LEFT, _RIGHT, 24):
        left, right = complex(x, _HORIZON), complex(x + 12, _HORIZON)
        near = [vanishing + (corner - vanishing) * reach for corner in (right, left)]
        stripes += through(left, right, *near)
    circle = ring(complex(luck.between(-10, 110), GROUND + 3), 62, 0.2)
    return (
        fill(box(_LEFT, _HORIZON, _RIGHT, _BOTTOM), dark)
        + fill(stripes, light)
        + stroke(circle, chalk, 0.9, 0.8)
    )


def _goal() -> str:
    left, top, right, bottom = -20, 12, 120, _HORIZON + 7
    net = "".join(f"M{x} {top}V{bottom}" for x in range(left, right, 5))
    net += "".join(f"M{left} {y}H{right}" for y in range(top, bottom, 5))
    frame = f"M{left} {bottom}V{top}H{right}V{bottom}"
    return stroke(net, "#ffffff", 0.35, 0.7) + stroke(frame, "#ffffff", 2.4)
