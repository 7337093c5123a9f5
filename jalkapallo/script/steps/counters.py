"""Counters on cards in play."""

from __future__ import annotations

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example, futility
from jalkapallo.script.findings import Flaw, futile
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import (
    card_of,
    each_times,
    group_of,
    is_one_card,
    own_or_this,
)
from jalkapallo.script.known import Known
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.finnish_cards import counted
from jalkapallo.script.steps.choose import cards_of
from jalkapallo.script.steps.give import Gain, Give, for_each_of

example(
    "Abilities and counters",
    "Put 2 counters on this card. This player has +1 attack for each counter on it.",
    "Aseta tälle kortille 2 merkkiä. Tällä pelaajalla on +1 hyökkäyspiste jokaisesta sillä "
    "olevasta merkistä.",
    kind="player",
)
example(
    "Abilities and counters",
    "At the start of your turn, put a +1 attack counter on this player.",
    "Vuorosi alussa aseta tälle pelaajalle +1 hyökkäyspisteen merkki.",
    "when you start your turn, give this +1 attack",
    kind="player",
)

example(
    "Abilities and counters",
    "Put 3 counters on this card. Once per turn, you may remove a counter from this card to draw "
    "a card.",
    "Aseta tälle kortille 3 merkkiä. Kerran vuorossa voit poistaa tältä kortilta merkin "
    "nostaaksesi kortin.",
    kind="player",
)

_ONE = tree.Whole(1)
_NOT_IN_PLAY = futile(
    "outside-formation",
    "This does nothing: only a card in play can have counters.",
    "Tämä ei tee mitään: vain pelissä olevalla kortilla voi olla merkkejä.",
)


@attrs.frozen
class PutCounters(tree.Step):
    does = "counter"

    cards: tree.Cards
    amount: tree.Number

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts(acts_on=self.cards, can_fall_short=self.cards != tree.This())


@attrs.frozen
class RemoveCounters(tree.Step):
    does = "counter"

    cards: tree.Cards
    amount: tree.Number | None  # `None` for all

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts(acts_on=self.cards, can_fall_short=True)


@futility.register
def _futility(step: PutCounters | RemoveCounters, known: Known) -> Flaw | None:
    lies = known.lies(step.cards)
    elsewhere = lies is not None and lies.zone not in ("formation", "sideline")
    return _NOT_IN_PLAY.at(step.cards.span) if elsewhere else None


same("counter", en="counter* | token* | marker*", fi="merkki~ | laskuri~ | pelimerkki~")
same("counters", en="(<amount> | <amount=one_more>) [more] <counter>", fi="<amount> <counter:obj>")
means("counters", _ONE, fi="<counter:obj.sg>")


def _bearers(scene: Scene, cards: Mention | None) -> tree.Cards:
    bearers = cards_of(scene, cards) if cards else tree.This(span=scene.span)
    scene.require(scene.stays or bearers != tree.This(), _NOT_IN_PLAY)
    return bearers


@reads(
    "act",
    en="(put~|place~|add~) {<counters> & (on|onto|to) <cards> & [<for_each>]}",
    fi="""
    asettaa~|laittaa~|panna~|lisätä~
      {<counters> & (<cards:all> | <cards:ill> | <cards:gen> päälle) & [<for_each>]}
    """,
)
@reads(
    "event",
    en="""
    <cards> (get*|gain*) <counters> [<for_each>]
    [<cards=one_card>] (enter* [play] | come* into play | come* on | start*) with <counters> [on it]
    """,
    fi="""
    <cards:nom> saa|saavat <counters> [<for_each>]
    """,
)
def _put(
    scene: Scene, counters: Said, cards: Mention | None = None, for_each: Said | None = None
) -> None:
    with scene.acting(scene.picker):
        bearers = _bearers(scene, cards)
        amount, count = scene.read(counters), scene.read(for_each)
    scene.do(PutCounters(bearers, each_times(scene, amount, count) if count else amount))


@reads(
    "act",
    en="""
    (remove~|take~|spend~) (<counters> | (all [the] | every) <counter>) (from | off [of]) <cards>
    """,
    fi="""
    poistaa~|ottaa~ {(<counters> | kaikki <counter:nom.pl>)
      & (<cards:abl> | <cards:ela> | <cards:gen> päältä) & [pois]}
    """,
)
def _remove(scene: Scene, cards: Mention, counters: Said | None = None) -> None:
    scene.do(RemoveCounters(_bearers(scene, cards), scene.read(counters)))


@reads(
    "act",
    en="(put~|place~|add~) (<amount> | <amount=one_more>) <gain> <counter> (on|onto|to) <cards>",
    fi="""
    asettaa~|laittaa~|panna~|lisätä~ {<gain> [-] <counter:obj.sg> & (<cards:all> | <cards:ill>)}
    """,
)
@reads("event", en="<cards> (get*|gain*) (<amount> | <amount=one_more>) <gain> <counter>")
def _put_a_bonus(scene: Scene, cards: Mention, gain: Gain, amount: tree.Number = _ONE) -> None:
    """A counter that says what it gives is a given bonus."""
    scene.require(gain.signed)
    with scene.acting(scene.picker):
        bearers = _bearers(scene, cards)
    bonuses = (b if amount == _ONE else for_each_of(scene, b, amount) for b in gain.bonuses)
    scene.do(Give(bearers, tuple(map(_written_out, bonuses))))


