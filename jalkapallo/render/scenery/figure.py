"""Players and referees, as jointed figures in the manner of a sports poster."""

from typing import Literal, NamedTuple

from jalkapallo.render.scenery.shapes import (
    INK,
    SKINS,
    Luck,
    ball,
    fill,
    ring,
    stroke,
    through,
    towards,
)

GROUND = 88
_TORSO, _UPPER_ARM, _FOREARM, _THIGH, _SHIN, _FOOT = 22, 12.5, 12, 18.5, 17.5, 6
_HAIRS = (INK, INK, "#4a2c17", "#8a4a1c")
_BALL = 5.6


class Kit(NamedTuple):
    shirt: str
    trim: str
    shorts: str


class Pose(NamedTuple):
    """The direction of each bone of a figure that faces right, the far limb first."""

    torso: float
    arms: tuple[float, float, float, float]
    legs: tuple[float, float, float, float]
    ball_at: Literal["toe", "hand", "head"] = "toe"
    ball_offset: complex = 0
    leap: float = 0


_STRIKE = Pose(-106, (-12, 30, 165, 128), (98, 108, 18, 10), "toe", 8 - 8j)
_WIND_UP = Pose(-82, (-6, 32, 170, 130), (68, 88, 135, 205), "toe", 54 + 23j)
_SPRINT = Pose(-66, (42, -38, 178, 105), (122, 152, 28, 92), "toe", 12 - 1j, 2)
_OVERHEAD = Pose(168, (-150, -175, 100, 135), (-12, 52, -68, -58), "toe", -6 - 10j, 10)
_HEADER = Pose(-58, (35, -5, 195, 155), (128, 172, 88, 140), "head", 13 - 5j, 13)
_SLIDE = Pose(-128, (-60, -25, 140, 112), (-32, 58, 14, 8), "toe", 6 - 2j)
_LUNGE = Pose(-98, (-8, 22, 170, 135), (135, 92, 38, 34), "toe", 8 + 1j)
_CUSHION = Pose(-97, (12, -20, 152, 112), (96, 98, 2, 78), "toe", 5 - 21j)
_TURN = Pose(-76, (20, 52, 168, 128), (128, 118, 48, 92), "toe", 9 - 2j)
_DIVE = Pose(-32, (-62, -48, -22, -42), (168, 152, 118, 168), "hand", 3 - 8j, 10)
_SMOTHER = Pose(-72, (-38, -52, -8, -36), (128, 140, 38, 118), "hand", 3 - 8j, 3)
_POSES = {
    "attacker": (_STRIKE, _WIND_UP, _SPRINT, _OVERHEAD, _HEADER),
    "midfielder": (_SPRINT, _CUSHION, _TURN, _WIND_UP, _STRIKE),
    "defender": (_SLIDE, _LUNGE, _HEADER, _TURN),
    "keeper": (_DIVE, _SMOTHER),
}
_SHOW = Pose(-91, (-20, -62, 128, 62), (70, 86, 112, 102))
_POINT = Pose(-82, (14, 10, 160, 95), (58, 88, 118, 128))
_PLAY_ON = Pose(-72, (22, -24, 58, 2), (118, 160, 40, 96))
_FLAG = Pose(-92, (-24, -34, 112, 96), (74, 88, 108, 100))
_NO_FOUL = Pose(-88, (38, 8, 142, 172), (66, 92, 116, 112))
SIGNALS = {
    "yellow": (_SHOW,),
    "red": (_SHOW,),
    "flag": (_FLAG,),
    "signal": (_POINT, _PLAY_ON, _NO_FOUL),
}
_REFEREE_KIT = Kit(INK, "#ffffff", INK)


class _Joints(NamedTuple):
    hip: complex
    neck: complex
    head: complex
    arms: tuple[list[complex], ...]  # shoulder, elbow, hand
    legs: tuple[list[complex], ...]  # hip, knee, ankle, toe


