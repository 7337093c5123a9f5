"""Bonuses: given to cards, or standing for as long as this card is in play."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import MayStand, example, futility, tidies
from jalkapallo.script.findings import Flaw, fault, futile
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import Said, means, reads
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import (
    WHICH,
    WHOSE,
    each_times,
    is_one_card,
    joined,
    the_card_at_hand,
)
from jalkapallo.script.known import Known
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.voice import reads_its_own
from jalkapallo.script.steps.branch import If
from jalkapallo.script.steps.choose import cards_of
from jalkapallo.script.steps.lasting import Lasting, may_stand, time_said
from jalkapallo.script.sums import ALWAYS, added, all_of, negated
from jalkapallo.script.times import WITHIN_THE_ATTACK, how_long

example(
    "Bonuses",
    "One of your Forwards gets +3 attack.",
    "Yksi hyökkääjistäsi saa +3 hyökkäyspistettä.",
    "choose your player with tag forward; give it +3 attack",
)
example(
    "Bonuses",
    "Give all opposing players -1/-1 this attack.",
    "Anna vastustajan pelaajille -1/-1 tämän hyökkäyksen ajaksi.",
    "give opposing players -1 attack and -1 defence",
)
example(
    "Bonuses",
    "Your other Defenders get +1 defence.",
    "Muut puolustajasi saavat +1 puolustuspisteen.",
    "your other players with tag defender have +1 defence",
    kind="player",
)
example(
    "Bonuses",
    "While attacking, this player has +1 attack for each of your Wingers.",
    "Hyökätessäsi tällä pelaajalla on +1 hyökkäyspiste jokaisesta laituristasi.",
    "while attacking, this has +1 attack for each of your players with tag winger",
    kind="player",
)

_NOT_IN_PLAY = futile(
    "outside-formation",
    "This does nothing: cards in a hand, pile or deck take no bonus. Give it to a card in play.",
    "Tämä ei tee mitään: kädessä, poistopinossa tai pakassa oleva kortti ei saa lisäpisteitä.",
    "This does nothing: cards in a hand, pile or deck take no bonus. {advice}",
)
ONE_OR_ALL = fault(
    "ambiguous", "Say whether this is one card or all.", "Kerro, onko kyse yhdestä vai kaikista."
)
_OTHER_THAN_WHICH = fault(
    "unclear-it",
    '"Other" could leave out this card, or each card that gets the bonus.',
    '"Muu" voi jättää pois tämän kortin tai kunkin lisäpisteiden saajan.',
)
_ONCE = fault(
    "ambiguous",
    'Such a card is picked only once. Start with "When played,".',
    'Tällainen kortti valitaan vain kerran. Aloita sanalla "Pelattaessa:".',
)


@attrs.frozen
class Give(tree.Step):
    does = "give"

    cards: tree.Cards
    bonuses: tuple[tree.Bonus, ...]
    time: tree.Time = "attack"

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts(acts_on=self.cards)


@attrs.frozen
class _Gets(MayStand):
    cards: tree.Cards
    bonuses: tuple[tree.Bonus, ...]
    time: tree.Time

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts(acts_on=self.cards)

    def as_sentence(self, condition: tree.Condition | None) -> tree.Have:
        return tree.Have(condition, self.cards, self.bonuses, span=self.span)

    def as_step(self) -> tree.Step:
        """A bonus for a group that outlasts the attack stands, and so reaches later cards."""
        if isinstance(self.cards, tree.Group) and self.time not in WITHIN_THE_ATTACK:
            return Lasting(self.time, self.as_sentence(None), span=self.span)
        return Give(self.cards, self.bonuses, self.time, span=self.span)


class Gain(NamedTuple):
    bonuses: tuple[tree.Bonus, ...]
    signed: bool  # it says "+2" or "2 more", and so cannot be taken for what the points are


@futility.register
def _futility(step: Give, known: Known) -> Flaw | None:
    return out_of_reach(step.cards, known)


def out_of_reach(cards: tree.Cards, known: Known) -> Flaw | None:
    lies = known.lies(cards)
    if lies is None or lies.zone == "formation":
        return None
    is_group = isinstance(cards, tree.Group)
    advice = 'Leave out "in …".' if is_group else "Give it once the card is in play."
    return _NOT_IN_PLAY.at(cards.span, advice=advice)


@contextmanager
def each_its_own(scene: Scene, cards: tree.Cards, said: Mention | None) -> Iterator[None]:
    """Of several cards, "its" is each one's own, unless it may be a card that was just named."""
    it, outer = scene.known.it, scene.own
    several = isinstance(cards, tree.Group | tree.Them)
    is_own = several and (not (it and it.is_clear) or scene.either(True, False, why=WHICH))
    is_plural = isinstance(cards, tree.Group) and not (said and said.one_by_one)
    scene.own = ("plural" if is_plural else "each") if is_own else None
    yield
    scene.own = outer


