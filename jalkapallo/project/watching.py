"""Waiting for files to be saved.

Spreadsheets and many editors save by writing another file and renaming it. So the names are
looked up afresh each time, and a change counts only once the files have come to rest.
"""

import os
import time
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from jalkapallo.catalog.formats.sources import find_sources
from jalkapallo.files import StrPath

_Stamps: TypeAlias = dict[str, tuple[int, ...]]

_PAUSE = 0.2
# How many pauses a file may be away in the middle of a save before it is taken to be deleted.
_PATIENCE = 5


def saves(paths: Sequence[StrPath]) -> Iterator[None]:
    """Yields at once, and then each time that a file has been saved, added or deleted."""
    seen = _stamps(paths)
    yield
    latest, at_rest = seen, 0
    while True:
        time.sleep(_PAUSE)
        previous, latest = latest, _stamps(paths)
        at_rest = at_rest + 1 if latest == previous else 0
        if latest != seen and at_rest >= (_PATIENCE if seen.keys() - latest.keys() else 1):
            seen = latest
            yield


def _stamps(paths: Sequence[StrPath]) -> _Stamps:
    stamps: _Stamps = {}
    for source in find_sources(paths):
        try:
            about = os.stat(source.file)  # noqa: PTH116
        except OSError:
            continue
        stamps[source.file] = (about.st_mtime_ns, about.st_ctime_ns, about.st_size, about.st_ino)
    return stamps
