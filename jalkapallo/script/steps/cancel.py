"""Stopping a moment from happening."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example, faults
from jalkapallo.script.findings import Flaw, fault
from jalkapallo.script.grammar.mention import Mention
from jalkapallo.script.grammar.phrases import Said, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.grammar.settling import Thing, could_be, joined, kind_of
from jalkapallo.script.known import SIDE_OF, Known
from jalkapallo.script.moments import MOMENTS
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.finnish_cards import inflected

example(
    "Referee cards",
    "Play when your opponent scores. The goal is disallowed.",
    "Pelaa, kun vastustaja tekee maalin. Maali hylätään.",
    "when opponent scores, cancel",
    kind="referee",
)
example(
    "Referee cards",
    "Cancel an opposing event card.",
    "Estä vastustajan tapahtumakortti.",
    "when opponent plays an event, cancel it",
    kind="referee",
)
example(
    "Referee cards",
    "Play at the start of your opponent's turn. They skip that turn.",
    "Pelaa vastustajan vuoron alussa. Hän menettää vuoronsa.",
    "when opponent starts their turn, cancel",
    kind="referee",
)

_NO_MOMENT = fault(
    "bad-cancel",
    'Say first what is answered, as in "Play when your opponent plays an event card."',
    'Kerro ensin, mihin vastataan, esimerkiksi "Pelaa, kun vastustaja pelaa tapahtumakortin."',
    '"cancel" needs a "when" that names what is cancelled, '
    'as in "when opponent plays an event, cancel it".',
)
_CANNOT_BE = fault(
    "bad-cancel",
    'This moment cannot be cancelled. Write "End the attack."',
    'Tätä hetkeä ei voi estää. Kirjoita "Hyökkäysvaihe päättyy."',
    'The start of an attack cannot be cancelled. Write "end attack".',
)
_TOO_LATE = fault(
    "bad-cancel",
    "By this moment the thing has happened, so it cannot be cancelled.",
    "Tällä hetkellä asia on jo tapahtunut, joten sitä ei voi estää.",
)
_NOT_THIS_MOMENT = fault(
    "bad-cancel",
    "Only what is happening at the card's own moment can be cancelled.",
    "Vain sen voi estää, mitä kortin omalla hetkellä tapahtuu.",
)
_CARD_OR_ATTEMPT = fault(
    "unclear-it",
    'This could be the goal attempt. For the card, write "the played card".',
    'Tämä voi tarkoittaa maalintekoyritystä. Jos tarkoitat korttia, kirjoita "pelattu kortti".',
)


@attrs.frozen
class Cancel(tree.Step):
    does = "cancel"

    @property
    def facts(self) -> tree.Facts:
        return tree.Facts(cancels=True)


@faults.register
def _faults(step: Cancel, known: Known) -> Iterator[Flaw]:
    if known.moment and not MOMENTS[known.moment.name].cancellable:
        yield (_CANNOT_BE if known.moment.name == "starts attack" else _TOO_LATE).at(step.span)
    # A referee card with no moment at all has been told to name one.
    elif known.moment is None and (known.it is not None or known.kind != "referee"):
        yield _NO_MOMENT.at(step.span)


same(
    "cancelling",
    en="""
    cancel~|counter~|negate~|prevent~|stop~|disallow~|deny~|nullify~|void~|overturn~|ignore~|block~
    rule~ out | call~ off
    """,
    fi="estää~|kumota~|perua~|peruuttaa~|mitätöidä~|torjua~",
)
same(
    "cancelled",
    en="""
    (<is> | gets) [<aside>] (cancelled|countered|negated|prevented|stopped|disallowed|denied|void
      | overturned | nullified | ruled out | called off) [<to_no_end>]
    <is> discarded (and has no effect | without effect | with no effect)
    (has no effect | does nothing | fails
      | does not (count|happen|stand|work | take effect | [get to] come on)) [<to_no_end>]
    """,
    fi="""
    <cancelling:passive> | ei tee mitään | raukeaa | mitätöityy | peruuntuu | kumoutuu | epäonnistuu
    menee|joutuu <to_the_pile> (ilman vaikutusta | [,] eikä (sillä ole vaikutusta | [se] vaikuta))
    ei (vaikuta | toteudu | onnistu | tapahdu | pääse|pääsekään kentälle|kuvioon|peliin)
      [[,] vaan [se|hän] menee|joutuu [suoraan] <to_the_pile>]
    """,
)
same("to_no_end", en="[,] and (goes [straight] <to_the_pile> | is discarded) [instead]")


@reads(
    "act",
    en="""
    <cancelling~> [the effect* of] <cards>
      [<how=being_played> [<more=afters>] | from working|happening]
    <cancelling~> <cards=card_owner> effect* | discard~ <cards> (without | with no) effect
    """,
)
@reads(
    "act",
    fi="""
    <cancelling~> {<cards:obj> | <cards:gen> pelaaminen:obj.sg|vaikutus:obj.sg} [<how=being_played>]
    poistaa~|hylätä~ <cards:obj> ilman vaikutusta
    estää~ <cards:gen> (tulo|pääsy|tuleminen) kentälle|kuvioon
    """,
)
@reads(
    "event",
    en="<cards> <cancelled> | <cards=card_owner> effect <cancelled>",
    fi="""
    <cards:nom> <cancelled> | <cards:gen> (vaikutus|pelaaminen) <cancelled>
    <cards:ade> ei ole [mitään] vaikutusta
    """,
)
def _cancel_a_card(
    scene: Scene, cards: Mention, how: Mention | None = None, more: Mention | None = None
) -> None:
    cards = joined(scene, cards, how, more)
    moment, it = scene.known.moment, scene.known.it
    if cards.how in ("one", "the") and scene.kind == "referee" and not scene.whens:
        (moment,) = Thing("plays", cards.side).moments(scene)
        scene.require(cards.zone is None and not (cards.excepted or cards.at_random))
        played = tree.changed(moment, kind=kind_of(scene, cards), tests=(*cards.tags, *cards.tests))
        scene.open(tree.When(played, None, (), span=scene.span))
    elif cards.how == "pronoun":
        scene.require(moment, _NO_MOMENT)
        scene.require(it is None or it.how in ("played", "removed"), _NOT_THIS_MOMENT)
        scene.require(it is None or not scene.attempt_named, _CARD_OR_ATTEMPT)
    elif scene.known.booking:
        is_definite = cards.how in ("that", "the") and cards.is_bare
        scene.require(is_definite and cards.is_any_card, _NOT_THIS_MOMENT)
    else:
        scene.require(moment and moment.name == "plays", _NOT_THIS_MOMENT)
        assert moment is not None
        theirs = cards.how == "the" and cards.side in (None, "own", SIDE_OF[moment.who])
        named = cards.how == "played" or (cards.how == "that" and it and it.how == "played")
        among = tree.Group("any", moment.kind, tests=moment.tests)
        scene.require(
            (theirs or named) and not cards.tests and could_be(scene, cards, among),
            _NOT_THIS_MOMENT,
        )
    scene.do(Cancel())


@reads("act", en="<cancelling~> <thing>", fi="<cancelling~>|hylätä~ {<thing:obj>}")
@reads(
    "event",
    en="<thing> <cancelled> | <thing> is skipped",
    fi="""
    <thing:nom> (<cancelled> | hylätään | jää väliin | ohitetaan)
    <thing:par> ei lasketa|hyväksytä|anneta
    """,
)
def _cancel_a_moment(scene: Scene, thing: Thing) -> None:
    moment = scene.known.moment
    if scene.kind == "referee" and not scene.whens:
        scene.require(MOMENTS[thing.name].cancellable)
        scene.open(*(tree.When(each, None, (), span=scene.span) for each in thing.moments(scene)))
    else:
        scene.require(moment, _NO_MOMENT)
        assert moment is not None
        whose = thing.side in (None, SIDE_OF[moment.who])
        scene.require(thing.name == moment.name and whose, _NOT_THIS_MOMENT)
    scene.do(Cancel())


@reads(
    "act",
    en="(stop~|prevent~) <team> from <deed:ing>",
    fi="estää~ {<team:par> <deed:masta>}",
)
def _stop_them(scene: Scene, team: tree.Who, deed: Said) -> None:
    """On any card but a referee card, this would be a rule."""
    scene.require(scene.kind == "referee")
    with scene.acting(team):
        moments = scene.read(deed)
    scene.require(all(type(each) is tree.Moment for each in moments))
    if not scene.whens:
        scene.open(*(tree.When(each, None, (), span=scene.span) for each in moments))
    scene.require(moments == tuple(when.moment for when in scene.whens), _NOT_THIS_MOMENT)
    scene.do(Cancel())


@reads(
    "simple",
    en="[this [card]] <act:third>",
    fi="[tämä [kortti]] <act:third>",
)
def _this_cancels(scene: Scene, act: Said) -> None:
    """The card as the subject, which only a cancel leaves in no doubt."""
    scene.require(scene.kind == "referee" and not scene.verb and not scene.steps)
    scene.require(act.meaning.function in (_cancel_a_card, _cancel_a_moment, _stop_them))
    scene.read(act)


@reads(
    "event",
    en="(the|that) shot (misses | goes wide|over)",
    fi="(laukaus|veto) menee ohi|yli",
)
def _misses(scene: Scene) -> None:
    scene.require(scene.whens, _NO_MOMENT)
    _cancel_a_moment(scene, Thing("shoots"))


@reads("simple", en="skip (that|this|the turn | it)", fi="ohita [se|tämä] vuoro")
def _skip_it(scene: Scene) -> None:
    _cancel_a_moment(scene, Thing("starts turn"))


@reads(
    "event",
    en="<card> is not removed [after all]",
    fi="<card:par> ei poisteta|poistetakaan",
)
def _is_not_removed(scene: Scene, card: tree.Node) -> None:
    scene.require(is_being_removed(card, scene.known), _NOT_THIS_MOMENT)
    scene.do(Cancel())


def is_being_removed(card: tree.Node | None, known: Known) -> bool:
    if not known.moment or known.moment.name != "removes":
        return False
    if known.moment.whose == "this":
        return card == tree.This()
    return card == tree.It() and known.it is not None and known.it.how == "removed"


@reads("act", en="<cancelling~> [the|that] play", fi="<cancelling~> pelaaminen:obj.sg")
def _cancel_the_play(scene: Scene) -> None:
    _cancel_a_moment(scene, Thing("plays"))


@reads("act", en="<cancelling~>", fi="<cancelling~>")
def _cancel_whatever(scene: Scene) -> None:
    scene.require(scene.known.moment, _NO_MOMENT)
    scene.do(Cancel())


@reads("act", fi="hylätä~ se:obj.sg")
def _disallow_it(scene: Scene) -> None:
    scene.require(scene.known.it is None)
    _cancel_a_moment(scene, Thing("scores"))


@reads(
    "event",
    en="the referee changes (his|her|their) mind",
    fi="tuomari muuttaa mielensä|päätöksensä",
)
def _second_thoughts(scene: Scene) -> None:
    moment = scene.known.moment
    scene.require(moment and moment.name in ("scores", "gets yellow", "gets red"), _NOT_THIS_MOMENT)
    scene.do(Cancel())


same("the_booking", en="(it | [the|that|a] ([yellow|red] card | booking | yellow|red)) [after all]")
same("the_booking", fi="sitä [korttia] | [keltaista|punaista] korttia | varoitusta")
same(
    "not_booked",
    en="(do~ not [have to] get|receive|take | avoid~) <the_booking> | <is~> not booked",
)


def _declare_spared(name: str) -> None:
    @reads("act", MOMENTS[name].en.spared, MOMENTS[name].fi.spared)
    def _spared(scene: Scene, owner: str | None = None) -> None:
        scene.require(owner in (None, SIDE_OF[scene.actor]))
        _cancel_a_moment(scene, Thing(name, SIDE_OF[scene.actor]))


for _name in MOMENTS:
    _declare_spared(_name)


@reads(
    "event",
    fi="""
    ([sinä] et | <team:nom> ei) saa|saakaan <the_booking>
    <team:gen> ei tarvitse ottaa <the_booking>
    """,
)
def _not_booked(scene: Scene, team: Said | tree.Who = "you") -> None:
    scene.require(scene.known.booking, _NOT_THIS_MOMENT)
    _cancel_a_moment(scene, Thing(f"gets {scene.known.booking}", SIDE_OF[scene.read(team)]))


@reads("simple", fi="poista|hylkää kortti")
def _away_with_the_card(scene: Scene) -> None:
    """At a booking this may be that card, as well as one from your hand."""
    scene.require(scene.known.booking and not scene.steps)
    scene.do(Cancel())


def _is_stated(say: English | Finnish) -> tree.Moment | None:
    """The moment, if what becomes of its team says it best."""
    moment = say.known.moment
    fits = moment and MOMENTS[moment.name].en.spared and moment.who in ("you", "opponent")
    return moment if fits and not say.infinitive else None


@English.says(Cancel)
def _in_english(step: Cancel, say: English) -> str:
    moment, it = say.known.moment, say.known.it
    if stated := _is_stated(say):
        say.actor = "you" if stated.who == "you" else "opponent"
        team = "you" if stated.who == "you" else "they"
        return (
            f"{team} {'skip that turn' if stated.name == 'starts turn' else 'do not get the card'}"
        )
    verb, _, what = (
        MOMENTS[moment.name].en.undone.partition(" ") if moment else ("cancel", "", "it")
    )
    return say.act(verb, "it" if it and it.how == "played" and it.near else what)


@Finnish.says(Cancel)
def _in_finnish(step: Cancel, say: Finnish) -> str:
    moment, it = say.known.moment, say.known.it
    if stated := _is_stated(say):
        say.actor = "you" if stated.who == "you" else "opponent"
        if stated.name == "starts turn":
            return "menetät vuorosi" if stated.who == "you" else "hän menettää vuoronsa"
        return "et saa korttia" if stated.who == "you" else "hän ei saa korttia"
    features = f"{say.object_case}.sg"
    if moment is None or (it and it.how == "played" and it.near):
        return say.act("estää", f"sen {inflected('pelaaminen', features)}")
    verb, _, what = MOMENTS[moment.name].fi.undone.partition(" ")
    return say.act(verb, inflected(what, features))