def recipients(scene: Scene, cards: Mention | None, *, stands: bool) -> tree.Cards:
    """The cards whose points a clause changes."""
    with scene.acting(scene.picker):
        chosen = cards_of(scene, _holders(scene, cards, stands)) if cards else scene.holders
    scene.require(scene.stays or chosen != tree.This())
    scene.holders = chosen
    return scene.fitting(chosen)


def gain_of(scene: Scene, gain: Said | Gain, for_each: Said | None, sign: int) -> Gain:
    bonuses, signed = scene.read(gain)
    scene.require(sign > 0 or not signed)
    if count := scene.read(for_each):
        scene.require(not any(bonus.each for bonus in bonuses))
        bonuses = [for_each_of(scene, bonus, count) for bonus in bonuses]
    return Gain(tuple(tree.changed(bonus, sign=bonus.sign * sign) for bonus in bonuses), signed)


def for_each_of(scene: Scene, bonus: tree.Bonus, count: tree.Number) -> tree.Bonus:
    if isinstance(count, tree.Count):
        return tree.changed(bonus, each=count.group)
    return tree.changed(bonus, size=each_times(scene, bonus.size, count))


@reads(
    "act",
    en="""
    (give~|grant~) {<cards> <gain> [each] & [<for_each>] & [<timed=lasting>]}
    (give~|grant~|add~) {<gain> & [<for_each>] & to <cards> & [<timed=lasting>]}
    """,
    fi="antaa~|lisätä~ {<cards:all> & <gain> & [<for_each>] & [<timed=lasting>]}",
)
def _give(
    scene: Scene,
    cards: Mention,
    gain: Said | Gain,
    for_each: Said | None = None,
    timed: tree.Time | None = None,
) -> None:
    chosen = cards_of(scene, the_card_at_hand(scene, cards))
    time, scene.holders = time_said(scene, timed) or "attack", chosen
    with each_its_own(scene, chosen, cards):
        bonuses = gain_of(scene, gain, for_each, 1).bonuses
    bonuses = _beside_each(scene, chosen, cards, bonuses)
    gets = _Gets(chosen, bonuses, time, span=scene.span)
    stands = time == "in play" and may_stand(scene, time) and not _is_passing(chosen)
    scene.do(gets if stands else gets.as_step())


