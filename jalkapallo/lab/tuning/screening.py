"""Finding the edits of a card that are worth a proper trial.

Many edits are measured in the same matches, each as a guest in the deck with a column of its
own. The first round spreads them widely; each later one takes the small edits that look fair.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Mapping, Sequence

import attrs

from jalkapallo.cards.card import Card
from jalkapallo.engine.rng import derive
from jalkapallo.lab.balance.valuation import Valuation
from jalkapallo.lab.running.fixture import Fixture
from jalkapallo.lab.running.runner import Runner
from jalkapallo.lab.statistics.intervals import Estimate
from jalkapallo.lab.tuning.edits import Shift, dials_of, edited, goes_further, size_of
from jalkapallo.lab.tuning.guessing import Guesses

_AIM = 0.65  # of the tolerance: an edit that is further out would seldom be confirmed
_LIKELY = 0.5
_WORTH_A_TRIAL = 0.1
_GUEST_SHARE = 0.25  # of a deck; more guests would make it another game
_FEWEST_PLACES = 6
_FEWEST_GUESTS = 12
_BENCHED = 0.2  # of how often the card is played: less would be fair only by never playing it
_FOLLOWED = 20  # edits a round whose neighbours become candidates too


class Screening:
    def __init__(
        self, fixture: Fixture, card: Card, before: Estimate, played: float, tolerance: float
    ) -> None:
        self.measured: set[Shift] = set()
        self._fixture = fixture
        self._lists = fixture.lists()
        self._card = card
        self._dials = dials_of(card)
        self._fewest_plays = _BENCHED * played
        self._benched: set[Shift] = set()
        self._aim = _AIM * tolerance
        self._unedited = (0,) * len(self._dials)
        self._guesses = Guesses(self._dials, before.value, max(abs(before.value), 0.1) * 0.6)
        self._guesses.learn(self._unedited, before.value, (before.high - before.value) / 2)
        # For each dial, the turns to begin with: the way that should help, or else both ways.
        wanted = -1 if before.value > 0 else 1
        self._turns = [
            [
                by
                for by in _stops(dial.least - dial.number, dial.most - dial.number)
                if by * dial.helps * wanted >= 0
            ]
            for dial in self._dials
        ]
        self._candidates = {self._shift({place: by}) for place, by in self._single_turns()}
        for (one, by), (other, also) in itertools.combinations(self._single_turns(), 2):
            self._candidates.add(self._shift({one: by, other: also}))
        self._candidates.update(self._opening())

    def card(self, shift: Shift) -> Card | None:
        return edited(self._card, self._dials, shift)

    def learn(self, shift: Shift, found: Estimate, doubt: float = 0.0) -> None:
        self.measured.add(shift)
        self._guesses.learn(shift, found.value, math.hypot((found.high - found.value) / 2, doubt))

    def play_round(self, runner: Runner, matches: int, seed: int) -> None:
        if not self._candidates:
            return
        places = self._places()
        if self.measured:
            self._candidates.update(self._neighbours(self._promising(_FOLLOWED)))
            shifts = self._promising(max(places, _FEWEST_GUESTS))
        else:
            shifts = list(filter(self.card, self._opening()))
        parties = math.ceil(len(shifts) / places)
        for party in range(parties):
            count = math.ceil(matches / parties)
            self._measure(shifts[party::parties], runner, count, derive(seed, "party", party))

    def shortlist(self, *, long_shots: bool) -> list[Shift]:
        """Measured edits that are likely to be fair, the smallest first; then any long shots."""
        chances = self._chances(self.measured)
        likely = [shift for shift in chances if chances[shift] >= _LIKELY]
        likely.sort(key=lambda shift: (size_of(shift), -chances[shift]))
        if not long_shots:
            return likely
        others = [shift for shift in chances if _WORTH_A_TRIAL <= chances[shift] < _LIKELY]
        return likely + sorted(others, key=lambda shift: -chances[shift])

    def _chances(self, shifts: Iterable[Shift]) -> dict[Shift, float]:
        listed = sorted(
            each for each in shifts if not any(goes_further(each, out) for out in self._benched)
        )
        chances = self._guesses.chances(listed, self._aim) if listed else []
        return dict(zip(listed, chances, strict=True))

    def _promising(self, count: int) -> list[Shift]:
        """Small edits that may well be fair, spread over the dials: there may be several cures."""
        chances = self._chances(self._candidates)
        scores = {shift: chance / sum(size_of(shift)) ** 2 for shift, chance in chances.items()}
        picked: list[Shift] = []
        uses = [1] * len(self._dials)
        while scores and len(picked) < count:
            best = max(
                scores, key=lambda each: scores[each] / max(itertools.compress(uses, each)) ** 2
            )
            del scores[best]
            if self.card(best):
                picked.append(best)
                uses = [used + bool(by) for used, by in zip(uses, best, strict=True)]
        return picked

    def _shift(self, turns: Mapping[int, int]) -> Shift:
        return tuple(turns.get(place, 0) for place in range(len(self._dials)))

    def _single_turns(self) -> list[tuple[int, int]]:
        return [(place, by) for place, turns in enumerate(self._turns) for by in turns]

    def _opening(self) -> list[Shift]:
        """Each dial near, halfway and at its end; then the points, and all dials, together."""
        shifts = []
        downs = [[by for by in turns if by < 0][::-1] for turns in self._turns]
        ups = [[by for by in turns if by > 0] for turns in self._turns]
        for side in (downs, ups):
            places = [place for place, turns in enumerate(side) if turns]
            points = [place for place in places if self._dials[place].helps > 0]
            groups = [*([place] for place in places), points, places]
            for group, part in itertools.product(groups, (0, 0.5, 1)):
                turns = {
                    place: side[place][round(part * (len(side[place]) - 1))] for place in group
                }
                shifts.append(self._shift(turns))
        return [shift for shift in dict.fromkeys(shifts) if any(shift)]

    def _neighbours(self, shifts: Iterable[Shift]) -> set[Shift]:
        found = set()
        for shift, (place, dial), by in itertools.product(shifts, enumerate(self._dials), (-1, 1)):
            if dial.least <= dial.number + shift[place] + by <= dial.most:
                found.add((*shift[:place], shift[place] + by, *shift[place + 1 :]))
        return found - {self._unedited}

    def _places(self) -> int:
        smallest = min(sum(deck.values()) for deck in self._lists)
        return max(_FEWEST_PLACES, round(smallest * _GUEST_SHARE))

    def _measure(self, shifts: Sequence[Shift], runner: Runner, matches: int, seed: int) -> None:
        own = self._card.id
        hosts = [deck for deck in self._lists if own in deck]
        # Ids that sort beside the card's own, for a bot may break ties by id.
        stem = f"{own[:32].rstrip('-')}-{seed}"
        guests = {f"{stem}-{number}": shift for number, shift in enumerate(shifts)}
        valuation = Valuation([self._hosting(guests)], seed)
        valuation.yardsticks[0] = [{c: n for c, n in deck.items() if c != own} for deck in hosts]
        valuation.play(runner, matches)
        # In the card's place, an edit will itself be a part of the average that it is held to.
        others = 1 - sum(deck[own] for deck in hosts) / sum(sum(deck.values()) for deck in hosts)
        for name, shift in guests.items():
            if found := valuation.value(name):
                scaled = Estimate(found.value * others, found.low * others, found.high * others)
                # Among guests it is not quite the same game, the less so the wilder the card.
                self.learn(shift, scaled, doubt=0.2 * abs(found.value))
                if valuation.usage[0].share_played(name) < self._fewest_plays:
                    self._benched.add(shift)

    def _hosting(self, shifts: Mapping[str, Shift]) -> Fixture:
        card = self._card
        copies = max(1, min(self._places() // len(shifts), max(card.copies, 3)))
        guests = [
            attrs.evolve(self.card(shift) or card, id=name, copies=copies)
            for name, shift in shifts.items()
        ]
        return self._fixture.with_guests(guests, instead_of=card.id)


def _stops(least: int, most: int) -> list[int]:
    """Turns between the two ends: all of them on a short dial, and a spread on a long one."""
    stops = set()
    for end in (least, most):
        way, length = (1 if end > 0 else -1), abs(end)
        # Close together at both ends: near the card as it is, and near the smallest numbers.
        steps = {round(1.5**power) for power in range(20)} | {0}
        stops |= {way * by for step in steps for by in (step, length - step) if 0 < by <= length}
    return sorted(stops)
