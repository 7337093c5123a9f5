"""What a script does and which moments it answers, in the words of `does:` and `on:`."""

import functools
from typing import get_args

from jalkapallo.script import tree
from jalkapallo.script.steps.book import Book
from jalkapallo.script.steps.branch import Either, If, May
from jalkapallo.script.steps.cancel import Cancel
from jalkapallo.script.steps.choose import Choose
from jalkapallo.script.steps.discard import Discard
from jalkapallo.script.steps.draw import Draw
from jalkapallo.script.steps.end_attack import EndAttack
from jalkapallo.script.steps.give import Give
from jalkapallo.script.steps.play import PlayIt
from jalkapallo.script.steps.remove import Remove
from jalkapallo.script.steps.reveal import Reveal
from jalkapallo.script.steps.score import Score
from jalkapallo.script.steps.stay import Stay
from jalkapallo.script.steps.take import Return, Take

_DEED_OF: dict[type[tree.Node], str] = {
    Draw: "draw",
    Discard: "discard",
    Book: "book",
    Reveal: "reveal",
    Score: "score",
    Choose: "choose",
    Remove: "remove",
    Return: "return",
    Take: "take",
    Give: "give",
    PlayIt: "play",
    Stay: "stay",
    Cancel: "cancel",
    EndAttack: "end-attack",
    If: "if",
    May: "may",
    Either: "either",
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
def deeds(script: tree.Script) -> frozenset[str]:
    nodes = list(tree.walk(script))
    colours = {node.colour for node in nodes if isinstance(node, Book)}
    return frozenset(colours | {_DEED_OF[type(node)] for node in nodes if type(node) in _DEED_OF})


@functools.lru_cache(maxsize=256)
def moments(script: tree.Script) -> frozenset[str]:
    """`any time` fits every moment."""
    found = set()
    for sentence in script.sentences:
        if isinstance(sentence, tree.When):
            if sentence.moment is None:
                return frozenset(MOMENTS.values())
            found.add(sentence.moment.name.replace(" ", "-"))
    return frozenset(found)
