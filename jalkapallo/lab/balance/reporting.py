"""From a valuation to its report."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from jalkapallo.cards.card import Card, tree_of
from jalkapallo.cards.variant import LEAGUE
from jalkapallo.lab.balance.card_value import CardValue, blank_note
from jalkapallo.lab.balance.outclassing import is_blank, outclassed
from jalkapallo.lab.balance.report import BalanceReport, Comparison
from jalkapallo.lab.balance.valuation import Valuation
from jalkapallo.lab.running.fixture import Fixture
from jalkapallo.lab.statistics.intervals import Estimate, mean, pooled

_PAIR_SHARE = 0.5  # of the tolerance, for a team has both cards in few of its attacks


def report_of(valuation: Valuation, cards: Iterable[Card], tolerance: float) -> BalanceReport:
    valuation.check_goals()
    blank = _blank(valuation)
    appraiser = _Appraiser(valuation, blank, tolerance)
    values = [appraiser.card_value(card) for card in cards]
    values.sort(key=lambda each: (math.inf if each.value is None else -each.value, each.id))
    pairs, listed = valuation.pairs, {each.id for each in values}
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
        blank=blank,
        pairs=None if pairs is None else pairs.too_strong(_PAIR_SHARE * tolerance, listed),
        names={card.id: card.name for card in valuation.fixtures[0].cards},
        enough=valuation.enough,
    )


def _blank(valuation: Valuation) -> Estimate | None:
    """From the matches with added blanks, and from any that the deck itself holds."""
    added = valuation.blank.estimate() if valuation.blank else None
    if added is None or added.high == added.value:
        return added
    cards = valuation.fixtures[0].cards
    own = [card.id for card in cards if is_blank(card) and not valuation.too_few(card.id)]
    return pooled([added, *filter(None, map(valuation.value, own))])


class _Appraiser:
    def __init__(self, valuation: Valuation, blank: Estimate | None, tolerance: float) -> None:
        self._valuation = valuation
        self._tolerance = tolerance
        # What an average card gains over a blank. Within one error of nothing, it is no scale.
        self._unit = -blank.value if blank and blank.value + blank.high < 0 else None
        fixture = valuation.fixtures[0]
        copies = sum(map(Counter, fixture.lists()), Counter[str]())
        in_play = [fixture.cards[card] for card in copies]
        self._average_cost = _average_cost(fixture, [fixture.cards[c] for c in copies.elements()])
        self._lesser = outclassed(in_play, costs_count=fixture.variant.deck.budget is not None)
        self._values = {card: valuation.value(card) for card in copies}

    def card_value(self, card: Card) -> CardValue:
        valuation = self._valuation
        usage, compared = valuation.usage[0], len(valuation.fixtures) > 1
        estimate, highlight = self._values.get(card.id), usage.highlights.get(card.id)
        worth = 1 + estimate.value / self._unit if estimate and self._unit else None
        lesser = self._lesser.get(card.id, ())
        return CardValue(
            id=card.id,
            card=card,
            value=None if estimate is None else estimate.value,
            low=None if estimate is None else estimate.low,
            high=None if estimate is None else estimate.high,
            verdict=valuation.verdict(card.id, self._tolerance),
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
            worth=worth,
            outclasses=tuple(other for other in lesser if not self._beats(other, card.id)),
            suggested_cost=None if worth is None else max(1, round(worth * self._average_cost)),
        )

    def _beats(self, one: str, other: str) -> bool:
        """The matches have the last word, for some scripts punish high points."""
        first, second = self._values[one], self._values[other]
        return first is not None and second is not None and first.low > second.high


def _average_cost(fixture: Fixture, deck: Sequence[Card]) -> float:
    """By the variant's budget, or else by the costs that are printed, or else as in the league."""
    rules, printed = fixture.variant.deck, [card.cost for card in deck if card.cost]
    if printed and not (rules.budget and rules.size):
        return sum(printed) / len(printed)
    rules = rules if rules.budget and rules.size else LEAGUE.deck
    return (rules.budget or 0) / (rules.size or 1)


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
