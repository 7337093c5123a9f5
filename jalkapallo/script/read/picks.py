"""Phrases for picks other than a free choice of one card: several, the highest, the newest."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.mention import Mention, describes, together
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import UNTRUE, Scene
from jalkapallo.script.prose.voice import ANY_NUMBER
from jalkapallo.script.read.bonuses import WHICH_POINTS
from jalkapallo.script.steps.choose import Choose, cards_of
from jalkapallo.script.teams import SIDE_OF

example(
    "Picking and moving cards",
    "Remove a random opposing player.",
    "Poista satunnainen vastustajan pelaaja.",
)
example(
    "Picking and moving cards",
    "Remove the opposing player with the highest attack.",
    "Poista vastustajan pelaaja, jolla on eniten hyökkäyspisteitä.",
)
example(
    "Picking and moving cards",
    "Return your opponent's newest player to their hand.",
    "Palauta vastustajan uusin pelaaja hänen käteensä.",
)
example(
    "Picking and moving cards",
    "Choose 2 opposing players. Give them -1 attack.",
    "Valitse 2 vastustajan pelaajaa. Anna niille -1 hyökkäyspiste.",
)

# At random

_AT_RANDOM = Mention(at_random=True)
describes(
    "before",
    _AT_RANDOM,
    en="randomly chosen|picked|selected",
    fi="(satunnaisesti|sattumanvaraisesti|arvalla) valittu~ | arvottu~",
)
describes("after", _AT_RANDOM, en="[,] (picked|selected) at random | [chosen] randomly")
describes("a_card", _AT_RANDOM, fi="(satunnaisesti|sattumanvaraisesti|arvalla|sokkona) <a_card~>")


@reads("act", en="randomly <act~>")
def _randomly(scene: Scene, act: Said) -> None:
    first, *rest = scene.block(act) or scene.refuse()
    if not isinstance(first, Choose) or first.pick.up_to or first.group.rank:
        scene.refuse()
    for step in (tree.changed(first, pick=tree.changed(first.pick, at_random=True)), *rest):
        scene.do(step)


@reads("act", fi="arpoa~ {<cards=a_card:obj> & [<source>]}")
def _draw_lots(scene: Scene, cards: Mention, source: Mention | None = None) -> None:
    cards_of(scene, scene.fitting(together(cards, source, _AT_RANDOM)))


# The highest and the newest

means("highest", True, en="highest|greatest|largest|biggest|best|most", fi="suurin~|korkein~")
means("highest", False, en="lowest|smallest|worst|least|fewest", fi="pienin~|matalin~|alhaisin~")
means("most", True, fi="eniten")
means("most", False, fi="vähiten")


@reads("test", en="[the] <highest> <value>", fi="<highest> <value> | <highest=most> <value:par>")
@reads(
    "own_test",
    en="<value> is [the] <highest>",
    fi="<value:nom> on|ovat <highest:nom>",
)
def _ranked(highest: bool, value: tree.Value) -> tree.Test:
    return tree.RankTest(value, highest)


@reads("before", en="<highest> <value>")
def _highest_first(highest: bool, value: tree.Value) -> Mention:
    return Mention(tests=(tree.RankTest(value, highest),))


means("strongest", True, en="strongest|best", fi="vahvin~|paras~")
means("strongest", False, en="weakest|worst", fi="heikoin~|huonoin~")


@reads("before", en="<strongest>", fi="<strongest~>")
def _by_which_points(scene: Scene, strongest: bool) -> Mention:
    stats: tuple[tree.Stat, ...] = "attack", "defence"
    return _highest_first(strongest, scene.either(*stats, why=WHICH_POINTS))


describes(
    "before",
    Mention(tests=(tree.RankTest("place", True),)),
    en="newest | latest | most recent | (most recently | last) played|fielded",
    fi="uusin~ | tuorein~ | viimeksi (pelattu~ | pelaama~)",
)
describes(
    "before",
    Mention(tests=(tree.RankTest("place", False),)),
    en="oldest | earliest",
    fi="vanhin~ | ensimmäisenä pelattu~",
)


@reads("a_card", en="the <noun:sg>", fi="se:$.sg <noun:$.sg>")
def _the_highest(noun: Mention) -> Mention | None:
    """It needs no other word to say which."""
    return together(Mention("the"), noun) if _is_ranked(noun) else None


means("by_place", "last", en="last")
means("by_place", "first", en="first")


@reads("a_card", en="the <by_place> <noun:sg> [[that] <team> [have*] played|fielded]")
def _the_last(by_place: str, noun: Mention, team: tree.Who | None = None) -> Mention | None:
    """Of the cards in a formation."""
    is_fielded = noun.zone == "formation" or (team and noun.kind == "player" and not noun.zone)
    if not is_fielded:
        return None
    rank = tree.RankTest("place", by_place == "last")
    return together(Mention("the", side=team and SIDE_OF[team], tests=(rank,)), noun)


same(
    "a_tie",
    en="if (there is a tie | tied | several tie | they tie) | (in case of | on | in) a tie",
    fi="tasatilanteessa | tasapelissä | jos niitä on (useita|useampi|monta)",
)


@reads(
    "remark",
    en="<a_tie> [,] [you] choose [one] | you choose <a_tie> | you break ties | your choice <a_tie>",
    fi="<a_tie> [,] ([sinä] valitset | valitse [niistä] [yksi]) | [sinä] valitset [,] <a_tie>",
)
def _you_break_ties(scene: Scene) -> None:
    last = next((step for step in reversed(scene.steps[-2:]) if isinstance(step, Choose)), None)
    scene.require(last and last.group.rank and last.is_asked and last.who == "you", UNTRUE)


def _is_ranked(noun: Mention) -> bool:
    return any(isinstance(test, tree.RankTest) for test in noun.tests)


# Several


@reads("how_many_picked", en="[exactly] <amount>", fi="<amount>")
def _exactly(amount: tree.Number) -> tree.Pick | None:
    is_few = isinstance(amount, tree.Whole) and amount.number < 2
    return None if is_few else tree.Pick(amount)


@reads(
    "up_to",
    en="(up to | at most | no more than) <amount>",
    fi="(enintään|korkeintaan|max|enint) <amount>",
)
def _up_to(amount: tree.Number) -> tree.Pick | None:
    return None if amount == tree.Whole(0) else tree.Pick(amount, up_to=True)


means(
    "up_to",
    tree.Pick(ANY_NUMBER, up_to=True),
    en="any number [of]",
    fi="(kuinka|miten) monta tahansa | haluamasi|haluamansa määrä|määrän",
)


@reads(
    "a_card",
    en="""
    (<pick=how_many_picked> | <pick=up_to>) [different|target] <cards=noun:pl>
    (<pick=how_many_picked> | <pick=up_to>) of <cards=those>
    each of <pick=how_many_picked> [of] <cards=those>
    """,
    fi="""
    (<pick=how_many_picked> | <pick=up_to>) [eri] <cards=several_of~>
    <whose:par.sg> <pick=how_many_picked> <cards=several_of~>
    """,
)
def _some(pick: tree.Pick, cards: Mention, whose: Mention | None = None) -> Mention | None:
    return together(Mention("some", pick=pick), cards, whose)


describes("several_of", fi="<noun:par> | <noun:ela.pl> | <noun:$.sg>")


@reads("a_card", en="<pick=up_to> [target] <cards=noun:sg>")
def _one_or_none(pick: tree.Pick, cards: Mention) -> Mention | None:
    return None if pick.is_several else _some(pick, cards)


@reads("a_card", en="(<whose> | the) <pick=how_many_picked> <cards=noun:pl>")
def _the_highest_few(
    pick: tree.Pick, cards: Mention, whose: Mention | None = None
) -> Mention | None:
    return _some(pick, cards, whose) if _is_ranked(cards) else None


@reads(
    "a_card", en="<pick=how_many_picked> | <pick=up_to>", fi="<pick=how_many_picked> | <pick=up_to>"
)
def _some_of_those_shown(pick: tree.Pick) -> Mention:
    return Mention("some", shown=True, pick=pick)


describes(
    "every_card",
    Mention("them"),
    en="""
    [(all|both|each) of] (them | those|these [<head:pl>] | the chosen|picked <head:pl>) [all|both]
    they [all|both] | both [<head:pl>] | each [one | chosen <head:sg>]
    """,
    fi="""
    (se:$.pl | hän:$.pl) [molempi:$.pl|kaikki:$.pl] | molempi:$.pl
    [niistä|heistä] (kumpikin:$.sg|kukin:$.sg|jokainen:$.sg) [niistä|heistä]
    (se:$.pl | valittu:$.pl | kyseinen:$.pl) <head:$.pl>
    """,
)
