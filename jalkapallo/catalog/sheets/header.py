"""Accounting for a table's columns: each is read, or else named."""

import itertools
from collections.abc import Sequence

from jalkapallo.catalog.formats.documents import Document
from jalkapallo.catalog.formats.values import shown
from jalkapallo.catalog.sheets.columns import Column, heading, near_miss
from jalkapallo.catalog.sheets.grid import Row, cell_name, is_blank, letters_of, text_of
from jalkapallo.catalog.sheets.table import Table, blocks_beside
from jalkapallo.catalog.sheets.titles import BASIC, GENERATED, OWN
from jalkapallo.script.reading import looks_like_a_script

# Looking for a near miss is slow, so it is done for no more than these.
_MOST_OWN_COLUMNS = 100
_SAMPLED_CELLS, _SAMPLED_LENGTH = 10, 200
_IF_OWN = "If it is your own, start its title with x- to keep it with the cards, or _ to leave it."


def check_header(document: Document, table: Table, cards: Sequence[Row]) -> None:
    _check_repeats(document, table)
    _check_blocks_beside(document, table)
    taken = {*table.columns.values(), *itertools.chain(*table.repeats, *table.beside)}
    others = (at for at in range(len(table.header.cells)) if at not in taken)
    for number, at in enumerate(others):
        title = text_of(table.header.cells[at]).strip()
        filled = [row for row in cards if not is_blank(row.cell(at))]
        if not title:
            _check_untitled(document, table, at, filled)
        elif title.startswith(GENERATED) and table.top == "cards":
            _check_generated(document, table, at, filled)
        else:
            _check_titled(document, table, at, filled, guess=number < _MOST_OWN_COLUMNS)
    if table.top == "cards":
        _check_for_missing_columns(document, table, cards)


def _check_repeats(document: Document, table: Table) -> None:
    for at, earlier in table.repeats:
        title, place = table.header.cells[at].strip(), table.grid.place(table.header, at)
        first = f"the first is {cell_name(None, table.header.number, earlier)}."
        found = heading(title, table.top)
        if table.top == "cards" and found and found.column.key in BASIC:
            message = f"The column {shown(title)} is given twice; {first}"
            document.add(place, "repeated-column", message)
        else:
            what = f"the column {shown(title)}{table.grid.where}"
            document.leave(what, place, "repeated-column", f"It is given twice; {first}")


def _check_blocks_beside(document: Document, table: Table) -> None:
    grid, header = table.grid, table.header
    for block in blocks_beside(table) if table.top == "cards" else ():
        counts = table.columns.get(Column("copies"), -1)
        if block in table.beside:
            titles = ", ".join(shown(text_of(header.cells[at])) for at in block)
            advice = "Start its titles with _, or move it to a sheet of its own."
            what = f"the table beside the cards ({titles}){grid.where}"
            document.leave(what, grid.place(header, block[0]), "unread-column", advice)
        elif counts in block:
            message = (
                f"The column {shown(header.cells[counts])} stands apart, but is read as the cards' "
                'copies. Call it "copies" if that is right, or start its title with _.'
            )
            document.add(grid.place(header, counts), "doubtful-cell", message, "warning")


def _check_titled(
    document: Document, table: Table, at: int, filled: Sequence[Row], *, guess: bool
) -> None:
    title, place = text_of(table.header.cells[at]).strip(), table.grid.place(table.header, at)
    what = f"the column {shown(title)}{table.grid.where}"
    # In "# in deck", the sign stands for "number".
    counts = title.startswith("# ") and near_miss(title, table.columns) == (Column("copies"), False)
    if title.startswith(OWN) and not counts:
        document.leave(what)
        return
    meant, certain = None, False
    if guess and not heading(title):
        meant, certain = near_miss(title, table.columns) or (None, False)
        if not meant and not table.has("script") and _holds_scripts(filled, at):
            meant = Column("script")
    if meant and certain and table.top == "cards":
        message = f'The column {shown(title)} is not read. Did you mean "{meant}"? {_IF_OWN}'
        document.add(place, "unknown-column", message)
        table.lacking.add(meant.key)
    elif meant and filled:
        advice = f'Did you mean "{meant}"?'
        if meant.key == "script":
            advice = 'Call it "script" if cards are to do this, or "text" if only to print it.'
        document.leave(what, place, "unknown-column", f"{advice} {_IF_OWN}")
    elif filled:
        document.leave(what, place, "unread-column", _IF_OWN)
    elif any(not is_blank(row.cell(at)) for row in table.rows):
        document.leave(what)


def _holds_scripts(filled: Sequence[Row], at: int) -> bool:
    texts = (text_of(row.cells[at]) for row in filled[:_SAMPLED_CELLS])
    return any(len(text) <= _SAMPLED_LENGTH and looks_like_a_script(text) for text in texts)


def _check_generated(document: Document, table: Table, at: int, filled: Sequence[Row]) -> None:
    """What `convert` wrote for proofreading says nothing new, unless it was typed in since."""
    for row in filled:
        if not any(table.cell(row, key) for key in ("script", "text", "reprints")):
            what = f"the column {shown(table.header.cells[at])}{table.grid.where}"
            advice = 'It is for proofreading. Write what a card does under "script".'
            document.leave(what, table.grid.place(row, at), "unread-column", advice)
            return


def _check_untitled(document: Document, table: Table, at: int, filled: Sequence[Row]) -> None:
    what = f"the untitled column {letters_of(at)}{table.grid.where}"
    # Numbers before the table get no warning, for they only count the rows.
    telling = str.isalpha if at < min(table.columns.values()) else str.isalnum
    for row in filled:
        if any(map(telling, text_of(row.cells[at])[:100])):
            document.leave(what, table.grid.place(row, at), "untitled-column", "Give it a title.")
            return
    if filled:
        document.leave(what)


def _check_for_missing_columns(document: Document, table: Table, cards: Sequence[Row]) -> None:
    present = {column.key for column in table.columns} | table.lacking
    originals = [row for row in cards if not table.cell(row, "reprints")]
    if cards and not originals:
        return
    if table.kinds and all(map(table.kind, originals)):
        present.add("kind")
    missing = [key for key in ("kind", "name") if key not in present]
    points = [key for key in ("attack", "defence", "shirt") if key not in present]
    if points and any(table.kind(row) == "player" for row in originals):
        missing += points
    if missing:
        message = f"The header has no column for {', '.join(map(shown, missing))}."
        place = table.grid.place(table.header, min(table.columns.values()))
        place.pop("excerpt", None)
        document.add(place, "missing-column", message)
        table.lacking.update(missing)
