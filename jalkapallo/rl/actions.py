"""Moves as numbers, which mean the same from either seat."""

from __future__ import annotations

from collections.abc import Sequence

from jalkapallo.engine.moves import DECLARE, NO, OPTIONS, PASS, TEAMS, YES, Move, Team


def moves_by_action(team: Team, ids: Sequence[str], places: int, options: int) -> tuple[Move, ...]:
    """Every move that the team could ever make. Its own formation comes before the other's."""
    return (
        *(DECLARE, PASS, YES, NO, *OPTIONS[:2]),
        *(Move(f"{verb} {card}") for verb in ("play", "choose") for card in ids),
        *(Move(f"choose {side} {n + 1}") for side in (team, team.opponent) for n in range(places)),
        *OPTIONS[2:options],
    )


class Actions:
    def __init__(self, ids: Sequence[str], places: int, options: int) -> None:
        self.moves = {team: moves_by_action(team, ids, places, options) for team in TEAMS}
        self.numbers = {
            team: {move: action for action, move in enumerate(moves)}
            for team, moves in self.moves.items()
        }

    def __len__(self) -> int:
        return len(self.moves[Team.HOME])
