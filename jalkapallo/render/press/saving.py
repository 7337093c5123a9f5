"""Signs what is printed, so that printing again replaces it but never a designer's own file."""

import struct
import zlib
from collections.abc import Iterable
from pathlib import Path

from jalkapallo import files, limits
from jalkapallo.errors import InputError, OutputError

SIGNATURE = "Made by jalkapallo print"
_SIGNED_WITHIN = 400
_PNG_HEADER = 33
_INCHES_A_METRE = 1000 / 25.4


def check_replaceable(paths: Iterable[Path]) -> None:
    """Card sets can be JSON, and art PNG or SVG: the very kinds of file that printing writes."""
    for path in paths:
        try:
            start = files.read_bytes(path, limit=limits.UNPACKED_BYTES)[:_SIGNED_WITHIN]
        except InputError as error:
            if error.problems[0].code != "limit":
                continue  # nothing is there, or writing will say what is wrong
        else:
            if not start or SIGNATURE.encode() in start:
                continue
        raise OutputError(
            f"{path}: already exists, and printing did not make it. "
            "Use --force (force=True) to replace it."
        )


def signed_png(picture: bytes, ppi: float) -> bytes:
    """With its resolution too, from which a print shop's software takes the size."""
    density = round(ppi * _INCHES_A_METRE)
    chunks = _chunk(b"pHYs", struct.pack(">IIB", density, density, 1))
    chunks += _chunk(b"tEXt", b"Software\0" + SIGNATURE.encode())
    return picture[:_PNG_HEADER] + chunks + picture[_PNG_HEADER:]


def signed_svg(picture: bytes) -> bytes:
    return picture.replace(b">", f"><!-- {SIGNATURE} -->".encode(), 1)


def _chunk(kind: bytes, content: bytes) -> bytes:
    body = kind + content
    return struct.pack(">I", len(content)) + body + struct.pack(">I", zlib.crc32(body))
