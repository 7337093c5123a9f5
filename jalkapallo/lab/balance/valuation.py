"""A valuation: matches go in, and each card's value with its interval comes out."""

from __future__ import annotations

import itertools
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
from jalkapallo.lab.running.fixture import Fixture, match_seed, play_out
from jalkapallo.lab.running.runner import Runner
from jalkapallo.lab.statistics.intervals import RISK, Estimate, around
from jalkapallo.lab.statistics.regression import Figure, Fit, Regression
from jalkapallo.lab.statistics.verdicts import Verdict, verdict_of

_FEWEST_DRAWS = 3  # for a value
# For a verdict. With fewer, the fit has so many cards to choose from that it explains luck too.
_FAIR_TRIAL_DRAWS, _FAIR_TRIAL_MATCHES, _MATCHES_A_CARD = 30, 50, 2
_NO_ERROR = 1e-9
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
        message = f'"{card}" is never drawn, so it has no value: {_why_left_out(fixture, card)}.'
        raise CardSetError([Problem(code="never-drawn", message=message, card=card)])


def _why_left_out(fixture: Fixture, card: str) -> str:
    if fixture.decks is not None:
        return "it is in neither deck"
    if fixture.cards[card].copies:
        return f"the variant {fixture.variant.name} does not allow it"
    return "it has copies: 0"


def _left_to_chance(fixture: Fixture) -> tuple[bool, bool]:
    """Whether home's draws are, and away's. A hand that takes the whole deck tells nothing."""
    sizes = [sum(deck.values()) for deck in fixture.lists()]
    return sizes[0] > fixture.variant.hand_size, sizes[-1] > fixture.variant.hand_size


class _Seen(NamedTuple):
    outcome: Outcome
    usage: Usage
    rows: array[float]


@attrs.frozen(eq=False)
class _Job:
    fixtures: Sequence[Fixture]
    columns: Sequence[Mapping[str, int]]
    counted: Sequence[tuple[bool, bool]]
    seed: int

    def __call__(self, number: int) -> list[_Seen]:
        seed = match_seed(self.seed, number)
        seen = []
        for fixture, columns, counted in zip(
            self.fixtures, self.columns, self.counted, strict=True
        ):
            match = fixture.kick_off(seed)
            decisions = play_out(match, fixture.seats, seed)
            records = records_of(match)
            usage, rows = usage_of(match, records), draw_rows(records, columns, counted=counted)
            seen.append(_Seen(outcome_of(match, seed, decisions), usage, rows))
        return seen


class Valuation:
    """Of one fixture, or of a new one and an old one on the same seeds."""

    def __init__(self, fixtures: Sequence[Fixture], seed: int) -> None:
        self.fixtures = fixtures
        self.seed = seed
        self.matches = 0
        self.risk = RISK
        self.usage = [UsageTally(fixture.reprints()) for fixture in fixtures]
        # For each figure of `Results`: how often new and old differed by how much.
        self.differences = {name: Counter[int]() for name in (*RESULTS, "goals_per_match")}
        self._counted = [_left_to_chance(fixture) for fixture in fixtures]
        # What a card is measured against, in each fixture.
        self.yardsticks = [
            list(itertools.compress(fixture.lists(), counted))
            for fixture, counted in zip(fixtures, self._counted, strict=True)
        ]
        self._columns = [
            {card: place for place, card in enumerate(sorted(set().union(*fixture.lists())))}
            for fixture in fixtures
        ]
        self.enough = max(_FAIR_TRIAL_MATCHES, _MATCHES_A_CARD * len(self._columns[0]))
        self._tallies = [Tally() for _ in fixtures]
        self._regression = Regression([len(columns) for columns in self._columns])
        self._fit: Fit | None = None

    def play(self, runner: Runner, matches: int) -> None:
        """Play on until there are that many matches."""
        columns = [
            places | {reprint: places[card] for reprint, card in fixture.reprints().items()}
            for fixture, places in zip(self.fixtures, self._columns, strict=True)
        ]
        job = _Job(self.fixtures, columns, self._counted, self.seed)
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
        """`None` if the draws cannot tell; `why_no_value` says why."""
        draws = self.usage[arm].drawn[card]
        if draws < _FEWEST_DRAWS:
            return None
        figure = self._fitted().value(self._columns[arm][card], arm)
        return self._interval(figure, draws) if figure and figure.error > _NO_ERROR else None

    def verdict(self, card: str, tolerance: float) -> Verdict:
        return "unclear" if self.too_few(card) else verdict_of(self.value(card), tolerance)

    def too_few(self, card: str) -> bool:
        return self.matches < self.enough or self.usage[0].drawn[card] < _FAIR_TRIAL_DRAWS

    def note(self) -> str | None:
        if self.matches >= self.enough:
            return None
        return (
            f"Too few matches for a verdict: these cards need at least {self.enough:,}, "
            "and most need thousands."
        )

    def always_comes(self, card: str) -> bool:
        return card in self._columns[0] and not any(card in deck for deck in self.yardsticks[0])

    def why_no_value(self, card: str) -> str:
        drawn = self.usage[0].drawn[card]
        if card not in self._columns[0]:
            return f"Never drawn: {_why_left_out(self.fixtures[0], card)}."
        if self.always_comes(card):
            return "It always comes: the hand takes the whole deck. Use a larger deck."
        if drawn < _FEWEST_DRAWS:
            how = ("Never drawn", "Drawn only once", "Drawn only twice")[drawn]
            return f"{how}: play more matches."
        if self.too_few(card):
            return "Too few matches to tell it from the other cards."
        return "The matches went the same way whatever was drawn, as if it always came."

    def change(self, card: str) -> Estimate | None:
        """The value in the new fixture less that in the old."""
        if self.value(card) is None or self.value(card, 1) is None:
            return None
        new, old = (columns[card] for columns in self._columns)
        draws = min(usage.drawn[card] for usage in self.usage)
        return self._interval(self._fitted().difference(new, old), draws)

    def _interval(self, figure: Figure | None, draws: int) -> Estimate | None:
        clusters = min(draws, self.matches)
        if figure is None or clusters < _FEWEST_DRAWS:
            return None
        error = figure.error * (self.matches / (self.matches - 1)) ** 0.5
        # The errors of a short run come out too small. `tests.benchmarks.coverage` checks this.
        error *= max(1, self.enough / self.matches) ** 0.25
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
