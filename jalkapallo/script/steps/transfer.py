"""Moving cards into a formation, without playing them."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import Said, reads
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import joined, own_side
from jalkapallo.script.known import TEAM_OF
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.steps.choose import cards_to_move

example(
    "Picking and moving cards",
    "Move an opposing player to your formation.",
    "Siirrä vastustajan pelaaja kuvioosi.",
)

_WHOSE_FORMATION = fault("missing-side", "Say whose formation.", "Kerro, kenen kuvioon.")
_ONLY_PLAYERS = fault(
    "wrong-kind",
    'Only a player can be moved into a formation from elsewhere. Write "play".',
    'Kuvioon voi siirtää muualta vain pelaajan. Kirjoita "pelaa".',
)


@attrs.frozen
class Transfer(tree.Step):
    """A player from anywhere, or any card from the other formation."""

    does = "move"

    cards: tree.Cards
    side: tree.Side

    @property
    def facts(self) -> tree.Facts:
        to = tree.Place(self.side, "formation")
        return tree.Facts(acts_on=self.cards, moves=True, to=to, counts=True, can_fall_short=True)


@reads("to_formation", en="(to|into|in) <place>", fi="<place:ill>")
def _to_that_formation(scene: Scene, place: Mention) -> tree.Side:
    scene.require(place.zone == "formation")
    side = own_side(scene) if place.side == "own" else place.side
    scene.require(side in TEAM_OF, _WHOSE_FORMATION)
    return scene.fitting(side)


@reads("to_formation", en="(to|onto) <owner> side|team")
def _to_that_side(owner: tree.Side) -> tree.Side:
    return owner


@reads(
    "act",
    en="(move~|transfer~) {<cards> & <to_formation>} | (gain~|take~) control of <cards>",
    fi="siirtää~ {<cards:obj> & [<source>] & <to_formation>}",
)
@reads(
    "event",
    en="<cards> (move* | <is> moved) <to_formation>",
    fi="<cards:nom> (siirtyy|siirtyvät) {[<source>] & <to_formation>}",
)
def _transfer(
    scene: Scene, cards: Mention, source: Mention | None = None, to_formation: Said | None = None
) -> None:
    moved = cards_to_move(scene, joined(scene, cards, source))
    move_to(scene, moved, scene.read(to_formation) or own_side(scene))


@reads(
    "act",
    en="(put~|place~|bring~|add~|return~) {<cards> & [back] & <to_formation>}",
    fi="""
    laittaa~|asettaa~|tuoda~|panna~|palauttaa~|ottaa~
      {<cards:obj> & [<source>] & [takaisin] & <to_formation>}
    """,
)
def _put(scene: Scene, cards: Mention, to_formation: Said, source: Mention | None = None) -> None:
    """To put a player there from your hand is to play it."""
    mention = joined(scene, cards, source)
    scene.require(mention.how not in ("one", "the") or not mention.is_bare or scene.known.shown)
    moved = cards_to_move(scene, mention)
    side, lies = scene.read(to_formation), scene.known.lies(moved)
    scene.require(side != "your" or lies not in (None, tree.Place("your", "hand")))
    move_to(scene, moved, side)


@reads("act", en="(take~|steal~) <cards> and (put~|add~|place~) it|him <to_formation>")
def _take_across(scene: Scene, cards: Mention, to_formation: Said) -> None:
    """From anywhere else, it would pass through a hand."""
    moved = cards_to_move(scene, cards)
    scene.require(scene.known.lies(moved) == tree.Place("opposing", "formation"))
    move_to(scene, moved, scene.read(to_formation))


def move_to(scene: Scene, cards: tree.Cards, side: tree.Side) -> None:
    lies, it = scene.known.lies(cards), scene.known.it
    scene.require(lies != tree.Place(side, "formation"))
    if cards == tree.This() and not scene.stays:
        scene.not_supported(
            "a way straight into the other team's formation",
            "suoraa tietä toisen joukkueen kuvioon",
        )
    among = cards if isinstance(cards, tree.Group) else it and it.among
    is_fielded = cards == tree.This() or lies is None or lies.zone == "formation"
    scene.require(is_fielded or not among or among.kind in ("player", "card"), _ONLY_PLAYERS)
    scene.do(Transfer(cards, side))


@English.says(Transfer)
def _in_english(step: Transfer, say: English) -> str:
    cards = say.cards(step.cards, "all", "from")
    return say.act("move", f"{cards} to {say.place(tree.Group(step.side, 'card'), False, '')[1:]}")


@Finnish.says(Transfer)
def _in_finnish(step: Transfer, say: Finnish) -> str:
    return say.moving("siirtää", step.cards, say.place(tree.Group(step.side, "card"), "ill"))
