"""The designer's folder, which is the only place that the studio writes to."""

import itertools
import os
import re
import secrets
import shutil
from pathlib import Path

from jalkapallo.studio.refusal import Refusal


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()

    def holds(self, file: Path) -> bool:
        """Also when every link on the way has been followed."""
        return Path(os.path.realpath(file)).is_relative_to(self.path)

    def name_of(self, file: Path | str) -> str:
        """As a page shows a file, and names it in a request."""
        file = Path(file)
        return (file.relative_to(self.path) if file.is_relative_to(self.path) else file).as_posix()

    def read(self, file: Path) -> bytes:
        return self._inside(file).read_bytes()

    def write(self, file: Path, content: bytes) -> None:
        """Beside the file and then over it, so that a failure leaves the old one whole."""
        target = self._inside(file)
        if target.exists() and not os.access(target, os.W_OK):
            raise Refusal("read-only", file=self.name_of(file))
        target.parent.mkdir(exist_ok=True)
        draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
        try:
            with draft.open("xb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)

    def add(self, beside: Path, name: str, extension: str, content: bytes) -> Path:
        """A file under a name that is free, or that has this very content."""
        stem = "-".join(re.findall(r"[^\W_]+", name.lower()))[:60] or extension
        for number in itertools.count(1):
            file = beside / f"{stem}{f'-{number}' if number > 1 else ''}.{extension}"
            if not os.path.lexists(file):
                self.write(file, content)
                break
            if self.holds(file) and file.is_file() and self.read(file) == content:
                break
        return file

    def _inside(self, file: Path) -> Path:
        if not self.holds(file):
            raise Refusal("outside", file=self.name_of(file))
        return file.resolve()
