"""Which cards tend to be in a hidden hand, learnt by watching `greedy` play itself.

A hand is no random sample of the deck: cards that are played at once are seldom in it, and those
that wait for their moment pile up. The rehearsal uses only the deck lists, which are public.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import Final

from jalkapallo.bots.beliefs.inference import Situation, Tendencies, situation_of
from jalkapallo.bots.greedy import Decision
from jalkapallo.bots.values.ratings import scout
from jalkapallo.bots.weights import FITTED
from jalkapallo.engine.layout import dealt
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.match_cards import MatchCards
from jalkapallo.engine.rng import Dice
from jalkapallo.engine.rules.flow import kick_off, make_move
from jalkapallo.engine.secrecy.hiding import as_seen
from jalkapallo.engine.state.pieces import ids

_DOUBT: Final = 4.0  # sightings added to both counts, so that a rare card's odds stay near 1


def tendencies(cards: MatchCards, work: int) -> Tendencies:
    rehearsed = scout(cards, FITTED).ratings.rehearsed
    key = cards.variant, tuple([tuple(ids(pieces)) for pieces in cards.lists]), work
    if key not in rehearsed:
        rehearsed[key] = _rehearse(cards, work)
    return rehearsed[key]


def _rehearse(cards: MatchCards, work: int) -> Tendencies:
    scouting = scout(cards, FITTED)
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
