"""Phrases for a coin, which is one roll of the die."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.phrases import Said, means, reads
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.prose.voice import COIN_SIDES
from jalkapallo.script.read.branches import if_so
from jalkapallo.script.steps.roll import RollDie

example(
    "Chance and choices",
    "Flip a coin. On heads, draw a card. On tails, discard a card.",
    "Heitä kolikkoa. Kruunalla nosta kortti. Klaavalla poista kortti kädestäsi.",
)

_NOT_FLIPPED = fault(
    "bad-wording",
    'No coin has been flipped. Start with "Flip a coin."',
    'Kolikkoa ei ole heitetty. Aloita lauseella "Heitä kolikkoa."',
)


@reads("act", en="(flip~|toss~) a|the coin", fi="heittää~ {kolikkoa|lanttia|kolikko|kolikon}")
@reads("event", en="coin flip|toss", fi="kolikonheitto | lantinheitto")
def _flip(scene: Scene) -> None:
    scene.do(RollDie(tree.Coin()))


means("side_of_coin", "heads", en="heads", fi="kruuna~")
means("side_of_coin", "tails", en="tails", fi="klaava~")


@reads("on_result", en="on|with <side=side_of_coin>", fi="<side=side_of_coin:ade.sg>")
@reads("on_result", fi="tuloksella <side=side_of_coin:nom.sg>")
@reads("bare_result", en="<side=side_of_coin>", fi="<side=side_of_coin:nom.sg>")
@reads(
    "fact",
    en="""
    [(the coin|result|flip|toss | it) (is | shows | comes up | lands [on]) | you (get|got|flip)]
      <side=side_of_coin>
    """,
    fi="""
    [(tulos|se) on | [tulokseksi] tulee|saat | kolikko näyttää] <side=side_of_coin:obj.sg>
    """,
)
def _shows(scene: Scene, side: str) -> tree.Condition:
    scene.require(scene.known.rolled == tree.Coin(), _NOT_FLIPPED)
    return COIN_SIDES[side]


means("toss_won", "heads", en="you win the [coin] flip|toss", fi="voitat heiton|kolikonheiton")
means("toss_won", "tails", en="you lose the [coin] flip|toss", fi="häviät heiton|kolikonheiton")
reads("fact", en="<side=toss_won>", fi="<side=toss_won>")(_shows)


@reads("branch", en="<side=side_of_coin> , <series>")
def _on_that_side(scene: Scene, side: str, series: Said) -> None:
    if_so(scene, _shows(scene, side), series)
