"""What a bot is."""

from __future__ import annotations

from typing import Protocol, runtime_checkable

from jalkapallo.engine.match import View
from jalkapallo.engine.moves import Move
from jalkapallo.errors import UsageError


@runtime_checkable
class Bot(Protocol):
    """Any object with this one method. There is nothing to inherit from or register."""

    def choose(self, view: View) -> Move | str:
        """One of `view.legal_moves`, or its spelling."""


def moves_of(view: View) -> tuple[Move, ...]:
    """The legal moves, of which a bot needs at least one."""
    if not isinstance(moves := getattr(view, "legal_moves", None), (tuple, list)):
        raise UsageError(f"A bot chooses from match.view(team), not from {view!r:.40}.")
    if not moves:
        raise UsageError(f"There is no move to choose: {view.team} is not to act.")
    return tuple(moves)
