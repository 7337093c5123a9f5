"""Checking any of a designer's files, all at once."""

import functools
import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import attrs

from jalkapallo import limits
from jalkapallo.cards.card import Card, reading_of
from jalkapallo.cards.variant import BUILT_IN, Variant
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.entries import Entry
from jalkapallo.catalog.formats.documents import Document, collector_paused, read_document
from jalkapallo.catalog.formats.sources import (
    SHEET_SUFFIXES,
    Kind,
    Source,
    as_paths,
    find_sources,
    open_source,
)
from jalkapallo.catalog.formats.values import shown
from jalkapallo.catalog.legality import Legality
from jalkapallo.catalog.loading import cards_for, finish, load, open_card_set
from jalkapallo.catalog.sets import CardSet, Definitions, read_card_set
from jalkapallo.catalog.variants import load_variant, read_variant, report_strays
from jalkapallo.errors import DeckError, InputError, Problem
from jalkapallo.files import StrPath, read_bytes
from jalkapallo.script.checks.among_cards import Scripted, check_in_set
from jalkapallo.words import fold


@attrs.frozen
class Note:
    """What is no problem, but a designer should be able to see: how a file was read."""

    file: str
    message: str


@attrs.frozen
class Findings:
    problems: list[Problem]
    files: int
    cards: int
    notes: list[Note]


def validate(
    *paths: StrPath,
    cards: StrPath | Iterable[StrPath] = (),
    variant: StrPath | Variant | None = None,
) -> list[Problem]:
    """Every error and warning in card sets, variants, deck lists, scenario files and logs.

    Args:
        *paths: Files, folders and bundled sets. In a folder, files that are none of these kinds
            are passed over. With no path, the core set.
        cards: Other card sets that these files are used with. Without them, decks and scenarios
            may name the cards of the core set.
        variant: The variant whose deck rules the deck lists must satisfy, if any. Under its
            budget, every card should have a cost.

    Returns:
        The problems, file by file and line by line. Sound files give an empty list.
    """
    return examine(paths or ["core"], as_paths(cards), variant).problems


def examine(
    paths: Sequence[StrPath], others: Sequence[StrPath], variant: StrPath | Variant | None
) -> Findings:
    rules = None if variant is None else load_variant(variant)
    sources = find_sources(paths)
    checked = {os.path.realpath(source.file) for source in sources if os.path.lexists(source.file)}
    run = _Run(rules, with_core=not others)
    with collector_paused():
        for source in find_sources(others):
            if not os.path.lexists(source.file) or os.path.realpath(source.file) not in checked:
                run.read_other(source)
        for source in sources:
            run.read(source)
        run.check_sets_together()
    run.check_the_rest()
    if isinstance(variant, str | os.PathLike) and variant not in BUILT_IN:
        if os.path.realpath(variant) not in checked:
            run.check_given_variant(read_document(variant))
    elif variant is not None:
        run.check_given_variant(Document(None))
    return run.findings()


