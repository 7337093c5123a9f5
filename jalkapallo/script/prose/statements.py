"""The team that a rule is about, as its subject. `anyone` is both."""

from __future__ import annotations

from typing import Literal, TypeAlias

from jalkapallo.script import tree
from jalkapallo.script.language import english
from jalkapallo.script.prose.finnish_cards import inflected

Ruled: TypeAlias = tree.Who | Literal["anyone"]

_NAMES = {
    "you": ("you", "sinä"),
    "opponent": ("your opponent", "vastustaja"),
    "anyone": ("each team", "kumpikin joukkue"),
    "attacker": ("the attacking team", "hyökkäävä joukkue"),
    "defender": ("the defending team", "puolustava joukkue"),
    "that": ("that team", "se joukkue"),
}


def subject(who: Ruled) -> str:
    return _NAMES[who][0]


def does(who: Ruled, verb: str) -> str:
    return f"{subject(who)} {english.form(verb, 'base' if who == 'you' else 'third')}"


def cannot(who: Ruled) -> str:
    return "neither team can" if who == "anyone" else f"{subject(who)} cannot"


def whose(who: Ruled) -> str:
    return "your" if who == "you" else f"{subject(who)}'s"


def in_case(who: Ruled, case: str) -> str:
    return inflected(_NAMES[who][1], f"{case}.sg")


def owned(who: Ruled, noun: str, case: str) -> str:
    """As in "kuviossasi" and "vastustajan kuviossa"."""
    if who == "you":
        return inflected(noun, f"{case}.sg.si")
    return f"{in_case(who, 'gen')} {inflected(noun, f'{case}.sg')}"


def does_not(who: Ruled) -> str:
    """The Finnish verb of negation, with its subject."""
    return {"you": "et", "anyone": "kumpikaan joukkue ei"}.get(who) or f"{in_case(who, 'nom')} ei"
