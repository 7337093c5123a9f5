"""What bots have learnt of a set of cards. It is kept for as long as the cards mean the same."""

from __future__ import annotations

import functools
from typing import Final

import attrs

from jalkapallo.bots.beliefs.forecast import Forecaster
from jalkapallo.bots.beliefs.inference import Tendencies
from jalkapallo.bots.beliefs.stand_ins import StandIns
from jalkapallo.bots.values.practice import Practice, mean
from jalkapallo.bots.values.promises import Promises
from jalkapallo.bots.values.trials import Findings, Trials
from jalkapallo.bots.weights import Weights
from jalkapallo.cards.card import tree_of
from jalkapallo.cards.variant import DeckRules, Variant
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.engine.match_cards import MatchCards, make_piece
from jalkapallo.engine.state.constants import ATTACK, DEFENCE, NOBODY
from jalkapallo.engine.state.pieces import Piece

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
        # What it adds without a turn of its own: once the turns are over, and while they last.
        self.late = found.at_the_shot
        self.aside = weights.some_moment * (found.in_time - found.at_the_shot)
        self.answers = found.in_time > 0
        self.patient = found.at_the_shot > 0.9 * found.in_time
        # From holding it as an attack starts. An event card can wait for a turn that suits it.
        gains = found.undeclared + found.declared
        self.gains = max(gains) > 0  # on some turn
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
        self.rehearsed: dict[object, Tendencies] = {}  # by `search`, for each pair of decks
        self._trials = [Trials(practice, self.promises, role) for role in (ATTACK, DEFENCE)]
        deck = cards.lists[0]
        # A shirt 1 opens the way for other players, which matters the more the fewer there are.
        self._opener = weights.opener * self.unit * mean([float(p.shirt != 1) for p in deck])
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
        """What a card adds to a new hand. A high shirt may never be reached."""
        weights = self.weights
        if not rating.shirt:
            finds_a_use = weights.finds_a_moment if rating.answers else weights.finds_a_turn
            return finds_a_use * rating.usual
        return rating.usual * weights.reached**rating.shirt + self._opener * (rating.shirt == 1)


class Scouting:
    """All that bots know before a ball is kicked."""

    def __init__(self, cards: MatchCards, weights: Weights) -> None:
        self.ratings = ratings = _ratings_for(cards, weights)
        self.stand_ins = StandIns(cards.lists)
        self.forecasters: list[list[Forecaster]] = [[], []]  # by team and role
        for team, pieces in enumerate((cards.lists[0], cards.lists[-1])):
            sample = pieces[:: 1 + len(pieces) // _MOST]
            for role in (ATTACK, DEFENCE):
                gains = [(piece.shirt, ratings.of(piece)[role].usual) for piece in sample]
                self.forecasters[team].append(Forecaster(gains, role, ratings.unit, weights))


@functools.lru_cache(maxsize=64)
def scout(cards: MatchCards, weights: Weights) -> Scouting:
    return Scouting(cards, weights)


def _but_for_a_few_blanks(cards: CardDatabase) -> CardDatabase:
    """So a set needs no more practice when `balance` adds blanks to it."""
    real = [card for card in cards if card.attack or card.defence or card.script]
    copies, of_all = sum([card.copies for card in real]), sum([card.copies for card in cards])
    return CardDatabase(real) if 0.75 * of_all <= copies < of_all else cards


def _ratings_for(match: MatchCards, weights: Weights) -> Ratings:
    """Cards are tried in the shared deck or, as own decks keep changing, among all loaded."""
    loaded = _but_for_a_few_blanks(match.database)
    if len(match.lists) == 1:
        deck = [piece.id for piece in match.lists[0] if loaded.get(piece.id)]
    else:
        deck = sorted([card.id for card in loaded for _ in range(card.copies)])
    deck = deck[:: 1 + len(deck) // _MOST] or sorted([card.id for card in loaded])[:_MOST]
    rules = attrs.evolve(match.variant, name="", decks="shared", always_ask=False, deck=DeckRules())
    meaning = tuple([tree_of(card) for card in loaded])
    return _learnt(loaded, meaning, tuple(deck), rules, weights)


@functools.lru_cache(maxsize=16)
def _learnt(
    cards: CardDatabase, meaning: object, deck: tuple[str, ...], rules: Variant, weights: Weights
) -> Ratings:
    """The `meaning` is there for the cache: the same text can say different things."""
    pieces = [make_piece(cards[card], NOBODY) for card in deck * (1 + _FEWEST // (1 + len(deck)))]
    return Ratings(MatchCards(cards, rules, (pieces,)), weights)
