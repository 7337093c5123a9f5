"""A deck's name, author and notes, which a list keeps in comments such as `# name: Derby XI`."""

import re
from collections.abc import Iterable, Mapping

from jalkapallo.errors import printable

_KEYS = {
    **dict.fromkeys(["name", "deck name", "title", "nimi"], "name"),
    **dict.fromkeys(["author", "creator", "tekijä", "tekija"], "author"),
    **dict.fromkeys(["notes", "description", "muistiinpanot"], "notes"),
}
_LINE = re.compile(r"(?:#+|//)? ?(?P<key>[\w ]{1,20}?) ?[:=] ?(?P<text>.*)")


def read_detail(line: str) -> tuple[str, str] | None:
    """The key and the text of a tidy line that gives a detail."""
    found = _LINE.fullmatch(line)
    key = found and _KEYS.get(found["key"].lower())
    return (key, found["text"]) if found and key else None


def joined(lines: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Each detail, from all the lines that give it."""
    texts: dict[str, list[str]] = {}
    for key, text in lines:
        texts.setdefault(key, []).append(text)
    return {
        key: "\n".join(each) if key == "notes" else ", ".join(dict.fromkeys(filter(None, each)))
        for key, each in texts.items()
    }


def write_details(details: Mapping[str, str]) -> str:
    return "".join(
        f"# {key}: {printable(line)}".rstrip() + "\n"
        for key, text in details.items()
        for line in text.splitlines()
    )