def _gets(
    scene: Scene,
    gain: Said | Gain,
    cards: Mention | None,
    for_each: Said | None,
    timed: tree.Time | None,
    *,
    sign: int = 1,
    has: bool = False,
) -> None:
    scene.strain += not cards and scene.joint is not None  # rather, it is part of the last
    time = timed or scene.timed
    stands = may_stand(scene, time)
    if has and cards and cards.how == "this" and not time:
        cards = Mention("this")  # whichever player has been chosen
    with scene.acting("you"):
        chosen = cards_of(scene, _holders(scene, cards, stands)) if cards else _unnamed(scene)
        with each_its_own(scene, chosen, cards):
            bonuses, signed = gain_of(scene, gain, for_each, sign)
    bonuses = _beside_each(scene, chosen, cards, bonuses)
    last = scene.last_step()
    if chosen == tree.It() and last and getattr(last, "does", "") == "return":
        scene.require(last.facts.acts_on != chosen, WHICH)  # it is in a hand by now
    # On a card in play this would stand, and a bonus cannot depend on who has the most.
    scene.require(not (stands and cards and cards.how == "the" and chosen == tree.It()), _ONCE)
    if cards and _are_beside_this(cards) and any(bonus.sign < 0 for bonus in bonuses):
        scene.only_as_a_fix(WHOSE)  # a penalty is less plainly meant for your own
    scene.require((signed or not has) and (scene.stays or chosen != tree.This()))
    scene.holders = chosen
    if scene.carried_on and scene.stays and not time and chosen != tree.It():
        scene.strain += 2 if has else scene.opening == ":"  # it is likelier to stand alone
    gets = _Gets(chosen, bonuses, time_said(scene, timed) or "attack", span=scene.span)
    scene.do(gets if stands and not _is_passing(chosen) else gets.as_step())


def _beside_each(
    scene: Scene, cards: tree.Cards, said: Mention | None, bonuses: tuple[tree.Bonus, ...]
) -> tuple[tree.Bonus, ...]:
    """In "each Forward gets +1 for each other Forward", each leaves out itself, not this card."""
    if not isinstance(cards, tree.Group) or reads_its_own(*bonuses):
        return bonuses

    def beside(bonus: tree.Bonus) -> tree.Bonus:
        counted = bonus.each
        if not counted or counted.excepted != (tree.This(),):
            return bonus
        if (counted.side, counted.kind, counted.zone) != (cards.side, cards.kind, cards.zone):
            return bonus
        if cards.excepted:  # "other" has just been used of this card
            return bonus
        are_the_same = tree.changed(counted, excepted=()) == cards
        may_be_this = counted.kind in (scene.kind, "card")
        if not (said and said.one_by_one) and (may_be_this or not are_the_same):
            return bonus
        scene.require(are_the_same, _OTHER_THAN_WHICH)
        others = added(tree.Count(cards), -1, tree.Whole(1))
        return tree.changed(bonus, each=None, size=each_times(scene, bonus.size, others))

    return tuple(map(beside, bonuses))


def _unnamed(scene: Scene) -> tree.Cards:
    """Right after a pick, a bonus with no subject may be for those cards, or for your team."""
    holders, picked = scene.fitting(scene.holders), scene.waiting_pick
    if picked is None or scene.joint:
        return holders
    scene.strain += 2  # as much as a team's bonus has
    return scene.either(picked, holders)


def _getting(sign: int, has: bool, en: str, fi: str) -> None:
    @reads("event", en, fi)
    def _phrase(
        scene: Scene,
        gain: Said,
        cards: Mention | None = None,
        for_each: Said | None = None,
        timed: tree.Time | None = None,
        when: Said | tree.Condition = ALWAYS,
    ) -> None:
        scene.topics = ("you", "opponent") if cards and cards.side == "opposing" else ("you",)
        when = scene.condition(when)
        gets = partial(_gets, scene, gain, cards, for_each, timed, sign=sign, has=has)
        gets() if when == ALWAYS else scene.do(If(when, scene.block(gets)), 1)


