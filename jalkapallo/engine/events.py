"""Events as they are stored and shown, and the one door through which a team sees them (H13)."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final

from jalkapallo.engine.moves import TEAMS
from jalkapallo.engine.state.constants import DECK, HAND, NOBODY
from jalkapallo.engine.state.history import Record
from jalkapallo.engine.state.pieces import UNKNOWN, ids

# Stored names, which no release may change. A record is its type, then these fields in order.
FIELDS: Final[Mapping[str, tuple[str, ...]]] = {
    "move": ("team", "move", "private"),
    "shuffled": ("team", "cards", "from_discard"),
    "reseeded": ("seed",),
    "attack_started": ("team", "number", "half"),
    "drew": ("team", "cards"),
    "hand_discarded": ("team", "cards"),
    "turn_started": ("team", "turn"),
    "declared": ("team",),
    "played": ("team", "card", "index", "answering"),
    "fielded": ("team", "card"),
    "spent": ("team", "card"),
    "triggered": ("team", "card", "moment"),
    "cancelled": ("team", "card", "moment", "by"),
    "moved": ("team", "card", "zone", "index", "to", "to_team", "private"),
    "bonus_given": ("team", "card", "zone", "index", "attack", "defence"),
    "rolled": ("team", "roll"),
    "looked": ("team", "cards", "zone", "holder"),
    "chose": ("team", "card", "zone", "holder"),
    "revealed": ("team", "cards"),
    "booked": ("team", "colour"),
    "yellows_returned": ("team",),
    "counted": ("team", "attack", "defence"),
    "goal": ("team",),
    "attack_ended": ("team", "ending", "cards"),
    "match_ended": ("home", "away"),
}
TEAM_FIELDS: Final = ("team", "to_team", "holder")


def as_seen_by(team: int, records: list[Record]) -> list[Record]:
    """The records with all that `team` may not know taken out."""
    seen: list[Record] = []
    for record in records:
        kind = record[0]
        if kind == "move":
            if record[3] and record[1] != team:
                continue
        elif kind == "played":
            if record[1] != team:  # a place in the hand tells how long the card was held
                record = (kind, record[1], record[2], None, record[4])
        elif kind == "drew":
            if record[1] != team:
                record = (kind, record[1], [UNKNOWN] * len(record[2]))
        elif kind == "shuffled":
            record = (kind, record[1], [UNKNOWN] * len(record[2]), record[3])
        elif kind == "moved":
            _, holder, piece, zone, index, to, to_team, private = record
            if zone == DECK or (zone == HAND and holder != team):
                index = None
            if private and to_team != team:
                piece = UNKNOWN
            record = (kind, holder, piece, zone, index, to, to_team, private)
        elif kind == "looked":
            if record[3] == DECK and record[1] != team:
                continue
        elif kind == "reseeded":
            record = (kind, None)
        seen.append(record)
    return seen


def to_dict(record: Record) -> dict[str, Any]:
    """A record as plain data: cards by id, teams by name, and `None` for what is hidden."""
    kind = record[0]
    plain: dict[str, Any] = {"type": kind}
    for name, value in zip(FIELDS[kind], record[1:], strict=True):
        if value is None:
            plain[name] = None
        elif name in TEAM_FIELDS:
            plain[name] = _team_name(value)
        elif name == "card" or name == "by":
            plain[name] = None if value is UNKNOWN else value.id
        elif name == "cards":
            plain[name] = ids(value)
        else:
            plain[name] = str(value) if name == "move" else value
    # With own decks, a card that leaves a hand shows whose pile it belongs to.
    if kind in ("played", "moved") and record[2].owner != NOBODY:
        plain["owner"] = _team_name(record[2].owner)
    elif kind == "hand_discarded" and record[2][0].owner != NOBODY:
        plain["owners"] = [_team_name(piece.owner) for piece in record[2]]
    return plain


def _team_name(team: int) -> str | None:
    return None if team == NOBODY else TEAMS[team].value


class Event:
    """A fact in a match's log. The keys of `to_dict()` are attributes too: `event.team`."""

    __slots__ = ("_record",)

    def __init__(self, record: Record) -> None:
        self._record = record

    @property
    def type(self) -> str:
        """The stable name of what happened, such as `played` or `goal`."""
        return str(self._record[0])

    def to_dict(self) -> dict[str, Any]:
        """The event as a log stores it."""
        return to_dict(self._record)

    def __getattr__(self, name: str) -> Any:
        fields = {} if name.startswith("_") else self.to_dict()
        if name not in fields:
            raise AttributeError(f"This event has no {name!r}.")
        return fields[name]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self.to_dict().items())
        return f"Event({fields})"


def events_of(records: list[Record]) -> tuple[Event, ...]:
    return tuple(Event(record) for record in records if record[0] != "move")
