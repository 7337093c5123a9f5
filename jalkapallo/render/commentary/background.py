"""What the commentator cannot read from the events alone: causes, and the sums of a shot."""

from __future__ import annotations

import contextlib
from typing import NamedTuple

import attrs

from jalkapallo.cards.card import Card
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.engine import events
from jalkapallo.engine.state.constants import ATTACK, DEFENCE, PLAYER
from jalkapallo.engine.state.lasting import TEAM_PIECES
from jalkapallo.engine.state.points import itemised, total, worth
from jalkapallo.engine.state.table import Table
from jalkapallo.errors import CardSetError
from jalkapallo.replay.causes import Cause
from jalkapallo.replay.entries import Entry
from jalkapallo.replay.fold import Fold
from jalkapallo.replay.recording import Recording

# These keep the commentary of any log quick. No real match comes near them.
_RECORDS = 50_000
_CROWD = 100
_SHOTS = 2  # in an attack


class Term(NamedTuple):
    """What one card of a formation adds to a shot or a save."""

    card: Card
    printed: int
    bonuses: list[tuple[Card | None, int]]  # each with its source
    points: int


@attrs.define
class Background:
    """Both are by the place of a record. They lack what the scripts cannot explain."""

    causes: dict[int, Cause] = attrs.Factory(dict)
    shots: dict[int, tuple[list[Term], list[Term]]] = attrs.Factory(dict)


def background_of(recording: Recording) -> Background:
    found, shots, cards = Background(), 0, recording.header.cards
    with contextlib.suppress(CardSetError):  # a log opens whatever has become of the language
        fold = Fold(recording.header, scripts=True)
        table = fold.table
        for at, record in enumerate(recording.records[:_RECORDS]):
            fold.apply(Entry(record.to_dict(), record))
            if fold.cause is not None:
                found.causes[at] = fold.cause
            shots = 0 if isinstance(record, events.AttackStarted) else shots
            if isinstance(record, events.Counted) and shots < _SHOTS:
                shots += 1
                if _adds_up(table, record):
                    found.shots[at] = (
                        _terms(table, record.team, ATTACK, cards),
                        _terms(table, 1 - record.team, DEFENCE, cards),
                    )
    return found


def _adds_up(table: Table, shot: events.Counted) -> bool:
    if sum(map(len, table.formations)) > _CROWD:
        return False
    totals = total(table, shot.team, ATTACK), total(table, 1 - shot.team, DEFENCE)
    return totals == (shot.attack, shot.defence)


def _terms(table: Table, team: int, stat: int, cards: CardDatabase) -> list[Term]:
    parts, terms = itemised(table), []
    for piece in table.formations[team]:
        bonuses = [
            (cards[source] if source else None, sizes[stat])
            for source, *sizes in parts.get(piece, [])
            if sizes[stat]
        ]
        if bonuses or piece.points[stat] or piece.kind == PLAYER:
            terms.append(Term(piece.card, piece.points[stat], bonuses, worth(table, piece, stat)))
    for source, *sizes in parts.get(TEAM_PIECES[team], []):  # a bonus to the total
        if source and sizes[stat]:
            terms.append(Term(cards[source], sizes[stat], [], sizes[stat]))
    return terms
