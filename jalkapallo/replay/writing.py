"""Writing a log: the same match is the same bytes everywhere."""

from __future__ import annotations

import functools
import os
from pathlib import Path

from jalkapallo import files, limits
from jalkapallo.engine.match import Match
from jalkapallo.engine.moves import TEAMS, Team
from jalkapallo.engine.state.constants import NOBODY
from jalkapallo.errors import OutputError, check_type
from jalkapallo.replay import lines, streams
from jalkapallo.replay.authorship import BY_PEOPLE, is_extract
from jalkapallo.replay.reading import is_log
from jalkapallo.replay.recording import Recording
from jalkapallo.replay.replay import Replay, recording_of


def write_log(
    match: Match | Replay,
    path: streams.Place,
    *,
    as_team: Team | str | None = None,
    force: bool = False,
) -> None:
    """Write the log of a match, finished or not. It needs no other file to be read.

    Args:
        match: A match, or a log that has been read.
        path: The file. If its name ends in `.gz`, it is packed with gzip. Or a binary file
            object, which is left open.
        as_team: Write only what this team may know.
        force: Replace the file even if it is not a log.

    Raises:
        OutputError: The file cannot be written, or the log would be too large to read.
        UsageError: The match is a sample, which has no beginning.
    """
    check_type("match", match, Match | Replay, "a Match or a Replay")
    streams.check(path, "write")
    if isinstance(path, str | os.PathLike):
        content = log_file(match, path, as_team=as_team)
        files.write(path, content, overwrite=force or may_replace(Path(path)))
    else:
        streams.write(path, log_content(match, streams.name_of(path), as_team))


def write_extract(extract: Replay, whole: Replay, path: files.StrPath, *, force: bool) -> None:
    """For `replay -o`. A full log gives way only to a full one, and only if `whole` holds it."""
    ours = functools.partial(is_extract, of=None if extract.as_team else log_file(whole, ""))
    files.write_output(path, log_file(extract, path), ours, force=force)


def log_file(
    match: Match | Replay,
    path: files.StrPath,
    *,
    as_team: Team | str | None = None,
    by_people: bool = False,
) -> bytes:
    """The content of a log that is to have this name."""
    content = log_content(match, os.fspath(path), as_team)
    if by_people and match.over:
        content = content.removesuffix(b"\n") + BY_PEOPLE
    return lines.pack(content) if is_packed(path) else content


def log_content(match: Match | Replay, name: str, as_team: Team | str | None = None) -> bytes:
    recording = Recording.of(match) if isinstance(match, Match) else recording_of(match)
    try:
        return log_bytes(recording if as_team is None else recording.seen_by(as_team))
    except lines.Damage as damage:
        raise OutputError(f"{name}: cannot be written: {damage.message}") from None


def log_bytes(recording: Recording) -> bytes:
    """Raises `Damage` rather than give what `read_log` would refuse."""
    count = len(recording.records) + 2
    texts = [lines.encode(recording.header.to_dict())]
    lines.check_line(texts[0])
    size = len(texts[0]) + count
    for record in recording.records:
        lines.check_size(size, count)
        texts.append(lines.encode(record.to_dict()))
        size += len(texts[-1])
    cards = sum(sum(deck.values()) for deck in recording.header.decks)
    if count * cards > limits.LOG_KNOWN_CARDS:  # only then can the reader's count reach it
        recording.last_table()
    to_act = recording.to_act if recording.header.viewer == NOBODY else NOBODY
    texts.append(end_line(lines.digest(texts), to_act))
    lines.check_size(size + len(texts[-1]), count)
    return b"\n".join([*texts, b""])


def end_line(digest: str, to_act: int) -> bytes:
    end = {"type": "end", "sha256": digest}
    return lines.encode(end if to_act == NOBODY else end | {"to_act": TEAMS[to_act].value})


def is_packed(place: streams.Place) -> bool:
    return isinstance(place, str | os.PathLike) and os.fspath(place).lower().endswith(".gz")


def may_replace(path: Path) -> bool:
    return os.path.isfile(path) and (not path.stat().st_size or is_log(path))  # noqa: PTH113
