"""A match's past, shared between its clones so that cloning never copies it."""

from __future__ import annotations

from typing import Any, TypeAlias

# A line of the log: a record of `events`, or, which is much cheaper to make, a tuple of its type
# and its fields. `records.as_record` reads both.
Row: TypeAlias = Any


class History:
    """The rows of `earlier`, then those that `records` held when this was made."""

    __slots__ = ("earlier", "length", "rows", "start")

    def __init__(self, earlier: History | None, rows: list[Row]) -> None:
        self.earlier = earlier
        self.rows = rows  # only ever appended to
        self.start: int = 0 if earlier is None else earlier.length
        self.length: int = self.start + len(rows)

    def __reduce__(self) -> tuple[object, ...]:
        # Flat, because a long chain would overflow pickle's stack.
        return History, (None, self.since(0))

    def since(self, first: int) -> list[Row]:
        if first >= self.start:
            return self.rows[first - self.start : self.length - self.start]
        parts = []
        link: History | None = self
        while link is not None and link.length > first:
            parts.append(link.rows[max(0, first - link.start) : link.length - link.start])
            link = link.earlier
        return [row for part in reversed(parts) for row in part]


# A place in a match, cheaper to take than a `History`: what was earlier, a log and its length.
Mark: TypeAlias = tuple[History | None, list[Row], int]


def rows_until(mark: Mark) -> list[Row]:
    earlier, rows, length = mark
    return History(earlier, rows[:length]).since(0)
