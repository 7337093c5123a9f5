"""Turns the patterns of `phrases.py` into matchers, as a text first needs each."""

from __future__ import annotations

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

from jalkapallo.script.grammar.phrases import PHRASES, Meaning
from jalkapallo.script.language import english, finnish

Features: TypeAlias = frozenset[str]

_TOKEN = re.compile(r"\\.| \| |<[^>]*>|[()\[\]{}&|…]|[^\s()\[\]{}&|…<]+")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class Category(NamedTuple):
    """One that starts with `#` is a class of words, which the text itself supplies."""

    lang: str
    name: str
    features: Features = frozenset()


class OneOfWords(NamedTuple):
    spellings: frozenset[str]
    usual: tuple[str, ...]  # one spelling of each word, to offer


class Slot(NamedTuple):
    name: str
    category: Category


class InOrder(NamedTuple):
    items: tuple[Pattern, ...]


class OneOf(NamedTuple):
    items: tuple[Pattern, ...]


class Repeated(NamedTuple):
    items: tuple[Pattern]


class AnyOrder(NamedTuple):
    items: tuple[Pattern, ...]
    needed: frozenset[int]


Pattern: TypeAlias = OneOfWords | Slot | InOrder | OneOf | Repeated | AnyOrder
_NOTHING = InOrder(())


class Rule(NamedTuple):
    pattern: Pattern
    meaning: Meaning | None


@cache
def rules(category: Category) -> tuple[Rule, ...]:
    if category.name not in PHRASES:
        raise LookupError(f"No phrase is declared as {category.name}.")
    return tuple(
        Rule(_Reader(line, category).choice(), declaration.meaning)
        for declaration in PHRASES[category.name]
        for line in _lines(getattr(declaration, category.lang))
    )


@cache
def rules_by_first_word(category: Category) -> dict[str, list[Rule]]:
    index = defaultdict(list)
    for rule in rules(category):
        for word in first_words(rule.pattern):
            index[word].append(rule)
    return dict(index)


def first_words(pattern: Pattern) -> Iterator[str]:
    for start in starts(pattern):
        if isinstance(start, OneOfWords):
            yield from start.spellings
        elif start.category.name[0] == "#":
            yield start.category.name
        else:
            yield from rules_by_first_word(start.category)


def starts(pattern: Pattern) -> Iterator[OneOfWords | Slot]:
    """What a pattern can start with."""
    if isinstance(pattern, OneOfWords | Slot):
        yield pattern
        return
    for item in pattern.items:
        yield from starts(item)
        if isinstance(pattern, InOrder) and not _may_be_empty(item):
            break


def _may_be_empty(pattern: Pattern) -> bool:
    if isinstance(pattern, OneOfWords | Slot):
        return False
    if isinstance(pattern, AnyOrder):
        return not pattern.needed
    return (any if isinstance(pattern, OneOf) else all)(map(_may_be_empty, pattern.items))


def _lines(patterns: str) -> list[str]:
    return re.sub(r"\n +", " ", textwrap.dedent(patterns).strip()).splitlines()


class _Reader:
    def __init__(self, line: str, category: Category) -> None:
        self._tokens = [*reversed(_TOKEN.findall(line))]
        self._category = category

    def choice(self) -> Pattern:
        items = [self._sequence()]
        while self._takes(" | "):
            items.append(self._sequence())
        return _one_of(items)

    def _takes(self, token: str) -> bool:
        return self._tokens[-1:] == [token] and bool(self._tokens.pop())

    def _sequence(self) -> Pattern:
        items = []
        while self._tokens and self._tokens[-1] not in (" | ", "&", *_CLOSERS.values()):
            options = [self._item()]
            while self._takes("|"):
                options.append(self._item())
            items.append(_one_of(options))
        return items[0] if len(items) == 1 else InOrder(tuple(items))

    def _item(self) -> Pattern:
        token = self._tokens.pop()
        if token not in _CLOSERS:
            return self._slot(token[1:-1]) if token[0] == "<" else self._word(token)
        items = [self.choice()]
        while self._takes("&"):
            items.append(self.choice())
        if not self._takes(_CLOSERS[token]):
            raise SyntaxError(f"{token} is not closed in a phrase for {self._category.name}.")
        if self._takes("…"):
            return Repeated((items[0],))
        if token != "{":
            return items[0] if token == "(" else OneOf((items[0], _NOTHING))
        needed = frozenset(at for at, item in enumerate(items) if not _may_be_empty(item))
        return AnyOrder((*items, self._slot("aside"), self._slot("aside")), needed)

    def _slot(self, text: str) -> Slot:
        named, features = self._inflected(text)
        name, _, category = named.rpartition("=")
        wanted = Category(self._category.lang, category, features or frozenset())
        return Slot(name or category.lstrip("#"), wanted)

    def _word(self, token: str) -> OneOfWords:
        word, features = self._inflected(token.removeprefix("\\"))
        language = finnish if self._category.lang == "fi" else english
        forms = (word,) if features is None else language.forms(word, features)
        return OneOfWords(frozenset(forms), forms[:1])

    def _inflected(self, text: str) -> tuple[str, Features | None]:
        word, colon, named = re.sub(r"(?<=\w)\*$", ":", text.replace("~", ":$")).partition(":")
        if not word or not colon:
            return text, None
        features = frozenset(filter(None, named.split(".")))
        return word, (features - {"$"}) | self._category.features if "$" in features else features


def _one_of(items: list[Pattern]) -> Pattern:
    words = [item for item in items if isinstance(item, OneOfWords)]
    if len(words) > 1:
        spellings = frozenset().union(*(word.spellings for word in words))
        merged = OneOfWords(spellings, tuple(each for word in words for each in word.usual))
        items = [merged, *(item for item in items if not isinstance(item, OneOfWords))]
    return items[0] if len(items) == 1 else OneOf(tuple(items))


@cache
def vocabulary(lang: str) -> frozenset[str]:
    """Every word that some phrase has."""
    words: set[str] = set()
    pending: list[Pattern] = [Slot("", Category(lang, "sentence"))]
    seen = set()
    while pending:
        pattern = pending.pop()
        if isinstance(pattern, OneOfWords):
            words |= pattern.spellings
        elif not isinstance(pattern, Slot):
            pending += pattern.items
        elif pattern.category not in seen and pattern.category.name[0] != "#":
            seen.add(pattern.category)
            pending += (rule.pattern for rule in rules(pattern.category))
    return frozenset(words)
