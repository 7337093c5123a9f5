"""A picture for every card that has no art: the same for the same card, on any machine."""

import re

import attrs
from markupsafe import Markup

from jalkapallo.cards.card import Card
from jalkapallo.render.scenery import backdrops, figure, props
from jalkapallo.render.scenery.board import tactics_board
from jalkapallo.render.scenery.shapes import Luck
from jalkapallo.words import fold

_KEEPER = re.compile("keeper|goalie|maalivahti")
_BOOKING = re.compile(r"\bgets? (?:an? |the )?(red|yellow)\b")
_FLAG = re.compile("offside|flag|paitsio|lippu")
_CROWD = re.compile(r"chant|crowd|drum|\bfans?\b|supporter|kannat|yleiso")
# An event card gets a picture of the first of these steps that its script has, or else a board.
_STEPS = (
    (re.compile(r"\broll\b"), ("dice",)),
    (re.compile(r"\bstays?\b"), ("board", "skill", "supporters")),
    (re.compile(r"\b(return|play it)"), ("substitution",)),
    (re.compile(r"\b(draw|take)s?\b"), ("new cards",)),
    (re.compile(r"\bgives?\b"), ("skill",)),
)
_EVENTS = {
    "dice": props.dice,
    "supporters": props.supporters,
    "substitution": props.substitution,
    "new cards": props.new_cards,
    "skill": props.skill,
    "board": tactics_board,
}


@attrs.frozen
class Scene:
    """What a picture shows, and the seed that decides its details."""

    seed: str
    subject: str

    def draw(self) -> Markup:
        """SVG elements, with no ids and none of the card's text.

        The subject stands in the square from 0 to 100. The backdrop runs on for another 150 to
        each side and 50 above and below, so that it fills a window of any shape.
        """
        luck = Luck(self.seed)
        if self.subject in _EVENTS:
            drawing = _EVENTS[self.subject](luck)
        elif self.subject in figure.SIGNALS:
            drawing = backdrops.glare(luck) + figure.referee(luck, self.subject)
        else:
            sky = luck.pick(backdrops.SKIES)
            drawing = backdrops.stadium(luck, sky, goal=self.subject == "keeper")
            drawing += figure.player(luck, self.subject, luck.pick(sky.kits))
        mirror = luck.pick(("", "", ' transform="matrix(-1 0 0 1 100 0)"'))
        return Markup(f'<g stroke-linecap="round" stroke-linejoin="round"{mirror}>{drawing}</g>')


def scene_of(card: Card) -> Scene:
    labels, script = fold(" ".join((card.id, *card.tags))), fold(card.script)
    if card.kind == "event":
        subjects = next((each for step, each in _STEPS if step.search(script)), ("board",))
        subject = "supporters" if _CROWD.search(labels) else Luck(labels).pick(subjects)
    elif card.kind == "referee":
        booking = _BOOKING.search(script)
        subject = booking[1] if booking else "flag" if _FLAG.search(labels) else "signal"
    elif _KEEPER.search(labels):
        subject = "keeper"
    elif abs(card.attack - card.defence) <= 1:
        subject = "midfielder"
    else:
        subject = "attacker" if card.attack > card.defence else "defender"
    return Scene(card.id, subject)
