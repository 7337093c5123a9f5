"""Phrases that ask what the die shows."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.phrases import Said, means, reads
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.read.bounds import Bound
from jalkapallo.script.read.branches import if_so
from jalkapallo.script.read.numbers import FACE_NAMES, result
from jalkapallo.script.read.two_numbers import shows
from jalkapallo.script.steps.roll import RollDie
from jalkapallo.script.sums import any_of, negated

example(
    "Chance and choices",
    "Roll a die. On 1-2, you get a yellow card. On 6, draw 2 cards.",
    "Heitä noppaa. 1–2: saat keltaisen kortin. 6: nosta 2 korttia.",
)


@reads(
    "on_result",
    en="(on | with) [a (result | roll) of] <bound>",
    fi="(tuloksella|tuloksilla|silmäluvulla|silmäluvuilla|heitolla) <bound> | <bound=on_faces>",
)
@reads(
    "fact",
    en="""
    (the (result | roll | die | number) | it) (is | shows | comes up | lands on) <bound>
    you (get|got|rolled) <bound> | <bound> (is rolled | comes up)
    """,
    fi="""
    ([nopan|heiton] tulos|silmäluku | se) on <bound> | (tulee|saat|sait|heitit) <bound>
    (tulokseksi|noppaan|nopasta) (tulee|saat) <bound> | saat (tulokseksi|nopalla|nopasta) <bound>
    noppa näyttää <bound>
    """,
)
def _result_is(scene: Scene, bound: Bound) -> tree.Condition:
    return shows(scene, result(scene), bound)


means("parity", (2, 4, 6), en="even", fi="parillinen~")
means("parity", (1, 3, 5), en="odd", fi="pariton | parittomalla")


@reads(
    "fact",
    en="[(the (result | roll | die | number) | it) is | you roll] [an] <parity> [number]",
    fi="[(tulos|silmäluku|se) on] <parity:nom.sg>",
)
@reads("on_result", en="on [an] <parity> [number|result|roll]", fi="<parity:ade.sg> [tuloksella]")
@reads("bare_result", en="<parity>", fi="<parity:nom.sg>")
def _has_parity(scene: Scene, parity: tuple[int, ...]) -> tree.Condition:
    scene.require(scene.known.rolled == tree.Roll())
    scene.strain -= 1  # "even" may also be said of the score
    return any_of(*(tree.Compare(tree.Result(), "=", tree.Whole(face)) for face in parity))


@reads("on_faces", fi="<one=face> [tai <two=face>] | vähintään <least=face>")
def _on_faces(
    one: tree.Whole | None = None, two: tree.Whole | None = None, least: tree.Whole | None = None
) -> Bound | None:
    if one is None:
        return Bound(">=", least) if least else None
    return Bound(None if two is None or two.number == one.number + 1 else "=", one, two)


for _number, _name in enumerate(FACE_NAMES, 1):
    means("face", tree.Whole(_number), fi=f"{_name}:ade.sg")


@reads("fact", en="you roll <bound>", fi="heität <bound>")
@reads("on_result", en="on a (roll | die roll) of <bound>")
def _you_roll(scene: Scene, bound: Bound) -> tree.Condition:
    return shows(scene, tree.Result() if scene.known.rolled else tree.Roll(), bound)


@reads("fact", en="you roll <bound> (on|with) <die>", fi="heität nopalla <bound>")
def _you_roll_anew(scene: Scene, bound: Bound) -> tree.Condition:
    return shows(scene, tree.Result() if scene.die_is_waiting else tree.Roll(), bound)


@reads("fact", en="you do not roll <bound>", fi="et saa|heitä <bound>")
def _you_do_not_roll(scene: Scene, bound: Bound) -> tree.Condition:
    return negated(_result_is(scene, bound))


@reads(
    "branch",
    en="<condition=on_result> [,|:|—] <series> | <condition=bare_result> (:|—|=|→) <series>",
    fi="<condition=on_result> [,|:|—] <series> | <condition=bare_result> (:|—|=|→) <series>",
)
@reads("part", en="<series=run> <condition=on_result>", fi="<series=run> <condition=on_result>")
def _on_that_result(scene: Scene, condition: tree.Condition, series: Said) -> None:
    if_so(scene, condition, series)


@reads(
    "branch",
    en="(roll [a] | d6 | die) <bound> (:|—|→) <series>",
    fi="(noppa | heitä | nopalla) <bound> (:|—|→) <series>",
)
def _roll_for(scene: Scene, bound: Bound, series: Said) -> None:
    scene.do(RollDie())
    if_so(scene, _result_is(scene, bound), series)


_FROM_TO = "<first=integer> -|— <last=integer> <series>"


@reads("branch", en=_FROM_TO, fi=_FROM_TO)
def _on_those_faces(scene: Scene, first: tree.Whole, last: tree.Whole, series: Said) -> None:
    scene.require(first.number < last.number)
    if_so(scene, _result_is(scene, Bound(None, first, last)), series)


reads("bare_result", en="<bound>", fi="<bound>")(_result_is)
