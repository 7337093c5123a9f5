"""What will look wrong in a picture that can be printed."""

import io
from collections.abc import Iterator
from xml.etree import ElementTree

import imagesize

from jalkapallo.render.press.picture_sizes import measure

_WINDOW_INCHES = 49 / 25.4, 47 / 25.4
_SHARP_PPI = 300
_BLURRED = 3  # times coarser than the print
# Inkscape's flowed text, and the HTML that diagram editors put in an SVG.
_NOT_DRAWN = ("flowRoot", "foreignObject")


def art_faults(picture: bytes, ppi: int) -> Iterator[tuple[str, str]]:
    """Codes and causes. A cause follows the picture's name."""
    if _is_svg(picture):
        if any(_text_in(picture, tag) for tag in _NOT_DRAWN):
            yield "art-text-lost", "has flowed or HTML text, which is not drawn: turn it into paths"
        return
    width, height = imagesize.get(io.BytesIO(picture))
    has = min(width / _WINDOW_INCHES[0], height / _WINDOW_INCHES[1])
    if has * _BLURRED < min(ppi, _SHARP_PPI):
        wanted = " × ".join(str(round(inches * _SHARP_PPI)) for inches in _WINDOW_INCHES)
        size = f"{width} × {height} pixels, or {has:.0f} dpi"
        yield "blurred-art", f"has only {size}, and prints blurred: give it {wanted} or more"


def letters_in(picture: bytes) -> str:
    """Those that an SVG takes from fonts."""
    return _text_in(picture, "text") if _is_svg(picture) else ""


def _is_svg(picture: bytes) -> bool:
    return (measure(picture) or ("",))[0] == "svg"


def _text_in(svg: bytes, tag: str) -> str:
    try:
        elements = ElementTree.fromstring(svg).iterfind(f".//{{*}}{tag}")
    except (ElementTree.ParseError, LookupError, ValueError):
        return ""  # the typesetter has drawn it, and is the judge of that
    return "".join("".join(text for each in elements for text in each.itertext()).split())
