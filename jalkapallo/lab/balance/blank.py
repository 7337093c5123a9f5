"""What a blank card is worth: a few more matches are played, with blanks among the cards."""

from __future__ import annotations

import itertools
from array import array

from jalkapallo.cards.card import EventCard
from jalkapallo.engine.access import records_of
from jalkapallo.engine.rng import derive
from jalkapallo.errors import JalkapalloError
from jalkapallo.lab.balance.draws import attacks_of, draw_rows
from jalkapallo.lab.balance.positions import position_arm, position_rows, watch
from jalkapallo.lab.running.fixture import Fixture, play_out
from jalkapallo.lab.statistics.intervals import Estimate, around
from jalkapallo.lab.statistics.regression import Arm, Regression

_CARDS_A_BLANK = 5  # enough blanks for a few matches to tell, and too few to make another game
_MOST_COPIES = 99  # as of any card
_AT_FIRST = 50  # matches that each have one with blanks beside them
_EVERY_SHARED, _EVERY_OWN = 20, 8  # and after those
_FEWEST = 10
_OTHERS, _BLANK = 0, 1  # the columns


class BlankMatches:
    """A blank is an event card with no points and no script."""

    def __init__(self, fixture: Fixture, counted: tuple[bool, bool]) -> None:
        names = (f"blank{'-0' * count}" for count in itertools.count())
        name = next(name for name in names if fixture.cards.get(name) is None)
        smallest = min(sum(deck.values()) for deck in fixture.lists())
        copies = min(_MOST_COPIES, -(-smallest // _CARDS_A_BLANK))
        blank = EventCard(id=name, name="Blank", copies=copies)
        self._fixture = fixture.with_guests([blank])
        self._columns = {card.id: _OTHERS for card in fixture.cards} | {name: _BLANK}
        self._counted = counted
        self.shared = fixture.decks is None

    def rows(self, number: int, seed: int) -> array[float] | None:
        """Of the match with blanks that goes with this one of the run, if one does."""
        if number >= _AT_FIRST and number % (_EVERY_SHARED if self.shared else _EVERY_OWN):
            return None
        seed = derive(seed, "blank")
        try:
            match = self._fixture.kick_off(seed)
            positions = watch(match)
            play_out(match, self._fixture.seats, seed)
        except JalkapalloError:  # a bot may know only the real cards
            return None
        attacks = attacks_of(records_of(match), self._columns, self._counted)
        if self.shared:
            return position_rows(attacks, positions, self._columns)
        return draw_rows(attacks)


class BlankValue:
    def __init__(self, matches: BlankMatches) -> None:
        self._regression = Regression([position_arm(2) if matches.shared else Arm(2)])
        self._matches = 0

    def add(self, rows: array[float]) -> None:
        self._regression.add([rows])
        self._matches += 1

    def estimate(self) -> Estimate | None:
        """Goals gained by drawing a blank in place of an average card: a loss, as a rule."""
        if self._matches < _FEWEST:
            return None
        figure = self._regression.fit([[{_OTHERS: 1}]]).value(0, _BLANK)
        return figure and around(figure.value, figure.error, self._matches - 1)
