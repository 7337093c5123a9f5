"""The shuffle as an experiment: for each attack, how the draws differed from the expected."""

from __future__ import annotations

from array import array
from collections.abc import Mapping, Sequence

from jalkapallo.engine import events
from jalkapallo.engine.records import Record
from jalkapallo.engine.state.constants import DECK, NOBODY

# What bookings cost in the core set, by a regression of later goals on them.
_RED = 0.085  # goals, in each attack that is left
_YELLOW = 0.35  # of a red card
_FORESEEN = 12  # attacks


def draw_rows(
    records: Sequence[Record],
    columns: Mapping[str, int],
    *,
    counted: tuple[bool, bool] = (True, True),
    horizon: int | None = None,
) -> array[float]:
    """One row for each attack: a number for each card, then the goal difference from there on.

    Each draw adds 1 to the card that came, and takes from every card its share of the deck at
    that moment. Home's draws count as they are, and away's with the opposite sign. Whatever the
    score or the hands, a row is therefore zero on average.

    Args:
        records: A whole match.
        columns: The place of each card in a row. Reprints share one.
        counted: Whether home's draws count, and whether away's do.
        horizon: Count the goals of this many attacks only, and what their bookings will cost.
    """
    decks: dict[int, list[int]] = {}  # top first, by team
    width = max(columns.values()) + 1
    rows: list[list[float]] = []
    goals: list[int] = []
    bookings: list[float] = []  # in red cards, and to home's good
    for record in records:
        if isinstance(record, events.Drew):
            team = record.team
            if counted[team]:
                deck = decks[NOBODY if NOBODY in decks else team]
                _draw(rows[-1], deck, len(record.cards), 1 - 2 * team)
        elif isinstance(record, events.AttackStarted):
            rows.append([0.0] * width)
            goals.append(0)
            bookings.append(0.0)
        elif isinstance(record, events.Booked):
            bookings[-1] += (2 * record.team - 1) * (1.0 if record.colour == "red" else _YELLOW)
        elif isinstance(record, events.YellowsReturned):
            bookings[-1] -= (2 * record.team - 1) * 2 * _YELLOW
        elif isinstance(record, events.Goal):
            goals[-1] += 1 - 2 * record.team
        elif isinstance(record, events.Shuffled):
            if record.team == NOBODY or counted[record.team]:
                decks[record.team] = [columns[piece.id] for piece in record.cards]
        elif isinstance(record, events.Moved) and record.zone == DECK and record.team in decks:
            assert record.index is not None  # only a team's own records hide it
            del decks[record.team][record.index]
    table = array("d")
    for number, row in enumerate(rows):
        end = len(rows) if horizon is None else min(len(rows), number + horizon)
        lasting = _RED * min(len(rows) - end, _FORESEEN) * sum(bookings[number:end])
        row.append(sum(goals[number:end]) + lasting)
        table.fromlist(row)
    return table


def _draw(row: list[float], deck: list[int], count: int, sign: int) -> None:
    # A copy is charged one share for each of these draws at which it was still in the deck.
    shares = 0.0
    for place in range(count):
        shares += sign / (len(deck) - place)
        row[deck[place]] += sign - shares
    del deck[:count]
    for column in deck:
        row[column] -= shares
