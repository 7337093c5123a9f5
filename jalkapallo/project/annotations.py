"""Problems as the workflow commands that GitHub Actions shows beside a file's lines."""

import os
from pathlib import Path

from jalkapallo.errors import Problem

_IN_MESSAGE = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_ESCAPE_MESSAGE = str.maketrans(_IN_MESSAGE)
_ESCAPE_PROPERTY = str.maketrans(_IN_MESSAGE | {":": "%3A", ",": "%2C"})


def annotation(problem: Problem) -> str:
    file = problem.file and _in_repository(problem.file)
    properties = {"file": file, "line": problem.line, "col": problem.column, "title": problem.code}
    listed = ",".join(
        f"{key}={str(value).translate(_ESCAPE_PROPERTY)}"
        for key, value in properties.items()
        if value
    )
    message = f"{problem.message} ({problem.cell})" if problem.cell else problem.message
    # GitHub keeps ten annotations of a severity, and logs only the message of the others.
    if place := ":".join(str(part) for part in (file, problem.line, problem.column) if part):
        message = f"{place}: {message}"
    return f"::{problem.severity} {listed}::{message.translate(_ESCAPE_MESSAGE)}"


def _in_repository(file: str) -> str:
    """GitHub reads a path from the repository's root, wherever the command ran."""
    path = Path(os.path.realpath(file))
    roots = [folder for folder in path.parents if os.path.lexists(folder / ".git")]
    if workspace := os.environ.get("GITHUB_WORKSPACE"):  # a checkout made without git
        roots.append(Path(os.path.realpath(workspace)))
    inside = roots and path.is_relative_to(roots[0])
    return (path.relative_to(roots[0]) if inside else Path(file)).as_posix()
