"""Phrases that say who acts, and that put one step after another."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.phrases import Said, every_part, means, reads, same
from jalkapallo.script.grammar.scene import UNTRUE, WHO_ACTS, Scene
from jalkapallo.script.read.in_turn import read_on
from jalkapallo.script.steps.book import Book
from jalkapallo.script.steps.boost import Boost
from jalkapallo.script.steps.each_team import by_each_team
from jalkapallo.script.steps.lasting import may_stand
from jalkapallo.script.teams import BOTH

_NOW_OR_LATER = fault(
    "ambiguous",
    "A card can have this done at once, but cannot make it a duty on a later turn.",
    "Kortti voi teettää tämän heti, mutta ei määrätä sitä myöhemmän vuoron velvollisuudeksi.",
)
_AT_ONCE = "at once"

# Words that may stand anywhere in a clause, and say no more than its place in the text does.
same("aside", en="simply | just | straight | directly", fi="suoraan | vain | lohdutukseksi")
means(
    "aside",
    _AT_ONCE,
    en="immediately | now | (right|straight) away | at once",
    fi="heti [perään] | välittömästi | nyt | saman tien",
)


@reads(
    "aside",
    en="also | as well | too | in addition | additionally",
    fi="<in_sequence> | myös | lisäksi | vielä | samalla",
)
@reads("lead_in", en="<in_sequence>")
@reads("in_sequence", en="then", fi="sitten | (sen|tämän) jälkeen")
def _also(scene: Scene) -> None:
    """These lean on what was said before."""
    scene.require(not scene.alone)


@reads("aside", en="again")
def _again(scene: Scene) -> None:
    """On some result, to roll again is to re-roll: the new die would take the old one's place."""
    scene.require(not (scene.die_is_waiting and scene.start.rolled))


same("lead_in", en="<aside>")

# Who acts


def _act(scene: Scene, teams: tuple[tree.Who, ...], act: Said, verb: str) -> None:
    scene.require(teams)
    scene.subject = teams
    scene.holders = tree.This() if teams == ("you",) and not scene.in_turn else None

    def read_for(team: tree.Who) -> None:
        scene.verb = verb
        with scene.acting(team):
            scene.read(act)

    if len(teams) > 1:
        by_each_team(scene, read_for)
    else:
        read_for(teams[0])


@reads(
    "simple",
    en="<teams> [<lead_in>] <act:third>",
    fi="<teams:nom> [<aside>] <act:third>",
)
def team_acts(scene: Scene, teams: tuple[tree.Who, ...], act: Said) -> None:
    _act(scene, teams, act, "third")


@reads("simple", en="they [each|both] [<lead_in>] [<must>] <act:base>", fi="he <act:third>")
def _both_act_on(scene: Scene, act: Said) -> None:
    scene.require(scene.shares and not scene.shares.test and not scene.in_turn)
    scene.strain += bool(scene.known.them and scene.known.them.near)  # rather, they are cards
    _act(scene, BOTH, act, "base" if scene.lang == "en" else "third")


def _acts_again(scene: Scene, act: Said, verb: str) -> None:
    scene.leant = True
    _act(scene, scene.subject, act, verb)


@reads(
    "simple",
    en="<teams> [each|both] [<lead_in>] <act:base>",
    fi="[sinä] [<aside>] <act:you> | sinä <act:base>",
)
def _you_act(scene: Scene, act: Said, teams: tuple[tree.Who, ...] = ("you",)) -> None:
    _act(scene, teams, act, "base")


@reads(
    "simple",
    en="<teams> [each|both] [<lead_in>] <must> [<aside>] <act:base> [<aside>]",
    fi="""
    [sinä] joudut [<aside>] <act:maan>
    <teams:nom> joutua:third [<aside>] <act:maan>
      | <teams:gen> täytyy|pitää|tulee [<aside>] <act:inf>
    <teams:gen> on [<aside>] (<act:must> | pakko <act:inf>)
    """,
)
def _must_act(
    scene: Scene, act: Said, teams: tuple[tree.Who, ...] = ("you",), aside: object = None
) -> None:
    """To have to play or declare may be a rule for the team's turn, unless it is at once."""
    before = len(scene.steps)
    _act(scene, teams, act, "base")
    steps = [node for step in scene.steps[before:] for node in tree.walk(step)]
    done = [step.facts for step in steps if isinstance(step, tree.Step) and not step.blocks]
    opened = {facts.opens[0] for facts in done if facts.opens}
    is_a_duty = "declares" in opened or ("plays" in opened and any(facts.picks for facts in done))
    if is_a_duty and _AT_ONCE not in (aside, *(part for _, part in every_part(act))):
        scene.only_as_a_fix(_NOW_OR_LATER)


