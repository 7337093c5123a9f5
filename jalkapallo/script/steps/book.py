"""Yellow and red cards."""

from __future__ import annotations

from typing import Literal, TypeAlias, cast

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.phrases import means, reads, same
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.finnish_cards import inflected
from jalkapallo.script.prose.finnish_facts import COLOURS
from jalkapallo.script.steps.cancel import Cancel

Colour: TypeAlias = Literal["yellow", "red"]

example("Bookings and goals", "You get a yellow card.", "Saat keltaisen kortin.", "you get yellow")
example(
    "Bookings and goals",
    "Give your opponent a red card.",
    "Anna vastustajalle punainen kortti.",
    "opponent gets red",
)


@attrs.frozen
class Book(tree.Step):
    does = "book"

    who: tree.Who
    colour: Colour

    @property
    def facts(self) -> tree.Facts:
        moment: tree.MomentName = "gets red" if self.colour == "red" else "gets yellow"
        return tree.Facts(self.who, opens=(moment, self.who))


means(
    "booking",
    "yellow",
    en="[a | <one> | another | a second] yellow [card]",
    fi="[<one>|toinen:obj.sg] (keltainen:obj.sg [kortti:obj.sg] | varoitus:obj.sg)",
)
means(
    "booking",
    "red",
    en="[a | <one> | another] [straight] red [card]",
    fi="[<one>|suora:obj.sg] punainen:obj.sg [kortti:obj.sg]",
)


means("booking", "it", en="it", fi="sen")


@reads("booking", en="another [one]", fi="toisen|toinen")
def _another(scene: Scene) -> str:
    return scene.fitting(scene.known.booking)


@reads(
    "act",
    en="""
    <booked~> {<colour=booking>} | gain~ <colour=booking> | (get~ | <is~>) booked
    (give~|show~|issue~) (<teams> <colour=booking> | <colour=booking> to <teams>) | book~ <teams>
    """,
    fi="""
    (<booked~> | saakin|saatkin) {<colour=booking> & [itse|itsellesi]}
    antaa~|näyttää~ {<teams:all> & <colour=booking>}
    """,
)
@reads(
    "event",
    en="<colour=booking> (for|to) <teams> | <teams> : <colour=booking>",
    fi="""
    {<teams:all> & <colour=booking>} | <teams:all> (annetaan|näytetään|tulee) {<colour=booking>}
    """,
)
def _book(
    scene: Scene, colour: Colour | Literal["it"] = "yellow", teams: tuple[tree.Who, ...] = ()
) -> None:
    for team in teams or (scene.actor,):
        if colour == "it":
            _in_its_place(scene, team, cast(Colour, scene.fitting(scene.known.booking)))
        else:
            scene.do(Book(team, colour))


def _in_its_place(scene: Scene, team: tree.Who, colour: Colour) -> None:
    """The booking of the moment goes to the other team, or becomes another."""
    moment = scene.fitting(scene.known.moment)
    scene.require(scene.known.booking and (moment.who, scene.known.booking) != (team, colour))
    if not scene.known.cancelled:
        scene.do(Cancel())
    scene.do(Book(team, colour))


same("this_booking", en="it | (the|that) ([yellow|red] card | booking)", fi="se~ | [se~] kortti~")
means("turned", "red", en="[a] red [card]", fi="punaiseksi [kortiksi]")
means("turned", "yellow", en="[a] yellow [card]", fi="keltaiseksi [kortiksi]")


@reads(
    "simple",
    en="""
    (turn|change|upgrade|downgrade) <this_booking> (into|to) <colour=turned>
    <this_booking> (becomes | turns into | is (changed|upgraded|downgraded) to) <colour=turned>
    """,
    fi="""
    (muuta|vaihda) <this_booking:nom.sg> <colour=turned>
    <this_booking:nom.sg> (muuttuu|vaihtuu) <colour=turned>
    """,
)
def _turns(scene: Scene, colour: Colour) -> None:
    who = scene.fitting(scene.known.moment).who
    _in_its_place(scene, "that" if who == "anyone" else who, colour)


@English.says(Book)
def _in_english(step: Book, say: English) -> str:
    return say.act("take" if say.infinitive else "get", f"a {step.colour} card", stated=True)


@Finnish.says(Book)
def _in_finnish(step: Book, say: Finnish) -> str:
    card = inflected(COLOURS[step.colour], "gen.sg")
    return say.act("ottaa" if say.infinitive else "saada", card, stated=True)
