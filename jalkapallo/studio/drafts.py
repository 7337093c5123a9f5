"""A card with changes that its file does not have yet."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

import attrs

import jalkapallo as jp
from jalkapallo.studio.snapshot import Snapshot


@attrs.frozen
class Draft:
    """It is laid over what the file has now, so a change outside to another key is no clash.

    Attributes:
        key: The card's, or one that no card has, for a new card.
        file: The set that a new card is for.
        base: The card as it was when the changes were made.
        changes: New values for some of its keys. `None` takes a key away.
    """

    key: str
    file: str = ""
    base: dict[str, Any] = attrs.Factory(dict)
    changes: dict[str, Any] = attrs.Factory(dict)

    def data(self, now: Snapshot) -> dict[str, Any]:
        written = now.written.get(self.key)
        merged = {**(written.data if written else self.base), **_tidy(self.changes)}
        return {key: value for key, value in merged.items() if value is not None}

    def clashes(self, data: Mapping[str, Any]) -> list[str]:
        """The keys that the file has changed too, and otherwise."""
        changes = _tidy(self.changes).items()
        return [key for key, mine in changes if data.get(key) not in (self.base.get(key), mine)]

    def card(self, now: Snapshot) -> jp.Card:
        """As it would play. Raises `CardSetError`."""
        if (loaded := now.cards.get(self.key)) is None:
            return jp.Card.from_dict(self.data(now), cards=now.cards)
        return loaded.replace(cards=now.cards, **_tidy(self.changes)) if self.changes else loaded


def _tidy(value: Any) -> Any:
    """As the loader would read it back."""
    if isinstance(value, dict):
        return {key: _tidy(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_tidy, value))
    if isinstance(value, str):
        return unicodedata.normalize("NFC", re.sub("\r\n?", "\n", value)).strip()
    return value
