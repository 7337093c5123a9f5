"""What a step's file may declare, beside its class and its phrases."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Callable, Iterator
from functools import cache, singledispatch
from typing import NamedTuple, TypeAlias

import attrs

from jalkapallo.script import tree
from jalkapallo.script.findings import Flaw
from jalkapallo.script.known import Known

Tidying: TypeAlias = Callable[[tree.Block, Known], tree.Block]


@attrs.frozen
class Draft(tree.Step):
    """Stands among the steps while a text is read or written, and never reaches a match."""


@attrs.frozen
class MayStand(Draft):
    """It is a standing sentence, unless it turns out to be part of something that is done once."""

    def as_sentence(self, condition: tree.Condition | None) -> tree.Sentence:
        raise NotImplementedError

    def as_step(self) -> tree.Step:
        raise NotImplementedError


class Example(NamedTuple):
    """A line of the phrase book."""

    topic: str
    kind: str
    en: str
    fi: str
    short: str  # the same in the short form, if it can say it


EXAMPLES: list[Example] = []
TIDYINGS: list[Tidying] = []


def example(topic: str, en: str, fi: str, short: str = "", *, kind: str = "event") -> None:
    EXAMPLES.append(Example(topic, kind, en, fi, short))


def tidies(tidying: Tidying) -> Tidying:
    """Puts each block of a text that has been read into its final shape."""
    TIDYINGS.append(tidying)
    return tidying


@singledispatch
def faults(step: tree.Step | tree.Rule, known: Known) -> Iterator[Flaw]:
    """What is wrong with a step or a rule at its place in a script."""
    return iter(())


@singledispatch
def futility(step: tree.Step, known: Known) -> Flaw | None:
    """Why a step can do nothing there. It is then not printed, and card text may not say it."""
    return None


@cache
def load(room: str) -> None:
    """Imports every module of a room of `script`, for what it declares."""
    package = importlib.import_module(f"{__package__}.{room}")
    for module in pkgutil.iter_modules(package.__path__):
        importlib.import_module(f"{package.__name__}.{module.name}")


def every_step() -> list[type[tree.Step]]:
    return _declared(tree.Step)


def every_rule() -> list[type[tree.Rule]]:
    return _declared(tree.Rule)


def _declared(base: type[tree.N]) -> list[type[tree.N]]:
    load("steps")
    # attrs leaves behind the class that it was given, beside the one that it makes.
    named = {each.__name__: each for each in base.__subclasses__()}
    return [each for name, each in sorted(named.items()) if name != Draft.__name__]
