"""Bytes to text, in whichever encoding an editor or a spreadsheet saved them."""

import contextlib
import re
from collections.abc import Iterable

import chardet

from jalkapallo.errors import InputError, Problem

# What Excel and editors save in Finland, on Windows and on a Mac, when it is not Unicode.
CODE_PAGES = {"cp1252": "Windows-1252", "mac-roman": "Mac Roman"}
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# DOS and Cyrillic. Each page that a file may be read in is one more to take Windows-1252 for.
_NEVER_READ = ("cp850", "cp866", "cp1251")
# chardet takes a short text with one control character for a binary file.
_NO_CONTROLS = bytes(32 if 0 < byte < 9 or 13 < byte < 32 else byte for byte in range(256))


def encoding_of(content: bytes, code_pages: Iterable[str] = CODE_PAGES) -> str | None:
    """Python's name for the encoding, or `None` for what is not text."""
    return chardet.detect(
        content.translate(_NO_CONTROLS),
        include_encodings=[*_UNICODE, *code_pages],
        max_bytes=len(content) + 1,
        compat_names=False,
    )["encoding"]


def decode(content: bytes, file: str, error: type[InputError] = InputError) -> str:
    """The text of a file, with `\\n` for every line end. Raises `error` if it is not text."""
    with contextlib.suppress(UnicodeDecodeError):
        if encoding := encoding_of(content):
            return re.sub(r"\r\r?\n|\r", "\n", content.decode(encoding).lstrip("\ufeff"))
    message = 'This is not text, or is cut short. Save it as UTF-8 (in Excel, "CSV UTF-8").'
    raise error([Problem(code="encoding", message=message, file=file)])


def doubtful_line(content: bytes, encoding: str) -> tuple[int, str] | None:
    """The first line with accents and its number, unless the file is plainly in Windows-1252."""
    lines = {at: line for at, line in enumerate(content.splitlines(), 1) if not line.isascii()}
    by_themselves = encoding_of(b"\n".join(lines.values()), [*CODE_PAGES, *_NEVER_READ])
    if not lines or encoding == by_themselves == "cp1252":
        return None
    return min(lines), lines[min(lines)].decode(encoding, "replace")
