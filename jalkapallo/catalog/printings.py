"""Reprints, errata and former names: what the loaded sets say of each other's cards."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias

import attrs

from jalkapallo.cards.card import Card, Family, art_folder, family_of, origin_of
from jalkapallo.catalog.card_checks import sound_rulings
from jalkapallo.catalog.entries import Entry, Spot
from jalkapallo.catalog.errata import Amendment, amend, read_errata, with_keys
from jalkapallo.catalog.formats.records import KEYS, card_to_dict
from jalkapallo.catalog.formats.values import shown
from jalkapallo.catalog.ids import former_ids
from jalkapallo.catalog.names import Names, ambiguous
from jalkapallo.catalog.sets import CardSet

# Told of a reprint or an erratum whose card is not loaded: its place, its key, the name that it
# gives, and any suggestion.
Missing: TypeAlias = Callable[[Spot, str, str, str], None]

# A reprint has these from its original. Every other key is how a card looks.
PLAYED = ("kind", "attack", "defence", "shirt", "tags", "cost", "script")
_ITS_OWN = ("id", "copies", "formerly", "reprints")
# A suggestion compares a name with every card's, which is slow on a large set.
_MOST_SUGGESTIONS = 10


def link_printings(entries: Sequence[Entry], sets: Sequence[CardSet], missing: Missing) -> None:
    """Apply the errata and rulings, fill in the reprints, and tell each card of its family."""
    if any(cards_named(each) for each in sets):
        _Linker(entries, missing).link(sets)
    _note_families(entries)


def cards_named(card_set: CardSet) -> set[str]:
    """The names by which a set's reprints, errata and rulings refer to cards."""
    places = (("cards", "reprints"), ("errata", "card"), ("rulings", "card"))
    data = card_set.data
    return {each[key] for top, key in places for each in data.get(top, ()) if each and key in each}


def report_missing(spot: Spot, key: str, name: str, advice: str, *, harmless: bool = False) -> None:
    """An error, unless no card is the worse for it."""
    if key == "reprints":
        # One that was saved without its original gives all that it takes to play it.
        given = spot.document.data["cards"][spot.path[1]]
        needed = ("attack", "defence", "shirt") if given.get("kind") == "player" else ("script",)
        harmless = all(given.get(each) is not None for each in ("kind", "name", *needed))
    message = f"No loaded card is called {shown(name)}.{advice}"
    (spot.warn if harmless else spot.error)(key, "unknown-card", message)


def looks_of(card: Card) -> dict[str, Any]:
    """The attributes in which a reprint may differ from its original."""
    keys = (*KEYS, "extra", "errata")
    return {key: getattr(card, key) for key in keys if key not in (*PLAYED, *_ITS_OWN)}


def following(reprint: Card, old: Card, new: Card) -> Card:
    """The reprint, once its original has changed."""
    inherited = looks_of(old)
    own = {key: value for key, value in looks_of(reprint).items() if value != inherited[key]}
    own |= {key: getattr(reprint, key) for key in _ITS_OWN}
    folder = art_folder(reprint if "art" in own else new)
    return attrs.evolve(new, **own, origin=origin_of(reprint), art_folder=folder)


class _Linker:
    def __init__(self, entries: Sequence[Entry], missing: Missing) -> None:
        self._entries = {entry.card.id: entry for entry in entries if entry.card.id}
        self._names = Names({card_id: entry.card for card_id, entry in self._entries.items()})
        self._missing = missing
        self._misses = 0

    def link(self, sets: Sequence[CardSet]) -> None:
        errata: defaultdict[Entry, list[Amendment]] = defaultdict(list)
        for each in read_errata(sets):
            if entry := self._find(each.card, each.spot, "card"):
                errata[entry].append(each)
        rulings: defaultdict[Entry, list[dict[str, Any]]] = defaultdict(list)
        for card_set in sets:
            for spot, ruling in sound_rulings(Spot(card_set.document, ()), card_set.data):
                if "card" in ruling and (entry := self._find(ruling["card"], spot, "card")):
                    rulings[entry].append(ruling)
        originals = {
            entry: self._find(entry.record["reprints"], entry.spot, "reprints")
            for card_set in sets
            for entry in card_set.entries
            if "reprints" in entry.record
        }
        # The originals come first, so that their reprints take what has become of them.
        for entry in sorted({**errata, **rulings, **originals}, key=originals.__contains__):
            if entry in originals:
                _reprint(entry, _first_printing(entry, originals))
            amend(entry, _of_looks(entry, errata[entry]) if entry.card.reprints else errata[entry])
            if rulings[entry]:
                earlier = card_to_dict(entry.card).get("rulings", [])
                entry.card = with_keys(entry.card, {"rulings": earlier + rulings[entry]})

    def _find(self, name: str, spot: Spot, key: str) -> Entry | None:
        # A name means the original, even where only its reprints are loaded.
        found = [card for card in self._names.cards(name) if card.id == name or not card.reprints]
        if len(found) == 1:
            return self._entries[found[0].id]
        if found:
            spot.error(key, "ambiguous-card", ambiguous(name, found))
        else:
            self._misses += 1
            advice = self._names.suggestion(name) if self._misses <= _MOST_SUGGESTIONS else ""
            self._missing(spot, key, name, advice)
        return None


