"""A balance report's line for one card."""

from __future__ import annotations

from typing import Any

import attrs

from jalkapallo.cards.card import Card
from jalkapallo.lab.statistics.intervals import Estimate
from jalkapallo.lab.statistics.verdicts import Verdict
from jalkapallo.plain import plain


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
        worth: The value on a scale where 0 is a blank card and 1 an average one, or `None`.
        outclasses: The ids of the cards that it equals in every way, and beats in one.
        suggested_cost: Its worth times the cost of an average card, and at least 1.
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
    worth: float | None = attrs.field(default=None, repr=False)
    outclasses: tuple[str, ...] = attrs.field(default=(), repr=False)
    suggested_cost: int | None = attrs.field(default=None, repr=False)

    def to_dict(self, *, lang: str = "en") -> dict[str, Any]:
        """The card as `--json` prints it."""
        card = self.card
        about = {"name": card.name.get(lang), "kind": card.kind, "text": card.rules_text(lang)}
        return {"id": self.id, **about, **plain(self, "card")}
