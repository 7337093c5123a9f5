"""What cards and formations are worth (H9)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

from jalkapallo.engine.state.constants import ATTACK, PLAYER
from jalkapallo.engine.state.effects import Bonuses, Part, add_bonus
from jalkapallo.engine.state.in_force import Rule, in_force, laid_down
from jalkapallo.engine.state.lasting import TEAM_PIECES
from jalkapallo.engine.state.pieces import Piece, Scope
from jalkapallo.engine.state.table import Table


class Standing(Rule):
    """A bonus that holds for as long as its sentence does."""

    __slots__ = ()

    def add_to(self, bonuses: Bonuses, table: Table, scope: Scope) -> None:
        raise NotImplementedError


class Layer(Rule):
    """It changes points once the bonuses are added up."""

    __slots__ = ()


class Doubling(Layer):
    __slots__ = ()

    def doubled(self, table: Table, scope: Scope) -> list[tuple[Piece, int]]:
        """Each card with a stat of its that counts double."""
        raise NotImplementedError


class Setting(Layer):
    __slots__ = ()

    def values(self, table: Table, scope: Scope) -> list[tuple[Piece, int, int]]:
        """Each card with a stat of its, and what that is."""
        raise NotImplementedError


# What a later layer adds to a card's stat, and whose sentence says so.
Changes: TypeAlias = dict[tuple[Piece, int], tuple[int, Piece]]


def bonuses(table: Table) -> Bonuses:
    """All that sets points apart from the printed ones: one pass, kept until the next event."""
    if table.bonuses_at != len(table.log):
        if table.features.rules and laid_down(table, Layer):
            _later_layers(table, plain_bonuses(table))
        else:
            table.bonuses, table.bonuses_at = plain_bonuses(table), len(table.log)
    return table.bonuses


def _later_layers(table: Table, found: Bonuses) -> list[Changes]:
    """Doubling, then set values. Each layer reads the points that those before it give."""
    table.bonuses, table.bonuses_at = found, len(table.log)
    doubled = _doubled(table, found)
    _apply(doubled, found)
    fixed = _fixed(table, found)
    _apply(fixed, found)
    return [doubled, fixed]


def plain_bonuses(table: Table) -> Bonuses:
    """The first layer: those of effects and of standing sentences."""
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
    return found


def unfloored(found: Bonuses, piece: Piece, stat: int) -> int:
    bonus = found.get(piece)
    return piece.points[stat] + (0 if bonus is None else bonus[stat])


def _doubled(table: Table, found: Bonuses) -> Changes:
    """Never more than double."""
    changes: Changes = {}
    for rule, scope in in_force(table, Doubling):
        for piece, stat in rule.doubled(table, scope):
            changes.setdefault((piece, stat), (unfloored(found, piece, stat), scope.source))
    return changes


def _fixed(table: Table, found: Bonuses) -> Changes:
    """Of several values, the lowest holds."""
    changes: Changes = {}
    for rule, scope in in_force(table, Setting):
        for piece, stat, value in rule.values(table, scope):
            change = value - unfloored(found, piece, stat)
            if (piece, stat) not in changes or change < changes[piece, stat][0]:
                changes[piece, stat] = change, scope.source
    return changes


def _apply(changes: Changes, found: Bonuses) -> None:
    for (piece, stat), (size, _) in changes.items():
        add_bonus(found, piece, size * (stat == ATTACK), size * (stat != ATTACK))


def itemised(table: Table) -> dict[Piece, list[Part]]:
    """The same bonuses, each with its source. This is for people, so it need not be quick."""
    parts: dict[Piece, list[Part]] = {}
    for piece, effects in table.effects.items():
        parts[piece] = [part for effect in effects for part in effect.itemised(piece)]
    standing: list[tuple[Sequence[Standing], Scope]] = [
        (source.program.auras, source.readings[team])
        for team in (0, 1)
        for source in table.at_work(team)
        if source.program.auras
    ]
    standing += [([rule], scope) for rule, scope in in_force(table, Standing)]
    for sentences, scope in standing:
        added: Bonuses = {}
        for sentence in sentences:
            sentence.add_to(added, table, scope)
        for piece, (attack, defence) in added.items():
            parts.setdefault(piece, []).append((scope.source.id, attack, defence))
    for changes in _later_layers(table, plain_bonuses(table)):
        for (piece, stat), (size, source) in changes.items():
            part = source.id, size * (stat == ATTACK), size * (stat != ATTACK)
            parts.setdefault(piece, []).append(part)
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
    points = changed[TEAM_PIECES[team]][stat] if TEAM_PIECES[team] in changed else 0
    for piece in table.formations[team]:
        points += worth(table, piece, stat) if piece in changed else piece.points[stat]
    return points if points > 0 else 0
