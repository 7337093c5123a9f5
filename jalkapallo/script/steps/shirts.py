"""Rules on how early a player can come on (P3)."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.mention import Mention, describes
from jalkapallo.script.grammar.phrases import means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import group_of, joined
from jalkapallo.script.known import SIDE_OF
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.finnish_cards import PAUSE
from jalkapallo.script.prose.statements import Ruled
from jalkapallo.script.read.ruled import goes_on_about, such
from jalkapallo.script.steps.lasting import lay_down

example(
    "Rules and protection",
    "Your players' shirts are 1 lower.",
    "Pelaajiesi paitanumerot ovat 1 pienemmät.",
    kind="player",
)
example("Rules and protection", "Ignore shirts this turn.", "Älä välitä paidoista tällä vuorolla.")


@attrs.frozen
class Shirts(tree.Rule):
    """`cards` are such players as they would be in the formation."""

    does = "shirts"
    settles_points = False

    cards: tree.Group
    change: int | None  # `None` if their shirts are ignored


same(
    "shirts",
    en="shirt* [number*|requirement*|rule*|restriction*|limit*] | jersey numbers",
    fi="paita~ | paitanumero~ | paidan|paitojen numero~",
)
describes(
    "shirts_of",
    en="<every_card> 's <shirts> | [the] <shirts> (of|on) <every_card> | <whose> <shirts>",
    fi="[niiden] <every_card:gen> <shirts~> | <whose:gen> <shirts~>",
)
describes("shirts_of", Mention(side="your"), fi="paita:$.si | paitanumero:$.si")
describes("shirts_of", Mention(everyone=True), en="all <shirts>", fi="kaikki~ <shirts~>")
same("lower", en="<larger>", fi="<larger>")
means("lower", -1, en="smaller | less", fi="pienempiä | matalampia | alempi | alemmat")
means("lower", 1, en="larger | bigger", fi="suurempia | korkeampia | isompi | isommat")


@reads(
    "changed_by",
    en="""
    (is|are | count* as) <number=integer> [card*] <sign=lower>
    is|are <sign=lower> by <number=integer>
    (is|are <sign=raised> | <sign=rises>) by <number=integer> [card*]
    """,
    fi="""
    on|ovat <number=integer> [kortin|korttia|numeron|numeroa] <sign=lower>
    <sign=rises> <number=integer> [kortilla]
    """,
)
def _changed_by(number: tree.Whole, sign: int) -> int | None:
    return sign * number.number or None


def _players(scene: Scene, cards: Mention) -> tree.Group:
    """ "Other" is always so: this card is in play, and they are not yet."""
    players = joined(scene, cards, Mention(kind="player")).but(other=False)
    scene.require(players.how in (None, "all"))
    such(scene, players)
    with scene.acting("you"):
        return group_of(scene, players)


@reads(
    "simple",
    en="<cards=shirts_of> <change=changed_by> [<timed=lasting>]",
    fi="<cards=shirts_of:nom> {<change=changed_by> & [<timed=lasting>]}",
)
def _shirts_differ(
    scene: Scene, cards: Mention, change: int | None, timed: tree.Time | None = None
) -> None:
    lay_down(scene, Shirts(_players(scene, cards), change), timed)
    goes_on_about(scene, "you")


@reads(
    "simple",
    en="""
    (<cards=shirts_of> | shirts | shirt numbers) (is|are ignored | do* not matter) [<timed=lasting>]
    <cards=every_card> (ignore* <shirt> | (can|may) be played <any_shirt>) [<timed=lasting>]
    """,
    fi="""
    (<cards=shirts_of:ade> | <shirts:ade.pl>) ei ole {väliä|merkitystä & [<timed=lasting>]}
    (<cards=shirts_of:ela> | <shirts:ela.pl>) ei välitetä [<timed=lasting>]
    """,
)
def _shirts_are_ignored(
    scene: Scene, cards: Mention | None = None, timed: tree.Time | None = None
) -> None:
    # After a step that plays a card, these words only remind of what it does.
    scene.require(timed or scene.timed or getattr(scene.last_step(), "does", "") != "play")
    _shirts_differ(scene, cards or Mention(everyone=True), None, timed)


@reads(
    "simple",
    en="""
    [<who=allowed> | <who=ruled>] ignore* [all] (shirts | shirt numbers|requirements|restrictions
      | the shirt rule) [<timed=lasting>]
    <who=allowed> play {(players | any player) <any_shirt> & [<timed=lasting>]}
    """,
    fi="""
    (älä välitä | sinun ei tarvitse välittää | <who=ruled:gen> ei tarvitse välittää)
      {<shirts:ela.pl> & [<timed=lasting>]}
    (ohita | <who=allowed> ohittaa) {<shirts:nom.pl> & [<timed=lasting>]}
    <who=allowed> {pelata & pelaajia & (<any_shirt> | paidoista välittämättä|riippumatta)
      & [<timed=lasting>]}
    """,
)
def _ignore_shirts(scene: Scene, who: Ruled = "you", timed: tree.Time | None = None) -> None:
    _shirts_are_ignored(scene, Mention(side=SIDE_OF[who]), timed)


@reads(
    "act", en="ignore~ shirts <timed=lasting>", fi="ohittaa~ {<shirts:nom.pl> & <timed=lasting>}"
)
def _gets_to_ignore_them(scene: Scene, timed: tree.Time) -> None:
    """As what a price buys. After a bare "may", there is no question to ask."""
    scene.strain += 1
    _ignore_shirts(scene, scene.actor, timed)


@English.says(Shirts)
def _in_english(rule: Shirts, say: English) -> str:
    cards, change = say.cards(rule.cards, "plural"), rule.change
    plain = cards.endswith("s") and not say.noun(rule.cards, many=True)[1]
    shirts = f"{cards}' shirts" if plain else f"the shirts of {cards}"
    if change is None:
        return f"{shirts} are ignored"
    return f"{shirts} are {abs(change)} {'higher' if change > 0 else 'lower'}"


@Finnish.says(Shirts)
def _in_finnish(rule: Shirts, say: Finnish) -> str:
    cards, change = say.cards(rule.cards, "gen"), rule.change
    cards = "niiden " * (PAUSE in cards) + cards
    if change is None:
        return f"{cards} paidoilla ei ole väliä"
    return f"{cards} paitanumero on {abs(change)} {'suurempi' if change > 0 else 'pienempi'}"
