"""Changes a number in a script, and leaves the rest of the designer's wording as it is."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TypeAlias

from jalkapallo.script import tree
from jalkapallo.script.glossary import Glossary
from jalkapallo.script.language import english, finnish
from jalkapallo.script.reading import read
from jalkapallo.script.write.rules_text import rules_text

Written: TypeAlias = tree.Whole | tree.ValueTest

_DIGITS = re.compile(r"(?:(?<![\w/])[-−–]\s*)?\d+")
_WORD = re.compile(r"[^\W\d_]+")
_MOST_AGREEING = 4  # words after a number, as in "kaksi satunnaista korttia"
_ARTICLES = ("a", "an", "the", "another")
_FINNISH_COUNTED = """kortti käsikortti pelaaja piste hyökkäyspiste puolustuspiste tähti kilpi maali
    satunnainen keltainen punainen uusi ylimääräinen päällimmäinen ylin"""


def numbers_in(script: tree.Script) -> list[Written]:
    """Those that the text has words for, each once."""
    nodes = (node for node in tree.walk(script) if isinstance(node, tree.Whole | tree.ValueTest))
    return [*{node.span: node for node in nodes if node.span != (0, 0)}.values()]


def with_number(text: str, kind: str, glossary: Glossary, place: int, number: int) -> str:
    """The script with another value for that one of its `numbers_in`.

    If no change to the words themselves reads as that, it is given in the standard wording.
    """
    reading = read(text, kind, glossary)
    old = numbers_in(reading.script)[place]

    def turned(node: tree.Node) -> tree.Node:
        is_it = type(node) is type(old) and node.span == old.span
        return tree.changed(node, number=number) if is_it else node

    wanted, lang = tree.rebuilt(reading.script, turned), reading.lang
    for candidate in _rewordings(text, old, number, lang):
        if read(candidate, kind, glossary).script == wanted:
            return candidate
    return rules_text(wanted, kind, lang, glossary, glossary.labels(lang))


def _rewordings(text: str, old: Written, number: int, lang: str) -> Iterator[str]:
    start, end = old.span
    for found in reversed([*_DIGITS.finditer(text, start, end)]):
        yield text[: found.start()] + str(number) + _agreeing(text[found.end() :], number, lang)
    words = [*_WORD.finditer(text, 0, end)]
    for at, word in enumerate(words):
        is_own = word.start() >= start or (at + 1 < len(words) and words[at + 1].start() == start)
        if is_own and (spelt := _in_place_of(word[0], old.number, number, lang)):
            yield text[: word.start()] + spelt + _agreeing(text[word.end() :], number, lang)
    if old.number == 1:  # as in "nosta kortti", which has no word for it
        yield f"{text[:start]}{number}{_agreeing(' ' + text[start:], number, lang)}"


def _in_place_of(word: str, old: int, number: int, lang: str) -> str | None:
    """A numeral for a numeral, and digits for an article."""
    numerals = finnish.NUMERALS if lang == "fi" else english.NUMERALS
    forms: tuple[str, ...] = (numerals[old],) if 0 <= old < len(numerals) else ()
    if lang == "fi" and forms:
        forms = finnish.forms(forms[0], frozenset({"obj", "sg"}))
    if word.lower() in forms and 1 < number < len(numerals):
        return numerals[number].capitalize() if word[0].isupper() else numerals[number]
    return str(number) if word.lower() in (*forms, *_ARTICLES) else None


def _agreeing(rest: str, number: int, lang: str) -> str:
    """What follows a number, in the form that the number asks for."""
    if lang == "en":
        noun = r"^((?: +\w+){0,3}? +(?:card|point|player|goal))s?\b"
        return re.sub(noun, rf"\1{'s' * (number != 1)}", rest, count=1, flags=re.IGNORECASE)
    case = frozenset({"nom" if number == 1 else "par", "sg"})
    counted = {
        spelling: finnish.forms(word, case)[0]
        for word in _FINNISH_COUNTED.split()
        for spelling in finnish.forms(word, frozenset({"obj", "sg"}))
    }
    run = re.match(rf"(?: +(?:{'|'.join(counted)})\b){{0,{_MOST_AGREEING}}}", rest)
    assert run is not None
    return _WORD.sub(lambda word: counted[word[0]], run[0]) + rest[run.end() :]