def player(luck: Luck, role: str, kit: Kit) -> str:
    pose = luck.pick(_POSES[role])
    joints = _joints(luck, pose)
    anchors = {"toe": joints.legs[1][-1], "hand": joints.arms[1][-1], "head": joints.head}
    spot = anchors[pose.ball_at] + pose.ball_offset
    drawing = _body(luck, joints, kit, gloves=role == "keeper") + ball(spot, _BALL)
    return _on_stage(drawing, joints, spot, pose.leap)


def referee(luck: Luck, signal: str) -> str:
    pose = luck.pick(SIGNALS[signal])
    joints = _joints(luck, pose)
    hand = joints.arms[0][-1]
    held, tip = "", hand
    if pose is _SHOW:
        up, tip = towards(-80), hand - 6j
        card = through(*(hand + up * corner for corner in (-4j, 11 - 4j, 11 + 4j, 4j))) + "Z"
        held = stroke(card, INK, 1.8) + fill(card, "#e0281e" if signal == "red" else "#ffe14d")
    elif pose is _FLAG:
        along = towards(-52)
        tip = hand + along * 19
        for row, column in ((0, 0), (0, 1), (1, 0), (1, 1)):
            corner = complex(7 + 6 * row, 6 * column)
            square = through(*(hand + along * (corner + step) for step in (0, 6, 6 + 6j, 6j)))
            held += fill(square, "#ffffff" if row == column else "#e0281e")
        held += stroke(through(hand - along * 3, tip), INK, 1.1)
    return _on_stage(held + _body(luck, joints, _REFEREE_KIT), joints, tip, 0)


def _joints(luck: Luck, pose: Pose) -> _Joints:
    def bone(degrees: float, length: float) -> complex:
        return towards(degrees + luck.between(-4, 4), length)

    up = bone(pose.torso, 1)
    neck, front = up * _TORSO, up * 1j
    arms, legs = [], []
    for limb, side in ((0, 1), (2, -1)):
        shoulder = neck - up * 1.6 + front * 3.8 * side
        elbow = shoulder + bone(pose.arms[limb], _UPPER_ARM)
        arms.append([shoulder, elbow, elbow + bone(pose.arms[limb + 1], _FOREARM)])
        knee = bone(pose.legs[limb], _THIGH)
        ankle = knee + bone(pose.legs[limb + 1], _SHIN)
        legs.append([0j, knee, ankle, ankle + bone(pose.legs[limb + 1] - 68, _FOOT)])
    return _Joints(0j, neck, neck + up * 9 + front, tuple(arms), tuple(legs))


def _on_stage(drawing: str, joints: _Joints, prop: complex, leap: float) -> str:
    """Stand the figure on the ground in the middle, as large as leaves all of it in view."""
    points = [
        joints.head - 5j,
        prop - 3j,
        *(each for limb in joints.arms + joints.legs for each in limb),
    ]
    left, right = min(each.real for each in points), max(each.real for each in points)
    top, bottom = min(each.imag for each in points), max(each.imag for each in points)
    scale = min(1.12, 76 / (right - left + 4), (GROUND - 13 - leap) / (bottom - top + 3))
    x, y = 50 - scale * (left + right) / 2, GROUND - leap - scale * (bottom + 1)
    shadow = fill(ring(complex(48, GROUND + 1), 29, 0.09), INK, 0.25)
    return f'{shadow}<g transform="translate({x:.1f} {y:.1f}) scale({scale:.2f})">{drawing}</g>'


def _body(luck: Luck, joints: _Joints, kit: Kit, *, gloves: bool = False) -> str:
    skin = luck.pick(SKINS)
    far_arm, near_arm = (_arm(*arm, kit=kit, skin=skin, glove=gloves) for arm in joints.arms)
    far_leg, near_leg = (_leg(*leg, kit=kit, skin=skin) for leg in joints.legs)
    head = _head(luck, joints, skin)
    return far_arm + far_leg + near_leg + head + _torso(luck, joints, kit) + near_arm


