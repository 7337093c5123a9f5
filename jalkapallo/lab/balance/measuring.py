"""`balance`: what each card is worth, in goals."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor

from jalkapallo.bots.loading import BotSpec
from jalkapallo.cards.card import Card
from jalkapallo.catalog.database import CardDatabase, as_database
from jalkapallo.engine.rng import seed_or_drawn
from jalkapallo.errors import CardSetError, JalkapalloError, UsageError, check_progress, check_type
from jalkapallo.lab.balance.report import BalanceReport
from jalkapallo.lab.balance.reporting import report_of
from jalkapallo.lab.balance.valuation import Valuation, check_in_play, check_playable
from jalkapallo.lab.running.fixture import (
    DeckSpec,
    VariantSpec,
    arrange,
    card_or_edit,
    saving_fouls,
)
from jalkapallo.lab.running.runner import Interrupted, Progress, Runner, check_count
from jalkapallo.lab.statistics.verdicts import check_tolerance

MATCHES = 3000
SHARP_MATCHES = 1000  # as precise, where the worth of a position can be learnt
MOST_UNTIL_CLEAR = 24_000
_REPORT_SECONDS = 0.5


def balance(
    cards: Iterable[Card] | None = None,
    *,
    matches: int | None = None,
    only: Iterable[Card | str] | Card | str = (),
    against: Iterable[Card] | None = None,
    pairs: bool = False,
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
        matches: How many to play; by default 1,000, or 3,000 with `decks` or `pairs`. With
            `only` and no `pairs`, the most; by default 24,000.
        only: Report just these cards, and stop once their verdicts are clear. An edited `Card`
            plays in place of the one with its id.
        against: An older version of the cards, to be played on the same seeds and compared.
        pairs: Look for two cards that are too strong together; with `only`, one of those.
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
    check_type("pairs", pairs, bool, "True or False")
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
    valuation = Valuation(fixtures, seed, blank=True, pairs=pairs)
    until_clear = bool(chosen) and not pairs
    usual = SHARP_MATCHES if valuation.is_sharp and not pairs else MATCHES
    usual = MOST_UNTIL_CLEAR if until_clear else usual
    most = check_count(usual if matches is None else matches, "matches")
    in_decks = set().union(*new.lists())
    originals = [card for card in new.cards if new.original(card) is card]
    listed = chosen or [card for card in originals if new.decks is None or card.id in in_decks]

    def all_clear() -> bool:
        open_cards = [card.id for card in chosen if not valuation.always_comes(card.id)]
        return all(valuation.verdict(card, tolerance) != "unclear" for card in open_cards)

    if on_report is not None:
        progress = _reporting(progress, on_report, lambda: report_of(valuation, listed, tolerance))
    try:
        with saving_fouls(), Runner(most, jobs, executor, progress) as runner:
            if until_clear:
                valuation.play_until(runner, most, all_clear)
            else:
                valuation.play(runner, most)
    except KeyboardInterrupt:
        try:
            partial = report_of(valuation, listed, tolerance) if valuation.matches else None
        except JalkapalloError:
            partial = None
        raise Interrupted(partial) from None
    return report_of(valuation, listed, tolerance)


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
