"""What a schema cannot say about a card."""

import datetime
import json
import os
import posixpath
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any

from jalkapallo.cards.card import KINDS, origin_of, reading_of
from jalkapallo.cards.text import Text
from jalkapallo.catalog.entries import Entry, Spot
from jalkapallo.catalog.formats.documents import Document
from jalkapallo.catalog.formats.values import KeyPath, shown
from jalkapallo.errors import printable
from jalkapallo.script.reading import is_accepted, read
from jalkapallo.script.tags import tag_key

_TEXT_KEYS = {"name", "text", "flavour", "notes", "art", "rarity", "artist", "reprints", "note"}
_SPELT_BREAK = re.compile(r"\\n|<(?i:br) ?/?>")  # as other card tools take them
_LONGEST_TAG = 100
_NO_TEXT = re.compile("[\0\ud800-\udfff\ufffe\uffff]")
# UTF-8 that was once read as Windows-1252 or Mac Roman, and a letter that a conversion lost.
_GARBLED = re.compile(r"Ã[¤¶¥„–…©¼ƒ]|â€[™œ“”˜¦]|√[§∂•]|[^\W\d]\ufffd+[^\W\d]")


def check_card(spot: Spot, record: Mapping[str, Any], folder: Path | None) -> Mapping[str, Any]:
    """The keys of a card or an erratum, each by itself. Gives them without what is faulty."""
    document, path = spot
    check_texts(spot, record)
    for key in ("name", "text", "flavour"):
        if key in record:
            _check_line_breaks(document, (*path, key), record[key])
    if isinstance(name := record.get("name"), dict) and name and not any(name.values()):
        spot.error("name", "bad-value", "name must not be empty.")
    for at, tag in enumerate(record.get("tags", ())):
        if tag is not None:
            check_tag(document, (*path, "tags", at), tag)
    for at, name in enumerate(record.get("formerly", ())):
        check_text(document, (*path, "formerly", at), name or "")
    if record.get("art") and _leaves(record["art"], folder):
        message = "art must be a path inside the folder of its card set, such as art/poacher.png."
        spot.error("art", "art-outside-folder", message)
    sound = {key: list(filter(None, record[key])) for key in ("tags", "formerly") if key in record}
    if "rulings" in record:
        sound["rulings"] = [ruling for _, ruling in sound_rulings(spot, record)]
    return {**record, **sound}


def check_texts(spot: Spot, record: Mapping[str, Any]) -> None:
    for key, value in record.items():
        if key in _TEXT_KEYS:
            check_text(spot.document, (*spot.path, key), value)
        elif key[:2] == "x-" and (
            odd := _NO_TEXT.search(json.dumps([key, value], ensure_ascii=False))
        ):
            check_text(spot.document, (*spot.path, key), odd[0])


def sound_rulings(spot: Spot, record: Mapping[str, Any]) -> Iterator[tuple[Spot, dict[str, Any]]]:
    for at, ruling in enumerate(record.get("rulings", ())):
        here = Spot(spot.document, (*spot.path, "rulings", at))
        if ruling and "text" in ruling:
            check_text(here.document, (*here.path, "text"), ruling["text"])
            date = checked_date(here, ruling, "date")
            yield here, {key: value for key, value in ruling.items() if date or key != "date"}


def checked_date(spot: Spot, record: Mapping[str, Any], key: str) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(record[key]) if key in record else None
    except ValueError:
        spot.error(key, "bad-value", f"{key} cannot be {record[key]}: there is no such day.")
        return None


def check_names(entries: Sequence[Entry], labels: Mapping[str, Text]) -> None:
    """Warn of two cards with one name, and of a tag that is typed as another tag's label."""
    tags = {
        tag_key("-".join(text.split())): tag
        for tag, label in labels.items()
        for text in (label.en, label.fi)
    }
    named: dict[str, Entry] = {}
    for entry in entries:
        card = entry.card
        if card.reprints or not card.id:
            continue
        for name in filter(None, (card.name.en, card.name.fi)):
            if (first := named.setdefault(name.casefold(), entry)) is not entry:
                # An erratum's new name came last, wherever its card stands.
                old, new = (entry, first) if "name" in first.set_by_errata else (first, entry)
                message = (
                    f'"{old.card.id}" is also called {shown(name)}, and a deck may hold the most '
                    f"copies of each. If they are one card, give this one "
                    f'"reprints: {old.card.id}".'
                )
                new.spot_of("name").warn("name", "same-name", message)
                break
        for tag in card.tags:
            if tag in tags and tag not in labels:
                message = (
                    f'{shown(tag)} is how the tag "{tags[tag]}" is printed, but scripts take it '
                    f'for another tag. Write "{tags[tag]}".'
                )
                entry.spot_of("tags").warn("tags", "label-as-tag", message)


