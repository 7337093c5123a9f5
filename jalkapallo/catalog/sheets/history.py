"""Finding the sheets of errata and of rulings."""

from jalkapallo.catalog.sheets.columns import Column, columns_of, find_header, keys_in
from jalkapallo.catalog.sheets.grid import Grid
from jalkapallo.catalog.sheets.table import Table
from jalkapallo.catalog.sheets.titles import SHEET_NAMES, Top
from jalkapallo.words import fold

_SEARCHED_ROWS = 20
NEEDED: dict[Top, tuple[str, str]] = {"errata": ("card", "date"), "rulings": ("card", "text")}


def history_named(title: str) -> Top | None:
    return SHEET_NAMES.get(fold(title[:60]).strip("0123456789.-_ "))


def history_in(grid: Grid, top: Top) -> Table | None:
    """The table of a sheet that is named for `top`, if it has the columns that it takes."""
    as_cards = find_header(grid.rows)
    if as_cards and keys_in(as_cards) >= {"kind", "name"}:
        return None  # whole cards, to be loaded in the place of others
    for header in grid.rows[:_SEARCHED_ROWS]:
        columns, repeats = columns_of(header, top)
        if Column("card") not in columns:
            # Then a name tells the card, and is not a new one for it.
            named = [at for (key, _), at in columns_of(header)[0].items() if key == "name"][:1]
            columns = {column: at for column, at in columns.items() if at not in named}
            columns |= {Column("card"): at for at in named}
        if {column.key for column in columns} >= set(NEEDED[top]):
            rows = [row for row in grid.rows if row.number > header.number]
            return Table(grid, header, columns, repeats, rows, top=top)
    return None
