"""A goal with no count."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.phrases import reads
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish

example("Bookings and goals", "You score a goal.", "Teet maalin.", "score")


@attrs.frozen
class Score(tree.Step):
    does = "score"

    who: tree.Who

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts(self.who, opens=("scores", self.who), ends_attack=True)


@reads(
    "act",
    en="score~ [(a | <one>) goal] | (get~|gain~) (a | <one>) goal",
    fi="tehdä~|saada~ {[<one>] maali|maalin}",
)
@reads("event", fi="{maali & <team:all>}")
def _score(scene: Scene, team: tree.Who | None = None) -> None:
    scene.do(Score(team or scene.actor))


@English.says(Score)
def _in_english(step: Score, say: English) -> str:
    return say.act("score", "a goal", stated=True)


@Finnish.says(Score)
def _in_finnish(step: Score, say: Finnish) -> str:
    return say.act("tehdä", "maalin", stated=True)
