"""A look through a workbook's XML before calamine reads it.

calamine allocates whatever a file asks for, and a failed allocation ends the process. It also gives
an empty cell for a formula that failed or was never worked out. The survey finds both first.
"""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from xml.parsers import expat

from jalkapallo import limits
from jalkapallo.catalog.grid import Spoilt, cell_name
from jalkapallo.catalog.sheet_cells import RETYPE, failed

_UNCALCULATED = Spoilt(
    "formula-without-value",
    "is a formula that was never worked out. Open the file in a spreadsheet and save it.",
)
_PERCENTAGE = Spoilt("converted-cell", f"has become a percentage. {RETYPE}")
_REFERENCE = re.compile(r"\$?([A-Za-z]{1,7})\$?([0-9]{1,10})")
_MOST_REPEATS = 2**24
# A table need not start on the first row.
_LAST_ROW = limits.ROWS + 1_000


class TooLarge(Exception):
    """The message names the limit."""


class Sheet:
    """How far a sheet's values reach, and its cells that cannot be trusted, counted from 0."""

    def __init__(self, name: str | None = None) -> None:
        self.name = name
        self.height = self.width = 0
        self.spoilt: dict[tuple[int, int], Spoilt] = {}
        self.merged: list[tuple[int, int, int]] = []  # first row, column, last row

    def reach(self, row: int, column: int) -> None:
        if row >= self.height or column >= self.width:
            if row >= _LAST_ROW or column >= limits.COLUMNS:
                raise TooLarge(
                    f"The cell {cell_name(self.name, row + 1, column)} is beyond the limit of "
                    f"{limits.ROWS:,} rows and {limits.COLUMNS:,} columns."
                )
            self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)
            _check_cells(self.height * self.width)


class _Survey:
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


class _Xlsx(_Survey):
    def __init__(self) -> None:
        super().__init__()
        self.names: list[tuple[str, str]] = []  # each sheet's name and relationship
        self.targets: dict[str, str] = {}
        self.lengths: defaultdict[int, int] = defaultdict(int)  # of the shared strings
        self.uses: Counter[int] = Counter()
        self.member = ""
        self.string = -1
        self._inside = ""
        self._cell: dict[str, str] = {}
        self._value: str | None = None
        self._formula = self._never_calculated = False
        self._percent_formats = {"9", "10"}
        self._styles: list[str] | None = None

    def start(self, name: str, attributes: dict[str, str]) -> None:
        name = name.rpartition(":")[2]
        if name == "c":
            self._start_cell(attributes)
        elif name in ("v", "is"):
            self._inside, self._value = name, ""
            self.sheet.reach(self.row, self.column)
        elif name == "f":
            self._formula = True
        elif name == "si":
            self._inside, self.string = name, self.string + 1
        elif name == "row":
            self.row, self.column = _count(attributes.get("r", self.row + 2)) - 1, -1
        elif name != "t":
            self._start_other(name, attributes)

    def _start_cell(self, attributes: dict[str, str]) -> None:
        self._cell, self._value, self._formula = attributes, None, False
        if "r" in attributes:
            self.row, self.column = _position(attributes["r"])
        else:
            self.column += 1

    def _start_other(self, name: str, attributes: dict[str, str]) -> None:
        if name in ("sst", "mergeCells"):
            _check_cells(_count(attributes.get("uniqueCount") or attributes.get("count") or 0))
        elif name == "mergeCell":
            first, _, last = attributes.get("ref", "").partition(":")
            self.sheet.merged.append((*_position(first), _position(last or first)[0]))
        elif name == "sheet" and self.member == "xl/workbook.xml":
            ids = [value for key, value in attributes.items() if key.endswith(":id")]
            self.names.append((attributes.get("name", ""), "".join(ids)))
        elif name == "Relationship" and self.member == "xl/_rels/workbook.xml.rels":
            target = attributes.get("Target", "").lower().removeprefix("xl/")
            path = posixpath.normpath(posixpath.join("/xl", target))
            self.targets[attributes.get("Id", "")] = path.lstrip("/")
        elif name == "calcPr":
            self._never_calculated = attributes.get("fullCalcOnLoad") in ("1", "true")
        elif name == "numFmt" and attributes.get("formatCode", "").endswith("0%"):
            self._percent_formats.add(attributes.get("numFmtId", ""))
        elif name == "cellXfs":
            self._styles = []
        elif name == "xf" and self._styles is not None:
            self._styles.append(attributes.get("numFmtId", ""))

    def text(self, text: str) -> None:
        if self._inside == "v":
            self._value = f"{self._value}{text}"[:200]
        elif self._inside == "si":
            self.lengths[self.string] += len(text)

    def end(self, name: str) -> None:
        name = name.rpartition(":")[2]
        if name == self._inside:
            self._inside = ""
            if name == "v" and self._cell.get("t") == "s" and self._value:
                self.uses[int(self._value)] += 1
        elif name == "c" and (fault := self._fault()):
            self.sheet.reach(self.row, self.column)
            self.sheet.spoilt[self.row, self.column] = fault

    def _fault(self) -> Spoilt | None:
        kind, value = self._cell.get("t", "n"), self._value
        if kind == "e":
            return failed(value or "#N/A")
        # Programs that write formulas leave no value, or 0 and a request to work it out.
        if self._formula and (
            value is None
            or (kind == "n" and (not value or (value == "0" and self._never_calculated)))
        ):
            return _UNCALCULATED
        if kind == "n" and value and self._styles:
            style = _count(self._cell.get("s", 0))
            if style < len(self._styles) and self._styles[style] in self._percent_formats:
                return _PERCENTAGE
        return None