_HOW_LONG = "[<for_each>] & [<timed=lasting>]"
_HOW = f"<gain> & {_HOW_LONG}"
_getting(
    1,
    False,
    en=f"""
    [<cards> [each|all|also]] (get*|gain*|receive*) {{{_HOW} & [each]}}
    <giving> {{<cards> {_HOW}}}
    <cards> [each] add* {{<gain=own_points> & {_HOW_LONG}}}
    """,
    fi=f"""
    ([<cards:nom.sg>] saa | [<cards:nom.pl>] saavat) [<when=adverbials>]
      {{{_HOW} & [kukin|jokainen|kaikki]}}
    <giving> {{<cards:all> & {_HOW}}}
    <cards=one_card:nom> tuo|lisää (kuviollesi|joukkueellesi|kuvioosi) {{{_HOW}}}
    """,
)
_getting(
    1,
    True,
    en=f"""
    [<cards> [each|all|also]] (have* | [<is>|am] worth | count* for) {{{_HOW} & [each]}}
    [<cards> [:]] {{{_HOW}}}
    {{{_HOW} & (to <cards> | for <cards=for_whom>)}}
    <cards=card_owner> {{<gain=gain_is> & {_HOW_LONG}}}
    """,
    fi=f"""
    (<cards:ade> [on] | <cards:nom> on) [<when=adverbials>] {{{_HOW}}}
    [<cards:nom> [:]] {{{_HOW}}} | {{<cards:all> [:] & {_HOW}}}
    <cards:gen> {{<gain=gain_is> & {_HOW_LONG}}}
    """,
)
_getting(
    -1,
    False,
    en=f"[<cards> [each|all]] lose* {{{_HOW}}}",
    fi=f"([<cards:nom.sg>] menettää | [<cards:nom.pl>] menettävät) {{{_HOW}}}",
)


@reads(
    "event",
    en="""
    add <size=number> [point*] to <cards=card_owner> <stat> [<for_each>] [<timed=lasting>]
    [<cards=one_card>] adds <size=amount> [point*] to your [team 's] [total] <stat> [total]
      [<timed=lasting>]
    """,
    fi="""
    lisää {<size=number> [piste|pistettä] & [<for_each>] & <cards=card_owner> (<stat:ill>
      | <stat:ill.nsa>) & [<timed=lasting>]}
    """,
)
def _added(
    scene: Scene,
    size: tree.Number,
    stat: tree.Stat,
    cards: Mention | None = None,
    for_each: Said | None = None,
    timed: tree.Time | None = None,
) -> None:
    _gets(scene, Gain((tree.Bonus(1, size, stat),), signed=True), cards, for_each, timed)


@reads(
    "event",
    en="[<card>] (is worth | counts as|for | gives|provides|adds) <gain> [<for_each>]",
    fi="[<card:nom>] (antaa|tuo <gain> | on <gain> arvoinen) [<for_each>]",
)
def _is_worth(
    scene: Scene, gain: Said, card: tree.Node | None = None, for_each: Said | None = None
) -> None:
    """An event card has no points of its own, so what it is worth is all a bonus."""
    scene.require(scene.kind == "event" and (card or scene.holders) == tree.This())
    _gets(scene, gain, Mention("this"), for_each, None)


@reads(
    "act",
    en="""
    <sign=adjusting~> (<cards=bearer> <stats=both_stats> | the <stats=both_stats> of <cards>)
      by <size=amount> [point*] [<for_each>] [<timed=lasting>]
    """,
    fi="""
    <sign=adjusting~> {<cards=bearer> <stat:par> & <size=amount> [pisteellä] & [<for_each>]
      & [<timed=lasting>]}
    """,
)
@reads(
    "act",
    en="""
    <sign=subtracting~> <size=amount> ([point*] from <cards=bearer> <stat> | <stat> from <cards>)
      [<for_each>] [<timed=lasting>]
    """,
    fi="""
    <sign=subtracting~> {<size=amount> <stat:obj.sg> & <cards:abl> & [<for_each>]
      & [<timed=lasting>]}
    """,
)
def _adjust(
    scene: Scene,
    sign: int,
    cards: Mention,
    size: tree.Number,
    stats: tuple[tree.Stat, ...] = (),
    stat: tree.Stat | None = None,
    for_each: Said | None = None,
    timed: tree.Time | None = None,
) -> None:
    scene.require(not scene.opponent_acts)
    bonuses = tuple(tree.Bonus(sign, size, each) for each in ((stat,) if stat else stats))
    is_standing_or_not = may_stand(scene, timed or scene.timed) and scene.either(True, False)
    give = _gets if is_standing_or_not else _given
    give(scene, Gain(bonuses, signed=True), cards, for_each, timed)


