"""Phrases for what can be counted: cards, goals and bookings."""

from __future__ import annotations

from typing import TypeAlias

from jalkapallo.script import tree
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention, describes
from jalkapallo.script.grammar.phrases import means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import group_of, joined
from jalkapallo.script.known import SIDE_OF
from jalkapallo.script.sums import added
from jalkapallo.script.teams import RIVAL

# Cards, or the name of a tally. "bookings" are the yellow and the red cards together.
Countable: TypeAlias = Mention | str
_WHOSE_TALLY = fault("missing-side", "Say whose these are.", "Kerro, kenen nämä ovat.")

means("tally", "goals", en="goal*", fi="maali~")
means("tally", "yellows", en="yellow card* | yellow*", fi="keltainen~ [kortti~] | varoitus~")
means("tally", "reds", en="red card* | red*", fi="punainen~ [kortti~] | ulosajo~")
means(
    "tally",
    "bookings",
    en="yellow [card*] (or [a] | and) red card* | red or yellow card* | booking*",
    fi="keltainen~ [kortti~] tai|ja|eikä punainen~ kortti~",
)
same("countable", en="<tally> | <noun>", fi="<tally~> | <noun~>")
describes("countable", Mention(kind="card", zone="hand"), en="card* left in hand")


def how_many(scene: Scene, what: Countable, side: tree.Side | None = None) -> tree.Number:
    if isinstance(what, Mention):
        return tree.Count(group_of(scene, joined(scene, what, Mention(side=side))), span=scene.span)
    if side == "any":
        return added(how_many(scene, what, "your"), 1, how_many(scene, what, "opposing"))
    side = side or scene.either("your", "opposing", why=_WHOSE_TALLY)
    if what == "bookings":
        return added(how_many(scene, "yellows", side), 1, how_many(scene, "reds", side))
    return tree.Tally(side, what, span=scene.span)  # type: ignore[arg-type]


@reads("counted", en="[<whose> | the] <noun>", fi="[se:$.pl] <noun~>")
def _counted_cards(scene: Scene, noun: Mention, whose: Mention | None = None) -> tree.Number:
    return how_many(scene, joined(scene, noun, whose))


@reads(
    "counted",
    en="""
    [<whose>] <tally> | <tally> <whose=scored_by>
    """,
    fi="""
    [<whose~>] [tekemä~|saama~] <tally~> | <whose=scored_by~> <tally~>
    <tally~> , joka:nom <whose=scored_by> [,]
    """,
)
def _counted_tally(scene: Scene, tally: str, whose: Mention | None = None) -> tree.Number:
    side = whose.side if whose else None
    return how_many(scene, tally, SIDE_OF[scene.actor] if side == "own" else side)


@reads("counted", fi="[oma~] <tally=your_tally~>")
def _your_tally(scene: Scene, tally: str) -> tree.Number:
    return how_many(scene, tally, "your")


means("your_tally", "goals", fi="maali:$.si")
means("your_tally", "yellows", fi="keltainen~ kortti:$.si | keltainen:$.si | varoitus:$.si")
means("your_tally", "reds", fi="punainen~ kortti:$.si | punainen:$.si")


@reads(
    "scored_by",
    en="""
    [that] <team> have* [scored|received|got] [so far | [in] this|the match|game] | scored by <team>
    """,
    fi="<team:ade> on | on <team:ade>",
)
def _scored_by(team: tree.Who) -> Mention:
    return Mention(side=SIDE_OF[team])


describes("scored_by", Mention(side="your"), fi="tekemä:$.si | saama:$.si")
describes("scored_by", Mention(side="any"), en="scored [so far] [[in] this|the match|game]")
describes("scored_by", Mention(side="any"), fi="[ottelussa] tehty~")


def score_of(scene: Scene, team: tree.Who, lead: int) -> tuple[tree.Tally, tree.Tally, bool]:
    """Both teams' goals, and whether the first are more if that team leads, or with -1 trails."""
    side = "your" if team == "opponent" else SIDE_OF[team]
    rival = scene.fitting(RIVAL.get(side))
    return tree.Tally(side, "goals"), tree.Tally(rival, "goals"), (team != "opponent") == (lead > 0)


@reads("counted", en="goal* [that] <team> are|is <lead> [by] | goal* by which <team> <lead=leads>")
def _goals_apart(scene: Scene, team: tree.Who, lead: int) -> tree.Number:
    mine, theirs, ahead = score_of(scene, team, lead)
    return added(mine, -1, theirs) if ahead else added(theirs, -1, mine)


same(
    "for_each",
    en="(for each|every | per | /) [of] <counted>",
    fi="""
    (jokaisesta|kustakin) <counted:ela.sg> | (jokaisesta|kustakin) <counted:ela.pl>
    (jokaista|kutakin) <counted:par.sg> kohden|kohti | per|/ <counted:nom.sg>
    """,
)


@reads(
    "for_each",
    fi="""
    (jokaista|kutakin) <named:par.sg> [<one=afters>] kohden|kohti <afters>
    """,
)
def _for_each_such(
    scene: Scene, named: Mention, afters: Mention, one: Mention | None = None
) -> tree.Number:
    return how_many(scene, joined(scene, named, one, afters))
