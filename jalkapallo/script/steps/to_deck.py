"""Putting cards back into the deck that they came from."""

from __future__ import annotations

from typing import Literal, TypeAlias

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention, describes
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import is_one_card, joined, own_side
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.voice import ONE
from jalkapallo.script.steps.branch import May
from jalkapallo.script.steps.choose import Choose, Rest, cards_to_move

Where: TypeAlias = Literal["top", "bottom", "shuffled"]

example(
    "Decks",
    "Put an opposing player on top of the deck.",
    "Laita vastustajan pelaaja pakan päälle.",
)
example(
    "Decks",
    "Shuffle your hand into the deck, then draw five cards.",
    "Sekoita kätesi pakkaan ja nosta sitten viisi korttia.",
)
example(
    "Decks",
    "Look at the top 3 cards of the deck. Put one into your hand and the rest on the bottom.",
    "Katso pakan kolme ylintä korttia. Ota yksi käteesi ja laita loput pakan alle.",
)

_ITS_OWN_DECK = fault(
    "untrue-reminder",
    'A card goes to the deck that it came from. Write "the deck".',
    'Kortti menee siihen pakkaan, josta se on peräisin. Kirjoita "pakka".',
)
_REST_OF_WHAT = fault(
    "bad-wording",
    'There is a rest only after a pick from the top of a deck: "Look at the top 3 cards of the '
    'deck. Put one into your hand".',
    'Loput jäävät vain pakan päältä valittaessa: "Katso pakan 3 ylintä korttia. Ota yksi käteesi".',
)


@attrs.frozen
class ToDeck(tree.Step):
    does = "to-deck"

    cards: tree.Cards
    where: Where

    @property
    def facts(self) -> tree.Facts:
        to = tree.Place("any", "deck")
        return tree.Facts(
            acts_on=self.cards,
            moves=True,
            to=to,
            counts=True,
            can_fall_short=True,
            keeps_order=True,
        )


describes("a_deck", en="<place>", fi="<place~>")
describes(
    "a_deck",
    Mention(zone="deck"),
    en="(its | its owner 's | their owner* 's) deck*",
    fi="omistajansa|omistajan pakka:$.sg",
)


def _in_a_deck(where: Where, en: str, fi: str) -> None:
    @reads("in_deck", en, fi)
    def _there(a_deck: Mention | None = None) -> tuple[Where, Mention | None] | None:
        return (where, a_deck) if a_deck is None or a_deck.zone == "deck" else None


_in_a_deck(
    "top",
    "(on|onto|to) [the] top [of <a_deck>]",
    "<a_deck:gen> (päälle|päällimmäiseksi|päällimmäisiksi|ylimmäksi)",
)
_in_a_deck(
    "bottom",
    "(on|onto|to|at) [the] bottom [of <a_deck>] | (under|underneath|beneath) <a_deck>",
    "<a_deck:gen> (alle|pohjalle|alimmaiseksi|alimmaisiksi|alimmaksi)",
)
same("putting", en="put~|place~|return~|move~|send~", fi="<moving~> | palauttaa~")


@reads(
    "act",
    en="<putting~> {<cards> & [back] & <in_deck>}",
    fi="<putting~> {<cards:obj> & [<source>] & [takaisin] & <in_deck>}",
)
@reads(
    "event",
    en="<cards> (go* | <is> put|returned) {[back] & <in_deck>}",
    fi="<cards:nom> (menee|menevät|palaa|palaavat) {[takaisin] & <in_deck>}",
)
def _put(scene: Scene, cards: Mention, in_deck: Said, source: Mention | None = None) -> None:
    mention = joined(scene, cards, source)
    if not is_one_card(mention) and mention.is_bare and mention.is_any_card:
        mention = mention if scene.known.shown else mention.but(zone="hand")
    moved = cards_to_move(scene, mention)
    where, deck = scene.read(in_deck)
    _check_deck(scene, deck, scene.known.lies(moved))
    scene.do(ToDeck(moved, where))


@reads("into_deck", en="(into|in|to) <a_deck>", fi="<a_deck:ill>")
def _shuffled_in(a_deck: Mention) -> tuple[Where, Mention] | None:
    return ("shuffled", a_deck) if a_deck.zone == "deck" else None


