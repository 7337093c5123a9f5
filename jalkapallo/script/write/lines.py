"""Sentences and their lists, as lines of text with capitals, stops and bullets."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from jalkapallo.script.prose.finnish_cards import PAUSE

_IDLE_PAUSES = re.compile(rf"{PAUSE}+(?=[.,:;)]| \(|$)")
_PAUSES = re.compile(f"{PAUSE}+")


class Said(NamedTuple):
    """A sentence, which may end in a list."""

    words: str
    items: tuple[list[Said], ...] = ()
    ends_line: bool = False

    def after(self, lead: str) -> Said:
        return self._replace(words=lead + self.words)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def lines_of(sentences: list[Said], depth: int) -> Iterator[str]:
    line: list[str] = []
    for said in sentences:
        words = capital(said.words) + (":" if said.items else ".")
        line.append(_PAUSES.sub(",", _IDLE_PAUSES.sub("", words)))
        if said.items or said.ends_line or said is sentences[-1]:
            yield " ".join(filter(None, ("•" * depth, *line)))
            line = []
        for item in said.items:
            yield from lines_of(item, depth + 1)
