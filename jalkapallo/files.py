"""The one way in and the one way out: bounded reads, and writes that lose nothing."""

import contextlib
import os
import secrets
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, TypeAlias

from jalkapallo import limits
from jalkapallo.errors import InputError, OutputError, Problem, UsageError

StrPath: TypeAlias = str | os.PathLike[str]


def bundled(folder: str) -> Path:
    """`schemas` or `cardsets`: inside an installed package, or beside it in a checkout."""
    package = Path(__file__).parent
    installed = package / "_data" / folder
    return installed if installed.is_dir() else package.parent / folder


def as_path(path: StrPath) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise UsageError(f"A file or a folder is given by its path, not as {path!r:.40}.")
    return Path(path)


def read_bytes(
    path: StrPath, error: type[InputError] = InputError, limit: int = limits.FILE_BYTES
) -> bytes:
    """The whole of a file, or `error` with the cause."""

    def refusal(code: str, message: str) -> InputError:
        return error([Problem(code=code, message=message, file=os.fspath(path))])

    try:
        # A pipe or a device could keep the reader waiting for ever.
        if not stat.S_ISREG(Path(path).stat().st_mode):
            raise refusal("unreadable", "This is not an ordinary file.")
        with Path(path).open("rb") as file:
            content = file.read(limit + 1)
    except FileNotFoundError:
        raise refusal("not-found", "There is no such file.") from None
    except (OSError, ValueError) as cause:
        raise refusal("unreadable", f"The file cannot be read: {_reason(cause)}.") from None
    if len(content) > limit:
        raise refusal("limit", f"The file is larger than the limit of {limit // 2**20} MiB.")
    return content


@contextlib.contextmanager
def writing(path: StrPath, *, overwrite: bool = True) -> Iterator[BinaryIO]:
    """Write beside `path` and rename at the end, so that a failure leaves the old file whole."""
    name = os.fspath(path)
    if "\0" in name:
        raise OutputError(f"{name!r}: cannot be written: a name cannot have a NUL character.")
    try:
        # Through a link to the file itself, so that the link stays a link.
        target = Path(os.path.realpath(path))
        if target.exists():
            if not target.is_file():
                raise OutputError(f"{name}: cannot be written: it is not an ordinary file.")
            if not overwrite:
                raise OutputError(
                    f"{name}: already exists. Use --force (force=True) to replace it."
                )
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
        try:
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as cause:
        raise OutputError(f"{name}: cannot be written: {_reason(cause)}.") from None


def write(path: StrPath, content: bytes | str, *, overwrite: bool = True) -> None:
    """Write a whole file; text goes out as UTF-8, with its line ends as they are."""
    with writing(path, overwrite=overwrite) as file:
        file.write(content.encode(errors="replace") if isinstance(content, str) else content)


def _reason(cause: Exception) -> str:
    return str(getattr(cause, "strerror", None) or cause).lower()
