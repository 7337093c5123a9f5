"""A log as bytes: one JSON object a line, perhaps packed with gzip."""

from __future__ import annotations

import codecs
import hashlib
import json
import zlib
from collections.abc import Mapping
from typing import Any, NoReturn

from jalkapallo import limits

_GZIP = b"\x1f\x8b"
GZIP_WINDOW = 16 + zlib.MAX_WBITS
# Small, so that little is lost where the file is damaged, and a bomb is noticed early.
_PACKED_CHUNK = 512


class Damage(Exception):
    """What is wrong with a line. The reader adds which line, and of which file."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message


def _whole_number(digits: str) -> int:
    if len(digits.lstrip("-")) > limits.DIGITS:
        raise Damage("limit", f"A number is longer than the limit of {limits.DIGITS} digits.")
    return int(digits)


def _other_number(_: str) -> NoReturn:
    raise Damage("bad-line", "A log has only whole numbers.")


_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode
_decode = json.JSONDecoder(
    parse_int=_whole_number, parse_float=_other_number, parse_constant=_other_number
).decode


def encode(entry: Mapping[str, Any]) -> bytes:
    """The one spelling of a line, without its line end."""
    try:
        return _encode(entry).encode()
    except UnicodeEncodeError:
        raise Damage("bad-line", "A text holds half of a character.") from None


def decode(line: bytes) -> dict[str, Any]:
    check_line(line)
    try:
        entry = _decode(line.decode())
    except UnicodeDecodeError:
        raise Damage("bad-line", "This line is not UTF-8 text.") from None
    except RecursionError:
        message = f"The nesting is deeper than the limit of {limits.NESTING}."
        raise Damage("limit", message) from None
    except json.JSONDecodeError as cause:
        found = f"is not JSON at column {cause.colno}" if line.strip() else "is empty"
        raise Damage("bad-line", f"This line {found}.") from None
    if not isinstance(entry, dict):
        raise Damage("bad-line", "This line is not a JSON object.")
    return entry


def check_line(line: bytes) -> None:
    # Counted before parsing, since a value takes some thirty times its length in memory.
    if len(line) > limits.VALUES and sum(map(line.count, (b",", b"[", b"{"))) > limits.VALUES:
        raise Damage("limit", f"A line has more than the limit of {limits.VALUES:,} values.")


def check_size(size: int, lines: int = 0) -> None:
    if size > limits.UNPACKED_BYTES:
        most = limits.UNPACKED_BYTES // 2**20
        raise Damage("limit", f"The log is larger than the limit of {most} MiB, unpacked.")
    if lines > limits.LOG_LINES:
        raise Damage("limit", f"The log is longer than the limit of {limits.LOG_LINES:,} lines.")


def digest(lines: list[bytes]) -> str:
    """The SHA-256 of these lines, each with its LF."""
    return hashlib.sha256(b"\n".join([*lines, b""])).hexdigest()


def pack(content: bytes) -> bytes:
    """gzip, with no time or name in it."""
    return zlib.compress(content, wbits=GZIP_WINDOW)


def split(content: bytes) -> tuple[list[bytes], Damage | None]:
    """A file's lines, whatever an editor did to their ends, and why there are no more of them."""
    damage = None
    check_size(len(content))
    if content.startswith(_GZIP):
        content, damage = _unpack(content)
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        content = content.decode("utf-16", errors="replace").encode()
    content = content.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    check_size(len(content), content.count(b"\n"))
    return content.strip().splitlines(), damage


def _unpack(packed: bytes) -> tuple[bytes, Damage | None]:
    unpacker = zlib.decompressobj(GZIP_WINDOW)
    content = bytearray()
    for start in range(0, len(packed), _PACKED_CHUNK):
        end = start + _PACKED_CHUNK
        try:
            content += unpacker.decompress(packed[start:end])
        except zlib.error:
            return bytes(content), Damage("bad-gzip", "The gzip data is damaged.")
        check_size(len(content))
        if unpacker.eof:
            more = unpacker.unused_data or end < len(packed)
            return bytes(content), Damage(
                "bad-gzip", "More follows the gzip data."
            ) if more else None
    return bytes(content), Damage("cut-off", "The gzip data is cut off.")
