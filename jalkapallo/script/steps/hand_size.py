"""A rule on the size of a full hand (H2)."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.phrases import means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.prose import statements
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.finnish_cards import counted
from jalkapallo.script.prose.statements import Ruled
from jalkapallo.script.read.ruled import goes_on_about
from jalkapallo.script.steps.lasting import lay_down

example(
    "Rules and protection",
    "Your hand size is 1 larger for the rest of the match.",
    "Käsikokosi on 1 suurempi ottelun loppuun asti.",
)


@attrs.frozen
class HandSize(tree.Rule):
    does = "hand-size"
    settles_points = False

    who: Ruled
    change: int


same("size_of_hand", en="[maximum|max|starting|full] hand size*|limit | full hand*")
same(
    "hand_of",
    en="<ruled_owner> <size_of_hand>",
    fi="<ruled_owner> (käsikoko | [täyden] käden koko | täysi käsi)",
)
means("hand_of", "you", fi="käsikokosi | [täyden] kätesi koko | täysi kätesi")


@reads(
    "simple",
    en="<who=hand_of> <change=changed_by> [<timed=lasting>]",
    fi="<who=hand_of> {<change=changed_by> & [<timed=lasting>]}",
)
def _hand_size(scene: Scene, who: Ruled, change: int, timed: tree.Time | None = None) -> None:
    scene.require(change)
    lay_down(scene, HandSize(who, change), timed)
    goes_on_about(scene, "you")


means("raising", 1, en="increase | raise")
means("raising", -1, en="decrease | reduce | lower")


@reads(
    "simple",
    en="""
    <sign=raising> <who=hand_of> by <number=integer> [card*] [<timed=lasting>]
    [<who=ruled> have*|get*] <sign=plus> <number=integer> [to] <size_of_hand> [<timed=lasting>]
    <who=hand_of> [is] <sign=plus> <number=integer> [<timed=lasting>]
    """,
    fi="<who=hand_of> [on] <sign=plus> <number=integer> [<timed=lasting>]",
)
def _by_so_much(
    scene: Scene, sign: int, number: tree.Whole, who: Ruled = "you", timed: tree.Time | None = None
) -> None:
    _hand_size(scene, who, sign * number.number, timed)


@English.says(HandSize)
def _in_english(rule: HandSize, say: English) -> str:
    more = "larger" if rule.change > 0 else "smaller"
    return f"{statements.whose(rule.who)} hand size is {abs(rule.change)} {more}"


@Finnish.says(HandSize)
def _in_finnish(rule: HandSize, say: Finnish) -> str:
    hand = (
        "täysi kätesi" if rule.who == "you" else f"{statements.in_case(rule.who, 'gen')} täysi käsi"
    )
    cards = counted(str(abs(rule.change)), "kortti", "gen")
    return f"{hand} on {cards} {'suurempi' if rule.change > 0 else 'pienempi'}"
