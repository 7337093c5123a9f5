"""The ends of a turn and of a half, for whatever lasts until them."""

from __future__ import annotations

from jalkapallo.engine.events import HalfEnded, TurnEnded
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.state.constants import DISCARD, NOBODY, SIDELINE
from jalkapallo.engine.state.effects import HALF_ENDS
from jalkapallo.engine.state.lasting import SIDELINED


def end_turn(game: Game) -> None:
    table = game.table
    if table.features.extended and table.mover != NOBODY:
        TurnEnded(table.mover).happen(table)


def end_half(game: Game) -> None:
    """A sideline card whose time is up is discarded, with no moment."""
    table = game.table
    if not table.features.extended:
        return
    for team in (table.attacker, 1 - table.attacker):
        for piece in table.sidelines[team].copy():
            mark = table.mark(piece, SIDELINED)
            if mark is not None and mark.until & HALF_ENDS:
                index = table.sidelines[team].index(piece)
                table.moved(SIDELINE, team, index, DISCARD, piece.owner, False)
    HalfEnded(table.half).happen(table)
