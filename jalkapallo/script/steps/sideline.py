"""An event card goes to the sideline, where it outlasts the attack."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example, faults
from jalkapallo.script.findings import Flaw, fault
from jalkapallo.script.grammar.phrases import reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.known import Known
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.finnish_cards import inflected
from jalkapallo.script.steps.lasting import time_said
from jalkapallo.script.times import how_long

example(
    "Time",
    "Put this card on the sideline until the end of the half. Your players have +1 attack.",
    "Aseta tämä kortti sivurajalle puoliajan loppuun asti. Pelaajillasi on +1 hyökkäyspiste.",
)

_TIMES: tuple[tree.Time, ...] = ("half", "match")
_NO_EVENT = fault(
    "wrong-kind",
    'Only an event card can go to the sideline. For a player, write "Keep this player for the '
    'next attack."',
    'Vain tapahtumakortin voi asettaa sivurajalle. Pelaajalle sopii "Säilytä tämä pelaaja '
    'seuraavaan hyökkäysvaiheeseen."',
)
_HOW_LONG = fault(
    "bad-wording",
    "A card stays on the sideline until the end of the half, or for the rest of the match.",
    "Kortti jää sivurajalle puoliajan tai ottelun loppuun asti.",
)


@attrs.frozen
class Sideline(tree.Step):
    does = "sideline"

    time: tree.Time

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts("you", stays=True, outlasts=True)


@faults.register
def _faults(step: Sideline, known: Known) -> Iterator[Flaw]:
    if known.kind != "event":
        yield _NO_EVENT.at(step.span)


same(
    "on_sideline",
    en="(on|onto|to|at) (the|your) sideline|touchline",
    fi="sivurajalle | sivurajallesi | sivurajalla | sivurajallasi | kentän laidalle|laidalla",
)
same(
    "left_in_play",
    en="(in|into) play | on the table | in front of you | aside",
    fi="peliin | pelissä | pöytään | pöydälle | pöydällä | pöydässä | voimaan | voimassa",
)


@reads(
    "act",
    en="""
    (put~|place~|keep~|leave~|move~) {<card> & <on_sideline> & [<timed=lasting>]}
    (put~|place~|keep~|leave~|set~) {<card> & <left_in_play> & <timed=long_time>}
    """,
    fi="""
    asettaa~|laittaa~|panna~|jättää~|siirtää~ {<card:obj> & <on_sideline> & [<timed=lasting>]}
    asettaa~|laittaa~|panna~|jättää~ {<card:obj> & <left_in_play> & <timed=long_time>}
    """,
)
@reads(
    "event",
    en="""
    [<card>] (stay*|remain*|go*) {<on_sideline> & [<timed=lasting>]}
    [<card>] (stay*|remain*) [<left_in_play>] <timed=long_time>
    """,
    fi="""
    [<card:nom>] (jää|pysyy|menee) {<on_sideline> & [<timed=lasting>]}
    [<card:nom>] (jää|pysyy) {<left_in_play> & <timed=long_time>}
    """,
)
def _sideline(scene: Scene, card: tree.Node | None = None, timed: tree.Time | None = None) -> None:
    scene.require(card in (None, tree.This()))
    time = time_said(scene, timed) or scene.either(*_TIMES, why=_HOW_LONG)
    scene.require(time in _TIMES, _HOW_LONG)
    scene.do(Sideline(time))


@English.says(Sideline)
def _in_english(step: Sideline, say: English) -> str:
    return say.act("put", f"this card on the sideline{how_long(step.time, 'en')}")


@Finnish.says(Sideline)
def _in_finnish(step: Sideline, say: Finnish) -> str:
    card = inflected("tämä kortti", f"{say.object_case}.sg")
    return say.act("asettaa", f"{card} sivurajalle{how_long(step.time, 'fi')}")
