"""Phrases that ask who is winning, and by how much."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.grammar.phrases import means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.read.bounds import Bound, settled, within
from jalkapallo.script.read.counting import score_of
from jalkapallo.script.sums import added, all_of, negated

means(
    "lead",
    1,
    en="winning | leading | ahead | in the lead | in front | up",
    fi="johdossa | johtoasemassa | voitolla | edellä",
)
means(
    "lead",
    -1,
    en="losing | trailing | behind | down",
    fi="tappiolla | häviöllä | tappioasemassa | jäljessä | perässä | takaa ajoasemassa",
)
means("leads", 1, en="lead* | have* the lead", fi="johtaa~")
means("leads", -1, en="trail*")


@reads(
    "being",
    en="<lead> [on|in goals | in the match|game] [by <by=margin>] | <by=margin> <lead>",
    fi="<lead> [<by=margin>] | <by=margin> <lead>",
)
@reads("predicate", en="<lead=leads> [by <by=margin>]", fi="<lead=leads~> [ottelua] [<by=margin>]")
@reads("adverbial", fi="<lead>")
def _leading(scene: Scene, lead: int, by: Bound | None = None) -> tree.Condition:
    mine, theirs, ahead = score_of(scene, scene.actor, lead)
    if by is None:
        return tree.Compare(mine, ">" if ahead else "<", theirs)
    apart = added(mine, -1, theirs) if ahead else added(theirs, -1, mine)
    within_reach = within(apart, settled(scene, by))
    return all_of(_leading(scene, lead), within_reach) if by.sign in ("<", "<=") else within_reach


@reads(
    "margin",
    en="<quantity> [goal*] | <quantity> goal* <sign=or_so>",
    fi="<quantity> maali:sg",
)
def _margin(quantity: Bound, sign: tree.Comparison | None = None) -> Bound:
    return quantity._replace(sign=sign or quantity.sign)


_LEVEL = tree.Compare(tree.Tally("your", "goals"), "=", tree.Tally("opposing", "goals"))
same(
    "level",
    en="tied | level | even | drawn | equal | drawing",
    fi="tasan | tasoissa | tasatilanteessa",
)
means("being", _LEVEL, en="<level>", fi="<level>")
means(
    "fact",
    _LEVEL,
    en="(the score*|match|game|teams | score*) is|are <level> | it is a draw|tie",
    fi="""
    (peli|tilanne|ottelu|maalitilanne) on <level> | maalit ovat <level> | on tasapeli|tasatilanne
    """,
)
means(
    "fact",
    negated(_LEVEL),
    en="the score*|match|game is|are not <level>",
    fi="(peli|tilanne|ottelu) ei ole <level>",
)
means("adverbial", _LEVEL, fi="tasatilanteessa | (pelin|tilanteen|ottelun) ollessa <level>")
