"""A goal attempt that a card declares."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.phrases import reads
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.finnish_cards import inflected

example("The course of an attack", "Declare a goal attempt.", "Julista maalintekoyritys.")


@attrs.frozen
class Declare(tree.Step):
    """Only on the team's own turn as the attacker, and only once."""

    does = "declare"

    who: tree.Who

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts(self.who, opens=("declares", self.who), can_fall_short=True)


@reads(
    "act",
    en="declare~ {[<attempt>]} | announce~ a goal attempt | go~ for goal",
    fi="julistaa~ {<attempt:obj>}",
)
def _declare(scene: Scene) -> None:
    scene.do(Declare(scene.actor))


@English.says(Declare)
def _in_english(step: Declare, say: English) -> str:
    return say.act("declare", "a goal attempt")


@Finnish.says(Declare)
def _in_finnish(step: Declare, say: Finnish) -> str:
    return say.act("julistaa", inflected("maalintekoyritys", f"{say.object_case}.sg"))
