"""Which cards to print, and how many of each."""

import contextlib
from collections.abc import Iterable, Sequence

from jalkapallo import limits
from jalkapallo.cards.card import Card, art_folder
from jalkapallo.catalog.art import BadArt, read_art
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.catalog.decks.lists import load_deck
from jalkapallo.catalog.loading import load
from jalkapallo.errors import InputError, Problem
from jalkapallo.render.face import face_of

_DECK_LISTS = (".deck", ".txt")


def choose(
    cards: Card | Iterable[Card],
    since: Iterable[Card] | None,
    copies: int | None,
    lang: str,
    kind: str,
) -> dict[Card, int]:
    # Pictures are one a card, so they also show a draft that has no copies.
    each = copies if kind in ("pdf", "json") else 1
    # A reprint has no copies. On paper it gets one, but a pile is the shared deck, which has none.
    reprints = int(kind == "pdf")
    counts = _copies_of(cards, each, reprints)
    if since is not None:
        printed = _copies_of(since, each, reprints)
        if isinstance(cards, Deck) and not isinstance(since, Deck):
            # A set's `copies` say nothing of how many this deck had.
            printed = dict.fromkeys(printed, limits.PRINTED_CARDS)
        counts = _still_needed(counts, printed, lang)
    chosen = {card: count for card, count in counts.items() if count > 0}
    if not chosen and since is None:
        cause = "Every card has copies: 0. Use --copies 1." if counts else "No card was chosen."
        raise InputError([Problem(code="nothing-to-print", message=f"Nothing to print. {cause}")])
    return chosen


def found_in(deck: Deck, found: CardDatabase) -> Deck:
    """The deck's copies of the cards that a search found."""
    return Deck({card: deck.counts.get(card, 0) for card in found})


def older_version(paths: Sequence[str], cards: CardDatabase) -> CardDatabase | Deck | None:
    """From card sets, deck lists or both. Without a set, the lists are of `cards`."""
    lists = [path for path in paths if path.lower().endswith(_DECK_LISTS)]
    sets = [path for path in paths if path not in lists]
    older = load(*sets) if sets else None
    if not lists:
        return older
    return Deck(card for path in lists for card in load_deck(path, older or cards))


def check_limits(counts: dict[Card, int], kind: str) -> None:
    sizes = {"cards": (sum(counts.values()), limits.PRINTED_CARDS)}
    if kind == "pdf":  # which is made in memory, all at once
        art = {(art_folder(card), card.art) for card in counts if card.art}
        sizes["different cards"] = len(counts), limits.PDF_FACES
        sizes["different pictures"] = len(art), limits.PDF_PICTURES
    for what, (size, limit) in sizes.items():
        if size > limit:
            message = (
                f"{size:,} {what} are more than the limit of {limit:,} for one run. "
                "Print them in parts, with --query."
            )
            raise InputError([Problem(code="limit", message=message)])


def _copies_of(cards: Card | Iterable[Card], each: int | None, reprints: int) -> dict[Card, int]:
    if isinstance(cards, Deck):
        counts = dict(cards.counts)
    else:
        distinct = CardDatabase([cards] if isinstance(cards, Card) else cards)
        counts = {card: reprints if card.reprints else card.copies for card in distinct}
    return counts if each is None else dict.fromkeys(counts, each)


def _still_needed(wanted: dict[Card, int], printed: dict[Card, int], lang: str) -> dict[Card, int]:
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
