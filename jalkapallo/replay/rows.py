"""A log as a table, with the same columns in every row."""

from __future__ import annotations

from typing import Any

from jalkapallo.engine import events
from jalkapallo.engine.moves import TEAMS
from jalkapallo.engine.records import RECORDS
from jalkapallo.replay.recording import Recording

# Fields that would hide a number of the clock, and those that the clock or the score has.
_RENAMED = {"move": "spelling", "attack": "attack_points", "defence": "defence_points"}
_SAID = ("number", "half", "turn", "home", "away")


def rows_of(recording: Recording) -> list[dict[str, Any]]:
    fields = [field.name for kind in RECORDS.values() for field in kind.fields]
    columns = {name: _RENAMED.get(name, name) for name in fields if name not in _SAID}
    rows, moves = [], 0
    for record, table in recording.walk():
        if record is None:
            continue
        stored = record.to_dict()
        if isinstance(record, events.MoveMade):
            moves += 1
            stored["card"] = record.move.card
        row = {
            "move": moves,
            "attack": table.attack_number,
            "turn": table.turn,
            "half": table.half,
            "attacker": TEAMS[table.attacker].value,
            "home_goals": table.goals[0],
            "away_goals": table.goals[1],
            "type": record.type,
        }
        rows.append(row | {column: _flat(stored.get(name)) for name, column in columns.items()})
    return rows


def _flat(value: object) -> object:
    return " ".join(str(each or "?") for each in value) if isinstance(value, list) else value
