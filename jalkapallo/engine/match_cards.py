"""The cards of a match, with its variant and a piece for every copy. All of it is public."""

from __future__ import annotations

import copyreg
import functools
from collections.abc import Iterable, Sequence
from typing import Any

import attrs

from jalkapallo import limits
from jalkapallo.cards.card import Card, tree_of
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.catalog.decks.rules import check_deck
from jalkapallo.engine.compiler import compile_script
from jalkapallo.engine.moves import TEAMS
from jalkapallo.engine.state.constants import NOBODY
from jalkapallo.engine.state.features import Features, features_of
from jalkapallo.engine.state.pieces import UNKNOWN, Piece, by_id
from jalkapallo.engine.state.program import Program
from jalkapallo.errors import DeckError, Problem, UsageError


@attrs.frozen(eq=False)
class MatchCards:
    database: CardDatabase
    variant: Variant
    # The pieces of the shared deck, or of each team's own, sorted by id. Never changed.
    lists: tuple[list[Piece], ...]

    @functools.cached_property
    def features(self) -> Features:
        return features_of([piece for pieces in self.lists for piece in pieces])

    def key(self) -> tuple[object, ...]:
        return self.variant, tuple(tuple(piece.card for piece in each) for each in self.lists)


def make_piece(card: Card, owner: int) -> Piece:
    return Piece(card, _program(card), owner)


def _pickled(piece: Piece) -> Any:
    """Code does not pickle, so a piece is sent as its card, and compiled again."""
    return "UNKNOWN" if piece is UNKNOWN else (make_piece, (piece.card, piece.owner))


copyreg.pickle(Piece, _pickled)


@functools.lru_cache(maxsize=2 * limits.DECK_CARDS)
def _program(card: Card) -> Program:
    # A card made in Python has passed no reader, and a log of it could not be read back.
    from jalkapallo.catalog.formats.records import as_played, card_to_dict
    from jalkapallo.catalog.loading import cards_from_dict

    cards_from_dict({"cards": [card_to_dict(as_played(card))]})
    return compile_script(tree_of(card))


class _Same:
    """Keys a cache by identity: comparing two databases would cost more than a match."""

    __slots__ = ("cards",)

    def __init__(self, cards: CardDatabase) -> None:
        self.cards = cards

    def __hash__(self) -> int:
        return id(self.cards)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.cards is self.cards


def match_cards(cards: CardDatabase, variant: Variant, decks: Sequence[Deck] | None) -> MatchCards:
    """Those of a dealt match, which are made once for a whole run of them."""
    if variant.decks == "shared":
        if decks is not None:
            raise UsageError(
                f'The variant "{variant.name}" has one shared deck. '
                'For own decks, choose one such as "league".'
            )
        return _match_cards(_Same(cards), variant, None)
    if not isinstance(decks, Sequence) or [isinstance(deck, Deck) for deck in decks] != [True] * 2:
        raise UsageError(
            f"The variant \"{variant.name}\" needs two decks: home's and away's, from load_deck."
        )
    return _match_cards(_Same(cards), variant, (decks[0], decks[1]))


@functools.lru_cache(maxsize=64)
def _match_cards(same: _Same, variant: Variant, decks: tuple[Deck, Deck] | None) -> MatchCards:
    cards = same.cards
    if decks is None:
        size = sum(card.copies for card in cards)
        if size > limits.DECK_CARDS:
            message = f"The shared deck has {size:,} cards; the limit is {limits.DECK_CARDS:,}."
            raise DeckError([Problem(code="limit", message=message)])
        shared = (card for card in cards for _ in range(card.copies))
        return MatchCards(cards, variant, (_pieces(shared, NOBODY),))
    # By id, so that a deck plays with the cards of this match, edited ones included.
    own = [Deck(cards[card.id] for card in deck) for deck in decks]
    breaches = [
        attrs.evolve(problem, message=f"The {team} deck: {problem.message}")
        for team, deck in zip(TEAMS, own, strict=True)
        for problem in check_deck(deck, variant)
        if problem.severity == "error"
    ]
    if breaches:
        raise DeckError(breaches)
    return MatchCards(cards, variant, (_pieces(own[0], 0), _pieces(own[1], 1)))


def _pieces(cards: Iterable[Card], owner: int) -> list[Piece]:
    return by_id([make_piece(card, owner) for card in cards])
