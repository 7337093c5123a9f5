"""Yellow and red cards."""

from __future__ import annotations

from typing import Literal, TypeAlias

import attrs

from jalkapallo.script import tree
from jalkapallo.script.declaring import example
from jalkapallo.script.grammar.phrases import means, reads
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from jalkapallo.script.prose.finnish_cards import inflected
from jalkapallo.script.prose.finnish_facts import COLOURS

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


@reads("booking", en="another [one] | it", fi="toisen|toinen|sen")
def _another(scene: Scene) -> str:
    moment = scene.fitting(scene.known.moment)
    scene.require(moment.name.startswith("gets "))
    return moment.name.removeprefix("gets ")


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
def _book(scene: Scene, colour: Colour = "yellow", teams: tuple[tree.Who, ...] = ()) -> None:
    for team in teams or (scene.actor,):
        scene.do(Book(team, colour))


@English.says(Book)
def _in_english(step: Book, say: English) -> str:
    return say.act("take" if say.infinitive else "get", f"a {step.colour} card", stated=True)


@Finnish.says(Book)
def _in_finnish(step: Book, say: Finnish) -> str:
    card = inflected(COLOURS[step.colour], "gen.sg")
    return say.act("ottaa" if say.infinitive else "saada", card, stated=True)
