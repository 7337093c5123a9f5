"""One cell to the value that a YAML file would have for it."""

import datetime
import re
from typing import Any

from jalkapallo import limits
from jalkapallo.catalog.formats.schema_messages import LIKE_A_DATE
from jalkapallo.catalog.sheets.grid import Spoilt, text_of
from jalkapallo.words import fold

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
_DASHES = ("-", "–", "—")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\xad"))
# Three decimals are left out: "1.000" is a thousand in much of Europe.
_WHOLE = re.compile(rf"'?([-+]?) ?([0-9]{{1,{limits.DIGITS}}})(?:[.,](?:0{{0,2}}|0{{4,}}))?")
_SCIENTIFIC = re.compile("-?[0-9](?:[.,][0-9]+)?e[-+][0-9]{2}")
_THOUSANDS = re.compile("(?<=[0-9]) (?=[0-9]{3}$)")
_ERROR = re.compile(r"#[A-ZÄÖ/0]{3,12}[!?]|#N/A|#{5,}|Err:\d{3}|Virhe:\d{3}")
_FORMULA = re.compile(r"'*[=+\-@]")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')


def guarded(text: str) -> str:
    """`text` for a CSV file, after an apostrophe if a spreadsheet would take it for a formula."""
    return "'" + text if _needs_guard(text) else text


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


def value_of(key: str, cell: Any, *, typed: bool) -> Any:
    """The value, `None` for no value, or `Spoilt`. What is plainly wrong is left to the schema.

    `typed` tells a workbook, whose text is known to be text, from a CSV file.
    """
    if not isinstance(cell, str):
        cell = _as_text(key, cell)
        if isinstance(cell, Spoilt):
            return cell
    text = cell.strip()
    if text in _DASHES and key in ("tags", "script", "art"):
        return None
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
    if key in NUMBERS:
        return _number(text)
    if key == "kind":
        return kind_in(text) or text
    if key == "tags":
        return _tags(text)
    return text


def _as_text(key: str, cell: object) -> str | Spoilt:
    if isinstance(cell, Spoilt):
        return cell
    text = text_of(cell)
    if key == "notes":
        return text
    if isinstance(cell, datetime.date | datetime.time | datetime.timedelta):
        return Spoilt("looks-like-a-date", LIKE_A_DATE.format(f'"{text}"'))
    if isinstance(cell, bool):
        return Spoilt("converted-cell", f"has become the truth value {text.upper()}. {RETYPE}")
    if key not in NUMBERS and not text.lstrip("-").isdigit():
        return Spoilt("converted-cell", f"has become the number {text}. {RETYPE}")
    return text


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
