"""The matches of a valuation: each is played, and all that is kept of it is taken down."""

from __future__ import annotations

import itertools
from array import array
from collections.abc import Sequence
from typing import NamedTuple

import attrs

from jalkapallo.engine.access import records_of
from jalkapallo.lab.balance.blank import BlankMatches
from jalkapallo.lab.balance.draws import attacks_of, draw_rows
from jalkapallo.lab.balance.pairs import pair_rows
from jalkapallo.lab.balance.positions import position_arm, position_rows, watch
from jalkapallo.lab.balance.usage import Usage, usage_of
from jalkapallo.lab.results import Outcome, outcome_of
from jalkapallo.lab.running.fixture import Fixture, match_seed, play_out
from jalkapallo.lab.statistics.regression import Arm

_MOST_FOR_POSITIONS = 250  # different cards; with more, the fit would cost more than it saves


class Seen(NamedTuple):
    outcome: Outcome
    usage: Usage
    rows: list[array[float]]  # for each arm
    pair_rows: array[float] | None


class Version:
    """A fixture as it is measured."""

    def __init__(self, fixture: Fixture) -> None:
        self.fixture = fixture
        lists = fixture.lists()
        self.cards = sorted(set().union(*lists))
        places = {card: place for place, card in enumerate(self.cards)}
        self.columns = places | {new: places[card] for new, card in fixture.reprints().items()}
        # Whether home's draws are left to chance, and away's: not if a hand takes the whole deck.
        home, away = (sum(lists[team].values()) > fixture.variant.hand_size for team in (0, -1))
        self.counted = home, away
        self.yardsticks = list(itertools.compress(lists, self.counted))
        # The first arm counts goals to full time, and a second stops at the next position. That
        # will not do for own decks, where a draw also changes what the team is yet to draw.
        self.arms = [Arm(len(places))]
        if fixture.decks is None and len(places) <= _MOST_FOR_POSITIONS:
            self.arms.append(position_arm(len(places)))

    def play(self, seed: int, *, pairs: bool) -> Seen:
        match = self.fixture.kick_off(seed)
        positions = watch(match)
        decisions = play_out(match, self.fixture.seats, seed)
        records = records_of(match)
        attacks = attacks_of(records, self.columns, self.counted)
        rows = [draw_rows(attacks)]
        if len(self.arms) > 1:
            rows.append(position_rows(attacks, positions, self.columns))
        together = pair_rows(attacks, positions, self.columns) if pairs else None
        return Seen(outcome_of(match, seed, decisions), usage_of(match, records), rows, together)


@attrs.frozen(eq=False)
class Job:
    """A match of each version on one seed, and now and then one with blanks."""

    versions: Sequence[Version]
    blanks: BlankMatches | None
    pairs: bool
    seed: int

    def __call__(self, number: int) -> tuple[list[Seen], array[float] | None]:
        seed, (new, *old) = match_seed(self.seed, number), self.versions
        seen = [new.play(seed, pairs=self.pairs), *(each.play(seed, pairs=False) for each in old)]
        return seen, None if self.blanks is None else self.blanks.rows(number, seed)
