"""One sheet's cells, whichever kind of file they came from."""

import enum
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import attrs

from jalkapallo.catalog.formats.documents import line_of
from jalkapallo.catalog.formats.source_text import Place
from jalkapallo.catalog.formats.values import shown


class Spoilt(NamedTuple):
    """Stands in a cell whose value cannot be trusted."""

    code: str
    cause: str  # follows the column's name in a message


class Look(enum.Flag):
    """How a workbook shows a cell, where that says something that its value does not."""

    PERCENTAGE = enum.auto()
    DRESSED = enum.auto()  # a number with leading zeros, decimals, a currency or the like
    STRUCK = enum.auto()


class Row(NamedTuple):
    number: int  # as a spreadsheet counts it
    line: int  # in a text file, where one cell may take several lines
    cells: Sequence[Any]

    def cell(self, at: int) -> Any:
        return self.cells[at] if at < len(self.cells) else ""

    def first_cell(self) -> Any:
        return next((cell for cell in self.cells if not is_blank(cell)), "")

    def first_text(self) -> str:
        return text_of(self.first_cell()).strip()

    def words(self) -> list[str]:
        """The cells that have a letter."""
        return [c for c in self.cells if isinstance(c, str) and any(map(str.isalpha, c[:100]))]


@attrs.frozen
class Grid:
    """The rows that are not empty. A CSV file is one grid, with no name."""

    rows: Sequence[Row]
    name: str | None = None
    hidden: bool = False
    separator: str = ""  # of a CSV file
    looks: Mapping[tuple[int, int], Look] = attrs.field(factory=dict)  # by row and column, from 0
    extras: Sequence[str] = ()  # what a sheet has besides cells, such as "cell comments"

    @property
    def where(self) -> str:
        """Follows the name of a row or a column in a message."""
        return f" of {shown(self.name)}" if self.name else ""

    def place(self, row: Row, column: int, within: tuple[str, int, int] | None = None) -> Place:
        """The place of a cell, with a caret under all of it or under a part of its text."""
        cell = row.cell(column)
        line = row.line
        if self.name is None:
            line += sum(before.count("\n") for before in row.cells[:column])
            if within:
                line += cell.count("\n", 0, len(cell) - len(cell.lstrip()))
                line += within[0].count("\n", 0, within[1])
        place = Place(line=line, column=column + 1, cell=cell_name(self.name, row.number, column))
        if within:
            place["excerpt"] = line_of(*within)
        elif text := text_of(cell).strip():
            place["excerpt"] = line_of(text[:200], 0, len(text))
        return place


def cell_name(sheet: str | None, row: int, column: int) -> str:
    """Such as `Cards!D14`. The row is counted from 1 and the column from 0."""
    letters = letters_of(column)
    if sheet is None:
        return f"{letters}{row}"
    quoted = sheet if sheet.isalnum() else "'" + sheet.replace("'", "''") + "'"
    return f"{quoted}!{letters}{row}"


def letters_of(column: int) -> str:
    letters = ""
    while column >= 0:
        column, letter = divmod(column, 26)
        letters, column = chr(ord("A") + letter) + letters, column - 1
    return letters


def text_of(cell: object) -> str:
    """A cell much as a spreadsheet shows it."""
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return "" if isinstance(cell, Spoilt) else str(cell)


def is_blank(cell: object) -> bool:
    return isinstance(cell, str) and not cell.strip()
