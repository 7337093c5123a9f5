"""Loading card sets. Each is read by itself, and `finish` then takes them all together."""

import contextlib
import functools
import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from jalkapallo.cards.card import Card, Origin, mark_loaded
from jalkapallo.catalog.database import CardDatabase, names_of
from jalkapallo.catalog.entries import Entry, Spot
from jalkapallo.catalog.formats.documents import Document, collector_paused
from jalkapallo.catalog.formats.records import SCHEMA, origins_of
from jalkapallo.catalog.formats.sources import Source, bundled_sets, find_sources, open_source
from jalkapallo.catalog.names import Names
from jalkapallo.catalog.passes import run_passes
from jalkapallo.catalog.printings import cards_named, report_missing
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
    with collector_paused():  # until the documents are gone, or it would go through them all
        return load_sets(sources)[0]


def load_with_documents(*sources: StrPath) -> tuple[CardDatabase, list[Document]]:
    cards, sets = load_sets(sources)
    return cards, [each.document for each in sets]


def load_sets(
    sources: Sequence[StrPath],
    beside: Iterable[Card] = (),
    *,
    alone: bool = False,
    words: Iterable[Origin] = (),
) -> tuple[CardDatabase, list[CardSet]]:
    """The cards, and the sets as they are written. The arguments are as for `finish`."""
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
            entries = finish(sets, beside, alone=alone or len(sets) < len(read), words=words)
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
        sound = (entry.card for entry in entries if not entry.spot.has_fault())
        return CardDatabase(map(mark_loaded, sound)), sets


def load_apart(
    source: StrPath, others: Iterable[StrPath], beside: Collection[Card] = (), *, alone: bool
) -> tuple[CardDatabase, list[CardSet]]:
    """A set by itself, though its card text may name the tags of `others` or the bundled sets."""
    with contextlib.suppress(CardSetError):
        return load_sets([source], beside, alone=alone)
    words = [origin for cards in _each_alone(others) for origin in origins_of(cards)]
    return load_sets([source], beside, alone=alone, words=words)


def finish(
    sets: Sequence[CardSet],
    beside: Iterable[Card] = (),
    *,
    alone: bool = False,
    words: Iterable[Origin] = (),
) -> list[Entry]:
    """`run_passes` on files. If they are `alone`, without the sets that they add to, a reprint
    or an erratum of a card that is not loaded is passed over.
    """
    return run_passes(sets, beside, (lambda *_: None) if alone else _report_missing, words)


def cards_for(sets: Sequence[CardSet], sources: Iterable[StrPath] = ()) -> list[Card]:
    """The sets that these add to but do not include, from `sources` or else the bundled ones."""
    wanted = {name for each in sets for name in cards_named(each)}
    if wanted:
        own = Names({entry.card.id: entry.card for each in sets for entry in each.entries})
        wanted = {name for name in wanted if not own.cards(name)}
    found: list[Card] = []
    for cards in _each_alone(sources) if wanted else ():
        if held := {name for name in wanted if names_of(cards).cards(name)}:
            found += cards
            wanted -= held
            if not wanted:
                break
    return found


def _each_alone(sources: Iterable[StrPath]) -> Iterator[CardDatabase]:
    for source in find_sources(sources):
        if open_card_set(source):
            with contextlib.suppress(CardSetError):  # a faulty set lends nothing
                yield load_apart(source.file, (), alone=True)[0]
    yield from map(load_bundled, bundled_sets())


@functools.cache
def load_bundled(name: str) -> CardDatabase:
    return load_sets([bundled_sets()[name]], alone=True)[0]


def _report_missing(spot: Spot, key: str, name: str, advice: str) -> None:
    """A name that a bundled set has is no slip of the finger."""
    home = next((each for each in bundled_sets() if names_of(load_bundled(each)).cards(name)), "")
    advice = f" It is in the {home} set: load that too." if home else advice
    report_missing(spot, key, name, advice, harmless=bool(home))


def cards_from_dict(
    data: Mapping[str, Any], file: str | None = None, words: Iterable[Origin] = ()
) -> CardDatabase:
    """The cards in the content of a card set, with every check. Raises `CardSetError`."""
    document = Document(data, file, CardSetError)
    cards = build_cards(document, document.check(SCHEMA), words)
    document.raise_errors()
    return cards


def build_cards(
    document: Document, checked: Mapping[str, Any] | None, words: Iterable[Origin] = ()
) -> CardDatabase:
    """The sound cards of any file that has `cards` at its top. The rest is reported to it."""
    entries = finish([build_set(document, checked, {})], words=words)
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
