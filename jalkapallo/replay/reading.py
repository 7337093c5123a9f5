"""Reading a log, which may come from a stranger or from a disk that filled up."""

from __future__ import annotations

import contextlib
import os
from typing import Any

import attrs

from jalkapallo import files, limits
from jalkapallo.catalog.formats.documents import collector_paused
from jalkapallo.engine import events
from jalkapallo.engine.access import game_of
from jalkapallo.engine.fields import HOLDERS
from jalkapallo.engine.records import Record
from jalkapallo.engine.state.constants import NOBODY
from jalkapallo.errors import LogError, Problem, ReplayError
from jalkapallo.replay import lines, rerun, streams
from jalkapallo.replay.entries import Entries, Entry
from jalkapallo.replay.fold import Fold
from jalkapallo.replay.header import Header, read_header
from jalkapallo.replay.lines import Damage
from jalkapallo.replay.recording import Recording
from jalkapallo.replay.replay import Replay

_REMEMBERED_LINES = 20_000
_PARTIAL = " What is whole can be read with replay --partial (partial=True)."


def read_log(path: streams.Place, *, partial: bool = False) -> Replay:
    """Read a match log, plain or packed with gzip.

    Args:
        path: The file, or a binary file object, which is read to its end and left open.
        partial: Read a damaged or cut-off log up to its last whole move, and say in
            `Replay.damage` where it stopped.

    Raises:
        LogError: With the line and the cause.
    """
    streams.check(path, "read")
    if isinstance(path, str | os.PathLike):
        content = files.read_bytes(path, LogError, limits.UNPACKED_BYTES)
    else:
        content = streams.read(path)
    reader = _Reader(streams.name_of(path))
    try:
        with collector_paused():
            return Replay(reader.read(content))
    except Damage as damage:
        problem = Problem(
            code=damage.code, message=damage.message, file=reader.file, line=reader.line
        )
    whole = (reader.as_synced(problem) if partial else None) or reader.what_is_whole(problem)
    if whole is None:
        raise LogError([problem])
    if not partial:
        raise LogError([attrs.evolve(problem, message=problem.message + _PARTIAL)])
    return Replay(whole)


def is_log(path: files.StrPath) -> bool:
    """Whether a file starts with a log's header."""
    try:
        _header_line(*lines.split(files.read_bytes(path, LogError, limits.UNPACKED_BYTES)))
    except (LogError, Damage):
        return False
    return True


def _header_line(texts: list[bytes], packing: Damage | None) -> dict[str, Any]:
    if packing and len(texts) < 2:
        raise packing
    if not texts:
        raise Damage("not-a-log", "The file is empty.")
    # Sorted keys put one of these first, so a line that starts so was once a header.
    ours = texts[0].startswith((b'{"as_team":', b'{"cards":'))
    try:
        first = lines.decode(texts[0])
    except Damage as damage:
        if damage.code == "limit" or (ours and len(texts) > 1):
            raise
        if ours:
            raise Damage("cut-off", "The log is cut off in its header.") from None
        first = {}
    if first.get("type") != "header":
        raise Damage("not-a-log", "This is not a match log: its first line is no header.")
    return first


class _Reader:
    def __init__(self, file: str) -> None:
        self.file = file
        self.line: int | None = None
        self.header: Header | None = None
        self.records: list[Record] = []

    def read(self, content: bytes) -> Recording:
        texts, packing = lines.split(content)
        self.line = 1
        header = self.read_header(_header_line(texts, packing))
        fold, reader = Fold(header), Entries(header.cards)
        self.header = header
        # Most lines of a long log have been seen before.
        entries: dict[bytes, Entry] = {}
        for line, text in enumerate(texts[1:], 2):
            self.line = line
            entry = entries.get(text)
            if entry is None:
                stored = self.decode(text, packing, last=line == len(texts))
                if stored.get("type") == "end":
                    to_act = self.read_end(stored, texts, line, packing)
                    return Recording(header, self.records, to_act, self.file, table=fold.table)
                entry = reader.read(stored)
                if len(entries) < _REMEMBERED_LINES:
                    entries[text] = entry
            self.records.append(fold.apply(entry))
        raise packing or Damage("cut-off", "The log is cut off after this line: it has no end.")

    def read_header(self, first: dict[str, Any]) -> Header:
        try:
            header = read_header(first)
        except LogError as error:
            problems = [attrs.evolve(each, file=self.file, line=1) for each in error.problems]
            raise LogError(problems) from None
        lines.encode(first)  # so that it can be written again
        return header

    def decode(self, text: bytes, packing: Damage | None, *, last: bool) -> dict[str, Any]:
        try:
            return lines.decode(text)
        except Damage as damage:
            if last and damage.code != "limit" and not text.endswith(b"}"):
                raise packing or Damage("cut-off", "The log is cut off in this line.") from None
            raise

    def read_end(
        self, end: dict[str, Any], texts: list[bytes], line: int, packing: Damage | None
    ) -> int:
        if end.get("sha256") != lines.digest(texts[: line - 1]):
            message = "The SHA-256 does not match: the log has been changed since it was written."
            raise Damage("bad-digest", message)
        to_act = end.get("to_act")
        if to_act not in ("home", "away", None) or not end.keys() <= {"type", "sha256", "to_act"}:
            raise Damage("bad-line", "The end of a log has only type, sha256 and to_act.")
        if line < len(texts):
            self.line = line + 1
            raise Damage("bad-line", "More follows the end of the log.")
        if packing:
            raise packing
        return HOLDERS[to_act]

    def as_synced(self, damage: Problem) -> Recording | None:
        """A log that is cut off at or after a decision. Only the rules can tell where one is."""
        records = self.records
        if self.header is None or damage.code != "cut-off":
            return None
        inputs = [at for at, _ in rerun.inputs(records)]
        for end in (len(records), *inputs[-1:]):
            whole = Recording(self.header, records[:end], NOBODY, self.file, damage)
            with contextlib.suppress(ReplayError):
                whole.to_act = game_of(whole.resume(None, ())).to_act
                return whole
        return None

    def what_is_whole(self, damage: Problem) -> Recording | None:
        """The log up to its last decision. The events of the last move read may be incomplete."""
        records = self.records
        if self.header is None:
            return None
        if records and isinstance(records[-1], events.MatchEnded):
            return Recording(self.header, records, NOBODY, self.file, damage)
        for at in reversed(range(len(records))):
            if isinstance(move := records[at], events.MoveMade):
                return Recording(self.header, records[:at], move.team, self.file, damage)
        return None
