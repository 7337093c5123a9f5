"""Phrases for whole sentences, and for the passages that they are made of."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import Said, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.read.branches import if_so
from jalkapallo.script.read.clauses import go_on
from jalkapallo.script.steps.give import can_stand

example(
    "Conditions",
    "In the second half, this player gets +2 defence.",
    "Toisella puoliajalla tämä pelaaja saa +2 puolustuspistettä.",
    "while half = 2, this has +2 defence",
    kind="player",
)

same(
    "sentence",
    en="<passage> | <trigger> | <opener> | \\( <remark> \\)",
    fi="<passage> | <trigger> | <opener> | \\( <remark> \\)",
)
same("passage", en="<series> | <sequel>", fi="<series> | <sequel>")
same(
    "passage",
    en="[and] then [,] <branch=leaning_branch> | but <branch>",
    fi="sitten [,] <branch=leaning_branch> | mutta <branch>",
)
same("passage", en="(after that | afterwards | next | finally) [,] <series=leaning>")


@reads("leaning", en="<series>")
@reads("leaning_branch", en="<series=branch>", fi="<series=branch>")
def _leaning(scene: Scene, series: Said) -> None:
    scene.require(not scene.alone)
    scene.read(series)


@reads(
    "passage",
    en="(<first=series> | <first=sequel>) (; | , | , and|but) <sequel=sequels>",
    fi="(<first=series> | <first=sequel>) (; | , | , ja|mutta) <sequel=sequels>",
)
@reads(
    "sequels",
    en="<first=sequel> [(; | ,) <sequel=sequels>]",
    fi="<first=sequel> [(; | ,) <sequel=sequels>]",
)
def _and_its_sequel(scene: Scene, *in_order: object) -> None:
    pass


@reads("passage", en="<series> ; [and|then] <more=passage>", fi="<series> ; <more=passage>")
def _and_then(scene: Scene, series: Said, more: Said) -> None:
    scene.read(series)
    scene.subject, scene.verb = ("you",), ""
    if more.meaning.function.__name__ in ("if_so", "_on_that_result", "_on_that_side"):
        scene.read(more)
    else:
        go_on(scene, ";", more)


@reads("itself", en="<one_card>", fi="<one_card~>")
def _itself(scene: Scene, one_card: Mention) -> None:
    alone = one_card.how == "pronoun" and scene.known.it is None
    scene.require(one_card.how == "this" or alone)


@reads(
    "sentence",
    en="(when|whenever) <condition> (,|:) <series> | <series=run> (when|whenever) <condition>",
    fi="[aina] kun <condition> (,|:) <series> | <series=run> [silloin] , kun <condition>",
)
def _when_so(scene: Scene, condition: tree.Condition, series: Said) -> None:
    """ "When you are losing" is no moment, and can only say when a bonus holds."""
    before = len(scene.steps)
    if_so(scene, condition, series)
    scene.require(all(map(can_stand, scene.steps[before:])))


@reads("sentence", en="no effect | <itself> does nothing", fi="ei vaikutusta")
def _no_effect(scene: Scene) -> None:
    scene.require(not scene.steps and not scene.whens)
