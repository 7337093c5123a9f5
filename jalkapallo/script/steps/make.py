"""Making a card that is in no deck."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example, faults
from jalkapallo.script.findings import Flaw, fault
from jalkapallo.script.grammar.mention import Mention, describes
from jalkapallo.script.grammar.phrases import Said, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import each_times, is_one_card, own_side
from jalkapallo.script.known import TEAM_OF, Known
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.finnish_cards import counted, inflected
from jalkapallo.script.steps.choose import cards_of

example(
    "Picking and moving cards",
    "Put a new Poacher into your formation.",
    "Laita kuvioosi uusi Maalivaras.",
)
example(
    "Picking and moving cards",
    "Choose an opposing player. Put a copy of it into your hand.",
    "Valitse vastustajan pelaaja. Ota käteesi kopio siitä.",
)

_ONE = tree.Whole(1)
_WHERE_TO = fault(
    "missing-place",
    "A new card goes into one team's hand or formation. Say which.",
    "Uusi kortti menee yhden joukkueen käteen tai kuvioon. Kerro, minne.",
)
_WHICH_CARD = fault(
    "ambiguous",
    "Several different cards have this name. Rename one of them.",
    "Useammalla erilaisella kortilla on tämä nimi. Vaihda yhden nimi.",
)
_NO_REFEREE = fault(
    "wrong-kind",
    "A referee card is never in a formation (P5).",
    "Erotuomarikortti ei ole koskaan kuviossa (P5).",
)


@attrs.frozen
class Make(tree.Step):
    """Of the card with a name, or else of the `original`. A single one becomes `it`."""

    does = "make"

    side: tree.Side
    zone: tree.Zone
    kind: tree.Kind
    name: str = ""  # as `name_key` gives it
    original: tree.This | tree.It | None = None
    amount: tree.Number = _ONE

    @property
    def place(self) -> tree.Group:
        return tree.Group(self.side, self.kind, self.zone, span=self.span)

    @property
    def facts(self) -> tree.Facts:
        made = self.place if self.amount == _ONE else None
        return tree.Facts(picks=made, can_fall_short=True, picked_as="new")


@faults.register
def _faults(step: Make, known: Known) -> Iterator[Flaw]:
    if (step.kind, step.zone) == ("referee", "formation"):
        yield _NO_REFEREE.at(step.span)


class _New(NamedTuple):
    amount: tree.Number
    name: str
    original: Mention | None


same("new_card", en="(card*|player*) (named|called) <name> | <name> [card*|token*]")
same(
    "new_card",
    fi="[kortti:obj.sg|pelaaja:obj.sg [nimeltä]] <name> | <name> [niminen:obj.sg] kortti:obj.sg",
)


@reads(
    "new_cards",
    en="""
    (a | <amount>) new <name=new_card> | (a | <amount>) <name> token*
    (a | <amount>) [new] copy* of (<original=one_card> | <original=a_card> | <name>)
    """,
    fi="""
    [<amount:obj>] uusi:obj.sg <name=new_card>
    [<amount:obj>] [uusi:obj.sg] kopio:obj.sg (<original=one_card:ela> | <original=a_card:ela>
      | kortista <name>)
    <original=one_card:gen> kopio:obj.sg
    """,
)
@reads("created", en="(a | an | <amount>) <name=new_card>", fi="[<amount:obj>] <name=new_card>")
def _new_cards(amount: tree.Number = _ONE, name: str = "", original: Mention | None = None) -> _New:
    return _New(amount, name, original)


describes("made_in", en="(into|in|to) <place>", fi="<place:ill>")


@reads(
    "act",
    en="""
    (put~|add~|place~|bring~|take~|create~|make~|summon~)
      {<new=new_cards> & <made_in> & [<for_each>]}
    (create~|summon~) {<new=created> & <made_in> & [<for_each>]}
    """,
    fi="""
    laittaa~|asettaa~|panna~|lisätä~|tuoda~|ottaa~|luoda~|tehdä~|saada~
      {<new=new_cards> & <made_in> & [<for_each>]}
    luoda~ {<new=created> & <made_in> & [<for_each>]}
    """,
)
def _make(scene: Scene, new: _New, made_in: Said, for_each: Said | None = None) -> None:
    original, kind = None, scene.kind
    if new.original is not None:
        scene.require(is_one_card(new.original) or not new.original.is_bare)
        original = cards_of(scene, new.original)
        scene.require(isinstance(original, tree.This | tree.It))
        kind = scene.fitting(scene.known.it).kind if original == tree.It() else kind
    else:
        name = scene.glossary.names.by_key[new.name]
        scene.require(name.is_one_card, _WHICH_CARD)
        kind = name.kind
    place = scene.read(made_in)
    side = own_side(scene) if place.side in (None, "own") else place.side
    scene.require(place.zone in ("hand", "formation") and side in TEAM_OF, _WHERE_TO)
    scene.cards_named = True
    amount = each_times(scene, new.amount, scene.read(for_each)) if for_each else new.amount
    scene.do(Make(side, place.zone, kind, new.name, original, amount))  # type: ignore[arg-type]


describes(
    "one_card",
    Mention("new"),
    en="the new <head:sg> | the copy",
    fi="uusi:$.sg kortti:$.sg",
)


@English.says(Make)
def _in_english(step: Make, say: English) -> str:
    numeral, aside = say.amount(step.amount)
    if step.original:
        what = (
            f"{'a copy' if numeral == '1' else f'{numeral} copies'} of {say.cards(step.original)}"
        )
    else:
        what = "a new" if numeral == "1" else f"{numeral} new cards named"
        what += f" {say.name(step.name)}"
    return say.act("put", what + say.place(step.place, False, "into") + aside)


@Finnish.says(Make)
def _in_finnish(step: Make, say: Finnish) -> str:
    numeral, aside = say.amount(step.amount)
    if step.original:
        copies = counted(numeral, "kopio", say.object_case).removeprefix("1 ")
        what = f"{copies} {say.cards(step.original, 'ela')}"
    elif (numeral, say.object_case) == ("1", "nom"):
        what = f"uusi {say.name(step.name)}"
    else:  # the noun takes the case, for a name is not inflected
        cards = inflected("uusi kortti", "gen.sg" if numeral == "1" else "par.sg") + " nimeltä"
        what = f"{numeral} {cards} {say.name(step.name)}".removeprefix("1 ")
    return say.act("laittaa", f"{say.place(step.place, 'ill')} {what}{aside}")
