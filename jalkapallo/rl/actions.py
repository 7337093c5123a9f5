"""Moves as numbers, which mean the same from either seat."""

from __future__ import annotations

from collections.abc import Sequence

from jalkapallo.engine.moves import DECLARE, NO, OPTIONS, PASS, YES, Move, Team, use


def moves_by_action(team: Team, ids: Sequence[str], places: int, options: int) -> tuple[Move, ...]:
    """Every move that the team could ever make. Its own formation comes before the other's."""
    return (
        *(DECLARE, PASS, YES, NO, *OPTIONS[:2]),
        *(Move(f"{verb} {card}") for verb in ("play", "choose") for card in ids),
        *(Move(f"choose {side} {n + 1}") for side in (team, team.opponent) for n in range(places)),
        *OPTIONS[2:options],
    )


def moves_of_cards_in_play(team: Team, abilities: Sequence[str], places: int) -> tuple[Move, ...]:
    """Those that come last, and only if there are cards with an ability or for a sideline."""
    sides = (team, team.opponent)
    return (
        *map(use, abilities),
        *(Move(f"choose {side} sideline {n + 1}") for side in sides for n in range(places)),
    )


class Actions:
    def __init__(self, moves: dict[Team, tuple[Move, ...]]) -> None:
        self.moves = moves
        self.numbers = {
            team: {move: action for action, move in enumerate(moves)}
            for team, moves in self.moves.items()
        }

    def __len__(self) -> int:
        return len(self.moves[Team.HOME])
