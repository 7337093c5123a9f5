"""Cards in a terminal: one as a face, and many as a table."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from jalkapallo.cards.card import Card, standard_text
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.formats.records import card_to_dict, erratum_to_dict
from jalkapallo.catalog.legality import Legality
from jalkapallo.catalog.query.terms import number_of
from jalkapallo.cli.output import console, say_json, say_table
from jalkapallo.cli.views.card_phrases import PHRASES
from jalkapallo.cli.views.changes import erratum_line, key_name, plainly
from jalkapallo.errors import printable
from jalkapallo.phrases import Phrasebook

_FACE_WIDTH = 48
_NUMBERS = ("shirt", "attack", "defence")
COLOURS = {"player": "green", "event": "blue", "referee": "yellow"}
_FACTS = ("id", "set", "released", "number", "rarity", "artist", "cost", "copies", "reprints")


def say_cards_json(cards: Iterable[Card], variant: Variant | None = None) -> None:
    rules = Legality(variant) if variant else None
    say_json({"cards": [_record(card, rules) for card in cards]})


def _record(card: Card, rules: Legality | None) -> dict[str, Any]:
    record = card_to_dict(card) | {"set": card.set}
    if card.released:
        record["released"] = card.released.isoformat()
    if card.errata:
        record["errata"] = list(map(erratum_to_dict, card.errata))
    if rules:
        record |= {"legality": rules.status(card), "limit": rules.limit(card)}
    return record


def say_card_table(
    cards: Sequence[Card], lang: str, variant: Variant | None = None, *, with_text: bool
) -> None:
    say = Phrasebook(PHRASES, lang)
    columns: dict[str, list[object]] = {
        "id": [card.id for card in cards],
        "name": [card.name.get(lang) for card in cards],
        "kind": [say(card.kind) for card in cards],
        **{key: [_blank(number_of(card, key)) for card in cards] for key in (*_NUMBERS, "cost")},
    }
    if any(card.rarity for card in cards):
        columns["rarity"] = [card.rarity for card in cards]
    if variant and (rules := Legality(variant)):
        marks = [
            "" if rules.status(card) == "legal" else _status(card, rules, say) for card in cards
        ]
        columns |= {"legality": list(marks)} if any(marks) else {}
    if with_text:
        columns["text"] = [" ".join(card.rules_text(lang).split()) for card in cards]
    align = "".join(">" if key in (*_NUMBERS, "cost") else "<" for key in columns)
    say_table(list(map(say, columns)), zip(*columns.values(), strict=True), align)


def card_rows(cards: Sequence[Card], lang: str, variant: Variant | None) -> list[list[str | int]]:
    """A header and a row for each card, as a reader in one language wants them in a sheet."""
    rules = Legality(variant) if variant else None
    own_keys = list(dict.fromkeys(key for card in cards for key in card.extra))
    header = ["id", "name", "kind", *_NUMBERS, "cost", "copies", "tags", "rules_text", "set"]
    header += ["number", "rarity", "artist", *(["legality"] if rules else []), *own_keys]
    rows = (
        [
            card.id,
            card.name.get(lang),
            card.kind,
            *(_blank(number_of(card, key)) for key in (*_NUMBERS, "cost", "copies")),
            ", ".join(card.tag_labels(lang)),
            card.rules_text(lang),
            *(card.set, _blank(card.number), card.rarity, card.artist),
            *([rules.status(card)] if rules else []),
            *(_cell(card.extra.get(key)) for key in own_keys),
        ]
        for card in cards
    )
    return [list(header), *rows]


def say_card(
    card: Card, lang: str, variant: Variant | None = None, reprints: Sequence[str] = ()
) -> None:
    """The face in a frame, and below it what the face does not say."""
    say = Phrasebook(PHRASES, lang)
    kind = " · ".join((say(card.kind).capitalize(), *card.tag_labels(lang)))
    parts: list[RenderableType] = [_text(card.name.get(lang), "bold"), _text(kind, "dim")]
    numbers = "   ".join(
        f"{say(name).capitalize()} {number:{'' if card.kind == 'player' else '+'}}"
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
    if variant:
        rules = Legality(variant)
        line = f"{variant.name}: {_status(card, rules, say)}"
        screen.print(_text(line, "" if rules.allows(card) else "bold red"), soft_wrap=True)
    for key, value in _facts(card, reprints, lang):
        if value != "":
            screen.print(_text(f"{key_name(key, say)}: {value}".strip(), "dim"), soft_wrap=True)
    history = {
        "errata": [erratum_line(each, say) for each in card.errata],
        "rulings": [
            f"{each.date}: " * bool(each.date) + each.text.get(lang) for each in card.rulings
        ],
    }
    for key, lines in history.items():
        if lines:
            rows = (line.replace("\n", "\n    ") for line in lines)
            screen.print(_text("\n  ".join((f"{say(key)}:", *rows)), ""), soft_wrap=True)


def _facts(card: Card, reprints: Sequence[str], lang: str) -> Iterator[tuple[str, object]]:
    yield from ((key, _blank(getattr(card, key))) for key in _FACTS)
    yield "reprinted as", ", ".join(reprints)
    yield "formerly", ", ".join(card.formerly)
    yield "script", card.script.strip()
    understood = standard_text(card, lang)
    yield "understood as", understood if understood != card.rules_text(lang) else ""
    yield "notes", card.notes
    yield from ((key, plainly(value)) for key, value in card.extra.items())


def _status(card: Card, rules: Legality, say: Phrasebook) -> str:
    return say(rules.status(card), limit=rules.limit(card))


def _blank(value: int | str | None) -> int | str:
    return "" if value is None else value


def _cell(value: Any) -> int | str:
    return _blank(value) if value is None or type(value) is int else plainly(value)


def _text(text: str, style: str) -> Text:
    return Text("\n".join(map(printable, text.splitlines())), style, overflow="fold")
