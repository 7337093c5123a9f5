"""How a match began, and what a team may know of that."""

# Not compiled: it runs once a match.

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from jalkapallo import limits
from jalkapallo.engine.moves import TEAMS
from jalkapallo.errors import UsageError

Names: TypeAlias = tuple[str, str]


class Start(NamedTuple):
    """With its cards, all that is needed to play a match again."""

    seed: int | None
    position: Mapping[str, Any] | None = None
    rolls: tuple[int, ...] = ()
    names: Names | None = None

    def seen_by(self, team: int) -> Start:
        """H13: no seed, no rolls, and the decks and the other hand face down."""
        position = self.position
        if position is not None:
            position = _face_down(position, "deck")
            for side, name in enumerate(TEAMS):
                given = _face_down(position.get(name) or {}, "deck")
                if side != team:
                    given = _face_down(given, "hand")
                    given.pop("borrowed", None)
                position[name.value] = given
        return Start(None, position, (), self.names)


def _face_down(zones: Mapping[str, Any], zone: str) -> dict[str, Any]:
    return {**zones, zone: [None] * len(zones[zone])} if zones.get(zone) else dict(zones)


def as_names(given: Sequence[str] | None) -> Names | None:
    if given is None:
        return None
    if not isinstance(given, list | tuple) or [isinstance(n, str) for n in given] != [True] * 2:
        raise UsageError(f"The names are two texts, home's and away's, not {given!r:.60}.")
    home, away = (" ".join(name.split()) for name in given)
    for name in (home, away):
        if not 0 < len(name) <= limits.TEAM_NAME or not name.isprintable():
            raise UsageError(
                f"A team's name is 1 to {limits.TEAM_NAME} printable characters, not {name!r:.60}."
            )
    if home == away:
        raise UsageError(f"Both teams are named {home!r}. Give each its own name.")
    return home, away
