"""Ids for cards and sets that were not given one."""

import re

from jalkapallo.words import fold

_LONGEST = 100


def make_id(name: str) -> str:
    """`Keeper's Hämäys` gives `keepers-hamays`. Empty if the name has no Latin letter or digit."""
    words = re.findall("[a-z0-9]+", fold(name[: 10 * _LONGEST]).replace("'", ""))
    return "-".join(words)[:_LONGEST].rstrip("-")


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