same("must", en="must [first] | have* to | will | need* to | get* to | is|are forced to")


@reads("simple", en="<act:third>", fi="<act:third>")
def _acts_on(scene: Scene, act: Said) -> None:
    """As in "Your opponent draws a card, then discards a card"."""
    if not scene.verb and (scene.in_turn or scene.addressee != "you"):  # as in its own options
        scene.subject, scene.verb = (scene.addressee,), "third"
    scene.require(scene.verb == "third")
    _acts_again(scene, act, "third")


@reads("simple", fi="<act:third>")
def _perhaps_acts_on(scene: Scene, act: Said) -> None:
    """ "Saa" is a command, but may as well go on about the team that was just the subject."""
    scene.require(not (scene.verb or scene.in_turn) and scene.addressee == "you")
    scene.require(scene.opponent_named or scene.team_named)
    named = scene.team_named or "opponent"
    teams = [step.facts.team for step in scene.steps if not step.blocks and step.facts.team]
    scene.require(not teams or teams[-1] == named)
    before = len(scene.steps)
    _act(scene, (named,), act, "third")
    done = scene.steps[before:]
    scene.require(done and all(isinstance(s, Book | Boost) and s.who == named for s in done))
    scene.require(not any(name in ("team", "teams") for name, _ in every_part(act)))
    scene.only_as_a_fix(WHO_ACTS)


@reads("simple", fi="<act:inf> | <act:maan> | <act:must>")
def _must_act_on(scene: Scene, act: Said) -> None:
    scene.require(scene.verb == "base" and scene.joint)
    _acts_again(scene, act, "base")


@reads("simple", en="<must> <act:base>", fi="(joutuu|joudut) <act:maan>")
def _has_to_act_on(scene: Scene, act: Said) -> None:
    scene.require(scene.verb in ("base", "third") and scene.joint)
    _acts_again(scene, act, "base")


@reads("simple", en="<act:base>", fi="<act:base>")
def _command(scene: Scene, act: Said) -> None:
    """A bare verb is a command, unless it may go on from "they" or "your opponent must"."""
    teams, before = (scene.addressee,), len(scene.steps)
    scene.require(scene.verb != "may")
    may_go_on = scene.verb == "base" and scene.lang == "en"
    is_another = scene.subject != teams or scene.verb == "third"
    goes_on = scene.joint == "and" or (scene.joint and scene.subject == ("you",))
    if may_go_on and (goes_on or (is_another and scene.either(True, False))):
        _acts_again(scene, act, "base")
        return
    scene.require(not is_another or scene.joint != "and")
    _act(scene, teams, act, "base")
    if not scene.is_sure_of_addressee and any(map(_is_a_teams, scene.steps[before:])):
        scene.only_as_a_fix(WHO_ACTS)


def _is_a_teams(step: tree.Step) -> bool:
    return bool(step.blocks or step.facts.team)


@reads("simple", en="<event>", fi="<event>")
def _happens(scene: Scene, event: Said) -> None:
    """Something that is said with no team as its subject."""
    scene.subject, scene.verb = ("you",), ""
    before = scene.last_step()
    with scene.acting(None):
        scene.read(event)
    if (last := scene.last_step()) and last is not before:  # "… and gets" goes on from its cards
        spared = tree.It() if last.facts.cancels and scene.known.it else None
        scene.holders = last.facts.acts_on or spared or scene.holders


same("event", fi="<act:passive>")


@reads("simple", en="celebrate by <acts:ing>")
def _celebrate(scene: Scene, acts: Said) -> None:
    scene.require(scene.known.moment == tree.Moment("you", "scores"))
    _act(scene, ("you",), acts, "base")


@reads("act", en="(have~|make~|force~) <team> [to] <act=acts:base>")
def _have_them_act(scene: Scene, team: tree.Who, act: Said) -> None:
    scene.require(team != scene.actor)
    with scene.acting(team):
        scene.read(act)


# What a team may do in one go, as after "you may".


