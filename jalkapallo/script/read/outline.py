"""Cuts card text into sentences, with each list of bullets as one word of the sentence it ends."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from jalkapallo import limits
from jalkapallo.script.findings import Span, fault
from jalkapallo.script.grammar.phrases import Said
from jalkapallo.script.grammar.scene import Refusal
from jalkapallo.script.language.spelling import BULLET, LETTER, LINE, STOP, Word, words

LIST = "#list"
TOO_DEEP = fault(
    "script-too-deep",
    f"Blocks and brackets may be at most {limits.SCRIPT_DEPTH} deep.",
    f"Luetteloita ja sulkeita voi olla sisäkkäin enintään {limits.SCRIPT_DEPTH}.",
)
_GOES_ON = (",", ";", ":", "—", "or", "tai", "and", "ja")  # a line that ends so is not at its end
_DEEPEST = 4 * limits.SCRIPT_DEPTH  # printed text needs more brackets than its script did


@attrs.define(eq=False)
class Sentence:
    words: list[Word]
    span: Span  # with its full stop
    starts_line: bool
    asides: dict[str, list[Word]] = attrs.Factory(dict)  # the "(X = …)" of each letter
    readings: list[Said] = attrs.Factory(list)  # once it is parsed
    letters: dict[str, list[Said]] = attrs.Factory(dict)


@attrs.frozen(eq=False)
class Items:
    items: tuple[list[Sentence], ...]


def outline(text: str) -> list[Sentence]:
    lines = [*_lines([*words(text)])]
    return [sentence for item in _items(lines[::-1], 0) for sentence in item]


def every_sentence(sentences: list[Sentence]) -> Iterator[Sentence]:
    for sentence in sentences:
        yield sentence
        if isinstance(items := sentence.words[-1].value, Items):
            for item in items.items:
                yield from every_sentence(item)


def _lines(text: list[Word]) -> Iterator[tuple[int, list[Word]]]:
    """The words of each line, and how many bullets it starts with."""
    depth = 0
    line: list[Word] = []
    for word in text:
        if word.spelling == LINE and line and line[-1].spelling in _GOES_ON:
            continue
        if word.spelling in (LINE, BULLET):
            if line:
                yield depth, line
            depth, line = word.value if isinstance(word.value, int) else 0, []
            if depth > _DEEPEST:
                raise Refusal(TOO_DEEP.at((word.start, word.end)))
        else:
            line.append(word)
    if line:
        yield depth, line


def _items(lines: list[tuple[int, list[Word]]], depth: int) -> Iterator[list[Sentence]]:
    """Takes the lines of this depth off the end of `lines`, with those that are under them."""
    while lines and lines[-1][0] >= depth:
        own_depth, line = lines.pop()
        while depth and line[-1].spelling in ("or", "tai", ",", ";") and len(line) > 1:
            line.pop()
        if line[-1].spelling != STOP and lines and lines[-1][0] > own_depth:
            items = Items(tuple(filter(None, _items(lines, own_depth + 1))))
            if items.items:
                line.append(
                    Word(LIST, items.items[0][0].span[0], items.items[-1][-1].span[1], items)
                )
        yield [*_sentences(line)]


def _sentences(line: list[Word]) -> Iterator[Sentence]:
    said: list[Word] = []
    brackets = 0
    for word, after in zip(line, [*line[1:], None], strict=True):
        brackets += (word.spelling in "([") - (word.spelling in ")]")
        if brackets > _DEEPEST:
            raise Refusal(TOO_DEEP.at((word.start, word.end)))
        if word.spelling != STOP:
            said.append(word)
        is_remark = word.spelling == ")" and said[0].spelling == "(" and brackets == 0
        if said and (after is None or is_remark or (word.spelling == STOP and brackets <= 0)):
            asides = _cut_asides(said)
            if said[-1].spelling in (";", ",") and len(said) > 1:
                said.pop()
            yield Sentence(said, (said[0].start, word.end), said[0] is line[0], asides)
            said = []


def _cut_asides(said: list[Word]) -> dict[str, list[Word]]:
    """Takes out each "(X = …)", which may stand anywhere in its sentence."""
    asides: dict[str, list[Word]] = {}
    opened: list[int] = []
    kept: list[Word] = []
    for word in said:
        kept.append(word)
        if word.spelling == "(":
            opened.append(len(kept) - 1)
        elif word.spelling == ")" and opened and (start := opened.pop()):
            letter = next((w for w in kept[start + 1 : start + 3] if w.spelling == LETTER), None)
            if letter and str(letter.value) not in asides:
                asides[str(letter.value)] = kept[start:]
                del kept[start:]
    said[:] = kept
    return asides
