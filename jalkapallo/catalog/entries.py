"""A card while it loads, with the place of each of its keys."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import attrs

from jalkapallo.cards.card import Card
from jalkapallo.catalog.formats.documents import Document
from jalkapallo.catalog.formats.values import KeyPath


class Spot(NamedTuple):
    """Where a card or an erratum is written."""

    document: Document
    path: KeyPath

    def has_fault(self, *keys: str | int) -> bool:
        return self.document.has_fault((*self.path, *keys))

    def error(self, key: str, code: str, message: str) -> None:
        self.document.report((*self.path, key), code, message)

    def warn(self, key: str, code: str, message: str) -> None:
        self.document.report((*self.path, key), code, message, severity="warning")


@attrs.define(eq=False)
class Entry:
    """Each pass of loading may put a better `card` in the place of the last.

    A card whose file has errors has blanks for its faulty values, and perhaps no id.
    """

    card: Card
    spot: Spot
    record: Mapping[str, Any]  # its sound keys, as they are written
    set_by_errata: dict[str, Spot] = attrs.field(factory=dict)

    @classmethod
    def finished(cls, card: Card) -> "Entry":
        """A card that was loaded before. What is reported of it goes nowhere."""
        return cls(card, Spot(Document(None), ()), {"kind": card.kind})

    @property
    def is_loading(self) -> bool:
        return bool(self.spot.path)

    def spot_of(self, key: str) -> Spot:
        """Where the value that the key has now is written."""
        return self.set_by_errata.get(key, self.spot)
