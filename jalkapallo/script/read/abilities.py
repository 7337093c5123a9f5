"""Phrases for what a card does only so often: its ability, and triggers with a limit."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import Refusal, Scene
from jalkapallo.script.read.ruled import such
from jalkapallo.script.read.times import set_up
from jalkapallo.script.steps.branch import If, May, Pay, own_acts
from jalkapallo.script.sums import ALWAYS, all_of

example(
    "Abilities and counters",
    "Once per turn, you may discard a card to draw a card.",
    "Kerran vuorossa voit poistaa kortin kädestäsi nostaaksesi kortin.",
    kind="player",
)
example(
    "Abilities and counters",
    "The first time each attack that you play a Forward, draw a card.",
    "Kun pelaat hyökkääjän ensimmäisen kerran hyökkäysvaiheessa, nosta kortti.",
    kind="player",
)
example(
    "Time",
    "The next time you play a Forward this attack, it gets +2 attack.",
    "Kun seuraavan kerran pelaat hyökkääjän tässä hyökkäysvaiheessa, se saa +2 hyökkäyspistettä.",
)

_NEVER_IN_PLAY = fault(
    "wrong-kind",
    "Only a card that stays in play can be used again and again. Leave out the limit.",
    "Vain peliin jäävää korttia voi käyttää yhä uudelleen. Jätä rajoitus pois.",
)
_NEVER_ASKED = fault(
    "bad-wording",
    "An ability is used or left alone, and nothing happens if it is not used. Leave this out.",
    "Kykyä joko käytetään tai ei, eikä käyttämättä jättämisestä seuraa mitään. Jätä tämä pois.",
)
_HOW_LONG = fault(
    "ambiguous", "Say for how long this waits.", "Kerro, kuinka kauan tämä on voimassa."
)

means("limit_period", "turn", en="turn", fi="vuoro~")
means("limit_period", "attack", en="attack [phase]", fi="<attack~>")
means("limit_period", "half", en="half", fi="puoliaika~")
means("limit_period", "match", en="match | game", fi="ottelu~ | peli~")
means("in_a_half", "half", fi="puoliajalla")
same(
    "per",
    en="(per | each | every | a | an | / | in a|an|each|the | during a|an|each|the) <limit_period>",
    fi="""
    [kussakin|joka] <limit_period:ine.sg> | per <limit_period:nom.sg> | <limit_period:gen.sg> aikana
    (kullakin|joka|jokaisella) <limit_period:ade.sg> | <limit_period=in_a_half>
    """,
)
same("once", en="[only] once <per>", fi="[vain|enintään] kerran <per>")
same("once_a_turn", en="<once>", fi="<once>")
means(
    "once_a_turn",
    "turn",
    en="once (on|during|in) (each of your turns | your turn)",
    fi="kerran [omalla] vuorollasi | kerran vuorosi aikana",
)


def _open(scene: Scene, limit: tree.Limit, moment: tree.Moment | None, guard: Said | None) -> None:
    scene.require(scene.kind != "referee", _NEVER_IN_PLAY)
    scene.open(tree.When(moment, None, (), limit, span=scene.span))
    if moment is None:
        scene.start = scene.known = scene.known._replace(it=None)
    is_the_topic = scene.kind == "player" or moment is None or (scene.stays and scene.this_is_near)
    scene.this_is_near = is_the_topic and scene.known.it is None
    if guard and (condition := scene.read(guard)) != ALWAYS:
        scene.whens = (tree.changed(scene.whens[0], condition=condition),)


@reads(
    "trigger",
    en="""
    <limit=once_a_turn> [<guard=while_so>] [,|:|—] <passage>
    <passage=run> [,] <limit=once_a_turn> | <passage=run> \\( <limit=once_a_turn> \\)
    """,
    fi="""
    <limit=once_a_turn> [<guard=adverbials>] [,|:|—] <passage>
    <passage=run> <limit=once_a_turn> | <passage=run> \\( <limit=once_a_turn> \\)
    """,
)
def _ability(scene: Scene, limit: tree.Limit, passage: Said, guard: Said | None = None) -> None:
    _open(scene, limit, None, guard)
    scene.read(passage)


same("while_so", en="<adverbials> | <while> <condition>")


@reads(
    "trigger",
    en="<limit=once_a_turn> (,|:|—) <cost=acts:base> (:|→ <acts=run> | [in order] to <acts:base>)",
    fi="<limit=once_a_turn> [,|:|—] <cost=acts:base> (:|→ <acts=run> | <acts:in-order>)",
)
def _priced_ability(scene: Scene, limit: tree.Limit, cost: Said, acts: Said) -> None:
    _open(scene, limit, None, None)
    scene.verb = "base"
    paid = scene.price(cost)
    scene.require(own_acts(paid, "you") == paid and not paid[-1].facts.picks)
    scene.verb = ""
    scene.do(Pay("you", paid, scene.block(acts, paid)[len(paid) :]), 1)


def as_an_ability(opened: tree.When) -> tree.Ability:
    """Its steps start with an offer, to which the move that uses it says yes."""
    assert opened.limit is not None
    condition, steps = opened.condition, opened.steps
    match steps:
        case (If(test, then, ()),) if tree.Roll() not in tree.walk(test):
            condition, steps = all_of(condition or ALWAYS, test), then
    first = steps[0]
    if not isinstance(first, May | Pay) or first.who != "you":
        steps = (May("you", steps, span=opened.span),)
    elif first.otherwise:
        raise Refusal(_NEVER_ASKED.at(first.otherwise[0].span))
    return tree.Ability(opened.limit, condition, steps, span=opened.span)


same("first_time", en="the first time", fi="(ensimmäisen|ensimmäistä|ensi) kerran|kertaa")


@reads(
    "trigger",
    en="""
    <first_time> [<limit=per>] [that] <moments> [<guard>] <pause> <passage>
    <first_time> [that] <moments> <limit=per> [<guard>] <pause> <passage>
    <limit=once> [,|:] <moments=occasion> [<guard>] <pause> <passage>
    <moments=occasion> for <first_time> <limit=per> [<guard>] <pause> <passage>
    <moments=occasion> [<guard>] <pause> <passage> \\( <limit=once> \\)
    <moments=occasion> [<guard>] <pause> <passage=run> , but <limit=once>
    """,
    fi="""
    kun <moments> <first_time> [<limit=per>] [<guard>] <pause> <passage>
    kun <first_time> [<limit=per>] <moments> [<guard>] <pause> <passage>
    <limit=once> [,|:] (<moments=occasion> [<guard>] <pause> | <moments=time_of>) <passage>
    <moments=occasion> [<guard>] <pause> <passage> \\( <limit=once> \\)
    """,
)
def _limited(
    scene: Scene,
    moments: tuple[tree.Moment, ...],
    passage: Said,
    limit: tree.Limit = "match",
    guard: Said | None = None,
) -> None:
    _open(scene, limit, _only(scene, moments), guard)
    scene.read(passage)


def _only(scene: Scene, moments: tuple[tree.Moment, ...]) -> tree.Moment:
    if len(moments) > 1:
        scene.not_supported("one limit for two moments", "yhteistä rajoitusta kahdelle hetkelle")
    return moments[0]


@reads(
    "sentence",
    en="(this (happens|works|triggers) | (do|use) this | this can happen) [at most] <limit=once>",
    fi="tämä (tapahtuu|toimii) <limit=once> | tee näin <limit=once>",
)
def _and_no_oftener(scene: Scene, limit: tree.Limit) -> None:
    scene.require(len(scene.whens) == 1 and scene.whens[0].limit is None)
    scene.require(scene.kind != "referee", _NEVER_IN_PLAY)
    scene.whens = (tree.changed(scene.whens[0], limit=limit),)


@reads(
    "series",
    en="""
    the next time [that] <moments> [<lasting>] [<guard>] <pause> <passage>
    <lasting> [,] the next time [that] <moments> [<guard>] <pause> <passage>
    """,
    fi="""
    (kun (seuraavan kerran <moments> | <moments> seuraavan kerran)
      | seuraavan kerran [,] kun <moments>) [<lasting>] [<guard>] <pause>
      <passage>
    <lasting> [,|:] kun seuraavan kerran <moments> [<guard>] <pause> <passage>
    <lasting> [,|:] kerran <moments=time_of> [<guard> <pause>] <passage>
    """,
)
@reads("series", en="<lasting> , once , <moments=occasion> [<guard>] <pause> <passage>")
def _the_next_time(
    scene: Scene,
    moments: tuple[tree.Moment, ...],
    passage: Said,
    lasting: tree.Time | None = None,
    guard: Said | None = None,
) -> None:
    times: tuple[tree.Time, ...] = (lasting,) if lasting else ("attack", "match")
    time = scene.either(*times, why=_HOW_LONG)
    set_up(scene, time, (_only(scene, moments),), passage, guard, "match")


@reads(
    "series",
    en="""
    <lasting> [,] (<first_time> <limit=per> [that] <moments> | <limit=once> [,] <moments=occasion>)
      [<guard>] <pause> <passage>
    """,
    fi="""
    <lasting> [,|:] <limit=once> [,] (<moments=occasion> [<guard>] <pause> | <moments=time_of>)
      <passage>
    """,
)
def _limited_for_a_time(
    scene: Scene,
    lasting: tree.Time,
    limit: tree.Limit,
    moments: tuple[tree.Moment, ...],
    passage: Said,
    guard: Said | None = None,
) -> None:
    set_up(scene, lasting, (_only(scene, moments),), passage, guard, limit)


@reads(
    "series",
    en="the next <noun:sg> [that] <team> play* [<lasting>] <passage=event>",
    fi="seuraava {[<lasting>] & pelaamasi} <noun:nom.sg> <passage=event>",
)
def _the_next_card(
    scene: Scene,
    noun: Mention,
    passage: Said,
    team: tree.Who = "you",
    lasting: tree.Time | None = None,
) -> None:
    scene.require(team in ("you", "opponent") and noun.is_bare and not noun.other)
    moment = tree.Moment(team, "plays", *such(scene, noun), span=scene.span)
    scene.holders = tree.It()
    _the_next_time(scene, (moment,), passage, lasting)
