"""A match that people play: who sits where, where it is saved, and the way back for `undo`."""

from __future__ import annotations

import itertools
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path

from jalkapallo import files
from jalkapallo.bots.search import SearchBot
from jalkapallo.engine.match import Match
from jalkapallo.engine.moves import Move, Team
from jalkapallo.errors import OutputError
from jalkapallo.lab.running.fixture import Seat, let_move
from jalkapallo.replay.writing import log_file


class Sitting:
    """Each move is made on a clone, so Ctrl-C never leaves `match` half moved."""

    def __init__(self, match: Match, seats: Mapping[Team, Seat], file: str) -> None:
        self.match = match
        self.file = file
        self.seats = seats  # of the teams that bots play
        self.people = [team for team in Team if team not in seats]
        self._bots = {team: seat.bot() for team, seat in seats.items()}
        self._decisions: list[Match] = []  # as each person found the match before a move
        self._saved: list[bytes] = []  # the last save, and one that Ctrl-C may have cut short

    def let_bots_move(self) -> None:
        while (team := self.match.to_act) is not None and team in self._bots:
            match = self.match.clone()
            let_move(match, team, self._bots[team], self.seats[team].name, match.seed)
            self.match = match

    def play(self, move: Move | str) -> None:
        match = self.match.clone()
        match.play(move)
        self._decisions.append(self.match)
        self.match = match

    def undo(self) -> bool:
        """Go back to before the last move that a person made, if there is one."""
        if not self._decisions:
            return False
        self.match = self._decisions.pop()
        return True

    def hint(self, team: Team) -> Move:
        """The search bot's move. It sees only what the team does."""
        return Move(SearchBot().choose(self.match.view(team)))

    def save(self) -> None:
        """In place, unless something else has written there since the last save."""
        self._write(self.file, force=not self._saved)

    def save_as(self, file: str, *, force: bool = False) -> None:
        if os.path.lexists(file) and not force and not same_file(file, self.file):
            raise OutputError(f"{file}: already exists. Save under another name, or use --force.")
        self._write(file, force=force or not self._saved)
        self.file = file

    def _write(self, file: str, *, force: bool) -> None:
        content = log_file(self.match, file, by_people=True)
        self._saved.append(content)
        files.write_output(file, content, self._saved.__contains__, force=force)
        self._saved = [content]

    def save_anywhere(self) -> OutputError | None:
        """Save, in a temporary folder if need be. Then the result is why that was needed."""
        try:
            self.save()
        except OutputError as error:
            self.save_as(str(Path(tempfile.mkdtemp(prefix="jalkapallo-"), "match.jsonl")))
            return error
        return None


def same_file(one: str, other: str) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)


def unused_file(seed: int | None) -> str:
    names = (f"match-{seed}{f'-{n}' if n > 1 else ''}.jsonl" for n in itertools.count(1))
    return next(name for name in names if not os.path.lexists(name))
