"""The one way in and the one way out: bounded reads, and writes that lose nothing.

The rule for every output: without `force`, a command replaces only a file that it wrote itself
and that nobody has changed, and never its own input. `check_outputs` applies it before the work,
and `write_output` again after it.
"""

import contextlib
import os
import secrets
import signal
import stat
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, TypeAlias

from jalkapallo import limits
from jalkapallo.errors import InputError, OutputError, Problem, UsageError, check_type

StrPath: TypeAlias = str | os.PathLike[str]
# Whether a file's content is a command's own, unchanged. A `seals.Seal` is one.
Ours: TypeAlias = Callable[[bytes], bool]

_FORCE = "Use --force (force=True) to replace it."


def bundled(folder: str) -> Path:
    """`schemas` or `cardsets`: inside an installed package, or beside it in a checkout."""
    package = Path(__file__).parent
    installed = package / "_data" / folder
    return installed if installed.is_dir() else package.parent / folder


def as_path(path: StrPath) -> Path:
    check_type("A file or a folder", path, str | os.PathLike, "a path")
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


def check_outputs(paths: Iterable[StrPath], ours: Ours, *, force: bool = False) -> None:
    """Raise now whatever would keep `write_output` from writing these files later."""
    taken: dict[str, StrPath] = {}
    tried: set[Path] = set()
    for path in paths:
        with _target(path) as target:
            if (key := os.path.normcase(target)) in taken:
                raise UsageError(f"{taken[key]} and {path} are one file. Give each its own name.")
            taken[key] = path
            if target.parent not in tried:
                tried.add(target.parent)
                tempfile.TemporaryFile(dir=next(filter(Path.exists, target.parents))).close()
        if not force:
            _check_ours(path, ours)


def check_not_inputs(paths: Iterable[StrPath], inputs: Iterable[StrPath]) -> None:
    """For a command that can read the kind of file that it writes."""
    read = set(map(_identity, inputs)) - {None}
    for path in paths:
        if _identity(path) in read:
            raise UsageError(f"{path} is a file that is being read. {_FORCE}")


def write_output(path: StrPath, content: bytes, ours: Ours, *, force: bool = False) -> None:
    """Write a command's result. A file that has this very content counts as its own too."""
    if not force:
        _check_ours(path, lambda old: old == content or ours(old))
    write(path, content)


def _check_ours(path: StrPath, ours: Ours) -> None:
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises for some names
        return
    with contextlib.suppress(InputError):
        old = read_bytes(path, limit=limits.OUTPUT_BYTES)
        if not old or ours(old):
            return
    raise OutputError(
        f"{path}: already exists, and this command did not write it, or it has been changed since. "
        + _FORCE
    )


def _identity(path: StrPath) -> tuple[int, int] | None:
    """The same through every link to a file, and for every spelling of its name."""
    try:
        found = Path(path).stat()
    except (OSError, ValueError):
        return None
    return found.st_dev, found.st_ino


@contextlib.contextmanager
def writing(path: StrPath, *, overwrite: bool = True) -> Iterator[BinaryIO]:
    """Write beside `path` and rename at the end, so that a failure leaves the old file whole."""
    with _target(path) as target:
        if target.exists() and not overwrite:
            raise OutputError(f"{path}: already exists. {_FORCE}")
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
        with _removed_at_last(draft):
            with _drafting(draft) as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            draft.replace(target)


def write(path: StrPath, content: bytes | str, *, overwrite: bool = True) -> None:
    """Write a whole file; text goes out as UTF-8, with its line ends as they are."""
    with writing(path, overwrite=overwrite) as file:
        file.write(content.encode(errors="replace") if isinstance(content, str) else content)


def appending(path: StrPath) -> BinaryIO:
    with _target(path) as target:
        return target.open("ab")


@contextlib.contextmanager
def _target(path: StrPath) -> Iterator[Path]:
    """The file itself, so that a link stays a link. The system's errors become `OutputError`."""
    name = os.fspath(path)
    if "\0" in name:
        raise OutputError(f"{name!r}: cannot be written: a name cannot have a NUL character.")
    try:
        target = Path(os.path.realpath(path))
        with contextlib.suppress(FileNotFoundError):
            if not stat.S_ISREG(target.stat().st_mode):
                what = "a folder" if target.is_dir() else "not an ordinary file"
                raise OutputError(f"{name}: cannot be written: it is {what}.")
        yield target
    except OSError as cause:
        raise OutputError(f"{name}: cannot be written: {_reason(cause)}.") from None


@contextlib.contextmanager
def _drafting(draft: Path) -> Iterator[BinaryIO]:
    """On Linux the draft has no name until it is whole, so that not even SIGKILL leaves it."""
    nameless = None
    if hasattr(os, "O_TMPFILE") and Path("/proc/self/fd").is_dir():
        with contextlib.suppress(OSError):  # not every file system has them
            nameless = os.open(draft.parent, os.O_TMPFILE | os.O_WRONLY, 0o666)
    with draft.open("xb") if nameless is None else os.fdopen(nameless, "wb") as file:
        yield file
        if nameless is not None:
            # Without a `src_dir_fd`, Python calls link(2), which does not follow the link.
            os.link(f"/proc/self/fd/{nameless}", draft, src_dir_fd=nameless)


@contextlib.contextmanager
def _removed_at_last(draft: Path) -> Iterator[None]:
    """Also if the process is told to end, which by default skips every `finally`."""

    def end(number: int, _: object) -> None:
        draft.unlink(missing_ok=True)
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    with contextlib.ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
                if signal.getsignal(number) is signal.SIG_DFL:
                    stack.callback(signal.signal, number, signal.signal(number, end))
        stack.callback(draft.unlink, missing_ok=True)
        yield


def _reason(cause: Exception) -> str:
    return str(getattr(cause, "strerror", None) or cause).lower()
