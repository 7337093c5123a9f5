"""Phrases for when a card acts. The words of each moment are in its row of `moments.py`."""

from __future__ import annotations

from typing import TypeAlias

import attrs

from jalkapallo.script import tree
from jalkapallo.script.grammar.mention import Mention, describes, together
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import Thing, kind_of
from jalkapallo.script.known import SIDE_OF, TEAM_OF, card_at
from jalkapallo.script.moments import MOMENTS
from jalkapallo.script.steps.branch import If
from jalkapallo.script.teams import renamed

Moments: TypeAlias = tuple[tree.Moment, ...]


@attrs.frozen
class Guarded(tree.Moment):
    """A moment whose words hold a condition too, as in "at half time". It is only read."""

    guard: tree.Condition = attrs.field(kw_only=True)

    @property
    def plain(self) -> tree.Moment:
        return tree.Moment(self.who, self.name, self.kind, self.tests, span=self.span)


def _declare(name: str) -> None:
    en, fi = MOMENTS[name].en, MOMENTS[name].fi

    @reads("deed", en.deed, fi.deed)
    def _deed(scene: Scene, card: Mention | None = None, owner: str | None = None) -> Moments:
        scene.require(owner in (None, SIDE_OF[scene.actor]))
        return (_moment(scene, scene.actor, name, card),)

    @reads("moment" if "<team" in en.time + fi.time else "time_of", en.time, fi.time)
    def _time(scene: Scene, team: tree.Who | None = None, owner: str = "") -> Moments:
        return (_moment(scene, team or TEAM_OF[owner], name, None),)

    means("bare_thing", Thing(name), en.thing, fi.thing)


for _name in MOMENTS:
    _declare(_name)


def _moment(scene: Scene, who: str, name: str, card: Mention | None) -> tree.Moment:
    if card is None:
        return tree.Moment(who, name, span=scene.span)  # type: ignore[arg-type]
    # "Another" than this card is always so. Of other cards, it would mean a second one.
    is_like_this = kind_of(scene, card) in (scene.kind, "card")
    scene.require(
        not card.other or (is_like_this and (who != "opponent" or scene.kind == "referee"))
    )
    plain = card.but(how=None, kind=None, tags=(), tests=(), other=False, as_card=False)
    scene.require(plain in (Mention(), Mention(side=SIDE_OF[who]), Mention(side="own")))
    tests = (*card.tags, *card.tests)
    scene.require(not any(isinstance(test, tree.RankTest) for test in tests))
    return tree.Moment(who, name, kind_of(scene, card), tests, span=scene.span)  # type: ignore[arg-type]


describes("played", en="<a_card> [<from_hand>]", fi="<a_card~> [<from_hand>]")
describes(
    "being_played",
    en="[,] as|when it is [being] played | [that is] being played",
    fi=", kun se pelataan | sitä pelattaessa",
)
describes(
    "being_played",
    Mention(side="opposing"),
    en="[that] <opponent> (plays | is playing | [has] just played) | [being] played by <opponent>",
    fi=", kun <opponent:nom> pelaa sen | , joka:obj.sg <opponent:nom> (pelaa | on pelaamassa)",
)
describes("played", en="any|a|an <noun:sg> of <owner> own")
same(
    "own_formation",
    en="[your|its|the] [own] formation|team | play",
    fi="[oma~] (kuvio:$.sg | kuvio:$.sg.si | kuvio:$.sg.nsa) | kenttä:all.sg | pöydälle",
)
means("own_formation", "their", en="their|his|her [own] formation|team")
same("from_hand", en="from [your|their|his|her] hand", fi="kädestä|kädestäsi|kädestään")
same("attack", fi="hyökkäys~ | hyökkäysvaihe~ | hyökkäysvuoro~")
same(
    "at_the_count",
    en="[,] [just|right] before (the count | [the] points are (counted | added up | compared)) [,]",
    fi="[,] [juuri] ennen (pisteiden laskua|laskemista | pistelaskua | kuin pisteet lasketaan) [,]",
)
same(
    "booked",
    en="get~|receive~|take~|earn~ | pick~ up | <is~> shown|given|issued",
    fi="saada~ | ottaa~",
)
means("is", True, en="be~ | are")


@reads(
    "deed",
    en="""
    <booked~> (a yellow [card] or [a] red [card] | a red [card] or [a] yellow [card] | a booking)
    <is~> booked | get~ booked | <booked~> (a|any) yellow / red card
    """,
    fi="<booked~> (keltainen:obj.sg [kortin] tai punainen:obj.sg [kortti:obj.sg])",
)
def _any_booking(scene: Scene) -> Moments:
    return tuple(_moment(scene, scene.actor, f"gets {c}", None) for c in ("yellow", "red"))


@reads("moment", fi="<team:all> annetaan|näytetään keltainen [kortti] tai punainen [kortti]")
def _given_any_booking(scene: Scene, team: tree.Who) -> Moments:
    with scene.acting(team):
        return _any_booking(scene)


same(
    "deed",
    en="""
    (would | <is~> about to | try~ to | attempt~ to) <deed:base> | <is~> <deed:ing>
    """,
    fi="yrittää~ <deed:inf>",
)


