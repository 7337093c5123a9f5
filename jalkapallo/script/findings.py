"""What is wrong in a script, and where."""

from __future__ import annotations

from typing import Literal, TypeAlias

import attrs

Span: TypeAlias = tuple[int, int]


@attrs.frozen
class Finding:
    """One fault. `start` and `end` are offsets into the script as it was typed."""

    severity: Literal["error", "warning"]
    code: str
    message: str
    start: int
    end: int


def error(code: str, message: str, span: Span) -> Finding:
    return Finding("error", code, message, *span)


def warning(code: str, message: str, span: Span) -> Finding:
    return Finding("warning", code, message, *span)


class Unreadable(Exception):
    """Gives up on one sentence. The others are still read."""

    def __init__(self, code: str, message: str, span: Span) -> None:
        super().__init__(message)
        self.finding = error(code, message, span)
