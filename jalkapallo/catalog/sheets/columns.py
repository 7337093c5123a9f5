"""What a sheet's header says: which column holds which key."""

import functools
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from jalkapallo.catalog.sheets.grid import Row
from jalkapallo.catalog.sheets.titles import (
    BASIC,
    HINTS,
    LANGUAGE_NAMES,
    TITLES,
    TRANSLATED,
    Top,
)
from jalkapallo.words import fold, nearest

# A card plays differently without these, so a title that only mentions one is worth a warning.
_PLAYED_BY = ("script", "copies", "cost", "tags", "attack", "defence", "shirt")
OF_PLAY = {"attack", "defence", "shirt", "script"}
OF_A_CARD = {*OF_PLAY, "reprints"}  # and of no list of cards
_SEARCHED_ROWS = 1_000
_LONGEST = 80


class Column(NamedTuple):
    key: str
    lang: str = ""

    def __str__(self) -> str:
        return f"{self.key}_{self.lang}" if self.lang else self.key


class Heading(NamedTuple):
    column: Column
    finnish: bool = False
    loose: bool = False


@functools.cache
def _headings(top: Top) -> dict[str, Heading]:
    known = {}
    for key, groups in TITLES[top].items():
        for rank, group in enumerate(groups):
            for name in group.split():
                known[name] = Heading(Column(key), finnish=rank == 1, loose=rank == 2)
                for word, lang in LANGUAGE_NAMES.items() if key in TRANSLATED else ():
                    known[name + word] = known[word + name] = Heading(Column(key, lang))
    return known


_COMMON = [
    name + lang
    for key, (english, finnish, _) in TITLES["cards"].items()
    for name in f"{english} {finnish}".split()
    for lang in (("", "en", "fi") if key in TRANSLATED else ("",))
]


@functools.lru_cache(maxsize=4096)
def _bare(title: str) -> str:
    return re.sub(r"[\W_]", "", fold(title))


def heading(cell: object, top: Top = "cards") -> Heading | None:
    """What a header's cell means. A remark in brackets, as in `Attack (0-9)`, is passed over."""
    if not isinstance(cell, str) or not 0 < len(cell) <= _LONGEST:
        return None
    if (title := cell.strip()).startswith(("x-", "X-")) and top != "rulings":
        return Heading(Column(title if title[0] == "x" else title.lower()))
    known = _headings(top)
    found = known.get(_bare(cell))
    if not found and "(" in cell and (found := known.get(_bare(cell.partition("(")[0]))):
        # After a name or a text, the remark may be a language that is not ours.
        return None if found.column.key in TRANSLATED else found._replace(loose=True)
    return found


def keys_in(row: Row) -> set[str]:
    """The keys that tell a header of cards. Any list may have a number or an artist."""
    keys = {found.column.key for cell in row.cells if (found := heading(cell))}
    return keys & {*BASIC, "reprints"} if "id" in keys else keys & BASIC.keys()


def find_header(rows: Sequence[Row], *, or_names: bool = False) -> Row | None:
    """The first row that names a card's kind and name, or else the first that comes close.

    With `or_names`, the last resort is the first row that has a title for names or ids.
    """
    close = names = None
    for row in rows[:_SEARCHED_ROWS]:
        keys = keys_in(row)
        if keys >= {"kind", "name"}:
            return row
        if not close and len(keys) > 1 and keys & {*OF_A_CARD, "kind"}:
            close = row
        if or_names and not names and keys & {"name", "id"}:
            names = row
    return close or names


def columns_of(header: Row, top: Top = "cards") -> tuple[dict[Column, int], list[tuple[int, int]]]:
    """Where each key is, and each pair of a column and an earlier one that has the same key."""
    found = [(at, each) for at, cell in enumerate(header.cells) if (each := heading(cell, top))]
    columns: dict[Column, int] = {}
    loosely: set[Column] = set()
    repeats = []
    for at, (column, finnish, loose) in sorted(found, key=lambda pair: _claim(pair[1])):
        if column.key in TRANSLATED and not column.lang:
            # Beside an English name, "nimi" is the Finnish one. Alone, it is the only one.
            taken = Column(column.key, "en") in columns
            column = Column(column.key, "fi" if finnish and taken else "en")
        if column not in columns:
            columns[column] = at
            loosely.update([column] if loose else [])
        elif not loose or column in loosely:
            repeats.append((max(at, columns[column]), min(at, columns[column])))
    return columns, repeats


def _claim(found: Heading) -> tuple[bool, ...]:
    return found.loose, not found.column.lang, found.finnish


def near_miss(title: str, present: Iterable[Column]) -> tuple[Column, bool] | None:
    """The column that an unknown title may be meant for, and whether that is all but certain."""
    name = _bare(title[:_LONGEST])
    for key, pattern in HINTS.items():
        if re.fullmatch(pattern, name):
            return None if Column(key) in present else (Column(key), False)
    known = nearest(name, _COMMON, cutoff=0.74) if len(name) > 2 else None
    if known is None or abs(len(known) - len(name)) > 2:
        return _mentioned(title, present)
    column = _headings("cards")[known].column
    # One changed letter makes a short word another word: "test" need not be a slip for "text".
    is_close = abs(len(known) - len(name)) < 2 and nearest(name, [known], cutoff=0.8) is not None
    is_slip = sorted(known) == sorted(name) or is_close
    if column in present or Column(column.key, column.lang or "en") in present:
        return (column, False) if is_slip else None
    other_language = column.lang and name[:-2] == known[:-2] and sorted(known) != sorted(name)
    matters = column.key in BASIC and column.key not in ("art", "notes")
    return column, is_slip and matters and not other_language


def _mentioned(title: str, present: Iterable[Column]) -> tuple[Column, bool] | None:
    words = re.findall(r"[^\W_]+", fold(title[:_LONGEST]))
    for key in _PLAYED_BY:
        english, finnish, _ = (tuple(names.split()) for names in BASIC[key])
        # A Finnish compound ends in its main word, but most that end in "määrä" are dates.
        endings = tuple(name for name in finnish if name != "maara")
        named = any(word in english + finnish or word.endswith(endings) for word in words)
        if named and Column(key) not in present:
            return Column(key), False
    return None
