"""A valuation: matches go in, and each card's value with its interval comes out."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Callable, Sequence

from jalkapallo import limits
from jalkapallo.errors import CardSetError, DeckError, Problem
from jalkapallo.lab.balance.blank import BlankMatches, BlankValue
from jalkapallo.lab.balance.matches import Job, Seen, Version
from jalkapallo.lab.balance.pairs import Pairs
from jalkapallo.lab.balance.usage import UsageTally
from jalkapallo.lab.results import RESULTS, Results, Tally, result_of
from jalkapallo.lab.running.fixture import Fixture
from jalkapallo.lab.running.runner import Runner
from jalkapallo.lab.statistics.intervals import RISK, Estimate, around
from jalkapallo.lab.statistics.regression import Figure, Fit, Regression
from jalkapallo.lab.statistics.verdicts import Verdict, verdict_of

_FEWEST_DRAWS = 3  # for a value
# For a verdict. With fewer, the fit has so many cards to choose from that it explains luck too.
_FAIR_TRIAL_DRAWS, _FAIR_TRIAL_MATCHES, _MATCHES_A_CARD = 30, 50, 2
_AT_ODDS = 3.5  # standard errors: two sound figures differ so much once in 2,000 times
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


class Valuation:
    """Of one fixture, or of a new version and an old one on the same seeds.

    A blank and the pairs, if they are asked for, are valued in the first.
    """

    def __init__(
        self, fixtures: Sequence[Fixture], seed: int, *, blank: bool = False, pairs: bool = False
    ) -> None:
        self.fixtures = fixtures
        self.seed = seed
        self.matches = 0
        self.risk = RISK
        self.usage = [UsageTally(fixture.reprints()) for fixture in fixtures]
        # For each figure of `Results`: how often new and old differed by how much.
        self.differences = {name: Counter[int]() for name in (*RESULTS, "goals_per_match")}
        self._versions = versions = [Version(fixture) for fixture in fixtures]
        # What a card is measured against, in each version.
        self.yardsticks = [version.yardsticks for version in versions]
        self.enough = max(_FAIR_TRIAL_MATCHES, _MATCHES_A_CARD * len(versions[0].cards))
        self.is_sharp = len(versions[0].arms) > 1
        blanks = BlankMatches(fixtures[0], versions[0].counted) if blank else None
        self.blank = None if blanks is None else BlankValue(blanks)
        self.pairs = Pairs(versions[0].cards) if pairs else None
        self._job = Job(versions, blanks, pairs, seed)
        self._tallies = [Tally() for _ in fixtures]
        self._regression = Regression([arm for version in versions for arm in version.arms])
        self._fit: Fit | None = None

    def play(self, runner: Runner, matches: int) -> None:
        """Play on until there are that many matches."""
        runner.run(self._job, range(self.matches, matches), self._collect)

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

    def _collect(self, played: tuple[list[Seen], array[float] | None]) -> None:
        seen, with_blanks = played
        self.matches += 1
        self._fit = None
        self._regression.add([rows for each in seen for rows in each.rows])
        if self.blank is not None and with_blanks is not None:
            self.blank.add(with_blanks)
        if self.pairs is not None and seen[0].pair_rows is not None:
            self.pairs.add(seen[0].pair_rows)
        for each, tally, usage in zip(seen, self._tallies, self.usage, strict=True):
            tally.add(each.outcome)
            usage.add(each.usage, each.outcome.seed)
        if len(seen) > 1:
            new, old = (each.outcome.score for each in seen)
            self.differences["goals_per_match"][sum(new) - sum(old)] += 1
            for name in RESULTS:
                self.differences[name][(result_of(new) == name) - (result_of(old) == name)] += 1

    def results(self, version: int = 0) -> Results:
        fixture = self.fixtures[version]
        return self._tallies[version].results(
            self.seed, fixture.seats, fixture.variant.name, mirrored=fixture.is_mirrored()
        )

    def check_goals(self) -> None:
        if not self.results().goals_per_match:
            message = (
                f"No goal was scored in {self.matches:,} match{'es' * (self.matches != 1)}, so no "
                "card can be told from another. Are there shirt 1 players, and attack points?"
            )
            raise CardSetError([Problem(code="no-goals", message=message)])

    def value(self, card: str, version: int = 0) -> Estimate | None:
        """`None` if the draws cannot tell; `why_no_value` says why."""
        draws = self.usage[version].drawn[card]
        if draws < _FEWEST_DRAWS:
            return None
        figure = self._fitted().value(*self._place(card, version))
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
        in_play = card in self._versions[0].columns
        return in_play and not any(card in deck for deck in self.yardsticks[0])

    def why_no_value(self, card: str) -> str:
        drawn = self.usage[0].drawn[card]
        if card not in self._versions[0].columns:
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
        new, old = self._place(card, 0), self._place(card, 1)
        draws = min(usage.drawn[card] for usage in self.usage)
        return self._interval(self._fitted().difference(new, old), draws)

    def _place(self, card: str, version: int) -> tuple[int, int]:
        """The arm and the column of the card's value.

        The arm with positions is the sharper, but it has more to learn, and it would miss
        something that lasts and is in no position. The goals to full time then give that away.
        """
        column = self._versions[version].columns[card]
        full_time = sum(len(earlier.arms) for earlier in self._versions[:version])
        if len(self._versions[version].arms) > 1 and self.matches >= self.enough:
            gap = self._fitted().difference((full_time, column), (full_time + 1, column))
            if gap is not None and abs(gap.value) < _AT_ODDS * gap.error:
                return full_time + 1, column
        return full_time, column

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
            decks: list[list[dict[int, int]]] = []
            for each, lists, used in zip(self._versions, self.yardsticks, self.usage, strict=True):
                drawn = [{each.columns[c]: n for c, n in x.items() if used.drawn[c]} for x in lists]
                decks += [drawn] * len(each.arms)
            self._fit = self._regression.fit(decks)
        return self._fit
