"""Cards that a program makes or changes. They go through the passes that a file's cards do."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import attrs

from jalkapallo.cards.card import KINDS, Card, origin_of
from jalkapallo.catalog.database import only_cards
from jalkapallo.catalog.entries import Entry
from jalkapallo.catalog.formats.documents import Document
from jalkapallo.catalog.formats.records import (
    KEYS,
    SCHEMA,
    card_to_dict,
    labels_of,
    origins_of,
    text_to_data,
    to_data,
)
from jalkapallo.catalog.formats.values import shown
from jalkapallo.catalog.passes import run_passes
from jalkapallo.catalog.printings import following, looks_of
from jalkapallo.catalog.sets import CardSet, build_set
from jalkapallo.errors import CardSetError, UsageError, check_type

to_dict = card_to_dict


def from_dict(data: Mapping[str, Any], cards: Iterable[Card]) -> Card:
    check_type("data", data, Mapping, "a card's keys and values")
    card_set = _read([data])
    run_passes([card_set], only_cards(cards))
    card_set.document.raise_errors()
    return card_set.entries[0].card


def replace(card: Card, changes: Mapping[str, Any], cards: Iterable[Card]) -> Card:
    others = only_cards(cards)
    changes = dict(changes)
    record = card_to_dict(card)
    if "extra" in changes:
        if not isinstance(extra := changes.pop("extra"), Mapping):
            raise UsageError(f"extra is the card's x- keys and their values, not {shown(extra)}.")
        record = {key: value for key, value in record.items() if key in KEYS} | dict(extra)
    card_set = _read([record | {key: to_data(value) for key, value in changes.items()}])
    for problem in card_set.document.problems:
        if problem.code in ("unknown-key", "wrong-type"):
            raise UsageError(problem.message)
    card_set.document.raise_errors()

    (entry,) = card_set.entries
    fields = {
        each.name.lstrip("_"): getattr(card, each.name) for each in attrs.fields(Card) if each.init
    }
    fields |= {key: getattr(entry.card, key) for key in (*KEYS, "extra") if key != "kind"}
    fields |= {"errata": ()} if "id" in changes else {}
    fields |= {"family": None} if changes.keys() & {"id", "formerly", "reprints"} else {}
    fields |= {"art_folder": None} if "art" in changes else {}
    entry.card = KINDS[entry.card.kind](**fields)
    # Its script may name cards that are not at hand, so it is read again only if it must be.
    if not changes.keys() & {"script", "kind"}:
        entry = Entry.finished(entry.card)
    run_passes([attrs.evolve(card_set, data={}, origin=origin_of(card), entries=[entry])], others)
    card_set.document.raise_errors()
    return entry.card


def with_cards(cards: Sequence[Card], given: Sequence[Card]) -> list[Card]:
    """`cards`, each in its place, and then those of `given` whose ids are new."""
    old, new = {card.id: card for card in cards}, {card.id: card for card in given}
    kept = [
        following(card, old[card.reprints], new[card.reprints])
        if card.reprints in new and card.reprints in old
        else card
        for card in cards
    ]
    labels = {tag: text_to_data(label) for tag, label in labels_of(origins_of(given)).items()}
    card_set = _read(list(map(card_to_dict, new.values())), tags=labels)
    card_set.document.raise_errors()
    for entry, card in zip(card_set.entries, new.values(), strict=True):
        entry.card = card
    final = {entry.card.id: entry.card for entry in run_passes([card_set], kept)}
    card_set.document.raise_errors()
    for card in given:
        if card.reprints:  # what it lacks, it lacks on purpose
            final[card.id] = attrs.evolve(final[card.id], **looks_of(card))
    return [final[card_id] for card_id in old | new]


def _read(records: Sequence[Mapping[str, Any]], **keys: Any) -> CardSet:
    document = Document({"cards": list(map(dict, records)), **keys}, None, CardSetError)
    return build_set(document, document.check(SCHEMA), {})
