"""Spreadsheets as card sets: one card a row, under a header."""

import re
from typing import Any, NamedTuple

from jalkapallo import files, limits
from jalkapallo.catalog.formats.documents import Document
from jalkapallo.catalog.formats.source_text import Place
from jalkapallo.catalog.formats.values import KeyPath, shown
from jalkapallo.catalog.sheets.cells import is_error, kind_in, value_of
from jalkapallo.catalog.sheets.columns import Column, find_header, keys_in
from jalkapallo.catalog.sheets.delimited import read_delimited
from jalkapallo.catalog.sheets.grid import Grid, Row, Spoilt, is_blank, text_of
from jalkapallo.catalog.sheets.header import Table, read_header
from jalkapallo.catalog.sheets.workbooks import ZIP_START, read_workbook
from jalkapallo.script.short.parser import looks_like_a_script
from jalkapallo.words import fold

_TOTALS = ("total", "totals", "sum", "grand total", "yhteensa", "summa")
# A designer may fill these in with 0 on cards that do not have them.
_LACKED = {"event": ("shirt",), "referee": ("attack", "defence", "shirt")}
_OF_A_CARD = {"attack", "defence", "shirt", "script"}
_NO_HEADER = (
    "No header was found. A row above the cards must name the columns: "
    "kind, name, attack, defence, shirt and so on."
)
_IN_ONE_CELL = (
    "Each row is in one cell: the file was once opened with the wrong separator. "
    'Use the original, or split the first column (in Excel, "Text to Columns").'
)


class _Entry(NamedTuple):
    table: Table
    row: Row


class SheetDocument(Document):
    """The cards of a spreadsheet, as the data that a YAML file would give."""

    def __init__(self, file: str) -> None:
        super().__init__({"cards": []}, file)
        self._own_columns: list[str] = []
        self._entries: list[_Entry] = []

    def place(
        self, path: KeyPath, *, on_key: bool = False, within: tuple[str, int, int] | None = None
    ) -> Place:
        if len(path) < 2:
            return Place(line=1, column=1)
        (table, row), steps = self._entries[int(path[1])], path[2:]
        key, part = (*steps, "", "")[:2]
        columns = [at for column, at in table.columns.items() if column.key == key]
        filled = [at for at in columns if at < len(row.cells) and not is_blank(row.cells[at])]
        choices = filled or columns or table.columns.values()
        at = table.columns.get(Column(str(key), str(part)), min(choices))
        if key == "tags" and isinstance(part, int):
            text, tag = text_of(row.cells[at]).strip(), self.data["cards"][path[1]]["tags"][part]
            within = (text, text.find(tag), text.find(tag) + len(tag)) if tag in text else None
        return table.grid.place(row, at, within)

    def unread(self) -> list[str]:
        titles = ", ".join(map(shown, dict.fromkeys(self._own_columns)))
        return [f"Your own columns are not copied: {titles}."] if titles else []

    def read(self, grid: Grid, header: Row) -> None:
        table = read_header(self, grid, header)
        self._own_columns += table.own_columns
        for row in grid.rows:
            if row.number > header.number:
                self._read_row(table, row)
            elif row is not header and kind_in(table.cell(row, "kind")) and table.cell(row, "name"):
                message = "This card is above the header. Was the header sorted with the cards?"
                self.add(grid.place(row, table.columns[Column("kind")]), "not-a-card", message)

    def _read_row(self, table: Table, row: Row) -> None:
        values = {
            column: value
            for column, at in table.columns.items()
            if at < len(row.cells) and (cell := row.cells[at]) != ""
            if (value := value_of(column.key, cell, typed=table.grid.name is not None)) is not None
        }
        if not values or (not kind_in(table.cell(row, "kind")) and _is_no_card(table, row)):
            return
        keys = {column.key for column in values}
        if keys.isdisjoint({"kind", "name"}) and table.lacking.isdisjoint({"kind", "name"}):
            message = "This row has no kind and no name. If it is a note, start it with #."
            at = min(table.columns[column] for column in values)
            self.add(table.grid.place(row, at), "not-a-card", message)
            return
        if len(self._entries) == limits.ROWS:
            message = f"The sheets have more than the limit of {limits.ROWS:,} rows of cards."
            self.add(table.grid.place(row, 0), "limit", message)
            self.raise_errors()
        self._add_card(table, row, values)

    def _add_card(self, table: Table, row: Row, values: dict[Column, Any]) -> None:
        record: dict[str, Any] = {}
        path = ("cards", len(self._entries))
        self._entries.append(_Entry(table, row))
        self.data["cards"].append(record)
        lacked = _LACKED.get(str(values.get(Column("kind"))), ())
        for (key, lang), value in values.items():
            if not isinstance(value, Spoilt) and not (value == 0 and key in lacked):
                record[key] = record.get(key, {}) | {lang: value} if lang else value
        for column, value in values.items():
            if isinstance(value, Spoilt):
                self.report((*path, *filter(None, column)), value.code, f"{column} {value.cause}")
        for key in table.lacking:
            self.excuse((*path, key))
        self._check_for_spill(table, row, path)
        self._check_for_split_script(table, row, path)

    def _check_for_split_script(self, table: Table, row: Row, path: KeyPath) -> None:
        """Typed by hand with no quotes, a script ends at its first separator."""
        separator, at = table.grid.separator, table.columns.get(Column("script"))
        if at is None or separator not in (",", ";") or at + 1 >= len(table.header.cells):
            return
        script, rest, *_ = *row.cells[at:], "", ""
        is_own = table.header.cells[at + 1].startswith(("#", "_"))
        # A card's text may well read as a step too, but it starts with a capital or repeats one.
        if not script or separator in script or not rest[:1].islower() or rest in script or is_own:
            return
        if looks_like_a_script(script + separator + rest):
            message = (
                f'This reads as the rest of the script, cut off at a "{separator}". '
                "A cell that holds the separator needs quotes around it."
            )
            self.add(table.grid.place(row, at + 1), "split-script", message, "warning", path)

    def _check_for_spill(self, table: Table, row: Row, path: KeyPath) -> None:
        for at in range(len(table.header.cells), len(row.cells)):
            if not is_blank(row.cells[at]):
                message = (
                    "This row has more cells than the header. "
                    "A cell that holds the separator needs quotes around it."
                )
                self.add(table.grid.place(row, at), "extra-cell", message, "error", path)
                return


