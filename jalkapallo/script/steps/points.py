"""Points that are doubled, set or swapped: once, by a given bonus, or by a standing sentence."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example, faults, futility
from jalkapallo.script.findings import Flaw
from jalkapallo.script.grammar.mention import Mention, describes
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.known import Known
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.finnish_cards import counted, inflected
from jalkapallo.script.steps.give import each_its_own, out_of_reach, recipients
from jalkapallo.script.steps.lasting import lay_down, may_stand, time_said
from jalkapallo.script.times import WITHIN_THE_ATTACK, how_long

example(
    "Points",
    "Choose one of your players. Double its attack.",
    "Valitse yksi pelaajistasi. Kaksinkertaista sen hyökkäyspisteet.",
)
example(
    "Points",
    "Choose an opposing player. Its attack becomes 0.",
    "Valitse pelaaja vastustajan kuviosta. Sen hyökkäyspisteiksi tulee 0.",
)
example(
    "Points",
    "Swap the attack and defence of each of your players.",
    "Vaihda jokaisen pelaajasi hyökkäys- ja puolustuspisteet keskenään.",
)
example(
    "Points",
    "Each of your Defenders gets attack equal to its defence.",
    "Jokainen puolustajasi saa puolustuksensa verran hyökkäyspisteitä.",
)
example(
    "Points",
    "Your players count double.",
    "Pelaajiesi pisteet lasketaan kaksinkertaisina.",
    kind="player",
)
example(
    "Points",
    "Opposing Forwards have 0 attack.",
    "Vastustajan hyökkääjillä on 0 hyökkäyspistettä.",
    kind="player",
)

Stats: TypeAlias = tuple[tree.Stat, ...]
BOTH: Stats = ("attack", "defence")


@attrs.frozen
class Double(tree.Step):
    does = "double"

    cards: tree.Cards
    stats: Stats
    time: tree.Time = "attack"

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts(acts_on=self.cards)


@attrs.frozen
class Become(tree.Step):
    does = "set"

    cards: tree.Cards
    stats: Stats
    value: tree.Number
    time: tree.Time = "attack"

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts(acts_on=self.cards)


@attrs.frozen
class Swap(tree.Step):
    does = "swap"

    cards: tree.Cards
    time: tree.Time = "attack"

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts(acts_on=self.cards)


@attrs.frozen
class CountDouble(tree.Rule):
    does = "double"
    settles_points = False  # it reads them as the bonuses have left them

    cards: tree.Cards
    stats: Stats


@attrs.frozen
class HaveExactly(tree.Rule):
    does = "set"
    settles_points = False

    cards: tree.Cards
    stats: Stats
    value: tree.Number


@futility.register
def _futility(step: Double | Become | Swap, known: Known) -> Flaw | None:
    return out_of_reach(step.cards, known)


@faults.register
def _faults(rule: CountDouble | HaveExactly, known: Known) -> Iterator[Flaw]:
    return filter(None, [out_of_reach(rule.cards, known)])


# Whose points, and which


@reads("which_points", en="<stat>", fi="<stat~>")
def _one_stat(stat: tree.Stat) -> Stats:
    return (stat,)


same(
    "both_points",
    en="""
    ((attack|atk) [point*] and defence|def | (defence|def) [point*] and attack|atk) [point*|value*]
    """,
    fi="""
    hyökkäys [—|-] ja puolustuspiste~ | (hyökkäys~|hyökkäyspiste~) ja (puolustus~|puolustuspiste~)
    """,
)
means("which_points", BOTH, en="<both_points> | points", fi="<both_points~> | piste:$.pl")
describes("bearer", en="<card_owner> | <a_card> 's | <every_card> 's", fi="<cards:gen>")
describes("bearer", Mention("them"), en="their")
_OF = "(<cards=bearer> <stats=which_points> | the <stats=which_points> of <cards>)"
_TIME = "[<timed=lasting>]"


def _lasts(scene: Scene, cards: tree.Cards, timed: tree.Time | None) -> bool:
    """For a group and past the attack, it is a standing sentence, as a bonus would be."""
    return (
        isinstance(cards, tree.Group)
        and (timed or scene.timed or "attack") not in WITHIN_THE_ATTACK
    )


@reads(
    "act",
    en=f"double~ {_OF} {_TIME}",
    fi=f"kaksinkertaistaa~|tuplata~ {{<cards=bearer> <stats=which_points:obj> & {_TIME}}}",
)
@reads("event", en=f"{_OF} double* {_TIME}")
@reads(
    "event",
    fi=f"<cards=bearer> <stats=which_points:nom> kaksinkertaistuu|kaksinkertaistuvat {_TIME}",
)
def _double(scene: Scene, cards: Mention, stats: Stats, timed: tree.Time | None = None) -> None:
    chosen = recipients(scene, cards, stands=False)
    if _lasts(scene, chosen, timed):
        lay_down(scene, CountDouble(chosen, stats), timed)
    else:
        scene.do(Double(chosen, stats, time_said(scene, timed) or "attack"))


@reads("event", en=f"{_OF} <is> doubled {_TIME}")
def _is_doubled(scene: Scene, cards: Mention, stats: Stats, timed: tree.Time | None = None) -> None:
    is_this = cards.how == "pronoun" and scene.known.it is None
    stands = may_stand(scene, timed or scene.timed) and (
        is_this or cards.how in ("this", "all", "the")
    )
    (_count_double if stands else _double)(scene, cards, stats, timed)


@reads(
    "event",
    en=f"""
    ([<cards>] | {_OF}) (count* (double|twice) | <is> (counted twice|double | worth double)) {_TIME}
    <cards> count* (double|twice) for <stats=which_points> {_TIME}
    <cards> have* double <stats=which_points> {_TIME}
    """,
    fi=f"""
    (<cards=bearer> <stats=which_points:nom> | <cards:nom>) (lasketaan | on|ovat)
      (<several=twofold> | kaksinkertaisena|kaksinkertainen|tuplana|kahdesti) {_TIME}
    """,
)
def _count_double(
    scene: Scene,
    cards: Mention | None = None,
    stats: Stats = BOTH,
    timed: tree.Time | None = None,
    several: bool = False,
) -> None:
    scene.strain += several and cards is not None and cards.how != "all"
    chosen = recipients(scene, cards, stands=may_stand(scene, timed or scene.timed))
    lay_down(scene, CountDouble(chosen, stats), timed)


means("twofold", True, fi="kaksinkertaisina|kaksinkertaiset")  # tells that "pelaajasi" is plural


@reads(
    "act",
    en=f"(set~|change~) {_OF} to <value=number> {_TIME}",
    fi=f"muuttaa~|asettaa~ <cards=bearer> <stats=which_points:tra> <value=number> {_TIME}",
)
@reads(
    "event",
    en=f"{_OF} (become* [equal to] | <is> set to) <value=number> {_TIME}",
    fi=f"""
    <cards=bearer> <stats=which_points:tra> tulee|muuttuu <value=number> {_TIME}
    <cards=bearer> <stats=which_points:nom> muuttuu|muuttuvat <value=nil> {_TIME}
    """,
)
@reads("act", en=f"reduce~ {_OF} to <value=nil> {_TIME}")
@reads("act", fi=f"nollata~ <cards=bearer> <stats=which_points:obj> {_TIME}")
@reads("event", en=f"{_OF} (drop*|fall* | <is> reduced) to <value=nil> {_TIME}")
def _become(
    scene: Scene,
    cards: Mention,
    stats: Stats,
    value: Said | None = None,
    timed: tree.Time | None = None,
) -> None:
    chosen = recipients(scene, cards, stands=False)
    with each_its_own(scene, chosen, cards):
        number = scene.read(value) or tree.Whole(0)
    scene.require(not isinstance(number, tree.Whole) or number.number >= 0)
    if _lasts(scene, chosen, timed):
        lay_down(scene, HaveExactly(chosen, stats, number), timed)
    else:
        scene.do(Become(chosen, stats, number, time_said(scene, timed) or "attack"))


@reads("nil", en="<integer>", fi="<integer>")
def _nil(integer: tree.Whole) -> tree.Whole | None:
    return integer if integer.number == 0 else None


means("no_points", tree.Whole(0), en="no")
means("at_the_shot", ("attack",), en="(towards|toward|in|for) (the|a|their) shot")


@reads(
    "event",
    en=f"""
    <cards> [each] have* ([exactly] <value=amount> | <value=no_points>) <stats=which_points> {_TIME}
    {_OF} ((<is> | count* as) <value=amount> | (<is> equal to | equal*) <value=number>) {_TIME}
    <cards> (do|does) not count <stats=at_the_shot> {_TIME}
    {_OF} (<is> not counted | do* not count) {_TIME}
    <cards> (add*|contribute*) no <stats=which_points> {_TIME}
    """,
    fi=f"""
    <cards:ade> on [tasan] <value=amount> <stats=which_points:sg> {_TIME}
    <cards:ade> ei ole [lainkaan] <stats=which_points:par> {_TIME}
    <cards=bearer> <stats=which_points:nom> (on|ovat) <value=amount> {_TIME}
    <cards=bearer> <stats=which_points:par> ei lasketa {_TIME}
    """,
)
def _have_exactly(
    scene: Scene,
    cards: Mention,
    stats: Stats,
    value: Said | None = None,
    timed: tree.Time | None = None,
) -> None:
    chosen = recipients(scene, cards, stands=may_stand(scene, timed or scene.timed))
    with each_its_own(scene, chosen, cards):
        number = scene.read(value) or tree.Whole(0)
    lay_down(scene, HaveExactly(chosen, stats, number), timed)


@reads(
    "act",
    en=f"""
    (swap~|switch~|exchange~) (<cards=bearer> <both_points> | the <both_points> of <cards>) {_TIME}
    """,
    fi=f"vaihtaa~ <cards=bearer> <both_points:obj> (keskenään|päikseen) {_TIME}",
)
@reads(
    "event",
    en=f"""
    (<cards=bearer> <both_points> | the <both_points> of <cards>) <is> swapped|switched {_TIME}
    <cards> (swap*|switch*) [its|their|his|her] <both_points> {_TIME}
    """,
    fi=f"<cards=bearer> <both_points:nom> vaihtuvat [keskenään] {_TIME}",
)
def _swap(scene: Scene, cards: Mention, timed: tree.Time | None = None) -> None:
    chosen = recipients(scene, cards, stands=False)
    if _lasts(scene, chosen, timed):
        scene.not_supported(
            "a swap of points that outlasts the attack",
            "hyökkäysvaihetta pidempään kestävää pisteiden vaihtoa",
        )
    scene.do(Swap(chosen, time_said(scene, timed) or "attack"))


def _of_in_english(say: English, cards: tree.Cards, stats: Stats) -> str:
    words, which = say.cards(cards, "each"), " and ".join(stats)
    if words in ("it", "them"):
        return f"{'its' if words == 'it' else 'their'} {which}"
    return f"{words}'s {which}" if isinstance(cards, tree.This) else f"the {which} of {words}"


@English.says(Double)
@English.says(Swap)
def _in_english(step: Double | Swap, say: English) -> str:
    verb, stats = ("swap", BOTH) if isinstance(step, Swap) else ("double", step.stats)
    return say.act(verb, _of_in_english(say, step.cards, stats) + how_long(step.time, "en"))


@English.says(Become)
def _become_in_english(step: Become, say: English) -> str:
    points = _of_in_english(say, step.cards, step.stats)
    numeral, aside = say.amount(step.value)
    return say.act("set", f"{points} to {numeral}{aside}{how_long(step.time, 'en')}")


@English.says(CountDouble)
def _count_in_english(rule: CountDouble, say: English) -> str:
    if rule.stats != BOTH:
        return f"{_of_in_english(say, rule.cards, rule.stats)} counts double"
    verb = "count" if isinstance(rule.cards, tree.Group) else "counts"
    return f"{say.cards(rule.cards, 'plural')} {verb} double"


@English.says(HaveExactly)
def _have_in_english(rule: HaveExactly, say: English) -> str:
    subject = say.has(rule.cards, rule.value)
    numeral, aside = say.amount(rule.value)
    return f"{subject} {numeral} {' and '.join(rule.stats)}{aside}"


_IN_FINNISH = {
    ("attack",): "hyökkäyspiste",
    ("defence",): "puolustuspiste",
    BOTH: "hyökkäys- ja puolustuspiste",
}


def _of_in_finnish(say: Finnish, cards: tree.Cards, stats: Stats, case: str) -> str:
    lead, _, noun = _IN_FINNISH[stats].rpartition(" ")
    return " ".join(filter(None, (say.each(cards, "gen"), lead, inflected(noun, f"{case}.pl"))))


@Finnish.says(Double)
def _double_in_finnish(step: Double, say: Finnish) -> str:
    points = _of_in_finnish(say, step.cards, step.stats, "nom")
    return say.act("kaksinkertaistaa", points + how_long(step.time, "fi"))


@Finnish.says(Swap)
def _swap_in_finnish(step: Swap, say: Finnish) -> str:
    points = _of_in_finnish(say, step.cards, BOTH, "nom")
    return say.act("vaihtaa", f"{points} keskenään{how_long(step.time, 'fi')}")


@Finnish.says(Become)
def _become_in_finnish(step: Become, say: Finnish) -> str:
    points = _of_in_finnish(say, step.cards, step.stats, "tra")
    numeral, aside = say.amount(step.value)
    return say.act("muuttaa", f"{points} {numeral}{aside}{how_long(step.time, 'fi')}")


@Finnish.says(CountDouble)
def _count_in_finnish(rule: CountDouble, say: Finnish) -> str:
    points = "pisteet" if rule.stats == BOTH else inflected(_IN_FINNISH[rule.stats], "nom.pl")
    return f"{say.cards(rule.cards, 'gen')} {points} lasketaan kaksinkertaisina"


@Finnish.says(HaveExactly)
def _have_in_finnish(rule: HaveExactly, say: Finnish) -> str:
    subject = say.has(rule.cards, rule.value)
    numeral, aside = say.amount(rule.value)
    lead, _, noun = _IN_FINNISH[rule.stats].rpartition(" ")
    points = counted(numeral, noun).replace(" ", f" {lead} " if lead else " ", 1)
    return f"{subject} {points}{aside}"
