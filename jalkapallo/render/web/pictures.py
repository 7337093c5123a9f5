"""A card's picture, in the forms that a browser takes."""

import base64
import re
from typing import NamedTuple

from jalkapallo import limits
from jalkapallo.cards.card import Card
from jalkapallo.catalog.art import BadArt, read_art
from jalkapallo.render.press.art import checked
from jalkapallo.render.scenery import scene_of

_MEDIA_TYPES = {"jpg": "jpeg", "svg": "svg+xml"}
_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}">{}</svg>'
_VIEW_BOX = re.compile(rb"""viewBox=["'](?:[-\d.]+[ ,]+){2}([\d.]+)[ ,]+([\d.]+)""")


class Picture(NamedTuple):
    extension: str
    content: bytes

    @property
    def media_type(self) -> str:
        return f"image/{_MEDIA_TYPES.get(self.extension, self.extension)}"

    @property
    def address(self) -> str:
        """The whole picture in a `data:` address."""
        return f"data:{self.media_type};base64,{base64.b64encode(self.content).decode()}"

    def inert(self) -> "Picture":
        """An SVG that is opened by its address may run scripts, but not one inside another."""
        if self.extension != "svg":
            return self
        # In its own shape, if it gives one: browsers will not crop an SVG that has no size.
        box = _VIEW_BOX.search(self.content)
        width, height = (side.decode() for side in box.groups()) if box else ("100", "100")
        inner = (
            f'<image href="{self.address}" width="{width}" height="{height}" '
            'preserveAspectRatio="xMidYMid slice"/>'
        )
        return Picture("svg", _SVG.format(width, height, inner).encode())


def own_picture(card: Card, most_bytes: int = limits.FILE_BYTES) -> Picture:
    """The designer's, or `BadArt`."""
    content = read_art(card, most_bytes)
    return Picture(checked(content)[0], content)


def as_picture(content: bytes) -> Picture | None:
    """`None` for what no card could have as its art."""
    try:
        return Picture(checked(content)[0], content)
    except BadArt:
        return None


def best_picture(card: Card) -> Picture:
    """The designer's if it is sound, or else the generated one."""
    try:
        return own_picture(card) if card.art else generated_picture(card)
    except BadArt:
        return generated_picture(card)


def art_address(card: Card, most_bytes: int = limits.FILE_BYTES) -> str:
    """The designer's picture as a `data:` address, or nothing if it is too large or at fault."""
    try:
        return own_picture(card, most_bytes).address if card.art else ""
    except BadArt:
        return ""


def generated_picture(card: Card) -> Picture:
    return Picture("svg", _SVG.format(100, 100, scene_of(card).draw()).encode())
