"""Spreadsheets as card sets. Whatever is in the file is either read or named.

What is not read goes through `Document.leave`: with a warning if it may be meant for us, and
without one if it plainly is not, such as a title, a total or a sheet of notes.
"""

import re
from collections.abc import Sequence
from pathlib import Path

import attrs

from jalkapallo import files
from jalkapallo.catalog.formats.source_text import Place
from jalkapallo.catalog.formats.values import shown
from jalkapallo.catalog.ids import id_of, make_id
from jalkapallo.catalog.sheets.cells import kind_in, kind_named
from jalkapallo.catalog.sheets.columns import OF_A_CARD, Column, find_header, keys_in
from jalkapallo.catalog.sheets.delimited import read_delimited
from jalkapallo.catalog.sheets.document import IF_A_NOTE, SheetDocument
from jalkapallo.catalog.sheets.grid import Grid, Row, is_blank, text_of
from jalkapallo.catalog.sheets.history import NEEDED, history_in, history_named
from jalkapallo.catalog.sheets.table import Role, Table, is_note, tables_in
from jalkapallo.catalog.sheets.titles import GENERATED, OWN
from jalkapallo.catalog.sheets.workbooks import ZIP_START, read_workbook
from jalkapallo.errors import InputError
from jalkapallo.script.reading import looks_like_a_script
from jalkapallo.words import listed

_SAMPLED_ROWS, _SAMPLED_CELLS = 100, 30
_NO_HEADER = (
    "No header was found. A row above the cards must name the columns: "
    "kind, name, attack, defence, shirt and so on."
)
_IN_ONE_CELL = (
    "Each row is in one cell: the file was once opened with the wrong separator. "
    'Use the original, or split the first column (in Excel, "Text to Columns").'
)
_ON_ITS_SIDE = "Each card is a column, and must be a row. Copy the table and paste it transposed."
_IF_CARDS = 'If it holds cards, give it the columns "kind" and "name".'


def read_sheet(file: str, *, named: bool) -> SheetDocument | None:
    """The cards in every sheet of a file. `None` if it has none and was only found in a folder."""
    content = files.read_bytes(file)
    if content.startswith(ZIP_START) or file.lower().endswith((".xlsx", ".ods")):
        grids = read_workbook(content, file)
    else:
        grids = [_delimited(content, file, named=named)]
    tables = [table for grid in grids for table in _tables(grid, file)]
    history = [table for table in tables if table.top != "cards"]
    chosen = _of_cards([t for t in tables if t.top == "cards"], named=named and not history)
    chosen += history
    if not named and any(map(_is_a_report, chosen)):
        return None
    document = SheetDocument(file, named=named)
    visible = [table for table in chosen if not table.grid.hidden] or chosen
    asides = {table: document.read(table) for table in visible}
    for grid in grids:
        read = [table for table in visible if table.grid is grid]
        unread = [table for table in tables if table.grid is grid and table not in read]
        if read:
            _leave_the_rest(document, read, unread, [row for each in read for row in asides[each]])
        else:
            _leave_sheet(document, grid, unread, alone=not chosen)
    if chosen:
        document.note_encoding(content)
        return document
    if named and not any(problem.severity == "error" for problem in document.problems):
        document.add(Place(line=1, column=1), "no-header", _NO_HEADER)
    document.raise_errors()
    if document.problems:
        raise document.error(document.problems)
    return None


def _delimited(content: bytes, file: str, *, named: bool) -> Grid:
    title = _title(None, file)
    if not (kind_named(title) or history_named(title)):
        return read_delimited(content, file, or_names=False)
    try:
        return read_delimited(content, file, or_names=True)
    except InputError as error:
        if named:
            raise
        # If only its name says that it is ours, it may as well list a club's events.
        read_delimited(content, file, or_names=False)
        doubts = (attrs.evolve(each, severity="warning") for each in error.problems)
        raise InputError(doubts) from None


def _title(sheet: str | None, file: str | None) -> str:
    """A CSV file stands for a sheet, and is often saved as `Workbook - Sheet.csv`."""
    return sheet or Path(file or "").stem.rpartition(" - ")[2]


def _tables(grid: Grid, file: str) -> list[Table]:
    if (grid.name or "").startswith(OWN):
        return []
    title = _title(grid.name, file)
    if (top := history_named(title)) and (table := history_in(grid, top)):
        return [table]
    header = find_header(grid.rows, or_names=True)
    return list(tables_in(grid, header, kind_named(title))) if header else []


