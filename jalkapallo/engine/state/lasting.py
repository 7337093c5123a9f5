"""Effects with a time of their own, which a step has named."""

from __future__ import annotations

from typing import Final

from jalkapallo.cards.card import EventCard
from jalkapallo.engine.state.constants import NOBODY
from jalkapallo.engine.state.effects import (
    ATTACK_ENDS,
    CARD_MOVES,
    HALF_ENDS,
    TURN_ENDS,
    TURN_STARTS,
    Bonuses,
    Effect,
    Part,
    add_bonus,
)
from jalkapallo.engine.state.pieces import NO_NOTES, Piece, Scope
from jalkapallo.engine.state.program import NO_SCRIPT, Compiled

# What a team has as a whole lies on these, as if each were a card. They are in no zone.
HOME_PIECE: Final = Piece(EventCard(id="home", name="home"), NO_SCRIPT, NOBODY)
AWAY_PIECE: Final = Piece(EventCard(id="away", name="away"), NO_SCRIPT, NOBODY)
TEAM_PIECES: Final = (HOME_PIECE, AWAY_PIECE)

NEXT_TURN: Final = ("home turn", "away turn")
IN_PLAY: Final = "in play"
# Each time as logs store it, and when it is up. A next turn has first to become "turn".
TIMES: Final = {
    "attack": ATTACK_ENDS,
    "turn": TURN_ENDS,
    NEXT_TURN[0]: 0,
    NEXT_TURN[1]: 0,
    IN_PLAY: 0,
    "half": HALF_ENDS,
    "match": 0,
}
NO_STEP: Final = -1


class Lasting(Effect, Scope):
    """A standing sentence or a trigger that a step has set up, or else a bonus of a fixed size.

    `this` and `it` are nothing once they have moved, so it follows no card into a secret place.
    """

    __slots__ = (
        "it",
        "notes",
        "number",
        "on_a_card",
        "points",
        "sentence",
        "source",
        "step",
        "team",
        "this",
        "time",
    )

    def __init__(
        self,
        team: int,
        source: Piece,
        time: str,
        this: Piece | None,
        it: Piece | None,
        step: int,
        number: int,
        points: tuple[int, int],
        on_a_card: bool,
    ) -> None:
        self.team = team
        self.source = source  # only its id and its code count: the card may be anywhere
        self.time = time
        self.this = this
        self.it = it
        self.notes = NO_NOTES
        self.step = step  # its place in the source's code
        self.number = number  # tells it from the team's others
        self.points = points
        self.on_a_card = on_a_card
        self.sentence: Compiled = source.program.lasting.get(step)
        self.until = TIMES[time] | (CARD_MOVES | ATTACK_ENDS if on_a_card else 0)

    def __reduce__(self) -> tuple[object, ...]:
        rest = self.step, self.number, self.points, self.on_a_card
        return Lasting, (self.team, self.source, self.time, self.this, self.it, *rest)

    def _but(self, time: str, this: Piece | None, it: Piece | None) -> Lasting:
        return Lasting(
            self.team, self.source, time, this, it, self.step, self.number, self.points,
            self.on_a_card,
        )  # fmt: skip

    @property
    def has_begun(self) -> bool:
        return self.time not in NEXT_TURN

    def after(self, time: int) -> Effect | None:
        if self.until & time:
            return None
        if not self.has_begun and time & TURN_STARTS[NEXT_TURN.index(self.time)]:
            return self._but("turn", self.this, self.it)
        return self

    def without(self, moved: list[Piece]) -> Effect | None:
        this = None if self.this in moved else self.this
        it = None if self.it in moved else self.it
        if this is self.this and it is self.it:
            return self
        return None if this is None and self.time == IN_PLAY else self._but(self.time, this, it)

    def follows(self) -> tuple[Piece | None, ...]:
        return self.this, self.it

    def is_plain_to_see(self) -> bool:
        return self.step == NO_STEP and self.time == "attack"

    def key(self) -> tuple[object, ...]:
        return "lasting", self.team, self.source.id, self.step, self.time, self.points

    def add_to(self, bonuses: Bonuses, piece: Piece) -> None:
        if self.step == NO_STEP and self.has_begun:
            add_bonus(bonuses, piece, self.points[0], self.points[1])

    def itemised(self, piece: Piece) -> tuple[Part, ...]:
        return ((self.source.id, self.points[0], self.points[1]),) if self.has_begun else ()


class Mark(Effect):
    """Says one thing of a card, for a time."""

    __slots__ = ("what",)

    def __init__(self, what: str, until: int) -> None:
        self.what = what
        self.until = until

    def __reduce__(self) -> tuple[object, ...]:
        return Mark, (self.what, self.until)

    def key(self) -> tuple[object, ...]:
        return self.what, self.until


KEPT: Final = "kept"  # H7 passes over the card once
SIDELINED: Final = "sidelined"  # the card is discarded when this ends
