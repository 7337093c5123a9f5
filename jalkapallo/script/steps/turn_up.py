"""Showing the top card of a deck, and the words for asking what it is."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.mention import Mention, describes
from jalkapallo.script.grammar.phrases import reads
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import group_of, joined
from jalkapallo.script.language.english import with_article
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.voice import whole_top

example(
    "Decks",
    "Reveal the top card of the deck. If it is a player, put it into your hand.",
    "Paljasta pakan päällimmäinen kortti. Jos se on pelaaja, ota se käteesi.",
)


@attrs.frozen
class TurnUp(tree.Step):
    """Both teams see it. It becomes `it`, and stays where it is."""

    does = "reveal"

    who: tree.Who
    side: tree.Side

    @property
    def top(self) -> tree.Group:
        return tree.Group(self.side, "card", "deck", tree.Whole(1), span=self.span)

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts(
            self.who, picks=self.top, can_fall_short=True, keeps_order=True, picked_as="revealed"
        )


@reads(
    "act",
    en="(reveal~|show~ | (turn~|flip~) (over|up)) <cards> | (turn~|flip~) <cards> (over | face up)",
    fi="paljastaa~|näyttää~|kääntää~ {<cards:obj> & [<source>] & [esiin|näkyviin]}",
)
def _turn_up(scene: Scene, cards: Mention, source: Mention | None = None) -> None:
    mention = joined(scene, cards, source)
    scene.require(mention.top == tree.Whole(1) and mention.is_any_card and not mention.pick)
    top = group_of(scene, mention)
    scene.require(whole_top(top) and top.side != "any")
    scene.do(TurnUp(scene.actor, top.side))


describes(
    "one_card",
    Mention("revealed"),
    en="the revealed <head:sg>",
    fi="paljastettu:$.sg <head:$.sg>",
)


@English.says(TurnUp)
def _in_english(step: TurnUp, say: English) -> str:
    return say.act("reveal", say.cards(step.top))


@Finnish.says(TurnUp)
def _in_finnish(step: TurnUp, say: Finnish) -> str:
    return say.moving("paljastaa", step.top)


@English.says(tree.Is)
def _is_in_english(fact: tree.Is, say: English) -> str:
    noun, limits = say.noun(fact.such, many=False)
    return f"{say.cards(fact.card)} is {'not ' * (not fact.present)}{with_article(noun)}{limits}"


@Finnish.says(tree.Is)
def _is_in_finnish(fact: tree.Is, say: Finnish) -> str:
    such = "".join(say.noun(fact.such, "nom.sg"))
    return f"{say.cards(fact.card, 'nom')} {'on' if fact.present else 'ei ole'} {such}"
