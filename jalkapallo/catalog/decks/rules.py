"""Whether a deck is legal in a variant."""

from collections.abc import Iterator

from jalkapallo.cards.variant import DeckRules, Variant
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.errors import Problem
from jalkapallo.files import StrPath


def check_deck(deck: Deck, variant: Variant | StrPath = "league") -> list[Problem]:
    """Every breach of a variant's deck rules. A legal deck has none.

    Args:
        deck: The deck to check.
        variant: A variant, its name or its file.
    """
    if not isinstance(variant, Variant):
        from jalkapallo.catalog.variants import load_variant

        variant = load_variant(variant)
    return list(
        _breaches(deck if isinstance(deck, Deck) else Deck(deck), variant.deck, variant.name)
    )


def _breaches(deck: Deck, rules: DeckRules, variant: str) -> Iterator[Problem]:
    if rules.size is not None and len(deck) != rules.size:
        yield Problem(
            code="deck-size",
            message=f"The deck's size is {len(deck)}; {variant} needs exactly {rules.size}.",
        )
    players = sum(card.kind == "player" for card in deck)
    if players < rules.min_players:
        yield Problem(
            code="too-few-players",
            message=f"The deck has {players} player{'s' * (players != 1)}; "
            f"{variant} needs at least {rules.min_players}.",
        )
    if rules.budget is not None and deck.cost > rules.budget:
        yield Problem(
            code="over-budget",
            message=f"The deck costs {deck.cost}; the budget in {variant} is {rules.budget}.",
        )
    banned = frozenset(rules.banned)
    for card in deck.cards:
        label = f'"{card.name}" ({card.id})'
        if rules.max_copies is not None and (copies := deck.count(card)) > rules.max_copies:
            yield Problem(
                code="too-many-copies",
                message=f"The deck has {copies} copies of {label}; "
                f"{variant} allows at most {rules.max_copies}.",
                card=card.id,
            )
        if card.id in banned:
            yield Problem(
                code="banned-card", message=f"{label} is banned in {variant}.", card=card.id
            )
