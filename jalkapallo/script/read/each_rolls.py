"""Phrases for what comes of it when each team rolls a die."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.read.bounds import Bound
from jalkapallo.script.read.branches import if_so
from jalkapallo.script.read.numbers import result
from jalkapallo.script.read.two_numbers import shows
from jalkapallo.script.steps.roll import RollDie
from jalkapallo.script.sums import negated

example(
    "Teams",
    "Each team rolls a die. On a 1, that team gets a yellow card.",
    "Kumpikin joukkue heittää noppaa. Tuloksella 1 se joukkue saa keltaisen kortin.",
)
example(
    "Teams",
    "Each team rolls a die. The team with the higher result draws 2 cards.",
    "Kumpikin joukkue heittää noppaa. Suuremman tuloksen saanut nostaa 2 korttia.",
)

# Each team's own result


@reads("fact", en="<team> (roll* | rolled) <bound>", fi="<team:nom> heittää|saa <bound>")
def _rolls(scene: Scene, team: tree.Who, bound: Bound) -> tree.Condition:
    scene.require(team == scene.in_turn)
    return shows(scene, result(scene), bound)


@reads(
    "branch",
    en="<whoever> roll* <bound> <series=by_it>",
    fi="""
    <whoever> heittää|saa <bound> , <series=by_it>
    <bound> heittänyt|saanut [joukkue] <series=by_it>
    """,
)
def _whoever_rolls(scene: Scene, bound: Bound, series: Said) -> None:
    if_so(scene, _rolls(scene, scene.fitting(scene.in_turn), bound), series)


# One result against the other

means("than_theirs", ">", en="higher|highest", fi="suurempi~|isompi~|korkeampi~|suurin~|enemmän")
means("than_theirs", "<", en="lower|lowest", fi="pienempi~|matalampi~|pienin~|vähemmän")
same("a_result", en="result|roll|number", fi="tulos~|silmäluku~|luku~|heitto~")


@reads(
    "which_team",
    en="""
    the (team|side|player) with the <sign=than_theirs> <a_result> | the <sign=than_theirs> roller
    (whoever | (the|whichever) (team|side|player) [that|who]) (roll*|rolled)
      (<sign=than_theirs> | the <sign=than_theirs> <a_result>)
    """,
    fi="""
    <sign=than_theirs:gen.sg> [<a_result:gen.sg>] (saanut|heittänyt) [joukkue]
    [se] [joukkue] [,] joka (heittää|saa) <sign=than_theirs:gen.sg> [<a_result:gen.sg>] ,
    """,
)
@reads(
    "fact",
    en="""
    you (roll|rolled) <sign=than_theirs> [than your opponent]
    your <a_result> is (<sign=than_theirs> [than (your opponent 's | theirs)] | <sign=the_same>)
    (the|both) (results|rolls) are <sign=the_same>
    """,
    fi="""
    (heität|heitit) <sign=than_theirs:gen.sg> [<a_result:gen.sg>] [kuin vastustaja]
    (tuloksesi|heittosi) on (<sign=than_theirs:nom.sg> [kuin vastustajan] | <sign=the_same>)
    (tulokset|heitot) ovat <sign=the_same>
    """,
)
def _against_theirs(scene: Scene, sign: tree.Comparison) -> tree.Compare:
    """Of your result. The two rolls become one step, which keeps their difference."""
    scene.require(scene.in_turn is None)
    if scene.steps[-2:] == (RollDie(), RollDie()):
        scene.undo()
        scene.do(tree.changed(scene.undo(), total=tree.Contest()))
        scene.shares = None
    scene.require(scene.known.rolled == tree.Contest())
    return tree.Compare(tree.Result(), sign, tree.Whole(0))


means("the_same", "=", en="the same | equal | tied", fi="sama|samat | yhtä suuri|suuret")


@reads(
    "fact",
    en="your <a_result> is not (<sign=than_theirs> | <sign=the_same>)",
    fi="tuloksesi ei ole (<sign=than_theirs:nom.sg> | <sign=the_same>)",
)
def _not_against_theirs(scene: Scene, sign: tree.Comparison) -> tree.Condition:
    return negated(_against_theirs(scene, sign))


@reads("on_result", en="on a tie", fi="tasatuloksella")
def _on_a_tie(scene: Scene) -> tree.Compare:
    return _against_theirs(scene, "=")


means("outcome_of_rolls", ">", en="the winner", fi="voittaja")
means("outcome_of_rolls", "<", en="the loser", fi="häviäjä")
reads("which_team", en="<sign=outcome_of_rolls>", fi="<sign=outcome_of_rolls>")(_against_theirs)
