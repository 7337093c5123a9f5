"""Limits that have been used up, and counters."""

from __future__ import annotations

from typing import Final

from jalkapallo.engine.state.effects import (
    ATTACK_ENDS,
    CARD_MOVES,
    HALF_ENDS,
    PASSED_OVER,
    TURN_ENDS,
    TURN_STARTS,
    Effect,
)
from jalkapallo.engine.state.lasting import TEAM_PIECES
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.state.table import Table

MOST_COUNTERS: Final = 99
# When each limit starts afresh. What is used between two turns does not count against the next.
LIMITS: Final = {
    "turn": TURN_ENDS | TURN_STARTS[0] | TURN_STARTS[1] | ATTACK_ENDS,
    "attack": ATTACK_ENDS,
    "half": HALF_ENDS,
    "match": 0,
}


class UsedUp(Effect):
    """A card's trigger, by its place among the card's own, or else its ability.

    On a team's piece, it is a trigger that a step has set up, by its number.
    """

    __slots__ = ("per", "sentence")

    def __init__(self, sentence: int | None, per: str) -> None:
        self.sentence = sentence
        self.per = per
        self.until = CARD_MOVES | LIMITS[per]

    def __reduce__(self) -> tuple[object, ...]:
        return UsedUp, (self.sentence, self.per)

    def is_plain_to_see(self) -> bool:
        return self.per == "turn"

    def key(self) -> tuple[object, ...]:
        return "used", self.sentence, self.per


def is_used_up(table: Table, piece: Piece, sentence: int | None) -> bool:
    for effect in table.effects.get(piece, ()):
        if isinstance(effect, UsedUp) and effect.sentence == sentence:
            return True
    return False


def next_number(table: Table, team: int) -> int:
    """For something that is set up. One that is gone may have left its limit behind."""
    effects = table.effects.get(TEAM_PIECES[team], ())
    used = [effect.sentence or 0 for effect in effects if isinstance(effect, UsedUp)]
    return max([-1, *used, *[effect.number for effect in table.set_up(team)]]) + 1


class Counters(Effect):
    __slots__ = ("count",)

    def __init__(self, count: int) -> None:
        self.count = count
        self.until = CARD_MOVES | PASSED_OVER

    def __reduce__(self) -> tuple[object, ...]:
        return Counters, (self.count,)

    def key(self) -> tuple[object, ...]:
        return "counters", self.count


def counters_on(table: Table, piece: Piece) -> int:
    for effect in table.effects.get(piece, ()):
        if isinstance(effect, Counters):
            return effect.count
    return 0


def set_counters(table: Table, piece: Piece, count: int) -> None:
    for effect in table.effects.get(piece, ()):
        if isinstance(effect, Counters):
            table.end(piece, effect)
    if count:
        table.start(piece, Counters(count))
