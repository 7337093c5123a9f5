"""What the cards of a match use. It is worked out once, and the match pays for nothing else."""

from __future__ import annotations

from typing import Final

from jalkapallo.engine.state.constants import MOMENTS
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.script import moments


class Features:
    __slots__ = ("extended", "moments", "rules", "standing")

    def __init__(
        self, moments: frozenset[int], standing: bool, rules: bool, extended: bool
    ) -> None:
        self.moments = moments  # those that exist: no other is asked about, or counts for H12
        self.standing = standing  # whether any card has a `have` sentence
        self.rules = rules  # or any other standing sentence, or a step that sets one up
        self.extended = extended  # whether the match uses anything that the first release lacks

    def __reduce__(self) -> tuple[object, ...]:
        return Features, (self.moments, self.standing, self.rules, self.extended)


# For a table whose cards are not known beforehand.
EVERY_FEATURE: Final = Features(frozenset(range(len(MOMENTS))), True, True, True)


def for_replay(extended: bool) -> Features:
    return Features(EVERY_FEATURE.moments, True, True, extended)


def features_of(pieces: list[Piece], extended: bool) -> Features:
    programs = {piece.program for piece in pieces}
    named = {name for program in programs for name in program.moments}
    named.update([name for name, row in moments.MOMENTS.items() if row.always])
    return Features(
        frozenset([number for number, name in enumerate(MOMENTS) if name in named]),
        any(program.auras for program in programs),
        any(program.rules or program.lasting for program in programs),
        extended or any(program.extended for program in programs),
    )
