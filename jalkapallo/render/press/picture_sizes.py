"""What kind of picture a file is, and how large, without unpacking it."""

import base64
import binascii
import html
import re
import struct
import urllib.parse

_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_SVG = re.compile(rb"<(\w+:)?svg[\s>/]")
_EMBEDDED = re.compile(r"""href\s*=\s*(?:"([^"]*)"|'([^']*)')""")
_DEEPEST_SVG = 4


def measure(picture: bytes, depth: int = 0) -> tuple[str, int] | None:
    """The usual extension and the number of pixels, or `None` if this is no picture we know.

    An SVG has the pixels of the pictures embedded in it.
    """
    try:
        if picture.startswith(b"\x89PNG\r\n\x1a\n"):
            return "png", _area(">II", picture, 16)
        if picture.startswith(b"\xff\xd8"):
            return "jpg", _jpeg_pixels(picture)
        if picture.startswith((b"GIF87a", b"GIF89a")):
            return "gif", _area("<HH", picture, 6)
        if picture.startswith(b"RIFF") and picture[8:12] == b"WEBP":
            return "webp", _webp_pixels(picture)
        if _SVG.search(picture) and depth < _DEEPEST_SVG:
            return "svg", _svg_pixels(picture, depth)
    except (struct.error, binascii.Error, ValueError):
        pass
    return None


def _area(layout: str, picture: bytes, offset: int) -> int:
    width, height = struct.unpack_from(layout, picture, offset)
    return int(width * height)


def _jpeg_pixels(picture: bytes) -> int:
    offset = 2
    while marker := _JPEG_MARKER.search(picture, offset):
        if marker[0][1] in _JPEG_FRAMES:
            return _area(">HH", picture, marker.end() + 3)
        offset = marker.end() + struct.unpack_from(">H", picture, marker.end())[0]
    raise ValueError("no frame")


def _webp_pixels(picture: bytes) -> int:
    if picture[12:16] == b"VP8X":
        width, height = (int.from_bytes(picture[at : at + 3], "little") + 1 for at in (24, 27))
    elif picture[12:16] == b"VP8L":
        bits = int.from_bytes(picture[21:25], "little")
        width, height = (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    else:
        width, height = (side & 0x3FFF for side in struct.unpack_from("<HH", picture, 26))
    return width * height


def _svg_pixels(picture: bytes, depth: int) -> int:
    pixels = 0
    for found in _EMBEDDED.finditer(picture.decode(errors="replace")):
        head, _, body = html.unescape(found[1] or found[2] or "").strip().partition(",")
        if head.lower().startswith("data:"):
            inner = urllib.parse.unquote_to_bytes(body)
            if head.lower().endswith("base64"):
                inner = base64.b64decode(inner + b"==")
            measured = measure(inner, depth + 1)
            if measured is None:
                raise ValueError("an embedded picture of unknown size")
            pixels += measured[1]
    return pixels
