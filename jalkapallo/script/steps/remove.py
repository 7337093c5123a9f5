"""Putting cards on the discard pile."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import Draft, example, faults, futility
from jalkapallo.script.findings import Flaw, fault, futile
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import Said, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import (
    PICKED,
    WHERE,
    WHOSE,
    is_one_card,
    joined,
    kind_of,
    own_side,
    the_card_at_hand,
)
from jalkapallo.script.known import Known
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.steps.choose import cards_of, cards_to_move

example(
    "Picking and moving cards",
    "Remove an opposing player with shirt 2 or less.",
    "Poista vastustajan kuviosta pelaaja, jonka paita on enintään 2.",
    "choose an opposing player with shirt <= 2; remove it",
)
example(
    "Picking and moving cards",
    "Remove all event cards from your opponent's formation.",
    "Poista vastustajan kuviosta kaikki tapahtumakortit.",
    "remove opposing events",
)
example(
    "Cards in hand",
    "Discard your hand.",
    "Poista kaikki käsikorttisi.",
    "remove your cards in hand",
)

_REFEREE_MOVES = fault(
    "wrong-kind",
    "A referee card is always discarded after it is played (P5). Leave this out.",
    "Erotuomarikortti menee aina pelaamisen jälkeen poistopinoon (P5). Jätä tämä pois.",
)
_ALREADY_THERE = futile(
    "no-effect",
    "This does nothing: to remove a card is to put it on the discard pile, where these are.",
    "Tämä ei tee mitään: poistettava kortti menee poistopinoon, ja nämä ovat jo siellä.",
)


@attrs.frozen
class Remove(tree.Step):
    does = "remove"

    cards: tree.Cards

    @property
    def facts(self) -> tree.Facts:
        to = tree.Place("any", "discard")
        return tree.Facts(acts_on=self.cards, moves=True, to=to, can_fall_short=True, counts=True)


@faults.register(Remove)
def moves_a_referee(step: tree.Step, known: Known) -> Iterator[Flaw]:
    if known.kind == "referee" and step.facts.acts_on == tree.This():
        yield _REFEREE_MOVES.at(step.span)


@futility.register
def _futility(step: Remove, known: Known) -> Flaw | None:
    lies, it = known.lies(step.cards), known.it
    # "Cancel it and discard it" only spells out what cancelling does.
    untouched = step.cards != tree.It() or (it is not None and it.fresh)
    return _ALREADY_THERE.at(step.span) if lies and lies.zone == "discard" and untouched else None


same(
    "to_the_pile",
    en="""
    (on|onto|in|into|to) [the | your | their | its owner 's | their owner* 's]
      (discard [pile*] | graveyard)
    """,
    fi="""
    [omistajansa] (poistopino:ill.sg | poistopino:ill.sg.si | poistopino:ill.sg.nsa
      | poistopakkaan) | pois
    """,
)
same("moving", fi="siirtää~|laittaa~|panna~|heittää~|lähettää~|asettaa~")


@reads(
    "act",
    en="""
    (remove~|destroy~|eliminate~|kill~ | get~ rid of) <cards> | send~ (off <cards> | <cards> off)
    (put~|place~|send~|move~) <cards> <to_the_pile>
    """,
    fi="tuhota~ {<cards:obj> & [<source>]} | <moving~> {<cards:obj> & [<source>] & <to_the_pile>}",
)
@reads(
    "event",
    en="<cards> (<is> removed|destroyed|discarded [<source>] | go* [straight] <to_the_pile>)",
    fi="""
    <cards:nom> poistetaan [<source>] | <source> poistetaan <cards:nom>
    <cards:nom> menee|menevät|siirtyy|joutuu|siirretään {[<source>] & <to_the_pile>}
    {<cards:nom> & [<source>]} poistopinoon
    """,
)
def _remove(scene: Scene, cards: Mention, source: Mention | None = None) -> None:
    mention = joined(scene, cards, source)
    scene.require(not _is_a_plain_discard(scene, mention))
    scene.do(Remove(cards_to_move(scene, mention)))


@reads(
    "act",
    en="take~ (<cards> off [the pitch|field] | off <cards>)",
    fi="ottaa~|vaihtaa~ {<cards:obj> & pois & <source>}",
)
def _take_off(scene: Scene, cards: Mention, source: Mention | None = None) -> None:
    scene.strain += 1  # rather, it is on its way to a hand
    mention = joined(scene, cards, source)
    _remove(
        scene, mention if is_one_card(cards) else joined(scene, mention, Mention(zone="formation"))
    )


@reads(
    "act",
    en="(discard~|remove~) (any other <noun:sg> | all other <noun:pl>)",
    fi="poistaa~ [kaikki] muut <noun:nom.pl>",
)
def _make_room(scene: Scene, noun: Mention) -> None:
    """Said by an event card that has just come to stay, of the others like it."""
    stays = any(not step.blocks and step.facts.stays for step in scene.steps)
    scene.require(stays and noun.is_bare and noun.tags and kind_of(scene, noun) == "event")
    scene.strain -= 1
    _remove(scene, noun.but(how="all", other=True, everyone=True, zone="formation", in_play=True))


@reads(
    "act",
    en="(remove~|destroy~) <one=a_card> and <two=a_card>",
    fi="poistaa~ <one=a_card:obj> ja|sekä <two=a_card:obj>",
)
def _remove_two(scene: Scene, one: Mention, two: Said) -> None:
    """Each must say whose it is, or the place of one might be meant for both."""
    _remove(scene, one)
    second = scene.read(two)
    scene.require(one.side and second.side and {one.zone, second.zone} <= {None, "formation"})
    scene.require(kind_of(scene, one) == kind_of(scene, second) == "player")
    _remove(scene, second)


@reads("act", en="mill~ (<amount> | <amount=one_more>) [card*]")
def _mill(scene: Scene, amount: tree.Number) -> None:
    _remove(scene, Mention("all", "card", "own", "deck", amount))


@reads("act", en="sacrifice~ <cards>", fi="uhrata~ {<cards:obj> & [<source>]}")
def _sacrifice(scene: Scene, cards: Mention, source: Mention | None = None) -> None:
    _remove(scene, joined(scene, cards, Mention(side="own", zone="formation")), source)


@reads("act", en="lose~ <cards>", fi="menettää~ {<cards=a_card:obj> & [<source>]}")
def _lose(scene: Scene, cards: Mention, source: Mention | None = None) -> None:
    own = Mention(side=own_side(scene))
    scene.require(cards.how in PICKED)
    is_clear = scene.either_acts or not scene.opponent_acts
    with scene.acting(scene.actor if is_clear else None):
        _remove(scene, joined(scene, cards, own), source)


@reads(
    "act",
    en="discard~ <cards> | throw~ (<cards> away | away <cards>)",
    fi="hylätä~|poistaa~ {<cards:obj> & [<source>] & [<to_the_pile>]} | luopua~ <cards:ela>",
)
def _discard(scene: Scene, cards: Mention, source: Mention | None = None) -> None:
    """From a hand, unless the words speak of the pitch."""
    mention = _after_a_look(scene, the_card_at_hand(scene, joined(scene, cards, source)))
    placed = is_one_card(mention) or mention.zone or mention.shown
    if not placed and not (
        scene.known.shown and mention.is_bare and scene.known.shown.zone == "deck"
    ):
        fielded = kind_of(scene, mention) == "player" and not mention.as_card
        if not (fielded and (mention.side or mention.everyone)):
            unsure = (
                (fielded and not scene.paying)
                or mention.everyone
                or mention.other
                or (mention.side and kind_of(scene, mention) != "card")
                or (scene.lang == "fi" and mention.side == "opposing")
            )
            zones = ("hand", "formation") if unsure else ("hand",)
            if scene.lang == "fi" and mention.side and kind_of(scene, mention) != "card":
                zones = ("formation",)
            mention = mention.but(zone=scene.either(*zones, why=WHERE))
    _remove(scene, mention)


def _after_a_look(scene: Scene, cards: Mention) -> Mention:
    """At a hand, from which these may then be. A revealed one leaves "a card" a plain discard."""
    last = scene.last_step()
    seen = last.facts.shows if last and not last.blocks else None
    if not seen or seen.zone != "hand" or is_one_card(cards) or not cards.is_bare:
        return cards
    if seen.side == own_side(scene):
        return cards.but(zone="hand")
    in_doubt = isinstance(last, Draft) or not cards.is_any_card
    return cards.but(shown=in_doubt and scene.either(True, False, why=WHOSE))


@reads(
    "act",
    en="(choose~|pick~|select~) <cards=a_card> (for <team> to | to) (discard|remove)",
    fi="""
    valita~ {<cards=a_card:obj> & [<source>]} (poistettavaksi
      | , jonka <team:nom> (poistaa | joutuu poistamaan))
    """,
)
def _choose_to_discard(
    scene: Scene, cards: Mention, source: Mention | None = None, team: tree.Who | None = None
) -> None:
    cards = joined(scene, cards, source)
    theirs = Mention(side="opposing", zone="hand") if team == "opponent" and cards.is_bare else None
    scene.do(Remove(cards_of(scene, joined(scene, cards, theirs))))


def _is_a_plain_discard(scene: Scene, mention: Mention) -> bool:
    """Any card of one's own hand, which is a step of its own."""
    if mention.how not in PICKED or mention.zone != "hand" or not mention.is_any_card:
        return False
    own = mention.side in (None, "own", own_side(scene))
    return mention.at_random or (own and mention.chooser in (None, scene.actor))


@English.says(Remove)
def _in_english(step: Remove, say: English) -> str:
    lies = say.known.lies(step.cards)
    verb = "discard" if lies and lies.zone in ("hand", "deck") else "remove"
    return say.act(verb, say.cards(step.cards, "all", "from"))


@Finnish.says(Remove)
def _in_finnish(step: Remove, say: Finnish) -> str:
    return say.moving("poistaa", step.cards)
