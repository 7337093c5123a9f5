"""Changing printed cards, in the order of the errata's dates."""

import datetime
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import attrs

from jalkapallo.cards.card import Card, Origin, art_folder, origin_of
from jalkapallo.cards.history import Erratum
from jalkapallo.catalog.card_checks import check_card, checked_date
from jalkapallo.catalog.entries import Entry, Spot
from jalkapallo.catalog.formats import schema
from jalkapallo.catalog.formats.records import (
    SCHEMA,
    card_from_record,
    card_to_dict,
    is_extra,
)
from jalkapallo.catalog.formats.schema_messages import Fault
from jalkapallo.catalog.formats.values import KeyPath
from jalkapallo.catalog.sets import CardSet, where_is

_CARD = f"{SCHEMA}#/definitions/card"
_ITS_OWN = ("card", "date", "note")


class Amendment(NamedTuple):
    """An erratum as it is written."""

    card: str
    date: datetime.date
    note: str | Mapping[str, str]
    changes: Mapping[str, Any]
    spot: Spot
    origin: Origin


def read_errata(sets: Iterable[CardSet]) -> Iterator[Amendment]:
    for each in sets:
        for at, given in enumerate(each.data.get("errata", ())):
            if given is None:
                continue
            spot = Spot(each.document, ("errata", at))
            record = check_card(spot, given, each.origin.folder)
            note = record.get("note", "")
            sound = (key for key in record if key not in _ITS_OWN and not spot.has_fault(key))
            changes = {key: record[key] for key in sound}
            date = checked_date(spot, record, "date")
            if not changes and not spot.has_fault():
                message = "This erratum changes no key. If it only explains, make it a ruling."
                spot.warn("card", "no-effect", message)
            if date and "card" in record:
                yield Amendment(record["card"], date, note, changes, spot, each.origin)


def amend(entry: Entry, amendments: Iterable[Amendment]) -> None:
    setters: dict[tuple[datetime.date, str], Spot] = {}
    for each in sorted(amendments, key=lambda each: each.date):
        for key in each.changes:
            first = setters.setdefault((each.date, key), each.spot)
            if first is not each.spot:
                where = where_is(first, seen_from=each.spot.document)
                message = (
                    f'The erratum{where} also sets the {key} of "{entry.card.id}" on {each.date}. '
                    "Keep one, or give the one that stands a later date."
                )
                each.spot.error(key, "conflicting-errata", message)
        _apply(entry, each)


def _apply(entry: Entry, amendment: Amendment) -> None:
    card, spot = entry.card, amendment.spot
    before = card_to_dict(card)
    changes = {key: _over(before, key, value) for key, value in amendment.changes.items()}
    # What a key may be depends on the kind of card, which an erratum does not say.
    faults: dict[KeyPath, Fault] = {}
    schema.check({**before, **changes, "reprints": None}, _CARD, faults.__setitem__)
    refused = {str(path[0]): fault for path, fault in faults.items() if path[0] in changes}
    for key, fault in refused.items() if "kind" in entry.record else ():
        spot.error(key, fault.code, fault.message)
    if refused:
        return
    card = with_keys(card, changes)
    after = card_to_dict(card)
    erratum = Erratum(
        date=amendment.date,
        note=amendment.note,
        set=amendment.origin.id,
        old={key: before.get(key) for key in changes},
        new={key: after.get(key) for key in changes},
    )
    folder = amendment.origin.folder if "art" in changes else art_folder(card)
    errata = sorted((*card.errata, erratum), key=lambda each: each.date)
    entry.card = attrs.evolve(card, errata=tuple(errata), art_folder=folder)
    entry.set_by_errata |= dict.fromkeys(changes, spot)


def _over(before: Mapping[str, Any], key: str, value: Any) -> Any:
    """A text that names one language leaves the other as it was."""
    if is_extra(key) or not isinstance(value, dict):
        return value
    old = before.get(key, {})
    return ({"en": old} if isinstance(old, str) else old) | value


def with_keys(card: Card, keys: Mapping[str, Any]) -> Card:
    """The card with these sound keys of a card set, and all else as it was."""
    source = card_from_record(card_to_dict(card) | dict(keys), origin_of(card))
    fields = {key: getattr(source, key) for key in keys if not is_extra(key)}
    return attrs.evolve(card, **fields, extra=source.extra)
