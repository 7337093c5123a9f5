"""`balance`: what each card is worth, in goals."""

from __future__ import annotations

import contextlib
import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor

from jalkapallo.bots.loading import BotSpec
from jalkapallo.cards.card import Card, tree_of
from jalkapallo.catalog.database import CardDatabase, as_database
from jalkapallo.engine.rng import seed_or_drawn
from jalkapallo.errors import CardSetError, JalkapalloError, UsageError, check_progress
from jalkapallo.lab.balance.report import BalanceReport, CardValue, Comparison, blank_note
from jalkapallo.lab.balance.valuation import Valuation, check_in_play, check_playable
from jalkapallo.lab.running.fixture import (
    DeckSpec,
    VariantSpec,
    arrange,
    card_or_edit,
    saving_fouls,
)
from jalkapallo.lab.running.runner import Interrupted, Progress, Runner, check_count
from jalkapallo.lab.statistics.intervals import mean
from jalkapallo.lab.statistics.verdicts import check_tolerance

MATCHES = 3000
MOST_UNTIL_CLEAR = 24_000
_REPORT_SECONDS = 0.5


def balance(
    cards: Iterable[Card] | None = None,
    *,
    matches: int | None = None,
    only: Iterable[Card | str] | Card | str = (),
    against: Iterable[Card] | None = None,
    tolerance: float = 0.1,
    bot: BotSpec = "greedy",
    variant: VariantSpec | None = None,
    decks: Sequence[DeckSpec] | None = None,
    seed: int | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
    on_report: Callable[[BalanceReport], object] | None = None,
) -> BalanceReport:
    """Measure how many goals a team gains by drawing each card in place of an average one.

    Args:
        cards: The cards; by default the core set.
        matches: How many to play; by default 3,000. With `only`, the most; by default 24,000.
        only: Report just these cards, and stop once their verdicts are clear. An edited `Card`
            plays in place of the one with its id.
        against: An older version of the cards, to be played on the same seeds and compared.
        tolerance: How many goals from an average card is still fair.
        bot: Plays both teams.
        variant: As for `simulate`.
        decks: As for `simulate`. A card is then measured against the deck that it is in.
        seed: As for `simulate`, which plays the same matches.
        jobs: As for `simulate`.
        executor: As for `simulate`.
        progress: As for `simulate`.
        on_report: Called now and then with the report so far, for a screen. Its verdicts may
            yet change.

    Raises:
        CardSetError: The set is too small to play, nobody scores, or one of `only` is in no deck.
        DeckError: A deck breaks the variant's rules.
        KeyboardInterrupt: On Ctrl-C, with the report so far in `.partial`.
    """
    seed, tolerance = seed_or_drawn(seed), check_tolerance(tolerance)
    new = arrange(cards, variant, decks, bot, bot)
    named = only if isinstance(only, Iterable) and not isinstance(only, str) else [only]
    wanted = CardDatabase(card_or_edit(card, new.cards) for card in named if card is not None)
    new = new.with_edits(wanted)
    chosen = CardDatabase(map(new.original, wanted))
    fixtures = [new] if against is None else [new, new.with_cards(as_database(against))]
    for fixture in fixtures:
        check_playable(fixture)
    for card in chosen:
        check_in_play(new, card.id)
    usual = MOST_UNTIL_CLEAR if chosen else MATCHES
    most = check_count(usual if matches is None else matches, "matches")
    in_decks = set().union(*new.lists())
    originals = [card for card in new.cards if new.original(card) is card]
    listed = chosen or [card for card in originals if new.decks is None or card.id in in_decks]
    valuation = Valuation(fixtures, seed)

    def all_clear() -> bool:
        open_cards = [card.id for card in chosen if not valuation.always_comes(card.id)]
        return all(valuation.verdict(card, tolerance) != "unclear" for card in open_cards)

    if on_report is not None:
        progress = _reporting(progress, on_report, lambda: _report(valuation, listed, tolerance))
    try:
        with saving_fouls(), Runner(most, jobs, executor, progress) as runner:
            if chosen:
                valuation.play_until(runner, most, all_clear)
            else:
                valuation.play(runner, most)
    except KeyboardInterrupt:
        try:
            partial = _report(valuation, listed, tolerance) if valuation.matches else None
        except JalkapalloError:
            partial = None
        raise Interrupted(partial) from None
    return _report(valuation, listed, tolerance)


