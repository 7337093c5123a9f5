"""Text in the game's two languages."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from jalkapallo.errors import UsageError, check_type
from jalkapallo.phrases import check_language


@attrs.frozen(eq=False)
class Text:
    """A name or a passage in English, Finnish or both.

    `str()` gives the English. Texts sort and format by it, and a text equals that string.
    """

    en: str = ""
    fi: str = ""

    def get(self, lang: str = "en") -> str:
        """The text in that language, or in the other if it has no translation."""
        return self.fi or self.en if check_language(lang) == "fi" else self.en or self.fi

    def __str__(self) -> str:
        return self.en or self.fi

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Text):
            return self.en == other.en and self.fi == other.fi
        return str(self) == other if isinstance(other, str) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.en or self.fi)

    def __lt__(self, other: Text) -> bool:
        return str(self) < str(other)

    def __bool__(self) -> bool:
        return bool(self.en or self.fi)


def as_text(value: Text | str | Mapping[str, str]) -> Text:
    if isinstance(value, Text):
        return value
    if isinstance(value, str):
        return Text(value)
    if isinstance(value, Mapping) and value.keys() <= {"en", "fi"}:
        return Text(**value)
    raise UsageError(f'A text is a string, or one each under "en" and "fi", not {value!r:.40}.')


def as_words(words: Iterable[str]) -> tuple[str, ...]:
    """Tags, names or ids. One may stand for a list of one."""
    if words == ():
        return ()
    is_many = hasattr(words, "__iter__") and not isinstance(words, str)
    listed: tuple[Any, ...] = tuple(words) if is_many else (words,)
    for word in listed:
        check_type("A tag, a name or an id", word, str, "text")
    return listed
