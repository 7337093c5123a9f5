"""Phrases for the moments that only some matches have: ends, saves, removals and cancels."""

from __future__ import annotations

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.mention import Mention, describes, together
from jalkapallo.script.grammar.phrases import Said, means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import Thing, kind_of, own_side
from jalkapallo.script.known import TEAM_OF
from jalkapallo.script.read.moments import Guarded, Moments
from jalkapallo.script.read.times import set_up

example(
    "When a card acts",
    "At the end of your turn, draw a card.",
    "Vuorosi lopussa nosta kortti.",
    kind="player",
)
example(
    "When a card acts",
    "At the end of the attack, return this player to your hand.",
    "Hyökkäysvaiheen lopussa palauta tämä pelaaja käteesi.",
    kind="player",
)
example(
    "When a card acts",
    "When this player is removed, draw a card.",
    "Kun tämä pelaaja poistetaan, nosta kortti.",
    kind="player",
)
example(
    "When a card acts",
    "When one of your cards is cancelled, draw a card.",
    "Kun korttisi estetään, nosta kortti.",
    kind="player",
)
example(
    "Referee cards",
    "Play when your shot is saved. Draw two cards.",
    "Pelaa, kun laukauksesi torjutaan. Nosta kaksi korttia.",
    kind="referee",
)
example(
    "Referee cards",
    "Play when one of your players is removed. Cancel the removal.",
    "Pelaa, kun pelaajasi poistetaan. Estä poisto.",
    kind="referee",
)

_ONLY_REMOVALS = fault(
    "not-supported",
    "Of the ways to leave play, a card can answer only a removal.",
    "Kortti voi vastata vain poistoon, ei muihin tapoihin lähteä pelistä.",
)
_WHOEVER_CANCELS = fault(
    "not-supported",
    "A card cannot ask which team has cancelled another.",
    "Kortti ei voi kysyä, kumpi joukkue esti toisen kortin.",
)

# The end of a turn, an attack or a half

same("end_of", en="[at|on] [the] end|close of")
same("at_its_end", fi="lopussa|lopuksi|päättyessä|loppuessa|päätteeksi")
same("ends", en="end* | is over | is about to end", fi="päättyy|loppuu | on päättymässä|loppumassa")


@reads(
    "time_of",
    en="<end_of> [each of | each | every] <thing> | (on|at) <thing> end",
    fi="[jokaisen|kunkin] <thing:gen> <at_its_end>",
)
@reads("moment", en="<thing> <ends>", fi="<thing:nom> <ends> | <thing:gen> loppu")
def _at_the_end(scene: Scene, thing: Thing) -> Moments:
    scene.require(thing.name.startswith("starts"))
    # Both teams are in every attack, but a turn is one team's.
    side = thing.side or ("any" if thing.name == "starts attack" else None)
    return Thing(thing.name.replace("starts", "ends"), side).moments(scene)


@reads(
    "time_of",
    en="<end_of> (each|every|any) <thing=bare_thing>",
    fi="jokaisen <thing=bare_thing:gen.sg> <at_its_end>",
)
def _at_every_end(scene: Scene, thing: Thing) -> Moments:
    scene.strain -= 1  # rather than ask whose
    return _at_the_end(scene, thing._replace(side="any"))


means("which_half", 0, en="the|a|each|every|either|any|this", fi="jokainen~|kumpikin~|tämä~")
means("which_half", 1, en="the first", fi="ensimmäinen~")
means("which_half", 2, en="the second", fi="toinen~")


@reads(
    "time_of",
    en="<end_of> [<which_half>] half",
    fi="[<which_half:gen.sg>] puoliajan <at_its_end>",
)
@reads("moment", en="<which_half> half <ends>", fi="[<which_half:nom.sg>] puoliaika <ends>")
def _at_the_end_of_a_half(scene: Scene, which_half: int = 0) -> Moments:
    if not which_half:
        return (tree.Moment("anyone", "ends half", span=scene.span),)
    that_one = tree.Compare(tree.Clock("half"), "=", tree.Whole(which_half), span=scene.span)
    return (Guarded("anyone", "ends half", guard=that_one, span=scene.span),)


