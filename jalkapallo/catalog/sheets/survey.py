"""A look through a workbook's XML before calamine reads it.

calamine allocates whatever a file asks for, and a failed allocation ends the process. It also gives
an empty cell for a formula that failed or was never worked out. The survey finds both first.
"""

from collections.abc import Sequence
from xml.parsers import expat

from jalkapallo import limits
from jalkapallo.catalog.sheets.cells import RETYPE
from jalkapallo.catalog.sheets.grid import Look, Spoilt, cell_name

SAVE_AGAIN = "Open the file in a spreadsheet and save it."
UNCALCULATED = Spoilt(
    "formula-without-value", f"is a formula that was never worked out. {SAVE_AGAIN}"
)
PERCENTAGE = Spoilt("converted-cell", f"has become a percentage. {RETYPE}")
COMMENTS, DRAWINGS = "cell comments", "pictures and charts"
_MOST_REPEATS = 2**24
# A table need not start on the first row.
_LAST_ROW = limits.ROWS + 1_000
_ROWS_IN_ALL = 3 * limits.ROWS


class TooLarge(Exception):
    """The message names the limit."""


class Sheet:
    """How far a sheet's values reach, and its cells that cannot be trusted, counted from 0."""

    def __init__(self, name: str | None = None) -> None:
        self.name = name
        self.height = self.width = 0
        self.spoilt: dict[tuple[int, int], Spoilt] = {}
        self.merged: list[tuple[int, int, int]] = []  # first row, column, last row
        self.looks: dict[tuple[int, int], Look] = {}
        self.extras: set[str] = set()

    def reach(self, row: int, column: int) -> None:
        if row >= self.height or column >= self.width:
            if row >= _LAST_ROW or column >= limits.COLUMNS:
                raise TooLarge(
                    f"The cell {cell_name(self.name, row + 1, column)} is beyond the limit of "
                    f"{limits.ROWS:,} rows and {limits.COLUMNS:,} columns."
                )
            self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)
            check_cells(self.height * self.width)


class Survey:
    """Walks XML. Raises `TooLarge`, or `ValueError` or `ExpatError` if it is damaged."""

    def __init__(self) -> None:
        self.sheet = Sheet()
        self.row = self.column = -1
        self.characters = 0
        self._elements = 0

    def walk(self, xml: bytes) -> None:
        self._elements += xml.count(b"<") - xml.count(b"</")
        if self._elements > limits.VALUES:
            raise TooLarge(f"The workbook has more than the limit of {limits.VALUES:,} values.")
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = self._doctype
        parser.StartElementHandler = self.start
        parser.EndElementHandler = self.end
        parser.CharacterDataHandler = self.text
        parser.Parse(xml, True)

    def _doctype(self, *_: object) -> None:
        raise ValueError("it declares entities")

    def start(self, name: str, attributes: dict[str, str]) -> None:
        raise NotImplementedError

    def end(self, name: str) -> None:
        raise NotImplementedError

    def text(self, text: str) -> None:
        raise NotImplementedError


def count_in(text: str | int, least: int = 0) -> int:
    count = int(text)
    if count > _MOST_REPEATS:
        raise TooLarge(f"A count of rows, cells or spaces is above the limit of {_MOST_REPEATS:,}.")
    if count < least:
        raise ValueError("a count is too small")
    return count


def check_sheets(sheets: Sequence[Sheet]) -> None:
    if len(sheets) > limits.SHEETS:
        raise TooLarge(f"The workbook has more than the limit of {limits.SHEETS} sheets.")
    if sum(sheet.height for sheet in sheets) > _ROWS_IN_ALL:
        raise TooLarge(f"The sheets together have more than the limit of {_ROWS_IN_ALL:,} rows.")
    check_cells(sum(sheet.height * sheet.width for sheet in sheets))


def check_cells(cells: int) -> None:
    if cells > limits.CELLS:
        raise TooLarge(f"The sheets spread over more than the limit of {limits.CELLS:,} cells.")


def check_characters(characters: int) -> None:
    if characters > limits.UNPACKED_BYTES:
        raise unpacks_too_large()


def unpacks_too_large() -> TooLarge:
    return TooLarge(
        f"The workbook unpacks to more than the limit of {limits.UNPACKED_BYTES // 2**20} MiB."
    )
