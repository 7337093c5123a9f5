"""Whether a deck is legal in a variant."""

from collections.abc import Iterator
from typing import Any

from jalkapallo.cards.card import Card
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.decks.deck import Deck, as_deck, as_rules
from jalkapallo.catalog.legality import Legality, counts_as
from jalkapallo.errors import Problem
from jalkapallo.files import StrPath
from jalkapallo.phrases import Phrase, check_language
from jalkapallo.words import fold

# By problem code. The site fills these in the browser, so the slots are plain.
BREACHES = {
    "deck-size": Phrase(
        "The deck's size is {count}; {variant} needs exactly {limit}.",
        "Pakan koko on {count}; {variant} vaatii tasan {limit}.",
    ),
    "too-few-players": Phrase(
        (
            "The deck has {count} player; {variant} needs at least {limit}.",
            "The deck has {count} players; {variant} needs at least {limit}.",
        ),
        (
            "Pakassa on {count} pelaaja; {variant} vaatii vähintään {limit}.",
            "Pakassa on {count} pelaajaa; {variant} vaatii vähintään {limit}.",
        ),
    ),
    "over-budget": Phrase(
        "The deck costs {count}; the budget in {variant} is {limit}.",
        "Pakan hinta on {count}; muunnelman {variant} budjetti on {limit}.",
    ),
    "too-many-copies": Phrase(
        (
            'The deck has {count} copy of "{name}" ({id}); {variant} allows at most {limit}.',
            'The deck has {count} copies of "{name}" ({id}); {variant} allows at most {limit}.',
        ),
        'Pakassa on {count} kpl korttia "{name}" ({id}); {variant} sallii enintään {limit}.',
    ),
    "banned-card": Phrase(
        '"{name}" ({id}) is banned in {variant}.',
        '"{name}" ({id}) on kielletty muunnelmassa {variant}.',
    ),
    "illegal-set": Phrase(
        '"{name}" ({id}) is not in a set that {variant} allows.',
        '"{name}" ({id}) ei kuulu setteihin, jotka {variant} sallii.',
    ),
}
_NAMESAKES = Phrase(
    'Different cards have the one name "{name}" ({ids}), so each has a limit of its own. '
    'If they are one card, give the later one "reprints".',
    'Eri korteilla on sama nimi "{name}" ({ids}), joten kullakin on oma rajansa. '
    'Jos ne ovat sama kortti, anna uudemmalle avain "reprints".',
)


def check_deck(
    deck: Deck, variant: Variant | StrPath = "league", *, lang: str = "en"
) -> list[Problem]:
    """Every breach of a variant's deck rules. A legal deck has none.

    Args:
        deck: The deck to check.
        variant: A variant, its name or its file.
        lang: The language of the messages.
    """
    check_language(lang)
    rules = variant if isinstance(variant, Variant) else as_rules(variant)
    return [
        Problem(
            code=code,
            message=BREACHES[code](lang, variant=rules.name, **slots),
            card=slots.get("id"),
        )
        for code, slots in _breaches(as_deck(deck), rules, lang)
    ]


def _breaches(deck: Deck, variant: Variant, lang: str) -> Iterator[tuple[str, dict[str, Any]]]:
    rules = variant.deck
    if rules.size is not None and len(deck) != rules.size:
        yield "deck-size", {"count": len(deck), "limit": rules.size}
    players = sum(card.kind == "player" for card in deck)
    if players < rules.min_players:
        yield "too-few-players", {"count": players, "limit": rules.min_players}
    if rules.budget is not None and deck.cost > rules.budget:
        yield "over-budget", {"count": deck.cost, "limit": rules.budget}
    legality = Legality(variant)
    printings: dict[str, list[Card]] = {}
    for card in deck.cards:
        printings.setdefault(counts_as(card), []).append(card)
    for family in printings.values():
        card = min(family, key=lambda each: bool(each.reprints))
        which = {"name": card.name.get(lang), "id": card.id}
        count = sum(map(deck.count, family))
        # A card that is not allowed at all is one breach, unless it is over the usual limit too.
        limit = legality.limit(card) or rules.max_copies
        if limit is not None and count > limit:
            yield "too-many-copies", {**which, "count": count, "limit": limit}
        if not legality.allows(card):
            yield "banned-card" if legality.status(card) == "banned" else "illegal-set", which


def namesakes(deck: Deck, variant: Variant, lang: str = "en") -> list[Problem]:
    """Warnings of cards that share a name, and pass its limit only because neither is a reprint."""
    by_name: dict[str, list[Card]] = {}
    for card in deck:
        by_name.setdefault(fold(card.name.get(lang)), []).append(card)
    limit = variant.deck.max_copies
    return [
        Problem(severity="warning", code="same-name", message=message, card=cards[-1].id)
        for cards in by_name.values()
        for ids in [dict.fromkeys(map(counts_as, cards))]
        if len(ids) > 1 and limit is not None and len(cards) > limit
        for message in [_NAMESAKES(lang, name=cards[0].name.get(lang), ids=", ".join(ids))]
    ]
