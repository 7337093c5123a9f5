"""Pictures for event cards, in their blues."""

from jalkapallo.render.scenery.backdrops import night
from jalkapallo.render.scenery.figure import Kit, player
from jalkapallo.render.scenery.shapes import (
    INK,
    SKINS,
    Luck,
    box,
    fill,
    ring,
    stroke,
    through,
    towards,
    xy,
)

_NAVY, _ICE, _GOLD, _WHITE = "#0d2c66", "#9fd8ee", "#ffd75e", "#ffffff"
_CORNERS = (-1 - 1j, 1 + 1j, 1 - 1j, -1 + 1j)
_PIPS = {3: (0, *_CORNERS[:2]), 4: _CORNERS, 5: (0, *_CORNERS), 6: (-1, 1, *_CORNERS)}


def _placed(drawing: str, centre: complex, turn: float, scale: float = 1) -> str:
    place = f"translate({xy(centre)}) rotate({turn:.0f}) scale({scale:.2f})"
    return f'<g transform="{place}">{drawing}</g>'


def _slab(width: float, height: float, colour: str, shadow: bool = True) -> str:
    """A rectangle with round corners, about the origin."""
    path = box(3 - width / 2, 3 - height / 2, width / 2 - 3, height / 2 - 3)
    under = _placed(stroke(path, INK, 6, 0.3), 1.5 + 2j, 0) if shadow else ""
    return under + stroke(path, colour, 6) + fill(path, colour)


def skill(luck: Luck) -> str:
    kit = luck.pick((Kit(_WHITE, _NAVY, _WHITE), Kit(_GOLD, _NAVY, _WHITE)))
    return night(luck, pitch=True) + player(luck, luck.pick(("attacker", "defender")), kit)


def dice(luck: Luck) -> str:
    drawing = night(luck, pitch=True)
    for centre, colour, scale in ((72 + 66j, _GOLD, 0.68), (40 + 44j, _WHITE, 1)):
        pips = "".join(ring(pip * 10.5, 3.7) for pip in _PIPS[luck.pick(tuple(_PIPS))])
        die = _slab(39, 39, colour) + fill(pips, _NAVY)
        drawing += _placed(die, centre, luck.between(-32, 32), scale)
    return drawing


def new_cards(luck: Luck) -> str:
    """A fan of cards, each with a shirt on it."""
    drawing, count = night(luck, pitch=False), luck.pick((2, 3, 3))
    half = (3 - 9j, 8 - 7.5j, 11.5 - 1.5j, 8 + 0.5j, 6.5 - 1.5j, 6.5 + 10j)
    shirt = through(-6.5j, *half, *(-point.conjugate() for point in reversed(half))) + "Z"
    lean = luck.between(-8, 8)
    for number in range(count):
        ground, figure = ((_NAVY, _ICE), (_ICE, _NAVY), (_GOLD, _NAVY))[
            2 if number == count - 1 else number % 2
        ]
        turn = lean + (number - (count - 1) / 2) * 19
        card = _slab(37, 52, _WHITE) + fill(box(-15.5, -23, 15.5, 11), ground)
        card += _placed(fill(shirt, figure), -6j, 0) + stroke("M-14 16H10M-14 20.5H2", _NAVY, 1.6)
        drawing += _placed(card, 50 - lean + 96j + towards(turn - 90, 50), turn)
    return drawing


def substitution(luck: Luck) -> str:
    """The board that shows who comes off and who goes on."""
    arrow = through(-11j, 10 + 1j, 4.2 + 1j, 4.2 + 11j, -4.2 + 11j, -4.2 + 1j, -10 + 1j) + "Z"
    skin = luck.pick(SKINS)
    arms = "M-33 6L-36 36L-24 70", "M33 6L36 36L24 70"
    board = "".join(stroke(arm, skin, 7) for arm in arms)
    board += stroke("M-35.6 32L-36 36L-24 70M35.6 32L36 36L24 70", INK, 10)
    board += _slab(68, 40, _WHITE) + _slab(64, 36, INK, shadow=False)
    board += _placed(fill(arrow, "#ff6b57"), -15, 180) + _placed(fill(arrow, "#5fe08b"), 15, 0)
    board += fill(ring(-34 + 6j, 4.4) + ring(34 + 6j, 4.4), skin)
    head = (
        fill(ring(47j, 12.5), INK) + fill(ring(50j, 10.5), skin) + fill(box(-28, 59, 28, 130), INK)
    )
    return night(luck, pitch=True) + _placed(head + board, 50 + 36j, luck.between(-7, 7), 0.95)


def supporters(luck: Luck) -> str:
    """A terrace, with flags and scarves held high."""
    drawing = night(luck, pitch=False)
    for x in (luck.between(8, 20), luck.between(52, 66), -60, 140):
        cloth = "M0 0Q8 -5 15 0T30 0V{0}Q22 {1} 15 {0}T0 {0}Z"
        flag = fill(cloth.format(20, 25), _WHITE)
        flag += _placed(fill(cloth.format(6.6, 11.6), luck.pick((_GOLD, _NAVY))), 6.7j, 0)
        pole = stroke("M0 -2V70", _NAVY, 1.3)
        drawing += _placed(flag + pole, complex(x, luck.between(12, 24)), luck.between(-14, 10))
    for y, gap, scale, colour in ((62, 15, 0.62, "#17449a"), (77, 31, 0.95, _NAVY)):
        first = luck.between(-70, -70 + gap)
        for seat in range(240 // gap):
            spot = complex(first + seat * gap, y + luck.between(-3, 3))
            drawing += _placed(_fan(luck, colour), spot, luck.between(-7, 7), scale)
        drawing += fill(box(-150, y + 13 * scale, 250, 150), colour)
    return drawing


def _fan(luck: Luck, colour: str) -> str:
    body = fill(ring(0, 5.2), colour) + stroke("M-3 12H3V30H-3Z", colour, 11)
    arms = luck.pick(("scarf", "scarf", "fist"))
    if arms == "fist":
        return body + stroke("M6 10L12 -1L11 -14", colour, 4.2)
    scarf = "M-15 -16Q0 -13 15 -16"
    return (
        body
        + stroke("M-6 10L-11 -1L-12 -14M6 10L11 -1L12 -14", colour, 4)
        + stroke(scarf, _WHITE, 5.5, cut=True)
        + stroke(scarf, luck.pick((_GOLD, _GOLD, _ICE)), 5.5, dash="4.3", cut=True)
    )