@reads("simple", en="<act:base> with <counters> [on it]")
@reads("simple", en="<act=event> with <counters> on it")
def _stays_with(scene: Scene, act: Said, counters: tree.Number) -> None:
    scene.read(act)
    scene.require(scene.fitting(scene.last_step()).facts.stays)
    scene.do(PutCounters(tree.This(span=scene.span), counters))


def _written_out(bonus: tree.Bonus) -> tree.Bonus:
    terms = bonus.size.terms if isinstance(bonus.size, tree.Sum) else ()
    numbers = [term.number for term in terms if isinstance(term, tree.Whole)]
    is_plain = terms and len(numbers) == len(terms)
    return tree.changed(bonus, size=tree.Whole(sum(numbers))) if is_plain else bonus


# Counting them


@reads(
    "counted",
    en="<counter> on <cards> | <cards=card_owner> <counter>",
    fi="(<cards:ade> oleva~ | <cards:ine> oleva~ | <cards:gen> [päällä oleva~]) <counter~>",
)
def _counters_on(scene: Scene, cards: Mention) -> tree.Number:
    if scene.own and cards.how in ("pronoun", "them"):
        in_doubt = scene.stays and (scene.own == "plural" or _this_gets_counters(scene))
        return tree.CountersOn(own_or_this(scene, cards, in_doubt=in_doubt), span=scene.span)
    scene.require(cards.how != "them" and (is_one_card(cards) or cards.how == "all"))
    bearers = card_of(scene, cards) if is_one_card(cards) else group_of(scene, cards)
    return tree.CountersOn(bearers, span=scene.span)


def _this_gets_counters(scene: Scene) -> bool:
    so_far = (*scene.on_play, *scene.sentences, *scene.steps)
    nodes = (node for each in so_far for node in tree.walk(each))
    return any(isinstance(node, PutCounters) and node.cards == tree.This() for node in nodes)


@reads("counted", en="<counter> on itself", fi="sillä itsellään oleva~ <counter~>")
def _counters_on_itself(scene: Scene) -> tree.Number:
    scene.require(scene.own)
    scene.strain -= 1  # and not on this card
    return tree.CountersOn(tree.Own(), span=scene.span)


@reads(
    "fact",
    en="""
    <cards=one_card> has (<quantity> | a|an|any) <counter> [on it|him|her] [left]
    there is|are (<quantity> | a|an|any) <counter> [left] on <cards=one_card>
    """,
    fi="<cards=one_card:ade> on [<quantity>] <counter> [jäljellä]",
)
def _has_counters(scene: Scene, cards: Mention, quantity: Said | None = None) -> tree.Compare:
    # After a trigger that has just removed some, "if it has" goes on from there.
    last = scene.sentences[-1] if scene.alone and scene.sentences else None
    just_removed = isinstance(last, tree.When) and RemoveCounters in map(type, last.steps[-1:])
    scene.strain += just_removed and cards.how == "pronoun"
    count, bound = _counters_on(scene, cards), scene.read(quantity)
    if bound is None:
        return tree.Compare(count, ">=", _ONE)
    signs: tuple[tree.Comparison, ...] = (bound.sign,) if bound.sign else (">=", "=")
    sign = scene.either(*signs)
    return tree.Compare(count, sign, bound.number)


@reads("fact", fi="[<cards=one_card:ade>] <counter:par.pl> on <quantity>")
def _counters_are(scene: Scene, quantity: Said, cards: Mention | None = None) -> tree.Compare:
    return _has_counters(scene, cards or Mention("pronoun"), quantity)


@reads("fact", fi="<cards=one_card:ade> ei ole [yhtään] <counter:par> [jäljellä]")
def _has_none(scene: Scene, cards: Mention) -> tree.Condition:
    return tree.Compare(_has_counters(scene, cards).left, "=", tree.Whole(0))


@English.says(PutCounters)
@English.says(RemoveCounters)
def _in_english(step: PutCounters | RemoveCounters, say: English) -> str:
    numeral, aside = say.amount(step.amount) if step.amount else ("all", "")
    counters = "a counter" if numeral == "1" else f"{numeral} counters"
    verb, word = ("put", "on") if isinstance(step, PutCounters) else ("remove", "from")
    return say.act(verb, f"{counters} {word} {say.cards(step.cards, 'each')}{aside}")


@Finnish.says(PutCounters)
@Finnish.says(RemoveCounters)
def _in_finnish(step: PutCounters | RemoveCounters, say: Finnish) -> str:
    counters = "kaikki merkit"
    if step.amount:
        numeral, aside = say.amount(step.amount)
        counters = counted(numeral, "merkki", say.object_case).removeprefix("1 ") + aside
    verb, case = ("asettaa", "all") if isinstance(step, PutCounters) else ("poistaa", "abl")
    if not isinstance(step.cards, tree.Group):
        return say.act(verb, f"{say.cards(step.cards, case)} {counters}")
    return say.act(verb, f"{counters} {say.each(step.cards, case)}")


@English.says(tree.CountersOn)
def _count_in_english(number: tree.CountersOn, say: English) -> str:
    return f"the number of counters on {say.bearer(number.cards)}"


@Finnish.says(tree.CountersOn)
def _count_in_finnish(number: tree.CountersOn, say: Finnish) -> str:
    return f"{say.bearer(number.cards)} olevien merkkien määrä"
