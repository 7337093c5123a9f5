"""Attacks that cards have given. Each lies on its team's piece until the half ends."""

from __future__ import annotations

from typing import Final

from jalkapallo.engine.state.constants import NOBODY
from jalkapallo.engine.state.effects import HALF_ENDS, Effect
from jalkapallo.engine.state.lasting import TEAM_PIECES
from jalkapallo.engine.state.pieces import Piece

MOST_IN_A_HALF: Final = 2  # for each team
_PLAYED: Final = -1


class ExtraAttack(Effect):
    __slots__ = ("order", "team")

    def __init__(self, team: int, order: int) -> None:
        self.until = HALF_ENDS
        self.team = team
        self.order = order  # the lowest is played first

    def __reduce__(self) -> tuple[object, ...]:
        return ExtraAttack, (self.team, self.order)

    @property
    def is_due(self) -> bool:
        return self.order != _PLAYED

    def key(self) -> tuple[object, ...]:
        return "extra attack", self.team, self.order

    def is_plain_to_see(self) -> bool:
        return not self.is_due


def got_by(effects: dict[Piece, tuple[Effect, ...]], team: int) -> list[ExtraAttack]:
    """In this half, played or not."""
    return [each for each in effects.get(TEAM_PIECES[team], ()) if isinstance(each, ExtraAttack)]


def next_order(effects: dict[Piece, tuple[Effect, ...]]) -> int:
    return max([each.order + 1 for each in got_by(effects, 0) + got_by(effects, 1)] + [0])


def next_attacker(effects: dict[Piece, tuple[Effect, ...]]) -> int:
    """The team whose extra attack is due, if any."""
    both = got_by(effects, 0) + got_by(effects, 1)
    due = [(each.order, each.team) for each in both if each.is_due]
    return min(due)[1] if due else NOBODY


def use_one(effects: dict[Piece, tuple[Effect, ...]], team: int) -> None:
    due = [each for each in got_by(effects, team) if each.is_due][0]  # noqa: RUF015
    on_team = effects[TEAM_PIECES[team]]
    played = ExtraAttack(team, _PLAYED)
    effects[TEAM_PIECES[team]] = tuple([played if each is due else each for each in on_team])
