"""Which cards tend to be in a hidden hand, learnt by watching `greedy` play itself.

A hand is no random sample of the deck: cards that are played at once are seldom in it, and those
that wait for their moment pile up. The rehearsal uses only the deck lists, which are public.
"""

from __future__ import annotations

import functools
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Final, TypeAlias

from jalkapallo.bots.beliefs.inference import Odds, Situation, situation_of
from jalkapallo.bots.beliefs.stand_ins import as_seen
from jalkapallo.bots.greedy import Decision
from jalkapallo.bots.values.ratings import Keyed
from jalkapallo.bots.values.scouting import scout
from jalkapallo.bots.weights import FITTED
from jalkapallo.engine.layout import dealt
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.match_cards import MatchCards
from jalkapallo.engine.rng import Dice
from jalkapallo.engine.rules.flow import kick_off, make_move

Tendencies: TypeAlias = Mapping[Situation, Odds]

_DOUBT: Final = 4.0  # sightings added to both counts, so that a rare card's odds stay near 1


@functools.lru_cache(maxsize=16)
def tendencies(cards: MatchCards, work: int) -> Tendencies:
    # Each pickled view brings its own cards, so they are compared once by what they mean.
    return _rehearsed(Keyed(cards, (cards.key(), scout(cards, FITTED).ratings)), work)


@functools.lru_cache(maxsize=16)
def _rehearsed(keyed: Keyed, work: int) -> Tendencies:
    cards, scouting = keyed.cards, scout(keyed.cards, FITTED)
    held: dict[Situation, Counter[str]] = defaultdict(Counter)
    by_chance: dict[Situation, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    game: Game | None = None
    noted: set[tuple[int, Situation]] = set()  # each is counted once in an attack
    while work > 0:
        if game is None or not game.legal:
            game = Game(cards.variant, dealt(cards, Dice(work)))
            kick_off(game)
            noted.clear()
        table, other = game.table, 1 - game.to_act
        situation = situation_of(game, other)
        if not game.stack and (table.attack_number, situation) not in noted:
            noted.add((table.attack_number, situation))
            hand = table.hands[other]
            hidden = hand + table.decks[other]
            held[situation].update(piece.id for piece in hand)
            for piece in hidden:
                by_chance[situation][piece.id] += len(hand) / len(hidden)
            work -= len(hidden) // 16
        decision = Decision(scouting, as_seen(game))
        make_move(game, game.legal[0] if len(game.legal) == 1 else decision.move())
        work -= decision.look.work
    return {
        situation: {
            card: (held[situation][card] + _DOUBT) / (expected + _DOUBT)
            for card, expected in chances.items()
        }
        for situation, chances in by_chance.items()
    }
