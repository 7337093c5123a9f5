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
_BOOKING_COLOURS = {"red": "#e0281e", "yellow": "#ffe14d"}
# An event card gets the first of these whose words are in its script, and otherwise a board.
_EVENT_WORDS = {
    "dice": re.compile(r"\broll\b"),
    "supporters": re.compile(r"\bstays?\b"),
    "substitution": re.compile(r"\b(return|play it)"),
    "new cards": re.compile(r"\b(draw|take)s?\b"),
    "skill": re.compile(r"\bgives?\b"),
}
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
    booking: str = ""

    def draw(self) -> Markup:
        """SVG elements, with no ids and none of the card's text.

        The subject stands in the square from 0 to 100. The backdrop runs on for another 150 to
        each side and 50 above and below, so that it fills a window of any shape.
        """
        luck = Luck(self.seed)
        if self.subject in _EVENTS:
            drawing = _EVENTS[self.subject](luck)
        elif self.subject == "referee":
            colour = _BOOKING_COLOURS.get(self.booking)
            drawing = backdrops.glare(luck) + figure.referee(luck, colour)
        else:
            sky = luck.pick(backdrops.SKIES)
            drawing = backdrops.stadium(luck, sky, goal=self.subject == "keeper")
            drawing += figure.player(luck, self.subject, luck.pick(sky.kits))
        mirror = luck.pick(("", "", ' transform="matrix(-1 0 0 1 100 0)"'))
        return Markup(f'<g stroke-linecap="round" stroke-linejoin="round"{mirror}>{drawing}</g>')


def scene_of(card: Card) -> Scene:
    if card.kind == "event":
        script = fold(card.script)
        subjects = (subject for subject, words in _EVENT_WORDS.items() if words.search(script))
        return Scene(card.id, next(subjects, "board"))
    if card.kind == "referee":
        booking = _BOOKING.search(fold(card.script))
        return Scene(card.id, "referee", booking[1] if booking else "")
    if _KEEPER.search(fold(" ".join((card.id, *card.tags)))):
        return Scene(card.id, "keeper")
    if abs(card.attack - card.defence) <= 1:
        return Scene(card.id, "midfielder")
    return Scene(card.id, "attacker" if card.attack > card.defence else "defender")
