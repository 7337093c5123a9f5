"""Finding our files among a designer's others, and telling what kind each one is."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

import attrs

from jalkapallo import files
from jalkapallo.catalog.formats.documents import Document, read_document
from jalkapallo.catalog.formats.values import shown
from jalkapallo.errors import InputError, Problem, check_type
from jalkapallo.words import did_you_mean, nearest

Kind: TypeAlias = Literal["cards", "variant", "scenarios", "deck", "log"]

TEXT_SUFFIXES = (".yaml", ".yml", ".json")
SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".ods")
_LOG_SUFFIXES = (".jsonl", ".jsonl.gz")
_SUFFIXES = (*TEXT_SUFFIXES, *SHEET_SUFFIXES, *_LOG_SUFFIXES, ".deck")
# A scenario file may have cards too, so it is told first.
_TOP_KEYS: tuple[Kind, ...] = ("scenarios", "variant", "cards")
_TOP_KEY = re.compile(rb"""(?mi)(^|[{,"'])(cards?|variant|scenarios?)["']?[ \t]*:""")
_CONTENT = (*_TOP_KEYS, "errata", "rulings")
_ABOUT_A_FILE = {
    *_CONTENT,
    *("$schema", "format", "id", "name", "released", "own_wording", "tags", "tag_words"),
}
# A report gives each card or scenario one of these, which no file of a designer's may have.
_REPORTED = frozenset({"set", "verdict", "passed"})
_NOT_A_DESIGNERS = ("node_modules", "__pycache__", "site-packages")


class Source(NamedTuple):
    """A file to read. One that was only found in a folder need not be ours."""

    file: str
    named: bool


def bundled_sets() -> dict[str, Path]:
    return {path.stem: path for path in sorted(files.bundled("cardsets").glob("*.yaml"))}


def means_bundled(name: str, folder: files.StrPath = "") -> bool:
    """A designer's own file or folder wins over a bundled set of its name, but for `core`."""
    return name in bundled_sets() and (name == "core" or not os.path.lexists(Path(folder, name)))


def as_paths(given: files.StrPath | Iterable[files.StrPath]) -> list[files.StrPath]:
    """One may stand for a list of one."""
    paths = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for path in paths:
        check_type("A source", path, str | os.PathLike, "a file, a folder or a bundled set's id")
    return paths


def find_sources(paths: Iterable[files.StrPath]) -> list[Source]:
    """The files that bundled ids, files and folders stand for, each once."""
    found: dict[str, Source] = {}
    for path in as_paths(paths):
        for source in _expand(path):
            same = os.path.realpath(source.file) if os.path.lexists(source.file) else source.file
            if source.named or same not in found:
                found[same] = source
    return list(found.values())


def _expand(path: files.StrPath) -> Iterator[Source]:
    name = os.fspath(path)
    if isinstance(path, str) and means_bundled(path):
        yield Source(str(bundled_sets()[path]), named=True)
    elif not os.path.isdir(name):  # noqa: PTH112 - Path("") would be the current folder
        yield Source(name, named=True)
    else:
        yield from _walk(name)


def _walk(top: str) -> Iterator[Source]:
    closed: list[OSError] = []
    for folder, folders, names in os.walk(top, onerror=closed.append):
        folders[:] = sorted(
            name for name in folders if not name.startswith(".") and name not in _NOT_A_DESIGNERS
        )
        for name in sorted(names):
            if not name.startswith((".", "~$")) and name.lower().endswith(_SUFFIXES):
                yield Source(str(Path(folder, name)), named=False)
    # Reading a folder that cannot be listed reports it.
    yield from (Source(error.filename, named=True) for error in closed)


def open_source(source: Source) -> tuple[Kind, Document] | None:
    """What kind of file this is, or `None` if it is none of ours. Raises `InputError`.

    The document of a deck list or a log is empty: those have readers of their own.
    """
    file, named = source
    name = file.lower()
    if name.endswith((".deck", ".txt")):
        return "deck", Document(None, file)
    if name.endswith(_LOG_SUFFIXES):
        return ("log", Document(None, file)) if named or _might_be_a_log(file) else None
    if name.endswith(SHEET_SUFFIXES):
        # Imported late, so that loading YAML does not pay for the spreadsheet readers.
        from jalkapallo.catalog.sheets.reading import read_sheet

        sheet = read_sheet(file, named=named)
        return ("cards", sheet) if sheet else None
    if name.endswith(TEXT_SUFFIXES):
        return _open_text(source)
    if not os.path.lexists(file):
        advice = did_you_mean(file, bundled_sets())
        message = f"There is no such file, folder or bundled set.{advice}"
        raise InputError([Problem(code="not-found", message=message, file=file)])
    files.read_bytes(file)
    message = f"The extension does not say what this file is. Save it as {', '.join(_SUFFIXES)}."
    raise InputError([Problem(code="unknown-file", message=message, file=file)])


def _open_text(source: Source) -> tuple[Kind, Document] | None:
    try:
        document = read_document(source.file)
    except InputError as error:
        if source.named or _might_be_ours(source.file):
            raise
        # A shell empties `report.json` before the command that is to fill it looks around.
        if error.problems[0].code != "syntax" or not files.read_bytes(source.file):
            return None
        raise InputError([attrs.evolve(error.problems[0], severity="warning")]) from None
    keys = document.data if isinstance(document.data, dict) else {}
    if source.file.lower().endswith(".json") and _is_a_report(keys):
        if source.named:
            document.report((), "unknown-file", "This is a report from --json, not a file to read.")
            document.raise_errors()
        return None
    for kind in _TOP_KEYS:
        if kind in keys:
            return ("cards" if kind == "variant" and "cards" in keys else kind), document
    if any(_names_cards(keys.get(key)) for key in ("errata", "rulings")):
        return "cards", document
    for key in list(keys)[:100]:
        if meant := nearest(key, _TOP_KEYS, cutoff=0.8):
            message = f'{shown(key)} is not a key here. Did you mean "{meant}"?'
            document.report((key,), "unknown-key", message, on_key=True)
            document.raise_errors()
    if source.named or _looks_like_cards(document.data):
        message = 'This file has no "cards:", "variant:" or "scenarios:" at its top.'
        document.report((), "unknown-file", message)
        document.raise_errors()
    return None


def _might_be_ours(file: str) -> bool:
    try:
        return (
            _TOP_KEY.search(
                files.read_bytes(file).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")
            )
            is not None
        )
    except InputError:
        return True


def _might_be_a_log(file: str) -> bool:
    """False only for JSON lines that are plainly another program's."""
    try:
        first = json.loads(files.read_bytes(file).partition(b"\n")[0])
    except (InputError, ValueError, RecursionError):
        return True
    return isinstance(first, dict) and not first.keys().isdisjoint({"format", "rules", "move"})


def _is_a_report(keys: Mapping[str, object]) -> bool:
    """A report may have `cards`, `variant` or `scenarios`, but not as a designer writes them."""
    if keys.get("format") != "1":
        return False
    ours = [value for key, value in keys.items() if nearest(key, _CONTENT, cutoff=0.8)]
    entries = [entry for value in ours if isinstance(value, list) for entry in value]
    if entries:
        return all(map(_is_reported, entries))
    has_figures = any(key not in _ABOUT_A_FILE and key[:2] != "x-" for key in keys)
    return has_figures and not any(isinstance(value, dict) for value in ours)


def _is_reported(entry: object) -> bool:
    if not isinstance(entry, dict):
        return False
    return not _REPORTED.isdisjoint(entry) or ("count" in entry and "kind" not in entry)


def _names_cards(entries: object) -> bool:
    return isinstance(entries, list) and any(isinstance(e, dict) and "card" in e for e in entries)


def _looks_like_cards(data: object) -> bool:
    """A card, or a list of them, that lacks the `cards:` above it."""
    first = data[0] if isinstance(data, list) and data else data
    return isinstance(first, dict) and first.get("kind") in ("player", "event", "referee")
