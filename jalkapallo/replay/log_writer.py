"""`LogWriter`: a log that grows with its match."""

from __future__ import annotations

import contextlib
import hashlib
import os
import zlib
from pathlib import Path
from typing import IO, Self

from jalkapallo import files
from jalkapallo.engine.access import game_of, records_of
from jalkapallo.engine.match import Match
from jalkapallo.errors import OutputError, UsageError, check_type
from jalkapallo.replay import lines, streams
from jalkapallo.replay.writing import end_line, is_packed, log_content, may_replace


class LogWriter:
    """Writes a match's log as it is played, and only ever adds to it.

    It starts with the match so far, so a resumed match can go on in its own file. Closed, the log
    is what `write_log` would write. If the program is killed first, `read_log(partial=True)` has
    every move that was synced.

    Args:
        path: As for `write_log`: a file, or a binary file object, which is left open.
        match: The match to follow.
        force: Replace the file even if it is not a log.

    Raises:
        OutputError: The file cannot be written.
        UsageError: The match is a sample, which has no beginning.
    """

    def __init__(self, path: streams.Place, match: Match, *, force: bool = False) -> None:
        check_type("match", match, Match, "a Match")
        streams.check(path, "write")
        self._match, self._name = match, streams.name_of(path)
        texts = log_content(match, self._name).splitlines(keepends=True)[:-1]
        start = b"".join(texts)
        self._digest, self._size, self._records = hashlib.sha256(start), len(start), len(texts) - 1
        self._packer = zlib.compressobj(wbits=lines.GZIP_WINDOW) if is_packed(path) else None
        self._closed, self._own = False, isinstance(path, str | os.PathLike)
        self._stream: IO[bytes]
        if isinstance(path, str | os.PathLike):
            # An older log is replaced at one stroke, so that a kill now loses neither.
            files.write(path, self._packed(start), overwrite=force or may_replace(Path(path)))
            self._stream = files.appending(path)
        else:
            self._stream = path
            streams.write(path, start)

    def sync(self) -> None:
        """Add all that has happened since the last time. A file has it on the disk by the return.

        Raises:
            OutputError: It cannot be written. The writer is then closed.
        """
        if self._closed:
            raise UsageError("This LogWriter is closed.")
        records = records_of(self._match, self._records)
        added = b"".join(lines.encode(record.to_dict()) + b"\n" for record in records)
        self._records += len(records)
        self._digest.update(added)
        self._add(added)

    def close(self) -> None:
        """Sync, and end the log, whether the match is over or not."""
        if self._closed:
            return
        game = game_of(self._match)
        try:
            if game.legal or game.table.over:  # or else Ctrl-C has left a move half made
                self.sync()
                self._add(end_line(self._digest.hexdigest(), game.to_act) + b"\n", zlib.Z_FINISH)
        finally:
            self._let_go()

    def _add(self, content: bytes, flush: int = zlib.Z_SYNC_FLUSH) -> None:
        self._size += len(content)
        try:
            lines.check_size(self._size, self._records + 2)
            streams.write(self._stream, self._packed(content, flush), to_disk=self._own)
        except BaseException as failure:
            self._let_go()  # to write after half a line would spoil the rest
            if isinstance(failure, lines.Damage):
                raise OutputError(f"{self._name}: cannot be written: {failure.message}") from None
            raise

    def _packed(self, content: bytes, flush: int = zlib.Z_SYNC_FLUSH) -> bytes:
        packer = self._packer
        return content if packer is None else packer.compress(content) + packer.flush(flush)

    def _let_go(self) -> None:
        self._closed = True
        if self._own:
            with contextlib.suppress(OSError):
                self._stream.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()
