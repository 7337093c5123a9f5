"""The end of an attack and of a half: moments in which the ending stands."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from jalkapallo.engine.events import AttackEnding
from jalkapallo.engine.machine.game import Frame, Game
from jalkapallo.engine.rules.moments import open_moment
from jalkapallo.engine.rules.time import end_turn
from jalkapallo.engine.state.constants import DISCARD, MOMENTS, WAITING
from jalkapallo.engine.state.pieces import Piece

ENDS_ATTACK: Final = MOMENTS.index("ends attack")
ENDS_HALF: Final = MOMENTS.index("ends half")


class Closing(Frame):
    """Lies under the moment, and goes on once that is over or abandoned (H12)."""

    __slots__ = ("ending",)

    def __init__(self, ending: str | None) -> None:
        self.ending = ending  # of the attack, or `None` for a half
        self.unsure = ()

    def __reduce__(self) -> tuple[object, ...]:
        return Closing, (self.ending,)

    def copy(self) -> Frame:
        return self

    def settles_the_ending(self) -> bool:
        return True

    def advance(self, game: Game) -> None:
        table = game.table
        game.stack.pop()
        if self.ending is not None:
            game.end_attack(self.ending)
        while table.waiting:
            table.moved(WAITING, table.waiting_teams[0], 0, DISCARD, table.waiting[0].owner, False)

    def describe(self, place: Callable[[Piece | None], object]) -> tuple[object, ...]:
        return (self.ending,)


def end_attack(game: Game, ending: str) -> None:
    """H7, with its moment in a match that has one."""
    table = game.table
    if ENDS_ATTACK not in table.features.moments:
        game.end_attack(ending)
        return
    game.stack.clear()
    end_turn(game)
    AttackEnding(table.attacker, ending).happen(table)
    _close(game, ENDS_ATTACK, ending)


def close_half(game: Game) -> bool:
    """Opens the half's last moment, unless the match has none or the half has had it."""
    table = game.table
    if ENDS_HALF not in table.features.moments or game.closed_half == table.half:
        return False
    game.closed_half = table.half
    _close(game, ENDS_HALF, None)
    return True


def _close(game: Game, moment: int, ending: str | None) -> None:
    game.stack.append(Closing(ending))
    game.moments = game.choices = 0
    open_moment(game, moment, game.table.attacker)
