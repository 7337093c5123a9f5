"""What may come next in card text that is being typed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

from jalkapallo import limits
from jalkapallo.script import declaring
from jalkapallo.script.glossary import Glossary
from jalkapallo.script.grammar import patterns
from jalkapallo.script.grammar.parser import TAG, Budget, Parser, TooManyWays
from jalkapallo.script.grammar.patterns import OneOfWords, Slot
from jalkapallo.script.language.spelling import BULLET, LINE, NUMBER, STOP, spellings, words

_TO_COMPLETE = 200_000
_UNTYPED = ("⁺", "—", "'s")  # spellings that stand for something else


def completions(text: str, kind: str, lang: str, glossary: Glossary) -> list[str]:
    declaring.load("steps")
    declaring.load("read")
    begun = re.search(r"[^\W\d_]{1,100}$", text[-100:])
    before = text.removesuffix(begun[0]) if begun else text
    said = [*words(before)] if len(text) <= limits.SCRIPT_LENGTH else []
    ends = [at for at, word in enumerate(said) if word.spelling in (STOP, LINE, BULLET)]
    sentence = said[ends[-1] + 1 :] if ends else said
    parser = Parser(sentence, lang, glossary, Budget(_TO_COMPLETE))
    try:
        is_whole = bool(parser.readings("sentence"))
    except (TooManyWays, RecursionError):
        return []
    if parser.reached < len(sentence) or len(text) > limits.SCRIPT_LENGTH:
        return []
    last = sentence[-1].spelling if sentence else STOP
    found = [*next_words(parser.wanted, lang, glossary, every_form=bool(begun)), *[STOP] * is_whole]
    found.sort(key=lambda word: [-n for n in _uses(lang, kind == "referee", last, word.lower())])
    if not sentence:
        found = [word[:1].upper() + word[1:] for word in found]
    return [word for word in found if word.lower().startswith(begun[0].lower() if begun else "")]


def next_words(
    wanted: Iterable[OneOfWords | Slot], lang: str, glossary: Glossary, *, every_form: bool = False
) -> list[str]:
    """The words that can start these, those that the phrase book uses most first."""
    found: list[str] = []
    for start in _first_words(wanted):
        if isinstance(start, OneOfWords):
            found += (*start.usual, *sorted(start.spellings if every_form or lang == "en" else ()))
        elif start.category.name == TAG:
            found += glossary.called(lang, start.category.features)
        elif start.category.name == NUMBER:
            found += ("1", "2", "3")
    unique = (word for word in dict.fromkeys(found) if word not in _UNTYPED)
    return sorted(unique, key=lambda word: -_uses(lang, False, "", word.lower())[-1])


def _first_words(wanted: Iterable[OneOfWords | Slot]) -> Iterator[OneOfWords | Slot]:
    pending, seen = [*wanted][::-1], set()
    while pending:
        each = pending.pop()
        if isinstance(each, OneOfWords) or each.category.name[0] == "#":
            yield each
        elif each.category not in seen:
            seen.add(each.category)
            rules = patterns.rules(each.category)
            pending += [start for rule in rules for start in patterns.starts(rule.pattern)][::-1]


def _uses(lang: str, is_referee: bool, last: str, word: str) -> tuple[int, int]:
    """How often the phrase book has the word after `last` on such a card, and how often at all."""
    pairs = _phrase_book(lang)
    return pairs.get((is_referee, last, word), 0), pairs.get(word, 0)


@cache
def _phrase_book(lang: str) -> dict[object, int]:
    uses: dict[object, int] = {}
    for example in declaring.EXAMPLES:
        said = (STOP, *spellings(getattr(example, lang)))
        for last, word in pairwise(said):
            for key in (word, (example.kind == "referee", last, word)):
                uses[key] = uses.get(key, 0) + 1
    return uses
