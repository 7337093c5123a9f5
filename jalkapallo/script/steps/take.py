"""Putting cards into a hand."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal, TypeAlias, cast

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example, faults
from jalkapallo.script.findings import Flaw, doubt, fault
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import UNTRUE, Scene
from jalkapallo.script.grammar.settling import (
    PICKED,
    is_one_card,
    joined,
    own_side,
    the_card_at_hand,
)
from jalkapallo.script.known import SIDE_OF, TEAM_OF, Known
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.voice import Voice
from jalkapallo.script.steps.choose import cards_to_move
from jalkapallo.script.steps.draw import Draw
from jalkapallo.script.steps.remove import moves_a_referee

# Whose hand: a side, that of each card's own team, or one that the words leave open.
Hand: TypeAlias = Literal["your", "opposing", "owner", "unsaid"]

example(
    "Picking and moving cards",
    "Return an opposing Winger to its owner's hand.",
    "Palauta vastustajan laituri hänen käteensä.",
    "choose an opposing player with tag winger; return it",
)
example(
    "Picking and moving cards",
    "Put a player card from your discard pile into your hand.",
    "Ota poistopinosta pelaajakortti käteesi.",
    "choose your player in discard; take it",
)
example(
    "Picking and moving cards",
    "Put one of your players into your opponent's hand.",
    "Laita yksi pelaajistasi vastustajan käteen.",
)

_WHOSE_HAND = fault("unclear-team", "Say whose hand.", "Kerro, kenen käteen.")
_REFEREE_WAITS = doubt(
    "no-effect",
    "This does nothing to a referee card, which is passed over while it is waiting (P5).",
    "Tämä ei koske odottavaa erotuomarikorttia (P5).",
    'A waiting referee card is passed over (P5). Put "cancel it;" before this.',
)


@attrs.frozen
class Return(tree.Step):
    """To the hand of the team that has them. From a pile or a deck, to yours."""

    does = "return"

    cards: tree.Cards

    @property
    def facts(self) -> tree.Facts:
        to = tree.Place("your", "hand") if self.cards == tree.This() else None
        return tree.Facts(acts_on=self.cards, moves=True, to=to, can_fall_short=True, counts=True)


@attrs.frozen
class Take(tree.Step):
    does = "take"

    cards: tree.Cards

    @property
    def facts(self) -> tree.Facts:
        to = tree.Place("your", "hand")
        return tree.Facts("you", self.cards, moves=True, to=to, can_fall_short=True, counts=True)

    def with_teams(self, words: Mapping[str, str]) -> tree.Step:
        side = cast(tree.Side, words.get("your", "your"))
        return self if side == "your" else HandOver(self.cards, side, span=self.span)


@attrs.frozen
class HandOver(tree.Step):
    """To another team's hand than yours."""

    does = "hand-over"

    cards: tree.Cards
    side: tree.Side

    @property
    def facts(self) -> tree.Facts:
        to = tree.Place(self.side, "hand")
        return tree.Facts(acts_on=self.cards, moves=True, to=to, counts=True, can_fall_short=True)

    def with_teams(self, words: Mapping[str, str]) -> tree.Step:
        return Take(self.cards, span=self.span) if self.side == "your" else self


@faults.register(HandOver)
@faults.register(Return)
@faults.register(Take)
def _faults(step: Return | Take | HandOver, known: Known) -> Iterator[Flaw]:
    yield from moves_a_referee(step, known)
    if _may_be_a_waiting_referee(step.cards, known):
        yield _REFEREE_WAITS.at(step.span)


def _may_be_a_waiting_referee(cards: tree.Cards, known: Known) -> bool:
    it = known.it
    waiting = cards == tree.It() and it and it.how == "played" and not known.cancelled and it.lies
    return bool(
        waiting and it and it.kind in ("referee", "card") and not (it.among and it.among.tests)
    )


def _returns_to(cards: tree.Cards, known: Known) -> Hand:
    match known.lies(cards):
        case ("your", _) | (_, "discard" | "deck"):
            return "your"
        case ("opposing", _):
            return "opposing"
    return "owner" if known.lies(cards) else "unsaid"


@reads("to_hand", en="(to|into|in) <place>", fi="[itsellesi] <place:ill>")
def _to_that_hand(scene: Scene, place: Mention) -> str:
    scene.require(place.zone == "hand")
    sides = {None: "unsaid", "any": "owner", "own": own_side(scene) if place.side == "own" else ""}
    return sides.get(place.side, str(place.side))


means(
    "to_hand",
    "owner",
    en="(to|into|in) (its|their|his|her|the) (owner*|controller*|team*) 's hand*",
    fi="(omistajan|omistajien|omistajansa|omistajiensa|joukkueensa|joukkueidensa) käteen|käsiin",
)
means("to_hand", "your", en="for yourself", fi="itsellesi")
same(
    "from_a_pile",
    "\\( from a pile or deck , to yours \\)",
    "\\( poistopinosta tai pakasta sinun käteesi \\)",
)


