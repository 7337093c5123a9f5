"""Showing a hand."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import reads
from jalkapallo.script.grammar.scene import UNTRUE, Scene
from jalkapallo.script.grammar.settling import card_of, group_of, is_one_card
from jalkapallo.script.known import SIDE_OF, TEAM_OF
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.voice import is_whole

example(
    "Cards in hand",
    "Your opponent reveals their hand.",
    "Vastustaja näyttää käsikorttinsa.",
    "opponent reveals their hand",
)


@attrs.frozen
class Reveal(tree.Step):
    does = "reveal"

    who: tree.Who

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts(self.who, shows=tree.Group(SIDE_OF[self.who], "card", "hand"))


@reads(
    "act",
    en="(reveal~|show~) (<cards> [to (<team> | each other)] | (<team> | each other) <cards>)",
    fi="paljastaa~|näyttää~ {<cards:obj> & [<team:all> | toisilleen]}",
)
def _reveal(scene: Scene, cards: Mention, team: tree.Who | None = None) -> None:
    if is_one_card(cards):
        it = scene.known.it  # both teams see a card that is chosen
        scene.require(card_of(scene, cards) == tree.It() and it and it.how == "chosen", UNTRUE)
        return
    scene.require(cards.how == "all")
    hand = group_of(scene, cards.but(zone=cards.zone or "hand"))
    scene.require(hand.zone == "hand" and is_whole(hand) and SIDE_OF.get(team or "") != hand.side)
    for side in ("your", "opposing") if hand.side == "any" else (hand.side,):
        scene.do(Reveal(TEAM_OF[side]))


@English.says(Reveal)
def _in_english(step: Reveal, say: English) -> str:
    return say.act("reveal", f"{say.whose(SIDE_OF[step.who])} hand")


@Finnish.says(Reveal)
def _in_finnish(step: Reveal, say: Finnish) -> str:
    return say.act("näyttää", "käsikorttisi" if step.who == "you" else "käsikorttinsa")
