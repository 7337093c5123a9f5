"""Cards to lay where a team sees only backs, so that the engine can try a move."""

from __future__ import annotations

from typing import Final, TypeVar

from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.rng import Dice
from jalkapallo.engine.state.constants import REFEREE
from jalkapallo.engine.state.pieces import UNKNOWN, Piece

T = TypeVar("T")

# The dice of each sample. Every roll shows each face once, and sums of them spread as they should.
ROLLS: Final = (
    (3, 1, 3, 6),
    (4, 4, 6, 1),
    (1, 3, 5, 2),
    (6, 5, 4, 5),
    (2, 6, 2, 4),
    (5, 2, 1, 3),
)
SAMPLES: Final = len(ROLLS)


class _NoShuffling(Dice):
    """One order of made-up cards is as good as another."""

    __slots__ = ()

    def copy(self) -> Dice:
        return _NoShuffling(self.state, self.rolls)

    def shuffled(self, items: list[T]) -> list[T]:
        return items.copy()


class StandIns:
    """Spare copies of the deck lists, in a few fixed orders.

    A fixed order is as blind to the real one as a new shuffle would be, and costs nothing.
    """

    def __init__(self, lists: tuple[list[Piece], ...]) -> None:
        for_decks = [[spare(piece, piece.owner) for piece in pieces] for pieces in lists]
        for_hands = [[spare(piece, piece.owner) for piece in pieces] for pieces in lists]
        self._decks: list[list[list[Piece]]] = []
        self._hands: list[list[list[Piece]]] = []
        for sample in range(SAMPLES):
            dice = Dice(sample)
            self._decks.append([dice.shuffled(pieces) for pieces in for_decks])
            home, away = dice.shuffled(for_hands[0]), dice.shuffled(for_hands[-1])
            self._hands.append([home, away] if len(lists) == 1 else [home + away, away + home])
        # Most moves are tried only on the first sample, which is quicker if nobody is asked.
        for hand in self._hands[0]:
            hand.sort(key=lambda piece: piece.kind == REFEREE)

    def laid_in(self, blind: Game, sample: int) -> Game:
        """A copy of a face-down game that can be played on."""
        seen, me = blind.table, blind.to_act
        table = seen.copy(_NoShuffling(sample, ROLLS[sample]))
        _turn_up(table.hands[1 - me], self._hands[sample][1 - me])
        _turn_up(table.decks[0], self._decks[sample][0])
        if not table.shared:
            _turn_up(table.decks[1], self._decks[sample][1])
        game = blind.on(table)
        game.always_ask = False
        return game


def copy_of(game: Game, dice: Dice | None = None) -> Game:
    """Quicker than a clone, for it has no past."""
    table = game.table
    return game.on(table.copy(dice or table.dice.copy()))


def spare(piece: Piece, owner: int) -> Piece:
    """Another copy of the card, which is on no table."""
    return Piece(piece.card, piece.program, owner)


def _turn_up(zone: list[Piece], pieces: list[Piece]) -> None:
    """Face-down cards come last in their zone."""
    if zone and zone[-1] is UNKNOWN:
        seen = zone.index(UNKNOWN)
        zone[seen:] = pieces[: len(zone) - seen]
