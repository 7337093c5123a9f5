"""CSV and TSV files to a grid."""

import csv
import io
import itertools
import re
from collections.abc import Iterator

from jalkapallo import limits
from jalkapallo.catalog.formats.decoding import decode
from jalkapallo.catalog.sheets.columns import find_header, keys_in
from jalkapallo.catalog.sheets.grid import Grid, Row
from jalkapallo.errors import InputError, Problem

_SEPARATOR_LINE = re.compile(r'(?i)"?sep=(.)"?[,;\t]*\n')
_BESIDE_KIND = re.compile(r"""(?i)\b(?:kind|tyyppi)"?([^\w\n"'])""")
_HEAD = 200_000
# A spreadsheet can save every one of its million rows, though they are empty.
_LINES = 2**21


def read_delimited(content: bytes, file: str, *, or_names: bool) -> Grid:
    """`or_names` is that of `find_header`. With no header, only the file's start is read."""
    text = decode(content, file)
    if text.count("\n") > _LINES:
        raise _refusal(file, "limit", f"The file has more than the limit of {_LINES:,} lines.")
    stated = _SEPARATOR_LINE.match(text)
    skipped = 1 if stated else 0
    body = text[stated.end() :] if stated else text
    separator, header = _separator(body[:_HEAD], stated[1] if stated else ",", or_names)
    if header is None:
        return Grid(_loosely(body[:_HEAD], separator))
    try:
        rows = list(_rows(body, separator, header.number, skipped, file))
    except InputError as error:
        mended = _with_mended_quotes(body, separator)
        if error.problems[0].code != "syntax" or mended == body:
            raise
        rows = list(_rows(mended, separator, header.number, skipped, file))
    return Grid(rows, separator=separator)


def _with_mended_quotes(text: str, separator: str) -> str:
    # Columns that were lined up by hand have spaces after their closing quotes.
    closed_up = re.sub(rf'(?<!")" ++(?={re.escape(separator)}|\n|$)', '"', text)
    if closed_up != text or separator != "\t" or '""' in text:
        return closed_up
    # Google Sheets quotes no cell of a TSV file, so there a quote is part of the text.
    opening = re.compile(r'(?m)(?:^|(?<=\t))"[^\t\n]*')
    if any(cell.count('"') % 2 for cell in opening.findall(text)):
        return text
    return opening.sub(lambda cell: '"' + cell[0].replace('"', '""') + '"', text)


def _separator(head: str, likeliest: str, or_names: bool) -> tuple[str, Row | None]:
    """The separator that makes the best header. Rows of cards are no guide: they hold scripts."""
    best: tuple[str, Row | None] = (",", None)
    for separator in dict.fromkeys([likeliest, *",;\t|", *_BESIDE_KIND.findall(head)[:3]]):
        rows = _loosely(head, separator) if separator != '"' else []
        header = find_header(rows, or_names=or_names)
        if header and (best[1] is None or len(keys_in(header)) > len(keys_in(best[1]))):
            best = separator, header
    return best


def _loosely(head: str, separator: str) -> list[Row]:
    rows = []
    try:
        for number, cells in enumerate(_reader(io.StringIO(head), separator, strict=False), 1):
            if any(cells):
                rows.append(Row(number, number, cells))
    except csv.Error:
        pass  # Only a header is being looked for; the strict reading reports what is wrong.
    return rows


def _reader(lines: Iterator[str], separator: str, *, strict: bool) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, strict=strict, skipinitialspace=separator != " ")


def _rows(text: str, separator: str, header: int, skipped: int, file: str) -> Iterator[Row]:
    lines = io.StringIO(text)
    # A title may use quotes as it likes. From the header on, a stray one could swallow cards.
    title = itertools.islice(_reader(lines, separator, strict=False), header - 1)
    rows = itertools.chain(title, _reader(lines, separator, strict=True))
    line, filled, cell_count = 1 + skipped, 0, 0
    try:
        for number, cells in enumerate(rows, 1):
            joined = "".join(cells)
            if joined.strip():
                if len(cells) > limits.COLUMNS and not any(cells[limits.COLUMNS :]):
                    del cells[limits.COLUMNS :]
                filled, cell_count = filled + 1, cell_count + len(cells)
                for count, limit, unit in (
                    (filled - header, limits.ROWS, "rows"),
                    (len(cells), limits.COLUMNS, "columns"),
                    (cell_count, limits.CELLS, "cells"),
                ):
                    if count > limit:
                        message = f"The sheet has more than the limit of {limit:,} {unit}."
                        raise _refusal(file, "limit", message, line)
                yield Row(number, line, cells)
            line += 1 + joined.count("\n")
    except csv.Error as cause:
        message = (
            "A quote that opens a cell in this row is not closed where the cell ends. "
            'Put the whole cell in quotes, and double each quote inside it ("").'
        )
        if "field limit" in str(cause):
            message = f"A cell is longer than the limit of {csv.field_size_limit():,} characters."
            raise _refusal(file, "limit", f"{message} Is a quote left open?", line) from None
        raise _refusal(file, "syntax", message, line) from None


def _refusal(file: str, code: str, message: str, line: int | None = None) -> InputError:
    column = 1 if line else None
    return InputError([Problem(code=code, message=message, file=file, line=line, column=column)])
