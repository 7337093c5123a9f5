"""Cards that change hands, both ways at once."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import reads
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.steps.choose import Choose, cards_of
from jalkapallo.script.steps.each_team import EachTeam

example(
    "Cards in hand",
    "Each team passes a card from its hand to the other team.",
    "Kumpikin joukkue antaa kortin kädestään toiselle joukkueelle.",
)


@attrs.frozen
class Exchange(tree.Step):
    """Each of `them` goes from its hand to the other."""

    does = "hand-over"

    @property
    def facts(self) -> tree.Facts:
        them = tree.Them(span=self.span)
        return tree.Facts(acts_on=them, moves=True, to=tree.Place("any", "hand"))


@reads(
    "act", en="(exchange~|swap~|trade~) (them | the chosen cards)", fi="vaihtaa~ {ne & keskenään}"
)
def _exchange(scene: Scene) -> None:
    last = scene.steps[-1] if scene.steps else None
    pick = last.steps[-1] if isinstance(last, EachTeam) else None
    scene.require(isinstance(pick, Choose) and pick.group.zone == "hand")
    scene.do(Exchange())


@reads(
    "simple",
    en="""
    (each team|side | both teams|sides) (give*|pass*|hand*) <cards=a_card> [from its|their hand*]
      to (the other [team|side] | each other | its|their opponent)
    (both teams | the teams | you and your opponent) (exchange|swap|trade) <cards=a_card>
      [from your|their hands]
    """,
    fi="""
    (kumpikin joukkue | molemmat joukkueet) antaa:third {<cards=a_card:obj> & [kädestään]
      & (toiselle [joukkueelle] | toisilleen | vastustajalleen)}
    """,
)
def _each_passes(scene: Scene, cards: Mention) -> None:
    scene.require(cards.is_bare and (cards.as_card or cards.kind != "player"))
    own = cards.but(side="your", zone="hand")
    scene.do(EachTeam(scene.block(lambda: cards_of(scene, own))))
    _exchange(scene)


@English.says(Exchange)
def _in_english(step: Exchange, say: English) -> str:
    return say.act("exchange", "the chosen cards")


@Finnish.says(Exchange)
def _in_finnish(step: Exchange, say: Finnish) -> str:
    return say.act("vaihtaa", "ne keskenään")
