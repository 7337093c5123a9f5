"""What a blank card is worth: a few more matches are played, with blanks among the cards."""

from __future__ import annotations

import itertools
from array import array

from jalkapallo.cards.card import EventCard, PlayerCard
from jalkapallo.engine.access import records_of
from jalkapallo.engine.rng import derive
from jalkapallo.errors import JalkapalloError
from jalkapallo.lab.balance.draws import attacks_of, draw_rows
from jalkapallo.lab.balance.positions import position_arm, position_rows, watch
from jalkapallo.lab.running.fixture import Fixture, play_out
from jalkapallo.lab.statistics.intervals import Estimate, around
from jalkapallo.lab.statistics.regression import Arm, Regression

_CARDS_A_BLANK = 10  # of each kind: enough for a few matches to tell, too few to make another game
_MOST_COPIES = 99  # as of any card
_AT_FIRST = 50  # matches that each have one with blanks beside them
# After those, one in so many has. The fewer the cards, the sharper their values, and so a blank's
# must be.
_CARDS_A_STEP, _OFTEN, _SELDOM = 4, 4, 16
_FEWEST = 10
_OTHERS, _BLANK = 0, 1  # the columns


class BlankMatches:
    """The blanks have no points and no script. Half are shirt 1 players, and half event cards."""

    def __init__(self, fixture: Fixture, counted: tuple[bool, bool]) -> None:
        ids = (f"blank-{number}" for number in itertools.count())
        free = (card for card in ids if fixture.cards.get(card) is None)
        lists = fixture.lists()
        smallest = min(sum(deck.values()) for deck in lists)
        copies = min(_MOST_COPIES, -(-smallest // _CARDS_A_BLANK))
        blanks = [
            PlayerCard(
                id=next(free), name="Blank player", attack=0, defence=0, shirt=1, copies=copies
            ),
            EventCard(id=next(free), name="Blank event", copies=copies),
        ]
        self._fixture = fixture.with_guests(blanks)
        self._columns = {
            card.id: _BLANK if card in blanks else _OTHERS for card in self._fixture.cards
        }
        self._every = min(max(len(set().union(*lists)) // _CARDS_A_STEP, _OFTEN), _SELDOM)
        self._counted = counted
        self.shared = fixture.decks is None

    def rows(self, number: int, seed: int) -> array[float] | None:
        """Of the match with blanks that goes with this one of the run, if one does."""
        if number >= _AT_FIRST and number % self._every:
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