@reads("time_of", en="at (half time | halftime)", fi="tauolla | puoliaikatauolla")
def _at_half_time(scene: Scene) -> Moments:
    return _at_the_end_of_a_half(scene, 1)


_LASTS: dict[str, tree.Time] = {"ends turn": "turn", "ends attack": "attack", "ends half": "half"}


@reads("series", en="<occasion=time_of> , <passage>", fi="<occasion=time_of> [,] <passage>")
def _later(scene: Scene, occasion: Moments, passage: Said) -> None:
    """An event card that does not stay can only mean the end that comes next."""
    scene.require(scene.kind == "event" and not scene.stays and scene.opening is None)
    scene.require(len(occasion) == 1 and occasion[0].name in _LASTS)
    scene.require(occasion[0].name != "ends turn" or occasion[0].who == "you")
    set_up(scene, _LASTS[occasion[0].name], occasion, passage)


@reads(
    "series", en="<end_of> this|the turn [,] <passage>", fi="[tämän] vuoron <at_its_end> <passage>"
)
def _later_this_turn(scene: Scene, passage: Said) -> None:
    scene.require(scene.opening is not None or (scene.kind == "event" and not scene.stays))
    moment = tree.Moment("anyone" if scene.whens else "you", "ends turn", span=scene.span)
    set_up(scene, "turn", (moment,), passage)


# A save


@reads(
    "moment",
    en="""
    <thing> ((is|gets|was | has been) saved | fails | misses) | <thing> does not (score | go in)
    """,
    fi="<thing:nom> (torjutaan | on torjuttu | epäonnistuu | menee ohi)",
)
def _is_saved(scene: Scene, thing: Thing) -> Moments:
    scene.require(thing.name in ("shoots", "declares"))
    return thing._replace(name="saved").moments(scene)


@reads(
    "deed",
    en="save~ (a|the) shot | make~ a save | prevent~ a goal | save~ <thing=their_shot>",
    fi="torjua~ [[vastustajan] laukauksen|maalintekoyrityksen] | tehdä~ torjunnan",
)
def _saves(scene: Scene, thing: Thing | None = None) -> Moments:
    """The moment is that of the team that shot."""
    scene.require(scene.actor in ("you", "opponent"))
    shooter: tree.Side = "opposing" if scene.actor == "you" else "your"
    scene.require(thing in (None, Thing("shoots", shooter)))
    return Thing("saved", shooter).moments(scene)


@reads("their_shot", en="<thing>")
def _somebodys(thing: Thing) -> Thing | None:
    return thing if thing.side else None


# A card that is removed or cancelled

describes("subject_card", en="<one_card> | <a_card>", fi="<one_card~> | <a_card~>")
same("would_be", en="is | gets | (would | is about to) be")
same(
    "out_of_play",
    en="from (play | the pitch|field | [your|the|its|a|their] formation)",
    fi="kuviosta|kuviostasi|kentältä",
)
same(
    "by_a_card",
    en="by (<team> | <team=card_of_team>)",
)


@reads("card_of_team", en="[a|an] <owner> (card|effect) | one of <owner> cards")
@reads("card_of_team", fi="<owner> kortti")
def _card_of_team(owner: tree.Side) -> tree.Who:
    return TEAM_OF[owner]


