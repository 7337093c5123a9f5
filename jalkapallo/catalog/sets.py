"""One card set, read by itself: the first pass of loading."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias

import attrs

from jalkapallo import files
from jalkapallo.cards.card import Card, Origin
from jalkapallo.cards.text import as_text
from jalkapallo.catalog.card_checks import (
    check_card,
    check_tag,
    check_text,
    check_texts,
    checked_date,
)
from jalkapallo.catalog.entries import Entry, Spot
from jalkapallo.catalog.formats.documents import Document, collector_paused
from jalkapallo.catalog.formats.records import SCHEMA, card_from_record, is_extra, tag_words_in
from jalkapallo.catalog.ids import id_of
from jalkapallo.script.tags import tag_key

# Each id so far, and where it was defined.
Definitions: TypeAlias = dict[str, Spot]

# What stands in for a faulty value, so that one fault in a card does not become more faults in
# the decks and scripts that name it.
_BLANKS = {"kind": "player", "name": "", "attack": 0, "defence": 0, "shirt": 0}


@attrs.frozen
class CardSet:
    """A set as it is written. In `printed`, a reprint has blanks and no erratum is applied."""

    document: Document
    data: Mapping[str, Any]  # what the schema has passed
    origin: Origin
    printed: list[Card]
    entries: list[Entry]  # the same cards, for the later passes to change


def read_card_set(document: Document, defined: Definitions) -> CardSet:
    """The set in a file. Its ids are added to `defined`, and its faults reported to `document`."""
    return build_set(document, document.check(SCHEMA), defined, Path(document.file or ""))


def build_set(
    document: Document,
    checked: Mapping[str, Any] | None,
    defined: Definitions,
    source: Path | None = None,
) -> CardSet:
    """The set in any kind of file that has `cards` at its top, from what `document.check` gave.

    `source` is the file that names the set, and whose folder holds its art.
    """
    checked = checked or {}
    origin = _origin(document, checked, source)
    defaults = _BLANKS | ({"own_wording": True} if checked.get("own_wording") else {})
    entries = []
    with collector_paused():
        for at, given in enumerate(checked.get("cards", ())):
            if given is not None:
                spot = Spot(document, ("cards", at))
                record = check_card(spot, given, origin.folder)
                card_id = _claim_id(spot, record, defined)
                card = card_from_record({**defaults, **record, "id": card_id}, origin)
                entries.append(Entry(card, spot, record))
    return CardSet(document, checked, origin, [entry.card for entry in entries], entries)


def _origin(document: Document, checked: Mapping[str, Any], source: Path | None) -> Origin:
    check_texts(Spot(document, ()), checked)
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
        released=checked_date(Spot(document, ()), checked, "released"),
        extra={key: value for key, value in checked.items() if is_extra(key)},
        tag_words=tag_words_in(checked),
    )


def _claim_id(spot: Spot, record: Mapping[str, Any], defined: Definitions) -> str:
    """The card's id, or nothing if it cannot have it."""
    if spot.has_fault("id"):
        return ""
    card_id = id_of(record)
    key = "id" if "id" in record else "name"
    if not card_id:
        if "name" in record and not spot.has_fault(key):
            spot.error(key, "bad-id", "No id can be made from this name. Give the card an id.")
        elif "reprints" in record and not spot.has_fault(key):
            spot.error("id", "missing-key", '"id" is missing: a reprint needs one of its own.')
    elif card_id in defined:
        where = where_is(defined[card_id], seen_from=spot.document)
        advice = "" if "id" in record else " Give one of the two an id of its own."
        spot.error(key, "duplicate-id", f'"{card_id}" is already defined{where}.{advice}')
        return ""
    else:
        defined[card_id] = Spot(spot.document, (*spot.path, key))
    return card_id


def where_is(spot: Spot, *, seen_from: Document) -> str:
    """As in " on line 3 of winter.yaml"."""
    document = spot.document
    place = document.place(spot.path)
    where = f" on line {place['line']}" if "line" in place else ""
    where += f" ({place['cell']})" if "!" in place.get("cell", "") else ""
    if document is seen_from:
        return where
    file = Path(document.file or "")
    if file.parent == files.bundled("cardsets"):
        return f" in the {file.stem} set"
    return f"{where} of {document.file}"
