"""Checking a sheet's header."""

import itertools
from typing import Any

import attrs

from jalkapallo.catalog.formats.documents import Document
from jalkapallo.catalog.formats.values import shown
from jalkapallo.catalog.sheets.cells import kind_in
from jalkapallo.catalog.sheets.columns import GENERATED, Column, columns_of, heading, near_miss
from jalkapallo.catalog.sheets.grid import Grid, Row, cell_name, is_blank, text_of
from jalkapallo.script.short.parser import looks_like_a_script

# Looking for a near miss is slow, so it is done for no more than these.
_MOST_OWN_COLUMNS = 100
_SAMPLED_ROWS, _SAMPLED_CELLS, _SAMPLED_LENGTH = 200, 10, 200


@attrs.frozen
class Table:
    """A grid with its header understood."""

    grid: Grid
    header: Row
    columns: dict[Column, int]
    own_columns: list[str] = attrs.field(factory=list)
    lacking: set[str] = attrs.field(factory=set)  # keys whose absence is reported here, once

    def cell(self, row: Row, key: str) -> Any:
        """What a row has for a key, in either language."""
        for lang in ("", "en", "fi"):
            at = self.columns.get(Column(key, lang))
            if at is not None and at < len(row.cells) and not is_blank(row.cells[at]):
                return row.cells[at]
        return ""


def read_header(document: Document, grid: Grid, header: Row) -> Table:
    columns, repeats = columns_of(header)
    table = Table(grid, header, columns)
    for at, earlier in repeats:
        message = (
            f"The column {shown(header.cells[at].strip())} is given twice; "
            f"the first is {cell_name(None, header.number, earlier)}."
        )
        document.add(grid.place(header, at), "repeated-column", message)
    others = sorted(set(range(len(header.cells))) - {*columns.values(), *dict(repeats)})
    titles = {at: title for at in others if (title := text_of(header.cells[at]).strip())}
    for at, title in itertools.islice(titles.items(), _MOST_OWN_COLUMNS):
        _check_own_column(document, table, at, title)
    _check_untitled_columns(document, table, set(others) - titles.keys())
    _check_for_missing_columns(document, table)
    return table


def _check_own_column(document: Document, table: Table, at: int, title: str) -> None:
    if title.startswith(GENERATED):
        return
    table.own_columns.append(title)
    if title.startswith(("#", "_")) or heading(title):
        return
    if miss := near_miss(title, table.columns) or _holds_scripts(table, at):
        meant, certain = miss
        message = (
            f'The column {shown(title)} is not read. Did you mean "{meant}"? '
            "If it is your own, start its title with _."
        )
        place = table.grid.place(table.header, at)
        document.add(place, "unknown-column", message, "error" if certain else "warning")
        table.lacking.update([meant.key] if certain else [])


def _holds_scripts(table: Table, at: int) -> tuple[Column, bool] | None:
    if Column("script") in table.columns:
        return None
    rows = [row for row in table.grid.rows[:_SAMPLED_ROWS] if row.number > table.header.number]
    cells = (text_of(cell) for row in rows for cell in row.cells[at : at + 1])
    short = (text for text in cells if 0 < len(text) <= _SAMPLED_LENGTH)
    found = any(map(looks_like_a_script, itertools.islice(short, _SAMPLED_CELLS)))
    return (Column("script"), False) if found else None


def _check_untitled_columns(document: Document, table: Table, untitled: set[int]) -> None:
    inside = range(min(table.columns.values()), max(table.columns.values()))
    for row in table.grid.rows if untitled else ():
        if row.number <= table.header.number or not table.cell(row, "kind"):
            continue
        for at, cell in enumerate(row.cells):
            # Numbers beside the table are spared, for they usually only count the rows.
            telling = str.isalnum if at in inside else str.isalpha
            if at in untitled and any(map(telling, text_of(cell)[:100])):
                untitled.remove(at)
                message = "This column has no title, so it is not read. Give it one."
                document.add(table.grid.place(row, at), "untitled-column", message, "warning")


def _check_for_missing_columns(document: Document, table: Table) -> None:
    present = {column.key for column in table.columns} | table.lacking
    missing = [key for key in ("kind", "name") if key not in present]
    points = [key for key in ("attack", "defence", "shirt") if key not in present]
    if points and any(kind_in(table.cell(row, "kind")) == "player" for row in table.grid.rows):
        missing += points
    if missing:
        message = f"The header has no column for {', '.join(map(shown, missing))}."
        place = table.grid.place(table.header, min(table.columns.values()))
        place.pop("excerpt", None)
        document.add(place, "missing-column", message)
        table.lacking.update(missing)