reads(
    "act",
    en="""
    shuffle~ {<cards> & [back] & <in_deck=into_deck>}
    <putting~> {<cards> & [back] & <in_deck=into_deck>} [,] (and | then | and then) shuffle~
      [it | the|your|their deck]
    """,
    fi="sekoittaa~ {<cards:obj> & [<source>] & [takaisin] & <in_deck=into_deck>}",
)(_put)
reads("event", en="<cards> <is> shuffled {[back] & <in_deck=into_deck>}")(_put)


def _check_deck(scene: Scene, deck: Mention | None, lies: tree.Place | None) -> None:
    side = deck and (own_side(scene) if deck.side == "own" else deck.side)
    scene.require(side is None or (lies and lies.side == side), _ITS_OWN_DECK)


# The rest of the cards that were looked at

same(
    "the_rest",
    en="the (rest [of them | of the cards] | other | others | other|remaining [<amount>] card*)",
    fi="loput [kortit] | muut [kortit] | toinen|toisen [kortti|kortin]",
)
same("in_their_order", en="in (the same | their | that) order", fi="samassa järjestyksessä")
means("put_back", ("top", None), en="back", fi="takaisin")
means("to_pile", ("discard", None), en="<to_the_pile>", fi="<to_the_pile>")


@reads(
    "rest_put",
    en="""
    (<putting~> | leave~) <the_rest> ([back] <in_deck> | <in_deck=to_pile> | <in_deck=put_back>)
      [<in_their_order>]
    discard~ <the_rest>
    """,
    fi="""
    (<putting~> | jättää~) {<the_rest>
      & ([takaisin] <in_deck> | <in_deck=to_pile> | <in_deck=put_back>)
      & [<in_their_order>]}
    poistaa~|hylätä~ <the_rest>
    """,
)
@reads(
    "event",
    en="""
    <the_rest> [go*] ([back] <in_deck> | <in_deck=to_pile>) [<in_their_order>]
    <the_rest> <is> discarded
    """,
    fi="<the_rest> [menevät] ([takaisin] <in_deck> | <in_deck=to_pile>) [<in_their_order>]",
)
def _the_rest(scene: Scene, in_deck: tuple[Rest, Mention | None] = ("discard", None)) -> None:
    """It belongs to the pick, which otherwise shuffles the deck."""
    steps = [*scene.steps[:-2], *_if_you_like(scene.steps[-2:])]
    at = max((at for at, step in enumerate(steps) if isinstance(step, Choose)), default=0)
    pick = steps[at] if steps else None
    if not isinstance(pick, Choose) or pick.group.top is None or pick.rest:
        scene.refuse(_REST_OF_WHAT)
    # The rest move as soon as the pick is made, so nothing but the picked cards may come between.
    between = steps[at + 1 :]
    scene.require(
        all(not s.blocks and s.facts.acts_on in (tree.It(), tree.Them()) for s in between)
    )
    _check_deck(scene, in_deck[1], tree.Place(pick.group.side, "deck"))
    steps[at] = tree.changed(pick, rest=in_deck[0])
    scene.steps, scene.open_depth = tuple(steps), 0
    scene.known = scene.start.through(scene.steps)


def _if_you_like(steps: tree.Block) -> tree.Block:
    """The rest move whether or not one is taken, so "you may take one" is "up to one"."""
    match steps:
        case (Choose(pick=pick) as first, May(who, then, ())) if (who, pick) == (first.who, ONE):
            return (tree.changed(first, pick=tree.Pick(up_to=True)), *then)
    return steps


same("act", en="<rest_put~>", fi="<rest_put~>")
same("reminder", "\\( <rest_put:base> \\)", "\\( <rest_put:base> \\)")

_IN_ENGLISH = {"top": "on top of the deck", "bottom": "on the bottom of the deck"}
_IN_FINNISH = {"top": "pakan päälle", "bottom": "pakan alle"}


@English.says(ToDeck)
def _in_english(step: ToDeck, say: English) -> str:
    cards = say.cards(step.cards, "all", "from")
    if step.where == "shuffled":
        return say.act("shuffle", f"{cards} into the deck")
    return say.act("put", f"{cards} {_IN_ENGLISH[step.where]}")


@Finnish.says(ToDeck)
def _in_finnish(step: ToDeck, say: Finnish) -> str:
    if step.where == "shuffled":
        return say.moving("sekoittaa", step.cards, "pakkaan")
    return say.moving("laittaa", step.cards, _IN_FINNISH[step.where])
