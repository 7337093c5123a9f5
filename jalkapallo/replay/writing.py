"""Writing a log: the same match is the same bytes everywhere."""

from __future__ import annotations

import functools
import os
from pathlib import Path

from jalkapallo import files, limits
from jalkapallo.catalog.formats.values import shown
from jalkapallo.engine.match import Match
from jalkapallo.engine.moves import TEAMS, Team
from jalkapallo.engine.state.constants import NOBODY
from jalkapallo.errors import OutputError, UsageError
from jalkapallo.replay import lines
from jalkapallo.replay.authorship import BY_PEOPLE, is_extract
from jalkapallo.replay.reading import is_log
from jalkapallo.replay.recording import Recording
from jalkapallo.replay.replay import Replay, recording_of


def write_log(
    match: Match | Replay,
    path: files.StrPath,
    *,
    as_team: Team | str | None = None,
    force: bool = False,
) -> None:
    """Write the log of a match, finished or not. It needs no other file to be read.

    Args:
        match: A match, or a log that has been read.
        path: The file. If its name ends in `.gz`, it is packed with gzip.
        as_team: Write only what this team may know.
        force: Replace the file even if it is not a log.

    Raises:
        OutputError: The file cannot be written, or the log would be too large to read.
        UsageError: The match is a sample, which has no beginning.
    """
    if not isinstance(match, Match | Replay) or not isinstance(path, str | os.PathLike):
        raise UsageError(f"Give a match and a path, not {shown(match)} and {shown(path)}.")
    content = log_file(match, path, as_team=as_team)
    files.write(path, content, overwrite=force or _may_replace(Path(path)))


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
    recording = Recording.of(match) if isinstance(match, Match) else recording_of(match)
    try:
        content = log_bytes(recording if as_team is None else recording.seen_by(as_team))
    except lines.Damage as damage:
        raise OutputError(f"{path}: cannot be written: {damage.message}") from None
    if by_people and match.over:
        content = content.removesuffix(b"\n") + BY_PEOPLE
    return lines.pack(content) if os.fspath(path).lower().endswith(".gz") else content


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
    end = {"type": "end", "sha256": lines.digest(texts)}
    if recording.to_act != NOBODY and recording.header.viewer == NOBODY:
        end["to_act"] = TEAMS[recording.to_act].value
    texts.append(lines.encode(end))
    lines.check_size(size + len(texts[-1]), count)
    return b"\n".join([*texts, b""])


def _may_replace(path: Path) -> bool:
    return os.path.isfile(path) and (not path.stat().st_size or is_log(path))  # noqa: PTH113
