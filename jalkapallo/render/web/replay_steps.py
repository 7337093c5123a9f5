"""A replay as steps: each line of commentary, with the table as the page is to draw it."""

from __future__ import annotations

import bisect
from collections.abc import Hashable, Sequence
from typing import Any, Generic, TypeVar

import attrs

from jalkapallo.cards.card import Card
from jalkapallo.engine import events
from jalkapallo.engine.records import Record
from jalkapallo.engine.state.abilities import counters_on
from jalkapallo.engine.state.constants import ATTACK, DEFENCE
from jalkapallo.engine.state.lasting import KEPT
from jalkapallo.engine.state.pieces import UNKNOWN, Piece
from jalkapallo.engine.state.points import total, worth
from jalkapallo.engine.state.table import Table
from jalkapallo.errors import CardSetError
from jalkapallo.render.commentary.commentator import Line
from jalkapallo.render.face import hand_order
from jalkapallo.replay.replay import Replay, recording_of

T = TypeVar("T", bound=Hashable)

# These keep the page of any match small, and quick to make. No real match comes near them.
_MOST_STEPS, _FEWEST_STEPS = 10_000, 200
_CARDS_IN_A_ZONE = 48
_CROWD = 300  # cards in formations, whose `have` sentences cost the square of their number
_WORK = 20_000_000

_LANDMARKS = ("attack_started", "goal", "attack_ended")
# A step takes these in if they follow unsaid, so that an unanswered player is seen on the pitch.
_SETTLING = ("move", "fielded", "declared")
_ABOUT_A_CARD = (
    *("played", "fielded", "triggered", "moved", "bonus_given", "chose"),
    *("bonus_timed", "sidelined", "kept", "used", "counters_changed"),
)


class _Numbered(Generic[T]):
    """Numbers things in the order in which they are met, each once."""

    def __init__(self) -> None:
        self.numbers: dict[T, int] = {}

    def __call__(self, thing: T) -> int:
        return self.numbers.setdefault(thing, len(self.numbers))


@attrs.frozen(kw_only=True)
class Film:
    """`data` is what the page's script reads; `_Camera` describes it."""

    lines: list[Line]  # one a step
    cards: list[Card]  # those that are ever seen
    data: dict[str, Any]
    thinned: bool  # whether lines were left out
    exact: bool  # whether the points include the bonuses of `have` sentences


