"""Phrases for the cards that have been played, and for whose turn it is."""

from __future__ import annotations

from typing import Any

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.mention import Mention, describes
from jalkapallo.script.grammar.phrases import means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import joined, kind_of
from jalkapallo.script.read.bounds import Bound, settled, within
from jalkapallo.script.read.moments import Guarded
from jalkapallo.script.sums import negated
from jalkapallo.script.teams import SIDE_OF

example(
    "Numbers",
    "Draw a card for each event card you have played this attack.",
    "Nosta kortti jokaisesta tässä hyökkäysvaiheessa pelaamastasi tapahtumakortista.",
)
example(
    "Teams",
    "During your turn, this player has +2 attack.",
    "Omalla vuorollasi tällä pelaajalla on +2 hyökkäyspistettä.",
    kind="player",
)

for _period, _en, _fi in (
    ("turn", "turn", "tällä vuorolla | tämän vuoron aikana"),
    (
        "attack",
        "attack [phase] | phase",
        "tässä <attack:ine.sg> | tämän <attack:gen.sg> aikana",
    ),
    ("half", "half", "tällä puoliajalla|jaksolla | tämän puoliajan aikana"),
    ("match", "match|game", "[tässä] ottelussa | [tämän] ottelun aikana"),
):
    means("period", _period, f"[so far | earlier] [in|during] this ({_en}) [so far]", _fi)
    means("of_period", _period, f"of the|this|an|a ({_en})")


def _played(scene: Scene, cards: Mention, side: tree.Side, period: Any) -> tree.Played:
    """They may be anywhere by now, so only what is printed on them is tested."""
    plain = cards.but(kind=None, tags=(), tests=(), other=False, as_card=False)
    scene.require(plain in (Mention(), Mention(side=side)))
    nodes = [node for test in cards.tests for node in tree.walk(test)]
    scene.require(not any(isinstance(node, tree.RankTest | tree.CompareTest) for node in nodes))
    tests = tuple(tree.rebuilt(test, _as_printed) for test in (*cards.tags, *cards.tests))
    return tree.Played(side, period, kind_of(scene, cards), tests, cards.other, span=scene.span)


def _as_printed(node: tree.Node) -> tree.Node:
    if isinstance(node, tree.ValueTest) and node.value in ("attack", "defence"):
        return tree.changed(node, value=f"printed {node.value}")
    return node


@reads(
    "counted",
    en="""
    <cards=noun> [that] <team> [have*] [already] played <period>
    <cards=noun> [that (have* | was|were) [been]] played {[by <team> | by <anyone>] & <period>}
    """,
)
def _cards_played(
    scene: Scene, cards: Mention, period: str, team: tree.Who | None = None
) -> tree.Number:
    whose = cards.side if cards.side != "own" else None
    return _played(scene, cards, SIDE_OF[team] if team else whose or "any", period)


describes("played_by", Mention(side="your"), fi="pelaama:$.si")
describes("played_by", Mention(side="own"), fi="pelaama:$.nsa")
describes("played_by", fi="pelattu~ | pelaama~")


@reads(
    "counted",
    fi="[<other=muu~>] {[<team:gen>] & <period> & <played_by~>} <cards=noun~>",
)
@reads(
    "term",
    fi="""
    niiden [<other=muu:gen.pl>] {[<team:gen>] & <period> & <played_by:gen.pl>} <cards=named:gen.pl>
      määrä* <more=afters>
    """,
)
def _played_cards(
    scene: Scene,
    cards: Mention,
    period: str,
    played_by: Mention,
    team: tree.Who | None = None,
    other: Mention | None = None,
    more: Mention | None = None,
) -> tree.Number:
    by = SIDE_OF[scene.actor] if played_by.side == "own" else played_by.side
    scene.require(not (by and team) or by == SIDE_OF[str(team)])
    side = by or (SIDE_OF[team] if team else "any")
    return _played(scene, joined(scene, cards, other, more), side, period)


@reads(
    "counted",
    fi="<cards=noun~> , joka:obj ([sinä] olet | <team:nom> on) {pelannut & <period>} [,]",
)
def _that_were_played(
    scene: Scene, cards: Mention, period: str, team: tree.Who = "you"
) -> tree.Number:
    return _played(scene, cards, SIDE_OF[team], period)


describes("muu", Mention(other=True), fi="muu~")
same("so_many_played", en="<quantity> | <some>")


