"""A stored line as a record, with each field checked as its declaration says."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.formats.values import shown
from jalkapallo.engine.records import RECORDS, Field, Record
from jalkapallo.engine.state.constants import NOBODY
from jalkapallo.engine.state.history import Row
from jalkapallo.engine.state.pieces import UNKNOWN, Piece
from jalkapallo.replay.kick_off import plain_piece
from jalkapallo.replay.lines import Damage


class Entry:
    """A stored move or event. A line that occurs again and again in a log is one entry."""

    __slots__ = ("made", "row", "stored", "told")

    def __init__(self, stored: Mapping[str, Any], told: Record) -> None:
        self.stored = stored
        self.told = told
        # The last that a table was found to agree with it by, as it logged it and as a record.
        self.row: Row = None
        self.made = told


class Entries:
    """Reads a log's lines. Its cards are stand-ins: a line does not say which copy it means."""

    def __init__(self, cards: CardDatabase) -> None:
        self._stand_ins = {card.id: plain_piece(card, NOBODY) for card in cards}

    def read(self, stored: Mapping[str, Any]) -> Entry:
        name = stored.get("type")
        if not isinstance(name, str) or name not in RECORDS:
            raise Damage("bad-event", f"The type of this line, {shown(name)}, is no move or event.")
        kind = RECORDS[name]
        return Entry(stored, kind(*[self._value(kind, field, stored) for field in kind.fields]))

    def _value(self, kind: type[Record], field: Field, stored: Mapping[str, Any]) -> object:
        try:
            value = stored[field.name]
            if value is None and field in kind.secrets and field.stored.names_cards:
                return field.stored.hide(value)
            value = field.stored.read(value)
        except (KeyError, TypeError, ValueError):
            name = field.name
            fault = f"cannot be {shown(stored[name])}" if name in stored else "is missing"
            raise Damage("bad-event", f'In "{kind.type}", {name} {fault}.') from None
        if value is None or not field.stored.names_cards:
            return value
        secret = field in kind.secrets
        if isinstance(value, list):
            return [UNKNOWN if secret and c is None else self._card(kind, c) for c in value]
        return self._card(kind, value)

    def _card(self, kind: type[Record], card: object) -> Piece:
        if not isinstance(card, str) or card not in self._stand_ins:
            raise impossible(kind.type, f"the match has no card {shown(card)}")
        return self._stand_ins[card]


def impossible(kind: str, reason: object) -> Damage:
    return Damage("bad-event", f'This "{kind}" is impossible: {reason}.')
