"""How a sheet is laid out: its tables, and what each row of one is."""

import enum
import itertools
import re
from collections.abc import Iterator, Sequence
from typing import Any

import attrs

from jalkapallo import limits
from jalkapallo.catalog.sheets.cells import is_error, kind_in, kind_named, value_of
from jalkapallo.catalog.sheets.columns import OF_PLAY, Column, columns_of, heading, keys_in
from jalkapallo.catalog.sheets.grid import Grid, Row, Spoilt, is_blank, text_of
from jalkapallo.catalog.sheets.titles import Top
from jalkapallo.words import fold

# "#9" may start a name.
COMMENTED_OUT = re.compile(r"#(?!\d)|//")
_TOTAL = re.compile(
    "((grand |sub ?)?totals?|sum|count|average|avg|mean|yhteensa|yht|summa|keskiarvo)"
    r"( cards| players| events| kortteja)?\W*"
)


class Role(enum.Enum):
    """What a row is."""

    CARD = enum.auto()  # or an erratum or a ruling, in a table of those
    ASIDE = enum.auto()  # a note, a total, a kind's heading, the header again, idle formulas
    LONE_CELL = enum.auto()  # a heading, or a card that is only begun
    NAMELESS = enum.auto()  # neither a kind nor a name


@attrs.frozen(eq=False)
class Table:
    """A header and the rows under it, up to the next header."""

    grid: Grid
    header: Row
    columns: dict[Column, int]
    repeats: list[tuple[int, int]]  # a column, and an earlier one for the same key
    rows: list[Row] = attrs.field(factory=list)
    top: Top = "cards"
    beside: list[range] = attrs.field(factory=list)  # the columns of tallies next to it
    kinds: dict[int, str] = attrs.field(factory=dict)  # by row, from a heading or the sheet's name
    lacking: set[str] = attrs.field(factory=set)  # keys whose absence has been reported, once

    @classmethod
    def under(cls, grid: Grid, header: Row) -> "Table":
        return cls(grid, header, *columns_of(header))

    def has(self, key: str) -> bool:
        return Column(key) in self.columns or any(each.key == key for each in self.columns)

    def cell(self, row: Row, key: str) -> Any:
        """What a row has for a key, in either language."""
        for lang in ("", "en", "fi"):
            at = self.columns.get(Column(key, lang))
            if at is not None and not is_blank(cell := row.cell(at)):
                return cell
        return ""

    def kind(self, row: Row) -> str | None:
        if Column("kind") in self.columns:
            return kind_in(self.cell(row, "kind"))
        return self.kinds.get(row.number)

    def is_a_reprint(self, row: Row) -> bool:
        cell = self.cell(row, "reprints")
        return cell != "" and isinstance(value_of("reprints", cell, typed=True), str)

    def has_only_reprints(self) -> bool:
        return self.has("reprints") and not any(map(self.has, ("kind", *OF_PLAY)))

    def role(self, row: Row) -> Role:
        if self.top != "cards":
            is_aside = is_note(row) or self._repeats_header(row)
            is_empty = all(_is_nothing(row.cell(at)) for at in self.columns.values())
            return Role.ASIDE if is_aside or is_empty else Role.CARD
        kind, name = self.cell(row, "kind"), self.cell(row, "name")
        has_kind = kind_in(kind)
        if (has_kind and name != "") or _has_failed(kind) or _has_failed(name):
            return Role.ASIDE if is_note(row) and not has_kind else Role.CARD
        filled = [at for at in self.columns.values() if not _is_nothing(row.cell(at))]
        if not filled or _heading_in(row) or (not has_kind and self._is_aside(row)):
            return Role.ASIDE
        if self.cell(row, "reprints") and self.cell(row, "id"):
            return Role.CARD
        if not has_kind and len(row.words()) == len(filled) == 1 and len(self.columns) > 2:
            return Role.LONE_CELL
        if self.has("name") and not (kind or name):
            return Role.NAMELESS
        return Role.CARD

    def _is_aside(self, row: Row) -> bool:
        first = row.first_text()
        if is_note(row):
            return True
        counts_a_kind = self.has("kind") and kind_named(first) and len(row.words()) == 1
        if counts_a_kind or _TOTAL.fullmatch(fold(first[:30])):
            return self.cell(row, "kind") not in row.words()[1:]
        return self._repeats_header(row)

    def _repeats_header(self, row: Row) -> bool:
        return all(row.cell(at) == self.header.cell(at) for at in self.columns.values())

    def is_ended_by(self, row: Row) -> bool:
        """Whether `row` is the header of another table."""
        if kind_in(self.cell(row, "kind")) or is_note(row) or self._repeats_header(row):
            return False
        return len(keys_in(row)) > 1 and any(heading(row.cell(at)) for at in self.columns.values())