def _given(
    scene: Scene, gain: Gain, cards: Mention, for_each: Said | None, timed: tree.Time | None
) -> None:
    _give(scene, _holders(scene, cards, stands=False), gain, for_each, timed)


means("adjusting", 1, en="increase~|raise~|boost~", fi="lisätä~|nostaa~")
means("adjusting", -1, en="reduce~|decrease~|lower~", fi="vähentää~")
means("subtracting", -1, en="subtract~|deduct~", fi="vähentää~")


@reads("for_whom", en="<cards>")
def _for_whom(scene: Scene, cards: Mention) -> Mention:
    scene.strain += cards.one_by_one and scene.joint is not None  # rather, they are counted
    return cards


@reads("giving", en="[it | this card|player] gives|grants", fi="[se | tämä [kortti|pelaaja]] antaa")
def _this_gives(scene: Scene) -> None:
    scene.require(scene.joint is None and scene.known.it is None)


def _holders(scene: Scene, cards: Mention, stands: bool) -> Mention:
    cards = the_card_at_hand(scene, cards)
    if cards.how == "the" and cards.tags and not cards.chooser:
        # "Your Keeper" is any that you have, if the bonus stands.
        return cards.but(how="all" if stands else scene.either("one", "all", why=ONE_OR_ALL))
    if _are_beside_this(cards):
        return joined(scene, cards, Mention(side="your"))
    scene.require(is_one_card(cards) or cards.kind != "card" or cards.tags or cards.zone)
    return cards


def _are_beside_this(cards: Mention) -> bool:
    """As "other Defenders" are."""
    return cards.how == "all" and cards.other and cards.is_bare and not cards.everyone


def can_stand(step: tree.Step) -> bool:
    if not isinstance(step, If):
        return isinstance(step, MayStand) and not _is_passing(step)
    inside = (each for block in step.blocks for each in block)
    return not _is_passing(step.condition) and all(map(can_stand, inside))


def _is_passing(node: tree.Node) -> bool:
    return any(
        isinstance(each, tree.Roll | tree.Result | tree.It | tree.Them | tree.ThatMany)
        for each in tree.walk(node)
    )


def standing(step: tree.Step, condition: tree.Condition = ALWAYS) -> Iterator[tree.Sentence]:
    """What a step that `can_stand` comes to. Its "if" then means "while"."""
    if isinstance(step, If):
        for block, holds in zip(
            step.blocks, (step.condition, negated(step.condition)), strict=True
        ):
            for each in block:
                yield from standing(each, all_of(condition, holds))
    elif isinstance(step, MayStand):
        yield step.as_sentence(None if condition == ALWAYS else condition)


@tidies
def _the_rest_are_given(block: tree.Block, known: Known) -> tree.Block:
    return tuple(step.as_step() if isinstance(step, MayStand) else step for step in block)


@English.says(Give)
def _in_english(step: Give, say: English) -> str:
    cards = say.cards(step.cards, "each" if reads_its_own(*step.bonuses) else "plural")
    bonuses = say.bonuses(step.bonuses)
    # After a group's tests, a bonus would read as one more of them.
    first = " with" in cards and " for each " not in bonuses
    words = f"{bonuses} to {cards}" if first else f"{cards} {bonuses}"
    return say.act("give", words + how_long(step.time, "en"))


@Finnish.says(Give)
def _in_finnish(step: Give, say: Finnish) -> str:
    cards = (say.each if reads_its_own(*step.bonuses) else say.cards)(step.cards, "all")
    bonuses = say.bonuses(step.bonuses, say.object_case)
    first = ", " in cards and " jokais" not in bonuses
    words = f"{bonuses} {cards}" if first else f"{cards} {bonuses}"
    return say.act("antaa", words + how_long(step.time, "fi"))
