"""How a query sorts what it finds."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from jalkapallo.cards.card import KINDS, Card
from jalkapallo.catalog.query.terms import KEYS, NUMBERS, Word, number_of, one_of, spellings
from jalkapallo.words import fold

_SORT_KEYS: dict[str, Callable[[Card], Any]] = {
    "name": lambda card: fold(card.name.get("en")),
    "nimi": lambda card: _finnish_order(card.name.get("fi")),
    "id": lambda card: card.id,
    "kind": lambda card: list(KINDS).index(card.kind),
    "set": lambda card: card.set,
    "rarity": lambda card: _rarity_order(fold(card.rarity)) if card.rarity else None,
    "artist": lambda card: fold(card.artist) or None,
    "released": lambda card: card.released,
}
_FIELDS = (
    {word: key for word, key in KEYS.items() if key in _SORT_KEYS}
    | {"nimi": "nimi", "type": "kind", "released": "released", "julkaistu": "released"}
    | NUMBERS
)
_DIRECTIONS = spellings("asc ascending up nouseva", "desc descending down laskeva")
_RARITIES = ("common", "yleinen", "uncommon", "rare", "harvinainen", "epic", "mythic", "legendary")
_AFTER_Z = str.maketrans({"å": "zzz1", "ä": "zzz2", "ö": "zzz3"})


class Order:
    """The `order:` and `direction:` terms of one query, wherever in it they stand."""

    KEYS = spellings("order sort jarjestys", "direction dir suunta")

    def __init__(self, lang: str) -> None:
        self._by_name = "nimi" if lang == "fi" else "name"
        self._fields: list[tuple[str, bool]] = []
        self._descending: bool | None = None

    def takes(self, key: Word) -> bool:
        return fold(key.text) in self.KEYS

    def add(self, key: Word, value: Word) -> None:
        if self.KEYS[fold(key.text)] == "direction":
            self._descending = one_of(_DIRECTIONS, value, "a direction") == "desc"
            return
        for typed in fold(value.text).split(","):
            field = value._replace(text=typed.removeprefix("-"))
            self._fields.append((one_of(_FIELDS, field, "an order"), typed.startswith("-")))

    def apply(self, cards: Iterable[Card]) -> list[Card]:
        found = list(cards)
        by_name = [] if self._descending is None else [("name", False)]
        for field, minus in reversed(dict.fromkeys(self._fields or by_name)):
            found = _sorted(
                found,
                self._by_name if field == "name" else field,
                descending=minus or bool(self._descending),
            )
        return found


def _sorted(cards: list[Card], field: str, *, descending: bool) -> list[Card]:
    """Cards that have no such number come last, in either direction."""
    key: Callable[[Card], Any] = _SORT_KEYS.get(field, partial(number_of, name=field))
    having = sorted((card for card in cards if key(card) is not None), key=key, reverse=descending)
    return having + [card for card in cards if key(card) is None]


def _rarity_order(rarity: str) -> tuple[int, str]:
    """The usual words from common upwards, and then any others by the alphabet."""
    return _RARITIES.index(rarity) if rarity in _RARITIES else len(_RARITIES), rarity


def _finnish_order(name: str) -> str:
    return fold(name.lower().translate(_AFTER_Z))
