"""The site's folder: sealed pages, and assets that are named after their content.

A name says whether an asset is ours and unchanged, so no list of them is kept. It also keeps a
browser from pairing a new page with an old script.
"""

import contextlib
import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from jalkapallo import files, limits
from jalkapallo.errors import InputError, OutputError
from jalkapallo.seals import Seal

ASSETS = "assets"
_SEAL = Seal("site")


class Folder:
    """Pages are replaced last, so a run that fails leaves the old site working."""

    def __init__(self, path: Path, pages: Iterable[str], *, force: bool) -> None:
        files.check_outputs([path / page for page in pages], _SEAL, force=force)
        self._path = path
        self._force = force
        self.files: dict[Path, None] = {}

    def add(self, stem: str, extension: str, content: bytes | str) -> str:
        """Write an asset, and give its address from a page."""
        data = content.encode(errors="replace") if isinstance(content, str) else content
        address = f"{ASSETS}/{stem}-{_digest(data)}.{extension}"
        path = self._path / address
        if path not in self.files and not _is_ours(path):
            files.write_output(path, data, lambda _: False, force=self._force)
        self.files[path] = None
        return address

    def finish(self, pages: Mapping[str, str]) -> None:
        for name, html in pages.items():
            files.write_output(self._path / name, _SEAL.on(html, "html"), _SEAL, force=self._force)
            self.files[self._path / name] = None
        try:
            for path in (self._path / ASSETS).iterdir():
                if path not in self.files and _is_ours(path):
                    path.unlink()
        except OSError as cause:
            message = f"{cause.filename}: is out of date, but cannot be removed: {cause.strerror}."
            raise OutputError(message) from None


def _is_ours(path: Path) -> bool:
    with contextlib.suppress(InputError):
        return path.stem.endswith(f"-{_digest(files.read_bytes(path, limit=limits.OUTPUT_BYTES))}")
    return False


def _digest(content: bytes) -> str:
    # Git may change line ends. The prefix tells our names from those of other tools that hash.
    return hashlib.sha256(b"jalkapallo" + content.replace(b"\r\n", b"\n")).hexdigest()[:12]
