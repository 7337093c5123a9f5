"""Finding the edits of a card that are worth a proper trial.

Many edits are measured in the same matches, each as a guest in the deck with a column of its
own. They lie along *ladders*: rows of ever larger edits, on which a few rounds of halving find
the first rung that brings the card into line.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import attrs

from jalkapallo.cards.card import Card
from jalkapallo.cards.variant import DeckRules
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.deck import Deck
from jalkapallo.engine.rng import derive
from jalkapallo.lab.appraisal import Appraisal
from jalkapallo.lab.edits import Shift, dials_of, edited, size_of
from jalkapallo.lab.fixture import Fixture
from jalkapallo.lab.runner import Runner

ROUNDS = 4
_AIM = 0.5  # of the tolerance: an edit that is further out would seldom be confirmed
_GUEST_SHARE = 0.25  # of a deck; more guests would make it another game
_FEWEST_PLACES = 6
_MOST_COMBINED = 3


class _Ladder(NamedTuple):
    rungs: list[Shift]
    sign: int  # 1 if it starts from a card that is too strong, and -1 if from one too weak


class Guess(NamedTuple):
    value: float
    weight: float


class Screening:
    def __init__(self, fixture: Fixture, card: Card, value: float, tolerance: float) -> None:
        self.guesses: dict[Shift, Guess] = {}
        self._fixture = fixture
        self._card = card
        self._dials = dials_of(card)
        self._value = value
        self._sign = 1 if value > 0 else -1
        self._tolerance = tolerance
        self._unedited = (0,) * len(self._dials)
        self._turns = [
            {place: way}
            for place, dial in enumerate(self._dials)
            for way in ([-self._sign * dial.helps] if dial.helps else [-1, 1])
        ]
        self._ladders = [self._ladder(self._unedited, turn, self._sign) for turn in self._turns]

    def card(self, shift: Shift) -> Card | None:
        return edited(self._card, self._dials, shift)

    def run(self, runner: Runner, matches: int, seed: int) -> None:
        """Play at most `ROUNDS` rounds of that many matches."""
        for number in range(ROUNDS):
            if number == 1:
                self._ladders += self._combined()
            elif number == 2:
                self._ladders += self._compensating()
            probes = [shift for ladder in self._ladders for shift in self._probes(ladder)]
            if number:
                probes += self.shortlist()[: max(_MOST_COMBINED, self._places() - len(probes))]
            if probes:
                self._measure(
                    list(dict.fromkeys(probes)), runner, matches, derive(seed, "round", number)
                )

    def shortlist(self) -> list[Shift]:
        """The edits that look fair, the smallest first; those that only just do come last."""
        off = {shift: abs(guess.value) for shift, guess in self.guesses.items()}
        return sorted(
            (shift for shift in off if off[shift] < self._tolerance),
            key=lambda shift: (off[shift] > 0.75 * self._tolerance, size_of(shift), off[shift]),
        )

    def _ladder(self, start: Shift, turns: Mapping[int, int], sign: int) -> _Ladder:
        """One step at a time to the end of each dial, so that all of them arrive together."""
        steps = []
        for place, way in turns.items():
            dial = self._dials[place]
            room = way * ((dial.most if way > 0 else dial.least) - dial.number - start[place])
            steps += [((step + 0.5) / room, place) for step in range(room)]
        shift, rungs = list(start), []
        for _, place in sorted(steps):
            shift[place] += turns[place]
            rungs.append(tuple(shift))
        return _Ladder([rung for rung in rungs if self.card(rung)], sign)

    def _combined(self) -> list[_Ladder]:
        """Ladders that turn the most helpful dials together."""
        gains = {}
        for turn, ladder in zip(self._turns, self._ladders, strict=True):
            values = [self.guesses[rung].value for rung in ladder.rungs if rung in self.guesses]
            ((place, way),) = turn.items()
            if values:
                gain = self._sign * (self._value - sum(values) / len(values))
                if self._dials[place].helps or gain > 0:
                    gains[place, way] = gain
        best: dict[int, int] = {}
        for place, way in sorted(gains, key=gains.__getitem__, reverse=True):
            best.setdefault(place, way)
        groups = list(itertools.combinations(list(best.items())[:_MOST_COMBINED], 2))
        together = [*map(dict, groups), *([best] if len(best) > 2 else [])]
        return [self._ladder(self._unedited, turns, self._sign) for turns in together]

    def _compensating(self) -> Iterator[_Ladder]:
        """Where one step goes from too much to too little, give some back in points."""
        for ladder in self._ladders[: len(self._turns)]:
            low, high = self._bracket(ladder)
            if high - low == 1 and high < len(ladder.rungs):
                start = ladder.rungs[high]
                if abs(self.guesses[start].value) > self._tolerance:
                    for place, dial in enumerate(self._dials):
                        if dial.helps > 0 and not start[place]:
                            yield self._ladder(start, {place: self._sign}, -self._sign)

    def _bracket(self, ladder: _Ladder) -> tuple[int, int]:
        """The last rung known to fall short, and the first known to go far enough."""
        low = -1
        for number, rung in enumerate(ladder.rungs):
            if rung in self.guesses:
                if ladder.sign * self.guesses[rung].value <= _AIM * self._tolerance:
                    return low, number
                low = number
        return low, len(ladder.rungs)

    def _probes(self, ladder: _Ladder) -> list[Shift]:
        low, high = self._bracket(ladder)
        unknown = ladder.rungs[low + 1 : high]
        if len(unknown) <= 4:
            return unknown
        # The smallest, which is the one most wanted, and then evenly to the far end.
        last = len(unknown) - (high == len(ladder.rungs))
        return [unknown[last * part // 4] for part in range(5) if last * part // 4 < len(unknown)]

    def _places(self) -> int:
        smallest = min(sum(deck.values()) for deck in self._fixture.lists())
        return max(_FEWEST_PLACES, round(smallest * _GUEST_SHARE))

    def _measure(self, shifts: Sequence[Shift], runner: Runner, matches: int, seed: int) -> None:
        parties = -(-len(shifts) // self._places())
        lists = self._fixture.lists()
        hosts = [deck for deck in lists if self._card.id in deck]
        # An edit will stand in the card's place, and so be a part of the average it is held to.
        others = 1 - sum(deck[self._card.id] for deck in hosts) / sum(
            sum(deck.values()) for deck in hosts
        )
        for party in range(parties):
            guests = {f"{self._card.id}+{n}": each for n, each in enumerate(shifts[party::parties])}
            appraisal = Appraisal([self._hosting(guests)], derive(seed, "party", party))
            appraisal.yardsticks[0] = [
                {card: n for card, n in deck.items() if card != self._card.id} for deck in hosts
            ]
            appraisal.play(runner, max(1, matches // parties))
            for name, shift in guests.items():
                if (found := appraisal.value(name)) and found.high > found.low:
                    self._learn(shift, Guess(found.value * others, (found.high - found.low) ** -2))

    def _learn(self, shift: Shift, new: Guess) -> None:
        old = self.guesses.get(shift, Guess(0, 0))
        # The guests of an earlier round were wilder, and may have drowned out the mild ones.
        weight = new.weight + old.weight / 2
        value = (new.value * new.weight + old.value * old.weight / 2) / weight
        self.guesses[shift] = Guess(value, weight)

    def _hosting(self, shifts: Mapping[str, Shift]) -> Fixture:
        """The fixture with the guests in the card's place, and no deck rules to bar them."""
        fixture, card = self._fixture, self._card
        copies = max(1, min(self._places() // len(shifts), max(card.copies, 3)))
        guests = {
            attrs.evolve(self.card(shift) or card, id=name, copies=copies): copies
            for name, shift in shifts.items()
        }
        cards = CardDatabase([*(each for each in fixture.cards if each.id != card.id), *guests])
        variant = attrs.evolve(fixture.variant, deck=DeckRules())
        if fixture.decks is None:
            return attrs.evolve(fixture, cards=cards, variant=variant)
        home, away = (
            Deck([each for each in deck if each.id != card.id]) + guests
            if card.id in deck
            else deck
            for deck in fixture.decks
        )
        return Fixture(cards, variant, (home, away), fixture.seats)