@reads(
    "acts",
    en="""
    [<lead_in>] <act~> [<aside>] [<reminder>]
      [[,] (and | then | and then) <more=acts~> | , <more=acts~>]
    """,
    fi="[<aside>] <act~> [<reminder>] [([,] ja|sekä | ,) <more=acts~>]",
)
def _acts(scene: Scene, *in_order: object) -> None:
    pass


# One step after another

same("reminder", "\\( <remark> \\)", "\\( <remark> \\)")
same("clause", en="<simple> | <remark>", fi="<simple> | <remark>")
same(
    "told",
    en="[<lead_in> [,]] <clause> [[,] <aside>] [<reminder>] | \\[ <passage=closed> \\]",
    fi="[<aside> [,]] <clause> [<reminder>] | [<aside>] \\[ <passage=closed> \\]",
)


@reads("closed", en="<passage>", fi="<passage>")
def _bracketed(scene: Scene, passage: Said) -> None:
    scene.subject, scene.verb = ("you",), ""
    scene.read(passage)
    scene.subject, scene.verb, scene.open_depth = ("you",), "", 0


means("joint", "and", en="and", fi="ja|sekä")
means("joint", "then", en=", [and|but|so] | but | , after which", fi=", [ja|mutta|jolloin] | mutta")
means(
    "next",
    "then",
    en="[,] [and] (then | after that [,])",
    fi="[,] (minkä|jonka) jälkeen | [,] ja sitten ,",
)
means("next", ":", en=":", fi=":")


def _has_a_list(said: Said) -> bool:
    """After "choose one:", its lines are rather options."""
    return any(name == "list" for name, _ in every_part(said))


def go_on(scene: Scene, joint: str, more: Said) -> None:
    """Reads on in the same sentence, where an open branch may or may not take in what follows."""
    if joint == ":":  # after anything else, it may be meant for a price
        last = scene.fitting(scene.last_step()).facts
        scene.require(last.rolls or last.stays or last.picks or last.shows)
        scene.strain += bool(last.picks and _has_a_list(more))
        scene.holders = tree.It() if last.picks else scene.holders
    scene.joint = "and" if joint == "and" else "then"
    depth = scene.either(*range(scene.open_depth + 1))
    scene.within(depth, lambda: read_on(scene, lambda: scene.read(more)))


@reads("run", en="<told> [<joint> <more=run>]", fi="<told> [<joint> <more=run>]")
def _together(scene: Scene, told: Said, joint: str = "", more: Said | None = None) -> None:
    """A time at the end may be that of the clauses before it too, as it is with one subject."""
    later = dict(every_part(more)) if more and not scene.timed else {}
    if "timed" in later and "in_sequence" not in later and "timed" not in dict(every_part(told)):
        _perhaps_as_long(scene, told, later["timed"], {"cards", "teams", "ruled"} & later.keys())
    else:
        scene.read(told)
    if more:
        go_on(scene, joint, more)


def _perhaps_as_long(scene: Scene, told: Said, time: Said, other_subject: object) -> None:
    is_as_long, used = scene.either(True, False), scene.time_used
    scene.timed, scene.time_used = scene.read(time) if is_as_long else None, False
    scene.read(told)
    if is_as_long:
        scene.require(scene.time_used)
    elif scene.time_used and not other_subject and not may_stand(scene, None):
        scene.strain += 1
    scene.timed, scene.time_used = None, used


@reads(
    "series",
    en="<told=part> [<joint=next> <more=series>]",
    fi="<told=part> [<joint=next> <more=series>]",
)
def _in_turn(scene: Scene, told: Said, joint: str = "", more: Said | None = None) -> None:
    scene.read(told)
    if more:
        go_on(scene, joint, more)


@reads(
    "remark",
    en="you (may|can | get to) (choose|pick|decide) which [one|ones|card*]",
    fi="saat [itse] (päättää|valita) [itse] [,] (minkä|mitkä) [kortin|kortit]",
)
def _of_your_choice(scene: Scene) -> None:
    last = scene.fitting(scene.last_step())
    picked = last.facts.acts_on == tree.It() or (last.facts.moves and last.facts.team == "you")
    scene.require(picked and not getattr(last, "at_random", False), UNTRUE)


@reads("remark", en="starting with you | you first", fi="sinusta alkaen | sinä ensin")
def _you_first(scene: Scene) -> None:
    scene.require(scene.either_acts, UNTRUE)


same("part", en="<run>", fi="<run>")
same("series", en="<branch>", fi="<branch>")
