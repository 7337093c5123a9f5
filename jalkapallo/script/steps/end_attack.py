"""Ending the attack."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example, tidies
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import reads, same
from jalkapallo.script.grammar.scene import UNTRUE, Scene
from jalkapallo.script.known import SIDE_OF, Known
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.steps.cancel import Cancel

example(
    "Bookings and goals",
    "End the attack and take a red card.",
    "Hyökkäysvaihe päättyy, ja saat punaisen kortin.",
    "you get red; end attack",
)

_WHOSE_ATTACK = fault(
    "untrue-reminder",
    'This ends any attack. Write "the attack", or say that the card is played only when {role}.',
    'Tämä päättää minkä tahansa hyökkäyksen. Kirjoita "hyökkäys" tai lisää "Pelaa vain {role}."',
)
_ROLES = {
    ("your", "en"): "attacking",
    ("opposing", "en"): "defending",
    ("your", "fi"): "hyökätessäsi",
    ("opposing", "fi"): "puolustaessasi",
}


@attrs.frozen
class EndAttack(tree.Step):
    does = "end-attack"

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts(ends_attack=True)


same(
    "no_goal",
    en="[,] (without a | with no | and there is no | no) goal|shot [being] [scored]",
    fi="ilman maalia|laukausta | [,] eikä maalia tule|synny | maalittomana | siihen | tähän",
)


@reads(
    "act",
    en="(end~|stop~) [the|this|that | <whose>] [current] attack {[phase] & [<no_goal>]}",
    fi="""
    päättää~|lopettaa~|keskeyttää~|katkaista~ {[tämä:obj.sg | <whose>] <attack:obj.sg> &
      [<no_goal>]}
    """,
)
@reads(
    "event",
    en="""
    [the|this|that | <whose>] [current] attack [phase] [<aside>]
      (ends | stops | is over|ended|stopped)
      {[<no_goal>]}
    the ball goes out [of play]
    """,
    fi="[tämä | <whose>] <attack:nom.sg> päättyy|loppuu|keskeytyy {[<no_goal>]}",
)
def _end(scene: Scene, whose: Mention | None = None) -> None:
    if whose and scene.attacking_side != whose.side != "attacking":
        scene.refuse(_WHOSE_ATTACK, role=scene.fitting(_ROLES.get((str(whose.side), scene.lang))))
    scene.do(EndAttack())


@reads("event", fi="<attack:nom.sg.si> päättyy|loppuu|keskeytyy {[<no_goal>]}")
def _end_yours(scene: Scene) -> None:
    _end(scene, Mention(side="your"))


@reads(
    "remark",
    en="[there is | it is] no goal | no goal is scored",
    fi="maalia ei tule|synny | ei maalia",
)
def _no_goal(scene: Scene) -> None:
    moment = scene.known.moment
    if moment and moment.name in ("shoots", "scores") and not scene.known.ended:
        scene.do(Cancel())
    else:
        scene.require(isinstance(scene.last_step(), EndAttack), UNTRUE)


@reads("act", en="lose~ (the ball | possession [of the ball])", fi="menettää~ pallon")
def _lose_the_ball(scene: Scene) -> None:
    _end(scene, Mention(side=SIDE_OF[scene.actor]))


@tidies
def with_the_end_last(block: tree.Block, known: Known) -> tree.Block:
    """No step runs once the attack has ended, but a card means all that it says."""
    ends = [step for step in block if not step.blocks and step.facts.ends_attack]
    goals = [step for step in ends if not isinstance(step, EndAttack)]
    return (*(step for step in block if step not in ends), *(goals or ends[:1]))


@English.says(EndAttack)
def _in_english(step: EndAttack, say: English) -> str:
    return say.act("end", "the attack")


@Finnish.says(EndAttack)
def _in_finnish(step: EndAttack, say: Finnish) -> str:
    return "lopettaa hyökkäysvaiheen" if say.infinitive else "hyökkäysvaihe päättyy"