@reads(
    "act",
    en="""
    (return~|bounce~|recall~) {<cards> & [back] & [<hand=to_hand>]} [<either=from_a_pile>]
    (send~|bring~) {<cards> & [back] & <hand=to_hand>}
    take~ <cards> off [the pitch|field] and (put~|return~) him|her|it|them [back] <hand=to_hand>
    """,
    fi="""
    palauttaa~ {<cards:obj> & [<source>] & [takaisin] & [<hand=to_hand>]} [<either=from_a_pile>]
    lähettää~ {<cards:obj> & [<source>] & [takaisin] & <hand=to_hand>}
    """,
)
@reads(
    "event",
    en="""
    [<cards>] (return* | go* | <is> returned|sent|put) {[back] & <hand=to_hand>} [<not_discarded>]
    """,
    fi="""
    <cards:nom> (palaa|palaavat|menee|menevät|palautetaan)
      {[<source>] & [takaisin] & <hand=to_hand>}
    """,
)
def _return(
    scene: Scene,
    cards: Mention = Mention("this"),  # noqa: B008
    source: Mention | None = None,
    hand: Said | Hand | None = None,
    either: bool = False,
) -> None:
    chosen = cards_to_move(scene, joined(scene, cards, source))
    whose = scene.read(hand) or "owner"
    # A card that has just been cancelled is on the pile, but it is still its team's.
    it, last = scene.known.it, scene.last_step()
    is_played = chosen == tree.It() and it and it.how == "played" and not either
    if is_played and it and it.among and last and last.facts.cancels:
        side = "that" if it.among.side == "any" else it.among.side
        whose = scene.either(side, "your", why=_WHOSE_HAND) if whose == "unsaid" else whose
        whose = side if whose == "owner" else whose
    goes_to, lies = _returns_to(chosen, scene.known), scene.known.lies(chosen)
    if whose == "unsaid" and scene.opponent_acts and lies and lies.zone != "formation":
        whose = own_side(scene)
    elif whose == "unsaid":
        mine = goes_to == "your" or (goes_to, own_side(scene)) == ("opposing", "opposing")
        whose = goes_to if mine else scene.either("owner", "your", why=_WHOSE_HAND)
    if lies and lies.zone == "formation" and whose == lies.side and goes_to == "owner":
        whose = "owner"
    from_theirs = lies and lies.zone in ("discard", "deck") and lies.side != "your"
    is_yours = hand is None and not scene.opponent_acts
    if whose == goes_to or either or (whose == "owner" and (is_yours or not from_theirs)):
        scene.do(Return(chosen))
    elif whose == "your":
        scene.do(Take(chosen))
    else:
        among = chosen if isinstance(chosen, tree.Group) else it and it.among
        _hand_to(scene, chosen, among.side if whose == "owner" and among else whose)


def _hand_to(scene: Scene, cards: tree.Cards, side: str) -> None:
    scene.require(side in TEAM_OF, _WHOSE_HAND)
    lies = scene.known.lies(cards)
    scene.require(lies != (side, "hand"))
    if side == "your" or lies == (side, "formation"):
        scene.do(Take(cards) if side == "your" else Return(cards))
    else:
        scene.do(HandOver(cards, cast(tree.Side, side)))


@reads("taker", en="the other team|side", fi="toiselle joukkueelle")
def _the_other_team(scene: Scene) -> tree.Who:
    scene.strain -= 1  # it is other than whoever gives
    others: dict[str, tree.Who] = {
        "you": "opponent",
        "opponent": "you",
        "attacker": "defender",
        "defender": "attacker",
    }
    return scene.fitting(others.get(scene.actor))


same("taker", en="<team>", fi="<team:all>")


@reads(
    "act",
    en="(give~|pass~|hand~) (<cards> [over] to <taker> | <taker> <cards=a_card>)",
    fi="antaa~ {<cards:obj> & [<source>] & <taker>}",
)
def _give_away(scene: Scene, cards: Mention, taker: Said, source: Mention | None = None) -> None:
    scene.require(not scene.either_acts)  # both at once is an exchange
    mention = the_card_at_hand(scene, joined(scene, cards, source))
    if mention.how in PICKED and mention.is_bare and mention.is_any_card and not scene.known.shown:
        scene.require(mention.how != "the" or not scene.known.booking)  # it may be that card
        mention = mention.but(zone="hand")
    given = cards_to_move(scene, mention)
    lies = scene.known.lies(given)
    # A player on the pitch might as well be given to a formation.
    scene.require(lies and lies.zone != "formation", _WHOSE_HAND)
    _hand_to(scene, given, SIDE_OF[scene.read(taker)])


