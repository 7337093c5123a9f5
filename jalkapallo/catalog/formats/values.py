"""Single values: what a bare word means, and how a value is shown in a message."""

import re
import unicodedata
from collections.abc import Collection
from typing import Any, TypeAlias

from jalkapallo import limits

# The keys and list positions that lead from the top of a file to one value.
KeyPath: TypeAlias = tuple[str | int, ...]

_WHOLE = re.compile(rf"([-+]?[0-9]{{1,{limits.DIGITS}}})(?:\.0+)?")
_NUMBER = re.compile(rf"[-+]?[0-9]{{1,{limits.DIGITS}}}(\.[0-9]+)?")
_NOTHING = ("", "~", "null")
_TRUE_OR_FALSE = {"true": True, "false": False}
_FLAGS = _TRUE_OR_FALSE | {"yes": True, "on": True, "no": False, "off": False}
# Normalising takes quadratic time on a long run of accents, so a text is done piece by piece.
_PIECE = re.compile(r"(?s).{1,500}(?=[\0-\x7f]|\Z)|.{500}")
_LONGEST_SHOWN = 60


class Bare(str):
    """A value written without quotes. The schema decides whether it is text, a number or a flag.

    That is what keeps a card named `No` or `1966` from becoming false or a number.
    """

    __slots__ = ()


def meaning(word: Bare, types: Collection[str], *, required: bool = False) -> Any:
    """What `word` stands for where the schema wants one of `types`, or anything if it is empty."""
    if word in _NOTHING and not (word and required and "string" in types):
        return None
    if not types and _NUMBER.fullmatch(word):
        # With no type to go by, a number must read back as it was typed: 007 and 1.10 are text.
        number = float(word) if "." in word else int(word)
        return number if str(number) == word else str(word)
    if ("string" not in types or "integer" in types) and (whole := _WHOLE.fullmatch(word)):
        return int(whole[1])
    flags = _FLAGS if "boolean" in types else {} if types else _TRUE_OR_FALSE
    return flags.get(word.lower(), str(word)) if flags else str(word)


def tidy(text: str) -> str:
    """`text` without the differences that nobody can see, so that every format reads alike."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        text = "".join([unicodedata.normalize("NFC", piece) for piece in _PIECE.findall(text)])
    return text.strip()


def shown(value: object) -> str:
    """A value as a message quotes it."""
    match value:
        case str():
            cut = value if len(value) <= _LONGEST_SHOWN else value[:_LONGEST_SHOWN] + "…"
            return '"' + cut.encode(errors="backslashreplace").decode() + '"'
        case bool():
            return str(value).lower()
        case int() if abs(value) >= 10**limits.DIGITS:
            return f"a number of more than {limits.DIGITS} digits"
        case int() | float():
            return str(value)
        case None:
            return "nothing"
        case list():
            return "a list"
        case dict():
            return "keys and values"
    return f"a {type(value).__name__}"
