"""Writing card sets, and saying what a format cannot hold."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from jalkapallo import files
from jalkapallo.cards.card import Card, Origin, origin_of
from jalkapallo.catalog.database import each_of
from jalkapallo.catalog.formats.documents import FORMAT
from jalkapallo.catalog.formats.records import (
    cards_to_dict,
    origins_of,
    text_to_data,
)
from jalkapallo.catalog.formats.values import shown
from jalkapallo.catalog.ids import make_id
from jalkapallo.catalog.loading import cards_from_dict, load_with_documents
from jalkapallo.catalog.sheets.writing import to_delimited, to_table, to_xlsx
from jalkapallo.errors import Problem, UsageError
from jalkapallo.phrases import check_language

_TEXT_FORMATS = (".yaml", ".yml", ".json")
_SHEET_FORMATS = (".csv", ".tsv", ".xlsx")
_DEFAULTS = {"tags": [], "copies": 1, "cost": 0, "script": ""}
_LEFT_UNREAD = ("hidden-sheet", "untitled-column", "cut-by-comment")
_ODD_LINE_END = re.compile("[\x85\u2028\u2029]")


def save_cards(
    cards: Iterable[Card],
    path: files.StrPath,
    *,
    force: bool = False,
    rules_text: str | None = None,
) -> list[Problem]:
    """Write cards as one card set, which `load` reads back as the same cards.

    Args:
        cards: The cards, in the order that they are written.
        path: A `.yaml`, `.yml`, `.json`, `.csv`, `.tsv` or `.xlsx` file.
        force: Replace the file if it exists.
        rules_text: `en` or `fi`, to add each card's rules text to a sheet as a column.

    Returns:
        A warning for each thing that the file cannot hold, such as the tags' labels in a sheet.

    Raises:
        CardSetError: A card breaks the rules of a card set, so the file could not be read back.
        OutputError: The file exists or cannot be written.
    """
    target, file = files.as_path(path), os.fspath(path)
    suffix = target.suffix.lower()
    if suffix not in (*_TEXT_FORMATS, *_SHEET_FORMATS):
        formats = ", ".join((*_TEXT_FORMATS, *_SHEET_FORMATS))
        raise UsageError(f"{file}: cards can be written as {formats}.")
    if rules_text is not None and check_language(rules_text) and suffix in _TEXT_FORMATS:
        raise UsageError("The rules text is a column, so only a sheet can have it.")
    cards = list(each_of(cards))
    if not all(isinstance(card, Card) for card in cards):
        raise UsageError("Only cards can be saved.")
    data, origins = cards_to_dict(cards), origins_of(cards)
    cards_from_dict(data, file)
    if suffix in _TEXT_FORMATS:
        content: str | bytes = _to_text(_card_set(data, origins), suffix)
    elif suffix == ".xlsx":
        content = to_xlsx(to_table(cards, rules_text))
    else:
        content = to_delimited(to_table(cards, rules_text), "\t" if suffix == ".tsv" else ",")
    files.write(path, content, overwrite=force)
    return [_not_kept(file, message) for message in _losses(cards, origins, target)]


def convert(
    source: files.StrPath, target: files.StrPath, *, force: bool, rules_text: str | None
) -> tuple[int, list[Problem]]:
    """Write a card set in another format. Gives the number of cards, and what was not kept."""
    cards, documents = load_with_documents(source)
    losses = save_cards(cards, target, force=force, rules_text=rules_text)
    for document in documents:
        losses += [_not_kept(os.fspath(target), message) for message in document.unread()]
        losses += [each for each in document.problems if each.code in _LEFT_UNREAD]
    return len(cards), losses


def _not_kept(file: str, message: str) -> Problem:
    return Problem(severity="warning", code="not-kept", message=message, file=file)


def _losses(cards: Sequence[Card], origins: Sequence[Origin], target: Path) -> Iterator[str]:
    if len(origins) > 1:
        yield f"The {len(origins)} sets have become one, without their ids and names."
        labels = {(tag, label) for origin in origins for tag, label in origin.tags.items()}
        if len(labels) > len({tag for tag, _ in labels}):
            yield "Where the sets labelled a tag differently, the first label is kept."
    if target.suffix.lower() in _SHEET_FORMATS:
        lost = ["the tags' labels"] if any(origin.tags for origin in origins) else []
        if len(origins) == 1 and origins[0].name:
            lost.append(f"the set's name, {shown(str(origins[0].name))}")
        if len(origins) == 1 and origins[0].id not in ("", target.stem):
            lost.append(f"the set's id, {shown(origins[0].id)}: it is the file's name")
        yield from (f"A sheet cannot hold {each}." for each in lost)
    here = os.path.realpath(target.absolute().parent)
    folders = {origin_of(card).folder for card in cards if card.art}
    if any(folder and os.path.realpath(folder) != here for folder in folders):
        yield "The art was not copied. Its paths now start from this file's folder."


def _card_set(data: dict[str, Any], origins: Sequence[Origin]) -> dict[str, Any]:
    head = {"format": FORMAT, "id": "", "name": "", "tags": data["tags"]}
    if len(origins) == 1:
        given = origins[0].id
        head["id"] = given if re.fullmatch("[a-z0-9-]{1,100}", given) else make_id(given)
        head["name"] = text_to_data(origins[0].name)
    records = [
        {key: value for key, value in record.items() if value != _DEFAULTS.get(key)}
        for record in data["cards"]
    ]
    return {key: value for key, value in head.items() if value} | {"cards": records}


def _to_text(data: dict[str, Any], suffix: str) -> str:
    if suffix == ".json":
        return json.dumps(data, indent=2, ensure_ascii=False) + "\n"
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**20)


class _Dumper(yaml.SafeDumper):
    """YAML as a person would lay it out."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def _text(self, text: str) -> yaml.Node:
        style = '"' if _ODD_LINE_END.search(text) else "|" if "\n" in text else None
        # YAML's versions disagree on what is a number, so nothing like one is left bare.
        if style is None and re.fullmatch(r"[-+.]?\d[\w.+-]*", text):
            style = "'"
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def _list(self, items: list[Any]) -> yaml.Node:
        on_one_line = all(isinstance(item, str) for item in items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, on_one_line)

    def _mapping(self, keys: dict[str, Any]) -> yaml.Node:
        short = all(
            isinstance(text, str) and len(text) < 40 and "\n" not in text for text in keys.values()
        )
        return self.represent_mapping("tag:yaml.org,2002:map", keys, short and "kind" not in keys)


_Dumper.add_representer(str, _Dumper._text)
_Dumper.add_representer(list, _Dumper._list)
_Dumper.add_representer(dict, _Dumper._mapping)
