"""`survey`: a designer's folder as it stands, errors and all, for a program that edits it."""

import contextlib
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import attrs

from jalkapallo import files
from jalkapallo.cards.card import mark_loaded
from jalkapallo.cards.text import Text
from jalkapallo.cards.variant import BUILT_IN, Variant
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.catalog.decks.lists import shipped_decks, sound_deck
from jalkapallo.catalog.entries import Entry
from jalkapallo.catalog.formats.documents import Document, collector_paused
from jalkapallo.catalog.formats.records import labels_of
from jalkapallo.catalog.formats.sources import find_sources
from jalkapallo.catalog.formats.values import Bare, meaning
from jalkapallo.catalog.loading import cards_for, finish, load, open_card_set
from jalkapallo.catalog.sets import CardSet, Definitions, read_card_set
from jalkapallo.catalog.sheets.document import SheetDocument
from jalkapallo.catalog.variants import load_variant
from jalkapallo.errors import InputError, Problem, UsageError, check_type
from jalkapallo.project.settings import FILE_NAME, Settings
from jalkapallo.project.validation import validate


@attrs.frozen(kw_only=True)
class WrittenSet:
    """A card set as its file has it.

    Attributes:
        file: The file.
        name: The set's name, or else its id.
        own_wording: Whether its scripts are printed as they are typed.
        cards: Each card's keys and values, sound or not, before any erratum.
        ids: Each card's id. It is empty for a card that cannot have the one it asks for.
    """

    file: Path
    name: Text
    own_wording: bool
    cards: tuple[Mapping[str, Any], ...] = attrs.field(hash=False, repr=False)
    ids: tuple[str, ...] = attrs.field(repr=False)
    _document: Document = attrs.field(eq=False, repr=False)

    @property
    def is_sheet(self) -> bool:
        """Whether the file is a spreadsheet."""
        return isinstance(self._document, SheetDocument)

    def cells(self, index: int, values: Mapping[str, Any]) -> list[tuple[str, str | None, str]]:
        """What to type into a spreadsheet so that a card has these values.

        Args:
            index: The card's place in `cards`. One past the last is a new row.
            values: Keys of a card set. `None` empties a cell.

        Returns:
            For each cell: its column's title, its place, such as `Cards!D14`, and its text. The
            place is `None` if the sheet lacks that column. Any other file has no cells.
        """
        check_type("values", values, Mapping, "a card's keys and values")
        if index not in range(len(self.cards) + 1):
            raise UsageError(f"index must be from 0 to {len(self.cards)}, not {index!r:.40}.")
        if not isinstance(self._document, SheetDocument):
            return []
        return list(self._document.cells_for(index, values))


@attrs.frozen(kw_only=True)
class Survey:
    """What `survey` found.

    Attributes:
        cards: Every card that has no error.
        sets: Every card set that could be opened.
        tags: How each tag that has a label reads on a card.
        decks: The deck lists that open: the folder's by their paths, the shipped ones by name.
        variant: The project's variant, if it names one.
        lang: The project's language, or else `en`.
        problems: The errors and warnings in all of these, but for those that the project ignores.
        files: The files that all this came from, and those that might have been card sets.
    """

    cards: CardDatabase
    sets: tuple[WrittenSet, ...]
    tags: Mapping[str, Text] = attrs.field(hash=False, repr=False)
    decks: Mapping[str, Deck] = attrs.field(hash=False, repr=False)
    variant: Variant | None
    lang: str
    problems: tuple[Problem, ...]
    files: tuple[Path, ...] = attrs.field(repr=False)


