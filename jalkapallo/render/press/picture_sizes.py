"""What kind of picture a file is, and how large, without unpacking it."""

import base64
import contextlib
import html
import io
import re
import urllib.parse

import imagesize

_STARTS = {"png": rb"\x89PNG", "jpg": rb"\xff\xd8", "gif": rb"GIF8", "webp": rb"RIFF....WEBP"}
_SVG = re.compile(rb"<(\w+:)?svg[\s>/]")
_EMBEDDED = re.compile(r"""href\s*=\s*(?:"([^"]*)"|'([^']*)')""")
_DEEPEST_SVG = 4


def measure(picture: bytes, depth: int = 0) -> tuple[str, int] | None:
    """The usual extension and the number of pixels, or `None` if this is no picture we know.

    An SVG has the pixels of the pictures embedded in it.
    """
    for extension, start in _STARTS.items():
        if re.match(start, picture, re.DOTALL):
            width, height = imagesize.get(io.BytesIO(picture))
            return (extension, width * height) if min(width, height) > 0 else None
    if _SVG.search(picture) and depth < _DEEPEST_SVG:
        with contextlib.suppress(ValueError):
            return "svg", _svg_pixels(picture, depth)
    return None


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
