"""Cards in a terminal: one as a face, and many as a table."""

from collections.abc import Iterable
from typing import Any

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from jalkapallo.cards.card import Card
from jalkapallo.catalog.formats.records import card_to_dict
from jalkapallo.catalog.query.terms import number_of
from jalkapallo.cli.output import console, say_json, say_table
from jalkapallo.errors import printable

_FACE_WIDTH = 48
_NUMBERS = ("shirt", "attack", "defence")
COLOURS = {"player": "green", "event": "blue", "referee": "yellow"}
_FINNISH = {
    "player": "pelaaja",
    "event": "tapahtuma",
    "referee": "erotuomari",
    "name": "nimi",
    "kind": "laji",
    "shirt": "paita",
    "attack": "hyökkäys",
    "defence": "puolustus",
    "cost": "hinta",
    "copies": "kpl",
    "set": "setti",
    "script": "skripti",
    "notes": "muistiinpanot",
    "text": "teksti",
}


def say_cards_json(cards: Iterable[Card]) -> None:
    records: list[dict[str, Any]] = [{**card_to_dict(card), "set": card.set} for card in cards]
    say_json({"cards": records})


def say_card_table(cards: Iterable[Card], lang: str, *, with_text: bool) -> None:
    header = ["id", "name", "kind", *_NUMBERS, "cost", *["text"] * with_text]
    rows = (
        [
            card.id,
            card.name.get(lang),
            _word(card.kind, lang),
            *("" if (n := number_of(card, name)) is None else n for name in _NUMBERS),
            card.cost,
            *([" ".join(card.rules_text(lang).split())] if with_text else []),
        ]
        for card in cards
    )
    say_table([_word(each, lang) for each in header], rows, "<<<>>>>" + "<" * with_text)


def say_card(card: Card, lang: str) -> None:
    """The face in a frame, and below it what only a designer needs."""
    kind = " · ".join((_word(card.kind, lang).capitalize(), *card.tag_labels(lang)))
    parts: list[RenderableType] = [_text(card.name.get(lang), "bold"), _text(kind, "dim")]
    numbers = "   ".join(
        f"{_word(name, lang).capitalize()} {number:{'' if card.kind == 'player' else '+'}}"
        for name in _NUMBERS
        if (number := number_of(card, name)) is not None
    )
    for text, style in (
        (numbers, "bold"),
        (card.rules_text(lang), ""),
        (card.flavour.get(lang), "italic"),
    ):
        if text:
            parts += [Text(), _text(text, style)]
    screen = console()
    screen.print(
        Panel(Group(*parts), box.ROUNDED, border_style=COLOURS[card.kind], width=_FACE_WIDTH)
    )
    facts = {key: str(getattr(card, key)) for key in ("id", "set", "cost", "copies")}
    facts |= {"script": card.script, "notes": card.notes}
    for key, value in facts.items():
        if value:
            screen.print(_text(f"{_word(key, lang)}: {value.strip()}", "dim"), soft_wrap=True)


def _word(word: str, lang: str) -> str:
    return _FINNISH.get(word, word) if lang == "fi" else word


def _text(text: str, style: str) -> Text:
    return Text("\n".join(map(printable, text.splitlines())), style, overflow="fold")
