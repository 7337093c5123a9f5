"""Removing cards from the match."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import joined
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.steps.choose import cards_to_move
from jalkapallo.script.steps.remove import Remove

example(
    "Picking and moving cards",
    "Remove an opposing player from the match.",
    "Poista vastustajan pelaaja ottelusta.",
)


@attrs.frozen
class Banish(tree.Step):
    does = "remove-from-match"

    cards: tree.Cards

    @property
    def facts(self) -> tree.Facts:
        to = tree.Place("any", "out")
        return tree.Facts(acts_on=self.cards, moves=True, to=to, counts=True, can_fall_short=True)


same(
    "from_the_match",
    en="""
    (from | out of) the match|game [permanently | for good | for the rest of the match|game]
      | permanently | for good
    """,
    fi="{[kokonaan|lopullisesti] & ottelusta} | {pelistä & kokonaan|lopullisesti|pysyvästi}",
)


@reads(
    "act",
    en="(remove~|take~) {<cards> & <from_the_match>} | (exile~|banish~) <cards>",
    fi="poistaa~ {<cards:obj> & [<source>] & <from_the_match>}",
)
@reads("event", en="<cards> <is> (removed <from_the_match> | out of the match|game | exiled)")
def _banish(scene: Scene, cards: Mention, source: Mention | None = None) -> None:
    scene.do(Banish(cards_to_move(scene, joined(scene, cards, source))))


@reads("act", fi="poistaa~ {<cards:obj> & [<source>] & pelistä}")
def _out_of_play_or_the_match(scene: Scene, cards: Mention, source: Mention | None = None) -> None:
    """The word means either, but only a card in a formation can leave play."""
    moved = cards_to_move(scene, joined(scene, cards, source))
    lies = scene.known.lies(moved)
    has_left = lies is not None and lies.zone != "formation"
    scene.do(Banish(moved) if has_left else scene.either(Banish(moved), Remove(moved)))


@English.says(Banish)
def _in_english(step: Banish, say: English) -> str:
    with say.but(picked=say.picked.replace(" from ", " in ", 1)):
        return say.act("remove", f"{say.cards(step.cards)} from the match")


@Finnish.says(Banish)
def _in_finnish(step: Banish, say: Finnish) -> str:
    return say.moving("poistaa", step.cards, "kokonaan ottelusta")
