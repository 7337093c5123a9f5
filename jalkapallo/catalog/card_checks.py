"""What a schema cannot say about a card."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath
from typing import Any

from jalkapallo.cards.card import KINDS
from jalkapallo.catalog.formats.documents import Document
from jalkapallo.catalog.formats.values import KeyPath, shown
from jalkapallo.script.checks import check_script
from jalkapallo.script.short.parser import looks_like_a_script
from jalkapallo.script.tags import tag_key

_TEXT_KEYS = ("name", "text", "flavour", "notes", "art")
_LONGEST_TAG = 100
_NO_TEXT = re.compile("[\0\ud800-\udfff\ufffe\uffff]")
# UTF-8 that was once read as Windows-1252 or Mac Roman, and a letter that a conversion lost.
_GARBLED = re.compile(r"Ã[¤¶¥„–…©¼ƒ]|â€[™œ“”˜¦]|√[§∂•]|[^\W\d]\ufffd+[^\W\d]")


def check_card(
    document: Document, path: KeyPath, record: Mapping[str, Any], folder: Path | None
) -> None:
    for key in _TEXT_KEYS:
        if key in record:
            check_text(document, (*path, key), record[key])
    if isinstance(name := record.get("name"), dict) and name and not any(name.values()):
        document.report((*path, "name"), "bad-value", "name must not be empty.")
    for at, tag in enumerate(record.get("tags", ())):
        if tag is not None:
            check_tag(document, (*path, "tags", at), tag)
    if record.get("art") and _leaves(record["art"], folder):
        message = "art must be a path inside the folder of its card set, such as art/poacher.png."
        document.report((*path, "art"), "art-outside-folder", message)
    if script := record.get("script"):
        # If the kind is in doubt, only what would be wrong on every kind is reported.
        kind, *others = [record["kind"]] if "kind" in record else KINDS
        for found in check_script(script, kind):
            if all(found in check_script(script, other) for other in others):
                document.report(
                    (*path, "script"),
                    found.code,
                    found.message,
                    severity=found.severity,
                    within=(script, found.start, found.end),
                )
    elif record.get("kind") == "referee" and not document.has_fault((*path, "script")):
        message = (
            'This referee card can never be played: it needs a script that starts with "when".'
        )
        document.report((*path, "script"), "never-playable", message, severity="warning")
    elif _reads_as_a_script(record.get("text", "")) and not document.has_fault((*path, "script")):
        message = "text is only printed. For the card to do this, write it as its script."
        document.report((*path, "text"), "no-effect", message, severity="warning")


def _reads_as_a_script(text: str | Mapping[str, str]) -> bool:
    return looks_like_a_script(text if isinstance(text, str) else text.get("en"))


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
