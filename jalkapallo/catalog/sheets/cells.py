"""One cell to the value that a YAML file would have for it, and back."""

import contextlib
import datetime
import functools
import json
import re
from collections.abc import Callable
from typing import Any, TypeAlias

from jalkapallo import limits
from jalkapallo.cards.text import as_text
from jalkapallo.catalog.formats.records import is_extra
from jalkapallo.catalog.formats.schema_messages import LIKE_A_DATE
from jalkapallo.catalog.formats.values import shown
from jalkapallo.catalog.sheets.grid import Spoilt, text_of
from jalkapallo.words import fold

Cell: TypeAlias = str | int  # as it is written

NUMBERS = ("attack", "defence", "shirt", "copies", "cost")
RETYPE = "Format the cell as text and type it again."

_KINDS = {
    word + ending: kind
    for kind, english, finnish in [
        ("player", "player", "pelaaja"),
        ("event", "event", "tapahtuma"),
        ("referee", "referee", "erotuomari"),
        ("referee", "ref", "tuomari"),
    ]
    for word, endings in [(english, ("", " card")), (finnish, ("", "kortti"))]
    for ending in endings
}
_PLURALS = {
    **{word + "s": kind for word, kind in _KINDS.items()},
    **{word.replace("kortti", "kortit"): kind for word, kind in _KINDS.items()},
    "pelaajat": "player",
    "tapahtumat": "event",
    "erotuomarit": "referee",
    "tuomarit": "referee",
}
_DASHES = ("-", "–", "—")
# In an erratum or a reprint, where an empty cell leaves a value as it is.
_NONE = ("(none)", "(tyhjä)")
_FLAGS = {
    **dict.fromkeys(["yes", "true", "x", "1", "kylla", "tosi"], True),
    **dict.fromkeys(["no", "false", "0", "ei", "epatosi"], False),
}
_LISTS = ("tags", "formerly", "rulings")
_PROSE = ("name", "text", "flavour", "notes", "note", "id")  # where a dash is a dash
_DATE = re.compile(r"\d{4}-\d\d-\d\d|(\d\d?)\. ?(\d\d?)\. ?(\d{4})")
_DATED = re.compile(rf"(?P<date>{_DATE.pattern}):? +(?P<text>.+)")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\xad"))
# Three decimals are left out: "1.000" is a thousand in much of Europe.
_WHOLE = re.compile(rf"'?([-+]?) ?([0-9]{{1,{limits.DIGITS}}})(?:[.,](?:0{{0,2}}|0{{4,}}))?")
_SCIENTIFIC = re.compile("-?[0-9](?:[.,][0-9]+)?e[-+][0-9]{2}")
_THOUSANDS = re.compile("(?<=[0-9]) (?=[0-9]{3}$)")
_ERROR = re.compile(r"#[A-ZÄÖ/0]{3,12}[!?]|#N/A|#{5,}|Err:\d{3}|Virhe:\d{3}")
_FORMULA = re.compile(r"'*[=+\-@]")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')


def guarded(cell: Cell) -> str:
    """For a CSV file: after an apostrophe, if a spreadsheet would take it for a formula."""
    return "'" + cell if isinstance(cell, str) and _needs_guard(cell) else str(cell)


def _needs_guard(text: str) -> bool:
    return bool(_FORMULA.match(text) or is_error(text.lstrip("'")))


def is_error(text: str) -> bool:
    """Whether this is how a spreadsheet saves a failed formula as text."""
    return _ERROR.fullmatch(text) is not None


def failed(shown_as: str) -> Spoilt:
    return Spoilt("formula-error", f"is {shown_as[:40]}, a formula's error. Mend the formula.")


def kind_in(cell: object) -> str | None:
    if not isinstance(cell, str) or len(cell) > 40:
        return None
    return _KINDS.get(cell) or _KINDS.get(fold(cell.translate(_INVISIBLE)))


def kind_named(title: str) -> str | None:
    """The kind that a sheet or a heading is named for, as in `2. Events` or `-- PELAAJAT (12)`."""
    return _PLURALS.get(" ".join(re.findall("[a-z]+", fold(title)))) if len(title) < 60 else None


def value_of(key: str, cell: Any, *, typed: bool, over: bool = False) -> Any:
    """The value, `None` for no value, or `Spoilt`. What is plainly wrong is left to the schema.

    `typed` tells a workbook, whose text is known to be text, from a CSV file. `over` says
    that the row is laid over another card, as an erratum or a reprint is.
    """
    if is_extra(key) and typed and isinstance(cell, str) and _plain_int(cell) is not None:
        return cell
    if not isinstance(cell, str):
        cell = _as_text(key, cell)
        if isinstance(cell, Spoilt):
            return cell
    text = cell.strip()
    if text in _DASHES and key not in (*_PROSE, "kind") and not is_extra(key):
        return None
    if over and text.lower() in _NONE:
        return [] if key in _LISTS else ""
    if text and not typed and text[0] in "#'=EV":
        if is_error(text):
            return failed(text)
        if kept := _KEPT_AS_TEXT.fullmatch(text):
            text = kept[1]
        elif text[0] == "'" and _needs_guard(text):
            text = text[1:]
    if not text.isascii() and (key in NUMBERS or key in ("id", "tags")):
        text = text.translate(_INVISIBLE).strip()
    if not text:
        return None
    read = _own_value if is_extra(key) else _number if key in NUMBERS else _READERS.get(key)
    return read(text) if read else text