class _Ods(_Survey):
    def __init__(self) -> None:
        super().__init__()
        self.sheets: list[Sheet] = []
        self._rows = self._columns = 1  # how often the row and the cell are repeated
        self._copies = 0  # of the text that is being read
        self._tables = 0

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if name in ("table:table-cell", "table:covered-table-cell"):
            self._start_cell(attributes)
        elif name == "table:table-row":
            self.row, self.column, self._columns = self.row + self._rows, -1, 1
            self._rows = _count(attributes.get("table:number-rows-repeated", 1), least=1)
        elif name == "text:s":
            self.characters += _count(attributes.get("text:c", 1)) * max(1, self._copies)
        elif name == "table:table":
            self._tables += 1
            if self._tables > 1:
                raise ValueError("it has a table inside a table")
            self.sheet, self.row, self._rows = Sheet(attributes.get("table:name", "")), -1, 1
            self.sheets.append(self.sheet)

    def _start_cell(self, attributes: dict[str, str]) -> None:
        self.column += self._columns
        self._columns = _count(attributes.get("table:number-columns-repeated", 1), least=1)
        self._copies = 0
        if not any(key.startswith("office:") or key == "table:formula" for key in attributes):
            return
        self.sheet.reach(self.row + self._rows - 1, self.column + self._columns - 1)
        self._copies = self._rows * self._columns
        self.characters += self._copies * sum(map(len, attributes.values()))
        if (spanned := _count(attributes.get("table:number-rows-spanned", 1))) > 1:
            self.sheet.merged.append((self.row, self.column, self.row + spanned - 1))
        kind = attributes.get("calcext:value-type") or attributes.get("office:value-type")
        faults = {None: _UNCALCULATED, "error": failed("#ERROR"), "percentage": _PERCENTAGE}
        if kind in faults and (kind or "table:formula" in attributes):
            for row in range(self.row, self.row + self._rows):
                for column in range(self.column, self.column + self._columns):
                    self.sheet.spoilt[row, column] = faults[kind]
            _check_cells(sum(len(sheet.spoilt) for sheet in self.sheets[-2:]))

    def text(self, text: str) -> None:
        self.characters += len(text) * self._copies

    def end(self, name: str) -> None:
        if name == "table:table":
            self._tables -= 1
            _check_cells(sum(sheet.height * sheet.width for sheet in self.sheets))
            if len(self.sheets) > limits.COLUMNS:
                raise TooLarge(
                    f"The workbook has more than the limit of {limits.COLUMNS:,} sheets."
                )


def survey_xlsx(members: Mapping[str, bytes]) -> dict[str | None, Sheet]:
    survey, parts = _Xlsx(), {}
    # The workbook's own parts come first: they say what the sheets' cells mean.
    for member in sorted(members, key=lambda name: "worksheets/" in name.lower()):
        survey.member = member.lower()
        survey.sheet = parts[survey.member] = Sheet()
        survey.row = survey.column = survey.string = -1
        survey.walk(members[member])
    _check_cells(sum(sheet.height * sheet.width for sheet in parts.values()))
    _check_text(sum(survey.lengths[index] * uses for index, uses in survey.uses.items()))
    try:
        return {name: parts.pop(survey.targets[relation]) for name, relation in survey.names}
    except KeyError:
        raise ValueError("a sheet is missing") from None


def survey_ods(content: bytes) -> dict[str | None, Sheet]:
    survey = _Ods()
    survey.walk(content)
    _check_text(survey.characters)
    return {sheet.name: sheet for sheet in survey.sheets}


def _position(reference: str) -> tuple[int, int]:
    found = _REFERENCE.fullmatch(reference)
    if not found or not int(found[2]):
        raise ValueError("a cell has no proper place")
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]) - 1, column - 1


def _count(text: str | int, least: int = 0) -> int:
    count = int(text)
    if count > _MOST_REPEATS:
        raise TooLarge(f"A count of rows, cells or spaces is above the limit of {_MOST_REPEATS:,}.")
    if count < least:
        raise ValueError("a count is too small")
    return count


def _check_cells(cells: int) -> None:
    if cells > limits.CELLS:
        raise TooLarge(f"The sheets spread over more than the limit of {limits.CELLS:,} cells.")


def _check_text(characters: int) -> None:
    if characters > limits.UNPACKED_BYTES:
        raise unpacks_too_large()


def unpacks_too_large() -> TooLarge:
    return TooLarge(
        f"The workbook unpacks to more than the limit of {limits.UNPACKED_BYTES // 2**20} MiB."
    )
