"""Bytes to text, in whichever encoding an editor or a spreadsheet saved them."""

import codecs
import re

from jalkapallo.errors import InputError, Problem

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_UTF8_LETTER = re.compile(rb"[\xc2\xc3][\x80-\xbf]|\xe2[\x80-\x89][\x80-\xbf]")
# What Finnish from an old Mac or DOS, or a word of another alphabet, looks like as Windows-1252.
_OTHER_CODE_PAGE = re.compile(
    "[a-z][ŠŒŽ„]|[A-Za-z][Š„†‚][a-zŠ„]|[yY]š|[a-z]”[a-z]|(?![äöåÄÖÅ]{4})[À-ÿ]{4}"
)
_ADVICE = 'Save the file as UTF-8 (in Excel, "CSV UTF-8").'


def decode(content: bytes, file: str, error: type[InputError] = InputError) -> str:
    """The text of a file, with `\\n` for every line end, or `error` if it is in doubt."""

    def refusal(before: str, cause: str) -> InputError:
        lines = _with_newlines(before).split("\n")
        line, column = len(lines), len(lines[-1]) + 1
        message = f"{cause} {_ADVICE}"
        return error(
            [Problem(code="encoding", message=message, file=file, line=line, column=column)]
        )

    encoding = _encoding_of(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as cause:
        before = content[: cause.start].decode(encoding, "replace")
        raise refusal(before, f"This is not {encoding.upper()} text, or not all of it.") from None
    if "\0" in text:
        raise refusal(text.partition("\0")[0], "This is not text: it has a NUL character.")
    if encoding == "windows-1252" and (odd := _OTHER_CODE_PAGE.search(text)):
        raise refusal(text[: odd.start()], f'"{odd[0]}" suggests an old or foreign encoding.')
    return _with_newlines(text.lstrip("\ufeff"))


def _encoding_of(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    head = content[:200]
    if head[1::2].count(0) * 3 > len(head):
        return "utf-16-le"
    if head[::2].count(0) * 3 > len(head):
        return "utf-16-be"
    try:
        content.decode()
    except UnicodeDecodeError:
        # A file that is UTF-8 in part would be garbled in that part.
        return "utf-8" if _UTF8_LETTER.search(content) else "windows-1252"
    return "utf-8"


def _with_newlines(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
