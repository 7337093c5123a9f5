"""Writing card sets, and saying first what a format cannot hold."""

import contextlib
import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from jalkapallo import files
from jalkapallo.cards.card import Card, Origin, art_folder
from jalkapallo.cards.text import as_text
from jalkapallo.catalog.database import CardDatabase, only_cards
from jalkapallo.catalog.formats.dumping import to_json, to_yaml
from jalkapallo.catalog.formats.records import card_to_dict, is_extra, origins_of
from jalkapallo.catalog.formats.sources import TEXT_SUFFIXES
from jalkapallo.catalog.formats.values import shown
from jalkapallo.catalog.ids import make_id
from jalkapallo.catalog.loading import cards_from_dict, load_apart
from jalkapallo.catalog.sheets.titles import GENERATED, Top
from jalkapallo.catalog.sheets.writing import Writer
from jalkapallo.catalog.written import cards_as_written, sets_as_written
from jalkapallo.errors import OutputError, Problem, UnknownCard, UsageError
from jalkapallo.phrases import check_language
from jalkapallo.words import listed

_SUFFIXES = (*TEXT_SUFFIXES, ".csv", ".tsv", ".xlsx")
_HISTORY: tuple[Top, ...] = ("errata", "rulings")


class Draft(NamedTuple):
    """A file that is ready to be written, and a warning for each thing that it lacks."""

    file: str
    content: bytes
    cards: int
    losses: list[Problem]

    def write(self, *, force: bool) -> None:
        # A card set is the designer's to edit, so only this very content counts as ours.
        files.write_output(self.file, self.content, lambda _: False, force=force)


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
        force: Replace the file if it exists with other content.
        rules_text: `en` or `fi`, to add each card's rules text to a sheet as a column.

    Returns:
        A warning for each thing that the file cannot hold, such as the tags' labels in a sheet.

    Raises:
        CardSetError: A card breaks the rules of a card set, so the file could not be read back.
        OutputError: The file exists or cannot be written.
    """
    _check_call(path, rules_text)
    cards = only_cards(cards)
    data = cards_as_written(cards)
    cards_from_dict(data, os.fspath(path))
    draft = _draft(data, CardDatabase(cards), origins_of(cards), os.fspath(path), rules_text, [])
    draft.write(force=force)
    return draft.losses


def converted(
    source: str, target: str, others: Sequence[str], *, force: bool, rules_text: str | None
) -> Draft:
    """A card set in another format. Raises what would keep it from being written."""
    _check_call(target, rules_text)
    cards, sets = load_apart(source, others, alone=True)
    lacks = []
    for each in sets:
        of_file = f" of {each.document.file}" if len(sets) > 1 else ""
        lacks += [f"This leaves out {what}{of_file}." for what in each.document.unread()]
    origins = [each.origin for each in sets]
    draft = _draft(sets_as_written(sets), cards, origins, target, rules_text, lacks)
    try:
        files.check_not_inputs([target], [each.document.file or "" for each in sets])
    except UsageError:
        if draft.losses:
            lost = " ".join(loss.message for loss in draft.losses)
            message = f"{target} is being read, and is not replaced by less than it has. {lost}"
            raise OutputError(f"{message} Convert it to another file.") from None
        if not force:
            raise
    files.check_outputs([target], lambda old: old == draft.content, force=force)
    return draft


def _check_call(path: files.StrPath, rules_text: str | None) -> None:
    suffix = files.as_path(path).suffix.lower()
    if suffix not in _SUFFIXES:
        raise UsageError(f"{path}: cards can be written as {', '.join(_SUFFIXES)}.")
    if rules_text is not None and check_language(rules_text) and suffix in TEXT_SUFFIXES:
        raise UsageError("The rules text is a column, so only a sheet can have it.")


def _draft(
    data: dict[str, Any],
    cards: CardDatabase,
    origins: Sequence[Origin],
    file: str,
    lang: str | None,
    lacks: list[str],
) -> Draft:
    target = Path(file)
    suffix = target.suffix.lower()
    lacks = [*lacks, *_lost_in_moving(cards, origins, target)]
    data = _with_rulings_on_their_cards(data, cards)
    if suffix in TEXT_SUFFIXES:
        content = (to_json if suffix == ".json" else to_yaml)(data).encode(errors="replace")
    else:
        lacks += [f"A sheet cannot hold {what}." for what in _of_the_set(data, target)]
        writer = Writer(typed=suffix == ".xlsx")
        records = [_with_the_sets_wording(record, data) for record in data["cards"]]
        more = {f"{GENERATED}_{lang}": [card.rules_text(lang) for card in cards]} if lang else {}
        if suffix == ".xlsx":
            data = _with_rulings_apart({**data, "cards": records}, cards)
            sheets = [writer.sheet(top, data[top], {}) for top in _HISTORY if data.get(top)]
            content = writer.xlsx([writer.sheet("cards", data["cards"], more), *sheets])
        else:
            lacks += _history_lost(data)
            records = [_as_changed(record, cards) for record in records]
            sheet = writer.sheet("cards", records, more)
            content = writer.delimited(sheet, "\t" if suffix == ".tsv" else ",")
        lacks += writer.losses
    losses = [Problem(severity="warning", code="not-kept", message=it, file=file) for it in lacks]
    return Draft(file, content, len(cards), losses)


def _lost_in_moving(cards: CardDatabase, origins: Sequence[Origin], target: Path) -> Iterator[str]:
    if len(origins) > 1:
        yield f"The {len(origins)} sets have become one, without their ids, names and dates."
        for what, key in (("labelled a tag", "tags"), ("gave an x- key", "extra")):
            pairs = {(k, repr(it)) for each in origins for k, it in getattr(each, key).items()}
            if len(pairs) > len(dict(pairs)):
                yield f"Where the sets {what} differently, the first is kept."
    here = os.path.realpath(target.absolute().parent)
    folders = {art_folder(card) for card in cards if card.art}
    if any(folder and os.path.realpath(folder) != here for folder in folders):
        yield "The art was not copied. Its paths start from this file's folder."


def _of_the_set(data: dict[str, Any], target: Path) -> Iterator[str]:
    """What is at the top of a card set, and has no cell."""
    if "tags" in data:
        yield f"the tags' labels ({listed(list(data['tags']))})"
    if "tag_words" in data:
        yield f"the tag_words that card text knows tags by ({listed(list(data['tag_words']))})"
    if "name" in data:
        yield f"the set's name, {shown(str(as_text(data['name'])))}"
    if data.get("id", "") not in ("", make_id(target.stem), target.stem):
        yield f"the set's id, {shown(data['id'])}: it is the file's name"
    if "released" in data:
        yield f"the day that the set was released, {data['released']}"
    yield from (f"the set's {shown(key)}" for key in data if is_extra(key))


def _with_the_sets_wording(record: dict[str, Any], data: dict[str, Any]) -> dict[str, Any]:
    inherits = data.get("own_wording") and "reprints" not in record
    return {"own_wording": True} | record if inherits else record


def _keeps_own_rulings(card: Card) -> bool:
    """Whether a ruling means the same on the card as in the set's list of them."""
    return not card.reprints and not any("rulings" in erratum.new for erratum in card.errata)


