"""What is on a card's face, whether it is printed or shown in a page."""

import re
import unicodedata
from itertools import groupby, islice

import attrs

from jalkapallo.cards.card import Card, origin_of
from jalkapallo.cards.text import Text
from jalkapallo.errors import printable
from jalkapallo.render.scenery import Scene, scene_of

_KIND_NAMES = {
    "player": Text("Player", "Pelaaja"),
    "event": Text("Event", "Tapahtuma"),
    "referee": Text("Referee", "Erotuomari"),
}
_COST = Text("Cost", "Hinta")
# Far more than a face can hold, so that a stranger's megabyte of text costs nothing to set.
_LONGEST_LINE, _LONGEST_PASSAGE = 200, 1_600
# No language stacks more accents or invisible joiners than this on one letter.
_MOST_MARKS = 4
# Word processors end a line inside a paragraph or a cell with the rarer ones.
_LINE_END = re.compile("\r\n|[\r\n\v\x85\u2028\u2029]")


@attrs.frozen(kw_only=True)
class Face:
    """One card in one language. Two equal faces need not both be printed.

    A number that the card does not show is an empty string.
    """

    kind: str
    kind_name: str
    name: str
    tags: str
    shirt: str
    attack: str
    defence: str
    cost: str
    rules: str
    flavour: str
    credit: str  # its number, rarity and artist
    scene: Scene = attrs.field(eq=False)
    # A copy of a set under another file name has another name, but the same faces.
    set_name: str = attrs.field(eq=False)


def face_of(card: Card, lang: str = "en") -> Face:
    return Face(
        kind=card.kind,
        kind_name=_KIND_NAMES[card.kind].get(lang),
        name=_line(card.name.get(lang)),
        tags=_line(" · ".join(card.tag_labels(lang))),
        shirt=str(card.shirt or ""),
        attack=_points(card, card.attack),
        defence=_points(card, card.defence),
        cost=f"{_COST.get(lang)} {card.cost}" if card.cost else "",
        rules=_passage(card.rules_text(lang)),
        flavour=_passage(card.flavour.get(lang)),
        credit=_credit(card),
        scene=scene_of(card),
        set_name=_line(origin_of(card).name.get(lang) or card.set),
    )


def hand_order(card: Card) -> tuple[int, int, str]:
    """As one would sort a hand: players by shirt, then event cards, then referee cards."""
    return list(_KIND_NAMES).index(card.kind), card.shirt, card.id


def _credit(card: Card) -> str:
    number = "" if card.number is None else str(card.number)
    return _line(" · ".join(filter(None, (number, card.rarity, card.artist))))


def _points(card: Card, points: int) -> str:
    if card.kind == "player":
        return str(points)
    return f"{points:+}".replace("-", "−") if points else ""


def _line(text: str) -> str:
    return _passage(_LINE_END.sub(" ", text), _LONGEST_LINE)


def _passage(text: str, longest: int = _LONGEST_PASSAGE) -> str:
    text = unicodedata.normalize("NFC", text.strip()[: longest + 1]).replace("\t", " ")
    cut = len(text) > longest
    text = "\n".join(map(printable, _LINE_END.split(text)))
    return _unstacked(text[:longest]) + "…" * (cut or len(text) > longest)


def _unstacked(text: str) -> str:
    """A tower of accents would be drawn across the face, and takes seconds to set."""
    if text.isascii():
        return text
    runs = groupby(text, lambda letter: unicodedata.category(letter) in ("Mn", "Me", "Cf"))
    return "".join("".join(islice(run, _MOST_MARKS if marks else None)) for marks, run in runs)
