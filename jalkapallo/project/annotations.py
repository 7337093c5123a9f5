"""Problems as the workflow commands that GitHub Actions shows beside a file's lines."""

import os

from jalkapallo.errors import Problem

_IN_MESSAGE = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_ESCAPE_MESSAGE = str.maketrans(_IN_MESSAGE)
_ESCAPE_PROPERTY = str.maketrans(_IN_MESSAGE | {":": "%3A", ",": "%2C"})


def annotation(problem: Problem) -> str:
    properties = {
        "file": (problem.file or "").replace(os.sep, "/").removeprefix("./"),
        "line": problem.line,
        "col": problem.column,
        "title": problem.code,
    }
    listed = ",".join(
        f"{key}={str(value).translate(_ESCAPE_PROPERTY)}"
        for key, value in properties.items()
        if value
    )
    message = f"{problem.message} ({problem.cell})" if problem.cell else problem.message
    return f"::{problem.severity} {listed}::{message.translate(_ESCAPE_MESSAGE)}"
