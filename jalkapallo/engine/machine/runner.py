"""A running script: a place in its card's code, and what `this` and `it` mean there."""

from __future__ import annotations

from collections.abc import Callable

from jalkapallo.engine.machine.game import Frame, Game, Unsure
from jalkapallo.engine.moves import Move
from jalkapallo.engine.state.constants import ATTACKER, SIDE
from jalkapallo.engine.state.pieces import NO_NOTES, Notes, Piece, Scope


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

    def follows(self, earlier: Step) -> None:
        """Told once, as it is compiled, of the plain step before it in its block."""


class TeamStep(Step):
    """A step that one of the teams does."""

    __slots__ = ("side",)

    def __init__(self, who: str) -> None:
        self.side = SIDE[who]

    def team(self, game: Game, script: Run) -> int:
        side = self.side
        return script.team ^ side if side < ATTACKER else script.team_on(side, game.table.attacker)


class Finish(Step):
    """The end of a sentence. P4, P5: a card that has not been moved is discarded."""

    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        game.stack.pop()
        if script.this in game.table.waiting:
            game.table.spent()
        return False


class Run(Frame, Scope):
    __slots__ = ("amount", "aside", "it", "next", "notes", "source", "team", "this")

    def __init__(
        self,
        source: Piece,
        team: int,
        next: int,
        this: Piece | None,
        it: Piece | None,
        amount: int,
        unsure: Unsure = (),
        notes: Notes = NO_NOTES,
        aside: tuple[Piece | None, Notes] | None = None,
    ) -> None:
        self.source = source  # whose code this is, even when `this` has become nothing
        self.team = team
        self.next = next
        self.this = this
        self.it = it
        self.amount = amount  # what a step keeps between choices
        self.unsure = unsure
        self.notes = notes
        self.aside = aside  # the other team's `it` and notes, while each team does the same steps

    def __reduce__(self) -> tuple[object, ...]:
        return Run, (
            self.source,
            self.team,
            self.next,
            self.this,
            self.it,
            self.amount,
            self.unsure,
            self.notes,
            self.aside,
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
            self.notes,
            self.aside,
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

    def count(self, cards: int) -> None:
        """A step has picked or moved so many cards, which later words may call "that many"."""
        if self.source.program.extended:  # no other script has such words
            self.notes = self.notes._replace(many=cards)

    def followed(self) -> list[Piece]:
        pieces = [] if self.this is None else [self.this]
        if self.it is not None:
            pieces.append(self.it)
        if self.notes.them:
            pieces += self.notes.them
        if self.aside is not None:
            it, notes = self.aside
            pieces += notes.them if it is None else (it, *notes.them)
        return pieces

    def lose_track(self, pieces: list[Piece]) -> None:
        if self.this in pieces:
            self.this = None
        if self.it in pieces:
            self.it = None
        self.notes = _without(self.notes, pieces)
        if self.aside is not None:
            it, notes = self.aside
            self.aside = None if it in pieces else it, _without(notes, pieces)

    def describe(self, place: Callable[[Piece | None], object]) -> tuple[object, ...]:
        return (
            self.source.id,
            self.team,
            self.next,
            place(self.this),
            place(self.it),
            self.amount,
            _described(self.notes, place),
            self.aside and (place(self.aside[0]), _described(self.aside[1], place)),
        )


def _without(notes: Notes, pieces: list[Piece]) -> Notes:
    if not notes.them:
        return notes
    return notes._replace(them=tuple([piece for piece in notes.them if piece not in pieces]))


def _described(notes: Notes, place: Callable[[Piece | None], object]) -> object:
    return tuple([place(piece) for piece in notes.them]), notes._replace(them=())
