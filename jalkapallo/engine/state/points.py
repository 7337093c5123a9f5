"""What cards and formations are worth (H9)."""

from __future__ import annotations

from jalkapallo.engine.state.constants import PLAYER
from jalkapallo.engine.state.effects import Bonuses, Part
from jalkapallo.engine.state.in_force import Rule, in_force
from jalkapallo.engine.state.pieces import Piece, Scope
from jalkapallo.engine.state.table import Table


class Standing(Rule):
    """A bonus that holds for as long as its sentence does."""

    __slots__ = ()

    def add_to(self, bonuses: Bonuses, table: Table, scope: Scope) -> None:
        raise NotImplementedError


def bonuses(table: Table) -> Bonuses:
    """Those of effects and of standing sentences: one pass, kept until the next event."""
    if table.bonuses_at != len(table.log):
        found: Bonuses = {}
        for piece, effects in table.effects.items():
            for effect in effects:
                effect.add_to(found, piece)
        if table.features.standing:
            sentence: Standing
            for team in (0, 1):
                for piece in table.at_work(team):
                    if piece.program.auras:
                        for sentence in piece.program.auras:
                            sentence.add_to(found, table, piece.readings[team])
        if table.features.rules:
            for rule, scope in in_force(table, Standing):
                rule.add_to(found, table, scope)
        table.bonuses = found
        table.bonuses_at = len(table.log)
    return table.bonuses


def itemised(table: Table) -> dict[Piece, list[Part]]:
    """The same bonuses, each with its source. This is for people, so it need not be quick."""
    parts: dict[Piece, list[Part]] = {}
    for piece, effects in table.effects.items():
        parts[piece] = [part for effect in effects for part in effect.itemised(piece)]
    sentence: Standing
    for team in (0, 1):
        for source in table.at_work(team):
            added: Bonuses = {}
            for sentence in source.program.auras:
                sentence.add_to(added, table, source.readings[team])
            for piece, (attack, defence) in added.items():
                parts.setdefault(piece, []).append((source.id, attack, defence))
    return {piece: [part for part in own if part[1] or part[2]] for piece, own in parts.items()}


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
        points += worth(table, piece, stat) if changed and piece in changed else piece.points[stat]
    return points if points > 0 else 0
