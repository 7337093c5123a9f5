"""The legal decks that a pool allows, and the best of them by any score."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from jalkapallo.cards.card import Card
from jalkapallo.cards.variant import LEAGUE, Variant
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.catalog.decks.rules import check_deck
from jalkapallo.catalog.legality import Legality, counts_as
from jalkapallo.errors import DeckError, Problem
from jalkapallo.phrases import Phrase, Phrasebook

Counts: TypeAlias = NDArray[np.int64]  # copies, in the order of `DeckSpace.cards`
Scores: TypeAlias = NDArray[np.floating[Any]]


_REFUSALS = {
    "required": Phrase(
        "The cards that must be in the deck are not legal. {breach}",
        "Kortit, joiden on oltava pakassa, eivät ole sallittuja. {breach}",
    ),
    "none": Phrase(
        "No legal deck can be built: {obstacle}.", "Sallittua pakkaa ei voi koota: {obstacle}."
    ),
    "too-many": Phrase(
        "{count} cards are required, and a deck in {name} has {size}",
        "pakollisia kortteja on {count}, ja {name} sallii pakkaan {size}",
    ),
    "impossible": Phrase(
        "{name} asks for {needed} players in a deck of {size}",
        "{name} vaatii {needed} pelaajaa {size} kortin pakkaan",
    ),
    "few-cards": Phrase(
        "the pool makes {count} cards at most, and {name} needs {size}",
        "kortteja on tarjolla enintään {count}, ja {name} vaatii {size}",
    ),
    "few-players": Phrase(
        "the pool makes {count} players at most, and {name} needs {needed}",
        "pelaajia on tarjolla enintään {count}, ja {name} vaatii {needed}",
    ),
    "no-room": Phrase(
        "the required cards leave room for {count} of {name}'s {needed} players",
        "pakolliset kortit jättävät tilaa {count} pelaajalle, ja {name} vaatii {needed}",
    ),
    "dear": Phrase(
        "the cheapest costs {count}, and the budget in {name} is {budget}",
        "halvimman hinta on {count}, ja muunnelman {name} budjetti on {budget}",
    ),
}


def _refusal(message: str) -> DeckError:
    return DeckError([Problem(code="no-legal-deck", message=message)])


class DeckSpace:
    """Raises `DeckError`, with the cause, if there is no legal deck at all."""

    def __init__(
        self, pool: Iterable[Card], required: Deck, variant: Variant, lang: str = "en"
    ) -> None:
        rules, legality, say = variant.deck, Legality(variant), Phrasebook(_REFUSALS, lang)
        self._min_players = rules.min_players
        self._budget = np.inf if rules.budget is None else rules.budget
        for problem in check_deck(required, variant, lang=lang):
            if problem.code not in ("deck-size", "too-few-players"):
                raise _refusal(say("required", breach=problem.message))
        # Printings play alike and share a limit, so one of each is on offer: the original, if any.
        offered: dict[str, Card] = {}
        for card in sorted(filter(legality.allows, pool), key=lambda card: bool(card.reprints)):
            offered.setdefault(counts_as(card), card)
        self.cards = sorted({*offered.values(), *required}, key=lambda card: card.id)

        # Where the rules leave the size open, that of the league will do.
        self.size = rules.size or max(LEAGUE.deck.size or 0, rules.min_players, len(required))
        taken = Counter(map(counts_as, required))

        def room(card: Card) -> int:
            if offered.get(counts_as(card)) != card:
                return 0
            limit = legality.limit(card)
            most = self.size if limit is None else min(self.size, limit)
            return max(0, most - taken[counts_as(card)])

        self.least: Counts = np.array([required.count(card.id) for card in self.cards], np.int64)
        self.most: Counts = self.least + np.array(list(map(room, self.cards)), np.int64)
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
            asked = {"size": self.size, "needed": rules.min_players, "budget": rules.budget}
            cause = say(obstacle[0], count=obstacle[1], name=variant.name, **asked)
            raise _refusal(say("none", obstacle=cause))

    def deck(self, counts: Counts) -> Deck:
        return Deck(dict(zip(self.cards, map(int, counts), strict=True)))

    def best(self, values: Scores) -> Counts:
        """The legal deck whose cards' values have about the highest sum."""
        return self._solve(lambda cards, _: values[cards])

    def nearest(self, blend: Scores) -> Counts:
        """The legal deck that is closest to these fractions of copies."""
        return self._solve(lambda cards, earlier: blend[cards] - earlier)

    def _obstacle(self) -> tuple[str, int] | None:
        """The key of a refusal, and the number that it gives."""
        size, needed = self.size, self._min_players
        others = int(self.least[~self._players].sum())
        players = int(self.most[self._players].sum())
        if self.least.sum() > size:
            return "too-many", self.least.sum()
        if needed > size:
            return "impossible", needed
        if self.most.sum() < size:
            return "few-cards", self.most.sum()
        if players < needed:
            return "few-players", players
        if size - others < needed:
            return "no-room", size - others
        cost = int(self._cheapest() @ self._costs)
        return ("dear", cost) if cost > self._budget else None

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
