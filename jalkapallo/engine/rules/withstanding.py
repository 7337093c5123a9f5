"""Tells of cards that a script reached but could not remove, move or cancel."""

from __future__ import annotations

from jalkapallo.engine.events import Withstood
from jalkapallo.engine.state.pieces import Piece, Scope
from jalkapallo.engine.state.protection import unprotected
from jalkapallo.engine.state.table import Table


def giving_way(table: Table, script: Scope, pieces: list[Piece], harms: int) -> list[Piece]:
    """Those that are not protected. With no word of the others, the script would seem broken."""
    free = unprotected(table, script, pieces, harms)
    if len(free) < len(pieces):
        for piece in pieces:
            if piece not in free:
                Withstood(table.find(piece)[1], piece, script.source).happen(table)
    return free