@reads("deeds", en="<one=deed~> [or <two=deeds~>]", fi="<one=deed~> [tai <two=deeds~>]")
def _one_deed_or_another(one: Moments, two: Moments = ()) -> Moments:
    return (*one, *two)


same(
    "anyone",
    en="anyone | anybody | (either|any|a) team|side | either player | you or your|an opponent",
    fi="""
    (jompikumpi | kumpi:$.sg tahansa | jommankumman) [joukkue:$.sg] | kuka tahansa | joku
    """,
)


@reads(
    "moment",
    en="(<team> | <anyone>) (<deeds:third> | <deeds:base>)",
    fi="""
    (<team:nom> | <anyone:nom>) (<deeds:third> | on|olisi [juuri] <deeds:massa>)
    (<team:nom> | <anyone:nom>) <deeds:would> | [sinä] <deeds:you-would>
    [sinä] (<deeds:you> | olet|olisit [juuri] <deeds:massa>)
    """,
)
@reads(
    "time_of",
    en="in response to (<team> | <anyone>) <deeds:ing>",
    fi="(<team:gen> | <anyone:gen>) <deeds:doing> | <deeds:you-doing>",
)
def _done_by(scene: Scene, deeds: Said, team: tree.Who = "you", anyone: bool = False) -> Moments:
    with scene.acting(team):
        moments: Moments = scene.read(deeds)
    return tuple(map(_anyones, moments)) if anyone else moments


@reads(
    "moment",
    en="(<team> | <anyone>) have* [just] <deeds:past>",
    fi="((<team:nom> | <anyone:nom>) on | [sinä] olet) [juuri] <deeds:has-done>",
)
@reads("time_of", fi="(<team:gen> | <anyone:gen>) <deeds:after> | <deeds:you-after>")
def _has_been_done(
    scene: Scene, deeds: Said, team: tree.Who = "you", anyone: bool = False
) -> Moments:
    _after(scene)
    return _done_by(scene, deeds, team, anyone)


def _anyones(moment: tree.Moment) -> tree.Moment:
    if isinstance(moment, Guarded):
        moment = tree.changed(moment, guard=renamed(moment.guard, {"you": "that"}))
    return tree.changed(moment, who="anyone")


@reads("moments", en="<one=moment> [[,] or [when|whenever] <two=moments>]")
@reads("moments", fi="<one=moment> [[,] tai [kun] <two=moments>]")
def _one_or_another(one: Moments, two: Moments = ()) -> Moments:
    return (*one, *two)


@reads(
    "moment",
    en="""
    <card=a_card> (is | is being | would be) played [by <team>]
    <card=a_card> (enter*|join*) (<place> | play | the pitch|field) [under <team=chooser> control]
    <card=a_card> come* (into|on|onto) <place>
    """,
    fi="""
    <card=a_card:nom> (pelataan | tulee|pelataan <place:ill>)
    <place:ill> tulee|pelataan <card=a_card:nom>
    """,
)
@reads(
    "time_of",
    en="(in response to | against | on) <card=a_card> [being played | play]",
    fi="vastauksena <card=a_card:ill> | <card=a_card:par> vastaan",
)
def _card_is_played(
    scene: Scene, card: Mention, team: tree.Who | None = None, place: Mention | None = None
) -> Moments:
    scene.require(not place or place.zone == "formation")
    whose = Mention(side=SIDE_OF[team] if team else place.side if place else None)
    card = scene.fitting(together(card, whose))
    (moment,) = Thing("plays", card.side).moments(scene)
    return (_moment(scene, moment.who, "plays", card.but(side=None)),)


def asks_if_it_has_gone(when: tree.When, kind: str) -> tree.Node | None:
    """A test for no such cards as the one that is about to be removed, which cannot hold."""
    if when.moment is None or when.moment.name != "removes":
        return None
    card = card_at(when.moment)
    first = [step.condition for step in when.steps[:1] if isinstance(step, If)]
    for node in (node for test in (when.condition, *first) if test for node in tree.walk(test)):
        match node:
            case tree.Compare(tree.Count(group), "=", tree.Whole(0)) if (
                group.zone == "formation"
                and group.side == card.side
                and group.kind in (kind if when.moment.whose == "this" else card.kind, "card")
                and not group.excepted
                and {*group.tests} <= {*card.tests}
            ):
                return group
    return None


def asks_too_early(when: tree.When) -> bool:
    """Whether it reads what its own moment is about to change (H11)."""
    moment = when.moment
    if moment is None:
        return False
    side = SIDE_OF[moment.who]
    if moment.name == "plays" and moment.kind != "player" and when.steps:
        first = when.steps[0]  # which would keep the card from taking effect
        if not first.blocks and first.facts.moves and first.facts.acts_on == tree.It():
            return True
    for node in tree.walk(when):
        theirs = {side, getattr(node, "side", "")} != {"your", "opposing"}
        match node, moment.name:
            case (
                (tree.Tally(what="goals"), "scores")
                | (tree.Tally(what="yellows"), "gets yellow")
                | (tree.Tally(what="reds"), "gets red")
                | (tree.State("declared"), "declares")
            ) if theirs:
                return True
            case tree.Group(zone="formation") as group, "plays" if theirs and _takes_in(
                group, moment
            ):
                return True
    return False


