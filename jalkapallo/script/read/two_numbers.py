"""Phrases that set one number against another, as in "your attack is at least 8"."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import card_of
from jalkapallo.script.known import SIDE_OF
from jalkapallo.script.read.bounds import Bound, settled, within
from jalkapallo.script.read.counting import how_many
from jalkapallo.script.steps.roll import FACES, TWO_DICE
from jalkapallo.script.sums import negated

_SUM_OR_FACE = fault(
    "ambiguous",
    "This could be either die, but a card can ask only for their sum.",
    "Tämä voi tarkoittaa kumpaa tahansa noppaa, mutta kortti voi kysyä vain niiden summaa.",
)


def shows(scene: Scene, die: tree.Number, bound: Bound) -> tree.Condition:
    scene.require(die == tree.Roll() or scene.known.rolled not in (tree.Coin(), tree.Contest()))
    if die == tree.Roll() or scene.known.rolled == tree.Roll():
        # On a plain die, "5 or 6" is "at least 5".
        if bound.sign is None and bound.last == tree.Whole(FACES[-1]):
            bound = Bound(">=", bound.number)
        elif bound.sign is None and bound.last and bound.number == tree.Whole(FACES[0]):
            bound = Bound("<=", bound.last)
    is_a_face = bound in [Bound(None, tree.Whole(face)) for face in FACES]
    if is_a_face and scene.known.rolled == TWO_DICE:
        scene.only_as_a_fix(_SUM_OR_FACE)
    scene.require(die != tree.Roll() or bound.last is None)  # it would be rolled twice
    return within(die, bound)


@reads(
    "fact",
    en="""
    <left=number> is|are [<denied=not>] <bound> | <left=number> is|are [<denied=not>] <bound=above>
    """,
    fi="<left=number> (on|ovat | <denied=not> ole) (<bound> | <bound=above>)",
)
def _compared(
    scene: Scene, left: tree.Number, bound: Bound, denied: bool = False
) -> tree.Condition:
    is_die = isinstance(left, tree.Roll | tree.Result)
    scene.require(is_die or not (bound.last and tree.Roll() in tree.walk(left)))
    fact = shows(scene, left, bound) if is_die else within(left, bound)
    return negated(fact) if denied else fact


same("not", en="not", fi="ei | eivät")


@reads("above", en="[<sign>] <number>", fi="[<sign>] <number>")
def _above(number: tree.Number, sign: tree.Comparison | None = None) -> Bound | None:
    is_range = isinstance(number, tree.Sum) and {*map(type, number.terms)} == {tree.Whole}
    return None if is_range and sign is None else Bound(sign, number)


@reads("predicate", en="have* <bound=quantity> total <stat> | have* a total <stat> of <bound>")
@reads("having", fi="[kuviossasi|kuviossaan] [yhteensä] <bound=quantity> <stat:par.sg> [yhteensä]")
def _has_points(scene: Scene, stat: tree.Stat, bound: Bound) -> tree.Condition:
    return within(how_many(scene, stat, SIDE_OF[scene.actor]), settled(scene, bound))


@reads(
    "fact",
    en="<card=one_card> have* (<bound=quantity> <value> | [a|an] <value> [of] <bound>)",
    fi="<card=one_card:ade> on <bound=quantity> <value:obj.sg>",
)
def _card_has(scene: Scene, card: Mention, value: tree.Value, bound: Bound) -> tree.Condition:
    return within(tree.ValueOf(value, card_of(scene, card), span=scene.span), bound)
