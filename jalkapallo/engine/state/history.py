"""A match's past, shared between its clones so that cloning never copies it."""

from __future__ import annotations

from typing import Any, Final, TypeAlias

# An event or a move: its stored type, then the fields that `events.FIELDS` names.
Record: TypeAlias = tuple[Any, ...]


class History:
    """The records of `earlier`, then those that `records` held when this was made."""

    __slots__ = ("earlier", "length", "records", "start")

    def __init__(self, earlier: History | None, records: list[Record]) -> None:
        self.earlier = earlier
        self.records = records  # only ever appended to
        self.start: int = 0 if earlier is None else earlier.length
        self.length: int = self.start + len(records)

    def __reduce__(self) -> tuple[object, ...]:
        # Flat, because a long chain would overflow pickle's stack.
        return History, (None, self.since(0))

    def since(self, first: int) -> list[Record]:
        if first >= self.start:
            return self.records[first - self.start : self.length - self.start]
        parts = []
        link: History | None = self
        while link is not None and link.length > first:
            parts.append(link.records[max(0, first - link.start) : link.length - link.start])
            link = link.earlier
        return [record for part in reversed(parts) for record in part]


# A place in a match, cheaper to take than a `History`: what was earlier, a log and its length.
Mark: TypeAlias = tuple[History | None, list[Record], int]
NO_PAST: Final[Mark] = (None, [], 0)


def records_until(mark: Mark) -> list[Record]:
    earlier, records, length = mark
    return History(earlier, records[:length]).since(0)
