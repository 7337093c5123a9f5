"""What a sheet's header says: which column holds which key."""

import functools
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from jalkapallo.catalog.sheets.grid import Row
from jalkapallo.words import fold, nearest

TRANSLATED = ("name", "text", "flavour")
GENERATED = "rules_text"  # written by `convert` for people to read, and never read back

# Each key's names, without case, accents, spaces or punctuation: English, Finnish, and names
# that mean the key only if no other column does.
_NAMES = {
    "id": ("id", "tunnus", "cardid tunniste"),
    "kind": ("kind", "tyyppi laji", "type cardtype cardkind korttityyppi"),
    "name": ("name", "nimi", "cardname card title kortti kortinnimi"),
    "attack": ("attack", "hyokkays hyokkayspisteet", "atk att attackpoints"),
    "defence": ("defence defense", "puolustus puolustuspisteet", "def defencepoints defensepoints"),
    "shirt": ("shirt", "paita", "shirtnumber shirtno pelinumero paidannumero"),
    "tags": ("tags", "tunnisteet tagit", "tag cardtags keywords avainsanat"),
    "copies": (
        "copies",
        "maara kopiot",
        "qty quantity count amount numberofcopies kpl lkm lukumaara kappaleet kappalemaara",
    ),
    "cost": ("cost", "hinta", "cardcost kustannus"),
    "script": ("script", "skripti", "cardscript effectscript"),
    "text": ("text", "teksti", ""),
    "flavour": ("flavour flavor", "tunnelma tunnelmateksti", "flavourtext flavortext"),
    "art": ("art", "kuva", "artwork kuvitus"),
    "notes": ("notes", "muistiinpanot", "note huomiot huomautukset"),
}
_LANGUAGES = {
    **dict.fromkeys(["en", "eng", "english", "englanti", "englanniksi"], "en"),
    **dict.fromkeys(["fi", "fin", "finnish", "suomi", "suomeksi"], "fi"),
}
_LIKE_A_SCRIPT = re.compile(
    "(card)?(effects?|ability|abilities|rules?|vaikutus|efekti|kyky|saannot?)(text|teksti)?"
)
# A card plays differently without these, so a title that only mentions one is worth a warning.
_PLAYED_BY = ("script", "copies", "cost", "tags", "attack", "defence", "shirt")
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


def _headings() -> dict[str, Heading]:
    known = {}
    for key, groups in _NAMES.items():
        for rank, group in enumerate(groups):
            for name in group.split():
                known[name] = Heading(Column(key), finnish=rank == 1, loose=rank == 2)
                for word, lang in _LANGUAGES.items() if key in TRANSLATED else ():
                    known[name + word] = known[word + name] = Heading(Column(key, lang))
    return known


_HEADINGS = _headings()
_COMMON = [
    name + lang
    for key, (english, finnish, _) in _NAMES.items()
    for name in f"{english} {finnish}".split()
    for lang in (("", "en", "fi") if key in TRANSLATED else ("",))
]


@functools.lru_cache(maxsize=4096)
def _bare(title: str) -> str:
    return re.sub(r"[\W_]", "", fold(title))


def heading(cell: object) -> Heading | None:
    """What a header's cell means. A remark in brackets, as in `Attack (0-9)`, is passed over."""
    if not isinstance(cell, str) or not 0 < len(cell) <= _LONGEST:
        return None
    found = _HEADINGS.get(_bare(cell))
    if not found and "(" in cell and (found := _HEADINGS.get(_bare(cell.partition("(")[0]))):
        # After a name or a text, the remark may be a language that is not ours.
        return None if found.column.key in TRANSLATED else found._replace(loose=True)
    return found


def keys_in(row: Row) -> set[str]:
    return {found.column.key for cell in row.cells if (found := heading(cell))}


def find_header(rows: Sequence[Row]) -> Row | None:
    """The first row that names a card's kind and name, or else the first that comes close."""
    close = None
    for row in rows[:_SEARCHED_ROWS]:
        keys = keys_in(row)
        if keys >= {"kind", "name"}:
            return row
        if not close and len(keys) > 1 and keys & {"attack", "defence", "shirt", "script", "kind"}:
            close = row
    return close


def columns_of(header: Row) -> tuple[dict[Column, int], list[tuple[int, int]]]:
    """Where each key is, and each pair of a column and an earlier one that has the same key."""
    found = [(at, each) for at, cell in enumerate(header.cells) if (each := heading(cell))]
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
    if _LIKE_A_SCRIPT.fullmatch(name):
        return None if Column("script") in present else (Column("script"), False)
    known = nearest(name, _COMMON, cutoff=0.74) if len(name) > 2 else None
    if known is None or abs(len(known) - len(name)) > 2:
        return _mentioned(title, present)
    column = _HEADINGS[known].column
    # One changed letter makes a short word another word: "test" need not be a slip for "text".
    is_close = abs(len(known) - len(name)) < 2 and nearest(name, [known], cutoff=0.8) is not None
    is_slip = sorted(known) == sorted(name) or is_close
    if column in present or Column(column.key, column.lang or "en") in present:
        return (column, False) if is_slip else None
    other_language = column.lang and name[:-2] == known[:-2] and sorted(known) != sorted(name)
    return column, is_slip and not other_language and column.key not in ("art", "notes")


def _mentioned(title: str, present: Iterable[Column]) -> tuple[Column, bool] | None:
    words = re.findall(r"[^\W_]+", fold(title[:_LONGEST]))
    for key in _PLAYED_BY:
        english, finnish, _ = (tuple(names.split()) for names in _NAMES[key])
        # A Finnish compound ends in its main word, but most that end in "määrä" are dates.
        endings = tuple(name for name in finnish if name != "maara")
        named = any(word in english + finnish or word.endswith(endings) for word in words)
        if named and Column(key) not in present:
            return Column(key), False
    return None
