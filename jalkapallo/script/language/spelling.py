"""Cuts card text into words, each in the one spelling that phrases are declared in."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

NUMBER, LETTER, QUOTE = "#number", "#letter", "#quote"
LINE, BULLET, STOP = "\n", "•", "."

_LINE_ENDS = "\n\r\v\f\x85\u2028\u2029"
_DASHES = "-‐‑‒–—−"
_LETTER = r"[^\W\d_]"
_PIECE = re.compile(
    rf"""
      [“”"„«»] (?P<quote> [^“”"„«»{_LINE_ENDS}]{{1,200}} ) [“”"„«»]
    | (?P<ordinal> [0-9]+ ) (?: (?:st|nd|rd|th) \b | \. (?= \s? (?:puoli|vuoro) ) )
    | (?P<decimal> [0-9]+ \. [0-9]+ )
    | (?P<number> [0-9]+ ) (?: : (?: n | l?l[aä] | st[aä] ) \b )?
    | (?P<short> opp | väh | enint | max | min | hyök | puol ) \.
    | (?P<word> {_LETTER} [\w\u0300-\u036f]* (?: ['’´`] {_LETTER}* )? )
    | (?P<line> [{_LINE_ENDS}] [^\S{_LINE_ENDS}]* ) (?P<mark> [{_DASHES}*] (?= \s+ \D ) )?
    | (?P<bullet> [•●▪‣◦]+ )
    | (?P<hyphen> [{_DASHES}] (?= {_LETTER}{{2}} ) )
    | (?P<pause> [{_DASHES}]+ (?= \s | $ ) )
    | (?P<or_more> (?<= [0-9] ) \+ (?! [0-9] ) )
    | [<>]= | [-=]>
    | [^\s\u200b\u2060\ufeff\ufe0e\ufe0f]
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SIGNS = {
    **dict.fromkeys(_DASHES, "-"),
    **dict.fromkeys("☆⭐✶", "★"),
    "⛨": "🛡",
    "!": STOP,
    "&": "and",
    "|": "/",
    "->": "→",
    "=>": "→",
    "⇒": "→",
    ">=": "≥",
    "<=": "≤",
}
_SHORTENED = {
    "cannot": "can not",
    "can't": "can not",
    "won't": "will not",
    "i'm": "i am",
    "defense": "defence",
    "canceled": "cancelled",
    **{f"{word}'s": f"{word} is" for word in ("it", "that", "there", "he", "she")},
}
_ENDINGS = {"n't": " not", "'re": " are", "'ve": " have", "'d": " would", "'s": " 's", "'": " 's"}


class Word(NamedTuple):
    """A word or a sign. One that stands for a class of words, as a number does, has a value."""

    spelling: str
    start: int
    end: int
    value: object = None


def words(text: str) -> Iterator[Word]:
    for piece in _PIECE.finditer(text):
        start, end = piece.span()
        match piece.lastgroup:
            case "word":
                yield from _spelt(piece[0], start, end)
            case "short":
                yield Word(piece["short"].lower(), start, end)
            case "number" | "ordinal" as shape:
                yield Word(f"#{shape}", start, end, piece[shape])
            case "quote":
                yield Word(QUOTE, start, end, piece["quote"])
            case "line" | "mark":
                yield Word(LINE, start, start + 1)
                if piece["mark"]:
                    yield Word(BULLET, end - 1, end, 1)
            case "bullet":
                yield Word(BULLET, start, end, end - start)
            case "or_more":
                yield Word("⁺", start, end)
            case "pause":
                yield Word("—", start, end)
            case "hyphen":
                if piece[0] in "–—":  # as in "Choose one—draw"
                    yield Word("—", start, end)
            case _:
                yield Word(_SIGNS.get(piece[0], piece[0]), start, end)


def spellings(text: str) -> tuple[str, ...]:
    return tuple(spelling_of(word) for word in words(text))


def spelling_of(word: Word) -> str:
    """With a number or a letter as itself, and not as its class."""
    return str(word.value) if word.spelling in (NUMBER, LETTER) else word.spelling


def _spelt(typed: str, start: int, end: int) -> Iterator[Word]:
    word = typed.lower()
    if re.fullmatch(r"[xyz]\d*", word):
        yield Word(LETTER, start, end, word)
        return
    if not word.isalnum():
        word = re.sub("[’´`]", "'", unicodedata.normalize("NFC", word))
    if word not in _SHORTENED and "'" in word:
        ending = next((each for each in _ENDINGS if word.endswith(each)), "")
        word = word.removesuffix(ending) + _ENDINGS.get(ending, "")
    for part in _SHORTENED.get(word, word).split():
        yield Word(part, start, end)
