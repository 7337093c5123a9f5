"""Comparing words as people type them, and counting things in a message."""

import difflib
import unicodedata
from collections.abc import Iterable, Sequence

_LOOKALIKES = str.maketrans(
    {"’": "'", "‘": "'", "`": "'", "´": "'", "–": "-", "—": "-", "−": "-"}
    # Letters that Unicode does not split into a base and an accent.
    | {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
_SIGNS = str.maketrans({"×": "x", "±": "+-", "·": "-", "“": '"', "”": '"', "≤": "<=", "≥": ">="})
_FINNISH_DIGITS = str.maketrans(",.", "\u00a0,")
_LIST_WORDS = {"en": ("and", "more"), "fi": ("ja", "muuta")}
_LONGEST_WORD = 80


def fold(text: str) -> str:
    """`text` without letter case, accents, curly quotes or extra spaces."""
    if not text.isascii():
        split = unicodedata.normalize("NFKD", text.replace("´", "'")).casefold()
        text = "".join(c for c in split if not unicodedata.combining(c))
    return " ".join(text.lower().translate(_LOOKALIKES).split())


def in_ascii(text: str) -> str:
    """`text` with a lookalike for each other letter or sign, or else a question mark."""
    split = unicodedata.normalize("NFKD", text.translate(_LOOKALIKES).translate(_SIGNS))
    bare = "".join(c for c in split if not unicodedata.combining(c))
    return bare.encode("ascii", "replace").decode()


def nearest(word: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    """The one of `known` that `word` is most likely a slip for."""
    if len(word) > _LONGEST_WORD:
        return None
    spellings = {fold(each): each for each in known}
    found = difflib.get_close_matches(fold(word), spellings, n=1, cutoff=cutoff)
    return spellings[found[0]] if found else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to a message, or nothing if no known word is near."""
    found = nearest(word, known)
    return f' Did you mean "{found}"?' if found else ""


def counted(number: int, one: str, many: str = "") -> str:
    """As in "1 card" and "2,000 cards". `many` is for a plural that does not just add an s."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(items: Sequence[str], most: int = 8, lang: str = "en") -> str:
    """As in "2, 5 and 9", or "2, 5 and 40 more"."""
    joint, more = _LIST_WORDS[lang]
    rest = f"{number(len(items) - most + 1, lang, 0)} {more}"
    named = [*items[: most - 1], rest] if len(items) > most else items
    return f" {joint} ".join(filter(None, [", ".join(named[:-1]), *named[-1:]]))


def number(figure: float, lang: str, places: int | None = 2) -> str:
    """With so many decimals, or with as many as it has."""
    rounded = (figure if places is None else round(figure, places)) + 0.0  # never -0.0
    text = format(rounded, "g" if places is None else f",.{places}f")
    return text.translate(_FINNISH_DIGITS) if lang == "fi" else text


def signed(figure: float, lang: str, places: int | None = 2) -> str:
    text = number(figure, lang, places)
    return text if text.startswith("-") else f"+{text}"


def percent(share: float, lang: str, places: int = 0) -> str:
    return number(100 * share, lang, places) + ("\u00a0%" if lang == "fi" else "%")
