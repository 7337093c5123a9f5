"""What the cards of a match use. It is worked out once, and the match pays for nothing else."""

from __future__ import annotations

from typing import Final

from jalkapallo.engine.state.constants import MOMENTS
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.script import moments


class Features:
    __slots__ = ("moments", "standing")

    def __init__(self, moments: frozenset[int], standing: bool) -> None:
        self.moments = moments  # those that exist: no other is asked about, or counts for H12
        self.standing = standing  # whether any card has a `have` sentence

    def __reduce__(self) -> tuple[object, ...]:
        return Features, (self.moments, self.standing)


# For a table whose cards are not known beforehand.
EVERY_FEATURE: Final = Features(frozenset(range(len(MOMENTS))), True)


def features_of(pieces: list[Piece]) -> Features:
    programs = {piece.program for piece in pieces}
    named = {name for program in programs for name in program.moments}
    named.update([name for name, row in moments.MOMENTS.items() if row.always])
    return Features(
        frozenset([number for number, name in enumerate(MOMENTS) if name in named]),
        any(program.auras for program in programs),
    )
