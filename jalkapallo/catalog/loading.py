"""Loading card sets. Each is read by itself, and `finish` then takes them all together."""

import functools
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from jalkapallo.cards.card import Card
from jalkapallo.catalog.card_checks import check_names, check_scripts
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.entries import Entry, Spot
from jalkapallo.catalog.formats.documents import Document, collector_paused
from jalkapallo.catalog.formats.records import SCHEMA, labels_of, origins_of
from jalkapallo.catalog.formats.sources import Source, bundled_sets, find_sources, open_source
from jalkapallo.catalog.formats.values import shown
from jalkapallo.catalog.labels import lend_labels
from jalkapallo.catalog.printings import cards_named, link_printings
from jalkapallo.catalog.sets import CardSet, Definitions, build_set, read_card_set
from jalkapallo.errors import CardSetError, InputError, Problem
from jalkapallo.files import StrPath

_OTHER_KINDS = {
    "variant": "a variant",
    "scenarios": "a scenario file",
    "deck": "a deck list (a card sheet is .csv or .tsv)",
    "log": "a match log",
}


def load(*sources: StrPath) -> CardDatabase:
    """Load cards. With no source, the bundled core set.

    Args:
        *sources: Bundled sets by id, card files (YAML, JSON, CSV, TSV, XLSX or ODS) and folders.
            A folder gives every card set in it and below it.

    Raises:
        CardSetError: With every error in every source. Warnings are left to `validate`.
    """
    return load_with_documents(*sources)[0]


def load_with_documents(*sources: StrPath) -> tuple[CardDatabase, list[Document]]:
    cards, sets = load_sets(sources)
    return cards, [each.document for each in sets]


def load_sets(
    sources: Sequence[StrPath], *, alone: bool = False
) -> tuple[CardDatabase, list[CardSet]]:
    """The cards, and the sets as they are written. `alone` is as for `finish`."""
    read: list[CardSet | InputError] = []
    defined: Definitions = {}
    with collector_paused():
        for source in find_sources(sources or ["core"]):
            try:
                if document := open_card_set(source):
                    read.append(read_card_set(document, defined))
            except InputError as error:
                read.append(error)
        sets = [each for each in read if isinstance(each, CardSet)]
        try:
            # A file that could not be read may well hold the cards that the others name.
            entries = finish(sets, alone=alone or len(sets) < len(read))
        except InputError as error:
            raise CardSetError(error.problems) from None
        errors = [
            problem
            for each in read
            for problem in (each.document if isinstance(each, CardSet) else each).problems
            if problem.severity == "error"
        ]
        if errors or not sets:
            raise CardSetError(errors or _no_card_sets(sources))
        return CardDatabase(entry.card for entry in entries), sets


def finish(
    sets: Sequence[CardSet], beside: Iterable[Card] = (), *, alone: bool = False
) -> list[Entry]:
    """Every pass that needs all the sets. Their faults are reported to their documents.

    Args:
        sets: The sets, each read by itself.
        beside: Loaded cards that the sets may name. Those whose ids the sets do not take come
            first in the result.
        alone: The sets may be without those that they add to, so a reprint or an erratum of a
            card that is not loaded is passed over.
    """
    entries = [entry for each in sets for entry in each.entries]
    taken = {entry.card.id for entry in entries}
    beside = list(beside)
    entries[:0] = [Entry.finished(card) for card in beside if card.id not in taken]
    labels = labels_of([*(each.origin for each in sets), *origins_of(beside)])
    link_printings(entries, sets, (lambda *_: None) if alone else _report_missing)
    lend_labels(entries, labels)
    check_names(entries, labels)
    check_scripts(entries, labels)
    return entries


def bundled_cards_for(sets: Sequence[CardSet]) -> list[Card]:
    """The bundled sets that these add to, but do not include."""
    names = {name for each in sets for name in cards_named(each)}
    names -= {entry.card.id for each in sets for entry in each.entries}
    if not names:
        return []
    own = CardDatabase(entry.card for each in sets for entry in each.entries if entry.card.id)
    homes = {_home_of(name) for name in names if not own._named(name)}
    return [card for home in bundled_sets() if home in homes for card in _bundled(home)]


@functools.cache
def _bundled(name: str) -> CardDatabase:
    return load_sets([name], alone=True)[0]


def _home_of(name: str) -> str | None:
    return next((home for home in bundled_sets() if _bundled(home)._named(name)), None)


def _report_missing(spot: Spot, key: str, name: str, advice: str) -> None:
    """A warning if no loaded card can be the worse for it, and otherwise an error."""
    if home := _home_of(name):
        advice = f" It is in the {home} set: load that too."
    harmless = home if key == "card" else _is_whole(spot.document.data["cards"][spot.path[1]])
    message = f"No loaded card is called {shown(name)}.{advice}"
    (spot.warn if harmless else spot.error)(key, "unknown-card", message)


def _is_whole(record: Mapping[str, Any]) -> bool:
    """Whether a reprint gives all that it takes to play it, as one that was saved alone does."""
    needed = ("attack", "defence", "shirt") if record.get("kind") == "player" else ("script",)
    return all(record.get(key) is not None for key in ("kind", "name", *needed))


def cards_from_dict(data: Mapping[str, Any], file: str | None = None) -> CardDatabase:
    """The cards in the content of a card set, with every check. Raises `CardSetError`."""
    document = Document(data, file, CardSetError)
    cards = build_cards(document, document.check(SCHEMA))
    document.raise_errors()
    return cards


def build_cards(document: Document, checked: Mapping[str, Any] | None) -> CardDatabase:
    """The sound cards of any file that has `cards` at its top. The rest is reported to it."""
    entries = finish([build_set(document, checked, {})])
    return CardDatabase(entry.card for entry in entries if not entry.spot.has_fault())


def open_card_set(source: Source) -> Document | None:
    kind, document = open_source(source) or ("cards", None)
    if kind == "cards":
        return document
    if source.named:
        message = f"This is {_OTHER_KINDS[kind]}, not a card set."
        raise InputError([Problem(code="not-a-card-set", message=message, file=source.file)])
    return None


def _no_card_sets(folders: Iterable[StrPath]) -> list[Problem]:
    message = "There is no card set in this folder."
    return [Problem(code="not-found", message=message, file=os.fspath(each)) for each in folders]
