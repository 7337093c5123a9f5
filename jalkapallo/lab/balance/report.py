"""What `balance` returns."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import attrs

from jalkapallo.cards.card import Card
from jalkapallo.cards.display import Drawn
from jalkapallo.errors import UnknownCard
from jalkapallo.lab.results import Results
from jalkapallo.lab.statistics.intervals import Estimate
from jalkapallo.lab.statistics.verdicts import Verdict
from jalkapallo.plain import plain
from jalkapallo.words import did_you_mean


def blank_note(card: Card) -> str | None:
    if not card.text or card.script.strip():
        return None
    points = ": only its points count" if card.attack or card.defence else ""
    return f"It has a text but no script, so it is played as a blank{points}."


@attrs.frozen(kw_only=True)
class CardValue:
    """What one card is worth, and what became of it.

    Attributes:
        id: The card's id.
        card: The card itself.
        value: Goals gained by drawing it in place of an average card, or `None`.
        low: The lower end of the 95% interval.
        high: The upper end.
        verdict: `strong`, `weak`, `fair` or `unclear`.
        note: Why there is no value or no verdict, or that the card is played as a blank.
        drawn: How many times a copy was drawn.
        played: How many times one was played.
        stuck: How many were thrown away in a redraw (H3), or still in hand at full time.
        cancelled: How many plays were cancelled.
        no_effect: How many plays ended in the discard pile without having done anything.
        match_seed: A match in which it mattered, for `simulate`; `None` if it never took effect.
        move: The number of the move that played it there.
        old: In a comparison, the value in the old set.
        change: In a comparison, the new value less the old, with a paired interval.
    """

    id: str
    card: Card = attrs.field(repr=False)
    value: float | None
    low: float | None
    high: float | None
    verdict: Verdict
    note: str | None = attrs.field(repr=False)
    drawn: int = attrs.field(repr=False)
    played: int = attrs.field(repr=False)
    stuck: int = attrs.field(repr=False)
    cancelled: int = attrs.field(repr=False)
    no_effect: int = attrs.field(repr=False)
    match_seed: int | None = attrs.field(repr=False)
    move: int | None = attrs.field(repr=False)
    old: Estimate | None = attrs.field(repr=False)
    change: Estimate | None = attrs.field(repr=False)

    def to_dict(self, *, lang: str = "en") -> dict[str, Any]:
        """The card as `--json` prints it."""
        card = self.card
        about = {"name": card.name.get(lang), "kind": card.kind, "text": card.rules_text(lang)}
        return {"id": self.id, **about, **plain(self, "card")}


@attrs.frozen(kw_only=True)
class Comparison:
    """How a set differs from an older version, on the same seeds.

    Attributes:
        results: The old version's results.
        changes: For each of the results' `intervals`, the new figure less the old.
        added: The ids of the cards that are new.
        removed: Of those that are gone.
        edited: Of those whose points, shirt, tags, copies or script have changed.
    """

    results: Results
    changes: Mapping[str, Estimate] = attrs.field(hash=False)
    added: tuple[str, ...]
    removed: tuple[str, ...]
    edited: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        """The comparison as `--json` prints it."""
        return plain(self)


@attrs.frozen(kw_only=True)
class BalanceReport(Drawn):
    """The value of each card. `report["poacher"]` is that of one.

    Attributes:
        seed: The seed of the run.
        bot: The name of the bot that played. Another bot may give other values.
        matches: How many matches were played.
        tolerance: How many goals from an average card is still fair.
        cards: The cards, the most valuable first.
        results: Goals, wins, endings and loops.
        against: The comparison with an older version, if one was asked for.
        note: A warning, if the matches were too few for any verdict.
    """

    seed: int
    bot: str
    matches: int
    tolerance: float
    cards: tuple[CardValue, ...] = attrs.field(repr=False)
    results: Results = attrs.field(repr=False)
    against: Comparison | None = attrs.field(repr=False)
    note: str | None = attrs.field(default=None, repr=False)

    def __getitem__(self, card: str) -> CardValue:
        for each in self.cards:
            if each.id == card:
                return each
        hint = did_you_mean(str(card), (each.id for each in self.cards))
        raise UnknownCard(f'The report has no card with the id "{card}".{hint}')

    __iter__ = None  # or Python would iterate by asking for the ids 0, 1, 2…

    def to_dict(self, *, lang: str = "en") -> dict[str, Any]:
        """The report as `--json` prints it, with the keys of its `results` at the top."""
        cards = [card.to_dict(lang=lang) for card in self.cards]
        return self.results.to_dict() | plain(self, "results", "cards") | {"cards": cards}
