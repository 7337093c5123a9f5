"""Binary file objects in the place of paths. They are their owner's, so they stay open."""

from __future__ import annotations

import io
import os
from typing import IO, TypeAlias

from jalkapallo import limits
from jalkapallo.errors import LogError, OutputError, Problem, UsageError
from jalkapallo.files import StrPath

Place: TypeAlias = StrPath | IO[bytes]

_CHUNK = 2**20


def check(place: Place, method: str) -> None:
    """That it is a path, or a binary file object with that method."""
    if not isinstance(place, str | os.PathLike) and not callable(getattr(place, method, None)):
        raise UsageError(f"Give the path of a log or a binary file object, not {place!r:.40}.")
    if isinstance(place, io.TextIOBase):
        raise UsageError(f'A log is bytes: open the file with "{method[0]}b", or use io.BytesIO.')


def name_of(place: Place) -> str:
    name = os.fspath(place) if isinstance(place, str | os.PathLike) else getattr(place, "name", 0)
    return name if isinstance(name, str) else "<stream>"


def read(stream: IO[bytes]) -> bytes:
    """To the end, or to just past the limit: a stream need not have an end."""
    content = bytearray()
    try:
        while len(content) <= limits.UNPACKED_BYTES and (chunk := stream.read(_CHUNK)):
            content += chunk
    except (OSError, ValueError, EOFError) as cause:
        message = f"The stream cannot be read: {cause}"
        raise LogError(
            [Problem(code="unreadable", message=message, file=name_of(stream))]
        ) from cause
    return bytes(content)


def write(stream: IO[bytes], content: bytes, *, to_disk: bool = False) -> None:
    try:
        while content:
            written = stream.write(content)
            # Only an unbuffered one may take a part.
            content = content[written or 0 :] if isinstance(stream, io.RawIOBase) else b""
        if hasattr(stream, "flush"):
            stream.flush()
        if to_disk:
            os.fsync(stream.fileno())
    except (OSError, ValueError) as cause:
        raise OutputError(f"{name_of(stream)}: cannot be written: {cause}") from cause
