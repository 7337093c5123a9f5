"""Climbing towards a strong deck, with the draws as a gradient.

The search keeps a *blend*: a deck with fractions of copies. Decks dealt from it play the
opponents, and one regression on their draws values every card at once. The blend then moves
a part of the way to the best legal deck by those values (Frank and Wolfe's method). As it fills
with one kind of card, that kind loses value, so the shirt curve finds its own shape.
"""

from __future__ import annotations

import functools
import math
from array import array
from collections.abc import Sequence

import attrs
import numpy as np

from jalkapallo.cards.card import Card
from jalkapallo.cards.variant import DeckRules
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.engine.rng import Dice, derive
from jalkapallo.lab.balance.draws import attacks_of, draw_rows
from jalkapallo.lab.deckbuilding.legal_decks import Counts, DeckSpace, Scores
from jalkapallo.lab.running.fixture import Fixture, match_seed
from jalkapallo.lab.running.runner import Runner

_ROUNDS = 24
_MEMORY = 0.93  # the weight that a round's matches keep in the next round
_GUESTS = 0.2  # the share of a trial deck that is any card from the pool
_HORIZON = 2  # attacks; later goals owe little to a draw, and would add more noise than news
_PRIOR_DRAWS = 300.0  # a card is taken to be like its peers until it has been drawn this often
_MATCHES_A_DECK = 8


def climb(
    space: DeckSpace,
    fixture: Fixture,
    opponents: Sequence[Deck],
    runner: Runner,
    matches: int,
    seed: int,
) -> list[Counts]:
    """A few legal decks that are likely to be strong."""
    width = len(space.cards)
    free = space.most - space.least
    even = space.least + free * ((space.size - space.least.sum()) / max(1, free.sum()))
    blend: Scores = even.copy()
    moments = np.zeros((width + 1, width + 1))
    values: Scores = np.zeros(width)
    unruled = attrs.evolve(fixture, variant=attrs.evolve(fixture.variant, deck=DeckRules()))
    prior = _PRIOR_DRAWS * np.linalg.inv(_likeness(space.cards))
    rounds = min(_ROUNDS, matches)
    for number in range(rounds):
        trial = (1 - _GUESTS) * blend + _GUESTS * even
        shares = dict(zip((card.id for card in space.cards), trial.tolist(), strict=True))
        job = _Job(unruled, shares, opponents, derive(seed, "round", number))
        moments *= _MEMORY
        runner.run(job, range(matches // rounds), functools.partial(_add, moments))
        values = np.linalg.solve(moments[:-1, :-1] + prior, moments[:-1, -1])
        blend += 2 / (number + 6) * (space.best(values) - blend)
    best = space.best(values)
    return [space.nearest(blend + part * (best - blend)) for part in (0, 0.4, 1)]


def _likeness(cards: Sequence[Card]) -> Scores:
    """How far two cards' values go together: by their cost, and by their kind and shirt."""
    costs = np.array([card.cost for card in cards], float)
    costs = (costs - costs.mean()) / (costs.std() or 1.0)
    peers = np.array([f"{card.kind} {card.shirt}" for card in cards])
    likeness: Scores = np.eye(len(cards)) + np.outer(costs, costs) + (peers[:, None] == peers)
    return likeness


def _add(moments: Scores, rows: array[float]) -> None:
    table = np.frombuffer(rows).reshape(-1, len(moments))
    moments += table.T @ table


def pairing(fixture: Fixture, deck: Deck, opponents: Sequence[Deck], number: int) -> Fixture:
    """The deck meets each opponent in turn: at home in even matches, and away in odd ones."""
    opponent = opponents[number // 2 % len(opponents)]
    return attrs.evolve(fixture, decks=(opponent, deck) if number % 2 else (deck, opponent))


@attrs.frozen(eq=False)
class _Job:
    fixture: Fixture
    shares: dict[str, float]
    opponents: Sequence[Deck]
    seed: int

    def __call__(self, number: int) -> array[float]:
        # Setting up a pair of decks takes time, so each pair plays several matches running.
        block = number // _MATCHES_A_DECK
        turn = block + self.seed  # so that short rounds do not all meet the first opponent
        fixture = pairing(self.fixture, self._dealt(block), self.opponents, turn)
        away = bool(turn % 2)
        records = fixture.play(match_seed(self.seed, number))._records()
        columns = {card: place for place, card in enumerate(self.shares)}
        return draw_rows(attacks_of(records, columns, (not away, away)), _HORIZON)

    def _dealt(self, block: int) -> Deck:
        """Whole copies that are the shares on average: every card is rounded up or down."""
        dice = Dice(derive(self.seed, "deck", block))
        total, counts = (dice.below(1000) + 0.5) / 1000, {}
        for card in dice.shuffled(list(self.shares)):
            before, total = total, total + max(0.0, self.shares[card])
            if copies := math.floor(total) - math.floor(before):
                counts[self.fixture.cards[card]] = copies
        return Deck(counts)
