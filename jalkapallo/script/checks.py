"""Faults that can be found in a script before any match."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from jalkapallo.script.findings import Finding


class Scripted(Protocol):
    @property
    def script(self) -> str: ...


def check_script(text: str, kind: str) -> tuple[Finding, ...]:
    """Every error and warning in the script of a card of that kind."""
    return ()


def check_in_set(cards: Sequence[Scripted]) -> Iterator[tuple[int, str, Finding]]:
    """Warnings that need the other cards."""
    yield from ()
