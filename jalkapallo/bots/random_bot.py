"""The `random` bot."""

# Not compiled: it would gain nothing, and `choose` would lose its signature.

from __future__ import annotations

from typing import ClassVar

import attrs

from jalkapallo.bots.bot import moves_of
from jalkapallo.engine.match import View
from jalkapallo.engine.moves import Move


@attrs.frozen
class RandomBot:
    """Every legal move is as likely."""

    name: ClassVar[str] = "random"

    def choose(self, view: View) -> Move:
        moves = moves_of(view)
        return moves[0] if len(moves) == 1 else view.rng.choice(moves)
