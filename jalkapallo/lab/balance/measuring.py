"""`balance`: what each card is worth, in goals."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor

import attrs

from jalkapallo.bots.loading import BotSpec
from jalkapallo.cards.card import Card, tree_of
from jalkapallo.catalog.database import CardDatabase, as_database
from jalkapallo.engine.rng import seed_or_drawn
from jalkapallo.errors import JalkapalloError
from jalkapallo.lab.balance.report import BalanceReport, CardValue, Comparison
from jalkapallo.lab.balance.valuation import FEWEST_DRAWS, Valuation, check_in_play, check_playable
from jalkapallo.lab.running.fixture import DeckSpec, VariantSpec, arrange, card_named, saving_fouls
from jalkapallo.lab.running.runner import Interrupted, Progress, Runner, check_count
from jalkapallo.lab.statistics.intervals import mean
from jalkapallo.lab.statistics.verdicts import check_tolerance, verdict_of

MATCHES = 3000
MOST_UNTIL_CLEAR = 24_000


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
) -> BalanceReport:
    """Measure how many goals a team gains by drawing each card in place of an average one.

    Args:
        cards: The cards; by default the core set.
        matches: How many to play; by default 3,000. With `only`, the most; by default 24,000.
        only: Report just these cards, and stop once their verdicts are clear.
        against: An older version of the cards, to be played on the same seeds and compared.
        tolerance: How many goals from an average card is still fair.
        bot: Plays both teams.
        variant: As for `simulate`.
        decks: As for `simulate`. A card is then measured against the deck that it is in.
        seed: As for `simulate`, which plays the same matches.
        jobs: As for `simulate`.
        executor: As for `simulate`.
        progress: As for `simulate`.

    Raises:
        CardSetError: The set is too small to play, nobody scores, or one of `only` is in no deck.
        DeckError: A deck breaks the variant's rules.
        KeyboardInterrupt: On Ctrl-C, with the report so far in `.partial`.
    """
    seed, tolerance = seed_or_drawn(seed), check_tolerance(tolerance)
    new = arrange(cards, variant, decks, bot, bot)
    fixtures = [new] if against is None else [new, attrs.evolve(new, cards=as_database(against))]
    for fixture in fixtures:
        fixture.kick_off(0)
        check_playable(fixture)
    named = [only] if isinstance(only, Card | str) else only or ()
    chosen = CardDatabase(card_named(card, new.cards) for card in named)
    for card in chosen:
        check_in_play(new, card.id)
    usual = MOST_UNTIL_CLEAR if chosen else MATCHES
    most = check_count(usual if matches is None else matches, "matches")
    in_decks = set().union(*new.lists())
    listed = chosen or [card for card in new.cards if new.decks is None or card.id in in_decks]
    valuation = Valuation(fixtures, seed)

    def all_clear() -> bool:
        return all(verdict_of(valuation.value(card.id), tolerance) != "unclear" for card in chosen)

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
        verdict=verdict_of(estimate, tolerance),
        note=_why_no_value(valuation, card) if estimate is None else None,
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


def _why_no_value(valuation: Valuation, card: Card) -> str:
    drawn = valuation.usage[0].drawn[card.id]
    if valuation.fixtures[0].decks is None and not card.copies:
        return "Never drawn: it has copies: 0."
    if drawn < FEWEST_DRAWS:
        return (
            f"{('Never drawn', 'Drawn only once', 'Drawn only twice')[drawn]}: play more matches."
        )
    return "Too few matches to tell it from the other cards."


def _comparison(valuation: Valuation) -> Comparison:
    new, old = ({card.id: _in_play(card) for card in each.cards} for each in valuation.fixtures)
    return Comparison(
        results=valuation.results(1),
        changes={name: mean(counts) for name, counts in valuation.differences.items()},
        added=tuple(card for card in new if card not in old),
        removed=tuple(card for card in old if card not in new),
        edited=tuple(card for card in new if card in old and new[card] != old[card]),
    )


def _in_play(card: Card) -> tuple[object, ...]:
    """All of a card that a match can tell."""
    points = card.attack, card.defence
    return card.kind, points, card.shirt, set(card.tags), card.copies, tree_of(card)
