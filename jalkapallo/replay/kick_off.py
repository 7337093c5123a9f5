"""The table that a log's events start from."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from jalkapallo import limits
from jalkapallo.cards.card import Card
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.engine.layout import PositionError, laid_out
from jalkapallo.engine.moves import TEAMS
from jalkapallo.engine.rng import Dice
from jalkapallo.engine.state.constants import DECK, HAND, NOBODY
from jalkapallo.engine.state.features import for_replay
from jalkapallo.engine.state.pieces import UNKNOWN, Piece
from jalkapallo.engine.state.program import NO_SCRIPT
from jalkapallo.engine.state.table import Table
from jalkapallo.replay.header import Header
from jalkapallo.replay.lines import Damage

PieceMaker = Callable[[Card, int], Piece]


def plain_piece(card: Card, owner: int) -> Piece:
    """A piece with no script, of a card that need not pass this release's checks."""
    return Piece(card, NO_SCRIPT, owner)


def first_table(header: Header, make: PieceMaker) -> Table:
    """In a one-team log, each card in a deck or in the other hand is `UNKNOWN`."""
    position = header.position
    table = _dealt(header, make) if position is None else _from_position(header, make, position)
    table.features = for_replay(header.extended or any(table.sidelines))
    return table


def _dealt(header: Header, make: PieceMaker) -> Table:
    table = Table(len(header.decks) == 1, Dice(0))
    for team, counts in enumerate(header.decks):
        owner = table.deck_team(team)
        table.decks[team] += [
            make(header.cards[card], owner) if header.viewer == NOBODY else UNKNOWN
            for card, copies in counts.items()
            for _ in range(copies)
        ]
    return table


def _from_position(header: Header, make: PieceMaker, position: Mapping[str, Any]) -> Table:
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
    # Laying out checks and compiles each card, so it is done with blanks that stand in for them.
    blanks = CardDatabase(_blank(card) for card in header.cards)
    try:
        _, table = laid_out(blanks, header.variant, face_up, Dice(0))
    except PositionError as error:
        raise Damage(error.problems[0].code, error.problems[0].message) from None
    for pieces in table.every_zone():
        pieces[:] = [make(header.cards[piece.id], piece.owner) for piece in pieces]
    table.effects.clear()  # they were on the blanks
    for team in (0, 1):
        pieces, table.sidelines[team] = table.sidelines[team], []
        for piece in pieces:
            table.put_on_sideline(team, piece, piece.program.sideline_time)
    for (zone, team), count in face_down.items():
        table.zone(zone, team).extend([UNKNOWN] * count)
    return table


def _blank(card: Card) -> Card:
    return type(card)(id=card.id, name=card.id, attack=0, defence=0, shirt=card.shirt)


def _take_out(zones: object, zone: str) -> int:
    hidden = zones.pop(zone, []) if isinstance(zones, dict) else []
    if not isinstance(hidden, list) or hidden.count(None) != len(hidden):
        raise Damage("bad-position", f"In a one-team log, a hidden {zone} is a list of nulls.")
    if len(hidden) > (most := 2 * limits.DECK_CARDS):
        raise Damage("limit", f"The position has more than the limit of {most:,} cards.")
    return len(hidden)
