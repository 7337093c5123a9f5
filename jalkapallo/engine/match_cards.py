"""The cards of a match, with its variant and a piece for every copy. All of it is public."""

# Not compiled: its class is made by attrs, and caches a property.

from __future__ import annotations

import copyreg
import functools
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import attrs

from jalkapallo import limits
from jalkapallo.cards.card import Card, Origin, is_as_loaded, origin_of, tree_of
from jalkapallo.cards.variant import Variant, goes_beyond
from jalkapallo.catalog.database import CardDatabase, as_database
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.catalog.decks.rules import check_deck
from jalkapallo.catalog.glossary import key_of
from jalkapallo.catalog.legality import Legality
from jalkapallo.engine.compiler import compile_script
from jalkapallo.engine.moves import TEAMS
from jalkapallo.engine.named_cards import NamedCards, named_by
from jalkapallo.engine.state.constants import NOBODY
from jalkapallo.engine.state.features import Features, features_of
from jalkapallo.engine.state.lasting import TEAM_PIECES
from jalkapallo.engine.state.pieces import UNKNOWN, Piece, by_id
from jalkapallo.errors import DeckError, Problem, UsageError
from jalkapallo.script.glossary import Glossary


@attrs.frozen(eq=False)
class MatchCards:
    database: CardDatabase
    variant: Variant
    # The pieces of the shared deck, or of each team's own, sorted by id. Never changed.
    lists: tuple[list[Piece], ...]
    sidelined: bool = False  # the match starts with a card on a sideline
    named: NamedCards = attrs.field(init=False)
    makeable: dict[str, Piece] = attrs.field(init=False)  # by name
    features: Features = attrs.field(init=False)

    @named.default
    def _named(self) -> NamedCards:
        cards = {p.id: p.card for pieces in self.lists for p in pieces if p.program.extended}
        return named_by(cards.values(), self.database)

    @makeable.default
    def _makeable(self) -> dict[str, Piece]:
        return {key_of(card): make_piece(card, NOBODY) for card in self.named.makeable}

    @features.default
    def _features(self) -> Features:
        return features_of(self.every_piece(), self.sidelined or goes_beyond(self.variant))

    def every_piece(self) -> list[Piece]:
        """Those of the decks, and one of each card that a script can make by its name."""
        return [piece for pieces in (*self.lists, self.makeable.values()) for piece in pieces]

    def key(self) -> tuple[object, ...]:
        lists = tuple(tuple(piece.card for piece in each) for each in self.lists)
        return self.variant, lists, self.named.makeable


def make_piece(card: Card, owner: int, made: bool = False) -> Piece:
    if not is_as_loaded(card):
        _check(card)
    return Piece(card, _program(tree_of(card)), owner, made)


def _pickled(piece: Piece) -> Any:
    """Code does not pickle, so a piece is sent as its card, and compiled again."""
    if piece in TEAM_PIECES:
        return _team_piece, (TEAM_PIECES.index(piece),)
    return "UNKNOWN" if piece is UNKNOWN else (make_piece, (piece.card, piece.owner, piece.made))


def _team_piece(team: int) -> Piece:
    return TEAM_PIECES[team]


copyreg.pickle(Piece, _pickled)


@functools.lru_cache(maxsize=2 * limits.DECK_CARDS)
def _check(card: Card) -> None:
    """A card made in Python has passed no reader, and a log of it might not be read back."""
    # The readers are slow to import.
    from jalkapallo.catalog.formats.records import as_played, cards_to_dict
    from jalkapallo.catalog.loading import cards_from_dict

    # Of the cards that it was loaded with, a log carries those that it names.
    names = Origin(glossary=Glossary(names=origin_of(card).glossary.names))
    cards_from_dict(cards_to_dict([as_played(card)]), words=[names])


# By the tree: one text can mean different things with different tags loaded.
_program = functools.lru_cache(maxsize=2 * limits.DECK_CARDS)(compile_script)


def cards_to_play(cards: Iterable[Card]) -> CardDatabase:
    """A deck that is given as the cards is dealt as it is, with its own number of each."""
    if isinstance(cards, Deck):
        cards = [attrs.evolve(card, copies=n, reprints="") for card, n in cards.counts.items()]
    return as_database(cards)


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
        legality = Legality(variant)
        shared = {card.id: legality.shared_copies(card) for card in cards}
        if (size := sum(shared.values())) > limits.DECK_CARDS:
            message = f"The shared deck has {size:,} cards; the limit is {limits.DECK_CARDS:,}."
            raise DeckError([Problem(code="limit", message=message)])
        return as_listed(cards, variant, [shared])
    own = [_with_cards(deck, cards, team) for team, deck in zip(TEAMS, decks, strict=True)]
    breaches = [
        attrs.evolve(problem, message=f"The {team} deck: {problem.message}")
        for team, deck in zip(TEAMS, own, strict=True)
        for problem in check_deck(deck, variant)
        if problem.severity == "error"
    ]
    if breaches:
        raise DeckError(breaches)
    return as_listed(cards, variant, [Counter(card.id for card in deck) for deck in own])


def _with_cards(deck: Deck, cards: CardDatabase, team: str) -> Deck:
    """A deck of loaded cards plays with the match's version of each. An edit is never dropped."""
    for card in deck.cards:
        ours = cards[card.id]
        counted_alike = attrs.evolve(card, copies=ours.copies, reprints=ours.reprints)
        if not is_as_loaded(card) and counted_alike != ours:
            raise UsageError(
                f'The {team} deck has an edited "{card.id}", and the cards of the match have '
                "another. Put the edit among them with with_cards, or give it an id of its own."
            )
    return Deck({cards[card.id]: copies for card, copies in deck.counts.items()})


def as_listed(
    cards: CardDatabase, variant: Variant, lists: Sequence[Mapping[str, int]]
) -> MatchCards:
    """With these copies of each id in the shared deck, or in home's and away's, legal or not."""
    owners = (NOBODY,) if len(lists) == 1 else (0, 1)
    pieces = (
        by_id([make_piece(cards[card], owner) for card in Counter(listed).elements()])
        for owner, listed in zip(owners, lists, strict=True)
    )
    return MatchCards(cards, variant, tuple(pieces))
