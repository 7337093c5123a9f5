"""A designer's own pictures."""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path

from jalkapallo import files, limits
from jalkapallo.cards.card import Card, origin_of
from jalkapallo.errors import InputError
from jalkapallo.render.press.picture_sizes import measure
from jalkapallo.render.press.typesetter import Typesetter, Unprintable

_SHARP_PPI = 300
# A picture above this is resampled, so that a set of photographs stays small in memory.
_PIXELS_KEPT = 600_000


class BadArt(Exception):
    """A card's picture cannot be used."""

    def __init__(self, code: str, cause: str) -> None:
        super().__init__(cause)
        self.code = code


def read_art(card: Card, limit: int = limits.FILE_BYTES) -> bytes:
    """The file that `card.art` names, which has to lie within the folder of the card's set."""
    folder = origin_of(card).folder
    if folder is None:
        raise BadArt("missing-art", "cannot be found: the card was not loaded from a file")
    try:
        path = Path(os.path.realpath(folder / card.art.replace("\\", "/")))
        if not path.is_relative_to(os.path.realpath(folder)):
            raise BadArt("art-outside-folder", "is outside the folder of its card set")
        return files.read_bytes(path, limit=limit)
    except ValueError:
        raise BadArt("missing-art", "is not a file name") from None
    except InputError as error:
        problem = error.problems[0]
        if problem.code == "not-found":
            raise BadArt("missing-art", "does not exist") from None
        raise BadArt("broken-art", f"cannot be used: {problem.message.lower()[:-1]}") from None


def art_files(cards: Iterable[Card]) -> list[Path]:
    places = ((origin_of(card).folder, card.art) for card in cards if card.art)
    return [folder / art.replace("\\", "/") for folder, art in places if folder is not None]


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
        measured = measure(picture)
        if measured is None:
            raise BadArt("broken-art", "is not a whole PNG, JPEG, WebP, GIF or SVG picture")
        extension, pixels = measured
        if pixels > limits.ART_PIXELS:
            raise BadArt("broken-art", f"has more than the limit of {limits.ART_PIXELS:,} pixels")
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
