"""Rules on how an attack is settled: the equalising turn (P11), and level points (P12)."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.phrases import means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.prose import statements
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.statements import Ruled
from jalkapallo.script.read.ruled import goes_on_about
from jalkapallo.script.steps.lasting import lay_down

example(
    "Rules and protection", "You win ties.", "Tasapisteet riittävät sinulle maaliin.", kind="player"
)
example(
    "Rules and protection",
    "The defending team gets no equalising turn.",
    "Puolustava joukkue ei saa tasoittavaa vuoroa.",
)


@attrs.frozen
class WinsTies(tree.Rule):
    """When the team attacks, level points are a goal."""

    does = "win-ties"
    settles_points = False

    who: Ruled


@attrs.frozen
class NoEqualiser(tree.Rule):
    does = "no-equaliser"
    settles_points = False

    who: Ruled


same(
    "level_points",
    en="ties | a tie | a tied count | (level|equal|tied) points",
    fi="tasapisteet | tasatulos",
)
same(
    "on_level_points",
    en="""
    [even] (on|with|in) <level_points>
    [even|also] (if|when) ([<owner>] attack and defence | [the] points|totals) are equal|level|tied
    """,
    fi="""
    [myös] (tasapisteillä | tasapistein | tasatuloksella)
    [myös] , vaikka|jos (pisteet | hyökkäys ja puolustus) olisivat|ovat tasan
    """,
)
same(
    "ties_won_by",
    en="""
    <ruled> win* [all] ties | <ruled> score* [a goal] <on_level_points> | ties go to <ruled>
    <level_points> (is|are | count* as) (a goal | goals) for <ruled>
    """,
    fi="""
    <ruled:nom> (voittaa tasatilanteet|tasapisteet|tasapelit | tekee maalin <on_level_points>)
    [myös] <level_points> riittää|riittävät {<ruled:all> & maaliin}
    """,
)
means(
    "ties_won_by",
    "you",
    fi="[sinä] (voitat tasatilanteet|tasapisteet|tasapelit | teet maalin <on_level_points>)",
)
means(
    "ties_won_by",
    "attacker",
    en="<level_points> (is|are | count* as) (a goal | goals)",
    fi="[myös] <level_points> (riittää|riittävät maaliin | on|ovat maali | lasketaan maaliksi)",
)


@reads(
    "simple",
    en="""
    <who=ties_won_by> [<timed=lasting>] [(:|—) <again=ties_won_by> | \\( <again=ties_won_by> \\)]
    """,
    fi="<who=ties_won_by> [<timed=lasting>] [(:|—) <again=ties_won_by>]",
)
def _wins_ties(
    scene: Scene, who: Ruled, again: Ruled | None = None, timed: tree.Time | None = None
) -> None:
    scene.require(who != "defender" and again in (None, who))
    lay_down(scene, WinsTies("attacker" if who == "anyone" else who), timed)
    goes_on_about(scene, who)


same(
    "equaliser",
    en="equalising|equalizing turn | equaliser | equalizer",
    fi="tasoittava~ (vuoro~ | vuoro:$.si | vuoro:$.nsa) | tasoitusvuoro~",
)


@reads(
    "simple",
    en="""
    (<who=ruled> ((get*|have*) no | do* not (get|have|take) [an|the|their|its|your]
      | (lose*|skip*) the|their|its|your) | there is no | no | skip the) <equaliser>
      [<timed=lasting>]
    <who=neither> (gets|has) an <equaliser> [<timed=lasting>]
    """,
    fi="""
    <who=ruled_out> saa {<equaliser:par.sg> & [<timed=lasting>]}
    (<who=ruled:nom> menettää | <who=ruled:ade> ei ole) {<equaliser:obj.sg> & [<timed=lasting>]}
    (ei <equaliser:par.sg> | <equaliser:par.sg> ei ole|pelata|tule
      | <equaliser:nom.sg> (jää väliin|pois | ohitetaan)) [<timed=lasting>]
    """,
)
def _no_equaliser(scene: Scene, who: Ruled = "defender", timed: tree.Time | None = None) -> None:
    scene.require(who != "attacker")
    lay_down(scene, NoEqualiser("defender" if who == "anyone" else who), timed)
    goes_on_about(scene, who)


@English.says(WinsTies)
def _ties_in_english(rule: WinsTies, say: English) -> str:
    return f"{statements.does(rule.who, 'win')} ties"


@Finnish.says(WinsTies)
def _ties_in_finnish(rule: WinsTies, say: Finnish) -> str:
    return f"tasapisteet riittävät {statements.in_case(rule.who, 'all')} maaliin"


@English.says(NoEqualiser)
def _equaliser_in_english(rule: NoEqualiser, say: English) -> str:
    return f"{statements.does(rule.who, 'get')} no equalising turn"


@Finnish.says(NoEqualiser)
def _equaliser_in_finnish(rule: NoEqualiser, say: Finnish) -> str:
    return f"{statements.does_not(rule.who)} saa tasoittavaa vuoroa"
