"""What one attack leaves to the next, as numbers. The regression learns what each is worth."""

from __future__ import annotations

import functools
from array import array
from collections.abc import Mapping, Sequence

from jalkapallo.engine.access import game_of
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.match import Match
from jalkapallo.engine.rules.flow import regular_attacks
from jalkapallo.engine.state.constants import FORMATION, SIDELINE
from jalkapallo.engine.state.lasting import Lasting
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.state.table import Table
from jalkapallo.lab.balance.draws import Attack
from jalkapallo.lab.statistics.regression import Arm

_TALLIES = 7


class Position:
    """Between two attacks, before the hands are refilled. Pairs are by team."""

    def __init__(self, game: Game) -> None:
        table = game.table
        self.held = [[piece.id for piece in hand] for hand in table.hands]
        self.lasting = [[piece.id for piece in _lasting(table, team)] for team in (0, 1)]
        regular = regular_attacks(game.variant)
        left = max(0, regular - table.attack_number) / regular
        reds, yellows, goals = (a - b for a, b in (table.reds, table.yellows, table.goals))
        self.bookings = reds, yellows
        leader = (goals > 0) - (goals < 0)
        self.tallies = [
            *(count * time for count in (reds, yellows, leader) for time in (1, left)),
            table.attack_number % 2,  # away has one more attack to come than home (H1)
        ]


def _lasting(table: Table, team: int) -> list[Piece]:
    """The team's cards that still act: those in play, and those whose effects are."""
    effects = (effect for effects in table.effects.values() for effect in effects)
    sources = [each.source for each in effects if isinstance(each, Lasting) and each.team == team]
    return list(dict.fromkeys(table.zone(FORMATION, team) + table.zone(SIDELINE, team) + sources))


def watch(match: Match) -> dict[int, Position]:
    """As the match is played on, this gains the position before each attack, by its number."""
    positions: dict[int, Position] = {}
    game_of(match).watcher = functools.partial(_note, positions)  # which pickles with the match
    return positions


def _note(positions: dict[int, Position], game: Game) -> None:
    positions[game.table.attack_number + 1] = Position(game)


def position_arm(cards: int) -> Arm:
    return Arm(cards, 2 * cards + _TALLIES)


def position_rows(
    attacks: Sequence[Attack], positions: Mapping[int, Position], columns: Mapping[str, int]
) -> array[float]:
    """One row for each attack: home's luck, the position before it, and its own goals.

    A position is home's less away's: each card in hand, each that still acts, and the tallies.
    """
    rows = array("d")
    for attack in attacks:
        width = len(attack.luck[0])
        cards, tallies = [0.0] * (2 * width), [0.0] * _TALLIES
        if position := positions.get(attack.number):
            tallies = position.tallies
            for first, by_team in ((0, position.held), (width, position.lasting)):
                for sign, ids in zip((1, -1), by_team, strict=True):
                    for card in ids:
                        if card in columns:  # a script may make a card that no deck holds
                            cards[first + columns[card]] += sign
        rows.fromlist([*attack.home_luck(), *cards, *tallies, attack.goals])
    return rows
