"""The match's own random numbers: a SHAKE-128 hash chain.

Python promises only that `random()` stays the same between versions, and a log must replay on
all of them. The state is one integer, so it is free to copy, and one call into C gives the
numbers for a whole shuffle.
"""

from __future__ import annotations

import secrets
from hashlib import shake_128
from struct import unpack
from typing import Final, TypeVar

from jalkapallo import limits
from jalkapallo.errors import UsageError

T = TypeVar("T")

SEED_BITS: Final = 53  # what a number in JSON is sure to keep
_SEED_LIMIT: Final[int] = 10**limits.DIGITS


def seed_or_drawn(seed: object) -> int:
    """The caller's seed, checked, or a new one if there is none."""
    if seed is None:
        return secrets.randbits(SEED_BITS)
    index = getattr(seed, "__index__", None)  # numpy's integers are welcome too
    if index is None or isinstance(seed, bool) or abs(index()) >= _SEED_LIMIT:
        raise UsageError(f"A seed is a whole number of at most {limits.DIGITS} digits.")
    return int(index())


def derive(seed: int, purpose: str, number: int = 0) -> int:
    """A seed for a separate stream, from which `seed` cannot be worked back."""
    digest = shake_128(f"{seed}/{purpose}/{number}".encode()).digest(8)
    return int.from_bytes(digest, "little") >> (64 - SEED_BITS)


class Dice:
    """Shuffles and rolls. The state at any time is a seed that gives the same from there on."""

    __slots__ = ("rolls", "state")

    def __init__(self, state: int, rolls: tuple[int, ...] = ()) -> None:
        self.state = state
        self.rolls = rolls  # what the die shows first, in a scenario

    def __reduce__(self) -> tuple[object, ...]:
        return Dice, (self.state, self.rolls)

    def copy(self) -> Dice:
        return Dice(self.state, self.rolls)

    def _bytes(self, words: int) -> bytes:
        """Four for each number that is wanted."""
        digest = shake_128(b"%d" % self.state).digest(8 + 4 * words)
        self.state = int.from_bytes(digest[:8], "little") >> (64 - SEED_BITS)
        return digest[8:]

    def words(self, count: int) -> tuple[int, ...]:
        return unpack(f"<{count}I", self._bytes(count))

    def below(self, count: int) -> int:
        # With at most 5,000 outcomes, the remainder of 32 bits is fair to one part in 800,000.
        return int.from_bytes(self._bytes(1), "little") % count

    def roll(self) -> int:
        if not self.rolls:
            return 1 + self.below(6)
        shown, self.rolls = self.rolls[0], self.rolls[1:]
        return shown

    def shuffled(self, items: list[T]) -> list[T]:
        """Each item goes to a random place among those before it: every order is as likely."""
        order: list[T] = []
        words = self.words(len(items))
        for placed in range(len(items)):
            order.insert(words[placed] % (placed + 1), items[placed])
        return order
