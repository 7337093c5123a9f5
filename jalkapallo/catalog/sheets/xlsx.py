"""The survey of an XLSX workbook."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Mapping

from jalkapallo.catalog.sheets.cells import failed
from jalkapallo.catalog.sheets.grid import Spoilt
from jalkapallo.catalog.sheets.survey import (
    PERCENTAGE,
    UNCALCULATED,
    Sheet,
    Survey,
    check_cells,
    check_characters,
    check_sheets,
    count_in,
)

_REFERENCE = re.compile(r"\$?([A-Za-z]{1,7})\$?([0-9]{1,10})")


def survey_xlsx(members: Mapping[str, bytes]) -> dict[str | None, Sheet]:
    survey, parts = _Xlsx(), {}
    # The workbook's own parts come first: they say what the sheets' cells mean.
    for member in sorted(members, key=lambda name: "worksheets/" in name.lower()):
        survey.member = member.lower()
        names = (name for name, key in survey.names if survey.targets.get(key) == survey.member)
        survey.sheet = parts[survey.member] = Sheet(next(names, None))
        survey.row = survey.column = survey.string = -1
        survey.walk(members[member])
    check_sheets([sheet for sheet in parts.values() if sheet.name is not None or sheet.height])
    check_characters(sum(survey.lengths[index] * uses for index, uses in survey.uses.items()))
    try:
        return {name: parts.pop(survey.targets[relation]) for name, relation in survey.names}
    except KeyError:
        raise ValueError("a sheet is missing") from None


class _Xlsx(Survey):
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
            self.row, self.column = count_in(attributes.get("r", self.row + 2)) - 1, -1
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
            check_cells(count_in(attributes.get("uniqueCount") or attributes.get("count") or 0))
        elif name == "mergeCell":
            first, _, last = attributes.get("ref", "").partition(":")
            self.sheet.merged.append((*_position(first), _position(last or first)[0]))
        elif name == "sheet" and self.member == "xl/workbook.xml":
            ids = [value for key, value in attributes.items() if key.endswith(":id")]
            self.names.append((attributes.get("name", ""), "".join(ids)))
            check_sheets([Sheet()] * len(self.names))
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
            if name == "v" and self._cell.get("t") == "s":
                self.uses[count_in(self._value or 0)] += 1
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
            return UNCALCULATED
        if kind == "n" and value and self._styles:
            style = count_in(self._cell.get("s", 0))
            if style < len(self._styles) and self._styles[style] in self._percent_formats:
                return PERCENTAGE
        return None


def _position(reference: str) -> tuple[int, int]:
    found = _REFERENCE.fullmatch(reference)
    if not found or not int(found[2]):
        raise ValueError("a cell has no proper place")
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]) - 1, column - 1
