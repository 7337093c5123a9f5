"""`tune`: the smallest edits that bring a card into line."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from typing import Any

import attrs
import yaml

from jalkapallo.bots.loading import BotSpec
from jalkapallo.cards.card import Card
from jalkapallo.engine.rng import derive, seed_or_drawn
from jalkapallo.errors import CardSetError, UsageError
from jalkapallo.lab.balance.card_value import blank_note
from jalkapallo.lab.balance.valuation import Valuation, check_in_play, check_playable
from jalkapallo.lab.running.fixture import (
    DeckSpec,
    Fixture,
    VariantSpec,
    arrange,
    card_or_edit,
    saving_fouls,
)
from jalkapallo.lab.running.runner import Interrupted, Progress, Runner, check_count
from jalkapallo.lab.statistics.intervals import Estimate
from jalkapallo.lab.statistics.verdicts import Verdict, check_tolerance
from jalkapallo.lab.tuning.edits import Shift, goes_further, size_of
from jalkapallo.lab.tuning.screening import Screening
from jalkapallo.plain import plain

MATCHES = 4800
_ROUNDS = 4
_SHORTEST_ROUND = 100
_ROUND_SHARE = 6  # a round of screening has this many times fewer matches than a trial may
_MOST_LISTED = 3
_MOST_TRIALS = 6
_KEYS = ("attack", "defence", "shirt", "script")


@attrs.frozen(kw_only=True)
class Edit:
    """A change to a card, and what the card is worth after it.

    Attributes:
        card: The edited card.
        lines: The changed keys as lines of YAML, to paste over the card's own.
        value: Goals gained by drawing it in place of an average card.
        low: The lower end of the 95% interval.
        high: The upper end.
        verdict: `strong`, `weak`, `fair` or `unclear`.
        played: The share of its draws after which it was played.
        matches: How many matches it was measured in.
        note: That they were too few for a verdict, or that the card is played as a blank.
    """

    card: Card = attrs.field(repr=False)
    lines: tuple[str, ...]
    value: float
    low: float
    high: float
    verdict: Verdict
    played: float
    matches: int
    note: str | None = attrs.field(default=None, repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The edit as `--json` prints it; `changes` has the lines as keys and values."""
        return {"changes": yaml.safe_load("\n".join(self.lines)) or {}, **plain(self, "card")}


@attrs.frozen(kw_only=True)
class Tuning:
    """What `tune` found.

    Attributes:
        seed: The seed of the search.
        bot: The name of the bot that played.
        tolerance: How many goals from an average card is still fair.
        matches: How many matches were played in all.
        before: The card as it is, as an edit without lines.
        edits: Those that make it fair, the smallest first. A card that is fair needs none.
        rejected: Those that looked fair at first, but were not confirmed.
        tried: How many edits were measured.
    """

    seed: int
    bot: str
    tolerance: float
    matches: int
    before: Edit
    edits: tuple[Edit, ...]
    rejected: tuple[Edit, ...] = attrs.field(repr=False)
    tried: int

    def to_dict(self) -> dict[str, Any]:
        """The result as `--json` prints it."""
        return {"card": self.before.card.id, **plain(self)}


