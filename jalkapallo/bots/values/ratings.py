"""What bots have learnt of a set of cards. It is kept for as long as the cards mean the same."""

from __future__ import annotations

import functools
from typing import Final, TypeVar

import attrs

from jalkapallo.bots.values.practice import Practice, mean
from jalkapallo.bots.values.promises import Promises
from jalkapallo.bots.values.trials import Findings, Trials
from jalkapallo.bots.weights import Weights
from jalkapallo.cards.card import tree_of
from jalkapallo.cards.variant import DeckRules
from jalkapallo.engine.match_cards import MatchCards, make_piece
from jalkapallo.engine.state.constants import ATTACK, DEFENCE, NOBODY
from jalkapallo.engine.state.pieces import Piece

T = TypeVar("T")

_FEWEST: Final = 40  # cards enough to practise with
_MOST: Final = 200  # and to tell what a deck is like
_MOST_KEPT: Final = 0.4  # in goals: no card is worth so much later that it is never played


class Rating:
    """A card in one role, as flat as a plan needs it. Gains are in points."""

    def __init__(self, found: Findings, shirt: int, weights: Weights) -> None:
        self.shirt = shirt
        # By turn, from 0.
        self.undeclared = found.undeclared[:1] + found.undeclared
        self.declared = found.declared[:1] + found.declared
        self.chancy = found.chancy
        self.fickle = 0.0 < found.allowed < 1.0  # its `only if` hangs on more than the turn
        gains = found.undeclared + found.declared
        self.on_a_turn = max(gains) > 0
        # What it adds without a turn of its own: once the turns are over, and while they last.
        self.late = found.at_the_shot
        self.aside = weights.some_moment * (found.in_time - found.at_the_shot)
        self.answers = found.in_time > 0
        self.patient = found.at_the_shot > 0.9 * found.in_time
        # From holding it as an attack starts. An event card can wait for a turn that suits it.
        usual = mean(gains) if shirt else (max(gains) + mean([max(0.0, n) for n in gains])) / 2
        self.usual = max(0.0, usual * found.allowed + found.in_time)
        self.keep = 0.0  # in goals: holding it as this attack ends, less drawing a new card
        self.barred = self  # the same card while its `only if` fails


class Ratings:
    """Pairs are by role. A card is tried when it is first met, and what it meets is fixed."""

    def __init__(self, cards: MatchCards, weights: Weights) -> None:
        practice = Practice(cards, weights)
        self.weights = weights
        self.unit = practice.unit
        self.point = practice.point
        self.promises = Promises(practice)
        self._trials = [Trials(practice, self.promises, role) for role in (ATTACK, DEFENCE)]
        deck = cards.lists[0]
        distinct = {piece.id: piece for piece in deck}
        tried = {card: self._tried(piece) for card, piece in distinct.items()}
        # What a new card adds to a hand.
        self._fresh = [
            mean([self._held(tried[piece.id][role]) for piece in deck])
            for role in (ATTACK, DEFENCE)
        ]
        self._rated = {card: self._with_keep(pair) for card, pair in tried.items()}
        # A card that is not known may be a player, or one that needs no turn of its own.
        self.unknown = [Rating(Findings(gain), 2, weights) for gain in self._fresh]
        for rating in self.unknown:
            rating.aside, rating.answers = weights.some_moment * rating.usual, True

    def of(self, piece: Piece) -> list[Rating]:
        pair = self._rated.get(piece.id)
        if pair is None:
            pair = self._rated[piece.id] = self._with_keep(self._tried(piece))
        return pair

    def _tried(self, piece: Piece) -> list[Rating]:
        return [Rating(trials.of(piece), piece.shirt, self.weights) for trials in self._trials]

    def _with_keep(self, pair: list[Rating]) -> list[Rating]:
        for role, rating in enumerate(pair):
            # Roles alternate. A card that is no player may also sit out the next attack.
            edge = self._held(pair[1 - role]) - self._fresh[1 - role]
            share = self.weights.next_attack
            if not rating.shirt:
                edge = max(edge, self._held(rating) - self._fresh[ATTACK] - self._fresh[DEFENCE])
                share = self.weights.next_attack_trick
            rating.keep = min(_MOST_KEPT, share * edge * self.point)
            if rating.fickle:
                rating.barred = Rating(Findings(0.0), 0, self.weights)
                rating.barred.keep = rating.keep
        return pair

    def _held(self, rating: Rating) -> float:
        """What a card adds to a new hand. A shirt 1 opens the way, and a 5 may never be reached."""
        weights = self.weights
        if not rating.shirt:
            return rating.usual * (
                weights.finds_a_moment if rating.answers else weights.finds_a_turn
            )
        opener = weights.opener * self.unit if rating.shirt == 1 else 0.0
        return rating.usual * weights.reached**rating.shirt + opener


class Keyed:
    """Cards as a cache's key. Equal keys stand for cards that mean the same."""

    def __init__(self, cards: MatchCards, key: tuple[object, ...]) -> None:
        self.cards = cards
        self.key = key

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Keyed) and self.key == other.key


def ratings_for(match: MatchCards, weights: Weights) -> Ratings:
    """Cards are tried in the shared deck or, as own decks keep changing, among all loaded."""
    if len(match.lists) == 1:
        deck = [piece.card for piece in match.lists[0]]
    else:
        loaded = sorted(match.database, key=lambda card: card.id)
        deck = [card for card in loaded for _ in range(card.copies)] or loaded
    deck = thinned(deck) * (1 + _FEWEST // (1 + len(deck)))
    variant = attrs.evolve(
        match.variant, name="", decks="shared", always_ask=False, deck=DeckRules()
    )
    cards = MatchCards(match.database, variant, ([make_piece(card, NOBODY) for card in deck],))
    meant = frozenset([(card, tree_of(card)) for card in match.database])
    return _learnt(Keyed(cards, (variant, meant, tuple([card.id for card in deck]))), weights)


@functools.lru_cache(maxsize=16)
def _learnt(keyed: Keyed, weights: Weights) -> Ratings:
    return Ratings(keyed.cards, weights)


def thinned(cards: list[T]) -> list[T]:
    """All of a deck, or an even part of a huge one."""
    return cards[:: 1 + len(cards) // _MOST]
