"""A table as plain data."""

from __future__ import annotations

from typing import Any

from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.moves import TEAMS
from jalkapallo.engine.state.abilities import counters_on
from jalkapallo.engine.state.constants import (
    ATTACK,
    DECK_ZONES,
    DEFENCE,
    HAND,
    NOBODY,
    OUT,
    TEAM_ZONES,
)
from jalkapallo.engine.state.lasting import KEPT, TEAM_PIECES
from jalkapallo.engine.state.pieces import Piece, ids
from jalkapallo.engine.state.points import itemised, total, worth
from jalkapallo.engine.state.table import Table
from jalkapallo.script.zones import ZONES


def table_report(table: Table, viewer: int = NOBODY) -> dict[str, Any]:
    """All that events alone can tell. For a `viewer`, the other hand has only its known cards."""
    report: dict[str, Any] = {
        "attack_number": table.attack_number,
        "half": table.half,
        "turn": table.turn,
        "declared": table.declared,
        "waiting": ids(table.waiting),
        "endings": list(table.endings),
        "over": table.over,
    }
    if table.resigned != NOBODY:
        report["resigned"] = _name(table.resigned)
    if table.features.extended:
        report |= {"extra": table.extra, OUT: ids(table.out)}
    team_zones = [zone for zone in TEAM_ZONES if ZONES[zone].always or table.features.extended]
    for team, name in enumerate(TEAMS):
        side = report[name.value] = {
            **{zone: _listed(table, zone, team, viewer) for zone in team_zones},
            "goals": table.goals[team],
            "yellows": table.yellows[team],
            "reds": table.reds[team],
        }
        piles = {zone: _listed(table, zone, team, viewer) for zone in DECK_ZONES}
        (report if table.shared else side).update(piles)
    return report


def _listed(table: Table, zone: str, team: int, viewer: int) -> list[str | None]:
    pieces = table.zone(zone, team)
    if viewer == NOBODY or ZONES[zone].open_to(viewer, team):
        return ids(pieces)
    known = sorted(table.known[team]) if zone == HAND else []
    return [*known, *[None] * (len(pieces) - len(known))]


def game_report(game: Game, viewer: int = NOBODY) -> dict[str, Any]:
    report = table_report(game.table, viewer)
    report["to_act"] = _name(game.to_act)
    report["legal"] = [str(move) for move in game.legal]
    for team, name in enumerate(TEAMS):
        report[name]["attack"] = total(game.table, team, ATTACK)
        report[name]["defence"] = total(game.table, team, DEFENCE)
    return report


def seat_report(game: Game, viewer: int) -> dict[str, Any]:
    """A team's `game_report`, in which each card in play explains its points."""
    table, report = game.table, game_report(game, viewer)
    bonuses = itemised(table)

    def parts(piece: Piece) -> list[dict[str, Any]]:
        return [
            {"source": source, "attack": attack, "defence": defence}
            for source, attack, defence in bonuses.get(piece, [])
        ]

    def in_play(piece: Piece, team: int) -> dict[str, Any]:
        marks = {"counters": counters_on(table, piece), "kept": bool(table.mark(piece, KEPT))}
        return {
            "card": piece.id,
            "team": _name(team),
            "attack": worth(table, piece, ATTACK),
            "defence": worth(table, piece, DEFENCE),
            "bonuses": parts(piece),
            **(marks if table.features.extended else {}),
        }

    report["waiting"] = list(map(in_play, table.waiting, table.waiting_teams))
    for team, name in enumerate(TEAMS):
        report[name]["formation"] = [in_play(piece, team) for piece in table.formations[team]]
        if table.features.extended:
            report[name] |= {
                "sideline": [in_play(piece, team) for piece in table.sidelines[team]],
                "bonuses": parts(TEAM_PIECES[team]),
                "lasting": [{"source": e.source.id, "until": e.time} for e in table.set_up(team)],
            }
    teams = {"team": viewer, "attacker": table.attacker, "winner": table.winner()}
    return report | {key: _name(team) for key, team in teams.items()}


def _name(team: int) -> str | None:
    return None if team == NOBODY else TEAMS[team].value


def starting_position(table: Table) -> dict[str, Any]:
    """What `layout.laid_out` needs to set this table up again, before an attack's first turn."""
    report = table_report(table)
    for team, name in enumerate(TEAMS):
        hand = table.hands[team]
        if borrowed := [n for n, piece in enumerate(hand, 1) if piece.owner == 1 - team]:
            report[name]["borrowed"] = borrowed
    keys = ("attack_number", *DECK_ZONES, "home", "away")
    return {key: report[key] for key in keys if key in report}