def _of_cards(tables: Sequence[Table], *, named: bool) -> list[Table]:
    """Tells cards from a list of decks, results or people that has a few of the same columns."""
    sure = [table for table in tables if _holds_cards(table)]
    sure = [table for table in sure if table.has("name") or table.has("id")] or sure
    with_kinds = [table for table in sure if table.has("kind") or table.kinds]
    # A sheet called "Events" may list tournaments, unless the workbook has a sheet for each kind.
    if any(not table.has("kind") for table in with_kinds) or (named and not sure):
        with_kinds = [t for t in tables if t in with_kinds or (t.kinds and t.has("name"))]
    close = [table for table in tables if find_header([table.header])]
    if with_kinds:
        with_kinds += [t for t in sure if t.has_only_reprints() and t not in with_kinds]
    return with_kinds or sure or (close[:1] if named else [])


def _holds_cards(table: Table) -> bool:
    keys = keys_in(table.header)
    if not keys & {"name", "id", "script"} and table.rows and not _has_other_words(table):
        return False  # figures for each kind
    if table.has_only_reprints():
        return any(map(table.is_a_reprint, table.rows))  # and not a count of print runs
    if keys & {"name", "id", "kind"} and keys & OF_A_CARD:
        return True
    titles = sum(not is_blank(cell) for cell in table.header.cells)
    is_mostly_ours = 2 * len(keys) > titles or bool(table.grid.name and _lists_kinds(table.grid))
    return "kind" in keys and is_mostly_ours


def _has_other_words(table: Table) -> bool:
    """Whether the cards' names may be under a title that we do not know."""
    others = set(range(len(table.header.cells))) - set(table.columns.values())
    cells = (row.cell(at) for row in table.rows[:_SAMPLED_ROWS] for at in others)
    return bool(Row(0, 0, list(cells)).words())


def _is_a_report(table: Table) -> bool:
    """What `search --csv` and `balance --csv` write has cards, but is no card set."""
    titles = {text_of(cell) for cell in table.header.cells}
    return titles >= {"id", "verdict", "low", "high"} or (
        titles >= {"id", "set", GENERATED} and not table.has("script")
    )


def _leave_the_rest(
    document: SheetDocument, read: list[Table], unread: list[Table], asides: list[Row]
) -> None:
    """What else a sheet of cards has."""
    first, grid = read[0], read[0].grid
    top = min(table.header.number for table in read + unread)
    above = [row for row in grid.rows if row.number < top]
    if numbers := [str(row.number) for row in above + asides]:
        document.leave(f"{'rows' if len(numbers) > 1 else 'row'} {listed(numbers)}{grid.where}")
    for row in above:
        if kind_in(first.cell(row, "kind")) and first.cell(row, "name"):
            message = "This card is above the header. Was the header sorted with the cards?"
            document.add(grid.place(row, first.columns[Column("kind")]), "not-a-card", message)
    if start := next((row for row in above if _may_start_cards(first, row)), None):
        message = f"The header is row {top}, so what is here is not read. {IF_A_NOTE}"
        document.add(grid.place(start, 0), "not-a-card", message, "warning")
    for row in asides[:_SAMPLED_ROWS]:
        if not is_note(row) and (at := _stray_script(row)) is not None:
            message = f"This row has a script, but nothing under the header. {IF_A_NOTE}"
            document.add(grid.place(row, at), "not-a-card", message, "warning")
    for table in unread:
        what = f"the table from row {table.header.number}{grid.where}"
        place = _place_of(table) if _may_be_cards(document, table) else None
        document.leave(what, place, "unread-sheet", _IF_CARDS)
    for extra in grid.extras:
        document.leave(f"the {extra}{grid.where}")


def _may_start_cards(table: Table, row: Row) -> bool:
    """Whether a row above the header is another header or a player, or has a script."""
    is_a_player = table.cell(row, "name") and text_of(table.cell(row, "shirt")).isdigit()
    is_a_header = keys_in(row) > {"name"} and len(row.words()) < 2 * len(keys_in(row))
    is_a_card = kind_in(table.cell(row, "kind")) and table.cell(row, "name")  # an error already
    return not (is_a_card or is_note(row)) and any([is_a_player, is_a_header, _stray_script(row)])


