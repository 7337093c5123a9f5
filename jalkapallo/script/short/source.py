"""The words behind a tree's nodes, for the checks that depend on how a thing was put."""

from __future__ import annotations

from bisect import bisect_left
from operator import attrgetter

import attrs

from jalkapallo.script.short.lexer import Word
from jalkapallo.script.tree import Node

_START = attrgetter("start")
_LONGEST_QUOTE = 120


@attrs.define
class Source:
    text: str
    _words: list[Word] = attrs.Factory(list)

    def add(self, words: list[Word]) -> None:
        self._words += words

    def words(self, node: Node) -> list[Word]:
        start, end = node.span
        first = bisect_left(self._words, start, key=_START)
        return self._words[first : bisect_left(self._words, end, first, key=_START)]

    def quote(self, start: int, end: int) -> str:
        """That part of the script, fit to stand in a message."""
        text = " ".join(self.text[start:end].split())
        half = _LONGEST_QUOTE // 2
        return text if len(text) <= _LONGEST_QUOTE else f"{text[:half]}…{text[-half:]}"

    def is_plural(self, noun: Word) -> bool:
        return self.text[noun.end - 1] in "sS"