@reads(
    "moment",
    en="""
    <card=subject_card> <would_be> (removed|destroyed | sent off) {[<out_of_play>]
      & [<team=by_a_card>]}
    <card=subject_card> <would_be> discarded <out_of_play> [<team=by_a_card>]
    <card=subject_card> (dies | would die)
    <team=card_of_team> (removes | would remove) <card=subject_card> [<out_of_play>]
    """,
    fi="""
    <card=subject_card:nom> (poistetaan|poistettaisiin|tuhotaan) [<out_of_play>]
    <team=card_of_team> poistaa <card=subject_card:obj> [<out_of_play>]
    """,
)
def _is_removed(scene: Scene, card: Mention, team: str = "anyone") -> Moments:
    moment = tree.Moment(team, "removes", span=scene.span)  # type: ignore[arg-type]
    if card.how == "this" or (card.how == "pronoun" and scene.known.it is None):
        scene.require(kind_of(scene, card) in ("card", scene.kind) and scene.kind != "referee")
        return (tree.changed(moment, whose="this"),)
    scene.require(card.zone in (None, "formation"))
    whose = own_side(scene) if card.side == "own" else card.side or "any"
    scene.require(whose in ("your", "opposing", "any", "attacking", "defending"))
    scene.opponent_named |= whose == "opposing"
    other = card.other and scene.kind != "referee"
    return (
        tree.changed(
            _about(scene, moment, card.but(zone=None, in_play=False)), whose=whose, other=other
        ),
    )


@reads("headed", en="deathrattle")
def _as_it_is_removed(scene: Scene) -> Moments:
    return _is_removed(scene, Mention("this"))


@reads(
    "moment",
    en="<card=subject_card> leaves (play | the pitch|field | your|the formation)",
    fi="<card=subject_card:nom> (poistuu|lähtee) (<out_of_play> | pelistä)",
)
def _leaves(scene: Scene, card: Mention) -> Moments:
    scene.only_as_a_fix(_ONLY_REMOVALS)
    return _is_removed(scene, card)


@reads(
    "deed",
    en="(remove~|destroy~) <card=subject_card> [<out_of_play>]",
    fi="poistaa~|tuhota~ {<card=subject_card:obj> & [<out_of_play>]}",
)
def _removes(scene: Scene, card: Mention) -> Moments:
    scene.require(not card.is_any_card or card.side or card.how == "this")  # that may be a discard
    return _is_removed(scene, card, scene.actor)


@reads("deed", en="lose~ <card=a_card>", fi="menettää~ <card=a_card:obj>")
def _loses(scene: Scene, card: Mention) -> Moments:
    scene.require(kind_of(scene, card) == "player" and not card.as_card)
    return _is_removed(scene, scene.fitting(together(card, Mention(side=own_side(scene)))))


@reads(
    "moment",
    en="<card=subject_card> (is | gets | has been) (cancelled|countered|negated)",
    fi="<card=subject_card:nom> (estetään|kumotaan|perutaan|peruutetaan|mitätöidään)",
)
def _is_cancelled(scene: Scene, card: Mention) -> Moments:
    if card.how == "this":
        scene.not_supported(
            "abilities that work from a discard pile", "poistopinosta vaikuttavia kykyjä"
        )
    (moment,) = Thing("cancelled", card.side or "any").moments(scene)
    scene.opponent_named |= moment.who == "opponent"
    return (_about(scene, moment, card),)


@reads(
    "moment",
    en="<opponent> (cancel*|counter*|negate*) <card=a_card>",
    fi="<opponent:nom> (estää|kumoaa|peruu|mitätöi) <card=a_card:obj>",
)
def _cancels(scene: Scene, card: Mention) -> Moments:
    scene.only_as_a_fix(_WHOEVER_CANCELS)
    return _is_cancelled(scene, card.but(side=card.side or "your"))


def _about(scene: Scene, moment: tree.Moment, card: Mention) -> tree.Moment:
    plain = card.but(how=None, kind=None, side=None, tags=(), tests=(), other=False, as_card=False)
    scene.require(card.how in ("one", "the") and plain.but(everyone=False) == Mention())
    return tree.changed(moment, kind=kind_of(scene, card), tests=(*card.tags, *card.tests))


describes(
    "one_card",
    Mention("removed"),
    en="the removed <head:sg>",
    fi="(poistettava:$.sg | poistettu:$.sg) <head:$.sg>",
)
describes(
    "one_card", Mention("cancelled"), en="the cancelled <head:sg>", fi="estetty:$.sg <head:$.sg>"
)
