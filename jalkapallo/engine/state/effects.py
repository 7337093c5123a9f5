"""Whatever a step leaves behind. `Table.effects` holds each on a card until its time is up."""

from __future__ import annotations

from typing import Final, TypeAlias

from jalkapallo.engine.state.constants import MOST
from jalkapallo.engine.state.pieces import Piece

# The times at which an effect can end, a bit for each.
CARD_MOVES: Final = 1
ATTACK_ENDS: Final = 2

Bonuses: TypeAlias = dict[Piece, tuple[int, int]]  # attack and defence, beside the printed ones


class Effect:
    """It never changes, so copies of a table share it."""

    __slots__ = ("until",)

    def __init__(self, until: int) -> None:
        self.until = until  # it ends at the first of these times

    def key(self) -> tuple[object, ...]:
        """Equal for two effects that do the same."""
        raise NotImplementedError

    def add_to(self, bonuses: Bonuses, piece: Piece) -> None:
        """Add what it does to points, if anything. It is on `piece`."""


class GivenBonus(Effect):
    """H9: the sum of all that steps have given to a card, which stays within ±999."""

    __slots__ = ("attack", "defence")

    def __init__(self, attack: int, defence: int) -> None:
        self.until = CARD_MOVES | ATTACK_ENDS
        self.attack = _within(attack)
        self.defence = _within(defence)

    def __reduce__(self) -> tuple[object, ...]:
        return GivenBonus, (self.attack, self.defence)

    def plus(self, attack: int, defence: int) -> GivenBonus:
        return GivenBonus(self.attack + attack, self.defence + defence)

    def changed_by(self, attack: int, defence: int) -> bool:
        return (
            _within(self.attack + attack) != self.attack
            or _within(self.defence + defence) != self.defence
        )

    def key(self) -> tuple[object, ...]:
        return "given", self.attack, self.defence

    def add_to(self, bonuses: Bonuses, piece: Piece) -> None:
        add_bonus(bonuses, piece, self.attack, self.defence)


def _within(points: int) -> int:
    return -MOST if points < -MOST else MOST if points > MOST else points


NOTHING_GIVEN: Final = GivenBonus(0, 0)


def add_bonus(bonuses: Bonuses, piece: Piece, attack: int, defence: int) -> None:
    before = bonuses.get(piece)
    bonuses[piece] = (
        (attack, defence) if before is None else (before[0] + attack, before[1] + defence)
    )
