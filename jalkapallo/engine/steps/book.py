"""Yellow and red cards (H8)."""

from __future__ import annotations

from typing import Final

from jalkapallo.engine.events import Booked, YellowsReturned
from jalkapallo.engine.machine.factories import compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Step
from jalkapallo.engine.rules.moments import OpenMoment, open_moment, outcome
from jalkapallo.engine.state.constants import MOMENTS
from jalkapallo.script.steps import book

GETS_YELLOW: Final = MOMENTS.index("gets yellow")
GETS_RED: Final = MOMENTS.index("gets red")


@outcome(GETS_YELLOW)
def _yellow(game: Game, team: int) -> None:
    """The second yellow card is handed back with the first, and a red one follows."""
    Booked(team, "yellow").happen(game.table)
    if game.table.yellows[team] == 2:
        YellowsReturned(team).happen(game.table)
        open_moment(game, GETS_RED, team)


@outcome(GETS_RED)
def _red(game: Game, team: int) -> None:
    Booked(team, "red").happen(game.table)


@compiles(book.Book)
def _book(node: book.Book) -> list[Step]:
    return [OpenMoment(node.who, GETS_YELLOW if node.colour == "yellow" else GETS_RED)]
