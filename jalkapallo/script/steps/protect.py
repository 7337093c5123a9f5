"""Protection: cards that scripts cannot remove, cancel, pick or affect."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example, faults
from jalkapallo.script.findings import Flaw, fault
from jalkapallo.script.grammar.mention import Mention, describes
from jalkapallo.script.grammar.phrases import Said, means, reads
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import is_one_card, kind_of
from jalkapallo.script.known import SIDE_OF, TEAM_OF, Known
from jalkapallo.script.prose import statements
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.read.ruled import such
from jalkapallo.script.steps.choose import cards_of
from jalkapallo.script.steps.give import ONE_OR_ALL
from jalkapallo.script.steps.lasting import lay_down, may_stand
from jalkapallo.script.sums import ALWAYS

example(
    "Rules and protection",
    "This player cannot be removed.",
    "Tätä pelaajaa ei voi poistaa.",
    kind="player",
)
example(
    "Rules and protection",
    "This card cannot be cancelled. Draw a card.",
    "Tätä korttia ei voi estää. Nosta kortti.",
)
example(
    "Rules and protection",
    "Your Keepers cannot be affected by opposing cards.",
    "Vastustajan kortit eivät vaikuta maalivahteihisi.",
    kind="player",
)

Harm: TypeAlias = Literal["removed", "cancelled", "chosen", "affected"]

_NOT_IN_PLAY = fault(
    "outside-formation",
    "Only cards in play can be protected.",
    "Vain pelissä olevia kortteja voi suojata.",
)


@attrs.frozen
class Protected(tree.Rule):
    """The last four say from which cards' scripts."""

    does = "protect"

    cards: tree.Cards
    harm: Harm
    side: tree.Side = "any"
    kind: tree.Kind = "card"
    tests: tuple[tree.Test, ...] = ()
    only_others: bool = False  # not from the card itself, nor from the one that protects it

    @property
    def holds_while_waiting(self) -> bool:
        return self.harm == "cancelled" and self.cards == tree.This()

    @property
    def names_no_cards(self) -> bool:
        """Whether it is from all that such a harm can come from."""
        every: tree.Side = "opposing" if self.harm == "cancelled" else "any"
        plain = self == Protected(self.cards, self.harm, every)
        return plain and self.harm != "affected"


class _Shield(NamedTuple):
    cards: Mention
    harms: tuple[Harm, ...]
    sources: Mention | None
    timed: tree.Time | None


@faults.register
def _faults(rule: Protected, known: Known) -> Iterator[Flaw]:
    lies = known.lies(rule.cards)
    if lies and lies.zone in ("hand", "discard", "deck"):
        yield _NOT_IN_PLAY.at(rule.cards.span)


_HARMS: dict[Harm, tuple[str, str, str]] = {
    "removed": (
        "(removed | destroyed | discarded) [from play | from <own_formation>]",
        "remove | destroy | discard",
        "poistaa | tuhota",
    ),
    "cancelled": (
        "cancelled | countered | negated | stopped | prevented",
        "cancel | counter | negate",
        "estää | kumota | perua | peruuttaa | mitätöidä",
    ),
    "chosen": (
        "chosen | targeted | targetted | picked | selected",
        "choose | target | pick | select",
        "valita [kohteeksi|kohteekseen] | ottaa kohteeksi|kohteekseen | kohdistaa",
    ),
    "affected": ("affected", "affect", ""),
}
for _harm, (_done, _do, _fi) in _HARMS.items():
    means("harmed", _harm, en=_done)
    means("harm", _harm, _do, _fi)


@reads("harms", en="<harm> [(or | , | , or) <more=harms>]", fi="<harm> [(tai|eikä|,) <more=harms>]")
@reads("harms_done", en="<harm=harmed> [(or | , | , or) <more=harms_done>]")
def _harms(harm: Harm, more: tuple[Harm, ...] = ()) -> tuple[Harm, ...]:
    return (harm, *more)