def _is_no_card(table: Table, row: Row) -> bool:
    """A note, a row of totals, or the header again."""
    first = next(text_of(cell).strip() for cell in row.cells if not is_blank(cell))
    # "#9" may start a name, and "#REF!" is a failed formula.
    if re.match(r"#(?!\d)", first) and not is_error(first):
        return True
    if fold(first[:20]).rstrip(":") in _TOTALS:
        return table.cell(row, "kind") in ("", first)
    return all(
        row.cells[at : at + 1] == table.header.cells[at : at + 1] for at in table.columns.values()
    )


def read_sheet(file: str, *, named: bool) -> SheetDocument | None:
    """The cards in every sheet of a file. `None` if it has none and was only found in a folder."""
    content = files.read_bytes(file)
    if content.startswith(ZIP_START) or file.lower().endswith((".xlsx", ".ods")):
        grids = read_workbook(content, file)
    else:
        grids = [read_delimited(content, file)]
    grids = [grid for grid in grids if not (grid.name or "").startswith(("#", "_"))]
    headed = [(grid, header) for grid in grids if (header := find_header(grid.rows))]
    tables = [(grid, header) for grid, header in headed if _holds_cards(grid, header)]
    if named and not tables:
        tables = headed[:1]
    document = SheetDocument(file)
    for grid, header in tables:
        if grid.hidden and not all(grid.hidden for grid, _ in tables):
            message = (
                f"The sheet {shown(grid.name)} is hidden, so its cards are not read. "
                "Show it, or start its name with _ to say that this is meant."
            )
            document.add(grid.place(header, 0), "hidden-sheet", message, "warning")
        else:
            document.read(grid, header)
    for grid in grids:
        if all(grid is not other for other, _ in headed) and (cause := _why_no_header(grid)):
            place = grid.place(grid.rows[0], 0)
            document.add(place, "no-header", cause, "warning" if tables else "error")
    if named and not tables and not document.problems:
        document.add(Place(line=1, column=1), "no-header", _NO_HEADER)
    if not tables:
        document.raise_errors()
    return document if tables else None


def _holds_cards(grid: Grid, header: Row) -> bool:
    """Tells cards from a list of decks, results or changes that has a few of the same columns."""
    keys = keys_in(header)
    if keys & {"name", "id", "kind"} and keys & _OF_A_CARD:
        return True
    titles = sum(not is_blank(cell) for cell in header.cells)
    return "kind" in keys and (2 * len(keys) > titles or bool(grid.name and _lists_kinds(grid)))


def _why_no_header(grid: Grid) -> str | None:
    """`None` if the grid does not seem to be meant for cards at all."""
    firsts = [text_of(row.cells[0])[:2000] for row in grid.rows[:10]]
    if find_header([Row(1, 1, re.split("[,;\t|]", first)) for first in firsts]):
        return _IN_ONE_CELL
    return _NO_HEADER if _lists_kinds(grid) else None


def _lists_kinds(grid: Grid) -> bool:
    """Whether most rows look like cards, whatever is above them."""
    rows = [row for row in grid.rows[:100] if sum(not is_blank(cell) for cell in row.cells) > 2]
    return sum(any(map(kind_in, row.cells)) for row in rows) * 2 >= max(len(rows), 2)
