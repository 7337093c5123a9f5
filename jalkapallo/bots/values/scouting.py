"""All that bots know before a ball is kicked. It is worked out once for a run of matches."""

from __future__ import annotations

import functools

from jalkapallo.bots.beliefs.forecast import Forecaster
from jalkapallo.bots.beliefs.stand_ins import StandIns
from jalkapallo.bots.values.ratings import ratings_for, thinned
from jalkapallo.bots.weights import Weights
from jalkapallo.engine.match_cards import MatchCards
from jalkapallo.engine.state.constants import ATTACK, DEFENCE
from jalkapallo.engine.state.pieces import Piece


class Scouting:
    def __init__(self, cards: MatchCards, weights: Weights) -> None:
        self.ratings = ratings_for(cards, weights)
        self.stand_ins = StandIns(cards.lists)
        by_deck = [
            [self._forecaster(thinned(pieces), role) for role in (ATTACK, DEFENCE)]
            for pieces in cards.lists
        ]
        self.forecasters = [by_deck[0], by_deck[-1]]  # by team and role

    def _forecaster(self, pieces: list[Piece], role: int) -> Forecaster:
        ratings = self.ratings
        cards = [(piece.shirt, ratings.of(piece)[role].usual) for piece in pieces]
        return Forecaster(cards, role, ratings.unit, ratings.weights)


@functools.lru_cache(maxsize=64)
def scout(cards: MatchCards, weights: Weights) -> Scouting:
    return Scouting(cards, weights)
