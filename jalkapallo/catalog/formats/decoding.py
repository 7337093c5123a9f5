"""Bytes to text, in whichever encoding an editor or a spreadsheet saved them."""

import contextlib
import re

import chardet

from jalkapallo.errors import InputError, Problem

# What Excel and editors save in Finland, on Windows and on a Mac, when it is not Unicode.
CODE_PAGES = {"cp1252": "Windows-1252", "mac-roman": "Mac Roman"}
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def encoding_of(content: bytes) -> str | None:
    """Python's name for the encoding, or `None` for what is not text."""
    return chardet.detect(
        content,
        include_encodings=[*_UNICODE, *CODE_PAGES],
        max_bytes=len(content) + 1,
        compat_names=False,
    )["encoding"]


def decode(content: bytes, file: str, error: type[InputError] = InputError) -> str:
    """The text of a file, with `\\n` for every line end. Raises `error` if it is not text."""
    with contextlib.suppress(UnicodeDecodeError):
        if encoding := encoding_of(content):
            return re.sub(r"\r\r?\n|\r", "\n", content.decode(encoding).lstrip("\ufeff"))
    message = (
        "This is not text, is cut short, or has many control characters. "
        'Save it as UTF-8 (in Excel, "CSV UTF-8").'
    )
    raise error([Problem(code="encoding", message=message, file=file)])
