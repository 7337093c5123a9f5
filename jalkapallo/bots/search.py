"""The `search` bot."""

from __future__ import annotations

import attrs

from jalkapallo.bots.greedy import GreedyBot
from jalkapallo.engine.moves import Move
from jalkapallo.engine.view import View


@attrs.frozen
class SearchBot:
    iterations: int = 100

    def choose(self, view: View) -> Move:
        return GreedyBot().choose(view)
