"""`Replay`: a match as its log tells it."""

from __future__ import annotations

import functools
from collections.abc import Iterable
from typing import Any

from jalkapallo.cards.card import Card
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.engine.events import Event, Goal, MatchEnded, Resigned, events_of, moves_of
from jalkapallo.engine.match import Match
from jalkapallo.engine.moves import TEAMS, Move, Team
from jalkapallo.engine.report import table_report
from jalkapallo.engine.start import Names
from jalkapallo.engine.state.constants import NOBODY
from jalkapallo.errors import Problem, check_type
from jalkapallo.replay.recording import Recording
from jalkapallo.replay.rows import rows_of


class Replay:
    """A recorded match, from `read_log` or `Replay.of`.

    All but `verify` and `resume` work from the events alone, so they need neither the cards'
    scripts nor the rules that the match was played by.
    """

    def __init__(self, recording: Recording) -> None:
        self._recording = recording

    @classmethod
    def of(cls, match: Match) -> Replay:
        """A match as it now stands, as if its log had been written and read."""
        check_type("match", match, Match, "a Match")
        return cls(Recording.of(match))

    @property
    def cards(self) -> CardDatabase:
        """The cards that were in the match, as they then were."""
        return self._recording.header.cards

    @property
    def variant(self) -> Variant:
        """The settings of the match."""
        return self._recording.header.variant

    @property
    def decks(self) -> tuple[Deck, Deck] | None:
        """Home's deck and away's, as `Match` takes them; `None` if the teams shared one."""
        lists = self._recording.header.decks
        if len(lists) == 1:
            return None
        home, away = (Deck({self.cards[card]: n for card, n in each.items()}) for each in lists)
        return home, away

    @property
    def seed(self) -> int | None:
        """The seed of the match. A one-team log has none."""
        return self._recording.header.seed

    @property
    def names(self) -> Names | None:
        """Home's name and away's, if they were given."""
        return self._recording.header.names

    @property
    def as_team(self) -> Team | None:
        """In a one-team log, whose it is."""
        viewer = self._recording.header.viewer
        return None if viewer == NOBODY else TEAMS[viewer]

    @property
    def damage(self) -> Problem | None:
        """Where and why the reading stopped, if the log was read with `partial=True`."""
        return self._recording.damage

    @functools.cached_property
    def moves(self) -> tuple[Move, ...]:
        """The moves, in order. A one-team log lacks those in which the other team declined."""
        return moves_of(self._recording.records)

    @functools.cached_property
    def events(self) -> tuple[Event, ...]:
        """What happened, as `Match.events` or, in a one-team log, `View.events` has it."""
        return events_of(self._recording.records)

    @property
    def over(self) -> bool:
        """Whether the log reaches the end of the match."""
        return any(isinstance(record, MatchEnded) for record in reversed(self._recording.records))

    @property
    def score(self) -> tuple[int, int]:
        """Home's goals and away's, at the end of the log."""
        start = self._recording.header.position or {}
        goals = [(start.get(team) or {}).get("goals", 0) for team in TEAMS]
        for record in self._recording.records:
            if isinstance(record, Goal):
                goals[record.team] += 1
        return goals[0], goals[1]

    @property
    def winner(self) -> Team | None:
        """As `Match.winner`."""
        team = self._recording.last_table().winner()
        return None if team == NOBODY else TEAMS[team]

    def rows(self) -> list[dict[str, Any]]:
        """The moves and events as flat dicts with the same keys, for a data frame or a CSV file.

        Each has the numbers of its `move`, `attack`, `turn` and `half`; the `attacker`;
        `home_goals` and `away_goals` after it; and its `type` and fields, as in the log. There, a
        move is `spelling` here, and points are `attack_points` and `defence_points`. Several
        cards are one text, with spaces between, and `?` for one that is hidden.
        """
        return rows_of(self._recording)

    def position(self, *, at: int | None = None) -> dict[str, Any]:
        """As `Match.position` after `at` moves, or at the end, but without `legal` and totals.

        In a one-team log a hidden card is `None`, as is `to_act` after the last move.
        """
        earlier = self._recording.until(at)
        report = table_report(earlier.last_table(), self._recording.header.viewer)
        report["to_act"] = None if earlier.to_act == NOBODY else TEAMS[earlier.to_act].value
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
        return self._recording.resume(at, cards)

    def __repr__(self) -> str:
        home, away = self.score
        state = "full time" if self.over else "unfinished"
        return f"<Replay {home}–{away}, {len(self.moves)} moves, {state}>"


def recording_of(replay: Replay) -> Recording:
    """What lies behind a replay, for the rest of the package."""
    return replay._recording


def seen_by(replay: Replay, team: Team | str) -> Replay:
    return Replay(replay._recording.seen_by(team))


def until(replay: Replay, at: int | None) -> Replay:
    return Replay(replay._recording.until(at))


def before_resigning(replay: Replay) -> Replay:
    """Without a resignation, which is no move."""
    log = replay._recording
    ends = (at for at, record in enumerate(log.records) if isinstance(record, Resigned))
    at = next(ends, None)
    return replay if at is None else Replay(Recording(log.header, log.records[:at], file=log.file))
