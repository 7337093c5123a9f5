"""`Replay`: a match as its log tells it."""

from __future__ import annotations

import bisect
import functools
import operator
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

from jalkapallo.cards.card import Card
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.database import CardDatabase, as_database
from jalkapallo.engine.events import Event, as_seen_by, events_of, to_dict
from jalkapallo.engine.history import Record
from jalkapallo.engine.kit import make_piece
from jalkapallo.engine.match import Match
from jalkapallo.engine.moves import TEAMS, Move, Team, team_number
from jalkapallo.engine.names import NOBODY
from jalkapallo.engine.report import table_report
from jalkapallo.engine.table import Table
from jalkapallo.errors import LogError, Problem, ReplayError, UsageError
from jalkapallo.replay import lines, rerun
from jalkapallo.replay.fields import Entry
from jalkapallo.replay.fold import Fold
from jalkapallo.replay.header import Header, header_of
from jalkapallo.replay.kick_off import plain_piece

_QUOTED = 200


class Replay:
    """A recorded match, from `read_log`.

    All but `verify` and `resume` work from the events alone, so they need neither the cards'
    scripts nor the rules that the match was played by.
    """

    def __init__(
        self,
        header: Header,
        records: list[Record],
        to_act: int = NOBODY,
        file: str | None = None,
        damage: Problem | None = None,
    ) -> None:
        self._header = header
        self._records = records
        self._to_act = to_act  # after the last record, if that is known
        self._file = file
        self._damage = damage
        self._table: Table | None = None  # after the last record, once that has been folded

    @classmethod
    def _of(cls, match: Match) -> Replay:
        """A live match as it now stands, as if its log had been written and read."""
        if match._start is None:
            raise UsageError(
                "A sample cannot be logged: it has no beginning to replay from. "
                "Log the match that its view came from."
            )
        try:
            header = header_of(match._kit, match._start)
        except LogError as error:
            raise UsageError(f"No log can hold the cards of this match:\n{error}") from None
        return cls(header, match._records(), match._game.to_act)

    @property
    def cards(self) -> CardDatabase:
        """The cards that were in the match, as they then were."""
        return self._header.cards

    @property
    def variant(self) -> Variant:
        """The settings of the match."""
        return self._header.variant

    @property
    def seed(self) -> int | None:
        """The seed of the match. A one-team log has none."""
        return self._header.seed

    @property
    def as_team(self) -> Team | None:
        """In a one-team log, whose it is."""
        return None if self._header.viewer == NOBODY else TEAMS[self._header.viewer]

    @property
    def damage(self) -> Problem | None:
        """Where and why the reading stopped, if the log was read with `partial=True`."""
        return self._damage

    @functools.cached_property
    def moves(self) -> tuple[Move, ...]:
        """The moves, in order. A one-team log lacks those in which the other team declined."""
        return tuple(self._records[at][2] for at in self._move_places)

    @functools.cached_property
    def events(self) -> tuple[Event, ...]:
        """What happened, as `Match.events` or, in a one-team log, `View.events` has it."""
        return events_of(self._records)

    @property
    def over(self) -> bool:
        """Whether the log reaches the end of the match."""
        return any(record[0] == "match_ended" for record in reversed(self._records))

    @property
    def score(self) -> tuple[int, int]:
        """Home's goals and away's, at the end of the log."""
        start = self._header.position or {}
        goals = [(start.get(team) or {}).get("goals", 0) for team in TEAMS]
        for record in self._records:
            if record[0] == "goal":
                goals[record[1]] += 1
        return goals[0], goals[1]

    @property
    def winner(self) -> Team | None:
        """The team with more goals, or `None` in a draw or an unfinished match."""
        home, away = self.score
        return TEAMS[away > home] if home != away and self.over else None

    def position(self, *, at: int | None = None) -> dict[str, Any]:
        """As `Match.position` after `at` moves, or at the end, but without `legal` and totals.

        In a one-team log a hidden card is `None`, as is `to_act` after the last move.
        """
        earlier = self._until(at)
        report = table_report(earlier._last_table(), self._header.viewer)
        report["to_act"] = None if earlier._to_act == NOBODY else TEAMS[earlier._to_act].value
        return report

    def verify(self, *, cards: Iterable[Card] = ()) -> None:
        """Run the moves again, and check that they lead to exactly the events of the log.

        Args:
            cards: Edited cards, to play in place of the log's own with the same ids.

        Raises:
            ReplayError: At the first difference, or if this release cannot run the log.
        """
        self.resume(cards=cards)

    def resume(self, *, at: int | None = None, cards: Iterable[Card] = ()) -> Match:
        """The live match after `at` moves, or at the end of the log. It is verified that far.

        Args:
            at: How many of the moves to make.
            cards: As for `verify`.

        Raises:
            ReplayError: As for `verify`.
        """
        earlier = self._until(at)
        match = self._kick_off(cards)
        difference = rerun.follow(match, earlier._records)
        if difference is not None:
            raise ReplayError(self._explain(difference))
        if earlier._to_act not in (NOBODY, match._game.to_act):
            place = self._place(len(earlier._records))
            raise ReplayError(f"{place}: the log has the wrong team to act.")
        return match

    def __repr__(self) -> str:
        home, away = self.score
        state = "full time" if self.over else "unfinished"
        return f"<Replay {home}–{away}, {len(self.moves)} moves, {state}>"

    @functools.cached_property
    def _move_places(self) -> list[int]:
        return [at for at, record in enumerate(self._records) if record[0] == "move"]

    def _moves_up_to(self, index: int) -> int:
        """The number of the move that the record at `index` is, or follows from."""
        return bisect.bisect_right(self._move_places, index)

    def _until(self, at: int | None) -> Replay:
        """The log as it was at the decision after `at` moves."""
        places = self._move_places
        if at is None:
            return self
        if isinstance(at, bool) or not hasattr(at, "__index__") or not 0 <= at <= len(places):
            raise UsageError(f"The log has {len(places)} moves: give a number from 0 to that.")
        if at == len(places):
            return self
        end = places[operator.index(at)]
        return Replay(self._header, self._records[:end], self._records[end][1], self._file)

    def _seen_by(self, team: Team | str) -> Replay:
        """The one-team log: made through `as_seen_by` alone, so it holds no secret (H13)."""
        number = team_number(team)
        if self._header.viewer == number:
            return self
        if self._header.viewer != NOBODY:
            raise UsageError(f"This is the {self.as_team} team's log: it lacks what {team} saw.")
        records = as_seen_by(number, self._records)
        return Replay(self._header.seen_by(number), records, NOBODY, self._file, self._damage)

    def _walk(self, *, scripts: bool = False) -> Iterator[tuple[Record | None, Table]]:
        """`None` with the table at the start, then each record with the table after it.

        It is one table, changed in place. With `scripts`, its pieces have theirs, so that totals
        can be worked out; `CardSetError` is raised when one is met that cannot be read.
        """
        fold = Fold(self._header, make_piece if scripts else plain_piece)
        yield None, fold.table
        for record in self._records:
            yield fold.apply(Entry(to_dict(record))), fold.table

    def _last_table(self) -> Table:
        if self._table is None:
            self._table = deque(self._walk(), maxlen=1)[0][1]
        return self._table

    def _kick_off(self, edited: Iterable[Card] = ()) -> Match:
        try:
            return rerun.kick_off(self._header, as_database(edited))
        except ReplayError as refusal:
            raise ReplayError(f"{self._file or 'log'}: {refusal}") from None

    def _place(self, index: int) -> str:
        return f"{self._file or 'log'}:{index + 2}"  # the header is line 1

    def _explain(self, difference: rerun.Difference) -> str:
        place, move = self._place(difference.index), self._moves_up_to(difference.index)
        if difference.refusal:
            return f"{place}: move {move} cannot be made: {difference.refusal}"
        return (
            f"{place}: {f'at move {move}' if move else 'before the first move'}, "
            "the match does not go as the log says.\n"
            f"  the log has:    {_quoted(difference.logged)}\n"
            f"  the rules give: {_quoted(difference.found)}"
        )


def _quoted(record: Record | None) -> str:
    line = "no more events" if record is None else lines.encode(to_dict(record)).decode()
    return line if len(line) <= _QUOTED else line[:_QUOTED] + "…"
