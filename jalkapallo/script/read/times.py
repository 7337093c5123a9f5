"""Phrases for how long something lasts, and for the triggers that a step sets up."""

from __future__ import annotations

from collections.abc import Callable

from jalkapallo.script import tree
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import UNTRUE, Refusal, Scene
from jalkapallo.script.grammar.settling import NOTHING_MEANT
from jalkapallo.script.read.moments import Guarded
from jalkapallo.script.steps.branch import If
from jalkapallo.script.steps.cancel import Cancel
from jalkapallo.script.steps.lasting import THEIR_NEXT_TURN, Lasting, so_long_as, time_said
from jalkapallo.script.sums import ALWAYS
from jalkapallo.script.teams import BOTH

_FORGOTTEN = fault(
    "unclear-it",
    "A card is not remembered until a later moment. Choose it at that moment.",
    "Korttia ei muisteta myöhempään hetkeen asti. Valitse se vasta silloin.",
)

same("until_end", en="(until|till) [the] end of | for the (rest|remainder|duration) of")
same("to_its_end", fi="ajaksi | ajan | (loppuun|päättymiseen) [asti|saakka] | loppuajaksi")
same(
    "this_attack",
    en="""
    [for|during] (this | the current) (attack [phase] | phase) | for the attack
    <until_end> [the|this] [current] (attack [phase] | phase)
    until (the|this) [current] attack [phase] (ends | is over)
    """,
    fi="""
    [tämän|kuluvan] <attack:gen.sg> <to_its_end>
    (tässä|tähän|tälle|tällä) <attack:sg> | loppuhyökkäyksen ajaksi | tämän <attack:gen.sg> aikana
    [,] kunnes [tämä] <attack:nom.sg> (päättyy | loppuu | on ohi) [,]
    """,
)
means("how_long", "attack", en="<this_attack>", fi="<this_attack>")
means(
    "how_long",
    "turn",
    en="[for|during|on] (this | the current) turn | <until_end> [the|this] [current] turn",
    fi="""
    [tämän|kuluvan] vuoron <to_its_end> | tällä vuorolla | tälle vuorolle | tämän vuoron aikana
    """,
)
means(
    "long_time",
    "half",
    en="""
    [for|during] this half | for the half | <until_end> [the|this] [current] half
    until (the|this) half (ends | is over)
    """,
    fi="""
    [tämän|kuluvan] (puoliajan|jakson) <to_its_end> | tällä puoliajalla | tämän puoliajan aikana
    loppupuoliajan [ajan|ajaksi] | loppupuoliajaksi | [,] kunnes puoliaika päättyy|loppuu [,]
    """,
)
means(
    "long_time",
    "match",
    en="""
    (for|during) this match|game | <until_end> [the|this] match|game | for the whole match|game
    until (the match|game ends | full time) | permanently | from now on
    """,
    fi="""
    [koko|tämän] (ottelun|pelin) <to_its_end> | [koko] (loppuottelun|loppupelin) [ajan|ajaksi]
    loppuotteluksi | loppupeliksi | pysyvästi | tästä lähtien|eteenpäin
    """,
)
same("how_long", en="<long_time>", fi="<long_time>")


same("at_next_turn", fi="seuraavalla vuorolla | seuraavan vuoron ajan|ajaksi|aikana")
means(
    "how_long",
    "your next turn",
    en="(on|during|in|for) your next turn",
    fi="[omalla] seuraavalla vuorollasi | seuraavan vuorosi ajan|ajaksi|aikana",
)
means(
    "how_long",
    "opposing next turn",
    en="(on|during|in|for) <opponent> 's next turn",
    fi="<opponent:gen> <at_next_turn>",
)
means(
    "how_long",
    THEIR_NEXT_TURN,
    en="(on|during|in|for) their|his|her|its next turn",
    fi="hänen seuraavalla vuorollaan | seuraavalla vuorollaan | seuraavan vuoronsa ajan|aikana",
)


@reads(
    "how_long",
    en="""
    <while> <one_card> (is|remains|stays) (in play | on the pitch|field | in your formation)
    until <one_card> leaves (play | the pitch|field)
    """,
    fi="""
    <one_card:gen> ollessa (pelissä|kentällä|kuviossasi)
    [,] <while> <one_card:nom> on (pelissä|kentällä|kuviossasi) [,]
    """,
)
def _while_in_play(one_card: Mention) -> str | None:
    return "in play" if one_card.how == "this" else None


@reads("lasting", en="<how_long> | \\( <how_long> \\)", fi="<how_long> | \\( <how_long> \\)")
def _lasting(scene: Scene, how_long: tree.Time) -> tree.Time:
    """It waits for the scene, so that the clauses before it can find it still unread."""
    return how_long


@reads("series", en="<lasting> [,|:] <series>", fi="<lasting> [,|:] <series>")
def _for_that_long(scene: Scene, lasting: tree.Time, series: Said) -> None:
    """After a time, an "if" is tested for as long as that lasts."""
    outer, scene.timed, scene.time_used = scene.timed, lasting, False
    before = len(scene.steps)
    scene.read(series)
    scene.require(scene.time_used, UNTRUE)
    match scene.steps[before:]:
        case (If(condition, then, ()),) if steps := so_long_as(condition, then):
            scene.undo()
            for step in steps:
                scene.do(step)
    scene.timed = outer


