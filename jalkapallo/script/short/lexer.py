"""Cuts a script into sentences of words, dropping what makes no difference.

lark's own lexers spend longer on a script than its parser does, and a set may have thousands.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

import attrs

from jalkapallo.script.findings import Span
from jalkapallo.script.short.vocabulary import ARTICLES, DASHES, WORDS
from jalkapallo.script.tags import tag_key

_LINE_ENDS = "\n\r\v\f\x85\u2028\u2029"
_UNSEEN = "\u200b\u2060\ufeff"
_TO_HYPHENS = str.maketrans(dict.fromkeys(DASHES, "-"))
_STOP = rf"\s{_UNSEEN}.,;()<>=!≤≥≠+"
_GAP = rf"(?:[^\S{_LINE_ENDS}]|[{_UNSEEN}])"
_PIECE = re.compile(
    rf"""
      (?P<tag> [Tt][Aa][Gg] ) {_GAP}+ (?P<name> [^{_STOP}]+ )
    | [^\W\d_] [\w'’\u0300-\u036f]*
    | (?P<number> [0-9]+ (?: [.,][0-9]+ )? )
    | (?P<stop> [.{_LINE_ENDS}] )
    | [<>=!]+
    | [^\s{_UNSEEN}]
    """,
    re.VERBOSE,
)


@attrs.define
class Word:
    """A word, number or sign. lark takes it for a token, and reads only its `type`."""

    type: str
    value: str
    start: int
    end: int

    @property
    def span(self) -> Span:
        return self.start, self.end


def sentences(text: str) -> Iterator[tuple[list[Word], Word | None]]:
    """The words of each sentence, and the `;` that its line ended in, if it did."""
    words: list[Word] = []
    for piece in _PIECE.finditer(text):
        shape = piece.lastgroup
        if shape is None:
            spelling = piece[0].lower()
            if known := WORDS.get(spelling):
                words.append(Word(*known, *piece.span()))
            elif spelling not in ARTICLES:
                words.append(Word("UNKNOWN", spelling, *piece.span()))
        elif shape == "number":
            words.append(
                Word("NUMBER" if piece[0].isdigit() else "UNKNOWN", piece[0], *piece.span())
            )
        elif shape == "name":
            words += Word("TAG", "tag", *piece.span("tag")), _tag_name(piece)
        elif words:
            semicolon = _drop_trailing_semicolon(words)
            if words:
                yield words, None if piece[0] == "." else semicolon
            words = []
    _drop_trailing_semicolon(words)
    if words:
        yield words, None


def _drop_trailing_semicolon(words: list[Word]) -> Word | None:
    return words.pop() if words and words[-1].type == "SEMICOLON" else None


def _tag_name(piece: re.Match[str]) -> Word:
    name = tag_key(piece["name"].translate(_TO_HYPHENS))
    sound = name.isalnum() or all(c == "-" or unicodedata.category(c)[0] in "LMN" for c in name)
    return Word("NAME" if sound else "UNKNOWN", name, *piece.span("name"))


def mark_bonus_signs(words: list[Word]) -> None:
    """Tell the `+` of `top 3 +1 attack` from that of `top 3 + 1`, which LALR(1) cannot."""
    opened: list[int] = []
    for at, word in enumerate(words[:-1]):
        if word.type == "OPEN":
            opened.append(at)
        elif word.type == "NUMBER" or (word.type == "CLOSE" and opened):
            size = at if word.type == "NUMBER" else opened.pop()
            before_points = words[at + 1].type in ("ATTACK", "DEFENCE")
            if before_points and size and words[size - 1].type in ("PLUS", "MINUS"):
                words[size - 1].type = "BONUS_SIGN"