def _with_rulings_on_their_cards(data: dict[str, Any], cards: CardDatabase) -> dict[str, Any]:
    records = {record["id"]: dict(record) for record in data["cards"]}
    others = []
    for ruling in data.get("rulings", ()):
        card = None
        with contextlib.suppress(UnknownCard):
            card = cards.find(ruling.get("card", ""))
        if card and _keeps_own_rulings(card) and "text" in ruling:
            own = {key: value for key, value in ruling.items() if key != "card"}
            records[card.id]["rulings"] = [*records[card.id].get("rulings", ()), own]
        else:
            others.append(ruling)
    rest = {key: value for key, value in data.items() if key != "rulings"}
    return rest | {"cards": list(records.values())} | ({"rulings": others} if others else {})


def _with_rulings_apart(data: dict[str, Any], cards: CardDatabase) -> dict[str, Any]:
    records, rulings = [dict(record) for record in data["cards"]], []
    for record in records:
        if _keeps_own_rulings(cards[record["id"]]):
            rulings += [{"card": record["id"], **each} for each in record.pop("rulings", ())]
    return data | {"cards": records, "rulings": rulings + data.get("rulings", [])}


def _as_changed(record: dict[str, Any], cards: CardDatabase) -> dict[str, Any]:
    """A card with what its errata have made of it."""
    card = cards[record["id"]]
    keys = dict.fromkeys(key for erratum in card.errata for key in erratum.new)
    current = card_to_dict(card) if keys else {}
    return record | {key: current.get(key) for key in keys}


def _history_lost(data: dict[str, Any]) -> Iterator[str]:
    for top in (top for top in _HISTORY if top in data):
        named = listed(list(dict.fromkeys(each.get("card", "") for each in data[top])))
        applied = " Its own cards are written as changed." if top == "errata" else ""
        yield f"This is one sheet, and cannot hold the {top} of {named}.{applied} XLSX can."