describes(
    "sources",
    en="""
    [any|all] <those> ['s effects|abilities | (or|and) effects|abilities] | (a|an|any) <noun:sg>
    <whose> <noun:sg> effects
    [<whose>] [card] effects|abilities
    """,
    fi="<noun:$.pl>",
)


@reads("sources", en="<team>", fi="<team:$.sg>")
def _of_a_team(team: tree.Who) -> Mention:
    return Mention(side=SIDE_OF[team])


@reads(
    "shield",
    en="""
    [<cards>] <may_not> be <harms=harms_done> [by <sources>] [<timed=lasting>]
    <sources> <may_not> <harms> <cards> [<timed=lasting>]
    """,
    fi="""
    [<cards:par>] ei <may_not> {<harms> [kuviosta|kentältä|pelistä] & [<sources:ade>]
      & [<timed=lasting>]}
    <sources:nom> ei|eivät <may_not> {<harms> & <cards:par> & [<timed=lasting>]}
    <cards:par> <sources:nom> ei|eivät <may_not> {<harms> & [<timed=lasting>]}
    """,
)
def _shield(
    harms: tuple[Harm, ...],
    cards: Mention | None = None,
    sources: Mention | None = None,
    timed: tree.Time | None = None,
) -> _Shield:
    return _Shield(cards or Mention(), harms, sources, timed)


@reads(
    "shield",
    en="""
    [[<cards>] is|are] (immune to | unaffected by | not affected by | (protected|safe) from)
      <sources> [<timed=lasting>]
    [[<cards>] have*|gain*] protection from <sources> [<timed=lasting>]
    <sources> (do* not affect | have* no effect on) <cards> [<timed=lasting>]
    """,
    fi="""
    <sources:nom> ei|eivät (vaikuta | <may_not> vaikuttaa) {<cards:ill> & [<timed=lasting>]}
    <cards:ill> ei|eivät (vaikuta | <may_not> vaikuttaa) {<sources:nom> & [<timed=lasting>]}
    <cards:ill> ei <may_not> vaikuttaa {<sources:ade> & [<timed=lasting>]}
    [[<cards:nom>] on|ovat] {(immuuni|immuuneja <sources:all> | suojassa <sources:abl>)
      & [<timed=lasting>]}
    """,
)
def _immune(
    sources: Mention, cards: Mention | None = None, timed: tree.Time | None = None
) -> _Shield:
    return _shield(("affected",), cards, sources, timed)


@reads("shield", en="[<cards>] <may_not> be [the|a] target* of <sources> [<timed=lasting>]")
def _no_target(
    sources: Mention, cards: Mention | None = None, timed: tree.Time | None = None
) -> _Shield:
    return _shield(("chosen",), cards, sources, timed)


@reads(
    "shield",
    en="[[<cards>] is|are|become*] indestructible [<timed=lasting>]",
    fi="[<cards:nom> on|ovat] tuhoutumaton|tuhoutumattomia [<timed=lasting>]",
)
def _indestructible(cards: Mention | None = None, timed: tree.Time | None = None) -> _Shield:
    return _shield(("removed",), cards, None, timed)


def _rule(scene: Scene, cards: tree.Cards, harm: Harm, sources: Mention | None) -> Protected:
    scene.require(sources or harm != "affected")
    by = sources or Mention()
    kind, tests = such(scene, by.but(other=False))
    side = "your" if by.side == "own" else by.side or "any"
    if harm == "cancelled":
        scene.require(side in ("any", "opposing"))
        return Protected(cards, harm, "opposing", kind, tests, span=scene.span)
    return Protected(cards, harm, side, kind, tests, by.other, span=scene.span)


def _protected(scene: Scene, shield: _Shield) -> tree.Cards:
    cards = shield.cards
    if cards == Mention():
        return scene.fitting(scene.holders)
    stands = may_stand(scene, shield.timed or scene.timed)
    is_ranked = any(isinstance(test, tree.RankTest) for test in cards.tests)
    if cards.how == "the" and not cards.chooser and (stands if is_ranked else cards.tags):
        cards = cards.but(how="all" if stands else scene.either("one", "all", why=ONE_OR_ALL))
    if cards.how == "them" or is_one_card(cards):
        return cards_of(scene, cards)
    if "cancelled" in shield.harms:
        scene.require(cards.how == "all" and cards.side in ("your", "own"))
        kind, tests = such(scene, cards)
        return tree.Group("your", kind, "waiting", tests=tests, span=scene.span)
    with scene.acting("you"):
        return cards_of(scene, cards.but(zone=cards.zone or "formation"))


