"""Finds every way in which a sentence is a phrase of the grammar.

It goes top down, tries only the phrases that can start with the next word, and remembers what it
found at each word. Readings that mean the same are kept once.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from jalkapallo.script import tree
from jalkapallo.script.glossary import Glossary
from jalkapallo.script.grammar import patterns
from jalkapallo.script.grammar.patterns import (
    AnyOrder,
    Category,
    InOrder,
    OneOfWords,
    Pattern,
    Slot,
)
from jalkapallo.script.grammar.phrases import Meaning, Parts, Said
from jalkapallo.script.language.spelling import Word, spelling_of

TAG, NAME = "#tag", "#name"

_Match: TypeAlias = tuple[int, Parts]  # where it ends, and what its slots hold


class TooManyWays(Exception):
    """Reading has used up its budget."""


class Budget:
    """Work that is counted, so that a text gets the same answer on every machine."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooManyWays


class Parser:
    """Parses one sentence. Afterwards it knows how far it got, and what it wanted there."""

    def __init__(
        self, words: Sequence[Word], lang: str, glossary: Glossary, budget: Budget
    ) -> None:
        self.words = words
        self.reached = 0
        self.wanted: list[OneOfWords | Slot] = []
        self.lang = lang
        self._budget = budget
        self._spellings = [*(word.spelling for word in words), ""]
        plain = [spelling_of(word) for word in words]
        self._tags = [[*glossary.namings(plain[at:], lang)] for at in range(len(words))] + [[]]
        names = glossary.names
        self._names = [[*names.starting(plain[at:], lang)] for at in range(len(words))] + [[]]
        self._plain = plain
        self._found: dict[tuple[Category, int], list[tuple[int, Any]]] = {}

    def readings(self, category: str) -> list[Any]:
        """What all the words together can mean."""
        found = self._phrases(Slot("", Category(self.lang, category)), 0)
        self.reached = max([self.reached, *(end for end, _ in found)])
        return [meaning for end, meaning in found if end == len(self.words)]

    def _want(self, pattern: OneOfWords | Slot, at: int) -> None:
        if at > self.reached:
            self.reached, self.wanted = at, []
        if at == self.reached:
            self.wanted.append(pattern)

    def _phrases(self, slot: Slot, at: int) -> list[tuple[int, Any]]:
        category = slot.category
        found = self._found.get((category, at))
        if found is None:
            self._want(slot, at)
            each = self._supplied if category.name[0] == "#" else self._declared
            found = self._found[category, at] = [*dict.fromkeys(each(category, at))]
        return found

    def _supplied(self, category: Category, at: int) -> Iterator[tuple[int, Any]]:
        if category.name == self._spellings[at]:
            yield at + 1, self.words[at].value
        elif category.name == NAME:
            yield from ((at + length, name) for length, name in self._names[at])
        elif category.name == TAG:
            for naming in self._tags[at]:
                end = at + naming.length
                if naming.fits(self._plain[end - 1], category.features):
                    yield end, (naming.tag, naming.kind)

    def _declared(self, category: Category, at: int) -> Iterator[tuple[int, Any]]:
        index = patterns.rules_by_first_word(category)
        rules = index.get(self._spellings[at], [])
        if self._tags[at]:
            rules = rules + index.get(TAG, [])
        if self._names[at]:
            rules = rules + index.get(NAME, [])
        for pattern, meaning in rules:
            for end, parts in self._matches(pattern, at, ()):
                if end > at and (value := self._meant(meaning, parts, at, end)) is not None:
                    yield end, value

    def _meant(self, meaning: Meaning | None, parts: Parts, at: int, end: int) -> Any:
        self._budget.spend(4)
        names = meaning.names if meaning else ()
        parts = tuple(part for part in parts if part[1] is not True or part[0] in names)
        if meaning is None and len(parts) < 2:
            return parts[0][1] if parts else True
        meaning = meaning or _THE_ONE_PART
        span = self.words[at].start, self.words[end - 1].end
        if meaning.needs_scene or any(type(part) is Said for _, part in parts):
            return Said(meaning, parts, span)
        return placed(meaning(parts), span)

    def _matches(self, pattern: Pattern, at: int, parts: Parts) -> list[_Match]:
        if type(pattern) is OneOfWords:
            if self._spellings[at] in pattern.spellings:
                return [(at + 1, parts)]
            if at >= self.reached:
                self._want(pattern, at)
            return []
        if type(pattern) is Slot:
            found = self._phrases(pattern, at)
            self._budget.spend(1 + len(found))
            return [(end, (*parts, (pattern.name, value))) for end, value in found]
        if type(pattern) is InOrder:
            matches = [(at, parts)]
            for item in pattern.items:
                matches = [each for end, had in matches for each in self._matches(item, end, had)]
                if not matches:
                    break
            return matches
        if type(pattern) is AnyOrder:
            return [*self._in_any_order(pattern, at, parts, frozenset())]
        if type(pattern) is patterns.Repeated:
            matches = self._matches(pattern.items[0], at, parts)
            for end, had in matches:  # which grows
                matches += self._matches(pattern.items[0], end, had)
            return matches
        assert isinstance(pattern, patterns.OneOf)
        return [each for item in pattern.items for each in self._matches(item, at, parts)]

    def _in_any_order(
        self, pattern: AnyOrder, at: int, parts: Parts, used: frozenset[int]
    ) -> Iterator[_Match]:
        if used >= pattern.needed:
            yield at, parts
        for index, item in enumerate(pattern.items):
            if index not in used:
                for end, had in self._matches(item, at, parts):
                    if end > at:
                        yield from self._in_any_order(pattern, end, had, used | {index})


def placed(value: Any, span: tuple[int, int]) -> Any:
    """A node that does not yet know where its words are is told."""
    is_new = isinstance(value, tree.Node) and value.span == (0, 0)
    return tree.changed(value, span=span) if is_new else value


def _the_one_part(*parts: Any) -> Any:
    """The others are reminders, which have been found true by now."""
    return next((part for part in parts if part is not None and part is not True), True)


_THE_ONE_PART = Meaning.of(_the_one_part)