def _of_looks(reprint: Entry, errata: Iterable[Amendment]) -> Iterator[Amendment]:
    for each in errata:
        played = [key for key in (*PLAYED, "copies") if key in each.changes]
        for key in played:
            message = f'This card is a reprint. Change the {key} of "{reprint.card.reprints}".'
            each.spot.error(key, "reprint-differs", message)
        if not played:
            yield each


def _first_printing(entry: Entry, originals: Mapping[Entry, Entry | None]) -> Entry | None:
    """A reprint of a reprint is one of their original."""
    seen = {entry}
    original = originals[entry]
    while original is not None and original in originals:
        if original in seen or len(seen) > 100:
            message = "The reprints lead in a circle. Name the card that was printed first."
            entry.spot.error("reprints", "bad-value", message)
            return None
        seen.add(original)
        original = originals[original]
    return original


def _reprint(entry: Entry, source: Entry | None) -> None:
    """One that cannot be a reprint stands by itself if it can, for a sheet's own column called
    "Reprints" only gets warnings.
    """
    is_whole = {"kind", "name"} <= entry.record.keys()
    if source and (_plays_alike(entry, source) or not is_whole):
        _fill_in(entry, source)
    elif is_whole and (source or entry.card.copies):
        entry.card = attrs.evolve(entry.card, reprints="")


def _plays_alike(entry: Entry, source: Entry) -> bool:
    original, keys, alike = source.card, card_to_dict(source.card), True
    for key in (key for key in PLAYED if key in entry.record):
        # It may repeat what any printing of the original has said.
        said = [keys.get(key), *(each.old[key] for each in original.errata if key in each.old)]
        if not source.spot.has_fault() and not _is_among(entry.card, key, said):
            message = (
                f'A reprint may differ only in how it looks, and "{original.id}" has another '
                f"{key}. Leave it out, or change the original with an erratum."
            )
            entry.spot.error(key, "reprint-differs", message)
            alike = False
    return alike


def _fill_in(entry: Entry, source: Entry) -> None:
    original, given, spot = source.card, entry.card, entry.spot
    if entry.record.get("copies", 0) not in (0, original.copies):
        spot.warn("copies", "no-effect", "A reprint adds no copies to a shared deck.")
    looks = {key: value for key, value in entry.record.items() if key not in PLAYED}
    entry.card = attrs.evolve(
        with_keys(original, looks),
        id=given.id,
        reprints=original.id,
        copies=0,
        formerly=given.formerly,
        origin=origin_of(given),
        art_folder=art_folder(given if "art" in looks else original),
        family=None,
    )
    entry.record = {**entry.record, **({"kind": original.kind} if "kind" in source.record else {})}
    entry.set_by_errata |= {key: source.spot_of(key) for key in KEYS if key not in looks}


def _is_among(card: Card, key: str, values: Iterable[object]) -> bool:
    given = getattr(card, key)
    if key == "tags":
        return any(isinstance(tags, list) and set(given) == set(tags) for tags in values)
    return any(given == value or not (given or value) for value in values)


def _note_families(entries: Sequence[Entry]) -> None:
    by_id = {entry.card.id: entry for entry in entries}
    families: dict[str, list[Entry]] = {}
    for entry in entries:
        card = entry.card
        if card.reprints or card.formerly or card.errata:
            first = by_id.get(card.reprints, entry)
            members = families.setdefault(card.reprints or card.id, [first])
            members += [entry] if entry is not first else []
    for members in families.values():
        cards = [entry.card for entry in members]
        # A card that has an id today owns it, whichever card had it once.
        former = {each for card in cards for each in (*former_ids(card), *family_of(card).ids)}
        family = Family(
            ids=frozenset({each for each in former if each not in by_id} | {c.id for c in cards}),
            sets=frozenset(each for card in cards for each in family_of(card).sets),
        )
        for entry in members:
            entry.card = attrs.evolve(entry.card, family=family)
