"""Standing sentences and triggers that a step sets up for a time."""

from __future__ import annotations

from typing import TypeGuard, cast

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import MayStand, example
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.voice import Voice
from jalkapallo.script.sums import ALWAYS, all_of
from jalkapallo.script.teams import BOTH, BY_ROLE, SIDE_OF
from jalkapallo.script.times import TIMES, of_a_rule

example(
    "Time",
    "Your players get +1 attack for the rest of the match.",
    "Pelaajasi saavat +1 hyökkäyspisteen ottelun loppuun asti.",
)
example(
    "Time",
    "Until the end of the half, whenever you score, draw a card.",
    "Puoliajan loppuun asti aina kun teet maalin, nosta kortti.",
)

THEIR_NEXT_TURN = "their next turn"  # until the rest of its clause has been read
_WHOSE_TURN = fault(
    "unclear-team", "Say whose next turn this is.", "Kerro, kenen seuraavasta vuorosta on kyse."
)
_TWO_TIMES = fault(
    "bad-wording",
    "This names two times. Leave one out.",
    "Tässä on kaksi eri kestoa. Jätä toinen pois.",
)
NEVER_IN_PLAY = fault(
    "never-stays",
    "This card never comes into play, so this would end at once. Name another time.",
    "Tämä kortti ei koskaan jää peliin, joten tämä päättyisi heti. Nimeä jokin muu kesto.",
)


@attrs.frozen
class Lasting(tree.Step):
    does = "last"

    time: tree.Time
    sentence: tree.Have | tree.Holds | tree.When

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts()


@attrs.frozen
class _IsSo(MayStand):
    time: tree.Time
    rule: tree.Rule

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts()

    def as_sentence(self, condition: tree.Condition | None) -> tree.Sentence:
        return tree.Holds(condition, self.rule, span=self.span)

    def as_step(self) -> tree.Step:
        return Lasting(self.time, tree.Holds(None, self.rule, span=self.span), span=self.span)


def time_said(scene: Scene, timed: tree.Time | None, about: str = "") -> tree.Time | None:
    """The time of a bonus or a rule: its own, or that which its sentence began with."""
    scene.require(not (timed and scene.timed) or timed == scene.timed, _TWO_TIMES)
    scene.time_used = True
    time = timed or scene.timed
    scene.require(time != "in play" or scene.stays, NEVER_IN_PLAY)
    if str(time) == THEIR_NEXT_TURN:
        if about in BY_ROLE:
            return cast(tree.Time, f"{SIDE_OF[about]} next turn")
        scene.require(scene.opponent_named, _WHOSE_TURN)
        return "opposing next turn"
    return time


def may_stand(scene: Scene, time: tree.Time | None) -> bool:
    """Whether what is said here, with that time, holds for as long as the card is in play."""
    return scene.stays and scene.opening is None and time in (None, "in play")


def lay_down(scene: Scene, rule: tree.Rule, timed: tree.Time | None = None) -> None:
    """With no time, on a card that can be in play, a rule stands. Otherwise it is a step."""
    who = getattr(rule, "who", "")
    if who == "anyone" and str(timed or scene.timed) == THEIR_NEXT_TURN:
        scene.time_used = True
        for team in BOTH:
            own = tree.Holds(None, tree.changed(rule, who=team, span=scene.span), span=scene.span)
            scene.do(Lasting(cast(tree.Time, f"{SIDE_OF[team]} next turn"), own))
        return
    time = time_said(scene, timed, who)
    said = _IsSo(time or "attack", tree.changed(rule, span=scene.span), span=scene.span)
    of_its_own = not any(isinstance(node, tree.It | tree.Them) for node in tree.walk(rule))
    # After a trigger, it is likelier to stand alone.
    scene.strain += 2 * (of_its_own and time is None and scene.carried_on and scene.stays)
    scene.do(said if of_its_own and may_stand(scene, time) else said.as_step())


def is_a_trigger(step: tree.Step | None) -> TypeGuard[Lasting]:
    return isinstance(step, Lasting) and isinstance(step.sentence, tree.When)


def so_long_as(condition: tree.Condition, block: tree.Block) -> tree.Block | None:
    """The steps with the condition inside, to be tested for as long as they last, if all can."""
    steps = [step for step in block if isinstance(step, Lasting) and not is_a_trigger(step)]
    if not steps or len(steps) < len(block):
        return None
    return tuple(
        tree.changed(
            step,
            sentence=tree.changed(
                step.sentence, condition=all_of(condition, step.sentence.condition or ALWAYS)
            ),
        )
        for step in steps
    )


@English.says(Lasting)
@Finnish.says(Lasting)
def _in_words(step: Lasting, say: Voice) -> str:
    """One with a condition, or a trigger, is for `write/blocks.py` to say."""
    sentence = step.sentence
    assert not isinstance(sentence, tree.When)
    time = TIMES[step.time](say.lang)
    if isinstance(sentence, tree.Holds):
        time = of_a_rule(step.time, getattr(sentence.rule, "who", None), say.lang)
    return f"{say.standing(sentence, step.time)} {time}"
