"""What a printed file holds beside its picture: a seal, and a resolution."""

import struct

from jalkapallo.seals import Seal, png_chunk

SEAL = Seal(
    "print",
    rb".{,376}Made by jalkapallo print.*(IEND....|</svg>\s*|\n}\s*)"
    rb"|%PDF(?>.*?/Title ?\(Jalkapallo\)\s*/Creator ?\(Typst )(?>.*?%%EOF)\s*",
)
_PNG_HEADER = 33
_INCHES_A_METRE = 1000 / 25.4


def with_resolution(picture: bytes, ppi: float) -> bytes:
    """A PNG with its resolution, from which a print shop's software takes the size."""
    density = round(ppi * _INCHES_A_METRE)
    chunk = png_chunk(b"pHYs", struct.pack(">IIB", density, density, 1))
    return picture[:_PNG_HEADER] + chunk + picture[_PNG_HEADER:]
