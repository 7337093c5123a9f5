"""Playing a card outside the steps of a turn."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import reads, same
from jalkapallo.script.grammar.scene import UNTRUE, Scene
from jalkapallo.script.grammar.settling import is_one_card, joined, kind_of
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.voice import Voice
from jalkapallo.script.steps.choose import cards_to_move
from jalkapallo.script.teams import SIDE_OF

example(
    "Picking and moving cards",
    "Play a Forward from your hand, ignoring its shirt.",
    "Pelaa kädestäsi hyökkääjä paidasta riippumatta.",
    "choose a player with tag forward in your hand; play it",
)

example(
    "Picking and moving cards",
    "Play an event card from your discard pile.",
    "Pelaa tapahtumakortti poistopinosta.",
)
example(
    "Teams",
    "Each team plays a player from its hand.",
    "Kumpikin joukkue pelaa pelaajan kädestään.",
)

_AT_ITS_MOMENT = fault(
    "wrong-kind",
    "A referee card is played only at its own moment (P5).",
    "Erotuomarikortin voi pelata vain sen omalla hetkellä (P5).",
)
_IN_YOUR_HAND = tree.Place("your", "hand")
_FIRST_SHIRT = {tree.ValueTest("shirt", "=", 1), tree.ValueTest("shirt", "<=", 1)}


@attrs.frozen
class PlayIt(tree.Step):
    """Plays `it`, if that is a player in your hand."""

    does = "play"

    @property
    def facts(self) -> tree.Facts:
        it = tree.It(span=self.span)
        return tree.Facts("you", it, moves=True, opens=("plays", "you"), can_fall_short=True)

    def with_teams(self, words: Mapping[str, str]) -> tree.Step:
        who = cast(tree.Who, words.get("you", "you"))
        return self if who == "you" else Play(who, span=self.span)


@attrs.frozen
class Play(tree.Step):
    """Plays `it`, if that is a player or an event card in a hand, a pile or a deck.

    The team's own pick just before it offers only the cards that can be played.
    """

    does = "play"

    who: tree.Who = "you"

    @property
    def facts(self) -> tree.Facts:
        return PlayIt(span=self.span).facts._replace(team=self.who, opens=("plays", self.who))


same("putting_on", en="put~|bring~|place~", fi="laittaa~|asettaa~|tuoda~")
same(
    "shirt", en="[its|his|her|their|the] shirt* [number*] [requirement*|rule*|restriction*|limit*]"
)
same(
    "any_shirt",
    en="""
    [,] (ignoring | regardless of | whatever | no matter [what] | disregarding
      | without (regard to | worrying about)) <shirt> [is | says] [,]
    [,] (no matter what | whatever) number is on <shirt>
    \\( (ignore | ignoring | regardless of) <shirt> \\)
    [,] even if <shirt> (is too high | would not allow it)
    """,
    fi="""
    [,] [sen|hänen] (paidasta|paitanumerosta|numerosta | paidan numerosta)
      (riippumatta|välittämättä|huolimatta) [,]
    , eikä (paidasta|paitanumerosta | paidan numerosta) tarvitse välittää
    \\( (paidasta|paitanumerosta) riippumatta|välittämättä \\)
    , vaikka [sen|hänen] (paita|paitanumero | paidan numero) olisi liian suuri|iso|korkea
    [,] (välittämättä|riippumatta) [sen|hänen] (paidasta|paitanumerosta | paidan numerosta)
    """,
)
same(
    "if_it_can_be",
    "\\( if it is a player in your hand \\)",
    "\\( jos se on kädessäsi oleva pelaaja \\)",
)


@reads(
    "act",
    en="""
    (play~ | field~ | bring~ on) {<cards> & [<in_formation>] & [<any_shirt>]}
      [<unsure=if_it_can_be>]
    <put=putting_on~> {<cards> & <in_formation> & [<any_shirt>]}
    """,
    fi="""
    pelata~ {<cards:obj> & [<source>] & [<in_formation>] & [<any_shirt>]} [<unsure=if_it_can_be>]
    tuoda~ {<cards:obj> & [<source>] & <any_shirt>}
    <put=putting_on~> {<cards:obj> & [<source>] & <in_formation> & [<any_shirt>]}
    """,
)
def _play(
    scene: Scene,
    cards: Mention,
    source: Mention | None = None,
    unsure: bool = False,
    put: bool = False,
) -> None:
    mention = joined(scene, cards, source)
    who = scene.picker
    scene.require(scene.actor == who and mention.how not in ("all", "this"))
    if not is_one_card(mention) and mention.is_bare and not scene.known.shown:
        mention = mention.but(zone="hand", other=False)
    scene.require(cards_to_move(scene, mention) == tree.It())
    it = scene.fitting(scene.known.it)
    kind = kind_of(scene, Mention(kind=it.kind, tags=it.among.tests if it.among else ()))
    scene.require(who == "you" or not unsure)
    if unsure or (it.lies in (None, (SIDE_OF[who], "hand")) and kind == "player"):
        scene.do(PlayIt().with_teams({"you": who}))
        return
    scene.require(not put and (it.lies is None or it.lies.zone in ("hand", "deck", "discard")))
    scene.require(kind != "referee", _AT_ITS_MOMENT)
    scene.do(Play(who))


@reads(
    "remark",
    en="(ignore|ignoring) <shirt> | <shirt> (do* not matter | is|are ignored)",
    fi="""
    [sen|hänen] (paidalla|paitanumerolla) ei ole väliä|merkitystä
      | älä välitä [sen] paidasta|paitanumerosta
    """,
)
def _shirt_is_ignored(scene: Scene) -> None:
    scene.require(isinstance(scene.last_step(), PlayIt | Play), UNTRUE)


def _is_sure(say: Voice) -> bool:
    it = say.known.it
    return bool(it and it.among and say.kind_of(it.among) == "player" and it.lies == _IN_YOUR_HAND)


@English.says(PlayIt)
def _in_english(step: PlayIt, say: English) -> str:
    proviso = "" if _is_sure(say) else " (if it is a player in your hand)"
    shirt = ", whatever its shirt" * _shirt_may_matter(say)
    return say.act("play", f"{say.cards(tree.It())} now{shirt}{proviso}")


@Finnish.says(PlayIt)
def _in_finnish(step: PlayIt, say: Finnish) -> str:
    proviso = "" if _is_sure(say) else " (jos se on kädessäsi oleva pelaaja)"
    shirt = " paidasta riippumatta" * _shirt_may_matter(say)
    return say.moving("pelata", tree.It(), f"heti{shirt}{proviso}")


def _shirt_may_matter(say: Voice) -> bool:
    """P3 never stops a shirt of 1."""
    among = say.known.it and say.known.it.among
    return not among or (
        say.kind_of(among) in ("player", "card") and not _FIRST_SHIRT & {*among.tests}
    )


@English.says(Play)
def _any_in_english(step: Play, say: English) -> str:
    shirt = ", whatever its shirt" * _shirt_may_matter(say)
    return say.act("play", f"{say.cards(tree.It())}{' now' * (not say.picked)}{shirt}")


@Finnish.says(Play)
def _any_in_finnish(step: Play, say: Finnish) -> str:
    return say.moving(
        "pelata", tree.It(), "heti" + " paidasta riippumatta" * _shirt_may_matter(say)
    )
