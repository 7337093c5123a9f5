"""A designer's own pictures."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from jalkapallo import limits
from jalkapallo.cards.card import Card
from jalkapallo.catalog.art import BadArt, art_path, read_art
from jalkapallo.render.press.picture_sizes import measure
from jalkapallo.render.press.typesetter import Typesetter, Unprintable

_SHARP_PPI = 300
# A picture above this is resampled, so that a set of photographs stays small in memory.
_PIXELS_KEPT = 600_000


def checked(picture: bytes) -> tuple[str, int]:
    """The usual extension and the number of pixels, or `BadArt`."""
    measured = measure(picture)
    if measured is None:
        raise BadArt("broken-art", "is not a whole PNG, JPEG, WebP, GIF or SVG picture")
    extension, pixels = measured
    if pixels > limits.ART_PIXELS:
        raise BadArt("broken-art", f"has more than the limit of {limits.ART_PIXELS:,} pixels")
    return extension, pixels


def art_files(cards: Iterable[Card]) -> list[Path]:
    return [path for card in cards if card.art and (path := art_path(card))]


class Pictures:
    """Hands pictures to the typesetter, each once, and only after it has drawn them alone."""

    def __init__(self, press: Typesetter, ppi: int) -> None:
        self._press = press
        self._ppi = max(ppi, _SHARP_PPI)
        self._names: dict[bytes, str] = {}

    def name(self, card: Card) -> str:
        picture = read_art(card)
        digest = hashlib.sha256(picture).digest()
        if digest not in self._names:
            self._names[digest] = self._admit(picture)
        return self._names[digest]

    def _admit(self, picture: bytes) -> str:
        extension, pixels = checked(picture)
        name = self._press.keep(picture, extension)
        large = pixels > _PIXELS_KEPT
        try:
            [drawn] = self._press.pages("art", "png", ppi=self._ppi if large else 10, art=name)
        except Unprintable as error:
            raise BadArt("broken-art", f"cannot be drawn: {error}") from None
        if not large:
            return name
        self._press.forget()
        return self._press.keep(drawn, "png")
