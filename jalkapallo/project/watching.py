"""Waiting for files to be saved.

Spreadsheets and many editors save by writing another file and renaming it. So the names are
looked up afresh each time, and a change counts only once the files have come to rest.
"""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import watchfiles

from jalkapallo.catalog.formats.sources import find_sources
from jalkapallo.files import StrPath

# In milliseconds: how long the files must rest, and how long to wait for word of a change before
# looking anyway, since none comes from a network drive or from a folder that is new.
_REST = 200
_PATIENCE = 1000


def saves(paths: Sequence[StrPath]) -> Iterator[None]:
    """Yields at once, and then each time that a file has been saved, added or deleted."""
    seen = _stamps(paths)
    yield
    folders = filter(Path.is_dir, {*map(Path, paths), *(file.parent for file in seen)})
    for stirred in watchfiles.watch(
        *folders,
        recursive=False,
        watch_filter=None,
        step=_REST,
        rust_timeout=_PATIENCE,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    ):
        latest = _stamps(paths)
        in_mid_save = stirred and seen.keys() - latest.keys()
        if latest != seen and not in_mid_save:
            seen = latest
            yield


def _stamps(paths: Sequence[StrPath]) -> dict[Path, tuple[int, ...]]:
    stamps: dict[Path, tuple[int, ...]] = {}
    for file in (Path(source.file) for source in find_sources(paths)):
        with contextlib.suppress(OSError):
            about = file.stat()
            stamps[file] = (about.st_mtime_ns, about.st_ctime_ns, about.st_size, about.st_ino)
    return stamps
