"""A file's content together with where each part of it stands, and what is wrong with it.

    document = read_document(path)
    data = document.check("variant.schema.json")
    document.report(("variant", "halves"), "some-code", "What is wrong with it.")
    document.raise_errors()

A schema may refer to another by its file's name, such as `cardset.schema.json#/definitions/cards`.
"""

import contextlib
import gc
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal

from jalkapallo import files, limits
from jalkapallo.catalog.formats import schema
from jalkapallo.catalog.formats.decoding import CODE_PAGES, decode, doubtful_line, encoding_of
from jalkapallo.catalog.formats.outline import Outline, Unreadable
from jalkapallo.catalog.formats.schema_messages import Fault
from jalkapallo.catalog.formats.source_text import Place, SourceText
from jalkapallo.catalog.formats.syntax import comments_in, outline_json, outline_yaml
from jalkapallo.catalog.formats.values import Bare, KeyPath, meaning
from jalkapallo.catalog.ids import id_of
from jalkapallo.errors import InputError, Problem
from jalkapallo.words import listed

FORMAT = 1


class Document:
    """Data that is being checked. This one has no places: it came from a program, not a file.

    Attributes:
        data: The content as it was given; `check` gives it typed.
        error: What is raised for this document's errors.
        left: Each part of the file that is not in `data`, and whether a warning says so.
        code_page: What the file was read as, if that is not Unicode.
    """

    def __init__(
        self, data: Any, file: str | None = None, error: type[InputError] = InputError
    ) -> None:
        self.data = data
        self.file = file
        self.error = error
        self._problems: dict[Problem, None] = {}
        self._counts = {"error": 0, "warning": 0}
        self._faulty: set[KeyPath] = set()
        self.left: dict[str, bool] = {}
        self.code_page: str | None = None

    @property
    def problems(self) -> list[Problem]:
        """Everything reported so far, in the order of the file."""
        return sorted(self._problems, key=lambda each: (each.line or 0, each.column or 0))

    def has_fault(self, path: KeyPath) -> bool:
        """Whether an error has been reported for the value at `path`, or for a part of it."""
        return path in self._faulty

    def excuse(self, path: KeyPath) -> None:
        """Mark a value as faulty, where an error elsewhere has given the cause."""
        self._faulty.update(path[:length] for length in range(len(path) + 1))

    def check(self, reference: str) -> Any:
        """Report what breaks a schema in `schemas/`, and give the rest as plain, typed values.

        A key whose value is refused is left out. A refused entry of a list becomes `None`.
        """
        self._refuse_newer_format()
        with collector_paused():
            return schema.check(self.data, reference, self._report_fault)

    def report(
        self,
        path: KeyPath,
        code: str,
        message: str,
        *,
        severity: Literal["error", "warning"] = "error",
        on_key: bool = False,
        within: tuple[str, int, int] | None = None,
    ) -> None:
        """Note a problem with the value at `path`, or with a part of its text: `within`."""
        self.add(self.place(path, on_key=on_key, within=within), code, message, severity, path)

    def add(
        self,
        place: Place,
        code: str,
        message: str,
        severity: Literal["error", "warning"] = "error",
        path: KeyPath = (),
    ) -> None:
        """Note a problem whose place is known. Past the limit of errors, the check stops."""
        if severity == "error":
            self.excuse(path)
        if self._counts[severity] < limits.PROBLEMS:
            self._counts[severity] += 1
            card = self._card_at(path)
            problem = Problem(
                severity=severity, code=code, message=message, file=self.file, card=card, **place
            )
            self._problems[problem] = None
        elif severity == "error":
            message = f"The check stopped at the limit of {limits.PROBLEMS:,} errors."
            raise self.error(
                [*self.problems, Problem(code="limit", message=message, file=self.file)]
            )

    def raise_errors(self) -> None:
        if self._counts["error"]:
            raise self.error(each for each in self.problems if each.severity == "error")

    def place(
        self, path: KeyPath, *, on_key: bool = False, within: tuple[str, int, int] | None = None
    ) -> Place:
        """Where the value at `path` is, or else the nearest value around it."""
        return Place(excerpt=line_of(*within)) if within else Place()

    def leave(
        self, what: str, place: Place | None = None, code: str = "", advice: str = ""
    ) -> None:
        """Name a part of the file that is not read: with a warning, if it is given a place."""
        self.left[what] = place is not None
        if place is not None:
            self.add(place, code, f"{what[0].upper()}{what[1:]} is not read. {advice}", "warning")

    def note_encoding(self, content: bytes) -> None:
        """A code page is only ever guessed, so a guess that may be wrong gets a warning."""
        encoding = encoding_of(content) or ""
        self.code_page = CODE_PAGES.get(encoding)
        if self.code_page and (doubt := doubtful_line(content, encoding)):
            line, text = doubt
            at = next(at for at, letter in enumerate(text) if not letter.isascii())
            message = (
                f"The encoding is in doubt, and the file is read as {self.code_page}. Check these "
                'letters, and save it as UTF-8 (in Excel, "CSV UTF-8").'
            )
            place = Place(line=line, column=at + 1, excerpt=(text, at, at + 1))
            self.add(place, "doubtful-encoding", message, "warning")

    def unread(self) -> list[str]:
        """Whatever a copy that is made from `data` lacks."""
        return list(self.left)

    def _report_fault(self, path: KeyPath, fault: Fault) -> None:
        if fault.code != "missing-key" or not self.has_fault(path):
            self.report(path, fault.code, fault.message, on_key=fault.on_key)

    def _card_at(self, path: KeyPath) -> str | None:
        if len(path) > 1 and path[0] == "cards" and isinstance(path[1], int):
            return id_of(self.data["cards"][path[1]]) or None
        return None

    def _refuse_newer_format(self) -> None:
        given = self.data.get("format") if isinstance(self.data, Mapping) else None
        given = meaning(given, ()) if isinstance(given, Bare) else given
        if type(given) is int and given > FORMAT:
            message = (
                f"This file has a newer format than {FORMAT}, the last that this release reads. "
                "Please upgrade jalkapallo."
            )
            self.report(("format",), "newer-format", message)
            self.raise_errors()


