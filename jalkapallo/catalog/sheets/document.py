"""A spreadsheet's rows as the data that a YAML file would give, each value with its cell."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from jalkapallo import limits
from jalkapallo.catalog.formats.documents import Document
from jalkapallo.catalog.formats.records import is_extra
from jalkapallo.catalog.formats.source_text import Place
from jalkapallo.catalog.formats.values import KeyPath
from jalkapallo.catalog.sheets.cells import cell_for, guarded, value_of
from jalkapallo.catalog.sheets.columns import OF_PLAY, Column
from jalkapallo.catalog.sheets.doubts import doubts_in
from jalkapallo.catalog.sheets.grid import Row, Spoilt, cell_name, is_blank, text_of
from jalkapallo.catalog.sheets.header import check_header
from jalkapallo.catalog.sheets.table import Role, Table
from jalkapallo.catalog.sheets.titles import OPTIONAL, TRANSLATED
from jalkapallo.phrases import LANGUAGES

# A designer may fill these in with 0 on cards that do not have them.
_LACKED = {"event": ("shirt",), "referee": ("attack", "defence", "shirt")}
IF_A_NOTE = "If it is a heading or a note, start it with #."


class _Entry(NamedTuple):
    table: Table
    row: Row


class SheetDocument(Document):
    def __init__(self, file: str, *, named: bool) -> None:
        super().__init__({"cards": []}, file)
        self.named = named  # and not only found in a folder
        self._entries: dict[str | int, list[_Entry]] = {"cards": [], "errata": [], "rulings": []}

    def place(
        self, path: KeyPath, *, on_key: bool = False, within: tuple[str, int, int] | None = None
    ) -> Place:
        if len(path) < 2:
            return Place(line=1, column=1)
        (table, row), steps = self._entries[path[0]][int(path[1])], path[2:]
        key, part = (*steps, "", "")[:2]
        columns = [at for column, at in table.columns.items() if column.key == key]
        filled = [at for at in columns if not is_blank(row.cell(at))]
        choices = filled or columns or table.columns.values()
        at = table.columns.get(Column(str(key), str(part)), min(choices))
        if key == "tags" and isinstance(part, int):
            text, tag = text_of(row.cells[at]).strip(), self.data[path[0]][path[1]]["tags"][part]
            within = (text, text.find(tag), text.find(tag) + len(tag)) if tag in text else None
        return table.grid.place(row, at, within)

    def cells_for(
        self, index: int, values: Mapping[str, Any]
    ) -> Iterator[tuple[str, str | None, str]]:
        """The title, place and text of each cell that gives a card these values."""
        rows = self._entries["cards"]
        table, number = None, 0
        if index < len(rows):
            table, number = rows[index].table, rows[index].row.number
        elif rows:
            table, number = rows[-1].table, rows[-1].table.rows[-1].number + 1
        for key, value in values.items():
            parts = {Column(key): value}
            if key in TRANSLATED:
                texts = value if isinstance(value, Mapping) else {"en": value}
                parts = {Column(key, lang): texts.get(lang) for lang in LANGUAGES}
            for column, part in parts.items():
                text = "" if part in (None, "", []) else guarded(cell_for(key, part))
                if table and (at := table.columns.get(column)) is not None:
                    if index >= len(rows) or text != text_of(rows[index].row.cell(at)):
                        title = text_of(table.header.cell(at))
                        yield title, cell_name(table.grid.name, number, at), text
                elif text:
                    yield str(column), None, text

    def add(
        self,
        place: Place,
        code: str,
        message: str,
        severity: Literal["error", "warning"] = "error",
        path: KeyPath = (),
    ) -> None:
        if severity == "error" and self._can_do_without_row(path):
            severity = "warning"
            self.excuse(path)
        elif severity == "error" and self._can_do_without_cell(path, code):
            severity = "warning"
        super().add(place, code, message, severity, path)

    def _can_do_without_row(self, path: KeyPath) -> bool:
        """Whether its table adds to the cards without changing how they play, if it is ours."""
        if len(path) < 2:
            return False
        table = self._entries[path[0]][int(path[1])].table
        if table.top != "cards":
            return not any(map(table.has, OF_PLAY))
        is_the_set = self.named and self._entries["cards"][0].table is table
        return table.has_only_reprints() and not is_the_set

    def _can_do_without_cell(self, path: KeyPath, code: str) -> bool:
        """Whether the card is sound without this value, which may not be meant for us at all."""
        if len(path) < 2 or path[0] != "cards":
            return False
        table, row = self._entries[path[0]][int(path[1])]
        key = str(path[2]) if len(path) > 2 else ""
        if key == "reprints" or code == "reprint-differs":
            needed = ("name", "shirt") if table.kind(row) == "player" else ("name",)
            return bool(table.kind(row)) and all(table.cell(row, each) for each in needed)
        return key in OPTIONAL or is_extra(key)

    def read(self, table: Table) -> list[Row]:
        """Take a table's rows. Gives those that are plainly no cards, for the caller to name."""
        rows: dict[Role, list[Row]] = {role: [] for role in Role}
        for row in table.rows:
            rows[table.role(row)].append(row)
        check_header(self, table, rows[Role.CARD])
        for row in rows[Role.CARD]:
            self._add_row(table, row)
        for row in rows[Role.LONE_CELL] + rows[Role.NAMELESS]:
            self._leave_row(table, row)
        return rows[Role.ASIDE]

    def _leave_row(self, table: Table, row: Row) -> None:
        at = min(at for at in table.columns.values() if not is_blank(row.cell(at)))
        place = table.grid.place(row, at)
        lacks = "is only one cell" if table.cell(row, "name") else "has no name"
        # It may be the rest of the card above, which would then play wrongly.
        if table.cell(row, "script"):
            self.add(place, "not-a-card", f"This row has a script but no card. {IF_A_NOTE}")
        else:
            what = f"row {row.number}{table.grid.where}"
            self.leave(what, place, "not-a-card", f"It {lacks}. {IF_A_NOTE}")

    def _add_row(self, table: Table, row: Row) -> None:
        entries = self._entries[table.top]
        if len(entries) == limits.ROWS:
            message = f"The sheets have more than the limit of {limits.ROWS:,} rows of {table.top}."
            self.add(table.grid.place(row, 0), "limit", message)
            self.raise_errors()
        typed = table.grid.name is not None
        over = table.top == "errata" or table.is_a_reprint(row)
        values = {
            column: value
            for column, at in table.columns.items()
            if (cell := row.cell(at)) != ""
            if (value := value_of(column.key, cell, typed=typed, over=over)) is not None
        }
        kind = table.kind(row)
        record: dict[str, Any] = {"kind": kind} if kind else {}
        path = (table.top, len(entries))
        entries.append(_Entry(table, row))
        self.data.setdefault(table.top, []).append(record)
        lacked = _LACKED.get(kind or "", ())
        for (key, lang), value in values.items():
            if not isinstance(value, Spoilt) and not (value == 0 and key in lacked):
                record[key] = record.get(key, {}) | {lang: value} if lang else value
        for column, value in values.items():
            if isinstance(value, Spoilt):
                self.report((*path, *filter(None, column)), value.code, f"{column} {value.cause}")
        for key in table.lacking:
            self.excuse((*path, key))
        for at, code, message, severity in doubts_in(table, row):
            self.add(table.grid.place(row, at), code, message, severity, path)