def cell_for(key: str, value: Any) -> Cell:
    """The nearest that a cell comes to `value`."""
    if is_extra(key) and not isinstance(value, str) and type(value) is not int:
        return json.dumps(value, ensure_ascii=False)
    if value in ("", []) and not is_extra(key):
        return _NONE[0]
    if key == "tags":
        return ", ".join(value)
    if key == "formerly":
        return "; ".join(value) + (";" if len(value) == 1 and "," in value[0] else "")
    if key == "rulings":
        texts = ([each.get("date"), " ".join(str(as_text(each["text"])).split())] for each in value)
        return "\n".join(": ".join(filter(None, parts)) for parts in texts)
    if key == "own_wording":
        return "yes" if value else "no"
    cell: Cell = value
    return cell


def _as_text(key: str, cell: object) -> str | Spoilt:
    if isinstance(cell, Spoilt):
        return cell
    if key == "date" and isinstance(cell, datetime.date):
        return cell.isoformat()[:10]
    text = text_of(cell)
    if key in ("notes", "own_wording") or is_extra(key):
        return text
    if isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
        return Spoilt("looks-like-a-date", LIKE_A_DATE.format(f'"{text}"'))
    if isinstance(cell, bool):
        return Spoilt("converted-cell", f"has become the truth value {text.upper()}. {RETYPE}")
    if key not in NUMBERS and not text.lstrip("-").isdigit():
        return Spoilt("converted-cell", f"has become the number {text}. {RETYPE}")
    return text


@functools.lru_cache(maxsize=256)  # most cells repeat a few numbers
def _number(text: str) -> int | str | None:
    plain = _THOUSANDS.sub("", fold(text[:100]))
    if plain == "-":
        return None
    if _SCIENTIFIC.fullmatch(plain):
        plain = text_of(float(plain.replace(",", ".")))
    whole = _WHOLE.fullmatch(plain)
    return int(whole[1] + whole[2]) if whole else text


def _tags(text: str) -> list[str]:
    inside = text[1:-1] if text[0] + text[-1] == "[]" else text
    return [tag for part in re.split("[,;|\n]", inside, maxsplit=200) if (tag := part.strip())]


def _plain_int(text: str) -> int | None:
    """A whole number as a program writes it, so that `007` stays text."""
    found = re.fullmatch(r"(0|-?[1-9][0-9]{0,14})(\.0)?", text)
    return int(found[1]) if found else None


def _own_value(text: str) -> Any:
    if text[0] in "[{" and text.count("[") + text.count("{") < 1_000:
        with contextlib.suppress(ValueError, RecursionError):
            return json.loads(text, parse_float=str, parse_constant=str)
    return {"true": True, "false": False}.get(text.lower(), _number_or_text(text))


def _number_or_text(text: str) -> int | str:
    number = _plain_int(text)
    return text if number is None else number


def _names(text: str) -> list[str]:
    separator = "[;\n]" if re.search("[;\n]", text) else ","
    return [name for part in re.split(separator, text, maxsplit=200) if (name := part.strip())]


def _original(text: str) -> str | Spoilt | None:
    flag = _FLAGS.get(fold(text[:10]))
    if flag or re.fullmatch("[1-9][0-9]?", text):
        return Spoilt("bad-value", f"must be the id of the original card, not {shown(text)}.")
    return text if flag is None else None


def _date(text: str) -> str | Spoilt:
    """`1/3/2027` is refused, for it is January in one country and March in another."""
    text = re.sub(r"^(\d{4})/(\d\d)/", r"\1-\2-", re.sub("[ T]00:00(:00)?$", "", text))
    found = _DATE.fullmatch(text)
    if not found:
        return Spoilt("bad-value", f"must be written as 2027-03-01 or 1.3.2027, not {shown(text)}.")
    return f"{found[3]}-{found[2]:0>2}-{found[1]:0>2}" if found[3] else text


def _rulings(text: str) -> list[dict[str, Any]]:
    """One a line, each perhaps after its date."""
    lines = ((line, _DATED.fullmatch(line)) for line in map(str.strip, text.split("\n")) if line)
    return [
        {"date": _date(dated["date"]), "text": dated["text"]} if dated else {"text": line}
        for line, dated in lines
    ]


_READERS: dict[str, Callable[[str], Any]] = {
    "kind": lambda text: kind_in(text) or text,
    "tags": _tags,
    "number": _number_or_text,
    "formerly": _names,
    "reprints": _original,
    "own_wording": lambda text: _FLAGS.get(fold(text[:10]), text),
    "rulings": _rulings,
    "date": _date,
}
