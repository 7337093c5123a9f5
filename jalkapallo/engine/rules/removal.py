"""Cards in play that a script removes: one at a time, each with its moment."""

from __future__ import annotations

from collections.abc import Callable

from jalkapallo.engine.machine.game import Frame, Game
from jalkapallo.engine.machine.runner import Run
from jalkapallo.engine.rules.moments import Moment, open_moment, outcome
from jalkapallo.engine.state.constants import DISCARD, KINDS, NOBODY, REMOVES
from jalkapallo.engine.state.pieces import Piece


class Removal(Frame):
    """A card that is moved by anything else meanwhile is dropped from it."""

    __slots__ = ("going", "later", "team", "to")

    def __init__(self, team: int, to: str, going: Piece | None, later: tuple[Piece, ...]) -> None:
        self.team = team
        self.to = to
        self.going = going  # the card whose moment is open
        self.later = later
        self.unsure = ()

    def __reduce__(self) -> tuple[object, ...]:
        return Removal, (self.team, self.to, self.going, self.later)

    def copy(self) -> Frame:
        return Removal(self.team, self.to, self.going, self.later)

    def advance(self, game: Game) -> None:
        if self.going is not None:
            game.move(self.going, self.to, self.going.owner if self.to == DISCARD else NOBODY)
            script = game.stack[-2]
            assert isinstance(script, Run)
            script.count(script.notes.many + 1)
        elif not self.later:
            game.stack.pop()
        else:
            piece = self.going = self.later[0]
            self.later = self.later[1:]
            if not _has_its_moment(game, piece):
                open_moment(game, REMOVES + piece.kind, self.team, piece)

    def moving(self, piece: Piece) -> None:
        if piece is self.going:
            self.going = None
        self.later = tuple([each for each in self.later if each is not piece])

    def describe(self, place: Callable[[Piece | None], object]) -> tuple[object, ...]:
        return self.team, self.to, place(self.going), tuple([place(each) for each in self.later])


def _has_its_moment(game: Game, piece: Piece) -> bool:
    return any(isinstance(frame, Moment) and frame.is_removing(piece) for frame in game.stack)


def _stays(game: Game, team: int) -> None:
    removal = game.stack[-1]
    assert isinstance(removal, Removal)
    removal.going = None


def _goes(game: Game, team: int) -> None:
    """The `Removal` below sees to it."""


for _kind in range(len(KINDS)):
    outcome(REMOVES + _kind, if_cancelled=_stays)(_goes)
