"""Logs as a stranger might make them: any lines, under a digest that is right."""

import hashlib
import json

from tests.support.golden import FOLDER


def entries(name="quick.jsonl"):
    """The lines of a golden log, without its end."""
    return [json.loads(line) for line in (FOLDER / name).read_bytes().splitlines()[:-1]]


def sealed(lines):
    body = b"".join(
        (line if isinstance(line, bytes) else json.dumps(line).encode()) + b"\n" for line in lines
    )
    end = {"sha256": hashlib.sha256(body).hexdigest(), "type": "end"}
    return body + json.dumps(end).encode() + b"\n"


def forge(path, lines):
    path.write_bytes(sealed(lines))
    return path


def first(lines, kind):
    """The index of the first line of that type."""
    return next(at for at, line in enumerate(lines) if line["type"] == kind)
