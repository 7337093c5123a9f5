"""Which cards to print, and how many of each."""

import contextlib
from collections.abc import Iterable

from jalkapallo.cards.card import Card
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.deck import Deck
from jalkapallo.render.face import face_of
from jalkapallo.render.press.art import BadArt, read_art


def copies_of(cards: Card | Iterable[Card], each: int | None = None) -> dict[Card, int]:
    if isinstance(cards, Deck):
        counts = dict(cards.counts)
    else:
        distinct = CardDatabase([cards] if isinstance(cards, Card) else cards)
        counts = {card: card.copies for card in distinct}
    return counts if each is None else dict.fromkeys(counts, each)


def still_needed(wanted: dict[Card, int], printed: dict[Card, int], lang: str) -> dict[Card, int]:
    """What someone who has `printed` lacks: every copy of a changed face, and added copies."""
    before = {card.id: (card, copies) for card, copies in printed.items()}
    needed = {}
    for card, copies in wanted.items():
        if card.id in before and _look_alike(card, before[card.id][0], lang):
            if (added := copies - before[card.id][1]) > 0:
                needed[card] = added
        else:
            needed[card] = copies
    return needed


def _look_alike(new: Card, old: Card, lang: str) -> bool:
    if face_of(new, lang) != face_of(old, lang):
        return False
    if new.art and old.art:
        # An old version is often kept without its pictures, and then only the path can tell.
        with contextlib.suppress(BadArt):
            return read_art(new) == read_art(old)
    return new.art == old.art
