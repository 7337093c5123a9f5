"""Rules that forbid: playing some cards, having more players, and declaring."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.known import TEAM_OF
from jalkapallo.script.prose import statements
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.finnish_cards import counted
from jalkapallo.script.prose.statements import Ruled
from jalkapallo.script.read.ruled import goes_on_about, such
from jalkapallo.script.steps.lasting import lay_down

example(
    "Rules and protection",
    "Your opponent cannot play event cards.",
    "Vastustaja ei voi pelata tapahtumakortteja.",
    kind="player",
)
example(
    "Rules and protection",
    "Neither team can have more than 3 players.",
    "Kummallakaan joukkueella ei voi olla yli 3 pelaajaa.",
    kind="player",
)
example(
    "Rules and protection",
    "The attacking team cannot declare a goal attempt.",
    "Hyökkäävä joukkue ei voi julistaa maalintekoyritystä.",
    kind="player",
)


@attrs.frozen
class CannotPlay(tree.Rule):
    does = "forbid"
    settles_points = False

    who: Ruled
    kind: tree.Kind
    tests: tuple[tree.Test, ...] = ()


@attrs.frozen
class MostPlayers(tree.Rule):
    does = "forbid"
    settles_points = False

    who: Ruled
    number: int


@attrs.frozen
class CannotDeclare(tree.Rule):
    does = "forbid"
    settles_points = False

    who: Ruled


@reads(
    "simple",
    en="""
    <who=barred> (play|field|use) <cards=such_cards> [(or|nor) <more=such_cards>] [<timed=lasting>]
    """,
    fi="""
    <who=barred> {pelata|käyttää & <cards=such_cards> [(tai|eikä) <more=such_cards>]
      & [<timed=lasting>]}
    """,
)
def _cannot_play(
    scene: Scene,
    who: Ruled,
    cards: Mention,
    more: Mention | None = None,
    timed: tree.Time | None = None,
) -> None:
    scene.require(not (more and more.tags and cards.tags and not cards.tests))  # those are one noun
    for each in filter(None, (cards, more)):
        scene.require(each.side in (None, "own"))
        lay_down(scene, CannotPlay(who, *such(scene, each)), timed)
    goes_on_about(scene, who)


@reads("simple", fi="<who=barred> {pelata & <cards=noun:par.sg> & <timed=lasting>}")
def _cannot_play_one(scene: Scene, who: Ruled, cards: Mention, timed: tree.Time) -> None:
    scene.require(scene.known.it is None)  # or the singular may be that card
    _cannot_play(scene, who, cards, timed=timed)


@reads(
    "run",
    fi="<told> [,] eikä <may_not> {pelata|käyttää & <cards=such_cards> & [<timed=lasting>]}",
)
def _nor_can_play(scene: Scene, told: Said, cards: Mention, timed: tree.Time | None = None) -> None:
    scene.read(told)
    scene.require(scene.verb == "third" and len(scene.subject) == 1 and not scene.open_depth)
    _cannot_play(scene, scene.subject[0], cards, timed=timed)


@reads(
    "simple",
    en="""
    <cards=those> <may_not> be played [<timed=lasting>]
    no [more] <cards=noun:pl> (can|may) be played [<timed=lasting>]
    """,
    fi="""
    <cards=such_cards> {ei <may_not> & pelata & [<timed=lasting>]}
    <cards=such_cards> ei <may_not> <timed=lasting> pelata | ei <may_not> pelata <cards=such_cards>
    """,
)
def _cannot_be_played(scene: Scene, cards: Mention, timed: tree.Time | None = None) -> None:
    who: Ruled = "you" if cards.side == "own" else TEAM_OF.get(cards.side or "any") or "anyone"
    lay_down(scene, CannotPlay(who, *such(scene, cards)), timed)
    goes_on_about(scene, "you")


same(
    "no_more_than",
    en="at most | no more than | only | up to | a maximum of | max",
    fi="enintään | korkeintaan | vain",
)
same("fielded_there", en="in <own_formation> | on the pitch|field | at a time | at once")
same("roomed", fi="<ruled:ade> | <ruled_owner> kuviossa")
means("roomed", "you", fi="[omassa] kuviossasi")
means("roomed", "anyone", fi="kummassakin kuviossa")
means(
    "roomless",
    "anyone",
    fi="kummallakaan [joukkueella] | kummassakaan kuviossa | kummankaan [joukkueen] kuviossa",
)
same("roomless", fi="<roomed>")


@reads(
    "simple",
    en="""
    (<who=barred> have more than | <who=ruled> (can|may) (have <no_more_than> | only have)
      | <who=ruled> (is|are) limited to) <number=integer> player* [<fielded_there>]
      [<timed=lasting>]
    <who=ruled_owner> formation* (<may_not> (have|hold) more than | is|are limited to
      | (can|may) (have|hold) <no_more_than>) <number=integer> player* [<timed=lasting>]
    """,
    fi="""
    (<who=roomed> (voi|saa) olla | <who=roomed> on tilaa) [kuviossa|kuviossaan|kuviossasi|kentällä]
      {<no_more_than> <number=integer> pelaaja:sg & [<timed=lasting>]}
    <who=roomless> ei <may_not> olla [kuviossa|kuviossaan|kuviossasi|kentällä]
      {(yli | enempää|enemmän kuin) <number=integer> pelaaja:sg & [<timed=lasting>]}
    """,
)
def _most_players(
    scene: Scene, who: Ruled, number: tree.Whole, timed: tree.Time | None = None
) -> None:
    lay_down(scene, MostPlayers(who, number.number), timed)
    goes_on_about(scene, who)


@reads(
    "simple",
    en="""
    <who=barred> (play <cards=such_cards> (or|nor) <declaring>
      | <declaring> (or|nor) play <cards=such_cards>) [<timed=lasting>]
    """,
    fi="""
    <who=barred> {(pelata <cards=such_cards> (tai|eikä) <declaring>
      | <declaring> (tai|eikä) pelata <cards=such_cards>) & [<timed=lasting>]}
    """,
)
def _can_do_neither(
    scene: Scene, who: Ruled, cards: Mention, timed: tree.Time | None = None
) -> None:
    _cannot_play(scene, who, cards, timed=timed)
    _cannot_declare(scene, who, timed)


same(
    "declaring",
    en="""
    declare [<attempt> | a goal | goal attempts] [again] | (make|announce) (a goal attempt
      | goal attempts)
    """,
    fi="julistaa [<attempt:par>] | tehdä maalintekoyritystä",
)


@reads(
    "simple",
    en="""
    <who=barred> <declaring> [<timed=lasting>]
    (no goal attempt* can|may | (goal attempts | a goal attempt) <may_not>) be declared
      [<timed=lasting>]
    """,
    fi="""
    <who=barred> {<declaring> & [<timed=lasting>]}
    <attempt:par> ei <may_not> {julistaa & [<timed=lasting>]}
    """,
)
def _cannot_declare(scene: Scene, who: Ruled = "attacker", timed: tree.Time | None = None) -> None:
    scene.require(who != "defender")
    lay_down(scene, CannotDeclare(who), timed)
    goes_on_about(scene, who)


@English.says(CannotPlay)
def _play_in_english(rule: CannotPlay, say: English) -> str:
    cards = say.noun(tree.Group("any", rule.kind, tests=rule.tests), many=True, either=True)
    return f"{statements.cannot(rule.who)} play {''.join(cards)}"


@Finnish.says(CannotPlay)
def _play_in_finnish(rule: CannotPlay, say: Finnish) -> str:
    cards = say.noun(tree.Group("any", rule.kind, tests=rule.tests), "par.pl")
    return f"{statements.does_not(rule.who)} voi pelata {''.join(cards)}"


@English.says(MostPlayers)
def _most_in_english(rule: MostPlayers, say: English) -> str:
    players = f"{rule.number} player{'s' * (rule.number != 1)}"
    return f"{statements.cannot(rule.who)} have more than {players}"


@Finnish.says(MostPlayers)
def _most_in_finnish(rule: MostPlayers, say: Finnish) -> str:
    players = counted(str(rule.number), "pelaaja")
    return f"{statements.owned(rule.who, 'kuvio', 'ine')} voi olla enintään {players}"


@English.says(CannotDeclare)
def _declare_in_english(rule: CannotDeclare, say: English) -> str:
    return f"{statements.cannot(rule.who)} declare a goal attempt"


@Finnish.says(CannotDeclare)
def _declare_in_finnish(rule: CannotDeclare, say: Finnish) -> str:
    return f"{statements.does_not(rule.who)} voi julistaa maalintekoyritystä"
