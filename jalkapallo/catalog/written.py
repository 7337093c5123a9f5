"""Loading in reverse: the content of one card set file, for any format to write."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from jalkapallo.cards.card import Card, Origin
from jalkapallo.cards.history import Erratum
from jalkapallo.catalog.formats.documents import FORMAT
from jalkapallo.catalog.formats.records import (
    card_to_dict,
    is_extra,
    labels_of,
    origins_of,
    text_to_data,
    words_to_data,
    words_used,
)
from jalkapallo.catalog.ids import make_id
from jalkapallo.catalog.sets import CardSet
from jalkapallo.script.glossary import Tag

_DEFAULTS = {"tags": [], "copies": 1, "cost": 0, "script": ""}


def cards_as_written(cards: Sequence[Card]) -> dict[str, Any]:
    """A set that loads as these cards: each as it was first printed, and then its errata."""
    by_id = {card.id: card for card in cards}
    records, errata = [], []
    for card in cards:
        original = by_id.get(card.reprints)
        if original:
            own = [each for each in card.errata if each not in original.errata]
        else:
            own = [] if card.reprints else list(card.errata)
        record, undone = _first_printed(card_to_dict(card), own)
        errata += [_erratum_record(card, each) for each in undone]
        if original:
            records.append(_beside(record, card_to_dict(original)))
        else:
            records.append(record if card.reprints else _without_defaults(record))
    # Which kinds have a tag goes without saying, if the cards that have it are in the file.
    held = {(tag, card.kind) for card in cards for tag in card.tags}
    words = (
        (tag, it._replace(kinds=tuple(kind for kind in it.kinds if (tag, kind) not in held)))
        for tag, it in words_used(cards)
    )
    return _content(origins_of(cards), records, words, errata=errata)


def sets_as_written(sets: Sequence[CardSet]) -> dict[str, Any]:
    """The sets as one, with whatever they say of the cards of other sets."""
    records = [
        {"id": card.id, **given} if card.reprints else _as_given(card, given)
        for each in sets
        for card, given in zip(each.printed, each.data.get("cards", ()), strict=True)
    ]
    lists = {
        key: [record for each in sets for record in each.data.get(key, ())]
        for key in ("errata", "rulings")
    }
    return _content([each.origin for each in sets], records, (), **lists)


def _content(
    origins: Sequence[Origin],
    cards: list[dict[str, Any]],
    borrowed: Iterable[tuple[str, Tag]],
    **lists: list[Any],
) -> dict[str, Any]:
    head: dict[str, Any] = {"format": FORMAT}
    if len(origins) == 1:
        (origin,) = origins
        head["id"] = (
            origin.id if re.fullmatch("[a-z0-9-]{1,100}", origin.id) else make_id(origin.id)
        )
        head["name"] = text_to_data(origin.name)
        head["released"] = origin.released and origin.released.isoformat()
    originals = [card for card in cards if "reprints" not in card]
    if originals and all(card.get("own_wording") for card in originals):
        head["own_wording"] = True
        cards = [{key: it for key, it in card.items() if key != "own_wording"} for card in cards]
    labels, own = labels_of(origins), (it for each in origins for it in each.tag_words.items())
    head["tags"] = {tag: text_to_data(label) for tag, label in sorted(labels.items())}
    head["tag_words"] = words_to_data([*own, *borrowed], labels)
    extra = {key: value for origin in reversed(origins) for key, value in origin.extra.items()}
    return _filled(head) | extra | {"cards": cards} | _filled(lists)


def _filled(keys: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}


def _without_defaults(record: Mapping[str, Any]) -> dict[str, Any]:
    return {key: it for key, it in record.items() if key not in _DEFAULTS or it != _DEFAULTS[key]}


def _as_given(card: Card, given: Mapping[str, Any]) -> dict[str, Any]:
    """Under a budget, a cost of 0 says something that no cost does not."""
    record = card_to_dict(card)
    kept = {*_without_defaults(record), *given.keys() & {"cost"}}
    return {key: value for key, value in record.items() if key in kept}


def _first_printed(
    record: dict[str, Any], errata: Iterable[Erratum]
) -> tuple[dict[str, Any], list[Erratum]]:
    """A card that was edited after its errata is written as it is, without them."""
    first, errata = dict(record), list(errata)
    for each in reversed(errata):
        if any(first.get(key) != value for key, value in each.new.items()):
            return record, []
        first = {key: it for key, it in {**first, **each.old}.items() if it is not None}
    return first, errata


def _erratum_record(card: Card, erratum: Erratum) -> dict[str, Any]:
    changes = {key: _instead(key, erratum.old[key], new) for key, new in erratum.new.items()}
    note = _filled({"note": text_to_data(erratum.note)})
    return {"card": card.id, "date": erratum.date.isoformat(), **changes, **note}


def _beside(reprint: Mapping[str, Any], original: Mapping[str, Any]) -> dict[str, Any]:
    """Only what the reprint does not take from its original."""
    keys = [key for key in {**reprint, **original} if key not in ("copies", "formerly")]
    own = {
        key: reprint[key] if key in reprint else _instead(key, original[key], None)
        for key in keys
        if reprint.get(key) != original.get(key)
    }
    return own | _filled({"formerly": reprint.get("formerly")})


def _instead(key: str, old: Any, new: Any) -> Any:
    """What to write for `new`: to leave a value out would be to keep the old one."""
    if new is not None or old is None or is_extra(key):
        return new
    return "" if isinstance(old, dict) else type(old)()
