"""Whatever a step leaves behind. `Table.effects` holds each on a card until its time is up."""

from __future__ import annotations

from typing import Final, TypeAlias

from jalkapallo.engine.state.constants import MOST
from jalkapallo.engine.state.pieces import Piece

# The times at which an effect can end, a bit for each.
CARD_MOVES: Final = 1
ATTACK_ENDS: Final = 2
TURN_ENDS: Final = 4
HALF_ENDS: Final = 8
PASSED_OVER: Final = 16  # by H7, for the card was kept
TURN_STARTS: Final = (32, 64)  # by team

Bonuses: TypeAlias = dict[Piece, tuple[int, int]]  # attack and defence, beside the printed ones
# A bonus with its source: the id of the card that it is from, if that is known.
Part: TypeAlias = tuple[str | None, int, int]


class Effect:
    """It never changes, so copies of a table share it."""

    __slots__ = ("until",)

    def __init__(self, until: int) -> None:
        self.until = until  # it ends at the first of these times

    def key(self) -> tuple[object, ...]:
        """Equal for two effects that do the same."""
        raise NotImplementedError

    def after(self, time: int) -> Effect | None:
        """What is left of it once this time has come."""
        return None if self.until & time else self

    def follows(self) -> tuple[Piece | None, ...]:
        """The cards in play that it refers to, beside the one that it is on."""
        return ()

    def without(self, moved: list[Piece]) -> Effect | None:
        """What is left of it once these cards have moved."""
        return self

    def is_plain_to_see(self) -> bool:
        """Whether the points and the legal moves show all that it will ever do."""
        return False

    def add_to(self, bonuses: Bonuses, piece: Piece) -> None:
        """Add what it does to points, if anything. It is on `piece`."""

    def itemised(self, piece: Piece) -> tuple[Part, ...]:
        """What it adds to `piece`, by source. Unless it knows better, that is the card itself."""
        added: Bonuses = {}
        self.add_to(added, piece)
        attack, defence = added.get(piece, (0, 0))
        return ((piece.id, attack, defence),)


class GivenBonus(Effect):
    """H9: the sum of all that steps have given to a card, which stays within ±999."""

    __slots__ = ("attack", "defence", "parts")

    def __init__(self, attack: int, defence: int, parts: tuple[Part, ...] = ()) -> None:
        self.until = CARD_MOVES | ATTACK_ENDS
        self.attack = attack
        self.defence = defence
        self.parts = parts  # one for each source; they are for people, and no rule reads them

    def __reduce__(self) -> tuple[object, ...]:
        return GivenBonus, (self.attack, self.defence, self.parts)

    def plus(self, source: str | None, attack: int, defence: int) -> GivenBonus:
        attack, defence = _within(self.attack + attack), _within(self.defence + defence)
        others: list[Part] = []
        own_attack, own_defence = attack, defence
        for part in self.parts:
            if part[0] != source:
                others.append(part)
                own_attack -= part[1]
                own_defence -= part[2]
        return GivenBonus(attack, defence, (*others, (source, own_attack, own_defence)))

    def itemised(self, piece: Piece) -> tuple[Part, ...]:
        return self.parts

    def is_plain_to_see(self) -> bool:
        return True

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
