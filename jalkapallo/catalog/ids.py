"""Ids for cards and sets that were not given one."""

import functools
import re

from jalkapallo.cards.card import Card
from jalkapallo.cards.text import as_text
from jalkapallo.words import fold

_LONGEST = 100
_WORD = re.compile("[a-z0-9]+")


def make_id(name: str) -> str:
    """`Keeper's Hämäys` gives `keepers-hamays`. Empty if the name has no Latin letter or digit."""
    name = name[: 10 * _LONGEST]
    plain = name.lower().replace("`", "") if name.isascii() else fold(name)
    words = _WORD.findall(plain.replace("'", ""))
    return "-".join(words)[:_LONGEST].rstrip("-")


@functools.lru_cache(maxsize=4096)
def as_id(name: str) -> str:
    """The id that an id or a name stands for."""
    return name if re.fullmatch("[a-z0-9-]+", name) else make_id(name) or name


def former_names(card: Card) -> list[str]:
    """The names and ids in `formerly`, and the names that errata have replaced."""
    renamed = (as_text(each.old["name"]) for each in card.errata if each.old.get("name"))
    return [*card.formerly, *(text for name in renamed for text in (name.en, name.fi) if text)]


def former_ids(card: Card) -> list[str]:
    return list(dict.fromkeys(map(as_id, former_names(card))))


def id_of(record: object) -> str:
    """The id of a card as a file gives it, checked or not. Empty if it has none."""
    if not isinstance(record, dict):
        return ""
    given, name = record.get("id"), record.get("name")
    if given and isinstance(given, str):
        return given[:_LONGEST].strip()
    if isinstance(name, dict):
        name = name.get("en") or name.get("fi")
    return make_id(name) if isinstance(name, str) else ""
