"""A seal in a file names the command that wrote it, and shows whether it has been changed since.

It is `jalkapallo-COMMAND-DIGEST`, in a place that the file's readers pass over. So it goes with
the file to another folder or machine, and nothing has to be remembered anywhere else.
"""

import hashlib
import re
import struct
import zlib
from collections.abc import Callable
from typing import Literal, TypeAlias

Form: TypeAlias = Literal["html", "svg", "js", "css", "yaml", "deck", "json", "csv", "pdf", "png"]

_ANY_SEAL = re.compile(rb"jalkapallo-[a-z]+-[0-9a-f]{16}")


def png_chunk(kind: bytes, content: bytes) -> bytes:
    body = kind + content
    return struct.pack(">I", len(content)) + body + struct.pack(">I", zlib.crc32(body))


# How a seal is written in each form of file, and before the last of what. Nothing means the end.
_FORMS: dict[Form, tuple[Callable[[bytes], bytes], bytes]] = {
    "html": (lambda seal: b"<!-- %s -->" % seal, b"</html>"),
    "svg": (lambda seal: b"<!-- %s -->" % seal, b"</svg>"),
    "js": (lambda seal: b"/* %s */\n" % seal, b""),
    "css": (lambda seal: b"/* %s */\n" % seal, b""),
    "yaml": (lambda seal: b"# %s\n" % seal, b""),
    "deck": (lambda seal: b"# %s\n" % seal, b""),
    "json": (lambda seal: b',\n  "Seal": "%s"' % seal, b"\n}"),  # an indented object
    "csv": (lambda seal: seal, b"\r\n"),  # in the last cell, which must be empty
    "pdf": (lambda seal: b"%% %s\n" % seal, b"startxref"),
    "png": (lambda seal: png_chunk(b"tEXt", b"Software\0" + seal), png_chunk(b"IEND", b"")),
}


class Seal:
    """A command's seal. Call it with a file's content to ask whether that is the command's own.

    `unsealed` is a pattern for the whole of what the command wrote in release 1.
    """

    def __init__(self, command: str, unsealed: bytes | None = None) -> None:
        self._start = f"jalkapallo-{command}-".encode()
        self._unsealed = unsealed

    def on(self, content: bytes | str, form: Form) -> bytes:
        """The content with the seal in it."""
        plain = content.encode(errors="replace") if isinstance(content, str) else content
        written, before = _FORMS[form]
        at = plain.rindex(before)
        return plain[:at] + written(self._of(plain)) + plain[at:]

    def __call__(self, content: bytes) -> bool:
        seals = _ANY_SEAL.findall(content)
        if not seals:
            return bool(self._unsealed and re.fullmatch(self._unsealed, content, re.DOTALL))
        for written, _ in _FORMS.values():
            before, found, after = _unix(content).rpartition(_unix(written(seals[-1])))
            if found and self._start + _digest(before + after) == seals[-1]:
                return True
        return False

    def _of(self, plain: bytes) -> bytes:
        return self._start + _digest(_unix(plain))


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest()[:16].encode()


def _unix(content: bytes) -> bytes:
    """Git may change a file's line ends, and that is nobody's work."""
    return content.replace(b"\r\n", b"\n")
