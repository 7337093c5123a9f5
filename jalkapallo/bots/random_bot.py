"""The `random` bot."""

from __future__ import annotations

import attrs

from jalkapallo.engine.moves import Move
from jalkapallo.engine.view import View


@attrs.frozen
class RandomBot:
    """Every legal move is as likely."""

    name = "random"

    def choose(self, view: View) -> Move:
        moves = view.legal_moves
        return moves[0] if len(moves) == 1 else view.rng.choice(moves)
