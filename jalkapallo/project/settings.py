"""The project file, which names a project's cards, variant and language once."""

import os
import re
import tomllib
from pathlib import Path
from typing import Any

import attrs

from jalkapallo import files
from jalkapallo.cards.variant import BUILT_IN, Variant
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.formats.decoding import decode
from jalkapallo.catalog.formats.documents import Document
from jalkapallo.catalog.formats.source_text import Place, SourceText
from jalkapallo.catalog.formats.sources import bundled_sets, means_bundled
from jalkapallo.catalog.formats.values import KeyPath, shown
from jalkapallo.catalog.loading import load
from jalkapallo.catalog.variants import load_variant
from jalkapallo.errors import InputError, Problem
from jalkapallo.problem_codes import CODES
from jalkapallo.words import did_you_mean

FILE_NAME = "jalkapallo.toml"


@attrs.frozen(kw_only=True)
class Project:
    """What a `jalkapallo.toml` names.

    Attributes:
        file: The project file.
        cards: Its cards, or the core set if it names none.
        variant: Its variant, or `None` if it names none.
        lang: Its language, or `en` if it names none.
        ignore: The codes of the warnings that its commands leave out.
    """

    file: Path
    cards: CardDatabase
    variant: Variant | None
    lang: str
    ignore: tuple[str, ...]


def load_project(folder: files.StrPath = ".") -> Project:
    """Load what the `jalkapallo.toml` in a folder, or the nearest above it, names.

    Raises:
        InputError: There is no project file, or something is wrong in it or in what it names.
    """
    path = files.as_path(folder)
    if path.name == FILE_NAME:
        path = path.parent
    settings = find_settings(path) if os.path.isdir(path) else None  # noqa: PTH112 - never raises
    if settings is None:
        message = f"This is not a folder with a {FILE_NAME} in it or above it."
        raise InputError([Problem(code="not-found", message=message, file=str(path))])
    variant = settings.variant()
    return Project(
        file=Path(settings.file),
        cards=load(*settings.sources()),
        variant=None if variant is None else load_variant(variant),
        lang=settings.lang or "en",
        ignore=settings.ignore,
    )


class Settings:
    """A project file that has been read.

    A file that it names is looked for only when it is asked for, so that an option can stand in
    for a missing one, and a command can write it.
    """

    def __init__(self, file: str) -> None:
        self.file = file
        self._document = _read_toml(file)
        self._keys = self._document.check("project.schema.json") or {}
        self.lang: str | None = self._keys.get("lang")
        self.ignore: tuple[str, ...] = tuple(self._keys.get("ignore", ()))
        warnings = [code for code, (severity, _) in CODES.items() if "warning" in severity]
        for at, code in enumerate(self.ignore):
            if code is not None and code not in warnings:
                why = " An error cannot be ignored." if code in CODES else ""
                message = f"No warning has the code {shown(code)}."
                message += why or did_you_mean(code, warnings)
                self._document.report(("ignore", at), "bad-value", message)
        self._document.raise_errors()

    def sources(self) -> tuple[str, ...]:
        """The cards, as `--cards` would name them from the current folder."""
        names = enumerate(self._keys.get("cards", []))
        found = [self._find_cards(("cards", at), name) for at, name in names]
        self._document.raise_errors()
        return tuple(found)

    def variant(self) -> str | None:
        """The variant, as `--variant` would name it from the current folder."""
        name = self._keys.get("variant")
        if not name or name in BUILT_IN:
            return name
        found = self._find(("variant",), name, list(BUILT_IN))
        self._document.raise_errors()
        return found

    def _find_cards(self, key: KeyPath, name: str) -> str:
        if means_bundled(name, Path(self.file).parent):
            return name if means_bundled(name) else str(bundled_sets()[name])
        return self._find(key, name, list(bundled_sets()))

    def _find(self, key: KeyPath, name: str, built_in: list[str]) -> str:
        folder = Path(self.file).parent
        path = str(folder / name)
        if not os.path.lexists(path):
            hint = did_you_mean(name, [*built_in, *(each.name for each in folder.glob("*"))])
            hint = hint or f" Give {', '.join(built_in)} or a path from this file's folder."
            self._document.report(key, "not-found", f"There is no {shown(name)}.{hint}")
        return f"./{path}" if path in built_in else path


def find_settings(folder: Path) -> Settings | None:
    """The project file in `folder`, or else the nearest above it."""
    try:
        above = folder.resolve().parents
    except OSError:  # the current folder has been deleted
        return None
    for each in (folder, *above):
        if os.path.lexists(file := each / FILE_NAME):
            return Settings(str(file) if folder.is_absolute() else os.path.relpath(file))
    return None


class _TomlDocument(Document):
    """tomllib gives no places, but the file is so flat that a key's line can be searched for."""

    def __init__(self, data: dict[str, Any], source: SourceText, file: str) -> None:
        if not isinstance(data.get("cards", []), list):
            data["cards"] = [data["cards"]]  # one set needs no brackets
        super().__init__(data, file)
        self._source = source

    def place(
        self, path: KeyPath, *, on_key: bool = False, within: tuple[str, int, int] | None = None
    ) -> Place:
        text = self._source.text
        key = path and re.search(rf"""(?m)^[ \t\["']*({re.escape(str(path[0]))})(?![\w-])""", text)
        if not key:
            return self._source.place(0, 0)
        value = self.data.get(path[0])
        if isinstance(value, list) and len(path) > 1:
            value = value[int(path[1])]
        written = re.compile(f"""["']{re.escape(str(value))}["']""").search(text, key.end())
        return self._source.place(*(written.span() if written and not on_key else key.span(1)))


def _read_toml(file: str) -> Document:
    source = SourceText(decode(files.read_bytes(file), file))
    try:
        return _TomlDocument(tomllib.loads(source.text), source, file)
    except (ValueError, RecursionError) as error:
        cause, _, where = str(error).partition(" (at ")
        at = len(source.text.rstrip())
        if numbers := re.findall("[0-9]+", where):
            line, column = map(int, numbers)
            at = sum(len(each) + 1 for each in source.text.split("\n")[: line - 1]) + column - 1
        message = (
            f"This is not valid TOML: {cause[0].lower()}{cause[1:]}. "
            'Write each key once, as in cards = ["core", "sets/mine.csv"].'
        )
        problem = Problem(code="syntax", message=message, file=file, **source.place(at, at + 1))
        raise InputError([problem]) from None
