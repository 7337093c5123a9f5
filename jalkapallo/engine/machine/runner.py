"""A running script: a place in its card's code, and what `this` and `it` mean there."""

from __future__ import annotations

from collections.abc import Callable

from jalkapallo.engine.machine.game import Frame, Game, Unsure
from jalkapallo.engine.moves import Move
from jalkapallo.engine.state.constants import SIDE
from jalkapallo.engine.state.pieces import Piece, Scope


class Step:
    """One instruction of a compiled script."""

    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        """Do the step. True if the next can follow at once: nothing is asked, opened or ended."""
        raise NotImplementedError

    def answer(self, game: Game, script: Run, move: Move) -> None:
        """Take the move that `run` asked for."""
        raise NotImplementedError

    def possible(self, game: Game, script: Run) -> bool:
        """Whether it could be done in full, on the table as it stands. It changes nothing."""
        return True


class TeamStep(Step):
    """A step that one of the teams does."""

    __slots__ = ("side",)

    def __init__(self, who: str) -> None:
        self.side = SIDE[who]

    def team(self, game: Game, script: Run) -> int:
        return script.team ^ self.side


class Finish(Step):
    """The end of a sentence. P4, P5: a card that has not been moved is discarded."""

    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        game.stack.pop()
        if script.this in game.table.waiting:
            game.table.spent()
        return False


class Run(Frame, Scope):
    __slots__ = ("amount", "it", "next", "result", "source", "team", "this")

    def __init__(
        self,
        source: Piece,
        team: int,
        next: int,
        this: Piece | None,
        it: Piece | None,
        amount: int,
        unsure: Unsure = (),
        result: int = 0,
    ) -> None:
        self.source = source  # whose code this is, even when `this` has become nothing
        self.team = team
        self.next = next
        self.this = this
        self.it = it
        self.amount = amount  # what a step keeps between choices
        self.unsure = unsure
        self.result = result  # of the last die that a step rolled

    def __reduce__(self) -> tuple[object, ...]:
        return Run, (
            self.source,
            self.team,
            self.next,
            self.this,
            self.it,
            self.amount,
            self.unsure,
            self.result,
        )

    def copy(self) -> Run:
        return Run(
            self.source,
            self.team,
            self.next,
            self.this,
            self.it,
            self.amount,
            self.unsure,
            self.result,
        )

    def advance(self, game: Game) -> None:
        code = self.source.program.code
        while True:
            step: Step = code[self.next]
            self.next += 1
            if not step.run(game, self):
                return

    def asking(self) -> Step:
        step: Step = self.source.program.code[self.next - 1]
        return step

    def answer(self, game: Game, move: Move) -> None:
        self.asking().answer(game, self, move)

    def followed(self) -> list[Piece]:
        pieces = [] if self.this is None else [self.this]
        if self.it is not None:
            pieces.append(self.it)
        return pieces

    def lose_track(self, pieces: list[Piece]) -> None:
        if self.this in pieces:
            self.this = None
        if self.it in pieces:
            self.it = None

    def describe(self, place: Callable[[Piece | None], object]) -> tuple[object, ...]:
        return (
            self.source.id,
            self.team,
            self.next,
            place(self.this),
            place(self.it),
            self.amount,
            self.result,
        )