@reads(
    "predicate",
    en="""
    [have*] [<yet>] played (<bound=so_many_played> <cards=noun> | <cards=another>) [<yet>] <period>
    """,
)
@reads("being", fi="pelannut {[<yet>] & <period> & <found=how_many>}")
def _has_played(
    scene: Scene,
    period: str,
    bound: Bound = Bound(">=", tree.Whole(1)),  # noqa: B008
    cards: Mention | None = None,
    found: tuple[Bound, Any] | None = None,
) -> tree.Condition:
    bound, cards = found or (bound, cards)
    if not isinstance(cards, Mention):
        scene.refuse()
    return within(_played(scene, cards, SIDE_OF[scene.actor], period), settled(scene, bound))


@reads("fact", en="<bound=so_many_played> <cards=noun> (have* been | was|were) played <period>")
@reads("fact", fi="<period> on pelattu <found=how_many> | on pelattu <period> <found=how_many>")
def _have_been_played(
    scene: Scene,
    period: str,
    bound: Bound | None = None,
    cards: Mention | None = None,
    found: tuple[Bound, Any] | None = None,
) -> tree.Condition:
    bound, cards = found or (bound, cards)
    if not bound or not isinstance(cards, Mention):
        scene.refuse()
    return within(_cards_played(scene, cards, period), settled(scene, bound))


@reads(
    "fact",
    en="""
    this is (the <ordinal> <cards=noun:sg> [that] you [have] played
      | your <ordinal> <cards=noun:sg>) <period>
    """,
    fi="tämä on <period> <ordinal:nom> pelaamasi <cards=noun:nom.sg>",
)
def _is_the_first(scene: Scene, ordinal: tree.Whole, cards: Mention, period: str) -> tree.Condition:
    scene.require(not cards.tags and not cards.tests and cards.kind in (scene.kind, "card"))
    scene.require(not scene.whens and not (scene.stays and scene.opening is None))
    earlier = _played(scene, cards.but(other=True), "your", period)
    return tree.Compare(earlier, "=", tree.Whole(ordinal.number - 1))


@reads(
    "deed",
    en="play~ <owner> <ordinal> <cards=noun:sg> (<period> | <period=of_period>)",
    fi="pelata~ {<period> & <ordinal:obj> <cards=head:obj.sg.nsa>}",
)
def _plays_the_first(
    scene: Scene, ordinal: tree.Whole, cards: Mention, period: str, owner: str | None = None
) -> tuple[tree.Moment, ...]:
    scene.require(owner in (None, SIDE_OF[scene.actor]) and not cards.other and not cards.tests)
    played = _played(scene, cards, SIDE_OF[scene.actor], period)
    guard = tree.Compare(played, "=", ordinal)
    return (Guarded(scene.actor, "plays", played.kind, played.tests, guard=guard, span=scene.span),)


@reads(
    "guard",
    en="without (playing | having played) <bound=some> <cards=noun>",
    fi="pelaamatta [yhtään] <cards=noun:par>",
)
def _without_playing(scene: Scene, cards: Mention) -> tree.Condition:
    moment = scene.fitting(scene.known.moment)
    scene.require(moment.name == "ends turn")
    side = "that" if moment.who == "anyone" else SIDE_OF[moment.who]
    return tree.Compare(_played(scene, cards, side, "turn"), "=", tree.Whole(0))


# Whose turn it is


@reads("whose_turn", en="<owner> turn*", fi="<owner> [oma~] vuoro:$.sg")
def _whose_turn(owner: tree.Side) -> tree.Condition:
    return tree.Turn(owner)


means("whose_turn", tree.Turn("your"), fi="[sinun] [oma~] vuoro:$.sg.si | oma~ vuoro:$.sg")
same("fact", en="it is <whose_turn>", fi="[nyt] on <whose_turn:nom>")


@reads("adverbial", en="during|on|in <whose_turn>", fi="<whose_turn:ade> | <whose_turn:gen> aikana")
def _during(scene: Scene, whose_turn: tree.Condition) -> tree.Condition:
    scene.each_turn = True
    return whose_turn


@reads("fact", en="it is not <whose_turn>", fi="[nyt] ei ole <whose_turn:nom>")
@reads("adverbial", en="outside [of] <whose_turn>", fi="<whose_turn:gen> ulkopuolella")
def _not_their_turn(whose_turn: tree.Condition) -> tree.Condition:
    return negated(whose_turn)
