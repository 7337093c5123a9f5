"""The logs of a run, in their folder."""

from __future__ import annotations

import os
import re
from pathlib import Path

import attrs

from jalkapallo import files
from jalkapallo.engine.match import Match
from jalkapallo.replay.authorship import is_simulated
from jalkapallo.replay.writing import log_file

_NAME = re.compile(r"match-(\d+)\.jsonl", re.IGNORECASE)


@attrs.frozen
class LogFolder:
    folder: Path
    matches: int
    match_seed: int | None  # which names the log, if one match is played by its own seed
    force: bool

    def path(self, number: int) -> Path:
        """Of a match, counted from 1."""
        digits = max(4, len(str(self.matches)))
        name = f"{number:0{digits}}" if self.match_seed is None else self.match_seed
        return self.folder / f"match-{name}.jsonl"

    def at_stake(self) -> list[Path]:
        """The first log, and the others whose names are taken."""
        numbers = {1}
        if self.match_seed is None and os.path.isdir(self.folder):  # noqa: PTH112
            names = (_NAME.fullmatch(file.name) for file in self.folder.iterdir())
            numbers |= {int(name[1]) for name in names if name}
        return [self.path(number) for number in sorted(numbers) if 1 <= number <= self.matches]

    def check(self) -> None:
        # A lone match is played first, since its log may turn out the same as the one there.
        force = self.force or self.match_seed is not None
        files.check_outputs(self.at_stake(), is_simulated, force=force)

    def write(self, number: int, match: Match) -> None:
        path = self.path(number)
        files.write_output(path, log_file(match, path), is_simulated, force=self.force)
