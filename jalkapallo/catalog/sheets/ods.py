"""The survey of an ODS workbook, where one cell can stand for a million."""

import itertools
from collections.abc import Iterator

from jalkapallo.catalog.sheets.cells import failed
from jalkapallo.catalog.sheets.grid import Look, Spoilt
from jalkapallo.catalog.sheets.survey import (
    COMMENTS,
    DRAWINGS,
    PERCENTAGE,
    SAVE_AGAIN,
    UNCALCULATED,
    Sheet,
    Survey,
    check_characters,
    check_sheets,
    count_in,
)

_ODS_CELLS = ("table:table-cell", "table:covered-table-cell")
_UNTYPED = Spoilt("unreadable", f"is in a cell that has no type. {SAVE_AGAIN}")


def survey_ods(content: bytes) -> dict[str | None, Sheet]:
    survey = _Ods()
    survey.walk(content)
    check_characters(survey.characters)
    return {sheet.name: sheet for sheet in survey.sheets}


class _Ods(Survey):
    def __init__(self) -> None:
        super().__init__()
        self.sheets: list[Sheet] = []
        self._rows = self._columns = 1  # how often the row and the cell are repeated
        self._copies = 0  # of the text that is being read
        self._tables = 0
        self._untyped = self._in_comment = False
        self._number = self._shown = ""  # of the cell, if it has a number
        self._style = ""  # the style that is being defined
        self._struck: set[str] = set()  # the styles that strike text through

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name in _ODS_CELLS:
            self._start_cell(attributes)
        elif name == "table:table-row":
            self.row, self.column, self._columns = self.row + self._rows, -1, 1
            self._rows = count_in(attributes.get("table:number-rows-repeated", 1), least=1)
        elif name == "office:annotation":
            self._in_comment = True
            self.sheet.extras.add(COMMENTS)
        elif name == "draw:frame":
            self.sheet.extras.add(DRAWINGS)
        elif name == "text:p" and not self._in_comment:
            # A formula that gave "" is saved with no type, but with a paragraph.
            if self.sheet.spoilt.get((self.row, self.column)) is UNCALCULATED:
                self._untyped = True
                for cell in self._cells():
                    del self.sheet.spoilt[cell]
        elif name == "style:style":
            self._style = attributes.get("style:name", "")
        elif attributes.get("style:text-line-through-style", "none") != "none":
            self._struck.add(self._style)
        elif name == "text:span" and attributes.get("text:style-name") in self._struck:
            self._mark(Look.STRUCK)
        elif name == "text:s":
            self.characters += count_in(attributes.get("text:c", 1)) * max(1, self._copies)
        elif name == "table:table":
            self._tables += 1
            if self._tables > 1:
                raise ValueError("it has a table inside a table")
            self.sheet, self.row, self._rows = Sheet(attributes.get("table:name", "")), -1, 1
            self.sheets.append(self.sheet)

    def _start_cell(self, attributes: dict[str, str]) -> None:
        self.column += self._columns
        self._columns = count_in(attributes.get("table:number-columns-repeated", 1), least=1)
        self._copies = 0
        self._number, self._shown = attributes.get("office:value", ""), ""
        self._untyped = not any(key.startswith(("office:", "table:formula")) for key in attributes)
        if self._untyped:
            return
        self.sheet.reach(self.row + self._rows - 1, self.column + self._columns - 1)
        self._copies = self._rows * self._columns
        self.characters += self._copies * sum(map(len, attributes.values()))
        if (spanned := count_in(attributes.get("table:number-rows-spanned", 1))) > 1:
            self.sheet.merged.append((self.row, self.column, self.row + spanned - 1))
        kind = attributes.get("calcext:value-type") or attributes.get("office:value-type")
        faults = {None: UNCALCULATED, "error": failed("#ERROR"), "percentage": PERCENTAGE}
        if kind in faults and (kind or "table:formula" in attributes):
            self.sheet.spoilt.update(dict.fromkeys(self._cells(), faults[kind]))
        if attributes.get("table:style-name") in self._struck:
            self._mark(Look.STRUCK)

    def _cells(self) -> Iterator[tuple[int, int]]:
        rows = range(self.row, self.row + self._rows)
        return itertools.product(rows, range(self.column, self.column + self._columns))

    def _mark(self, look: Look) -> None:
        looks = self.sheet.looks
        # An empty cell may be repeated past every limit, and a cell may have many spans.
        if self._copies and look not in looks.get((self.row, self.column), Look(0)):
            looks.update({cell: looks.get(cell, look) | look for cell in self._cells()})

    def text(self, text: str) -> None:
        self.characters += len(text) * self._copies
        if self._in_comment or not text.strip():
            return
        self._shown = (self._shown + text)[:200]
        if self._untyped:
            self.sheet.reach(self.row, self.column)
            self.sheet.spoilt[self.row, self.column] = _UNTYPED

    def end(self, name: str) -> None:
        if name in _ODS_CELLS:
            self._untyped = False
            if self._number and self._shown not in ("", self._number):
                self._mark(Look.DRESSED)
        elif name == "office:annotation":
            self._in_comment = False
        elif name == "table:table":
            self._tables -= 1
            check_sheets(self.sheets)