def _taper(start: complex, end: complex, wide: float, narrow: float, colour: str) -> str:
    """A limb with a round top and a square end."""
    side = (end - start) / abs(end - start) * 0.5j
    corners = (start + side * wide, end + side * narrow, end - side * narrow, start - side * wide)
    return fill(through(*corners), colour) + fill(ring(start, wide / 2), colour)


def _arm(
    shoulder: complex, elbow: complex, hand: complex, *, kit: Kit, skin: str, glove: bool
) -> str:
    upper = elbow - shoulder
    return (
        _taper(shoulder, elbow, 5, 4, skin)
        + _taper(elbow, hand, 4, 2.7, skin)
        + fill(ring(hand, 3 if glove else 2.1), "#ffffff" if glove else skin)
        + _taper(shoulder, shoulder + upper * 0.68, 6.2, 5.5, kit.trim)
        + _taper(shoulder, shoulder + upper * 0.58, 6.4, 5.7, kit.shirt)
    )


def _leg(hip: complex, knee: complex, ankle: complex, toe: complex, *, kit: Kit, skin: str) -> str:
    shin = ankle - knee
    turn_down = through(knee + shin * 0.2, knee + shin * 0.36)
    return (
        _taper(hip, knee, 9, 5.6, skin)
        + _taper(knee, ankle, 5.6, 3.2, skin)
        + _taper(knee + shin * 0.38, ankle, 5.6, 3.4, kit.shirt)
        + stroke(turn_down, kit.trim, 5.6, cut=True)
        + _taper(ankle, toe, 4.6, 3, INK)
        + fill(ring(toe, 1.5), INK)
        + _taper(hip, hip + (knee - hip) * 0.6, 10.6, 8.8, kit.shorts)
    )


def _torso(luck: Luck, joints: _Joints, kit: Kit) -> str:
    up = (joints.neck - joints.hip) / _TORSO

    def patch(*corners: complex) -> str:
        """From points given as height above the hip, and distance to the front."""
        return through(*(joints.hip + up * corner for corner in corners)) + "Z"

    shirt = patch(2.5 - 5.4j, 10 - 5.3j, 20 - 6.8j, 23.3 - 3j, 23.3 + 3j, 20 + 6.8j, 2.5 + 5.4j)
    designs = (
        patch(13 - 5.7j, 17 - 6.3j, 17 + 6.5j, 13 + 6.2j),
        patch(2.5 - 5.4j, 7 - 5.35j, 22 + 4.5j, 18 + 6.6j),
        "".join(patch(2.5 + x, 22 + x, 22 + x + 1.8j, 2.5 + x + 1.8j) for x in (-4j, -0.9j, 2.2j)),
        "".join(patch(y - 5.4j, y + 2.2 - 5.4j, y + 2.2 + 5.9j, y + 5.8j) for y in (5, 9.5, 14)),
        patch(16 + 2j, 18.6 + 2j, 18.6 + 4.4j, 16 + 4.4j),
    )
    design = luck.pick(designs[2::2] if kit is _REFEREE_KIT else designs)
    collar = patch(23.4 - 2.6j, 20 + 0.6j, 23.4 + 3j)
    return fill(shirt, kit.shirt) + fill(design, kit.trim) + fill(collar, kit.trim)


def _head(luck: Luck, joints: _Joints, skin: str) -> str:
    up = (joints.neck - joints.hip) / _TORSO
    head, hair = joints.head, luck.pick(_HAIRS)
    crop = ring(head + up * (0.9 - 0.9j), 4.9)
    styles = (
        crop,
        crop,
        ring(head + up * (1.7 - 1.3j), 5.9),
        crop + ring(head + up * (3 - 6j), 2.5),
    )
    return (
        stroke(through(joints.neck, head), skin, 3.8)
        + fill(luck.pick(styles), hair)
        + fill(ring(head + up * (-0.7 + 0.8j), 4.2), skin)
    )
