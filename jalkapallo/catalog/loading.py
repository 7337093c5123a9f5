"""Loading card sets."""

import os
from collections.abc import Iterable
from pathlib import Path

from jalkapallo.cards.card import Card
from jalkapallo.cards.text import Text
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.formats.documents import Document, collector_paused
from jalkapallo.catalog.formats.records import SCHEMA, Definitions, build_cards
from jalkapallo.catalog.formats.sources import Source, find_sources, open_source
from jalkapallo.catalog.labels import with_borrowed_labels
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
    cards: list[Card] = []
    documents: list[Document] = []
    problems: list[Problem] = []
    defined: Definitions = {}
    labels: dict[str, Text] = {}
    with collector_paused():
        for source in find_sources(sources or ["core"]):
            try:
                if document := open_card_set(source):
                    documents.append(document)
                    cards += read_card_set(document, defined, labels).values()
                    problems += document.problems
            except InputError as error:
                problems += error.problems
        errors = [problem for problem in problems if problem.severity == "error"]
        if errors or not documents:
            raise CardSetError(errors or _no_card_sets(sources))
        return CardDatabase(with_borrowed_labels(cards, labels)), documents


def read_card_set(
    document: Document, defined: Definitions, labels: dict[str, Text] | None = None
) -> dict[int, Card]:
    """A file's cards by position, fit to play only if no error was reported to `document`."""
    source = Path(document.file or "")
    return build_cards(
        document, document.check(SCHEMA), source=source, defined=defined, labels=labels, mend=True
    )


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
