"""What the page may ask a run or a match to be, and the job that does it."""

from collections.abc import Callable
from typing import Any, Literal

import attrs

import jalkapallo as jp
from jalkapallo.studio import jobs
from jalkapallo.studio.drafts import Draft
from jalkapallo.studio.snapshot import Snapshot

Job = tuple[Callable[..., None], dict[str, Any]]


@attrs.frozen
class Order:
    """Each kind of run reads the keys that it has a use for.

    Attributes:
        draft: The card that it is about.
        cards: The ids of the cards to print.
        deck: A deck's key or code.
        against: The opponent's.
    """

    bot: str = "greedy"
    matches: int | None = None
    draft: Draft | None = None
    cards: list[str] = attrs.Factory(list)
    deck: str = ""
    against: str = ""
    copies: int | None = None
    paper: Literal["a4", "letter"] = "a4"
    backs: bool = False
    extras: bool = False

    def with_card(self, now: Snapshot) -> tuple[jp.CardDatabase, jp.Card | None]:
        """All the cards, with the draft among them. One that has no copies is given one."""
        if self.draft is None:
            return now.cards, None
        card = self.draft.card(now)
        if not card.copies and not card.reprints:
            card = card.replace(copies=1)
        return (now.cards if card in now.cards else now.cards.with_cards(card)), card


def _measure(order: Order, now: Snapshot, lang: str) -> Job:
    cards, card = order.with_card(now)
    return jobs.measure, _lab(order, cards, now.shared) | {"only": card.id if card else ()}


def _tune(order: Order, now: Snapshot, lang: str) -> Job:
    cards, card = order.with_card(now)
    return jobs.tune, _lab(order, cards, now.shared) | {"card": card.id if card else ""}


def _complete(order: Order, now: Snapshot, lang: str) -> Job:
    start = now.deck(order.deck) if order.deck else None
    against = [now.deck(order.against)] if order.against else None
    choices = {"start": start, "against": against, "lang": lang}
    return jobs.complete, _lab(order, now.cards, now.format) | choices


def _try_out(order: Order, now: Snapshot, lang: str) -> Job:
    decks = now.deck(order.deck), now.deck(order.against)
    choices = {"decks": decks, "matches": order.matches or 500}
    return jobs.try_out, _lab(order, now.cards, now.format) | choices


def _print(order: Order, now: Snapshot, lang: str) -> Job:
    chosen = [order.draft.card(now)] if order.draft else [now.cards[each] for each in order.cards]
    return jobs.print_out, {
        "cards": now.deck(order.deck) if order.deck else chosen,
        "folder": now.folder.path,
        "lang": lang,
        "variant": now.format if order.deck else now.shared,
        **{key: getattr(order, key) for key in ("copies", "paper", "backs", "extras")},
    }


def _lab(order: Order, cards: jp.CardDatabase, variant: jp.Variant) -> dict[str, Any]:
    return {"cards": cards, "variant": variant, "bot": order.bot, "matches": order.matches}


# There is at most one run of each kind.
KINDS: dict[str, Callable[[Order, Snapshot, str], Job]] = {
    "card": _measure,
    "set": _measure,
    "tune": _tune,
    "complete": _complete,
    "try": _try_out,
    "print": _print,
}
