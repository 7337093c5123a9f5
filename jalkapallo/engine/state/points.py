"""What cards and formations are worth (H9)."""

from __future__ import annotations

from jalkapallo.engine.state.constants import PLAYER
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.state.table import Table


def bonuses(table: Table) -> dict[Piece, tuple[int, int]]:
    """Given bonuses and those of `have` sentences: one pass, kept until the next event."""
    if table.bonuses_at != len(table.log):
        found = table.given
        for team in (0, 1):
            for source in table.formations[team]:
                if source.program.auras:
                    if found is table.given:
                        found = found.copy()
                    for aura in source.program.auras:
                        aura.add_to(found, table, team, source)
        table.bonuses = found
        table.bonuses_at = len(table.log)
    return table.bonuses


def worth(table: Table, piece: Piece, stat: int) -> int:
    """A card's attack or defence as it now stands."""
    bonus = bonuses(table).get(piece)
    if bonus is None:
        return piece.points[stat]
    points = piece.points[stat] + bonus[stat]
    return 0 if points < 0 and piece.kind == PLAYER else points


def total(table: Table, team: int, stat: int) -> int:
    """A formation's attack or defence."""
    changed = bonuses(table)
    points = 0
    for piece in table.formations[team]:
        points += worth(table, piece, stat) if piece in changed else piece.points[stat]
    return max(0, points)
