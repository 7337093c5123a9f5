"""XLSX and ODS files to grids."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from typing import Any

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from jalkapallo import limits
from jalkapallo.catalog.sheets.grid import Grid, Row
from jalkapallo.catalog.sheets.ods import survey_ods
from jalkapallo.catalog.sheets.survey import DRAWINGS, Sheet, TooLarge, unpacks_too_large
from jalkapallo.catalog.sheets.xlsx import survey_xlsx
from jalkapallo.errors import InputError, Problem

ZIP_START = b"PK\x03\x04"
_OLD_OFFICE_START = b"\xd0\xcf\x11\xe0"
_ODS_PARTS = ("mimetype", "content.xml", "META-INF/manifest.xml")


def read_workbook(content: bytes, file: str) -> list[Grid]:
    code = "unreadable"
    if content.startswith(ZIP_START):
        try:
            return list(_grids(content))
        except TooLarge as cause:
            code, message = "limit", str(cause)
        except (KeyboardInterrupt, SystemExit):
            raise
        # Four libraries can object to a damaged file, and a panic in calamine is no Exception.
        except BaseException as cause:
            message = f"The workbook is damaged or has a password ({str(cause)[:200]})."
    elif content.startswith(_OLD_OFFICE_START):
        message = "This is an old .xls workbook, or has a password. Save it as a plain .xlsx."
    else:
        message = "This is not an XLSX or ODS workbook. If it is text, name it .csv."
    raise InputError([Problem(code=code, message=message, file=file)])


def _grids(content: bytes) -> Iterator[Grid]:
    members = _unpack(content)
    sheets = (
        survey_ods(members["content.xml"]) if "content.xml" in members else survey_xlsx(members)
    )
    with CalamineWorkbook.from_filelike(_pack(members)) as workbook:
        for about in workbook.sheets_metadata:
            if about.typ != SheetTypeEnum.WorkSheet:
                yield Grid([], about.name, extras=[DRAWINGS])
                continue
            cells = workbook.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
            sheet, hidden = sheets.pop(about.name), about.visible != SheetVisibleEnum.Visible
            rows, extras = _rows(cells, sheet), sorted(sheet.extras)
            yield Grid(rows, about.name, hidden, looks=sheet.looks, extras=extras)


def _unpack(content: bytes) -> dict[str, bytes]:
    """The parts that hold cells. A part gives no more bytes than it declares."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
            raise unpacks_too_large()
        is_ods = "content.xml" in archive.namelist()
        members = {}
        for part in parts:
            name = part.filename.replace("\\", "/")
            if name in _ODS_PARTS if is_ods else name.lower().endswith((".xml", ".rels")):
                # Only deflate can be unpacked a little at a time.
                if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise ValueError("it is packed in a way that spreadsheets do not use")
                with archive.open(part) as member:
                    members[name] = member.read(part.file_size)
    if not is_ods and "xl/workbook.xml" not in map(str.lower, members):
        raise ValueError("it has no sheets")
    return members


def _pack(members: Mapping[str, bytes]) -> io.BytesIO:
    """A new archive, so that calamine can see nothing but what was surveyed."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    packed.seek(0)
    return packed


def _rows(cells: list[list[Any]], sheet: Sheet) -> list[Row]:
    cells += [[] for _ in range(sheet.height - len(cells))]
    for row in cells:
        row += [""] * (sheet.width - len(row))
    for (number, column), fault in sheet.spoilt.items():
        cells[number][column] = fault
    filled = [row.count("") < len(row) for row in cells]
    # A cell that is merged down several rows is read in each, as a person would read it.
    spare = limits.CELLS
    for first, column, last in sheet.merged:
        below = range(first + 1, min(last + 1, len(cells))) if column < sheet.width else range(0)
        spare -= len(below)
        if spare < 0:
            raise ValueError("its merged cells overlap")
        for number in below:
            cells[number][column] = cells[first][column]
    # Where nothing but merged cells reach into a row, it is only the lower half of the row above.
    return [Row(at + 1, at + 1, row) for at, row in enumerate(cells) if filled[at]]