def film_of(replay: Replay, lines: Sequence[Line]) -> Film:
    """Made from the replay's records alone, so a one-team log gives a film with no secret."""
    crowd = _largest_crowd(replay)
    kept = _thinned(lines, max(_FEWEST_STEPS, min(_MOST_STEPS, _WORK // crowd**2)))
    told = {line.record for line in lines}
    moments = [_moment_of(line, recording_of(replay).records, told) for line in kept]
    exact = crowd <= _CROWD
    try:
        camera = _shoot(replay, kept, moments, scripts=exact)
    except CardSetError:  # a log opens whatever has become of the language
        exact = False
        camera = _shoot(replay, kept, moments, scripts=False)
    cards = [replay.cards[card] for card in camera.card.numbers]
    return Film(
        lines=kept, cards=cards, data=camera.data(), thinned=len(kept) < len(lines), exact=exact
    )


def step_after(lines: Sequence[Line], move: int) -> int:
    """The last step before the next move: the table that `--at` shows."""
    return max(0, bisect.bisect_right(lines, move, key=lambda line: line.move) - 1)


def _largest_crowd(replay: Replay) -> int:
    start = recording_of(replay).header.position or {}
    crowd = sum(len((start.get(team) or {}).get("formation") or ()) for team in ("home", "away"))
    largest = max(1, crowd)
    for record in recording_of(replay).records:
        if isinstance(record, events.Fielded):
            crowd += 1
            largest = max(largest, crowd)
        elif isinstance(record, events.AttackEnded):
            crowd = 0
    return largest


def _thinned(lines: Sequence[Line], most: int) -> list[Line]:
    if len(lines) <= most:
        return list(lines)
    landmarks = [at for at, line in enumerate(lines) if line.type in _LANDMARKS]
    kept = {0, len(lines) - 1}
    for places in (landmarks, range(len(lines))):
        kept.update(places[:: 2 * len(places) // most + 1])
    return [lines[at] for at in sorted(kept)]


def _moment_of(line: Line, records: Sequence[Record], told: set[int]) -> int:
    """The index of the record after which the table is drawn."""
    at = line.record
    if line.type == "attack_ended":
        return at - 1  # before the pitch is cleared
    while at + 1 < len(records) and at + 1 not in told and records[at + 1].type in _SETTLING:
        at += 1
    return at


def _shoot(replay: Replay, lines: list[Line], moments: list[int], *, scripts: bool) -> _Camera:
    camera = _Camera(replay)
    walk = recording_of(replay).walk(scripts=scripts)
    table, at = next(walk)[1], -1
    for line, moment in zip(lines, moments, strict=True):
        while at < moment:
            next(walk)
            at += 1
        camera.shoot(line, table)
    return camera


class _Camera:
    """Turns tables into plain data, in which whatever recurs is stored once and named by number.

    A step is `[move, clock, home, away, waiting, card, lit, struck, out]`: `card` is the one that
    is spoken of, `lit` and `struck` are pieces, and the rest but `move` are numbers into `parts`.
    `out` lists the cards that are out of the match.
    A side is `[goals, yellows, reds, points, deck, discard, formation, hand]`, a zone is
    `[cards not drawn, entries...]`, and an entry is `[piece, attack, defence, team]`.
    A side ends with its sideline, and an entry with `counters, kept`, if it has any.
    `pieces` has the card of each piece.
    """

    def __init__(self, replay: Replay) -> None:
        self.card: _Numbered[str] = _Numbered()
        self._records = recording_of(replay).records
        self._cards = replay.cards
        self._viewer = recording_of(replay).header.viewer
        self._part: _Numbered[tuple[object, ...]] = _Numbered()
        # A card that is only known to be in a hand has no piece, so it goes by its place.
        self._piece: _Numbered[tuple[object, int]] = _Numbered()
        self._steps: list[tuple[object, ...]] = []

    def data(self) -> dict[str, Any]:
        pieces = [card for _, card in self._piece.numbers]
        return {"steps": self._steps, "parts": list(self._part.numbers), "pieces": pieces}

    def shoot(self, line: Line, table: Table) -> None:
        clock = (
            table.attack_number,
            int(table.extra),
            table.turn,
            table.attacker,
            int(table.declared),
        )
        newest = -_CARDS_IN_A_ZONE
        waiting = [
            self._entry(table, piece, team)
            for piece, team in zip(
                table.waiting[newest:], table.waiting_teams[newest:], strict=True
            )
        ]
        self._steps.append(
            (
                line.move,
                self._part(clock),
                self._side(table, 0),
                self._side(table, 1),
                self._zone(waiting, len(table.waiting)),
                *self._spoken_of(line, table),
                self._part(tuple(self.card(piece.id) for piece in table.out[newest:])),
            )
        )

    def _side(self, table: Table, team: int) -> int:
        formation = table.formations[team]
        fielded = [self._entry(table, piece, team) for piece in formation[-_CARDS_IN_A_ZONE:]]
        sideline = table.sidelines[team]
        sidelined = [self._entry(table, piece, team) for piece in sideline[-_CARDS_IN_A_ZONE:]]
        return self._part(
            (
                table.goals[team],
                table.yellows[team],
                table.reds[team],
                total(table, team, ATTACK if team == table.attacker else DEFENCE),
                len(table.decks[team]),
                len(table.piles[team]),
                self._zone(fielded, len(formation)),
                self._zone(self._hand(table, team), len(table.hands[team])),
                *([self._zone(sidelined, len(sideline))] if sideline else []),
            )
        )

    def _hand(self, table: Table, team: int) -> list[tuple[int, ...]]:
        if self._viewer != 1 - team:
            hand = sorted(table.hands[team][:_CARDS_IN_A_ZONE], key=lambda p: hand_order(p.card))
            return [self._entry(table, piece, team) for piece in hand]
        known = (self._cards[card] for card in table.known[team][:_CARDS_IN_A_ZONE])
        return [
            (self._piece((place, self.card(card.id))), card.attack, card.defence, team)
            for place, card in enumerate(sorted(known, key=hand_order))
        ]

    def _zone(self, entries: list[tuple[int, ...]], size: int) -> int:
        return self._part((size - len(entries), *map(self._part, entries)))

    def _entry(self, table: Table, piece: Piece, team: int) -> tuple[int, ...]:
        points = worth(table, piece, ATTACK), worth(table, piece, DEFENCE)
        marks = counters_on(table, piece), int(bool(table.mark(piece, KEPT)))
        return self._key(piece), *points, team, *(marks if any(marks) else ())

    def _key(self, piece: Piece) -> int:
        return self._piece((piece, self.card(piece.id)))

    def _spoken_of(self, line: Line, table: Table) -> tuple[int, int, int]:
        """The card that the line is about, its piece, and a piece that it cancels; or -1."""
        if line.type != "cancelled" and line.type not in _ABOUT_A_CARD:
            return -1, -1, -1
        # The walk has pieces of its own, and some events do not say which copy they mean.
        record: Any = self._records[line.record]
        told = record.by if line.type == "cancelled" else record.card
        if told is None or told is UNKNOWN:
            return -1, -1, -1
        team = record.holder if line.type == "chose" else record.team
        in_play = [*table.at_work(1 - max(team, 0)), *table.at_work(team), *table.waiting]
        lit = self._newest(told.id, in_play)
        if line.type == "moved" or (
            line.type == "chose" and record.zone not in ("formation", "sideline")
        ):
            lit = -1
        struck = -1
        if line.type == "cancelled" and record.card is not None:
            others = [piece for piece in table.waiting if self._key(piece) != lit]
            struck = self._newest(record.card.id, others)
        return self.card(told.id), lit, struck

    def _newest(self, card: str, pieces: list[Piece]) -> int:
        return next((self._key(piece) for piece in reversed(pieces) if piece.id == card), -1)
