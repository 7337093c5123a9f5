"""What a script does and which moments it answers, in the words of `does:` and `on:`."""

import functools
from itertools import pairwise

from jalkapallo.script import tree
from jalkapallo.script.declaring import every_rule, every_step
from jalkapallo.script.moments import MOMENTS as OCCASIONS
from jalkapallo.script.steps.book import Book
from jalkapallo.script.steps.each_team import EachTeam, is_a_pair

_DEED_OF: dict[type[tree.Node], str] = {
    **{step: step.does for step in every_step()},
    **{rule: rule.does for rule in every_rule()},
    tree.Roll: "roll",
    tree.Coin: "coin",
    tree.Have: "have",
    tree.OnlyIf: "only-if",
    tree.Cost: "cost",
    tree.When: "when",
    tree.Ability: "ability",
    tree.CountersOn: "counter",
}
_NAMED = [name.replace(" ", "-") for name in OCCASIONS]
_AT_ANY_TIME = {"any-time", *(name for name in _NAMED if OCCASIONS[name.replace("-", " ")].always)}

# Each spelling, with the word that `deeds` or `moments` gives for it.
DEEDS = {
    spelling: deed
    for deed in (*_DEED_OF.values(), "yellow", "red", "random")
    for spelling in (deed, f"{deed}s")
} | {
    "end": "end-attack",
    "play-it": "play",
    "has": "have",
    "get": "book",
    "get-yellow": "yellow",
    "get-red": "red",
}
MOMENTS = {
    spelling: moment
    for moment in reversed(_NAMED)  # of two that end alike, the first has the short spelling
    for verb, dash, rest in [moment.partition("-")]
    for spelling in (moment, verb.removesuffix("s") + dash + rest, rest or moment)
} | {"any-time": "any-time", "anytime": "any-time", "any": "any-time"}


@functools.lru_cache(maxsize=256)
def deeds(script: tree.Script) -> frozenset[str]:
    nodes = list(tree.walk(script))
    words: set[str] = {node.colour for node in nodes if isinstance(node, Book)}
    words |= {"random" for node in nodes if getattr(node, "at_random", False)}
    if any(is_a_pair(pair) for node in nodes for pair in pairwise(_steps_in(node))):
        words.add(EachTeam.does)
    return frozenset(words | {_DEED_OF[type(node)] for node in nodes if type(node) in _DEED_OF})


def _steps_in(node: tree.Node) -> list[tree.Step]:
    return [part for part in tree.parts(node) if isinstance(part, tree.Step)]


@functools.lru_cache(maxsize=256)
def moments(script: tree.Script) -> frozenset[str]:
    """`any time` fits the moments that every match has."""
    found = set()
    for sentence in script.sentences:
        if isinstance(sentence, tree.When):
            if sentence.moment is None:
                found |= _AT_ANY_TIME
                continue
            found.add(sentence.moment.name.replace(" ", "-"))
    return frozenset(found)
