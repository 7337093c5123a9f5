"""Declares what card text may say, in English and in Finnish beside what it means.

A phrase belongs to a category, and its pattern is made of these:

| Pattern | Matches |
|---|---|
| `word` | that word |
| `word*`, `word:gen.pl` | a form of the word: any, or one with those features |
| `word~`, `word:$.pl` | the form that the phrase was asked for, perhaps with more features |
| `<cards>`, `<what=cards:obj>` | a phrase of that category, for the parameter of that name |
| `a|b`, `(a b | c)` | one of them; so does a new line, unless it is indented further |
| `[a]`, `(a)…` | it or nothing; it once or more |
| `{a & b & [c]}` | all of them in any order, with words such as "also" in between |
| `\\(` | the bracket itself |

A function says what its phrases mean. One that returns `None` turns the words down. One whose
first parameter is `scene` is called when the reader gets there, and may do steps; a parameter of
the type `Said` is then left for it to read when it wants to.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from inspect import CO_VARARGS
from typing import Any, NamedTuple, TypeVar

import attrs

from jalkapallo.script.findings import Span

F = TypeVar("F", bound=Callable[..., Any])


@attrs.frozen(eq=False)
class Meaning:
    function: Callable[..., Any]
    needs_scene: bool
    names: frozenset[str]
    unread: frozenset[str]  # the parameters that take a `Said`
    rest: str | None  # the parameter for the parts that it does not name

    @classmethod
    def of(cls, function: Callable[..., Any]) -> Meaning:
        code = function.__code__
        count = code.co_argcount + code.co_kwonlyargcount
        names = code.co_varnames[:count]
        rest = code.co_varnames[count] if code.co_flags & CO_VARARGS else None
        unread = [name for name, type_ in function.__annotations__.items() if "Said" in type_]
        return cls(function, "scene" in names, frozenset(names), frozenset(unread), rest)

    def reads_later(self, part: str) -> bool:
        return (part if part in self.names else self.rest) in self.unread

    def __call__(self, parts: Parts, *scene: object) -> Any:
        rest = [part for name, part in parts if self.rest and name not in self.names]
        return self.function(*scene, *rest, **{n: part for n, part in parts if n in self.names})


Parts = tuple[tuple[str, Any], ...]


@attrs.frozen(cache_hash=True)
class Said:
    """A phrase whose meaning depends on what was said before it."""

    meaning: Meaning
    parts: Parts
    span: Span = attrs.field(eq=False)


def every_part(said: Said) -> Iterator[tuple[str, Any]]:
    """By name, at any depth, for a look ahead at words that have yet to be read."""
    for name, part in said.parts:
        yield name, part
        if type(part) is Said:
            yield from every_part(part)


class Declaration(NamedTuple):
    en: str
    fi: str
    meaning: Meaning | None  # `None` if it means what its one part does


PHRASES: dict[str, list[Declaration]] = defaultdict(list)


def reads(category: str, en: str = "", fi: str = "") -> Callable[[F], F]:
    def declare(function: F) -> F:
        PHRASES[category].append(Declaration(en, fi, Meaning.of(function)))
        return function

    return declare


def means(category: str, value: object, en: str = "", fi: str = "") -> None:
    reads(category, en, fi)(lambda: value)


def same(category: str, en: str = "", fi: str = "") -> None:
    """Phrases that mean what their one part does or, with no part, only that they were said."""
    PHRASES[category].append(Declaration(en, fi, None))
