"""Picking a card, which becomes `it`, and looking at the cards to pick from."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, TypeAlias

import attrs

from jalkapallo.script import tree
from jalkapallo.script.checks.forbidden import UNSEEN
from jalkapallo.script.declaring import Draft, example, faults, tidies
from jalkapallo.script.findings import Flaw, fault
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import Said, reads, same
from jalkapallo.script.grammar.scene import UNTRUE, Refusal, Scene
from jalkapallo.script.grammar.settling import (
    FROM_EACH,
    WHICH,
    card_of,
    could_be,
    group_of,
    is_one_card,
    joined,
    the_card_at_hand,
    them_of,
)
from jalkapallo.script.known import SIDE_OF, TEAM_OF, Known
from jalkapallo.script.language.english import with_article
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.finnish_cards import inflected
from jalkapallo.script.prose.voice import ONE, by_place, is_whole, whole_top
from jalkapallo.script.steps.reveal import Reveal

Rest: TypeAlias = Literal["top", "bottom", "discard"]

example(
    "Picking and moving cards",
    "Your opponent chooses one of their players and removes it.",
    "Vastustaja valitsee kuviostaan pelaajan ja poistaa sen.",
    "opponent chooses an opposing player; remove it",
)
example(
    "Picking and moving cards",
    "Look at the top three cards of the deck and put one into your hand.",
    "Katso pakan kolme ylintä korttia ja ota niistä yksi käteesi.",
    "choose a card in your top 3; take it",
)
example(
    "Picking and moving cards",
    "Search your deck for a Keeper, put it into your hand, then shuffle.",
    "Etsi pakastasi maalivahti, ota se käteesi ja sekoita pakka.",
    "choose a player with tag keeper in your deck; take it",
)

_HOW_MANY = fault(
    "bad-wording", 'Say how many, or "all".', 'Kerro, montako, tai kirjoita "kaikki".'
)
_ONLY_LOOKS = fault(
    "not-supported",
    'Cards are looked at only to pick one. Add "and put one into your hand".',
    'Kortteja katsotaan vain valitsemista varten. Lisää "ja ota niistä yksi käteesi".',
)
_NO_ORDER = fault(
    "missing-side",
    "Cards are newer or older only within one team's formation. Say whose.",
    "Kortit ovat uusia tai vanhoja vain yhden joukkueen kuviossa. Kerro, kenen.",
)


@attrs.frozen
class Choose(tree.Step):
    does = "choose"

    who: tree.Who
    group: tree.Group
    pick: tree.Pick = tree.Pick()  # noqa: RUF009
    rest: Rest | None = None  # where the others go of the top cards; or else the deck is shuffled

    @property
    def facts(self) -> tree.Facts:
        several = self.pick.is_several
        return tree.Facts(
            self.who,
            picks=self.group,
            can_fall_short=True,
            keeps_order=bool(self.rest),
            several=several,
            counts=several,
        )

    @property
    def is_asked(self) -> bool:
        """Nobody is asked for a card that chance or its place settles."""
        rank = self.group.rank
        return not (self.pick.at_random or (rank and rank.value == "place"))


@faults.register
def _faults(step: Choose, known: Known) -> Iterator[Flaw]:
    group = step.group
    if by_place(group) and (group.zone != "formation" or group.side == "any"):
        yield _NO_ORDER.at(group.span)
    elif step.pick.at_random and not is_whole(group) and known.hides(group, step.who):
        yield UNSEEN.at(group.span)


@attrs.frozen
class _Look(Draft):
    who: tree.Who
    group: tree.Group

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts(self.who, shows=self.group)


def cards_of(scene: Scene, mention: Mention) -> tree.Cards:
    """What a step acts on. If that is "a player", it is chosen first."""
    if mention.how == "them":
        return _the_same_group(scene, mention) or them_of(scene, mention)
    if is_one_card(mention):
        return card_of(scene, mention)
    if mention.how == "all":
        scene.require(mention.chooser is None)
        return group_of(scene, mention)
    scene.require(not mention.each_side or mention.top, FROM_EACH)
    pick = tree.changed(mention.pick or tree.Pick(), at_random=mention.at_random)
    group = group_of(scene, mention.but(at_random=False, pick=None))
    step = Choose(mention.chooser or scene.actor, group, pick)
    scene.require(step.is_asked or not (mention.chooser or pick.up_to))
    scene.require(not (pick.at_random and group.rank))
    scene.strain += pick.is_several and group.zone == "hand"  # rather, it is a plain discard
    scene.do(step)
    return (tree.Them if pick.is_several else tree.It)(span=scene.span)


def _the_same_group(scene: Scene, mention: Mention) -> tree.Group | None:
    """With no pick, "they" are the cards that the last step changed, if it has left them so."""
    steps = scene.steps or scene.before_if
    last = steps[-1] if steps and not steps[-1].blocks else None
    group = last.facts.acts_on if last and not last.facts.moves else None
    if scene.known.them or not isinstance(group, tree.Group) or not mention.is_bare:
        return None
    by_points = (getattr(node, "value", "") in ("attack", "defence") for node in tree.walk(group))
    return group if could_be(scene, mention, group) and not any(by_points) else None


def cards_to_move(scene: Scene, mention: Mention) -> tree.Cards:
    last = scene.last_step()
    just_drawn = last is not None and getattr(last, "does", "") == "draw"
    scene.require(not (just_drawn and mention.how in ("pronoun", "them")), WHICH)
    cards = cards_of(scene, the_card_at_hand(scene, mention))
    is_vague = mention.some and isinstance(cards, tree.Group) and cards.zone != "formation"
    scene.require(not is_vague, _HOW_MANY)
    return cards


@reads(
    "act",
    en="(choose~|select~|find~ | pick~ [out]) <cards=a_card>",
    fi="valita~ {<cards=a_card:obj> & [<source>]} | etsiä~ {<cards=a_card:obj> & <source>}",
)
@reads("act", en="(search~ [through] | look~ through|in) <source=place> for <cards=a_card>")
@reads("act", en="search~ for <cards=a_card>")
@reads("act", en="search~ <source=place> for <cards=by_name>", fi="etsiä~ <source> <cards=by_name>")
def _choose(scene: Scene, cards: Mention, source: Mention | None = None) -> None:
    cards_of(scene, joined(scene, cards, source))


@reads(
    "act", en="reveal~ <cards=a_card>", fi="paljastaa~|näyttää~ {<cards=a_card:obj> & [<source>]}"
)
def _choose_openly(scene: Scene, cards: Mention, source: Mention | None = None) -> None:
    """Both teams see a card that is chosen."""
    mention = joined(scene, cards, source)
    is_own = mention.side in (None, "own", SIDE_OF[scene.actor])
    is_one = mention.how != "the" or source or mention.at_random  # "käsikorttisi" may be all
    from_a_hand = is_one and mention.zone == "hand" and (is_own or mention.at_random)
    scene.require(from_a_hand or (scene.known.shown and (mention.shown or mention.is_bare)))
    cards_of(scene, mention)


@reads("act", en="(choose~|pick~) (it | <whole=one_card>)", fi="valita~ se:obj.sg")
def _choose_the_one(scene: Scene) -> None:
    shown = scene.fitting(scene.known.shown)
    scene.require(shown.top == tree.Whole(1))
    scene.do(Choose(scene.actor, shown))


@reads(
    "act",
    en="(look~ at | peek~ at | take~|have~ a look|peek at | see~ | check~) <cards>",
    fi="""
    katsoa~|kurkata~|kurkistaa~|vilkaista~ {<cards:obj> & [<source>] & [läpi]}
    saada~ nähdä <cards:obj>
    """,
)
def _look(scene: Scene, cards: Mention, source: Mention | None = None) -> None:
    mention = joined(scene, cards, source)
    scene.require(cards.how == "all")
    # What is on the table needs no look.
    scene.do(_Look(scene.actor, group_of(scene, mention.but(zone=mention.zone or "hand"))))


@reads("simple", en="<top>", fi="<top:obj>")
def _the_top(scene: Scene, top: Mention) -> None:
    _look(scene, top.but(how="all"))


@reads(
    "act",
    en="(look~ through | go~ through | search~ [through]) <place>",
    fi="(selata~|tutkia~) {<place:obj> & [läpi]}",
)
def _look_through(scene: Scene, place: Mention) -> None:
    _look(scene, Mention("all", "card"), place)


@reads(
    "branch",
    en="""
    if there is <cards=a_card> , [(choose|pick) (one [such <head:sg>] | it | one of them) and] <run>
    """,
    fi="jos <place=in_place> on <cards=a_card:nom> , [valitse se|yksi ja] <run>",
)
def _if_there_is_one(scene: Scene, cards: Mention, run: Said, place: Mention | None = None) -> None:
    """With none to pick, steps on `it` do nothing, so the "if" is so of itself."""
    mention = joined(scene, cards, place)
    scene.require(mention.shown)
    cards_of(scene, mention)
    picked = len(scene.steps)
    scene.read(run)
    inside = (node for step in scene.steps[picked:] for node in tree.walk(step))
    acts = (node for node in inside if isinstance(node, tree.Step) and not node.blocks)
    scene.require(all(step.facts.acts_on == tree.It() for step in acts))


same(
    "shuffling",
    en="""
    shuffle~ [[the|your|their|that] deck] [afterward|afterwards]
    shuffle~ the (rest|others | other|remaining cards) [back] [in | into the|your|their deck]
    """,
    fi="""
    sekoittaa~ {[pakka:obj.sg|pakka:obj.sg.si|pakka:obj.sg.nsa] & [lopuksi]}
    sekoittaa~ {(loput|muut) [kortit] & [takaisin] & pakkaan|pakkaasi|pakkaansa}
    """,
)


@reads("act", en="<shuffling~>", fi="<shuffling~>")
@reads("reminder", "\\( [then] <shuffling:base> \\)", "\\( <shuffling:base> \\)")
@reads("remark", en="the deck is [then] shuffled", fi="pakka sekoitetaan [<aside> | lopuksi]")
def _shuffle(scene: Scene) -> None:
    """A deck is shuffled whenever cards are picked or taken from it."""
    done = (
        node for step in scene.steps[-1:] for node in tree.walk(step) if isinstance(node, tree.Step)
    )
    scene.require(scene.known.shuffled or any(map(shuffles, done)), UNTRUE)


def shuffles(step: tree.Step) -> bool:
    return not step.blocks and Known("").after(step).shuffled


@tidies
def _looking_is_picking(block: tree.Block, known: Known) -> tree.Block:
    steps = []
    for at, step in enumerate(block):
        if not isinstance(step, _Look):
            steps.append(step)
            continue
        seen = step.group
        later = [node for each in block[at + 1 :] for node in tree.walk(each)]
        used = [g for g in later if isinstance(g, tree.Group) and _place_of(g) == _place_of(seen)]
        is_a_hand = seen.zone == "hand" and is_whole(seen) and seen.side != SIDE_OF[step.who]
        if is_a_hand and seen not in used and seen.side != "any":
            steps.append(Reveal(TEAM_OF[seen.side], span=step.span))
        elif not used:
            raise Refusal(_ONLY_LOOKS.at(step.span))
    return tuple(steps)


def _place_of(group: tree.Group) -> object:
    return group.side, group.zone, group.top


def _needs_a_look(group: tree.Group, hidden: bool) -> bool:
    return hidden and (group.top != tree.Whole(1) or whole_top(group))


def _all_that_is_seen(group: tree.Group) -> tree.Group:
    return tree.Group(group.side, "card", "deck", group.top) if group.top else group


@English.says(Choose)
def _in_english(step: Choose, say: English) -> str:
    group, pick = step.group, step.pick
    if pick.at_random or not _needs_a_look(group, say.is_hidden(group)):
        return say.act("choose", say.some_of(group, pick))
    noun, limits = say.noun(group, many=pick.is_several, either=True)
    numeral, aside = ("", "") if pick == ONE else say.numeral(pick)
    some = f"{numeral} {noun}" if numeral else with_article(noun)
    if group.zone == "deck" and group.top is None:
        return say.act("search", f"{say.place(group, False, '').strip()} for {some}{limits}{aside}")
    seen = _all_that_is_seen(group)
    if seen != group:
        some += f" among them{limits}"
    elif numeral:
        some = f"{numeral.removesuffix(' of')} of them"
    else:
        some = "it" if group.top == tree.Whole(1) and group.side != "any" else "one"
    return say.act("look", f"at {say.group(seen, 'all')} and {say.verb('choose')} {some}{aside}")


@Finnish.says(Choose)
def _in_finnish(step: Choose, say: Finnish) -> str:
    group, pick = step.group, step.pick
    if pick.at_random or not _needs_a_look(group, say.is_hidden(group)):
        return say.act("valita", say.one_of(group, pick))
    if group.zone == "deck" and group.top is None:
        return say.act("etsiä", say.one_of(group, pick))
    features = f"{say.object_case}.sg"
    seen = _all_that_is_seen(group)
    if pick != ONE:
        some = "".join(say.numeral(pick) if seen == group else say.picked_noun(group, pick))
    else:
        some = inflected("yksi", features) if seen == group else "".join(say.noun(group, features))
    single = seen == group and group.top == tree.Whole(1) and group.side != "any" and pick == ONE
    some = inflected("se", features) if single else f"niistä {some}"
    return f"{say.moving('katsoa', seen)} ja {say.verb('valita')} {some}"
