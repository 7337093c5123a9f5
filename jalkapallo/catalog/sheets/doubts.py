"""Signs that a card's row does not say what its designer sees in it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from jalkapallo.catalog.sheets.cells import NUMBERS, RETYPE
from jalkapallo.catalog.sheets.columns import Column
from jalkapallo.catalog.sheets.grid import Look, Row, is_blank, text_of
from jalkapallo.catalog.sheets.table import Table, is_note
from jalkapallo.catalog.sheets.titles import OWN
from jalkapallo.script.reading import looks_like_a_script

_ANY_LOOK = ("notes", "number")
_NEEDS_QUOTES = "A cell that holds the separator needs quotes around it."
_TO_DROP = "To leave it out, start its kind with #; to keep it out of the deck, give it 0 copies."


class Doubt(NamedTuple):
    at: int  # the column
    code: str
    message: str
    severity: Literal["error", "warning"] = "warning"


def doubts_in(table: Table, row: Row) -> Iterator[Doubt]:
    for at in range(len(table.header.cells), len(row.cells)):
        if not is_blank(row.cells[at]):
            message = f"This row has more cells than the header. {_NEEDS_QUOTES}"
            yield Doubt(at, "extra-cell", message, "error")
            break
    if is_note(row):
        message = f"This row starts like a note, but it has a kind, so it is a card. {_TO_DROP}"
        yield Doubt(row.cells.index(row.first_cell()), "crossed-out", message)
    yield from _split_script(table, row)
    if table.grid.looks:
        yield from _looks(table, row)


def _split_script(table: Table, row: Row) -> Iterator[Doubt]:
    """Typed by hand with no quotes, a script ends at its first separator."""
    separator, at = table.grid.separator, table.columns.get(Column("script"))
    if at is None or separator not in (",", ";") or at + 1 >= len(table.header.cells):
        return
    script, rest = row.cell(at), row.cell(at + 1)
    is_own = table.header.cells[at + 1].startswith(OWN)
    # A card's text may well read as a step too, but it starts with a capital or repeats one.
    if not script or separator in script or not rest[:1].islower() or rest in script or is_own:
        return
    if looks_like_a_script(script + separator + rest):
        message = f'This reads as the rest of the script, cut off at a "{separator}".'
        yield Doubt(at + 1, "split-script", f"{message} {_NEEDS_QUOTES}")


def _looks(table: Table, row: Row) -> Iterator[Doubt]:
    struck = []
    for column, at in table.columns.items():
        look, cell = table.grid.looks.get((row.number - 1, at)), row.cell(at)
        if look is None or is_blank(cell):
            continue
        if Look.STRUCK in look:
            struck.append((column.key != "name", at, column))
        misleading = Look.PERCENTAGE if column.key in NUMBERS else Look.PERCENTAGE | Look.DRESSED
        if look & misleading and type(cell) in (int, float) and column.key not in _ANY_LOOK:
            message = f"{column} is read as {text_of(cell)}, not as its format shows it. {RETYPE}"
            yield Doubt(at, "doubtful-cell", message)
    if struck:
        _, at, column = min(struck)
        advice = _TO_DROP if column.key == "name" else "Delete what does not hold."
        yield Doubt(at, "crossed-out", f"{column} is struck through, but it is read. {advice}")