def tune(
    cards: Iterable[Card] | None,
    card: Card | str,
    *,
    matches: int | None = None,
    tolerance: float = 0.1,
    bot: BotSpec = "greedy",
    variant: VariantSpec | None = None,
    decks: Sequence[DeckSpec] | None = None,
    seed: int | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Tuning:
    """Search the points, the shirt and the numbers in the script for edits that make a card fair.

    Each edit that is listed was confirmed in the card's place, on seeds that the search never saw.

    Args:
        cards: The cards that it is played among; `None` is the core set.
        card: Its id or name, or a `Card`, which plays in place of the one with its id.
        matches: The most to spend on measuring one version of the card; by default 4,800.
        tolerance: As for `balance`.
        bot: As for `balance`.
        variant: As for `simulate`.
        decks: As for `simulate`.
        seed: As for `simulate`.
        jobs: As for `simulate`.
        executor: As for `simulate`.
        progress: As for `simulate`. The total is a forecast, which is revised on the way.

    Raises:
        CardSetError: As for `balance`.
        KeyboardInterrupt: On Ctrl-C, with the edits that were confirmed so far in `.partial`.
    """
    seed, tolerance = seed_or_drawn(seed), check_tolerance(tolerance)
    most = check_count(MATCHES if matches is None else matches, "matches")
    fixture = arrange(cards, variant, decks, bot, bot)
    named = card_or_edit(card, fixture.cards)
    fixture = fixture.with_edits([named])
    original = fixture.original(named)
    check_playable(fixture)
    check_in_play(fixture, original.id)
    runner = Runner(3 * most, jobs, executor, progress)
    search = _Search(fixture, original, tolerance, most, seed, runner)
    try:
        with saving_fouls(), runner:
            search.run()
    except KeyboardInterrupt:
        raise Interrupted(search.result() if search.before else None) from None
    return search.result()


@attrs.define
class _Search:
    fixture: Fixture
    original: Card
    tolerance: float
    most: int
    seed: int
    runner: Runner
    before: Edit | None = None
    trials: dict[Shift, Edit] = attrs.Factory(dict)
    tried: set[Shift] = attrs.Factory(set)

    def run(self) -> None:
        self.before = self._trial(self.original, self.seed)
        if self.before.verdict == "fair":
            return
        runner, round_matches = self.runner, max(_SHORTEST_ROUND, self.most // _ROUND_SHARE)
        runner.expected = runner.done + _ROUNDS * round_matches + self.most
        screening = Screening(
            self.fixture, self.original, _estimate(self.before), self.before.played, self.tolerance
        )
        self.tried = screening.measured
        seeds = (derive(self.seed, "round", number) for number in itertools.count())
        for _ in range(_ROUNDS):
            screening.play_round(runner, round_matches, next(seeds))
        start, taken = runner.done, set[Shift]()
        for number in range(_MOST_TRIALS):
            fair = self._fair()
            # Once there is an answer, alternatives are worth less of the designer's time.
            if len(fair) == _MOST_LISTED or (fair and runner.done - start >= self.most):
                return
            if number and not fair:
                screening.play_round(runner, round_matches, next(seeds))
            for shift in screening.shortlist(long_shots=not fair):
                if shift in taken or any(goes_further(shift, other) for other in fair):
                    continue
                if card := screening.card(shift):
                    taken.add(shift)
                    runner.expected = runner.done + self.most
                    # An edit that cannot be measured, as when it ends all scoring, is no answer.
                    with contextlib.suppress(CardSetError, UsageError):
                        self.trials[shift] = self._trial(card, derive(self.seed, "trial", number))
                        screening.learn(shift, _estimate(self.trials[shift]))
                    break

    def _trial(self, card: Card, seed: int) -> Edit:
        valuation = Valuation([self.fixture.with_edits([card])], seed)
        valuation.play_until(self.runner, self.most, lambda: self._settles(card.id, valuation))
        found = valuation.value(card.id)
        if valuation.always_comes(card.id):
            raise UsageError(f'"{card.id}" has no value. {valuation.why_no_value(card.id)}')
        if found is None:
            raise UsageError(
                f'"{card.id}" was drawn too seldom to be measured in {valuation.matches:,} '
                "matches. Allow more, with -n (matches=)."
            )
        changes = {
            k: getattr(card, k) for k in _KEYS if getattr(card, k) != getattr(self.original, k)
        }
        return Edit(
            card=card,
            lines=tuple(_line(key, value) for key, value in changes.items()),
            value=found.value,
            low=found.low,
            high=found.high,
            verdict=valuation.verdict(card.id, self.tolerance),
            played=valuation.usage[0].share_played(card.id),
            matches=valuation.matches,
            note=" ".join(filter(None, (valuation.note(), blank_note(card)))) or None,
        )

    def _settles(self, card: str, valuation: Valuation) -> bool:
        """The verdict is clear, or all the matches that are left would hardly make it `fair`."""
        found = valuation.value(card)
        if found is None:
            return valuation.always_comes(card)
        margin = found.high - found.value
        final_margin = margin * (valuation.matches / self.most) ** 0.5
        hopeless = abs(found.value) - (margin - final_margin) / 2 + final_margin > self.tolerance
        clear = valuation.verdict(card, self.tolerance) != "unclear"
        return clear or (hopeless and bool(self.before))

    def _fair(self) -> list[Shift]:
        return sorted((s for s, edit in self.trials.items() if edit.verdict == "fair"), key=size_of)

    def result(self) -> Tuning:
        assert self.before is not None
        return Tuning(
            seed=self.seed,
            bot=self.fixture.seats[0].name,
            tolerance=self.tolerance,
            matches=self.runner.done,
            before=self.before,
            edits=tuple(self.trials[shift] for shift in self._fair()),
            rejected=tuple(edit for edit in self.trials.values() if edit.verdict != "fair"),
            tried=len(self.tried),
        )


def _estimate(edit: Edit) -> Estimate:
    return Estimate(edit.value, edit.low, edit.high)


def _line(key: str, value: int | str) -> str:
    # Quoted if it has line breaks, so that it is one line at any indentation.
    style = '"' if isinstance(value, str) and "\n" in value else None
    text = yaml.safe_dump(value, default_style=style, allow_unicode=True, width=float("inf"))
    return f"{key}: {text.splitlines()[0]}"