@reads(
    "act",
    en="""
    (take~|put~|add~|place~|move~|get~|retrieve~|recover~|steal~)
      {<cards> & [back] & <hand=to_hand>}
    (take~|retrieve~|recover~|keep~|steal~|grab~) {<cards> & [back]}
    """,
    fi="""
    ottaa~|hakea~|poimia~|varastaa~ {<cards:obj> & [<source>] & [takaisin] & [<hand=to_hand>]}
    (<moving~> | lisätä~|nostaa~|etsiä~|saada~)
      {<cards:obj> & [<source>] & [takaisin] & <hand=to_hand>}
    """,
)
@reads(
    "act",
    en="(choose~ | pick~ [out]) <cards=a_card> (to (put|take|add|return) <hand=to_hand> | to keep)",
)
@reads("act", fi="valita~ {<cards=a_card:obj> & [<source>] & <hand=to_hand>}")
def _take(
    scene: Scene, cards: Mention, source: Mention | None = None, hand: Said | Hand | None = None
) -> None:
    mention = joined(scene, cards, source)
    drawn = mention.how in PICKED and mention.is_any_card and mention.zone == "deck"
    scene.require(not drawn or (mention.top and mention.top != tree.Whole(1)))
    before = scene.steps, scene.known, scene.this_is_near
    chosen = cards_to_move(scene, mention)
    whose, lies = scene.read(hand), scene.known.lies(chosen)
    if whose == "your" and chosen == tree.It() and scene.steps[-1:] == (Take(chosen),):
        return  # "Take a Keeper from the pile and put it into your hand"
    top = chosen.top if isinstance(chosen, tree.Group) and mention.is_any_card else None
    # The top of one's own deck is simply drawn, unless a shuffle follows.
    if top and lies == (own_side(scene), "deck") and scene.either(True, False, why=None):
        scene.require(whose in (None, "unsaid", own_side(scene)))
        scene.do(Draw(scene.actor, top))
        return
    scene.strain += bool(top)
    is_placed = is_one_card(mention) or not mention.is_bare
    is_own = is_placed and lies and lies.side == own_side(scene)
    scene.require(whose or (lies and (lies.zone != "formation" or is_own)))
    in_theirs = lies is not None and lies.zone == "formation" and lies.side != "your"
    if whose == "your" or (whose in (None, "unsaid") and not in_theirs and scene.actor == "you"):
        scene.do(Take(chosen))
    else:
        scene.steps, scene.known, scene.this_is_near = before
        _return(scene, mention, hand=hand or "unsaid")


@reads("simple", fi="{<cards:nom> & [<source>] & [takaisin]} <hand=to_hand>")
def _to_the_hand(scene: Scene, cards: Mention, hand: Said, source: Mention | None = None) -> None:
    scene.strain += scene.joint is not None  # rather, it goes on from the verb before it
    _take(scene, cards, source, hand)


@reads("remark", en="unless it is a referee card", fi="ellei se ole erotuomarikortti")
def _but_no_referee(scene: Scene) -> None:
    scene.require(isinstance(scene.last_step(), Return | Take | HandOver), UNTRUE)


_HANDS = {
    "your": ("your hand", "käteesi"),
    "opposing": ("your opponent's hand", "vastustajan käteen"),
    "owner": ("its team's hand", "joukkueensa käteen"),
    "unsaid": (
        "its team's hand (from a pile or deck, to yours)",
        "joukkueensa käteen (poistopinosta tai pakasta sinun käteesi)",
    ),
}


def _is_its_own(step: Return, say: Voice) -> bool:
    lies = say.known.lies(step.cards)
    return bool(lies and say.is_own(lies.side))


@English.says(Take)
@English.says(Return)
def _in_english(step: Return | Take, say: English) -> str:
    but = " (unless it is a referee card)" * _may_be_a_waiting_referee(step.cards, say.known)
    if isinstance(step, Take):
        return say.act("put", f"{say.cards(step.cards, 'all', 'from')} into your hand{but}")
    whose = _returns_to(step.cards, say.known)
    hand = _HANDS[whose][0]
    if whose == "opposing" and (say.actor == "opponent" or say.picked or step.cards != tree.It()):
        hand = "their hand"
    elif whose == "owner" and _is_its_own(step, say):
        whose, hand = "your", "its hand"
    cards = say.cards(step.cards, "each" if whose == "owner" else "all", "from")
    return say.act("return", f"{cards} to {hand}{but}")


@Finnish.says(Take)
@Finnish.says(Return)
def _in_finnish(step: Return | Take, say: Finnish) -> str:
    but = " (ellei se ole erotuomarikortti)" * _may_be_a_waiting_referee(step.cards, say.known)
    if isinstance(step, Take):
        return say.moving("ottaa", step.cards, "käteesi") + but
    whose = _returns_to(step.cards, say.known)
    hand = "käteensä" if whose != "your" and _is_its_own(step, say) else _HANDS[whose][1]
    return say.moving("palauttaa", step.cards, hand) + but


@English.says(HandOver)
def _away_in_english(step: HandOver, say: English) -> str:
    hand = say.place(tree.Group(step.side, "card", "hand"), False, "into")
    return say.act("put", say.cards(step.cards, "all", "from") + hand)


@Finnish.says(HandOver)
def _away_in_finnish(step: HandOver, say: Finnish) -> str:
    return say.moving(
        "laittaa", step.cards, say.place(tree.Group(step.side, "card", "hand"), "ill")
    )
