"""A valuation: matches go in, and each card's value with its interval comes out."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import attrs

from jalkapallo import limits
from jalkapallo.engine.access import records_of
from jalkapallo.errors import CardSetError, DeckError, Problem
from jalkapallo.lab.balance.draws import draw_rows
from jalkapallo.lab.balance.usage import Usage, UsageTally, usage_of
from jalkapallo.lab.results import RESULTS, Outcome, Results, Tally, outcome_of, result_of
from jalkapallo.lab.running.fixture import Fixture, match_seed
from jalkapallo.lab.running.runner import Runner
from jalkapallo.lab.statistics.intervals import RISK, Estimate, around
from jalkapallo.lab.statistics.regression import Figure, Fit, Regression

FEWEST_DRAWS = 3
_FIRST_LOOK = 300  # matches; with fewer, the errors themselves are too rough to stop on


def check_playable(fixture: Fixture) -> None:
    """Refuse a fixture whose values would mean nothing, or take too long to work out."""
    lists, shared = fixture.lists(), fixture.decks is None
    needed = fixture.variant.hand_size * (2 if shared else 1)
    smallest = min(sum(deck.values()) for deck in lists)
    different = len({card for deck in lists for card in deck})
    if smallest < needed:
        code = "too-few-cards"
        message = (
            f"The {'set' if shared else 'deck'} is too small to play: it has {smallest} "
            f"card{'s' * (smallest != 1)}, and the deal alone takes {needed}. "
            "Add cards or copies" + (", or load it beside another set." if shared else ".")
        )
    elif different < 2:
        code, message = "too-few-cards", "There is only one card, and none to compare it with."
    elif different > limits.MEASURED_CARDS:
        code = "limit"
        message = (
            f"There are {different:,} different cards in play; the limit for measuring them is "
            f"{limits.MEASURED_CARDS:,}. Measure a part at a time: copies: 0 leaves a card out."
        )
    else:
        return
    raise (CardSetError if shared else DeckError)([Problem(code=code, message=message)])


def check_in_play(fixture: Fixture, card: str) -> None:
    if not any(card in deck for deck in fixture.lists()):
        cause = "it has copies: 0" if fixture.decks is None else "it is in neither deck"
        message = f'"{card}" is never drawn, so it has no value: {cause}.'
        raise CardSetError([Problem(code="never-drawn", message=message, card=card)])


class _Seen(NamedTuple):
    outcome: Outcome
    usage: Usage
    rows: array[float]


@attrs.frozen(eq=False)
class _Job:
    fixtures: Sequence[Fixture]
    columns: Sequence[Mapping[str, int]]
    seed: int

    def __call__(self, number: int) -> list[_Seen]:
        seed = match_seed(self.seed, number)
        seen = []
        for fixture, columns in zip(self.fixtures, self.columns, strict=True):
            match = fixture.play(seed)
            records = records_of(match)
            usage, rows = usage_of(match, records), draw_rows(records, columns)
            seen.append(_Seen(outcome_of(match, seed), usage, rows))
        return seen


class Valuation:
    """Of one fixture, or of a new one and an old one on the same seeds."""

    def __init__(self, fixtures: Sequence[Fixture], seed: int) -> None:
        self.fixtures = fixtures
        self.seed = seed
        self.matches = 0
        self.risk = RISK
        self.usage = [UsageTally() for _ in fixtures]
        # For each figure of `Results`: how often new and old differed by how much.
        self.differences = {name: Counter[int]() for name in (*RESULTS, "goals_per_match")}
        # What a card is measured against, in each fixture.
        self.yardsticks = [fixture.lists() for fixture in fixtures]
        self._columns = [
            {card: place for place, card in enumerate(sorted(set().union(*lists)))}
            for lists in self.yardsticks
        ]
        self._tallies = [Tally() for _ in fixtures]
        self._regression = Regression([len(columns) for columns in self._columns])
        self._fit: Fit | None = None

    def play(self, runner: Runner, matches: int) -> None:
        """Play on until there are that many matches."""
        job = _Job(self.fixtures, self._columns, self.seed)
        runner.run(job, range(self.matches, matches), self._collect)

    def play_until(self, runner: Runner, most: int, settled: Callable[[], bool]) -> None:
        """Look each time the matches have doubled, and stop at the first look that settles it.

        The risk is shared out between the looks that may be taken. So all their intervals hold
        together in 95% of runs, and that of the last does, whichever it turns out to be.
        """
        looks = [most]
        while looks[0] // 2 >= _FIRST_LOOK:
            looks.insert(0, looks[0] // 2)
        self.risk = RISK / len(looks)
        for look in looks:
            self.play(runner, look)
            self.check_goals()
            if settled():
                return

    def _collect(self, seen: list[_Seen]) -> None:
        self.matches += 1
        self._fit = None
        self._regression.add([each.rows for each in seen])
        for each, tally, usage in zip(seen, self._tallies, self.usage, strict=True):
            tally.add(each.outcome)
            usage.add(each.usage, each.outcome.seed)
        if len(seen) > 1:
            new, old = (each.outcome.score for each in seen)
            self.differences["goals_per_match"][sum(new) - sum(old)] += 1
            for name in RESULTS:
                self.differences[name][(result_of(new) == name) - (result_of(old) == name)] += 1

    def results(self, arm: int = 0) -> Results:
        fixture = self.fixtures[arm]
        return self._tallies[arm].results(self.seed, fixture.seats, fixture.variant.name)

    def check_goals(self) -> None:
        if not self.results().goals_per_match:
            message = (
                f"No goal was scored in {self.matches:,} match{'es' * (self.matches != 1)}, so no "
                "card can be told from another. Are there shirt 1 players, and attack points?"
            )
            raise CardSetError([Problem(code="no-goals", message=message)])

    def value(self, card: str, arm: int = 0) -> Estimate | None:
        """`None` if the card was drawn too seldom to tell."""
        draws = self.usage[arm].drawn[card]
        if draws < FEWEST_DRAWS:
            return None
        return self._interval(self._fitted().value(self._columns[arm][card], arm), draws)

    def change(self, card: str) -> Estimate | None:
        """The value in the new fixture less that in the old."""
        draws = min(usage.drawn[card] for usage in self.usage)
        if draws < FEWEST_DRAWS:
            return None
        new, old = (columns[card] for columns in self._columns)
        return self._interval(self._fitted().difference(new, old), draws)

    def _interval(self, figure: Figure | None, draws: int) -> Estimate | None:
        clusters = min(draws, self.matches)
        if figure is None or clusters < FEWEST_DRAWS:
            return None
        error = figure.error * (self.matches / (self.matches - 1)) ** 0.5
        return around(figure.value, error, clusters - 1, self.risk)

    def _fitted(self) -> Fit:
        if self._fit is None:
            arms = zip(self.yardsticks, self._columns, self.usage, strict=True)
            self._fit = self._regression.fit(
                [
                    [
                        {at[card]: n for card, n in deck.items() if used.drawn[card]}
                        for deck in lists
                    ]
                    for lists, at, used in arms
                ]
            )
        return self._fit