def _reporting(
    progress: Progress | None,
    on_report: Callable[[BalanceReport], object],
    so_far: Callable[[], BalanceReport],
) -> Progress:
    check_progress(progress)
    if not callable(on_report):
        raise UsageError(f"on_report is a function of a report, not {on_report!r:.40}.")
    due = 0.0

    def both(done: int, total: int) -> None:
        nonlocal due
        if progress is not None:
            progress(done, total)
        if (start := time.monotonic()) >= due:
            with contextlib.suppress(CardSetError):  # nobody has scored yet
                on_report(so_far())
            # A large set is slow to fit, and reports get a tenth of the time at most.
            due = start + max(_REPORT_SECONDS, 10 * (time.monotonic() - start))

    return both


def _report(valuation: Valuation, cards: Iterable[Card], tolerance: float) -> BalanceReport:
    valuation.check_goals()
    values = [_card_value(valuation, card, tolerance) for card in cards]
    values.sort(key=lambda each: (math.inf if each.value is None else -each.value, each.id))
    results = valuation.results()
    return BalanceReport(
        seed=results.seed,
        bot=results.home,
        matches=results.matches,
        tolerance=tolerance,
        cards=tuple(values),
        results=results,
        against=_comparison(valuation) if len(valuation.fixtures) > 1 else None,
        note=valuation.note(),
    )


def _card_value(valuation: Valuation, card: Card, tolerance: float) -> CardValue:
    usage, compared = valuation.usage[0], len(valuation.fixtures) > 1
    estimate, highlight = valuation.value(card.id), usage.highlights.get(card.id)
    return CardValue(
        id=card.id,
        card=card,
        value=None if estimate is None else estimate.value,
        low=None if estimate is None else estimate.low,
        high=None if estimate is None else estimate.high,
        verdict=valuation.verdict(card.id, tolerance),
        note=" ".join(_notes(valuation, card)) or None,
        drawn=usage.drawn[card.id],
        played=usage.played[card.id],
        stuck=usage.stuck[card.id],
        cancelled=usage.cancelled[card.id],
        no_effect=usage.no_effect[card.id],
        match_seed=None if highlight is None else highlight.seed,
        move=None if highlight is None else highlight.move,
        old=valuation.value(card.id, 1) if compared else None,
        change=valuation.change(card.id) if compared else None,
    )


def _notes(valuation: Valuation, card: Card) -> Iterator[str]:
    if valuation.value(card.id) is None:
        yield valuation.why_no_value(card.id)
    elif valuation.too_few(card.id) and valuation.matches >= valuation.enough:
        yield "Drawn too seldom for a verdict: play more matches."
    if blank := blank_note(card):
        yield blank


def _comparison(valuation: Valuation) -> Comparison:
    new, old = ({card.id: _in_play(card) for card in each.cards} for each in valuation.fixtures)
    return Comparison(
        results=valuation.results(1),
        changes={
            name: mean(counts, usual_variance=1) for name, counts in valuation.differences.items()
        },
        added=tuple(card for card in new if card not in old),
        removed=tuple(card for card in old if card not in new),
        edited=tuple(card for card in new if card in old and new[card] != old[card]),
    )


def _in_play(card: Card) -> tuple[object, ...]:
    """All of a card that a match can tell."""
    points = card.attack, card.defence
    return card.kind, points, card.shirt, set(card.tags), card.copies, tree_of(card)
