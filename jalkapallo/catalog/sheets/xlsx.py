"""The survey of an XLSX workbook."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Mapping

from jalkapallo.catalog.sheets.cells import failed
from jalkapallo.catalog.sheets.grid import Look, Spoilt
from jalkapallo.catalog.sheets.survey import (
    COMMENTS,
    DRAWINGS,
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
_PLAIN_FORMATS = ("general", "0", "@")
# The formats that a file need not spell out. The others of them all dress a number.
_BUILT_IN_FORMATS = {"0": "General", "1": "0", "9": "0%", "10": "0.00%", "49": "@"}
_EXTRAS = {"comment": COMMENTS, "pic": DRAWINGS, "graphicFrame": DRAWINGS, "sp": DRAWINGS}


def survey_xlsx(members: Mapping[str, bytes]) -> dict[str | None, Sheet]:
    survey, parts = _Xlsx(), {}
    # The workbook's own parts come first: they say what the sheets' cells mean.
    for member in sorted(members, key=lambda name: "worksheets/" in name.lower()):
        survey.member = member.lower()
        names = (name for name, key in survey.names if survey.targets.get(key) == survey.member)
        survey.sheet = parts[survey.member] = Sheet(next(names, None))
        survey.row = survey.column = survey.string = -1
        survey.walk(members[member])
    for member, linked in survey.links:
        if member in parts and linked in survey.extras:
            parts[member].extras.add(survey.extras[linked])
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
        self.links: set[tuple[str, str]] = set()  # a part, and the name of one that it links to
        self.extras: dict[str, str] = {}  # what the part of that name adds to a sheet
        self._formats = dict(_BUILT_IN_FORMATS)
        self._struck_fonts: list[bool] = []
        self._struck_strings: set[int] = set()
        self._list = ""  # the list of styles that is being read
        self._styles: list[tuple[str, Look]] = []  # each one's number format and look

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
            self.row, self.column = count_in(attributes.get("r") or self.row + 2) - 1, -1
        elif name != "t":
            self._start_other(name, attributes)

    def _start_cell(self, attributes: dict[str, str]) -> None:
        self._cell, self._value, self._formula = attributes, None, False
        if attributes.get("r"):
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
        elif name == "Relationship":
            part = self.member.replace("_rels/", "").removesuffix(".rels")
            self.links.add((part, posixpath.basename(attributes.get("Target", "").lower())))
        elif name in _EXTRAS:
            self.extras[posixpath.basename(self.member)] = _EXTRAS[name]
        else:
            self._start_style(name, attributes)

    def _start_style(self, name: str, attributes: dict[str, str]) -> None:
        if name in ("fonts", "cellXfs", "cellStyleXfs", "dxfs"):
            self._list = name
        elif name == "numFmt" and self._list != "dxfs":
            self._formats[attributes.get("numFmtId", "")] = attributes.get("formatCode", "")
        elif name == "font" and self._list == "fonts":
            self._struck_fonts.append(False)
        elif name == "strike" and attributes.get("val") not in ("0", "false"):
            if self._inside == "si":
                self._struck_strings.add(self.string)
            elif self._list == "fonts" and self._struck_fonts:
                self._struck_fonts[-1] = True
        elif name == "xf" and self._list == "cellXfs":
            code = self._formats.get(attributes.get("numFmtId") or "0", "?")
            look = Look.PERCENTAGE if "%" in code else Look.DRESSED
            look = Look(0) if code.lower() in _PLAIN_FORMATS else look
            font = count_in(attributes.get("fontId") or 0)
            struck = any(self._struck_fonts[font : font + 1])
            self._styles.append((code, look | Look.STRUCK if struck else look))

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
        elif name == "c":
            self._end_cell()
        elif name == self._list:
            self._list = ""

    def _end_cell(self) -> None:
        style = count_in(self._cell.get("s") or 0)
        code, look = self._styles[style] if style < len(self._styles) else ("", Look(0))
        is_shared = self._struck_strings and self._cell.get("t") == "s"
        if is_shared and count_in(self._value or 0) in self._struck_strings:
            look |= Look.STRUCK
        if fault := self._fault(code):
            self.sheet.reach(self.row, self.column)
            self.sheet.spoilt[self.row, self.column] = fault
        elif look and self._value is not None:
            self.sheet.looks[self.row, self.column] = look

    def _fault(self, number_format: str) -> Spoilt | None:
        kind, value = self._cell.get("t") or "n", self._value
        if kind == "e":
            return failed(value or "#N/A")
        # Programs that write formulas leave no value, or 0 and a request to work it out.
        if self._formula and (
            value is None
            or (kind == "n" and (not value or (value == "0" and self._never_calculated)))
        ):
            return UNCALCULATED
        return PERCENTAGE if kind == "n" and value and number_format.endswith("0%") else None


def _position(reference: str) -> tuple[int, int]:
    found = _REFERENCE.fullmatch(reference)
    if not found or not int(found[2]):
        raise ValueError("a cell has no proper place")
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]) - 1, column - 1
