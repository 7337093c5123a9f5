"""Finding a place in the text of a YAML or JSON file."""

import bisect
import functools
import re
import unicodedata
from collections.abc import Iterator
from typing import TypedDict

_CONTEXT = 200
# An anchor or a tag, then an opening quote or the first line of a block.
_OPENING = re.compile(r"""(?:[&!]\S*\s+)*(["']|[|>].*\n)?""")
_DOUBLE_QUOTED = re.compile(
    r"(?s)\\u[dD][89abAB]..\\u....|\\(?:x(..)|u(....)|U(.{8})|([ntrvfNLP_\s])|.)|."
)
_SINGLE_QUOTED = re.compile(r"(?s)''|.")
_UNQUOTED = re.compile(r"(?s).")


class Place(TypedDict, total=False):
    """The fields of a `Problem` that say where it is."""

    line: int
    column: int
    cell: str
    excerpt: tuple[str, int, int]


class SourceText:
    """A file's text, with offsets into it turned to lines and columns."""

    def __init__(self, text: str) -> None:
        self.text = text

    @functools.cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    def place(self, start: int, end: int) -> Place:
        line = bisect.bisect_right(self._line_starts, start)
        line_start = self._line_starts[line - 1]
        # A whole file can be one line, so the excerpt is only a window on it.
        first = max(line_start, start - _CONTEXT)
        window = self.text[first : start + _CONTEXT].partition("\n")[0]
        place = Place(line=line, column=start - line_start + 1)
        if window.strip():
            place["excerpt"] = (window, start - first, min(end - first, len(window)))
        return place

    def narrow(self, start: int, end: int, value: str, span: tuple[int, int]) -> tuple[int, int]:
        """Where `span` of `value` is in the file, given that the value is written at start:end.

        Folding and indenting change only white space, so the nth visible character of the value
        is the nth that is written, once escapes are counted as one.
        """
        before = sum(map(_is_visible, value[: span[0]]))
        within = sum(map(_is_visible, value[span[0] : span[1]]))
        found_start, found_end = None, start
        for number, (first, last) in enumerate(self._visible(start, end)):
            if number >= before + within:
                break
            if number == before:
                found_start = first
            found_end = last
        return found_end if found_start is None else found_start, found_end

    def _visible(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        opening = _OPENING.match(self.text, start, end)
        assert opening is not None
        pattern = {'"': _DOUBLE_QUOTED, "'": _SINGLE_QUOTED}.get(opening[1], _UNQUOTED)
        for found in pattern.finditer(self.text, opening.end(), end):
            char = found[0][0]
            if found.lastindex:
                char = " " if found[4] else chr(int(found[found.lastindex], 16))
            if _is_visible(char):
                yield found.span()


def _is_visible(char: str) -> bool:
    # Accents are left out, because reading may join them to their letters.
    return not char.isspace() and not unicodedata.combining(char)
