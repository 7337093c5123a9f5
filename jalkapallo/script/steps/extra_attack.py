"""An attack outside the order of H1."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish

example(
    "The course of an attack",
    "You get an extra attack. End the attack.",
    "Saat ylimääräisen hyökkäysvaiheen. Hyökkäysvaihe päättyy.",
)


@attrs.frozen
class ExtraAttack(tree.Step):
    """It is played when this attack is over."""

    does = "extra-attack"

    who: tree.Who

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts(self.who, can_fall_short=True)


# "One extra attack" may be a point.
means(
    "extra_attacks",
    1,
    en="""
    (an extra|additional|bonus | another) attack [phase]
    <one> extra|additional|more attack phase
    """,
    fi="""
    [<one>] (ylimääräinen:obj.sg|uusi:obj.sg) <attack:obj.sg> | [<one>] lisähyökkäys|lisähyökkäyksen
    """,
)
means(
    "extra_attacks",
    2,
    en="two (extra|additional|more) (attacks | attack phases)",
    fi="kaksi (ylimääräistä hyökkäysvaihetta | lisähyökkäystä)",
)
same(
    "after_this",
    en="after this [one | attack [phase]] | when this (one | attack [phase]) (ends | is over)",
    fi="tämän (hyökkäyksen|hyökkäysvaiheen) jälkeen",
)


@reads("simple", en="<after_this> [,] <simple>", fi="<after_this> <simple>")
def _after_this(scene: Scene, simple: Said) -> None:
    steps = scene.block(simple)
    scene.require(steps and all(isinstance(step, ExtraAttack) for step in steps))
    for step in steps:
        scene.do(step)


@reads(
    "act",
    en="(get~|gain~|take~|receive~|start~|play~) {<extra_attacks> & [<after_this>]}",
    fi="saada~|aloittaa~|pelata~ {<extra_attacks> & [<after_this>]}",
)
def _extra_attack(scene: Scene, extra_attacks: int) -> None:
    for _ in range(extra_attacks):
        scene.do(ExtraAttack(scene.actor))


@English.says(ExtraAttack)
def _in_english(step: ExtraAttack, say: English) -> str:
    return say.act("take" if say.infinitive else "get", "an extra attack", stated=True)


@Finnish.says(ExtraAttack)
def _in_finnish(step: ExtraAttack, say: Finnish) -> str:
    verb = "pelata" if say.infinitive else "saada"
    return say.act(verb, "ylimääräisen hyökkäysvaiheen", stated=True)
