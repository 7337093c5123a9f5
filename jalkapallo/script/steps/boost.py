"""A bonus to a formation's total: given to a team, or standing."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import MayStand, example
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.steps.give import gain_of
from jalkapallo.script.steps.lasting import lay_down, may_stand, time_said
from jalkapallo.script.teams import SIDE_OF, TEAM_OF
from jalkapallo.script.times import WITHIN_THE_ATTACK, how_long

example("Points", "You get +3 attack.", "Saat +3 hyökkäyspistettä.")
example(
    "Points",
    "Your formation has +2 defence.",
    "Kuviollasi on +2 puolustuspistettä.",
    kind="player",
)


_TEAM_OR_CARDS = fault(
    "ambiguous",
    'This could be for a team or for cards. For cards, name them, as in "all players".',
    'Tämä voi koskea joukkuetta tai kortteja. Nimeä kortit, esimerkiksi "kaikki pelaajat".',
)


@attrs.frozen
class Boost(tree.Step):
    does = "give"

    who: tree.Who
    bonuses: tuple[tree.Bonus, ...]
    time: tree.Time = "attack"

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts("you" if self.who == "you" else None)


@attrs.frozen
class FormationHas(tree.Rule):
    does = "have"

    who: tree.Who
    bonuses: tuple[tree.Bonus, ...]


@attrs.frozen
class _Has(MayStand):
    boost: Boost

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts()

    def as_sentence(self, condition: tree.Condition | None) -> tree.Sentence:
        rule = FormationHas(self.boost.who, self.boost.bonuses, span=self.span)
        return tree.Holds(condition, rule, span=self.span)

    def as_step(self) -> tree.Step:
        return self.boost


_HOW = "<gain> & [<for_each>] & [<timed=lasting>]"
means("loss", -1, en="lose~", fi="menettää~")


@reads(
    "act",
    en=f"""
    (get~|gain~|receive~ | <sign=loss~>) {{{_HOW}}}
    (give~|grant~) (<team> | yourself) {{{_HOW}}}
    """,
    fi=f"(saada~ | <sign=loss~>) {{{_HOW}}} | antaa~ {{<team:all> & {_HOW}}}",
)
@reads(
    "act",
    en=f"""
    (give~|grant~) <team=whole_team> {{{_HOW}}} | (give~|add~) {{{_HOW} & to <team=whole_team>}}
    """,
    fi=f"antaa~|lisätä~ {{<team=whole_team:all> & {_HOW}}}",
)
def _boost(
    scene: Scene,
    gain: Said,
    team: tree.Who | None = None,
    sign: int = 1,
    for_each: Said | None = None,
    timed: tree.Time | None = None,
) -> None:
    scene.strain += 2  # if a card can be meant, it is
    bonuses, _ = gain_of(scene, gain, for_each, sign)
    _if_a_team_is_meant(scene, team or scene.actor)
    scene.do(Boost(team or scene.actor, bonuses, time_said(scene, timed) or "attack"))


def _if_a_team_is_meant(scene: Scene, team: tree.Who) -> None:
    if scene.may_be_cards and team != "you":
        scene.only_as_a_fix(_TEAM_OR_CARDS)


@reads(
    "whole_team",
    en="<whose> [whole] (formation|team|side|total)",
    fi="<whose> (kuvio:$.sg|joukkue:$.sg)",
)
def _total(scene: Scene, whose: Mention) -> tree.Who:
    side = SIDE_OF[scene.actor] if whose.side == "own" else whose.side
    return scene.fitting(TEAM_OF.get(side or ""))


means("whole_team", "you", fi="[oma~] (kuvio:$.sg.si | joukkue:$.sg.si)")


@reads("totals", en="<whole_team>", fi="<whole_team~>")
def _one_total(whole_team: tree.Who) -> tuple[tree.Who, ...]:
    return (whole_team,)


means(
    "totals",
    ("you", "opponent"),
    en="each [team 's] formation | both [teams 's] formations",
    fi="(kumpikin~ | (kummankin|molempien) joukkueen|joukkueiden) kuvio~",
)


@reads("totals", en="<teams>", fi="<teams~>")
def _of_other_teams(teams: tuple[tree.Who, ...]) -> tuple[tree.Who, ...] | None:
    """What "you get" is given, and never stands."""
    return None if teams == ("you",) else teams


same("havers", en="<totals> | <teams>", fi="<totals~> | <teams~>")
means("has", True, en="have*", fi="on")


@reads(
    "event",
    en=f"""
    <totals> [each] (get*|gain*|receive* | <sign=loss>) {{{_HOW}}}
    <totals=havers> [each] <has> {{{_HOW}}}
    """,
    fi=f"<totals:nom> (saa | <sign=loss:third>) {{{_HOW}}} | <totals=havers:ade> <has> {{{_HOW}}}",
)
def _has(
    scene: Scene,
    totals: tuple[tree.Who, ...],
    gain: Said,
    has: bool = False,
    sign: int = 1,
    for_each: Said | None = None,
    timed: tree.Time | None = None,
) -> None:
    time = time_said(scene, timed)
    scene.strain += 1 + 2 * (has and scene.carried_on and scene.stays and not time)
    scene.subject = totals
    for team in totals:
        with scene.acting(team):
            bonuses, signed = gain_of(scene, gain, for_each, sign)
        scene.require(signed or not has)
        _if_a_team_is_meant(scene, team)
        boost = Boost(team, bonuses, time or "attack", span=scene.span)
        if may_stand(scene, time):
            scene.do(_Has(boost))
        elif has and boost.time not in WITHIN_THE_ATTACK:
            lay_down(scene, FormationHas(team, bonuses), timed)
        else:
            scene.do(boost)


means("shot", "attack", en="shot")


@reads(
    "act",
    en="add~ <size=number> to <whose> ([total] <stat> [total] | <stat=shot>) [<timed=lasting>]",
)
def _add_to_the_total(
    scene: Scene, size: tree.Number, whose: Mention, stat: tree.Stat, timed: tree.Time | None = None
) -> None:
    scene.strain += 2
    bonuses = (tree.Bonus(1, size, stat),)
    scene.do(Boost(_total(scene, whose), bonuses, time_said(scene, timed) or "attack"))


@reads("act", en="double~ <whose> (total | formation 's [total]) <stat>")
def _double_the_total(scene: Scene, whose: Mention, stat: tree.Stat) -> None:
    team = _total(scene, whose)
    scene.do(Boost(team, (tree.Bonus(1, tree.Tally(SIDE_OF[team], stat), stat),)))


@English.says(Boost)
def _in_english(step: Boost, say: English) -> str:
    bonuses = say.bonuses(step.bonuses) + how_long(step.time, "en")
    if step.who == say.actor and step.who in ("you", "that"):
        return say.act("get", bonuses, stated=True)
    return say.act("give", f"{say.team(step.who)} {bonuses}")


@Finnish.says(Boost)
def _in_finnish(step: Boost, say: Finnish) -> str:
    time = how_long(step.time, "fi")
    if step.who == say.actor and step.who in ("you", "that"):
        return say.act("saada", say.bonuses(step.bonuses, "gen") + time, stated=True)
    bonuses = say.bonuses(step.bonuses, say.object_case)
    return say.act("antaa", f"{say.team(step.who, 'all')} {bonuses}{time}")


@English.says(FormationHas)
def _has_in_english(rule: FormationHas, say: English) -> str:
    return f"{say.whose(SIDE_OF[rule.who])} formation has {say.bonuses(rule.bonuses)}"


@Finnish.says(FormationHas)
def _has_in_finnish(rule: FormationHas, say: Finnish) -> str:
    whose = "kuviollasi" if rule.who == "you" else f"{say.team(rule.who, 'gen')} kuviolla"
    return f"{whose} on {say.bonuses(rule.bonuses, 'nom')}"
