"""Settles which cards a mention means: whose they are, where, and what "it" is."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from jalkapallo.script import tree
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention, together
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.known import SIDE_OF, TEAM_OF
from jalkapallo.script.sums import times

SoMany: TypeAlias = tuple[tree.Number, Mention]

PICKED = ("one", "the", "some")
WHOSE = fault("missing-side", "Say whose cards these are.", "Kerro, kenen kortteja nämä ovat.")
WHERE = fault("missing-place", "Say where these cards are.", "Kerro, missä nämä kortit ovat.")
WHICH = fault(
    "unclear-it",
    "This could mean either of two cards.",
    "Tämä voi tarkoittaa kumpaa tahansa korttia.",
)
_THIS_OR_THAT = fault(
    "unclear-it",
    'This could be a card of the condition. Name it, as in "an opposing Keeper", or this card.',
    'Tämä voi tarkoittaa ehdon korttia. Nimeä se ("vastustajan maalivahti") tai tämä kortti.',
)
_THAT_OR_ANY = fault(
    "unclear-it",
    "This could be the card that is answered, or any such card.",
    "Tämä voi tarkoittaa korttia, johon vastataan, tai mitä tahansa sellaista korttia.",
)
_BESIDE_SEVERAL = fault(
    "unclear-it",
    '"Other" cannot leave out those cards. Name the rest, as in "your non-Forward players".',
    '"Muut" ei voi jättää pois niitä. Nimeä loput: "pelaajasi, jotka eivät ole laitureita".',
)
FROM_EACH = fault(
    "missing-side",
    'For a card of each team, write a sentence for each, or start with "Each team".',
    'Jos kortti valitaan kummaltakin, kirjoita kaksi lausetta tai aloita "Kumpikin joukkue".',
)
NOTHING_MEANT = fault(
    "unclear-it",
    'No card has been named that this could mean. Choose one first, or write "this card".',
    'Tämä ei viittaa mihinkään korttiin. Valitse kortti ensin tai kirjoita "tämä kortti".',
)


def joined(scene: Scene, *mentions: Mention | None) -> Mention:
    return scene.fitting(together(*mentions))


def group_of(scene: Scene, mention: Mention) -> tree.Group:
    scene.require(not mention.at_random and mention.pick is None and mention.how != "them")
    shown = scene.known.shown
    if mention.shown or (shown and mention.is_bare and not mention.everyone):
        mention = _among_shown(
            scene, mention, shown or scene.counted or scene.refuse(NOTHING_MEANT)
        )
    kind = kind_of(scene, mention)
    ranks = [test for test in mention.tests if isinstance(test, tree.RankTest)]
    tests = (*mention.tags, *(test for test in mention.tests if test not in ranks), *ranks)
    by_place = any(rank.value == "place" for rank in ranks)
    scene.require(not (ranks and mention.each_side), FROM_EACH)
    scene.require(len(ranks) < 2 and not (by_place and mention.how not in PICKED))
    zone = mention.zone or "formation"
    is_a_card = mention.had and not tests and (mention.as_card or kind != "player")
    if not mention.zone and ((kind == "card" and not tests) or is_a_card):
        zone = scene.either("hand", "formation", why=WHERE)
    side, scene.cards_named = _side(scene, mention), True
    if side == "opposing":
        scene.names("opponent")
    others = _others(scene, mention)
    if others == (tree.This(),) and zone == "formation":
        if them := scene.known.them:
            lies = them.lies or tree.Place("any", zone)
            is_apart = lies.zone != zone or {lies.side, side} == {"your", "opposing"}
            scene.require(is_apart, _BESIDE_SEVERAL)
        is_outside = kind not in (scene.kind, "card") or side == "opposing"
        if is_outside and (rest := _the_rest(scene, side, tests)):
            others, tests = (), (rest, *tests)
    excepted = tuple(dict.fromkeys((*others, *mention.excepted)))
    if zone == "hand":
        excepted = tuple(card for card in excepted if card != tree.This())  # it is left out anyway
    sidelines = mention.in_play and kind != "player"
    return tree.Group(side, kind, zone, mention.top, tests, excepted, sidelines, span=scene.span)


def card_of(scene: Scene, mention: Mention) -> tree.This | tree.It:
    """The card that a pronoun, or words such as "that player", point at."""
    it = scene.known.it
    this, that = tree.This(span=scene.span), tree.It(span=scene.span)
    could_be_it = it is not None and it.is_clear and could_be(scene, mention, it.among)
    if mention.how == "this":
        just_chosen = could_be_it and it and it.how == "chosen" and it.fresh
        could_be_it = bool(just_chosen) and (
            mention.kind not in (None, "card") or bool(mention.tags)
        )
        options = [this] * (kind_of(scene, mention) in ("card", scene.kind)) + [that] * could_be_it
    elif mention.how == "pronoun":
        could_be_this = scene.this_is_near and mention.kind in (None, scene.kind)
        options = [this] * could_be_this + [that] * could_be_it
        them = scene.known.them
        scene.strain += 2 * bool(mention.kind and them and them.near)  # "them" is rather those
    else:
        options = [that] * (could_be_it and mention.how in ("that", it and it.how))
    scene.require(options, NOTHING_MEANT)
    card = scene.either(*options, why=WHICH)
    if card == this and mention.how == "pronoun" and _could_be_there(scene, mention):
        scene.only_as_a_fix(_THIS_OR_THAT)
    if mention.zone or mention.side:
        _check_place(scene, card, mention)
    scene.this_is_near, scene.cards_named = card == this, True
    return card


def _could_be_there(scene: Scene, pronoun: Mention) -> bool:
    """As in "If your opponent has a Keeper, remove it"."""
    if scene.there is None:
        return False
    group, several = scene.there
    is_before = group.span[0] < scene.span[0]
    return is_before and could_be(scene, pronoun, group) and bool(pronoun.kind or not several)


def the_card_at_hand(scene: Scene, mention: Mention) -> Mention:
    """A noun for the card of the moment: "the opposing player", or a bare one in Finnish."""
    it = scene.known.it
    if not (it and it.among and it.how in ("played", "removed")):
        return mention
    plain = mention.but(kind=None, side=None, tags=(), as_card=False)
    # In Finnish, "poista vastustajan pelaaja" is also how the first release printed a pick.
    is_object = scene.lang == "fi" and bool(scene.verb)
    sides = (None,) if is_object else (None, it.among.side)
    if plain != Mention("the") or mention.side not in sides:
        return mention
    may_be_this = scene.kind == "player" and not (mention.side or mention.tags)
    if may_be_this or not could_be(scene, mention, it.among):
        return mention
    if is_object or (scene.lang == "fi" and mention.side):  # it may as well be any such card
        if scene.opponent_acts or not it.near or scene.either(False, True):
            return mention
        scene.only_as_a_fix(_THAT_OR_ANY)
    return mention.but(how="that", side=None)


def own_or_this(scene: Scene, pronoun: Mention, *, in_doubt: bool) -> tree.Own | tree.This:
    """A pronoun beside a group. Only "it" can be in doubt, for "them" is no one card."""
    if in_doubt and pronoun.how == "pronoun" and pronoun.kind is None:
        return tree.This(span=scene.span) if scene.either(True, False, why=WHICH) else tree.Own()
    return tree.Own()


def them_of(scene: Scene, mention: Mention) -> tree.Them:
    them = scene.known.them
    scene.require(them and them.is_clear and could_be(scene, mention, them.among), NOTHING_MEANT)
    if mention.zone or mention.side:
        _check_place(scene, tree.Them(), mention)
    return tree.Them(span=scene.span)


def so_many(
    scene: Scene,
    cards: SoMany | None,
    source: Mention | None,
    for_each: tree.Number | None,
    how: Mention | None = None,
) -> SoMany:
    """How many cards, and what is said of where they are from and of who picks them."""
    amount, said = cards or (tree.Whole(1), None)
    said = joined(scene, said, source, how).but(kind=None, as_card=False)
    return (each_times(scene, amount, for_each) if for_each else amount), said


def each_times(scene: Scene, rate: tree.Number, count: tree.Number) -> tree.Number:
    product = times(rate, count)
    return product or scene.not_supported("a product of two numbers", "kahden luvun tuloa")


def own_side(scene: Scene) -> tree.Side:
    return SIDE_OF[scene.actor]


def is_one_card(mention: Mention) -> bool:
    """Or cards that have been named before, and need no place."""
    return mention.how not in (*PICKED, "all")


def _among_shown(scene: Scene, mention: Mention, shown: tree.Group) -> Mention:
    there = Mention(None, shown.kind, shown.side, shown.zone, shown.top, (), shown.tests)
    return joined(scene, there.but(excepted=shown.excepted), mention)


def kind_of(scene: Scene, mention: Mention) -> tree.Kind:
    """A tag that only players have names players."""
    if mention.kind not in (None, "card"):
        return mention.kind or "card"
    tags = [node for test in mention.tags for node in tree.walk(test)]
    kinds = {scene.glossary.kind_of(t.tag) for t in tags if isinstance(t, tree.TagTest)}
    return kinds.pop() if len(kinds) == 1 else "card"


def _side(scene: Scene, mention: Mention) -> tree.Side:
    if mention.side:
        return own_side(scene) if mention.side == "own" else mention.side
    if mention.zone == "hand" or (scene.either_acts and mention.zone in ("deck", "discard")):
        return own_side(scene)
    if mention.zone == "deck" and mention.top is None and mention.how in PICKED:
        return SIDE_OF[scene.picker]  # a team searches its own
    if mention.zone in ("deck", "discard"):
        return scene.either(own_side(scene), "your", why=WHOSE) if scene.opponent_acts else "your"
    if mention.everyone:
        return "any"
    return scene.either("opposing", "your", "any", why=WHOSE)


def _others(scene: Scene, mention: Mention) -> tuple[tree.This | tree.It, ...]:
    """Whom "other" leaves out. On a card that is itself no player, that is the last one named."""
    if not mention.other:
        return ()
    it = scene.known.it
    kind = kind_of(scene, mention)
    options: list[tree.This | tree.It] = []
    if it and it.is_clear and (kind == "card" or it.kind in (kind, "card")):
        options.append(tree.It(span=scene.span))
    if kind in (scene.kind, "card") or not options:
        options.append(tree.This(span=scene.span))
    other = scene.either(*options, why=WHICH)
    scene.strain += 2 * (scene.alone and len(options) > 1 and other == tree.It())  # that leans
    return (other,)


def _the_rest(scene: Scene, side: tree.Side, tests: tuple[tree.Test, ...]) -> tree.Test | None:
    """As in "Your Forwards get +2 attack. Your other players get -1 attack"."""
    before = (*scene.before_if, *scene.steps)
    nodes = [node for step in before for node in tree.walk(step)]
    gone = [n for n in nodes if isinstance(n, tree.Step) and not n.blocks and n.facts.moves]
    named = [getattr(node, "cards", None) for node in nodes if node not in gone]
    parts = [
        cards
        for cards in dict.fromkeys([*named, scene.there and scene.there[0]])
        if isinstance(cards, tree.Group) and cards.zone == "formation"
        if {cards.side, side} != {"your", "opposing"} and {*tests} < {*cards.tests}
    ]
    if not parts:
        return None
    test, *more = {*parts[0].tests} - {*tests}
    is_plain = len(parts) == 1 and not more and parts[0].side in (side, "any")
    # After "if you have a Forward", it may be other than just that one.
    if not (is_plain and parts[0] in named and isinstance(test, tree.TagTest)):
        scene.refuse(_BESIDE_SEVERAL)
    return tree.changed(test, present=not test.present)


def could_be(scene: Scene, mention: Mention, among: tree.Group | None) -> bool:
    """Whether all that the words say of the card is known to be so."""
    kind, tests = (among.kind, among.tests) if among else ("card", ())
    for test in tests:
        if kind == "card" and isinstance(test, tree.TagTest) and test.present:
            kind = scene.glossary.kind_of(test.tag)
    return kind_of(scene, mention) in ("card", kind) and {*mention.tags} <= {*tests}


def _check_place(scene: Scene, card: tree.Cards, mention: Mention) -> None:
    lies = scene.known.lies(card)
    side = own_side(scene) if mention.side == "own" else mention.side
    scene.require(lies and mention.zone in (None, lies.zone) and side in (None, lies.side))


_WHOSE_MOMENT = fault(
    "missing-side",
    "Say which team this is about.",
    "Kerro, kummasta joukkueesta on kyse.",
)


class Thing(NamedTuple):
    """A moment by its noun, as in "your opponent's shot"."""

    name: str
    side: str | None = None

    def moments(self, scene: Scene) -> tuple[tree.Moment, ...]:
        sides = {**TEAM_OF, "any": "anyone", "own": "you"}
        who = sides.get(self.side or "") or scene.either(
            "opponent", "you", "anyone", why=_WHOSE_MOMENT
        )
        return (tree.Moment(who, self.name, span=scene.span),)  # type: ignore[arg-type]