def _stray_script(row: Row) -> int | None:
    """The column of a script that follows what may be a card's name."""
    scripts = filter(_is_a_script, row.words()[1:_SAMPLED_CELLS])
    return next(map(row.cells.index, scripts), None)


def _leave_sheet(document: SheetDocument, grid: Grid, tables: list[Table], *, alone: bool) -> None:
    """A sheet that is not read. `alone` says that no other sheet of the file is."""
    what = f"the sheet {shown(grid.name)}" if grid.name else "this file"
    if_own = "If it is your own, start its name with _."
    is_a_kind = kind_named(_title(grid.name, document.file)) is not None
    if not grid.rows or (grid.name or Path(document.file or "").name).startswith(OWN):
        if grid.rows or grid.extras:
            document.leave(what)
    elif grid.hidden and any(table.top != "cards" or _holds_cards(table) for table in tables):
        advice = "It is hidden. Show it, or start its name with _ to say that this is meant."
        document.leave(what, _place_of(tables[0]), "hidden-sheet", advice)
    elif top := history_named(_title(grid.name, document.file)):
        advice = f"It needs the columns {listed([shown(key) for key in NEEDED[top]])}. {if_own}"
        document.leave(what, grid.place(grid.rows[0], 0), "unread-sheet", advice)
    elif not find_header(grid.rows) and (cause := _why_no_header(grid)):
        if alone and (document.named or cause != _ON_ITS_SIDE):
            document.add(grid.place(grid.rows[0], 0), "no-header", cause)
        else:
            document.leave(what, grid.place(grid.rows[0], 0), "no-header", cause)
    elif alone and not (is_a_kind and any(table.has("name") for table in tables)):
        document.leave(what)
    elif likely := [table for table in tables if _may_be_cards(document, table)]:
        document.leave(what, _place_of(likely[0]), "unread-sheet", f"{_IF_CARDS} {if_own}")
    elif is_a_kind or _has_scripts(grid):
        document.leave(what, grid.place(grid.rows[0], 0), "unread-sheet", f"{_IF_CARDS} {if_own}")
    else:
        document.leave(what)


def _place_of(table: Table) -> Place:
    return table.grid.place(table.header, min(table.columns.values()))


def _may_be_cards(document: SheetDocument, table: Table) -> bool:
    """Whether it names cards, and is more than a deck or a list of those that were read."""
    rows = [row for row in table.rows[:_SAMPLED_ROWS] if table.role(row) is not Role.ASIDE]
    names = {make_id(text_of(table.cell(row, "name") or table.cell(row, "id"))) for row in rows}
    if not any(names):
        return _holds_cards(table)
    is_a_list = {"name", "id", "kind", "copies", "cost"} >= keys_in(table.header)
    if not is_a_list or _has_other_words(table):
        return True
    for record in document.data["cards"]:
        names -= {id_of(record), *map(make_id, record.get("name", {}).values())}
    return any(names)


def _why_no_header(grid: Grid) -> str | None:
    """`None` if the grid does not seem to be meant for cards at all."""
    firsts = [row.first_text()[:2000] for row in grid.rows[:_SAMPLED_CELLS]]
    if find_header([Row(1, 1, re.split("[,;\t|]", first)) for first in firsts[:10]]):
        return _IN_ONE_CELL
    keys = keys_in(Row(1, 1, firsts))
    if "name" in keys and keys & OF_A_CARD and any(map(kind_in, _cells(grid))):
        return _ON_ITS_SIDE
    return _NO_HEADER if _lists_kinds(grid) else None


def _lists_kinds(grid: Grid) -> bool:
    """Whether most rows look like cards, whatever is above them."""
    rows = grid.rows[:_SAMPLED_ROWS]
    rows = [row for row in rows if sum(not is_blank(cell) for cell in row.cells) > 2]
    cards = sum(any(map(kind_in, row.cells)) and len(row.words()) > 1 for row in rows)
    return cards * 2 >= max(len(rows), 2)


def _has_scripts(grid: Grid) -> bool:
    return any(map(_is_a_script, _cells(grid)))


def _is_a_script(cell: str) -> bool:
    return len(cell) < 200 and looks_like_a_script(cell)


def _cells(grid: Grid) -> list[str]:
    """A sample of a sheet's texts."""
    return [word for row in grid.rows[:10] for word in row.words()[:_SAMPLED_CELLS]]
