"""Phrases for a choice between options: "choose one", "either … or"."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.phrases import Said, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.read.branches import afresh, as_price
from jalkapallo.script.read.flow import as_one
from jalkapallo.script.read.outline import Items
from jalkapallo.script.steps.branch import Either, May

example(
    "Chance and choices",
    "Choose one: draw a card; or your opponent discards a card; or remove an opposing Winger.",
    "Valitse yksi: nosta kortti; tai vastustaja poistaa kortin; tai poista vastustajan laituri.",
)
example(
    "Chance and choices",
    "Choose one: draw a card; or your opponent discards a card.",
    "Valitse yksi: nosta kortti tai vastustaja poistaa kortin kädestään.",
    "either draw 1 or opponent discards 1",
)

_WHO_CHOOSES = fault(
    "unclear-team", "Say which team makes this choice.", "Kerro, kumpi joukkue valitsee."
)

same(
    "choose_one",
    en="""
    (choose~|pick~|do~|resolve~) (<one>|either)
      [of (these | the following) [options|effects] | option|effect]
    """,
    fi="""
    valita~ [<aside>] (yksi|yhden|toinen|toisen|jompikumpi|jommankumman)
      [seuraavista|näistä|vaihtoehto]
    tehdä~ (toinen|jompikumpi|yksi) seuraavista|näistä | tehdä~ jompikumpi
    valita~ | päättää~ [, kumpi tapahtuu] | saada~ päättää|valita [, kumpi tapahtuu]
    """,
)


@reads(
    "branch",
    en="""
    (<choose_one:base> | <team> (<choose_one:third> | choose* | [must] <choose_one:base>)) (:|—)
      [either] <option=series> ([,|;] or | /) <option=series>
    either <option=series> ([,|;] or | /) <option=series>
    """,
    fi="""
    (<choose_one:base> | <choose_one:you> | <team:nom> <choose_one:third>) (:|—)
      [joko] <option=series> ([,|;] tai | /) <option=series>
    joko <option=series> ([,|;] tai | /) <option=series>
    """,
)
@reads(
    "branch",
    en="""
    (<choose_one:base> | <team> (<choose_one:third> | choose* | [must] <choose_one:base>)) (:|—)
      [either] (<option=series> (; <option=series>)… ; or
      | <option=series> (([,|;] or | /) <option=series>)… ([,|;] or | /)
      | <option=simple> (, <option=simple>)… [,] or) <option=series>
    """,
    fi="""
    (<choose_one:base> | <choose_one:you> | <team:nom> <choose_one:third>) (:|—)
      [joko] (<option=series> (; <option=series>)… [;] tai
      | <option=series> (([,|;] tai | /) <option=series>)… ([,|;] tai | /)
      | <option=simple> (, <option=simple>)… tai) <option=series>
    """,
)
def _choose_one(
    scene: Scene, *options: Said, choose_one: object = None, team: tree.Who = "you"
) -> None:
    _choice(scene, team, *options)


@reads(
    "branch",
    en="(<choose_one:base> | <team> (<choose_one:third> | choose*)) [:|—] <#list>",
    fi="(<choose_one:base> | <team:nom> <choose_one:third>) [:|—] <#list>",
)
def _choose_from_list(scene: Scene, list: Items, team: tree.Who = "you") -> None:
    _choice(scene, team, *(as_one(Items((item,))) for item in list.items))


@reads(
    "series",
    en="<one=run> [,] or <two=run>",
    fi="<one=run> [,] tai <two=run>",
)
@reads("clause", en="<one=simple> or <two=simple>", fi="<one=simple> tai <two=simple>")
def _one_or_the_other(scene: Scene, one: Said, two: Said) -> None:
    scene.require(scene.verb != "may")
    first = scene.block(one)
    scene.require(scene.verb != "may")
    # After "cannot", an "or" is likelier to forbid both.
    scene.require(not any(isinstance(n, tree.Rule) for step in first for n in tree.walk(step)))
    scene.joint = "and"
    second = scene.block(two)
    scene.require(first and second)
    who = scene.either(*dict.fromkeys(("you", _doer(first))), why=_WHO_CHOOSES)
    _put_choice(scene, who, first, second)


@reads(
    "act",
    en="""
    either <one=acts~> [,] or <two=acts~> [, whichever (you|they) (prefer|choose|like)]
    choose~ (to | whether to | to either | either to) <one=acts:base> [,] or [to] <two=acts:base>
    """,
    fi="""
    joko <one=acts~> [,] tai <two=acts~>
    (<may~> valita|päättää | valita~|päättää~) , <one=acts:whether> [,] vai <two=acts:whether>
    """,
)
def _does_either(scene: Scene, one: Said, two: Said) -> None:
    _put_choice(scene, scene.actor, scene.block(one), scene.block(two))


def _choice(scene: Scene, who: tree.Who, *options: Said) -> None:
    if len(options) > len(Either.block_names):
        scene.not_supported("more than five options", "yli viittä vaihtoehtoa")
    scene.require(len(options) >= 2)
    first, second, *more = (afresh(scene, option) for option in options)
    if not more:
        _put_choice(scene, who, first, second)
        return
    scene.require(first and second and all(more))
    scene.strain -= len(more)  # rather than take two of them for one option
    scene.do(Either(first, second, *more, who=who), 0)


def _put_choice(scene: Scene, who: tree.Who, first: tree.Block, second: tree.Block) -> None:
    scene.require(first and second)
    if who == "you":
        scene.do(Either(first, second), 0)
        return
    # The opponent is asked whether it does what it could do itself.
    if _doer(second) == who != _doer(first):
        first, second = second, first
    scene.do(as_price(May(who, first, second)), 0)


def _doer(block: tree.Block) -> tree.Who:
    return (not block[0].blocks and block[0].facts.team) or "you"
