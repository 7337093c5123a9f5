"""The shuffle as an experiment: for each attack, how the draws differed from the expected."""

from __future__ import annotations

import operator
from array import array
from collections.abc import Iterator, Mapping, Sequence

import attrs

from jalkapallo.engine import events
from jalkapallo.engine.records import Record
from jalkapallo.engine.state.constants import DECK, NOBODY
from jalkapallo.engine.state.pieces import Piece

# What bookings cost in the core set, by a regression of later goals on them.
_RED = 0.085  # goals, in each attack that is left
_YELLOW = 0.35  # of a red card
_FORESEEN = 12  # attacks


@attrs.define
class Attack:
    """An attack, and any extra ones that keep its number. Goals and bookings are to home's good.

    Each draw adds 1 to a team's `luck` with the card that came, and takes from every card its
    share of the deck at that moment. Whatever the score or the hands, luck is zero on average.
    """

    number: int
    attacker: int
    luck: tuple[list[float], list[float]]
    goals: int = 0
    bookings: float = 0.0  # in red cards

    def home_luck(self) -> list[float]:
        """Away's counts with the opposite sign."""
        return list(map(operator.sub, *self.luck))


def attacks_of(
    records: Sequence[Record], columns: Mapping[str, int], counted: tuple[bool, bool] = (True, True)
) -> list[Attack]:
    """Of a whole match.

    Args:
        records: Its moves and events.
        columns: The place of each card in a row of luck. Reprints share one.
        counted: Whether home's draws count, and whether away's do.
    """
    # By team, the cards of each deck that are still left to chance, with their columns.
    unseen: dict[int, dict[Piece, int]] = {}
    width = max(columns.values()) + 1
    attacks: list[Attack] = []
    for record in records:
        if isinstance(record, events.Drew):
            if counted[record.team]:
                deck = unseen[NOBODY if NOBODY in unseen else record.team]
                _draw(attacks[-1].luck[record.team], deck, record.cards)
        elif isinstance(record, events.AttackStarted):
            if not attacks or attacks[-1].number != record.number:
                attacks.append(Attack(record.number, record.team, ([0.0] * width, [0.0] * width)))
        elif isinstance(record, events.Booked):
            cost = 1.0 if record.colour == "red" else _YELLOW
            attacks[-1].bookings += (2 * record.team - 1) * cost
        elif isinstance(record, events.YellowsReturned):
            attacks[-1].bookings -= (2 * record.team - 1) * 2 * _YELLOW
        elif isinstance(record, events.Goal):
            attacks[-1].goals += 1 - 2 * record.team
        elif isinstance(record, events.Shuffled):
            if record.team == NOBODY or counted[record.team]:
                unseen[record.team] = {piece: columns[piece.id] for piece in record.cards}
        elif isinstance(record, events.Moved) and record.zone == DECK:
            unseen.get(record.team, {}).pop(record.card, None)
        elif isinstance(record, events.TurnedUp) and record.card is not None:
            unseen.get(record.holder, {}).pop(record.card, None)
        elif isinstance(record, events.Looked) and record.zone == DECK:
            for piece in record.cards:
                unseen.get(record.holder, {}).pop(piece, None)
    return attacks


def _draw(luck: list[float], deck: dict[Piece, int], drawn: Sequence[Piece]) -> None:
    # A copy is charged one share for each of these draws at which it was still in the deck.
    shares = 0.0
    for piece in drawn:
        if piece in deck:
            shares += 1 / len(deck)
            luck[deck.pop(piece)] += 1 - shares
    for column in deck.values():
        luck[column] -= shares


def outcomes(attacks: Sequence[Attack], horizon: int | None = None) -> Iterator[float]:
    """Home's goals less away's, from each attack to full time.

    With a `horizon`, only for so many attacks, and then what their bookings are likely to cost.
    """
    for first in range(len(attacks)):
        seen = attacks[first : None if horizon is None else first + horizon]
        left = min(len(attacks) - first - len(seen), _FORESEEN)
        yield sum([each.goals + _RED * left * each.bookings for each in seen])


def draw_rows(attacks: Sequence[Attack], horizon: int | None = None) -> array[float]:
    """One row for each attack: home's luck with each card, then the outcome."""
    table = array("d")
    for attack, outcome in zip(attacks, outcomes(attacks, horizon), strict=True):
        table.fromlist([*attack.home_luck(), outcome])
    return table
