"""Cards that stay in their formation for one more attack."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example, futility
from jalkapallo.script.findings import Flaw, futile
from jalkapallo.script.grammar.mention import Mention, describes
from jalkapallo.script.grammar.phrases import Said, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import is_one_card
from jalkapallo.script.known import Known
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.steps.choose import cards_of
from jalkapallo.script.steps.extra_attack import ExtraAttack

example(
    "Time",
    "Keep this player for the next attack.",
    "Säilytä tämä pelaaja seuraavaan hyökkäysvaiheeseen.",
    kind="player",
)

_NOT_FIELDED = futile(
    "outside-formation",
    "This does nothing: only a card in a formation can be kept.",
    "Tämä ei tee mitään: vain kuviossa olevan kortin voi säilyttää.",
)


@attrs.frozen
class Keep(tree.Step):
    does = "keep"

    cards: tree.Cards

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts(acts_on=self.cards, outlasts=True)


@futility.register
def _futility(step: Keep, known: Known) -> Flaw | None:
    lies = known.lies(step.cards)
    elsewhere = lies is not None and lies.zone != "formation"
    is_referee = step.cards == tree.This() and known.kind == "referee"
    return _NOT_FIELDED.at(step.cards.span) if elsewhere or is_referee else None


same(
    "for_next_attack",
    en="(for|into|until) (the next | one more | another) attack [phase]",
    fi="seuraavaan <attack:ill.sg> | seuraavaksi <attack:tra.sg> | seuraavan <attack:gen.sg> ajan",
)
same(
    "where_it_is",
    en="in <own_formation> | on [the pitch|field]",
    fi="<own_formation:ine> | <own_formation:ill> | kentällä | pelissä",
)
same("kept", en="<cards>", fi="<cards~>")
_WHOLE_FORMATION = Mention("all", "card", zone="formation")
describes("kept", _WHOLE_FORMATION, en="<whose> [whole] formation", fi="<whose> kuvio:$.sg")
describes("kept", _WHOLE_FORMATION.but(side="your"), fi="[koko] kuvio:$.sg.si")


@reads(
    "act",
    en="keep~ <cards=kept> [<where_it_is>] <for_next_attack>",
    fi="säilyttää~|pitää~|jättää~ {<cards=kept:obj> & [<where_it_is>] & <for_next_attack>}",
)
@reads(
    "event",
    en="[<cards>] (stay*|remain* | <is> kept) [<where_it_is>] <for_next_attack>",
    fi="[<cards:nom>] (jää|jäävät|pysyy|pysyvät|säilyy|säilyvät) [<where_it_is>] <for_next_attack>",
)
def keep(scene: Scene, cards: Mention | None = None, where_it_is: bool = False) -> None:
    # Of cards that are nobody's so far, "in your formation" says whose.
    scene.require(not where_it_is or cards is None or is_one_card(cards) or cards.side)
    with scene.acting(scene.picker):
        kept = cards_of(scene, cards) if cards else tree.This(span=scene.span)
    scene.require(scene.stays or kept != tree.This(), _NOT_FIELDED)
    scene.do(Keep(kept))


@reads("part", en="<run> , keeping <cards=kept>")
def _keeping(scene: Scene, run: Said, cards: Said) -> None:
    """Only of an attack that has just been granted is it plain which they are kept for."""
    scene.read(run)
    scene.require(isinstance(scene.last_step(), ExtraAttack))
    keep(scene, scene.read(cards))


@English.says(Keep)
def _in_english(step: Keep, say: English) -> str:
    return say.act("keep", f"{say.cards(step.cards)} for the next attack")


@Finnish.says(Keep)
def _in_finnish(step: Keep, say: Finnish) -> str:
    case = "nom" if isinstance(step.cards, tree.Group) else say.object_case
    cards = say.cards(step.cards, case, "kaikki")
    return say.act("säilyttää", f"{cards} seuraavaan hyökkäysvaiheeseen")