@reads("simple", en="<shield>", fi="<shield>")
def _protect(scene: Scene, shield: _Shield) -> None:
    cards = _protected(scene, shield)
    scene.require(scene.stays or cards != tree.This())
    for harm in shield.harms:
        rule = _rule(scene, cards, harm, shield.sources)
        scene.require(not rule.holds_while_waiting)
        lay_down(scene, rule, shield.timed)
    scene.subject, scene.verb, scene.holders = ("you",), "", cards


@reads(
    "sentence",
    en="""
    [(if|<while>) <condition> , | <condition=adverbials> [,]] <shield>
    <shield> [,] ((if|<while>) <condition> | <condition=adverbials>)
    """,
    fi="""
    [(jos|<while>) <condition> , | <condition=adverbials> [,]] <shield>
    <shield> [,] ((jos|<while>) <condition> | <condition=adverbials>)
    """,
)
def _cannot_be_cancelled(scene: Scene, shield: _Shield, condition: Said | None = None) -> None:
    """It is no step, and holds of any kind of card wherever in the text it is said."""
    is_this = shield.cards.how in (None, "this") or (
        shield.cards.how == "pronoun" and scene.known.it is None
    )
    scene.require(is_this and "cancelled" in shield.harms and not shield.timed)
    scene.require(kind_of(scene, shield.cards) in ("card", scene.kind))
    known, scene.known = scene.known, Known(scene.kind)
    holds = scene.read(condition)
    scene.known = known
    for harm in shield.harms:
        rule = _rule(scene, tree.This(span=scene.span), harm, shield.sources)
        scene.require(scene.stays or rule.holds_while_waiting)
        scene.sentences += (tree.Holds(None if holds == ALWAYS else holds, rule, span=scene.span),)


def _such_cards(rule: Protected) -> tree.Group:
    return tree.Group("any", rule.kind, tests=rule.tests)


_SOURCES = {"any": "", "your": "your ", "opposing": "opposing "}


@English.says(Protected)
def _in_english(rule: Protected, say: English) -> str:
    if isinstance(rule.cards, tree.Group) and rule.cards.zone == "waiting":
        cards = f"your {''.join(say.noun(rule.cards, many=True))}"
    else:
        cards = say.cards(rule.cards, "plural")
    cards = "they" if cards == "them" else cards
    if rule.names_no_cards:
        return f"{cards} cannot be {rule.harm}"
    whose = _SOURCES.get(rule.side, f"{statements.whose(TEAM_OF.get(rule.side, 'anyone'))} ")
    sources = "".join(say.noun(_such_cards(rule), many=True))
    return f"{cards} cannot be {rule.harm} by {whose}{'other ' * rule.only_others}{sources}"


@Finnish.says(Protected)
def _in_finnish(rule: Protected, say: Finnish) -> str:
    case = "ill" if rule.harm == "affected" else "par"
    if isinstance(rule.cards, tree.Group) and rule.cards.zone == "waiting":
        cards = "".join(say.noun(rule.cards, "par.pl.si"))
    else:
        cards = say.cards(rule.cards, case)
    verb = _HARMS[rule.harm][2].partition(" ")[0]
    if rule.names_no_cards:
        return f"{cards} ei voi {verb}"
    team = TEAM_OF.get(rule.side)
    whose = (
        "" if team is None else "omat " if team == "you" else f"{statements.in_case(team, 'gen')} "
    )
    sources = whose + "muut " * rule.only_others + "".join(say.noun(_such_cards(rule), "nom.pl"))
    return f"{sources} eivät {f'voi {verb}' if verb else 'vaikuta'} {cards}"
