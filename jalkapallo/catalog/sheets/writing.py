"""The content of a card set to a spreadsheet in which text stays text."""

import csv
import datetime
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from jalkapallo.catalog.formats.records import KEYS, is_extra
from jalkapallo.catalog.formats.values import shown
from jalkapallo.catalog.sheets.cells import NUMBERS, Cell, cell_for, guarded, value_of
from jalkapallo.catalog.sheets.grid import cell_name
from jalkapallo.catalog.sheets.titles import TRANSLATED, Top
from jalkapallo.phrases import LANGUAGES
from jalkapallo.words import listed

Record: TypeAlias = Mapping[str, Any]

# A sheet of cards has these columns even if they are empty, for the cards that are yet to come.
_ALWAYS = KEYS[: KEYS.index("script") + 1]
_WIDEST = 60
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|[a-z]*ber)?"
# Text that a spreadsheet takes for a number, a date, a time or a truth value; and a formula
# behind what it may take for a separator.
_CONVERTED = re.compile(
    r"(?i)\A[-+($€]*[.,]?\d[\d\s.,:/()%$€-]*(e[-+]?\d+|[ap]m)?\Z|\A(true|false|tosi|epätosi)\Z"
    rf"|\A(\d+[ -]?{_MONTH}|{_MONTH}[ -]?\d+)\Z"
    r"""|[,;\t\n] *"?(=|[-+@]\w+\()"""
)


class Sheet(NamedTuple):
    name: str
    rows: list[list[Cell]]  # the header first


class Writer:
    """Makes one file.

    Attributes:
        losses: A sentence on each thing that would not read back as it is.
    """

    def __init__(self, *, typed: bool) -> None:
        self.losses: list[str] = []
        self._typed = typed

    def sheet(self, top: Top, records: Sequence[Record], more: Mapping[str, list[str]]) -> Sheet:
        """`more` has columns that are only for people to read."""
        used = dict.fromkeys(key for record in records for key in record)
        known = ("card", "date", *KEYS, "note")
        keys = [key for key in known if key in used or (top == "cards" and key in _ALWAYS)]
        columns: dict[str, Sequence[Cell]] = {}
        for key in (*keys, *filter(is_extra, used)):
            for lang in LANGUAGES if key in TRANSLATED else [""]:
                # Beside an erratum's note, "notes" would be taken for more of the same.
                title = "card_notes" if (top, key) == ("errata", "notes") else key
                title += f"_{lang}" if lang else ""
                columns[title] = self._column(top, records, key, lang)
        columns |= more
        return Sheet(top.title(), [list(columns), *map(list, zip(*columns.values(), strict=True))])

    def _column(self, top: Top, records: Sequence[Record], key: str, lang: str) -> list[Cell]:
        cells, changed = [], []
        for record in records:
            value, over = record.get(key), top == "errata" or "reprints" in record
            if lang and value is not None:
                value = (value if isinstance(value, dict) else _in_full(value, over)).get(lang)
            if not over and value in ("", []):
                value = None
            cells.append(cell := "" if value is None else cell_for(key, value))
            saved = cell if self._typed else guarded(cell)
            if value_of(key, saved, typed=self._typed, over=over) != value:
                changed.append(record.get("id") or record["card"])
        if changed:
            self.losses.append(f"A cell cannot hold the {key} of {listed(changed)} just as it is.")
        return cells

    def delimited(self, sheet: Sheet, separator: str) -> bytes:
        if at_risk := list(_at_risk(sheet)):
            self.losses.append(
                "CSV and TSV cannot promise that text stays text: a spreadsheet that opens this "
                f"may make a number, a date or a formula of {listed(at_risk)}. XLSX is safe."
            )
        return to_delimited(sheet.rows, separator)

    def xlsx(self, sheets: Sequence[Sheet]) -> bytes:
        import xlsxwriter

        content = io.BytesIO()
        with xlsxwriter.Workbook(content, {"in_memory": True}) as workbook:
            # The same cards give the same bytes, so that git sees no change where there is none.
            workbook.set_properties({"created": datetime.datetime(2000, 1, 1)})
            cut = [cell for sheet in sheets for cell in _add_sheet(workbook, sheet)]
        if cut:
            self.losses.append(f"A cell holds 32,767 characters, so {listed(cut)} had to be cut.")
        return content.getvalue()


def to_delimited(rows: Iterable[Sequence[Cell]], separator: str) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(map(guarded, row) for row in rows)
    # Without the byte order mark, Excel takes UTF-8 for Windows-1252.
    return text.getvalue().encode("utf-8-sig")


def _in_full(text: str, over: bool) -> dict[str, str]:
    """Plain text replaces both languages of what it is laid over."""
    return {"en": text, "fi": ""} if over else {"en": text}


def _at_risk(sheet: Sheet) -> Iterator[str]:
    for number, row in enumerate(sheet.rows, 1):
        for at, cell in enumerate(row):
            if isinstance(cell, str) and _CONVERTED.search(cell):
                yield f"{cell_name(None, number, at)} ({shown(cell)})"


def _add_sheet(workbook: Any, sheet: Sheet) -> Iterator[str]:
    """Gives the cells that could not be written whole."""
    page = workbook.add_worksheet(sheet.name)
    title = workbook.add_format({"bold": True, "bottom": 1})
    number = workbook.add_format({"valign": "top"})
    # With the text format, what is typed later is not turned into a date or a formula.
    text = workbook.add_format({"valign": "top", "text_wrap": True, "num_format": "@"})
    for column, cells in enumerate(zip(*sheet.rows, strict=True)):
        width = min(_WIDEST, max(len(str(cell)) for cell in cells) + 4)
        page.set_column(column, column, width, number if cells[0] in NUMBERS else text)
        for row, cell in enumerate(cells):
            if isinstance(cell, int):
                page.write_number(row, column, cell, number)
            elif cell and page.write_string(row, column, cell, text if row else title):
                yield cell_name(sheet.name, row + 1, column)
    page.freeze_panes(1, 1)
    page.autofilter(0, 0, len(sheet.rows) - 1, len(sheet.rows[0]) - 1)