def tables_in(grid: Grid, header: Row, kind: str | None) -> Iterator[Table]:
    """The tables from `header` down. Their cards are of `kind` until a heading says another."""
    tables = [Table.under(grid, header)]
    for row in grid.rows:
        if row.number > header.number:
            if len(tables) < limits.SHEETS and tables[-1].is_ended_by(row):
                tables.append(Table.under(grid, row))
                continue
            tables[-1].rows.append(row)
        kind = _heading_in(row) or kind
        if kind:
            tables[-1].kinds[row.number] = kind
    return map(_without_tallies, tables)


def is_note(row: Row) -> bool:
    first = row.first_text()
    return bool(COMMENTED_OUT.match(first)) and not is_error(first)


def _has_failed(cell: Any) -> bool:
    return is_error(cell.strip()) if isinstance(cell, str) else isinstance(cell, Spoilt)


def _is_nothing(cell: Any) -> bool:
    """Empty, or what a formula that was filled down makes of empty cells."""
    text = cell.strip() if isinstance(cell, str) else cell
    return text in ("", 0, "0", "-", "FALSE", "EPÄTOSI") or _has_failed(cell)


def _heading_in(row: Row) -> str | None:
    """The kind in a row that has nothing else, such as `Players`."""
    cells = itertools.islice((cell for cell in row.cells if not _is_nothing(cell)), 2)
    first, second, *_ = *cells, None, None
    return kind_named(first) if isinstance(first, str) and second is None else None


def blocks_beside(table: Table) -> Iterator[range]:
    """Each run of columns past an empty one that may be a tally: a label, and then counts."""
    titled = [not is_blank(cell) for cell in table.header.cells]
    seen: set[str] = set()
    for is_titled, run in itertools.groupby(range(len(titled)), titled.__getitem__):
        if is_titled:
            block = list(run)
            found = [heading(table.header.cells[at]) for at in block]
            keys = {each.column.key for each in found if each}
            new = [each for each in found[1:] if each and each.column.key not in seen]
            only_counts = all(each.column.key == "copies" and each.loose for each in new)
            says_again = found[0] and found[0].column.key in seen
            if "name" in seen - keys and only_counts and (new or says_again):
                yield range(block[0], block[-1] + 1)
            seen |= keys


def _without_tallies(table: Table) -> Table:
    tallies = [block for block in blocks_beside(table) if _is_a_tally(table, block)]
    if not tallies:
        return table
    hidden = {at for block in tallies for at in block}

    def narrowed(rows: Sequence[Row]) -> list[Row]:
        return [
            row._replace(cells=["" if at in hidden else cell for at, cell in enumerate(row.cells)])
            for row in rows
        ]

    columns, repeats = columns_of(narrowed([table.header])[0])
    return attrs.evolve(
        table, columns=columns, repeats=repeats, rows=narrowed(table.rows), beside=tallies
    )


def _is_a_tally(table: Table, block: range) -> bool:
    """A table of its own repeats a title, has a total, or runs on where the cards do not."""
    if any(at in block for at, _ in table.repeats):
        return True
    counts = table.columns.get(Column("copies"), -1)
    for row in table.rows if counts in block else ():
        label = row.cell(block[0])
        if not is_blank(label) and not is_blank(row.cell(counts)):
            if all(map(is_blank, row.cells[: block[0]])):
                return True
            if _TOTAL.fullmatch(fold(text_of(label)[:30])):
                return True
            if kind_named(text_of(label)) not in (None, table.kind(row)):
                return True
    return False
