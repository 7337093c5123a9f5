"""The random numbers that a bot may use."""

# Not compiled: it subclasses `random.Random`.

from __future__ import annotations

import random
from collections.abc import Sequence
from hashlib import shake_128
from typing import Any, TypeVar

T = TypeVar("T")


class BotRandom(random.Random):
    """A `random.Random` that is cheap to make and chooses alike on every Python version."""

    def __init__(self, key: object = None) -> None:
        self.seed(key)

    def seed(self, a: object = None, version: int = 2) -> None:
        self._key, self._drawn, self.gauss_next = a, 0, None

    def getrandbits(self, k: int, /) -> int:
        self._drawn += 1
        digest = shake_128(f"{self._key}/{self._drawn}".encode()).digest((k + 7) // 8)
        return int.from_bytes(digest, "little") >> (-k % 8)

    def random(self) -> float:
        return self.getrandbits(53) / 2**53

    def choice(self, seq: Sequence[T]) -> T:  # type: ignore[override]
        if not len(seq):
            raise IndexError("Cannot choose from an empty sequence")
        return seq[self.getrandbits(64) % len(seq)]

    def getstate(self) -> tuple[Any, ...]:
        return self._key, self._drawn, self.gauss_next

    def setstate(self, state: tuple[Any, ...]) -> None:
        self._key, self._drawn, self.gauss_next = state
