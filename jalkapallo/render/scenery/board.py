"""A coach's tactics board, with a move that ends in the goal."""

import itertools

from jalkapallo.render.scenery.shapes import (
    Luck,
    ball,
    box,
    fill,
    ring,
    stroke,
    through,
    xy,
)

_BLUES = (("#1560bd", "#1c6ccb"), ("#12408f", "#184b9f"), ("#0f77c4", "#1c85d1"))
_CHALK, _MOVE, _RIVAL = "#ffffff", "#ffd75e", "#9fd8ee"
_GOAL = 50 + 14j
# Where the ball goes before the shot.
_MOVES = (
    (20 + 80j, 50 + 66j, 82 + 50j),
    (78 + 80j, 22 + 68j, 30 + 38j),
    (46 + 82j, 85 + 62j, 84 + 30j, 46 + 46j),
    (18 + 74j, 70 + 76j, 66 + 42j),
    (80 + 78j, 50 + 72j, 16 + 56j, 56 + 44j),
    (16 + 26j, 26 + 72j, 72 + 60j),
    (30 + 82j, 16 + 48j, 70 + 48j),
)


def tactics_board(luck: Luck) -> str:
    move = [spot + _nudge(luck, 4) for spot in luck.pick(_MOVES)]
    target = _GOAL + luck.between(-6, 6)
    drawing = _pitch(luck) + _rivals(luck, [*move, target])
    for start, end in itertools.pairwise(move):
        drawing += _arrow(start, end, luck.between(-0.28, 0.28), _CHALK, luck.pick(("", "2 3.2")))
    drawing += _arrow(move[-1], target - 6j, luck.pick((-0.22, 0.22)), _MOVE, "")
    drawing += stroke("".join(ring(spot, 3.6) for spot in move[:-1]), _CHALK, 1.8)
    return drawing + fill(ring(move[-1], 9), _MOVE, 0.3) + ball(move[-1], 5.8)


def _nudge(luck: Luck, most: float) -> complex:
    return complex(luck.between(-most, most), luck.between(-most, most))


def _pitch(luck: Luck) -> str:
    dark, light = luck.pick(_BLUES)
    mown = "".join(box(-190, y, 290, y + 11) for y in range(-116, 220, 22))
    lines = "M-30 200V16H130V200M-30 104H130" + ring(50 + 104j, 19)
    lines += "M12 16V48H88V16M32 16V27H68V16M36 48A18 18 0 0 0 64 48" + ring(50 + 38j, 0.4)
    net = "".join(f"M{x} 9V16" for x in range(40, 62, 2)) + "M38 11.3H62M38 13.6H62"
    return (
        fill(box(-150, -50, 250, 150), dark)
        + f'<g transform="rotate({luck.between(-11, 11):.0f} {xy(_GOAL)})">'
        + fill(mown, light)
        + stroke(lines, _CHALK, 0.8, 0.5)
        + stroke(net, _CHALK, 0.3, 0.7)
        + stroke("M38 16V9H62V16", _CHALK, 1.2)
        + "</g>"
    )


def _rivals(luck: Luck, move: list[complex]) -> str:
    """Crosses, wherever the move leaves room for them."""
    taken = [a + (b - a) * step / 4 for a, b in itertools.pairwise(move) for step in range(5)]
    crosses: list[complex] = []
    for _ in range(30):
        spot = 50 + 54j + _nudge(luck, 38)
        if len(crosses) < 5 and all(abs(spot - other) > 13 for other in taken + crosses):
            crosses.append(spot)
    arms = (2.5 + 2.5j, 2.5 - 2.5j)
    path = "".join(through(spot - arm, spot + arm) for spot in crosses for arm in arms)
    return stroke(path, _RIVAL, 1.7)


def _arrow(start: complex, end: complex, bend: float, colour: str, dash: str) -> str:
    pull = (start + end) / 2 + (end - start) * bend * 1j
    leaving, arriving = (pull - start) / abs(pull - start), (end - pull) / abs(end - pull)
    tip = end - arriving * 6.5
    shaft = f"M{xy(start + leaving * 6.5)}Q{xy(pull)} {xy(tip - arriving * 4)}"
    head = through(tip, tip - arriving * (5.5 + 2.8j), tip - arriving * (5.5 - 2.8j))
    return stroke(shaft, colour, 1.6, dash=dash) + fill(head, colour)
