"""Phrases for a choice between options: "choose one", "either … or"."""

from __future__ import annotations

from typing import NamedTuple

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.phrases import Said, reads, same
from jalkapallo.script.grammar.scene import WHO_ACTS, Scene, Shares
from jalkapallo.script.read.branches import afresh, as_price
from jalkapallo.script.read.flow import as_one
from jalkapallo.script.read.in_turn import each_for_itself, in_turn, shares_in
from jalkapallo.script.read.outline import Items
from jalkapallo.script.steps.branch import Either, May
from jalkapallo.script.teams import BOTH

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
example(
    "Teams",
    "Each team chooses one: draw a card; or get +2 attack.",
    "Kumpikin joukkue valitsee yhden: nosta kortti tai saa +2 hyökkäyspistettä.",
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
same("freely", en="freely", fi="vapaasti")


class _Chooser(NamedTuple):
    teams: tuple[tree.Who, ...] = ("you",)
    freely: bool = False  # it may take an option that it cannot carry out
    test: tree.Compare | None = None  # which of the two it is


_YOU = _Chooser()


@reads(
    "other_chooser",
    en="<teams> (<choose_one:third> | choose* | [must] <choose_one:base>) [<freely>]",
    fi="<teams:nom> <choose_one:third> [<freely>]",
)
def _chooser(teams: tuple[tree.Who, ...], freely: bool = False) -> _Chooser:
    return _Chooser(teams, freely)


@reads("other_chooser", en="<which_team> <choose_one:third>", fi="<which_team> <choose_one:third>")
def _whichever_chooses(which_team: tree.Compare) -> _Chooser:
    return _Chooser(BOTH, test=which_team)


@reads(
    "branch",
    en="""
    (<choose_one:base> | <chooser=other_chooser>) (:|—)
      [either] <option=series> ([,|;] or | /) <option=series>
    either <option=series> ([,|;] or | /) <option=series>
    """,
    fi="""
    (<choose_one:base> | <choose_one:you> | <chooser=other_chooser>) (:|—)
      [joko] <option=series> ([,|;] tai | /) <option=series>
    joko <option=series> ([,|;] tai | /) <option=series>
    """,
)
@reads(
    "branch",
    en="""
    (<choose_one:base> | <chooser=other_chooser>) (:|—)
      [either] (<option=series> (; <option=series>)… ; or
      | <option=series> (([,|;] or | /) <option=series>)… ([,|;] or | /)
      | <option=simple> (, <option=simple>)… [,] or) <option=series>
    """,
    fi="""
    (<choose_one:base> | <choose_one:you> | <chooser=other_chooser>) (:|—)
      [joko] (<option=series> (; <option=series>)… [;] tai
      | <option=series> (([,|;] tai | /) <option=series>)… ([,|;] tai | /)
      | <option=simple> (, <option=simple>)… tai) <option=series>
    """,
)
def _choose_one(
    scene: Scene, *options: Said, choose_one: object = None, chooser: _Chooser = _YOU
) -> None:
    _choice(scene, chooser, *options)


@reads(
    "branch",
    en="(<choose_one:base> | <chooser=other_chooser>) [:|—] <#list>",
    fi="(<choose_one:base> | <chooser=other_chooser>) [:|—] <#list>",
)
def _choose_from_list(scene: Scene, list: Items, chooser: _Chooser = _YOU) -> None:
    _choice(scene, chooser, *(as_one(Items((item,))) for item in list.items))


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
    scene.joint, is_shared = "and", shares_in(scene, first)
    if each_for_itself(
        scene, first, lambda share: _put_choice(scene, scene.actor, share, scene.block(two))
    ):
        return
    second = scene.block(two)
    scene.require(first and second)
    scene.require(not (is_shared and scene.either_acts), _WHO_CHOOSES)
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


def _choice(scene: Scene, chooser: _Chooser, *options: Said) -> None:
    if len(options) > len(Either.block_names):
        scene.not_supported("more than five options", "yli viittä vaihtoehtoa")
    scene.require(len(options) >= 2)
    scene.strain -= len(options) - 2  # rather than take two of them for one option

    def choose(who: tree.Who, addressee: tree.Who, *, sure: bool) -> None:
        with scene.addressing(addressee, sure=sure):
            first, second, *more = (afresh(scene, option) for option in options)
        scene.require(first and second and all(more))
        if more or chooser.freely:
            scene.do(Either(first, second, *more, who=who), 0)
        else:
            _put_choice(scene, who, first, second)

    who, *other = chooser.teams
    if other:
        shares = Shares(test=chooser.test)
        in_turn(scene, shares, lambda: choose(scene.actor, scene.actor, sure=not chooser.test))
    elif who == "you" or scene.in_turn:
        choose(who, who, sure=True)
    else:  # a command among its options may be for it, or for you
        choose(who, scene.either(who, "you", why=WHO_ACTS), sure=False)


def _put_choice(scene: Scene, who: tree.Who, first: tree.Block, second: tree.Block) -> None:
    scene.require(first and second)
    if who in ("you", scene.in_turn):
        scene.do(Either(first, second, who=who), 0)
        return
    # The opponent is asked whether it does what it could do itself.
    if _doer(second) == who != _doer(first):
        first, second = second, first
    scene.do(as_price(May(who, first, second)), 0)


def _doer(block: tree.Block) -> tree.Who:
    return (not block[0].blocks and block[0].facts.team) or "you"
