"""Phrases that ask how many a team has, and whether that is more than the other has."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from jalkapallo.script import tree
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention, describes
from jalkapallo.script.grammar.phrases import means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import joined
from jalkapallo.script.known import SIDE_OF
from jalkapallo.script.read.bounds import Bound, settled, within
from jalkapallo.script.read.counting import Countable, how_many
from jalkapallo.script.sums import all_of, any_of, negated

_ONE = Bound(">=", tree.Whole(1))
_OF_BOTH = fault(
    "ambiguous",
    "The number or the place could be meant for both. Say it of each.",
    "Määrä tai paikka voi koskea molempia. Kerro se kummastakin erikseen.",
)
NONE = Bound("=", tree.Whole(0))


def _there(scene: Scene, what: Countable, *where: Mention | None) -> tree.Number:
    """How many there are, of the team that is spoken of unless the words say whose."""
    if isinstance(what, Mention):
        return how_many(scene, joined(scene, what.but(had=True), *where))
    scene.require(all(each in (None, Mention(side="own")) for each in where))
    return how_many(scene, what, SIDE_OF[scene.actor] if any(where) else None)


means("some", _ONE, en="a | an | any", fi="jokin* | yksikin | yhtään | yhtäkään | ainuttakaan")
means("holds", Mention(side="own"), en="have* [got]")
means("holds", Mention(side="own", zone="formation"), en="control*")
means("holds", Mention(side="own", zone="hand"), en="hold* | are|is holding")


@reads(
    "predicate",
    en="""
    <holds> (<bound=quantity> | <bound=some>) <what=countable>
    <holds> <bound=quantity> <what=countable> <sign=or_so> [<place=in_place>]
    <holds> (<what=plural_countable> | <what=another>)
    """,
)
@reads(
    "fact",
    en="""
    there is|are [<yet>] (<bound=quantity> | <bound=some>) <what=countable> [together]
    there is <what=another> [together]
    <bound=quantity> <what=located> | (<bound=quantity> | <bound=some>) <what=noun> is|are
      <place=in_place>
    <place> (have*|contain*|hold*) (<bound=quantity> | <bound=some>) <what=noun> [in it]
    """,
    fi="<place=in_place> [on] [<yet>] [yhteensä] <found=how_many>",
)
def _has(
    scene: Scene,
    what: Countable = "",
    bound: Bound = _ONE,
    holds: Mention | None = None,
    place: Mention | None = None,
    sign: tree.Comparison | None = None,
    found: tuple[Bound, Countable] | None = None,
) -> tree.Condition:
    bound, what = found or (bound, what)
    scene.require(not (sign and bound.sign))
    bound = settled(scene, bound._replace(sign=sign or bound.sign))
    number = _there(scene, what, holds, place)
    scene.counted = number.group if isinstance(number, tree.Count) else None
    if scene.counted and bound.sign in (">=", ">", "=") and bound.number != NONE.number:
        scene.there = scene.counted, bound.number != _ONE.number or bound.sign == ">"
    return within(number, bound)


describes("another", Mention(other=True), en="another <noun:sg>")


@reads(
    "predicate",
    en="<holds> <one=so_much> [,] <joiner> <two=so_much>",
)
@reads("fact", fi="<place=in_place> on <one=how_many> <joiner> <two=how_many>")
@reads("having", fi="[<place=in_place>] <one=how_many> <joiner> <two=how_many>")
def _has_several(
    scene: Scene,
    *found: tuple[Bound, Countable],
    joiner: str,
    holds: Mention | None = None,
    place: Mention | None = None,
) -> tree.Condition:
    holds = holds or (None if place and place.side else Mention(side="own"))
    facts = [_has(scene, found=each, holds=holds, place=place) for each in found]
    scene.strain += joiner == "or"  # "a Winger or a Forward" is rather one kind of card
    (bound, first), (later, second) = found
    zones = [each.zone for each in (first, second) if isinstance(each, Mention)]
    shares_a_number = scene.lang == "fi" and later == _ONE != bound
    if shares_a_number or (
        len(zones) == 2 and zones[0] is None and zones[1] not in (None, "formation")
    ):
        scene.only_as_a_fix(_OF_BOTH)
    return all_of(*facts) if joiner == "and" else any_of(*facts)


@reads("so_much", en="(<bound=quantity> | <bound=some>) <what=countable> | <what=plural_countable>")
def _so_much(what: Countable, bound: Bound = _ONE) -> tuple[Bound, Countable]:
    return bound, what


@reads("predicate", fi="hallita~ [<yet>] <found=how_many>")
def _controls(scene: Scene, found: tuple[Bound, Countable]) -> tree.Condition:
    return _has(scene, found=found, holds=Mention(side="own", zone="formation"))


same("plural_countable", en="<noun:pl>")


@reads("located", en="<noun>")
def _located(noun: Mention) -> Mention | None:
    return noun if noun.zone else None


@reads(
    "how_many",
    fi="""
    [<bound=quantity> | <bound=some>] <what=countable:obj.sg> | <what=countable:par.pl> [<bound>]
    <bound=quantity> <what=countable:obj.sg> <sign=or_so>
    """,
)
def _how_many(
    what: Countable, bound: Bound = _ONE, sign: tree.Comparison | None = None
) -> tuple[Bound, Countable]:
    return bound._replace(sign=sign or bound.sign), what


@reads("having", fi="[<place=in_place>] [<yet>] [yhteensä] <found=how_many>")
@reads("lacking", fi="[<yet>] [<place=in_place>] [<yet>] <found=how_many>")
def having(
    scene: Scene, found: tuple[Bound, Countable], place: Mention | None = None
) -> tree.Condition:
    return _has(scene, found=found, holds=Mention(side="own"), place=place)


@reads("fact", fi="<place=in_place> ei [<yet>] ole [<yet>] [yhteensä] <found=how_many>")
@reads("nor", fi="eikä <place=in_place> ole [<yet>] <found=how_many>")
def _is_not_there(scene: Scene, place: Mention, found: tuple[Bound, Countable]) -> tree.Condition:
    return negated(_has(scene, found=found, place=place))


@reads("adverbial", en="with <bound=quantity> <what=located>")
@reads("adverbial", fi="<place=in_place> ollessa <found=how_many>")
def _with_so_many(
    scene: Scene,
    what: Countable = "",
    bound: Bound = _ONE,
    place: Mention | None = None,
    found: tuple[Bound, Countable] | None = None,
) -> tree.Condition:
    return _has(scene, what, bound, place=place, found=found)


@reads("fact", en="<place> is empty", fi="<place:nom> [on] tyhjä")
@reads(
    "adverbial",
    en="with an empty <place=zone>",
    fi="<place:gen> ollessa tyhjä | tyhjällä <place=zone:ade.sg>",
)
@reads("predicate", en="have* an empty <place=zone>")
def _is_empty(scene: Scene, place: Mention) -> tree.Condition:
    whose = Mention(side="own") if not place.side else None
    return within(_there(scene, Mention(kind="card"), place, whose), NONE)


@reads("fact", en="<place> is not empty", fi="<place:nom> ei ole tyhjä")
def _is_not_empty(scene: Scene, place: Mention) -> tree.Condition:
    return negated(_is_empty(scene, place))


@reads(
    "predicate",
    en="""
    [have*] [<yet>] (scored|received|got) (<bound=quantity> | <bound=some>) <what=tally> [<so_far>]
    [have*] [<yet>] <what=done> [<so_far>]
    """,
)
@reads("being", en="on <bound=some> <what=tally>")
@reads("being", fi="[<yet>] (tehnyt|saanut) [<so_far>] <found=how_many>")
def _has_got(
    scene: Scene,
    what: str = "",
    bound: Bound = _ONE,
    found: tuple[Bound, Countable] | None = None,
    so_far: bool = False,
) -> tree.Condition:
    scene.require(found is None or isinstance(found[1], str))
    moment, is_of_goals = scene.known.moment, (found[1] if found else what) == "goals"
    scene.require(so_far or not (is_of_goals and moment and moment.name == "ends attack"), _WHEN)
    return _has(scene, what, bound, Mention(side="own"), found=found)


means("done", "goals", en="scored")
means("done", "bookings", en="been booked")
_WHEN = fault(
    "ambiguous",
    'This could mean the attack or the match. Add "in this match", or write "When you score".',
    'Tämä voi tarkoittaa hyökkäystä tai ottelua. Lisää "ottelussa" tai kirjoita "Kun teet maalin".',
)
means("so_far", True, en="so far | [in] this|the match|game | yet", fi="[tässä] ottelussa | <yet>")

# More than the other team

means("more", ">", en="more | (a higher | higher | a greater | greater)", fi="enemmän | useampi*")
means("more", "<", en="fewer | less | [a] lower", fi="vähemmän")
means("more", "<=", en="no more", fi="enintään|korkeintaan yhtä paljon|monta")
means("more", ">=", en="at least as many|much | no fewer", fi="vähintään yhtä paljon|monta")
means(
    "more",
    "=",
    en="[exactly] as many|much | the same number of",
    fi="yhtä paljon|monta | saman verran",
)
means("more", "!=", en="a different number of", fi="eri määrä")


@reads(
    "predicate",
    en="""
    (<holds> | <holds=have_scored>) <more> <what=comparable> than|as|from <team>
      [do* | <second=holds>
      [<other=countable>] | have* scored]
    """,
)
@reads(
    "having",
    fi="""
    [<place=in_place>] (<more> <what=comparable> | <what=comparable> <more>) kuin <team:ade>
      [on] [<other=countable:par.pl>]
    """,
)
@reads("being", fi="(tehnyt|saanut) <more> <what=tally:par> kuin <team:nom>")
def _more_than(
    scene: Scene,
    more: tree.Comparison,
    what: Countable,
    team: tree.Who,
    holds: Mention = Mention(side="own"),  # noqa: B008
    place: Mention | None = None,
    second: Mention | None = None,
    other: Countable | None = None,
) -> tree.Condition:
    scene.require(team != scene.actor)
    mine = _there(scene, what, holds, place)
    rival = {SIDE_OF[scene.actor]: SIDE_OF[team]}
    scene.counted = mine.group if isinstance(mine, tree.Count) else None
    with scene.acting(team):
        theirs = _there(scene, other, second or holds) if other else _as_theirs(mine, rival)
    return tree.Compare(mine, more, theirs)


@reads("fact", fi="<place=in_place> on <more> <what=noun:par> kuin (<there=in_place> | <team:ade>)")
@reads("fact", en="there are <more> <what=noun> than|as <there=in_place>")
@reads(
    "fact", en="<place> have*|contain* <more> <what=noun> than|as (<there=place> | <team=owner>)"
)
def _more_than_there(
    scene: Scene,
    more: tree.Comparison,
    what: Mention,
    place: Mention | None = None,
    there: Mention | None = None,
    team: str | None = None,
) -> tree.Condition:
    here = _there(scene, what, place)
    if there:
        return tree.Compare(here, more, _there(scene, what.but(side=None, zone=None), there))
    side = SIDE_OF.get(str(team), str(team))
    mine = here.group.side if isinstance(here, tree.Count) else side
    scene.require(mine not in (side, "any"))
    return tree.Compare(here, more, _as_theirs(here, {mine: side}))


means("have_scored", Mention(side="own"), en="have* scored|received")
same("comparable", en="<countable> | [total] <stat>", fi="<countable:par> | <stat:par>")


def _as_theirs(number: tree.Number, sides: Mapping[Any, Any]) -> tree.Number:
    """The same number, of the other team."""
    swapped = {**sides, **{new: old for old, new in sides.items()}}

    def turned(node: tree.Node) -> tree.Node:
        if isinstance(node, tree.Group | tree.Tally):
            return tree.changed(node, side=swapped.get(node.side, node.side))
        return node

    return tree.rebuilt(number, turned)
