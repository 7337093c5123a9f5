"""Phrases for a team that the state of the match picks out, as in "the losing team"."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.phrases import Said, reads
from jalkapallo.script.grammar.scene import Scene, Shares
from jalkapallo.script.read.counting import Countable, how_many, score_of
from jalkapallo.script.read.in_turn import in_turn

example(
    "Teams",
    "The losing team draws two cards.",
    "Tappiolla oleva joukkue nostaa kaksi korttia.",
)


@reads(
    "which_team",
    en="the <lead> team|side | (the|whichever) team|side [that|which] is <lead>",
    fi="<lead> oleva joukkue",
)
def _by_the_score(scene: Scene, lead: int) -> tree.Compare:
    """When that team is you."""
    mine, theirs, ahead = score_of(scene, "you", lead)
    return tree.Compare(mine, ">" if ahead else "<", theirs)


@reads(
    "which_team",
    en="(the|whichever) team|side (with | [that|which] has) <more> <what=comparable>",
    fi="[se] joukkue , jolla on <more> <what=comparable> ,",
)
def _by_numbers(scene: Scene, more: tree.Comparison, what: Countable) -> tree.Compare:
    scene.require(more in ("<", ">"))
    return tree.Compare(how_many(scene, what, "your"), more, how_many(scene, what, "opposing"))


@reads("simple", en="<which_team> <act:third>", fi="<which_team> <act:third>")
def _whichever_it_is(scene: Scene, which_team: tree.Compare, act: Said) -> None:
    """If they are level, neither acts."""
    scene.verb = "third"
    in_turn(scene, Shares(test=which_team), lambda: scene.read(act))