def survey(folder: files.StrPath = ".") -> Survey:
    """Read as much of a folder as is sound. A fault in a file raises nothing.

    The cards are those that its `jalkapallo.toml` names. Without one, they are the folder's own,
    beside the core set unless they take its ids.
    """
    folder = files.as_path(folder)
    if not os.path.isdir(folder):  # noqa: PTH112 - never raises
        message = "There is no such folder."
        raise InputError([Problem(code="not-found", message=message, file=str(folder))])
    found = [source.file for source in find_sources([folder])]
    found = [file for file in found if ".jsonl" not in Path(file).suffixes]
    lists = [file for file in found if file.lower().endswith(".deck")]
    problems: list[Problem] = []
    settings, sources, variant, named = None, None, None, None
    try:
        if os.path.lexists(folder / FILE_NAME):
            settings = Settings(str(folder / FILE_NAME))
            sources = settings.sources() or ("core",)
            variant = load_variant(named) if (named := settings.variant()) else None
    except InputError as error:
        problems += error.problems

    with collector_paused():
        sets, read = _read(sources or [folder])
        ids = {card.id for each in sets for card in each.printed}
        if sources is None and ids.isdisjoint(card.id for card in load()):
            sets, read = _read(["core", folder])
        entries = []
        with contextlib.suppress(InputError):  # a file has reached the limit of errors
            entries = finish(sets, cards_for(sets) if sources is None else ())
    cards = _sound(entries)
    if read or lists:
        problems += validate(*read, *lists)
    ignored = settings.ignore if settings else ()
    others: list[files.StrPath] = [
        folder / FILE_NAME,
        *([named] if named and named not in BUILT_IN else []),
    ]
    return Survey(
        cards=cards,
        sets=tuple(map(_as_written, sets)),
        tags=labels_of(each.origin for each in sets),
        decks=dict(_decks({file: file for file in lists} | shipped_decks(), cards)),
        variant=variant,
        lang=(settings and settings.lang) or "en",
        problems=tuple(p for p in problems if p.severity == "error" or p.code not in ignored),
        files=tuple(dict.fromkeys(map(Path, (*read, *found, *others)))),
    )


def _read(paths: Sequence[files.StrPath]) -> tuple[list[CardSet], list[str]]:
    """The sets that open, and their files with those that do not."""
    sets, read = [], []
    defined: Definitions = {}
    for source in find_sources(paths):
        try:
            if document := open_card_set(source):
                sets.append(read_card_set(document, defined))
                read.append(source.file)
        except InputError as error:
            if any(problem.severity == "error" for problem in error.problems):
                read.append(source.file)
    return sets, read


def _sound(entries: Sequence[Entry]) -> CardDatabase:
    faulty = {
        entry.card.id
        for entry in entries
        if any(spot.has_fault() for spot in (entry.spot, *entry.set_by_errata.values()))
    }
    cards = (entry.card for entry in entries if entry.card.id and entry.card.id not in faulty)
    return CardDatabase(
        mark_loaded(card) for card in cards if not (card.reprints and card.reprints in faulty)
    )


def _as_written(card_set: CardSet) -> WrittenSet:
    document = card_set.document
    given = document.data.get("cards") if isinstance(document.data, dict) else None
    given = given if isinstance(given, list) else []
    entries = {entry.spot.path[1]: entry for entry in card_set.entries}
    cards = []
    for at, keys in enumerate(given):
        entry = entries.get(at)
        sound = {} if entry is None else entry.record
        keys = keys if isinstance(keys, dict) else {}
        cards.append(
            {
                str(key): sound[key]
                if key in sound and not document.has_fault(("cards", at, key))
                else _guessed(value)
                for key, value in keys.items()
            }
        )
    return WrittenSet(
        file=Path(document.file or ""),
        name=card_set.origin.name or Text(card_set.origin.id),
        own_wording=bool(card_set.data.get("own_wording")),
        cards=tuple(cards),
        ids=tuple(entries[at].card.id if at in entries else "" for at in range(len(given))),
        document=document,
    )


def _guessed(value: Any) -> Any:
    """A value that the schema did not pass, as plain data."""
    if isinstance(value, dict):
        return {str(key): _guessed(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_guessed, value))
    if isinstance(value, Bare):
        return meaning(value, ())
    return value if isinstance(value, str | int | None) else str(value)


def _decks(lists: Mapping[str, files.StrPath], cards: CardDatabase) -> Iterator[tuple[str, Deck]]:
    for name, file in lists.items():
        if deck := sound_deck(file, cards):
            yield name, deck
