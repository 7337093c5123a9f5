"""More players or event cards in a turn than P10 allows."""

from __future__ import annotations

from typing import Literal, NamedTuple

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.known import SIDE_OF
from jalkapallo.script.prose import statements
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.finnish_cards import counted
from jalkapallo.script.prose.statements import Ruled
from jalkapallo.script.read.ruled import goes_on_about
from jalkapallo.script.steps.lasting import lay_down, may_stand

example(
    "Rules and protection",
    "You may play an extra player this turn.",
    "Voit pelata tällä vuorolla ylimääräisen pelaajan.",
)

_HOW_OFTEN = fault(
    "ambiguous",
    "Say whether this is for this turn, or for each turn.",
    "Kerro, koskeeko tämä tätä vuoroa vai jokaista vuoroa.",
)
_ONE = tree.Whole(1)


@attrs.frozen
class ExtraPlays(tree.Rule):
    """In each turn for as long as it holds."""

    does = "extra-play"
    settles_points = False

    who: Ruled
    kind: Literal["player", "event"]
    number: int


class _More(NamedTuple):
    kind: tree.Kind | None
    number: int
    needs_a_time: bool  # with none, the words are a step that plays a card at once


@reads(
    "extra_cards",
    en="(an | [up to] <number=integer>) extra|additional <kind> | a second <kind:sg>",
    fi="[enintään] [<number=integer>] ylimääräinen:obj.sg <kind:obj.sg>",
)
def _extra(kind: Mention, number: tree.Whole = _ONE) -> _More | None:
    return _More(kind.kind, number.number, False)


@reads("extra_cards", fi="[<number=integer>] lisäpelaaja:obj.sg")
def _extra_players(number: tree.Whole = _ONE) -> _More:
    return _More("player", number.number, False)


@reads(
    "extra_cards",
    en="another <kind:sg> | [up to] <number=integer> more <kind>",
    fi="""
    [vielä] toisen|toisenkin <kind:gen.sg> | [<number=integer>] <kind:obj.sg> lisää|enemmän
    vielä <number=integer> <kind:obj.sg>
    """,
)
def _another(kind: Mention, number: tree.Whole = _ONE) -> _More:
    return _More(kind.kind, number.number, True)


@reads(
    "extra_cards",
    en="[up to] <number=integer> (players | player cards) [instead of <one>]",
    fi="[enintään] <number=integer> pelaajaa|pelaajakorttia [yhden sijaan|sijasta]",
)
def _in_all(number: tree.Whole) -> _More:
    return _More("player", number.number - 1, True)


same(
    "each_turn",
    en="[on|in|during] (each|every) turn | (per|a) turn | (on|in|during) each of <owner> turns",
    fi="""
    (joka|jokaisella|kullakin) vuorolla|vuorollasi|vuorollaan | vuorossa
    vuorolla|vuorollasi|vuorollaan joka kerta
    """,
)
same("allowed", en="<ruled> [each|also] (may | can | is|are allowed to) [also]")
same("allowed", fi="<ruled:nom> voi|saa|voivat|saavat")
means("allowed", "you", fi="[sinä] voit|saat")


@reads(
    "simple",
    en="<who=allowed> (play|field) {<more=extra_cards> & [<each_turn>] & [<timed=lasting>]}",
    fi="<who=allowed> {pelata & <more=extra_cards> & [<each_turn>] & [<timed=lasting>]}",
)
def _may_play_more(
    scene: Scene,
    who: Ruled,
    more: _More,
    each_turn: tree.Side | bool = False,
    timed: tree.Time | None = None,
) -> None:
    scene.require(more.number > 0 and more.kind in ("player", "event"))
    scene.require(each_turn in (False, True, SIDE_OF[who]))
    time = timed or scene.timed
    scene.require(time or each_turn or not more.needs_a_time)
    if not each_turn and not (str(time).endswith("turn") or may_stand(scene, time)):
        timed = scene.either("turn", timed, why=_HOW_OFTEN)
        scene.timed = None if timed == "turn" else scene.timed
    kind: Literal["player", "event"] = "player" if more.kind == "player" else "event"
    lay_down(scene, ExtraPlays(who, kind, more.number), timed)
    goes_on_about(scene, who)


@reads(
    "simple",
    en="""
    <who=allowed> play {[up to] <number=integer> (events | event cards) & <each_turn>
      & [<timed=lasting>]}
    """,
    fi="""
    <who=allowed> {pelata & <number=integer> tapahtumakorttia & <each_turn> & [<timed=lasting>]}
    """,
)
def _so_many_events(
    scene: Scene,
    who: Ruled,
    number: tree.Whole,
    each_turn: tree.Side | bool,
    timed: tree.Time | None = None,
) -> None:
    """Of this turn alone, it would be unclear whether the card itself is one of them."""
    _may_play_more(scene, who, _More("event", number.number - 1, True), each_turn, timed)


@reads(
    "act",
    en="play~ {<more=extra_cards> & <timed=lasting>}",
    fi="pelata~ {<more=extra_cards> & <timed=lasting>}",
)
def _gets_to_play_more(scene: Scene, more: _More, timed: tree.Time) -> None:
    """As what a price buys. After a bare "may", there is no question to ask."""
    scene.strain += 1
    _may_play_more(scene, scene.actor, more, timed=timed)


@English.says(ExtraPlays)
def _in_english(rule: ExtraPlays, say: English) -> str:
    noun, _ = say.noun(tree.Group("any", rule.kind), many=rule.number > 1)
    cards = f"{'an' if rule.number == 1 else rule.number} extra {noun}"
    return f"{statements.subject(rule.who)} may play {cards}{' each turn' * _is_repeated(say)}"


@Finnish.says(ExtraPlays)
def _in_finnish(rule: ExtraPlays, say: Finnish) -> str:
    noun, _ = say.noun(tree.Group("any", rule.kind), "nom.sg")
    cards = counted(str(rule.number), f"ylimääräinen {noun}", "gen").removeprefix("1 ")
    may = "voit" if rule.who == "you" else f"{statements.in_case(rule.who, 'nom')} voi"
    return f"{may} pelata {'joka vuorolla ' * _is_repeated(say)}{cards}"


def _is_repeated(say: English | Finnish) -> bool:
    return not (say.time and say.time.endswith("turn"))
