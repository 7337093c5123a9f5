"""The survey of an ODS workbook, where one cell can stand for a million."""

from jalkapallo.catalog.sheets.cells import failed
from jalkapallo.catalog.sheets.grid import Spoilt
from jalkapallo.catalog.sheets.survey import (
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
        self._untyped = False

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name in _ODS_CELLS:
            self._start_cell(attributes)
        elif name == "table:table-row":
            self.row, self.column, self._columns = self.row + self._rows, -1, 1
            self._rows = count_in(attributes.get("table:number-rows-repeated", 1), least=1)
        elif name == "office:annotation":
            self._untyped = False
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
            for row in range(self.row, self.row + self._rows):
                for column in range(self.column, self.column + self._columns):
                    self.sheet.spoilt[row, column] = faults[kind]

    def text(self, text: str) -> None:
        self.characters += len(text) * self._copies
        if self._untyped and text.strip():
            self.sheet.reach(self.row, self.column)
            self.sheet.spoilt[self.row, self.column] = _UNTYPED

    def end(self, name: str) -> None:
        if name in _ODS_CELLS:
            self._untyped = False
        elif name == "table:table":
            self._tables -= 1
            check_sheets(self.sheets)
