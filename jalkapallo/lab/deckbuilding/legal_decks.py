"""The legal decks that a pool allows, and the best of them by any score."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from jalkapallo import limits
from jalkapallo.cards.card import Card
from jalkapallo.cards.variant import LEAGUE, Variant
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.catalog.decks.rules import check_deck
from jalkapallo.errors import DeckError, Problem

Counts: TypeAlias = NDArray[np.int64]  # copies, in the order of `DeckSpace.cards`
Scores: TypeAlias = NDArray[np.floating[Any]]


def _refusal(message: str, code: str = "no-legal-deck") -> DeckError:
    return DeckError([Problem(code=code, message=message)])


class DeckSpace:
    """Raises `DeckError`, with the cause, if there is no legal deck at all."""

    def __init__(self, pool: Iterable[Card], required: Deck, variant: Variant) -> None:
        rules = variant.deck
        self._name = variant.name
        self._min_players = rules.min_players
        self._budget = np.inf if rules.budget is None else rules.budget
        for problem in check_deck(required, variant):
            if problem.code not in ("deck-size", "too-few-players"):
                raise _refusal(f"The required cards are not legal. {problem.message}")
        offered = {card.id: card for card in pool if card.id not in rules.banned}
        known = offered | {card.id: card for card in required}
        self.cards = [known[name] for name in sorted(known)]
        if len(known) > limits.MEASURED_CARDS:
            message = f"The pool has {len(known):,} cards; the limit is {limits.MEASURED_CARDS:,}."
            raise _refusal(f"{message} Narrow it with a query.", "limit")

        # Where the rules leave the size open, that of the league will do.
        self.size = rules.size or max(LEAGUE.deck.size or 0, rules.min_players, len(required))
        most = self.size if rules.max_copies is None else min(self.size, rules.max_copies)
        self.least: Counts = np.array([required.count(card.id) for card in self.cards], np.int64)
        self.most: Counts = np.where([card.id in offered for card in self.cards], most, self.least)
        self._costs: Counts = np.array([card.cost for card in self.cards], np.int64)
        self._players = np.array([card.kind == "player" for card in self.cards], bool)
        # Each copy that is free to be chosen: its card, and how many copies come before it.
        free = self.most - self.least
        self._owners = np.repeat(np.arange(len(free)), free)
        self._earlier = np.arange(free.sum()) - (free.cumsum() - self.most)[self._owners]
        smallest = rules.size or max(1, len(required), rules.min_players)
        while (obstacle := self._obstacle()) and self.size > smallest:
            self.size -= 1
        if obstacle:
            raise _refusal(f"No legal deck can be built: {obstacle}.")

    def deck(self, counts: Counts) -> Deck:
        return Deck(dict(zip(self.cards, map(int, counts), strict=True)))

    def best(self, values: Scores) -> Counts:
        """The legal deck whose cards' values have about the highest sum."""
        return self._solve(lambda cards, _: values[cards])

    def nearest(self, blend: Scores) -> Counts:
        """The legal deck that is closest to these fractions of copies."""
        return self._solve(lambda cards, earlier: blend[cards] - earlier)

    def _obstacle(self) -> str | None:
        size, name, needed = self.size, self._name, self._min_players
        others = int(self.least[~self._players].sum())
        players = int(self.most[self._players].sum())
        if self.least.sum() > size:
            return f"{self.least.sum()} cards are required, and a deck in {name} has {size}"
        if needed > size:
            return f"{name} asks for {needed} players in a deck of {size}"
        if self.most.sum() < size:
            return f"the pool makes {self.most.sum()} cards at most, and {name} needs {size}"
        if players < needed:
            return f"the pool makes {players} players at most, and {name} needs {needed}"
        if size - others < needed:
            return f"the required cards leave room for {size - others} of {name}'s {needed} players"
        cost = self._cheapest() @ self._costs
        if cost > self._budget:
            return f"the cheapest costs {cost}, and the budget in {name} is {self._budget}"
        return None

    def _cheapest(self) -> Counts:
        return self._top(-self._costs[self._owners].astype(np.float64))

    def _top(self, scores: Scores) -> Counts:
        """The best deck if there were no budget: the players that it must have, then any cards."""
        ranked = self._owners[np.argsort(-scores, kind="stable")]
        lacking = max(0, self._min_players - int(self.least[self._players].sum()))
        players = np.flatnonzero(self._players[ranked])[:lacking]
        rest = np.delete(ranked, players)[: self.size - int(self.least.sum()) - lacking]
        chosen = np.concatenate([ranked[players], rest])
        return self.least + np.bincount(chosen, minlength=len(self.cards))

    def _solve(self, score: Callable[[Counts, Counts], Scores]) -> Counts:
        """Put a price on cost, the lowest that meets the budget; then spend what is left over."""
        scores, costs = score(self._owners, self._earlier), self._costs[self._owners]
        counts = self._top(scores)
        if counts @ self._costs <= self._budget:
            return counts
        counts, low, high = self._cheapest(), 0.0, float(np.ptp(scores))
        for _ in range(30):
            price = (low + high) / 2
            trial = self._top(scores - price * costs)
            if trial @ self._costs <= self._budget:
                counts, high = trial, price
            else:
                low = price
        cards = np.arange(len(self.cards))
        while True:
            # Rows are the card that comes in, and columns the one that goes out.
            gains = score(cards, counts)[:, None] - score(cards, counts - 1)
            allowed = (counts < self.most)[:, None] & (counts > self.least)
            allowed &= self._costs[:, None] - self._costs <= self._budget - counts @ self._costs
            if counts[self._players].sum() <= self._min_players:
                allowed &= self._players[:, None] | ~self._players
            into, out = divmod(int(np.where(allowed, gains, 0).argmax()), len(cards))
            if not allowed[into, out] or gains[into, out] <= 1e-9:
                return counts
            counts[into] += 1
            counts[out] -= 1
