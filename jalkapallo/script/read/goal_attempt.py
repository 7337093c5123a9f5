"""Phrases that ask whether a goal attempt has been declared."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.grammar.phrases import means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.sums import all_of, negated
from jalkapallo.script.teams import BOTH

_DECLARED = tree.State("declared")

same(
    "attempt",
    en="[a|an|the|your|their] (goal attempt | attempt [on|at goal] | shot)",
    fi="maalintekoyritys~ | maaliyritys~ | maalintekoyritys:$.si | maalintekoyritys:$.nsa",
)
same("goal_card", en="the goal card", fi="maali kortti~ | maalikortti~")
means(
    "fact",
    _DECLARED,
    en="""
    <attempt> (has [<yet>] been | is | was) declared | <goal_card> is (on the table | down | out)
    """,
    fi="<attempt:nom> [on] [<yet>] julistettu | <goal_card:nom> on [<yet>] pöydässä|pöydällä",
)
means(
    "fact",
    negated(_DECLARED),
    en="""
    no (goal attempt | shot) (has [yet] been | is) declared [yet]
    <attempt> has not [yet] been declared [yet] | <goal_card> is not [yet] on the table
    """,
    fi="<attempt:par> ei [<yet>] ole [<yet>] julistettu | <goal_card:nom> ei [<yet>] ole pöydässä",
)
means("nor", negated(_DECLARED), fi="eikä <attempt:par> [<yet>] ole [<yet>] julistettu")
means(
    "adverbial",
    negated(_DECLARED),
    en="before <attempt> (is | has been) declared | before [the|a|any] declaration",
    fi="""
    ennen <attempt:par> | ennen <attempt:gen> julistamista | ennen kuin <attempt:nom> on julistettu
    """,
)
means(
    "adverbial",
    _DECLARED,
    en="after|once <attempt> (is | has been) declared",
    fi="<attempt:gen> [julistamisen] jälkeen",
)


@reads("fact", en="[<denied=not>] declared")
def _just_declared(scene: Scene, denied: bool = False) -> tree.Condition:
    scene.strain -= 1  # rather than by the team that was last named
    return negated(_DECLARED) if denied else _DECLARED


@reads("adverbial", en="during <attempt>", fi="<attempt:gen> aikana")
def _during_attempt(scene: Scene) -> tree.Condition:
    scene.attempt_named = True
    return _DECLARED


@reads(
    "predicate",
    en="[have*] [<yet>] declared [<attempt>] [this attack]",
)
@reads("being", fi="julistanut [<attempt:obj>]")
def _has_declared(scene: Scene) -> tree.Condition:
    if scene.actor == "attacker":
        return _DECLARED
    scene.require(scene.actor in BOTH)
    return all_of(tree.State("attacking" if scene.actor == "you" else "defending"), _DECLARED)


@reads("adverbial", en="after <team> have* declared [<attempt>]")
def _after_declaring(scene: Scene, team: tree.Who) -> tree.Condition:
    scene.require(scene.kind != "referee")  # for which it is the moment
    with scene.acting(team):
        return _has_declared(scene)
