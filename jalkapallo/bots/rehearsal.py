"""Which cards tend to be in a hidden hand, learnt by watching `greedy` play itself.

A hand is no random sample of the deck: cards that are played at once are seldom in it, and those
that wait for their moment pile up. The rehearsal uses only the deck lists, which are public.
"""

from __future__ import annotations

import functools
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Final, TypeAlias

from jalkapallo.bots.greedy import GreedyBot
from jalkapallo.bots.inference import Odds, Situation, situation_of
from jalkapallo.engine.layout import dealt
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.match import View
from jalkapallo.engine.match_cards import MatchCards
from jalkapallo.engine.rng import Dice
from jalkapallo.engine.rules.flow import kick_off, make_move
from jalkapallo.engine.state.history import NO_PAST

Tendencies: TypeAlias = Mapping[Situation, Odds]

_DOUBT: Final = 4.0  # sightings added to both counts, so that a rare card's odds stay near 1


class _Alike:
    """Keys the cache by what is in a kit: each pickled view brings a new one."""

    def __init__(self, kit: MatchCards) -> None:
        self.kit = kit
        self.key = kit.key()

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Alike) and self.key == other.key


@functools.lru_cache(maxsize=16)
def tendencies(kit: MatchCards, moves: int) -> Tendencies:
    return _rehearsed(_Alike(kit), moves)


@functools.lru_cache(maxsize=16)
def _rehearsed(alike: _Alike, moves: int) -> Tendencies:
    kit, greedy = alike.kit, GreedyBot()
    held: dict[Situation, Counter[str]] = defaultdict(Counter)
    by_chance: dict[Situation, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    game: Game | None = None
    noted: set[tuple[int, Situation]] = set()  # each is counted once in an attack
    for number in range(moves):
        if game is None or not game.legal:
            game = Game(kit.variant, dealt(kit, Dice(number)))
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
        make_move(game, greedy.choose(View(kit, game, game.to_act, NO_PAST, 0)))
    return {
        situation: {
            card: (held[situation][card] + _DOUBT) / (expected + _DOUBT)
            for card, expected in cards.items()
        }
        for situation, cards in by_chance.items()
    }