def check_scripts(entries: Sequence[Entry]) -> None:
    """The last pass of loading, over every card as its errata and its original have left it."""
    for entry in entries:
        # A reprint's script is its original's, and is reported there.
        if entry.is_loading and (not entry.card.reprints or "script" in entry.record):
            _check_script(entry)


def _check_script(entry: Entry) -> None:
    card, spot = entry.card, entry.spot_of("script")
    glossary = origin_of(card).glossary
    if script := card.script:
        # If the kind is in doubt, only what would be wrong on every kind is reported.
        others = [read(script, kind, glossary) for kind in KINDS if "kind" not in entry.record]
        for found in reading_of(card).findings:
            if all(
                any(f.start == found.start and f.code == found.code for f in r.findings)
                for r in others
            ):
                spot.document.report(
                    (*spot.path, "script"),
                    found.code,
                    found.message,
                    severity=found.severity,
                    within=(script, found.start, found.end),
                )
    elif spot.has_fault("script"):
        return
    elif card.kind == "referee":
        message = 'This referee card can never be played: it needs a script such as "Play when …".'
        spot.warn("script", "never-playable", message)
    elif card.text:
        message = "text is only printed, and this card has no script, so it plays as a blank. "
        texts = filter(None, (card.text.en, card.text.fi))
        if text := next((each for each in texts if is_accepted(each, card.kind, glossary)), None):
            message += f'It can be read as it is: make "{printable(text)}" the script.'
        else:
            message += "For the card to do this, write it as its script."
        entry.spot_of("text").warn("text", "no-effect", message)


def check_text(document: Document, path: KeyPath, text: str | Mapping[str, str]) -> None:
    if not isinstance(text, str):
        for lang, translation in text.items():
            check_text(document, (*path, lang), translation)
    elif text.isascii() and "\0" not in text:
        return
    elif odd := _NO_TEXT.search(text):
        message = f"U+{ord(odd[0]):04X} is not a character that text can hold. Delete it."
        document.report(path, "bad-character", message, within=(text, *odd.span()))
    elif odd := _GARBLED.search(text):
        message = (
            f"{shown(odd[0])} is a garbled letter: the file was once opened in the wrong encoding. "
            "Type it again, or import the original as UTF-8."
        )
        document.report(path, "garbled-text", message, within=(text, *odd.span()))


def _check_line_breaks(document: Document, path: KeyPath, text: str | Mapping[str, str]) -> None:
    if not isinstance(text, str):
        for lang, translation in text.items():
            _check_line_breaks(document, (*path, lang), translation)
    elif found := _SPELT_BREAK.search(text):
        message = (
            f"{shown(found[0])} is printed as it is typed. For a new line, break the line: "
            "in a spreadsheet with Alt+Enter, and in YAML after a |."
        )
        within = (text, *found.span())
        document.report(path, "spelt-line-break", message, severity="warning", within=within)


def check_tag(document: Document, path: KeyPath, tag: str, *, on_key: bool = False) -> None:
    if len(tag) > _LONGEST_TAG:
        message = f"A tag has a limit of {_LONGEST_TAG} characters."
        document.report(path, "limit", message, on_key=on_key)
        return
    key = tag_key(tag)
    if key.replace("-", "").isalnum():
        return
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" or c == "-" else " " for c in key)
    if " " in kept or not key.strip("-"):
        advice = f" Did you mean {shown('-'.join(kept.split()))}?" if kept.strip(" -") else ""
        message = f"{shown(tag)} is not a tag: use letters, digits and hyphens.{advice}"
        document.report(path, "bad-tag", message, on_key=on_key)


def _leaves(art: str, folder: Path | None) -> bool:
    """Whether the path leads out of `folder`, on any system or through a link."""
    steps = posixpath.normpath(art.replace("\\", "/")).split("/")
    if PureWindowsPath(art).anchor or ":" in art or steps[0] in ("..", "~"):
        return True
    if folder is None or _NO_TEXT.search(art):
        return False
    return not Path(os.path.realpath(folder / art)).is_relative_to(os.path.realpath(folder))