class _TextDocument(Document):
    """A YAML or JSON file."""

    def __init__(
        self, outline: Outline, source: SourceText, file: str, error: type[InputError]
    ) -> None:
        super().__init__(outline.content(), file, error)
        self._spans = outline.spans
        self._source = source
        for code, message, path, span, earlier in outline.remarks:
            known = path if self._finds(path[:2]) else ()
            if earlier is None:
                self.add(source.place(*span), code, message, "warning", known)
            else:
                message += f"; the first is on line {source.place(earlier, earlier)['line']}."
                self.add(source.place(*span), code, message, "error", known)

    def place(
        self, path: KeyPath, *, on_key: bool = False, within: tuple[str, int, int] | None = None
    ) -> Place:
        found = list(self._follow(path))
        if not found:
            return self._source.place(0, 0)
        key_start, start, end = found[-1]
        text = self._source.text
        # A block of lines is pointed at by its key, which is on the line that a reader looks for.
        if on_key or start == end or (not within and text.find("\n", key_start, start) >= 0):
            step = path[len(found) - 1]
            quotes = 2 if text.startswith(('"', "'"), key_start) else 0
            start, end = key_start, key_start + len(str(step)) + quotes
        elif within and len(found) == len(path) and text[start] != "*":
            start, end = self._source.narrow(start, end, within[0], within[1:])
        return self._source.place(start, end)

    def unread(self) -> list[str]:
        is_json = Path(self.file or "").suffix.lower() == ".json"
        starts = [] if is_json else comments_in(self._source.text)
        lines = [str(self._source.place(start, start)["line"]) for start in starts]
        if len(lines) > 1:
            return [f"the comments on lines {listed(lines)}"]
        return [f"the comment on line {line}" for line in lines]

    def _follow(self, path: KeyPath) -> Iterator[tuple[int, int, int]]:
        value = self.data
        for step in path:
            spans = self._spans.get(id(value), {})
            if step not in spans or (isinstance(value, dict) and step not in value):
                return
            yield spans[step]
            value = value[step]

    def _finds(self, path: KeyPath) -> bool:
        return len(list(self._follow(path))) == len(path)


def read_document(path: files.StrPath, error: type[InputError] = InputError) -> Document:
    """A JSON file, by its extension, or else a YAML file. Raises `error` if it cannot be parsed."""
    file = os.fspath(path)
    content = files.read_bytes(path, error)
    source = SourceText(decode(content, file, error))
    parse = outline_json if Path(file).suffix.lower() == ".json" else outline_yaml
    try:
        with collector_paused():
            document = _TextDocument(parse(source.text), source, file, error)
    except Unreadable as cause:
        place = source.place(*cause.span)
        raise error([Problem(code=cause.code, message=cause.message, file=file, **place)]) from None
    document.note_encoding(content)
    return document


def line_of(text: str, start: int, end: int) -> tuple[str, int, int]:
    """An excerpt: the line of `text` that `start` is on, with the span counted from its start."""
    first = text.rfind("\n", 0, start) + 1
    line = text[first:].partition("\n")[0]
    return line, start - first, min(end - first, len(line))


@contextlib.contextmanager
def collector_paused() -> Iterator[None]:
    """Reading makes many objects and no cycles, so looking for cycles would only slow it."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
