"""Cards to plain data with the keys of a card set, and back."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import attrs
import cattrs
from cattrs.gen import make_dict_structure_fn

from jalkapallo import files
from jalkapallo.cards.card import KINDS, Card, Origin, origin_of
from jalkapallo.cards.text import Text, as_text
from jalkapallo.catalog.card_checks import check_card, check_tag, check_text
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.formats.documents import Document, collector_paused
from jalkapallo.catalog.formats.values import KeyPath
from jalkapallo.catalog.ids import id_of
from jalkapallo.errors import CardSetError
from jalkapallo.script.tags import tag_key

SCHEMA = "cardset.schema.json"
KEYS = ("id", "kind", *(field.name for field in attrs.fields(Card)[1:] if field.name != "_origin"))

# Each id so far, with the document and the card that defined it.
Definitions = dict[str, tuple[Document, KeyPath]]

_BLANKS = {"kind": "player", "name": "", "attack": 0, "defence": 0, "shirt": 0}
_converter = cattrs.Converter(detailed_validation=False)
_converter.register_structure_hook(Text, lambda value, _: as_text(value))
_converter.register_structure_hook(Origin, lambda value, _: value)
_converter.register_unstructure_hook(Origin, lambda _: None)
_converter.register_unstructure_hook(Text, lambda text: text_to_data(text))
_STRUCTURE = {kind: make_dict_structure_fn(each, _converter) for kind, each in KINDS.items()}


def text_to_data(text: Text) -> str | dict[str, str]:
    if not text.fi:
        return text.en
    return {"en": text.en, "fi": text.fi} if text.en else {"fi": text.fi}


def card_to_dict(card: Card) -> dict[str, Any]:
    """A card as a card set gives it, without the texts and points that it does not have."""
    record = _converter.unstructure(card) | {"kind": card.kind, "tags": list(card.tags)}
    optional = ("text", "flavour", "art", "notes")
    lacked = optional if card.kind == "player" else (*optional, "attack", "defence", "shirt")
    return {key: record[key] for key in KEYS if record[key] or key not in lacked}


def cards_to_dict(cards: Iterable[Card]) -> dict[str, Any]:
    """The cards and their tags' labels. Where two sets label one tag, the first is kept."""
    cards = list(cards)
    labels: dict[str, Text] = {}
    for origin in origins_of(cards):
        labels = {**origin.tags, **labels}
    return {
        "tags": {tag: text_to_data(labels[tag]) for tag in sorted(labels)},
        "cards": [card_to_dict(card) for card in cards],
    }


def origins_of(cards: Iterable[Card]) -> list[Origin]:
    """The sets that the cards came from, each once."""
    return list({id(origin_of(card)): origin_of(card) for card in cards}.values())


def cards_from_dict(data: Mapping[str, Any], file: str | None = None) -> CardDatabase:
    """The cards in the content of a card set, with every check. Raises `CardSetError`."""
    document = Document(data, file, CardSetError)
    cards = build_cards(document, document.check(SCHEMA))
    document.raise_errors()
    return CardDatabase(cards.values())


def build_cards(
    document: Document,
    checked: Mapping[str, Any] | None,
    *,
    source: Path | None = None,
    defined: Definitions | None = None,
    labels: dict[str, Text] | None = None,
    mend: bool = False,
) -> dict[int, Card]:
    """The sound cards under a document's `cards`, by position. The rest is reported to it.

    Args:
        document: Any kind of file that has `cards`, and perhaps `tags`, at its top.
        checked: What `document.check` gave.
        source: The file, which names the set and whose folder holds its art.
        defined: The ids that other sets have taken. These cards' ids are added.
        labels: The tag labels of other sets. This set's new ones are added.
        mend: Give faulty cards too, with blanks filled in, so that one fault in a card does not
            become more faults in the decks and scripts that name it. They must not be played.
    """
    checked = checked or {}
    origin = _origin(document, checked, source)
    if labels is not None:
        labels |= {**origin.tags, **labels}
    defined = {} if defined is None else defined
    cards = {}
    with collector_paused():
        for at, record in enumerate(checked.get("cards", ())):
            if record is None:
                continue
            path = ("cards", at)
            check_card(document, path, record, origin.folder)
            card_id = _claim_id(document, path, record, defined)
            if document.has_fault(path):
                if not mend:
                    continue
                record = _BLANKS | record
            if card_id:
                fields = {**record, "id": card_id, "_origin": origin}
                cards[at] = _STRUCTURE[record["kind"]](fields, Card)
    return cards


def _origin(document: Document, checked: Mapping[str, Any], source: Path | None) -> Origin:
    check_text(document, ("name",), checked.get("name", ""))
    labels = {}
    for tag, label in checked.get("tags", {}).items():
        check_tag(document, ("tags", tag), tag, on_key=True)
        if document.has_fault(("tags", tag)):
            continue
        check_text(document, ("tags", tag), label)
        if tag_key(tag) in labels:
            message = f'The tag "{tag_key(tag)}" is given twice: letter case makes no difference.'
            document.report(("tags", tag), "repeated-key", message, on_key=True)
        labels[tag_key(tag)] = as_text(label)
    return Origin(
        id=checked.get("id", source.stem if source else ""),
        name=as_text(checked.get("name", "")),
        tags={tag: label for tag, label in labels.items() if label},
        folder=source.absolute().parent if source else None,
    )


def _claim_id(
    document: Document, path: KeyPath, record: Mapping[str, Any], defined: Definitions
) -> str:
    if document.has_fault((*path, "id")):
        return ""
    card_id = id_of(record)
    here = (*path, "id" if "id" in record else "name")
    if not card_id:
        if "name" in record and not document.has_fault(here):
            document.report(
                here, "bad-id", "No id can be made from this name. Give the card an id."
            )
    elif card_id in defined:
        where = _where_defined(*defined[card_id], seen_from=document)
        advice = "" if "id" in record else " Give one of the two an id of its own."
        document.report(here, "duplicate-id", f'"{card_id}" is already defined{where}.{advice}')
        return ""
    else:
        defined[card_id] = (document, here)
    return card_id


def _where_defined(document: Document, path: KeyPath, *, seen_from: Document) -> str:
    place = document.place(path)
    where = f" on line {place['line']}" if "line" in place else ""
    where += f" ({place['cell']})" if "!" in place.get("cell", "") else ""
    if document is seen_from:
        return where
    file = Path(document.file or "")
    if file.parent == files.bundled("cardsets"):
        return f" in the {file.stem} set"
    return f"{where} of {document.file}"