class _Run:
    """Card sets are read first, because every other kind of file may name their cards."""

    def __init__(self, variant: Variant | None, *, with_core: bool) -> None:
        self._variant, self._with_core = variant, with_core
        self._defined: Definitions = {}
        self._sets: list[CardSet] = []
        self._other_sets: list[CardSet] = []
        self._entries: list[Entry] = []
        self._waiting: list[tuple[Kind, Document]] = []
        self._passed_over: list[str] = []
        self._opened: list[Document] = []
        self._costless: set[Entry] = set()
        self._of_the_variant: list[Problem] = []
        # By file, in order. A document is still taking problems; a list is final.
        self._results: dict[str, Document | list[Problem]] = {}

    def read_other(self, source: Source) -> None:
        try:
            if document := open_card_set(source):
                self._other_sets.append(read_card_set(document, self._defined))
        except InputError as error:
            self._results[source.file] = error.problems

    def read(self, source: Source) -> None:
        try:
            if opened := open_source(source):
                kind, document = opened
                self._results[source.file] = document
                self._opened.append(document)
                if kind == "cards":
                    self._sets.append(read_card_set(document, self._defined))
                else:
                    self._waiting.append(opened)
            elif source.file.lower().endswith(SHEET_SUFFIXES):
                self._passed_over.append(source.file)
        except InputError as error:
            self._results[source.file] = error.problems

    def check_sets_together(self) -> None:
        sets = [*self._other_sets, *self._sets]
        try:
            entries = finish(sets, cards_for(sets) if self._with_core else ())
        except InputError as error:  # a file has reached the limit of errors
            self._results[error.problems[-1].file or ""] = error.problems
            return
        self._entries = [entry for entry in entries if entry.card.id]
        scripted = [
            Scripted(card.kind, card.attack, card.defence, card.shirt, card.tags, reading_of(card))
            for card in (entry.card for entry in self._entries)
        ]
        for index, key, found in check_in_set(scripted):
            entry = self._entries[index]
            # The blanks that stand in for a card's faulty values must not cause warnings.
            if not (entry.spot.has_fault("kind") if key == "script" else entry.spot.has_fault()):
                within = (entry.card.script, found.start, found.end) if key == "script" else None
                document, path = entry.spot_of(key)
                code, message = found.code, found.message
                document.report((*path, key), code, message, severity="warning", within=within)
        for other in self._other_sets:
            if errors := [each for each in other.document.problems if each.severity == "error"]:
                self._results = {other.document.file or "": errors, **self._results}

    def check_the_rest(self) -> None:
        for kind, document in self._waiting:
            file = document.file or ""
            try:
                if kind == "variant":
                    self._check_variant(document, read_variant(document))
                elif kind == "deck":
                    document.note_encoding(read_bytes(file, DeckError, limits.DECK_LIST_BYTES))
                    self._results[file] = self._check_deck(file)
                elif kind == "scenarios":
                    from jalkapallo.project.scenarios.reading import check_scenario_file

                    self._results[file] = check_scenario_file(file, self._every_card)
                else:
                    from jalkapallo.replay.reading import read_log

                    read_log(file)
            except InputError as error:
                self._results[file] = error.problems

    def check_given_variant(self, document: Document) -> None:
        """The variant that the files are checked against, when it is not one of them."""
        if self._variant:
            self._check_variant(document, self._variant)
            self._of_the_variant = document.problems

    def findings(self) -> Findings:
        problems = [
            problem
            for result in self._results.values()
            for problem in (result if isinstance(result, list) else result.problems)
        ]
        cards = sum(len(each.entries) for each in self._sets)
        notes = [note for document in self._opened for note in _notes_on(document)]
        notes += [Note(file, "Not read: it is no card set.") for file in self._passed_over]
        return Findings(problems + self._of_the_variant, len(self._results), cards, notes)

    @functools.cached_property
    def _own_cards(self) -> CardDatabase:
        return CardDatabase(entry.card for entry in self._entries)

    @functools.cached_property
    def _every_card(self) -> CardDatabase:
        own, core = self._own_cards, load() if self._with_core else ()
        ids = {card.id for card in own}
        return CardDatabase([*own, *(card for card in core if card.id not in ids)])

    @functools.cached_property
    def _nearest_cards(self) -> CardDatabase:
        """A card of the designer's own wins over a core card of the same name."""
        own = {card.id for card in self._own_cards}
        taken = {name for card in self._own_cards for name in _names_of(card)}
        return CardDatabase(
            card for card in self._every_card if card.id in own or not taken & _names_of(card)
        )

    def _check_variant(self, document: Document, variant: Variant) -> None:
        if variant.deck.banned or variant.deck.limits or variant.deck.sets:
            report_strays(document, variant, self._every_card)
        if variant.deck.budget is None or variant.decks == "shared":
            return
        legality = Legality(variant)
        message = (
            f"This card has no cost, so it takes nothing of the budget of {shown(variant.name)}. "
            "Give it a cost, or 0 if it is free."
        )
        for entry in (entry for each in self._sets for entry in each.entries):
            has_cost = "cost" in {*entry.record, *entry.set_by_errata} or entry.card.reprints
            if has_cost or entry in self._costless or entry.spot.has_fault("cost"):
                continue
            if legality.allows(entry.card):
                self._costless.add(entry)
                entry.spot.warn("cost", "no-cost", message)

    def _check_deck(self, file: str) -> list[Problem]:
        from jalkapallo.catalog.decks.lists import read_deck
        from jalkapallo.catalog.decks.rules import check_deck

        try:
            listed = read_deck(Path(file), self._nearest_cards)
        except DeckError:
            if len(self._nearest_cards) == len(self._every_card):
                raise
            listed = read_deck(Path(file), self._every_card)
        breaches = check_deck(listed.deck, self._variant) if self._variant else []
        return [*listed.locate(breaches), *listed.warnings]


def _names_of(card: Card) -> set[str]:
    return set(map(fold, (card.id, card.name.en, card.name.fi, *card.formerly))) - {""}


def _notes_on(document: Document) -> Iterator[Note]:
    file = document.file or ""
    if document.code_page:
        advice = "If its letters come out wrong, save it as UTF-8."
        yield Note(file, f"Read as {document.code_page}. {advice}")
    if quiet := [what for what, has_warning in document.left.items() if not has_warning]:
        yield Note(file, f"Not read: {'; '.join(quiet)}.")
