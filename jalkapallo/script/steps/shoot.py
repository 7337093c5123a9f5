"""A shot with no more turns before it."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.phrases import reads, same
from jalkapallo.script.grammar.scene import UNTRUE, Scene
from jalkapallo.script.known import Known
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish

example(
    "The course of an attack",
    "The attacking team shoots at once.",
    "Hyökkäävä joukkue laukoo heti.",
)
example(
    "The course of an attack",
    "Play when your shot is saved. Your Forwards get +1 attack. Shoot once more.",
    "Pelaa, kun laukauksesi torjutaan. Hyökkääjäsi saavat +1 hyökkäyspisteen. Lauo uudelleen.",
    kind="referee",
)


@attrs.frozen
class Shoot(tree.Step):
    """If the team is attacking, the count comes now, and nothing that is pending goes on."""

    does = "shoot"

    who: tree.Who

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts(self.who, opens=("shoots", self.who), can_fall_short=True)


def _is_a_rebound(known: Known) -> bool:
    return known.moment is not None and known.moment.name == "saved"


same(
    "once_more",
    en="once more | one more time | a second time",
    fi="uudelleen | uudestaan | kerran uudelleen | vielä kerran | toisen kerran",
)
same(
    "no_equaliser",
    en="[,] (without an | with no) (equalising|equalizing) turn",
    fi="ilman tasoittavaa vuoroa",
)


@reads(
    "act",
    en="""
    (shoot~ [at|for|on goal] | take~ (a|the | <owner>) shot) {[<once_more>] & [<no_equaliser>]}
    (take~|get~) (<once_more=a_second> shot)
    """,
    fi="(laukoa~|laukaista~) {[<once_more>] & [kohti maalia] & [<no_equaliser>]}",
)
def _shoot(scene: Scene, once_more: bool = False) -> None:
    scene.require(not once_more or _is_a_rebound(scene.known), UNTRUE)
    scene.do(Shoot(scene.actor))


same("a_second", en="another | one more | a second")


@reads(
    "event",
    en="[the] points are counted {[<once_more>]} | the shot is (taken|counted) {[<once_more>]}",
    fi="pisteet lasketaan {[<once_more>]}",
)
@reads("simple", en="count the points {[<once_more>]}", fi="laske pisteet {[<once_more>]}")
def _count(scene: Scene, once_more: bool = False) -> None:
    with scene.acting("attacker"):
        _shoot(scene, once_more)


@English.says(Shoot)
def _in_english(step: Shoot, say: English) -> str:
    return say.act("shoot", "once more" if _is_a_rebound(say.known) else "at once")


@Finnish.says(Shoot)
def _in_finnish(step: Shoot, say: Finnish) -> str:
    return say.act("laukoa", "uudelleen" if _is_a_rebound(say.known) else "heti")
