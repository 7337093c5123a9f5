"""Every error that the library raises, and the `Problem` that points into a file."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterable
from typing import Any, Literal

import attrs

_EXCERPT_WIDTH = 100
_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def printable(text: str) -> str:
    """One line of `text`, with whatever could steer a terminal spelt out as an escape."""
    if text.isprintable():
        return text
    return "".join(
        ascii(char)[1:-1]
        if char in _BIDI_CONTROLS or unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")
        else char
        for char in text
    )


@attrs.frozen(kw_only=True)
class Problem:
    """One thing wrong in a file, or with a deck.

    Attributes:
        severity: `error` or `warning`.
        code: A stable name for the kind of problem, such as `unknown-word`.
        message: The cause and, where one is near, a suggestion.
        file: The file, as it was named to the program.
        line: The line, or a sheet's row, counted from 1.
        column: The column, counted from 1.
        cell: The place in a spreadsheet, such as `Cards!D14`.
        card: The id of the card concerned.
    """

    severity: Literal["error", "warning"] = "error"
    code: str
    message: str
    file: str | None = None
    line: int | None = None
    column: int | None = None
    cell: str | None = None
    card: str | None = None
    # The line of text at fault, and the start and end of the part that gets a caret.
    _excerpt: tuple[str, int, int] | None = attrs.field(default=None, eq=False, repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The problem as `--json` prints it."""
        return attrs.asdict(self, filter=lambda field, _: field.name != "_excerpt")

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        cell = f" (cell {self.cell})" if self.cell else ""
        head = f"{place}: " if place else ""
        head = printable(f"{head}{self.severity} {self.code}: {self.message}{cell}")
        return head if self._excerpt is None else f"{head}\n{_underlined(*self._excerpt)}"


def _underlined(text: str, start: int, end: int) -> str:
    text = text.replace("\t", " ")
    first = max(0, start - _EXCERPT_WIDTH // 2) if len(text) > _EXCERPT_WIDTH else 0
    last = first + _EXCERPT_WIDTH
    before = ("…" if first else "") + printable(text[first:start]).lstrip()
    word = printable(text[start : min(end, last)])
    after = printable(text[min(end, last) : last]) + ("…" if len(text) > last else "")
    caret = " " * _width(before) + "^" * max(1, _width(word))
    return f"    {before}{word}{after}".rstrip() + f"\n    {caret}"


def _width(text: str) -> int:
    return sum(
        0 if unicodedata.combining(char) else 2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in text
    )


class JalkapalloError(Exception):
    """The base of every error that this library raises."""


class UsageError(JalkapalloError, ValueError):
    """An argument that cannot be right, such as a team that is neither home nor away."""


class UnknownCard(JalkapalloError, KeyError):
    """No loaded card has that id or name."""

    def __str__(self) -> str:
        # KeyError would put the message in quotes.
        return str(self.args[0])


class InputError(JalkapalloError):
    """Something is wrong in a file, a query or a deck.

    Attributes:
        problems: Everything that was found.
    """

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class CardSetError(InputError):
    """Cards could not be loaded."""


class DeckError(InputError):
    """A deck list or code could not be read, or a deck breaks the variant's rules."""


class QueryError(InputError):
    """A search query could not be understood."""


class LogError(InputError):
    """A match log is damaged, cut off, or not a log."""


class OutputError(JalkapalloError):
    """A file could not be written. Whatever was there before is still whole."""


class MissingExtra(JalkapalloError, ImportError):
    """The feature needs an optional extra, and the message says how to install it."""

    @classmethod
    def _of(cls, extra: str, feature: str) -> MissingExtra:
        return cls(
            f'{feature} needs the "{extra}" extra. In your clone of jalkapallo, run: '
            f'pip install ".[{extra}]" (that is, jalkapallo[{extra}]).'
        )


class IllegalMove(JalkapalloError, ValueError):
    """The move cannot be made now. The match is unchanged.

    Attributes:
        rule: The rule that forbids it, such as `P3`, or `None` if the text is no move at all.
    """

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.rule = rule


class MalformedMove(IllegalMove):
    """The text is not the spelling of any move."""


class ReplayError(JalkapalloError):
    """A log's moves do not lead to its events, or cannot be run again."""


class BotError(JalkapalloError):
    """A bot could not be loaded, raised an error, or chose an illegal move.

    Attributes:
        seed: The seed of the match in which it failed.
        log: The path of that match's log, up to the move.
    """

    def __init__(self, message: str, seed: int | None = None, log: str | None = None) -> None:
        super().__init__(message)
        self.seed = seed
        self.log = log


def check_type(name: str, value: object, kind: Any, in_words: str) -> None:
    """Refuse an argument that is not of `kind`, which is a class or a union of them."""
    if not isinstance(value, kind):
        raise UsageError(f"{name} must be {in_words}, not {value!r:.40}.")


def of_type(kind: Any, in_words: str) -> Callable[[object, attrs.Attribute[Any], object], None]:
    """`check_type` as the validator of a field."""

    def validate(_: object, field: attrs.Attribute[Any], value: object) -> None:
        if not isinstance(value, kind):  # spares a call for each field of each loaded card
            check_type(field.name, value, kind, in_words)

    return validate


def check_progress(progress: object) -> None:
    check_type("progress", progress, (Callable, type(None)), "a function of (done, total)")
