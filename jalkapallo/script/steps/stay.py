"""An event card joins its formation."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example, faults
from jalkapallo.script.findings import Flaw, fault
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import Said, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import own_side
from jalkapallo.script.known import Known
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.finnish_cards import inflected
from jalkapallo.script.steps.cancel import Cancel, is_being_removed

example(
    "Bonuses",
    "Put this card into your formation. Your Wingers get +1 attack.",
    "Aseta tämä kortti kuvioosi. Laiturisi saavat +1 hyökkäyspisteen.",
    "stay. your players with tag winger have +1 attack",
)

_NO_EVENT = fault(
    "wrong-kind",
    "Only an event card can be put into a formation by its text. Leave this out.",
    "Vain tapahtumakortin voi asettaa tekstillä kuvioon. Jätä tämä pois.",
    'Only an event card can "stay": a {kind} card {fate}. Leave this out.',
)


@attrs.frozen
class Stay(tree.Step):
    does = "stay"

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts("you", stays=True)


@faults.register
def _faults(step: Stay, known: Known) -> Iterator[Flaw]:
    if known.kind != "event":
        fate = "stays anyway" if known.kind == "player" else "is always discarded (P5)"
        yield _NO_EVENT.at(step.span, kind=known.kind, fate=fate)


same(
    "not_discarded",
    en="""
    [,] (instead of | rather than) (discarding it | being discarded | [going to] the discard pile)
    """,
    fi="poistopinon sijaan | [,] eikä mene poistopinoon",
)
same(
    "in_formation",
    en="""
    (in|into|to | [in front of you] as part of) <own_formation> | (on|onto) the pitch|field|table
    """,
    fi="<own_formation:ill> | <own_formation:ine> | pöytään | peliin",
)


@reads(
    "in_formation",
    en="(in|into|to) <role_formation>",
    fi="<role_formation:ill> | <role_formation:ine>",
)
def _in_its_own(scene: Scene, role_formation: Mention) -> None:
    scene.require(role_formation.side == own_side(scene))


@reads(
    "act",
    en="""
    (put~|place~|keep~|leave~|add~) {<card> & <in_formation> & [<not_discarded>] & [<this_attack>]}
    """,
    fi="""
    asettaa~|laittaa~|panna~|jättää~|siirtää~|lisätä~|pitää~
      {[<card:obj>] & <in_formation> & [<not_discarded>]
      & [<this_attack>]}
    """,
)
@reads(
    "event",
    en="""
    [<card>] (stay*|remain*) {[<in_formation>] & [<not_discarded>] & [<this_attack>]}
    <card> (goes <in_formation> | joins <own_formation>) [<not_discarded>]
    """,
    fi="[<card:nom>] (jää|pysyy|menee) {<in_formation> & [<not_discarded>] & [<this_attack>]}",
)
def _stay(scene: Scene, card: tree.Node | None = None, in_formation: object = None) -> None:
    if is_being_removed(card, scene.known):
        scene.do(Cancel())
        return
    scene.require(card in (None, tree.This()) and in_formation != "their")
    scene.do(Stay())


@reads(
    "sentence",
    en="(ongoing|passive|continuous|static|aura|constant) [effect] :|— <sentence=said>",
    fi="(jatkuva|pysyvä|passiivinen) [vaikutus|kyky] :|— <sentence=said>",
)
def _ongoing(scene: Scene, sentence: Said) -> None:
    """Only a card in play has such an effect."""
    scene.close()
    if scene.kind == "event" and Stay() not in scene.steps:
        scene.do(Stay())
    scene.require(scene.stays)
    scene.read(sentence)


@English.says(Stay)
def _in_english(step: Stay, say: English) -> str:
    return say.act("put", "this card into your formation")


@Finnish.says(Stay)
def _in_finnish(step: Stay, say: Finnish) -> str:
    return say.act("asettaa", f"{inflected('tämä kortti', f'{say.object_case}.sg')} kuvioosi")
