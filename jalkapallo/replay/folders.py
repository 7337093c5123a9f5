"""Finding the logs in a folder."""

import os
from collections.abc import Sequence

from jalkapallo.catalog.formats.sources import find_sources
from jalkapallo.errors import LogError, Problem


def find_logs(paths: Sequence[str]) -> list[str]:
    """The files, and the logs in the folders."""
    logs = []
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 - Path("") would be the current folder
            logs.append(path)
            continue
        inside = [source.file for source in find_sources([os.path.join(path, "")])]  # noqa: PTH118
        found = [file for file in inside if file.lower().endswith((".jsonl", ".jsonl.gz"))]
        if not found:
            message = "There is no match log in this folder."
            raise LogError([Problem(code="not-found", message=message, file=path)])
        logs += found
    return logs