def _takes_in(group: tree.Group, played: tree.Moment) -> bool:
    """Whether it may have that card, once the card has come on."""
    comes_on = {group.kind, played.kind} <= {"player", "card"}
    tags = [{t for t in each.tests if isinstance(t, tree.TagTest)} for each in (group, played)]
    return comes_on and tree.It() not in group.excepted and (not all(tags) or tags[0] == tags[1])


# A moment by its noun


@reads(
    "thing",
    en="[the|that|this|a|an|any] [<whose>] [new] <thing=bare_thing>",
    fi="""
    [se:$.sg|tämä:$.sg|kyseinen:$.sg] [<whose~>] [tekemä~|saama~|uusi~]
      <thing=bare_thing:$.sg>
    """,
)
@reads("thing", fi="[<whose~>] <thing=bare_thing:$.sg.nsa>")
def _thing(thing: Thing, whose: Mention | None = None) -> Thing:
    return thing._replace(side=whose.side if whose else None)


@reads("thing", fi="[oma~] <thing=bare_thing:$.sg.si>")
def _your_thing(thing: Thing) -> Thing:
    return thing._replace(side="your")


@reads(
    "thing",
    en="""
    (a|an|the|any) <thing=bare_thing> (scored by | given to | shown to | by) <team>
    (a|an|the|any) <thing=bare_thing> [that] <team> [would] (<booked:base> | <booked:third>
      | score*)
    """,
)
def _thing_of(thing: Thing, team: tree.Who) -> Thing:
    return thing._replace(side=SIDE_OF[team])


@reads(
    "time_of",
    en="""
    [right] [at|on] [the] [very] start|beginning of [each of | each | every] <thing>
    (on|at) <thing> start
    """,
    fi="[jokaisen|kunkin] <thing:gen> (alussa|alkaessa|aluksi)",
)
@reads("moment", en="<thing> start*|begin*", fi="<thing:nom> alkaa | <thing:gen> alku")
def _at_the_start(scene: Scene, thing: Thing) -> Moments:
    scene.require(thing.name.startswith("starts"))
    # Both teams are in every attack, but a turn is one team's.
    is_anyones = thing == Thing("starts attack")
    return (thing._replace(side="any") if is_anyones else thing).moments(scene)


@reads(
    "time_of",
    en="(at | [at] the) start|beginning of (each|every|any) <thing=bare_thing>",
    fi="jokaisen <thing=bare_thing:gen.sg> alussa",
)
def _at_every_start(scene: Scene, thing: Thing) -> Moments:
    scene.strain -= 1  # rather than ask whose
    return _at_the_start(scene, thing._replace(side="any"))


@reads("time_of", en="(on | upon | in response to | against) <thing>", fi="vastauksena <thing:ill>")
@reads("headed", en="<thing>", fi="<thing:nom>")
@reads(
    "moment",
    en="<thing> (is | would be | is about to be) (scored|declared|shown|given|taken)",
    fi="<thing:nom> (julistetaan|tehdään|annetaan|syntyy)",
)
def _at_the_thing(scene: Scene, thing: Thing) -> Moments:
    scene.require(not thing.name.startswith("starts") and thing.name != "removes")
    return thing.moments(scene)


@reads("moment", en="(you | your team) (concede* | let* in) [a goal]", fi="päästät maalin")
@reads("moment", en="a goal (is | would be | is about to be) scored against you")
def _conceded(scene: Scene) -> Moments:
    scene.opponent_named = True
    return Thing("scores", "opposing").moments(scene)


@reads(
    "time_of",
    fi="""
    [juuri] ennen [,] kuin <whose=whose_attack> pisteet lasketaan
    [juuri] ennen <whose=whose_attack> (pisteiden laskua|laskemista | pistelaskua)
    """,
)
def _before_the_count(scene: Scene, whose: Mention) -> Moments:
    return Thing("shoots", whose.side).moments(scene)


@reads("time_of", en="<at_the_count>", fi="<at_the_count>")
def _before_any_count(scene: Scene) -> Moments:
    """Both teams' points are counted, whoever shoots."""
    return Thing("shoots", "any").moments(scene)


describes("whose_attack", fi="<whose:gen> <attack:gen.sg>")
describes("whose_attack", Mention(side="your"), fi="[oman] <attack:gen.sg.si>")

same(
    "when",
    en="""
    when | whenever | (each|every|any) time [that] | [just] as | as soon as
    [just|right|immediately] when
    """,
    fi="[aina | joka kerta | silloin | heti | juuri] [,] kun",
)


@reads("when", en="[right|just|immediately] after", fi="[heti] sen jälkeen [,] kun")
def _after(scene: Scene) -> None:
    scene.said_after = scene.span


same("headed", en="<moments>", fi="<moments>")
same("occasion", en="<when> <moments> | <time_of>", fi="<when> <moments> | <time_of>")