@reads(
    "series",
    en="<told> (<condition=adverbials> | <while> <condition>) [,] <lasting=long_time>",
    fi="<told> <condition=adverbials> <lasting=long_time>",
)
def _on_and_off(scene: Scene, told: Said, condition: tree.Condition, lasting: tree.Time) -> None:
    outer, scene.timed = scene.timed, lasting
    for step in scene.fitting(so_long_as(condition, scene.block(told))):
        scene.do(step)
    scene.timed = outer


# Triggers


def in_trigger(scene: Scene, step: Lasting, read: Callable[[], object], depth: int = 0) -> None:
    """Reads on in a trigger that a step sets up, and then does that step."""
    when = step.sentence
    assert isinstance(when, tree.When)
    known, timed, sentences = scene.known, scene.timed, scene.sentences
    outer, (scene.whens, scene.opening) = (scene.whens, scene.opening), ((when,), ",")
    scene.known, scene.timed = known.at(when.moment), None
    scene.open_depth, scene.set_up = depth, None
    scene.opponent_named = bool(when.moment and when.moment.who == "opponent")
    try:
        steps = scene.block(read, when.steps)
    except Refusal as refusal:
        if known.it and refusal.flaw.fault is NOTHING_MEANT:
            raise Refusal(_FORGOTTEN.at(refusal.flaw.span)) from None
        raise
    scene.require((scene.whens, scene.sentences, scene.opening) == ((when,), sentences, ","))
    scene.whens, scene.opening = outer
    scene.known, scene.timed, depth = known, timed, scene.open_depth
    scene.do(tree.changed(step, sentence=tree.changed(when, steps=steps)))
    scene.set_up = depth


@reads(
    "series",
    en="""
    <lasting> [,|:] <occasion> [<guard>] <pause> <passage>
    <occasion> <lasting> [<guard>] <pause> <passage>
    """,
    fi="""
    <lasting> [,|:] (<occasion> [<guard>] <pause> | <occasion=time_of>) <passage>
    <occasion> <lasting> [<guard>] <pause> <passage>
    """,
)
def set_up(
    scene: Scene,
    lasting: tree.Time,
    occasion: tuple[tree.Moment, ...],
    passage: Said,
    guard: Said | None = None,
    limit: tree.Limit | None = None,
) -> None:
    scene.opponent_named |= any(moment.who == "opponent" for moment in occasion)
    lasting = time_said(scene, lasting) or lasting
    # "While this card is in play, whenever" is any trigger of a card that stays.
    scene.require(lasting != "in play" or scene.opening is not None)
    for moment in occasion:
        scene.require(not isinstance(moment, Guarded))
        known, scene.known = scene.known, scene.known.at(moment)
        scene.opponent_named = moment.who == "opponent"
        condition = scene.read(guard)
        scene.known = known
        when = tree.When(
            moment, None if condition == ALWAYS else condition, (), limit, span=scene.span
        )
        scene.subject, scene.verb, scene.joint, scene.this_is_near = ("you",), "", None, False
        scene.shares = None
        in_trigger(scene, Lasting(lasting, when), lambda: scene.read(passage))
    if len(occasion) > 1:
        scene.set_up = None


@reads(
    "series",
    en="if <occasion=moments> [<lasting> [<guard>]] <pause> <passage>",
    fi="jos <occasion=moments> [<lasting> [<guard>]] <pause> <passage>",
)
def _if_it_comes(
    scene: Scene,
    occasion: tuple[tree.Moment, ...],
    passage: Said,
    lasting: tree.Time | None = None,
    guard: Said | None = None,
) -> None:
    """With no time, an event card that does not stay can only ask how this attack will end."""
    scene.strain += 1  # "if you have played a Forward this turn" is rather about the past
    if lasting is None:
        scene.require(scene.kind == "event" and not scene.stays and scene.opening is None)
        scene.require(all(moment.name in ("scores", "saved") for moment in occasion))
        done = [n for step in scene.steps for n in tree.walk(step) if isinstance(n, tree.Step)]
        scene.require(
            done and not any(getattr(step, "does", "") in ("score", "shoot") for step in done)
        )
    set_up(scene, lasting or "attack", occasion, passage, guard)


means("own_next_turn", True, fi="seuraavan|seuraava vuorosi")
means("own_next_turn", False, fi="seuraavan vuoronsa")


@reads(
    "act",
    en="(skip~|miss~|lose~) <doers> next turn",
    fi="""
    (menettää~|ohittaa~) <is_yours=own_next_turn> | jättää~ {<is_yours=own_next_turn> & väliin}
    """,
)
def _skips_the_next_turn(scene: Scene, is_yours: bool | None = None) -> None:
    """As a turn starts, that turn may be meant."""
    moment = scene.known.moment
    scene.require(scene.actor in BOTH and not (moment and moment.name == "starts turn"))
    scene.require(scene.in_turn or is_yours in (None, scene.actor == "you"))
    when = tree.When(tree.Moment(scene.actor, "starts turn"), None, (Cancel(),), span=scene.span)
    scene.do(Lasting("your next turn" if scene.actor == "you" else "opposing next turn", when))


@reads("series", en="at the start|beginning of <owner> next turn [,] <passage>")
@reads("series", fi="(<owner> seuraavan vuoron | seuraavan vuorosi) alussa <passage>")
def _at_the_next_turn(scene: Scene, passage: Said, owner: tree.Side = "your") -> None:
    scene.require(owner in ("your", "opposing"))
    yours = owner == "your"
    moment = tree.Moment("you" if yours else "opponent", "starts turn", span=scene.span)
    set_up(scene, "your next turn" if yours else "opposing next turn", (moment,), passage)
