"""What a script does and which moments it answers, in the words of `does:` and `on:`."""

import functools
from typing import get_args

from jalkapallo.script import tree
from jalkapallo.script.parser import parse

_DEED_OF: dict[type[tree.Node], str] = {
    tree.Draw: "draw",
    tree.Discard: "discard",
    tree.Book: "book",
    tree.Reveal: "reveal",
    tree.Score: "score",
    tree.Choose: "choose",
    tree.Remove: "remove",
    tree.Return: "return",
    tree.Take: "take",
    tree.Give: "give",
    tree.PlayIt: "play",
    tree.Stay: "stay",
    tree.Cancel: "cancel",
    tree.EndAttack: "end-attack",
    tree.If: "if",
    tree.May: "may",
    tree.Either: "either",
    tree.Roll: "roll",
    tree.Have: "have",
    tree.OnlyIf: "only-if",
    tree.When: "when",
}
_NAMED = [name.replace(" ", "-") for name in get_args(tree.MomentName)]

# Each spelling, with the word that `deeds` or `moments` gives for it.
DEEDS = {
    spelling: deed
    for deed in (*_DEED_OF.values(), "yellow", "red")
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
    for moment in _NAMED
    for verb, dash, rest in [moment.partition("-")]
    for spelling in (moment, verb.removesuffix("s") + dash + rest, rest or moment)
} | {"any-time": "any-time", "anytime": "any-time", "any": "any-time"}


@functools.lru_cache(maxsize=256)
def deeds(script: str) -> frozenset[str]:
    nodes = list(tree.walk(parse(script)))
    colours = {node.colour for node in nodes if isinstance(node, tree.Book)}
    return frozenset(colours | {_DEED_OF[type(node)] for node in nodes if type(node) in _DEED_OF})


@functools.lru_cache(maxsize=256)
def moments(script: str) -> frozenset[str]:
    """`any time` fits every moment."""
    found = set()
    for sentence in parse(script).sentences:
        if isinstance(sentence, tree.When):
            if sentence.moment is None:
                return frozenset(MOMENTS.values())
            found.add(sentence.moment.name.replace(" ", "-"))
    return frozenset(found)
