"""The table that a log's events start from."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import attrs

from jalkapallo import limits
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.engine.kit import make_piece
from jalkapallo.engine.layout import PositionError, laid_out
from jalkapallo.engine.moves import TEAMS
from jalkapallo.engine.names import DECK, HAND, NOBODY
from jalkapallo.engine.pieces import UNKNOWN
from jalkapallo.engine.rng import Dice
from jalkapallo.engine.table import Table
from jalkapallo.replay.header import Header
from jalkapallo.replay.lines import Damage


def without_scripts(cards: CardDatabase) -> CardDatabase:
    return CardDatabase(attrs.evolve(card, script="") if card.script else card for card in cards)


def first_table(header: Header, cards: CardDatabase) -> Table:
    """In a one-team log, each card in a deck or in the other hand is `UNKNOWN`."""
    if header.position is not None:
        return _from_position(header, cards, header.position)
    table = Table(len(header.decks) == 1, Dice(0))
    for team, counts in enumerate(header.decks):
        owner = table.deck_team(team)
        table.decks[team] += [
            make_piece(cards[card], owner) if header.viewer == NOBODY else UNKNOWN
            for card, copies in counts.items()
            for _ in range(copies)
        ]
    return table


def _from_position(header: Header, cards: CardDatabase, position: Mapping[str, Any]) -> Table:
    face_up = {
        key: dict(part) if isinstance(part, dict) else part for key, part in position.items()
    }
    face_down = {}
    if header.viewer != NOBODY:
        other = 1 - header.viewer
        face_down[HAND, other] = _take_out(face_up.get(TEAMS[other]), HAND)
        for team in range(len(header.decks)):
            holder = face_up if len(header.decks) == 1 else face_up.get(TEAMS[team])
            face_down[DECK, team] = _take_out(holder, DECK)
    try:
        _, table = laid_out(cards, header.variant, face_up, Dice(0))
    except PositionError as error:
        raise Damage(error.problems[0].code, error.problems[0].message) from None
    for (zone, team), count in face_down.items():
        table.zone(zone, team).extend([UNKNOWN] * count)
    return table


def _take_out(zones: object, zone: str) -> int:
    hidden = zones.pop(zone, []) if isinstance(zones, dict) else []
    if not isinstance(hidden, list) or hidden.count(None) != len(hidden):
        raise Damage("bad-position", f"In a one-team log, a hidden {zone} is a list of nulls.")
    if len(hidden) > (most := 2 * limits.DECK_CARDS):
        raise Damage("limit", f"The position has more than the limit of {most:,} cards.")
    return len(hidden)
