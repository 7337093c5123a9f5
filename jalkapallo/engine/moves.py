"""The teams, and the moves that they make."""

from __future__ import annotations

import enum
import functools
import re
import threading
import weakref
from typing import Final

from jalkapallo.errors import MalformedMove, UsageError

_PLACE = r"[1-9][0-9]{0,5}"
# Only a match that uses more than the first release has these.
LATER_SPELLING: Final = re.compile(rf"option [3-5]|use \S+|choose (home|away) sideline {_PLACE}")
_SPELLING = re.compile(
    rf"declare|pass|yes|no|option [12]|(play|choose) \S+|choose (home|away) {_PLACE}"
    rf"|{LATER_SPELLING.pattern}"
)
# One object for each spelling, so that the engine can compare moves with `is`.
_MOVES: weakref.WeakValueDictionary[str, Move] = weakref.WeakValueDictionary()
_MAKING = threading.Lock()


class Team(enum.StrEnum):
    """`Team.HOME` or `Team.AWAY`, which equal `"home"` and `"away"`."""

    HOME = "home"
    AWAY = "away"

    @classmethod
    def _missing_(cls, value: object) -> Team:
        raise _no_team(value)

    @property
    def opponent(self) -> Team:
        """The other team."""
        return Team.AWAY if self is Team.HOME else Team.HOME


# Inside the engine a team is its place here, and the other team is `1 - team`.
TEAMS: Final = (Team.HOME, Team.AWAY)


def team_number(team: object) -> int:
    try:
        return TEAMS.index(team)
    except ValueError:
        raise _no_team(team) from None


def _no_team(value: object) -> UsageError:
    return UsageError(f'A team is "home" or "away", not {value!r:.40}.')


class Move(str):
    """A move, which is its own spelling: `Move("play poacher") == "play poacher"`."""

    __slots__ = ("__weakref__",)

    def __new__(cls, spelling: str) -> Move:
        if not (isinstance(spelling, str) and _SPELLING.fullmatch(spelling)):
            raise MalformedMove(
                f"{spelling!r:.80} is not a move. The moves are: declare, play CARD-ID, pass, "
                "use CARD-ID, choose CARD-ID, choose home 2, yes, no, and option 1 to option 5."
            )
        with _MAKING:
            return _MOVES.setdefault(str(spelling), super().__new__(cls, spelling))

    def __reduce__(self) -> tuple[object, ...]:
        return Move, (str(self),)

    @property
    def verb(self) -> str:
        """The first word: `declare`, `play`, `use`, `pass`, `choose`, `yes`, `no` or `option`."""
        return self.partition(" ")[0]

    @property
    def card(self) -> str | None:
        """The id in `play CARD-ID`, `use CARD-ID` or `choose CARD-ID`."""
        words = self.split(" ")
        return words[1] if len(words) == 2 and words[0] != "option" else None

    def __repr__(self) -> str:
        return f"Move({str(self)!r})"


@functools.lru_cache(maxsize=4096)
def choose_in_play(place: tuple[str, int, int]) -> Move:
    zone, team, index = place
    return Move(f"choose {TEAMS[team]}{' sideline' * (zone == 'sideline')} {index + 1}")


@functools.lru_cache(maxsize=4096)
def use(card: str) -> Move:
    return Move(f"use {card}")


DECLARE: Final = Move("declare")
PASS: Final = Move("pass")
YES: Final = Move("yes")
NO: Final = Move("no")
OPTIONS: Final = tuple([Move(f"option {number}") for number in range(1, 6)])
