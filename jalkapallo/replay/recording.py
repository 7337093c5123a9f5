"""A log as the package works with it: its header and its records."""

from __future__ import annotations

import bisect
import functools
import operator
from collections import deque
from collections.abc import Iterable, Iterator

import attrs

from jalkapallo.cards.card import Card
from jalkapallo.catalog.database import as_database
from jalkapallo.engine.access import cards_of, game_of, records_of, start_of, team_of
from jalkapallo.engine.events import MoveMade
from jalkapallo.engine.match import Match, View
from jalkapallo.engine.moves import TEAMS, Team, team_number
from jalkapallo.engine.records import Record, as_seen_by
from jalkapallo.engine.state.constants import NOBODY
from jalkapallo.engine.state.table import Table
from jalkapallo.errors import LogError, Problem, ReplayError, UsageError
from jalkapallo.replay import lines, rerun
from jalkapallo.replay.entries import Entry
from jalkapallo.replay.fold import Fold
from jalkapallo.replay.header import Header, check_loggable, header_of

_QUOTED = 200


@attrs.define(eq=False)
class Recording:
    header: Header
    records: list[Record]
    to_act: int = NOBODY  # after the last record, if that is known
    file: str | None = None
    damage: Problem | None = None
    _table: Table | None = None  # after the last record, once that has been folded

    @classmethod
    def of(cls, match: Match) -> Recording:
        """A live match as it now stands, as if its log had been written and read."""
        recording = cls.so_far(match)
        try:
            check_loggable(cards_of(match))
        except LogError as error:
            raise UsageError(f"No log can hold the cards of this match:\n{error}") from None
        return recording

    @classmethod
    def so_far(cls, source: Match | View) -> Recording:
        """What has happened in a match, or what a view's team saw of it."""
        start = start_of(source)
        if start is None:
            raise UsageError(
                "A sample cannot be logged or told: it has no beginning to replay from. "
                "Take the match that its view came from."
            )
        viewer = team_of(source) if isinstance(source, View) else NOBODY
        header = header_of(cards_of(source), start, viewer)
        return cls(header, records_of(source), game_of(source).to_act)

    @functools.cached_property
    def move_places(self) -> list[int]:
        return [at for at, record in enumerate(self.records) if isinstance(record, MoveMade)]

    def moves_up_to(self, index: int) -> int:
        """The number of the move that the record at `index` is, or follows from."""
        return bisect.bisect_right(self.move_places, index)

    def until(self, at: int | None) -> Recording:
        """The log as it was at the decision after `at` moves."""
        places = self.move_places
        if at is None:
            return self
        if isinstance(at, bool) or not hasattr(at, "__index__") or not 0 <= at <= len(places):
            raise UsageError(f"The log has {len(places)} moves: give a number from 0 to that.")
        if at == len(places):
            return self
        end = places[operator.index(at)]
        move = self.records[end]
        assert isinstance(move, MoveMade)
        return Recording(self.header, self.records[:end], move.team, self.file)

    def seen_by(self, team: Team | str) -> Recording:
        """The one-team log: made through `as_seen_by` alone, so it holds no secret (H13)."""
        number = team_number(team)
        if self.header.viewer == number:
            return self
        if self.header.viewer != NOBODY:
            owner = TEAMS[self.header.viewer]
            raise UsageError(f"This is the {owner} team's log: it lacks what {team} saw.")
        records = as_seen_by(number, self.records)
        return Recording(self.header.seen_by(number), records, NOBODY, self.file, self.damage)

    def walk(self, *, scripts: bool = False) -> Iterator[tuple[Record | None, Table]]:
        """`None` with the table at the start, then each record with the table after it.

        It is one table, changed in place. With `scripts`, its pieces have theirs, so that totals
        can be worked out; `CardSetError` is raised when one is met that cannot be read.
        """
        fold = Fold(self.header, scripts=scripts)
        yield None, fold.table
        for record in self.records:
            yield fold.apply(Entry(record.to_dict(), record)), fold.table

    def last_table(self) -> Table:
        if self._table is None:
            self._table = deque(self.walk(), maxlen=1)[0][1]
        return self._table

    def kick_off(self, edited: Iterable[Card] = ()) -> Match:
        try:
            return rerun.kick_off(self.header, as_database(edited))
        except ReplayError as refusal:
            raise ReplayError(f"{self.file or 'log'}: {refusal}") from None

    def resume(self, at: int | None, cards: Iterable[Card]) -> Match:
        earlier = self.until(at)
        match = self.kick_off(cards)
        difference = rerun.follow(match, earlier.records)
        if difference is not None:
            raise ReplayError(self._explain(difference))
        if earlier.to_act not in (NOBODY, game_of(match).to_act):
            place = self._place(len(earlier.records))
            raise ReplayError(f"{place}: the log has the wrong team to act.")
        return match

    def _place(self, index: int) -> str:
        return f"{self.file or 'log'}:{index + 2}"  # the header is line 1

    def _explain(self, difference: rerun.Difference) -> str:
        place, move = self._place(difference.index), self.moves_up_to(difference.index)
        if difference.refusal:
            return f"{place}: move {move} cannot be made: {difference.refusal}"
        return (
            f"{place}: {f'at move {move}' if move else 'before the first move'}, "
            "the match does not go as the log says.\n"
            f"  the log has:    {_quoted(difference.logged)}\n"
            f"  the rules give: {_quoted(difference.found)}"
        )


def _quoted(record: Record | None) -> str:
    line = "no more events" if record is None else lines.encode(record.to_dict()).decode()
    return line if len(line) <= _QUOTED else line[:_QUOTED] + "…"
