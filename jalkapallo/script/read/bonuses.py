"""Phrases for the size of a bonus, and for how long it lasts."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.phrases import means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.steps.give import Gain, for_each_of

_ONE = tree.Whole(1)
WHICH_POINTS = fault(
    "ambiguous",
    "Say whether it is attack or defence.",
    "Kerro, onko kyse hyökkäyksestä vai puolustuksesta.",
)

means("plus", 1, en="+", fi="+")
means("plus", -1, en="-", fi="-")
means(
    "extra",
    1,
    en="extra | more | additional | bonus",
    fi="lisää | enemmän | parempi | ylimääräinen*",
)
means("extra", -1, en="fewer | less", fi="vähemmän")


@reads(
    "stats",
    en="[([point*] (in|to|on) [its|his|her|their] | point* of)] <stat> [bonus]",
    fi="""
    [piste:obj.sg] <stat:ill.sg> | <stat:obj.sg> | <stat:ill.sg.nsa> | <stat:ill.pl.nsa>
      | <stat:ill.pl>
    """,
)
def _one_stat(stat: tree.Stat) -> tuple[tree.Stat, ...]:
    return (stat,)


means(
    "stats",
    ("attack", "defence"),
    en="[point* (of|in|to) | to | in] [both] (attack and defence | defence and attack) [point*]",
    fi="""
    [piste:obj.sg] ([sekä] hyökkäykseen että|ja puolustukseen)
    hyökkäys — ja puolustuspiste:obj.sg | hyökkäystä ja puolustusta
    """,
)
means("extra_stat", ("attack",), fi="lisähyökkäyspiste:obj.sg | lisätähti:obj.sg")
means("extra_stat", ("defence",), fi="lisäpuolustuspiste:obj.sg | lisäkilpi:obj.sg")
same("extra_stat", fi="lisäpiste:obj.sg <stats>")


@reads(
    "bonus",
    en="""
    [a | an [<extra>]] [<plus>] <size=amount> [<extra>] <stats> [<extra>]
    (an | a) [<extra>] <stats> | <stats> <plus> <size=amount>
    """,
    fi="""
    [<plus>] <size=amount> [piste:obj.sg] [<extra>] <stats> [<extra>] | <stats> <plus> <size=amount>
    [<extra>] <stats> <extra> | <extra> <stats> | [<plus>] [<size=amount>] <stats=extra_stat>
    """,
)
def _bonus(
    stats: tuple[tree.Stat, ...], size: tree.Number = _ONE, plus: int = 0, extra: int = 0
) -> Gain | None:
    if plus and extra < 0:
        return None  # "-1 less"
    bonuses = (tree.Bonus(plus or extra or 1, size, stat) for stat in stats)
    return Gain(tuple(bonuses), signed=bool(plus or extra))


@reads(
    "bonus",
    en="<plus> <size=amount> [point*] | <size=amount> <extra> point*",
    fi="<plus> <size=amount> [piste:obj.sg] | <size=amount> piste:obj.sg <extra>",
)
def _of_which_points(scene: Scene, size: tree.Number, plus: int = 0, extra: int = 0) -> Gain:
    stats: tuple[tuple[tree.Stat, ...], ...] = (("attack",), ("defence",), ("attack", "defence"))
    scene.strain += 2  # any reading that names the points is meant rather
    return scene.fitting(_bonus(scene.either(*stats, why=WHICH_POINTS), size, plus, extra))


@reads("bonus", en="<one=plus> <attack=amount> / <two=plus> <defence=amount>")
@reads("bonus", fi="<one=plus> <attack=amount> / <two=plus> <defence=amount>")
def _both(one: int, attack: tree.Number, two: int, defence: tree.Number) -> Gain | None:
    both = tree.Bonus(one, attack, "attack"), tree.Bonus(two, defence, "defence")
    bonuses = tuple(bonus for bonus in both if bonus.size != tree.Whole(0))
    return Gain(bonuses, signed=True) if bonuses else None


@reads(
    "bonus",
    en="[<plus> | <extra>] <stats> equal to <size=number>",
    fi="""
    <size=number> verran [<extra>] <stat:par> [<extra>]
    (yhtä|niin) monta <stat:par> [<extra>] kuin (<size=number> | <size=owned_count>)
    """,
)
def _equal_to(
    size: tree.Number,
    stats: tuple[tree.Stat, ...] = (),
    stat: tree.Stat | None = None,
    plus: int = 0,
    extra: int = 0,
) -> Gain | None:
    return _bonus((stat,) if stat else stats, size, plus, extra)


@reads(
    "measure",
    en="(its|his|her) own <value> | their [own] <value>",
    fi="""
    [oma*] (<value:nsa> | <value:gen.pl.nsa> määrä*) | sen oma* (<value> | <value:gen.pl> määrä*)
    """,
)
def _each_cards_own(scene: Scene, value: tree.Value) -> tree.Number:
    scene.require(scene.own)
    return tree.ValueOf(value, tree.Own())


@reads(
    "gain_is",
    en="""
    <stats=both_stats> (is|are <extra=raised> by | <extra=rises> by) <size=amount> [point*]
    <stats=both_stats> is|are <size=amount> [point*] <extra=larger>
    """,
    fi="""
    <stats=both_stats> (on|ovat) <size=amount> [pistettä|pisteen] <extra=larger>
    <stats=both_stats> <extra=rises> <size=amount> [pisteellä]
    """,
)
def _is_larger(stats: tuple[tree.Stat, ...], size: tree.Number, extra: int) -> Gain | None:
    return _bonus(stats, size, extra=extra)


reads("both_stats", en="<stat>", fi="<stat:nom>")(_one_stat)
means(
    "both_stats",
    ("attack", "defence"),
    en="attack and defence [points]",
    fi="hyökkäys [—] ja puolustus|puolustuspisteet",
)


means("raised", 1, en="increased | raised")
means("raised", -1, en="decreased | reduced | lowered")
means("rises", 1, en="increase* | go* up", fi="nousee|nousevat|kasvaa|kasvavat")
means("rises", -1, en="decrease* | drop* | go* down", fi="laskee|laskevat|pienenee|pienenevät")
means("larger", 1, en="higher | greater", fi="suurempi | suuremmat | korkeampi | korkeammat")
means("larger", -1, en="lower", fi="pienempi | pienemmät | matalampi | matalammat")
same("gain", en="<bonus>", fi="<bonus>")


@reads(
    "gain",
    en="<one=bonus> (and | , | , and | but | /) <two=bonus> | <one=bonus> <two=signed_bonus>",
    fi="<one=bonus> (ja | sekä | , | , mutta | mutta | /) <two=bonus>",
)
def _two_bonuses(one: Gain, two: Gain) -> Gain | None:
    bonuses = (*one.bonuses, *two.bonuses)
    # In "-1 attack and 1 defence" or "1 attack and 1 defence less", both may be lost.
    unclear = one.signed != two.signed and any(bonus.sign < 0 for bonus in bonuses)
    return None if len(bonuses) > 2 or unclear else Gain(bonuses, one.signed or two.signed)


@reads("signed_bonus", en="<plus> <size=amount> <stats>")
def _signed_bonus(stats: tuple[tree.Stat, ...], size: tree.Number, plus: int) -> Gain | None:
    return _bonus(stats, size, plus)


@reads(
    "gain",
    en="<one=bonus> <first=for_each> [,] and <two=bonus> [<second=for_each>]",
    fi="<one=bonus> <first=for_each> ja <two=bonus> [<second=for_each>]",
)
def _two_rates(
    scene: Scene, one: Gain, first: tree.Number, two: Gain, second: tree.Number | None = None
) -> Gain:
    rated = [for_each_of(scene, bonus, first) for bonus in one.bonuses]
    rated += [for_each_of(scene, bonus, second) if second else bonus for bonus in two.bonuses]
    return Gain(tuple(rated), one.signed and two.signed)


@reads("own_points", en="<size=measure> to its|his|her|their <stat>")
def _own_points(size: tree.Number, stat: tree.Stat) -> Gain | None:
    return _bonus((stat,), size, plus=1)


for _stat, _word in (("attack", "hyökkäyspisteen"), ("defence", "puolustuspisteen")):
    means("bonus", _bonus((_stat,)), fi=_word)  # type: ignore[arg-type]
