"""The judge of trials. It knows no card, and a point is worth the same to it at any score."""

from __future__ import annotations

from typing import Final

from jalkapallo.bots.values.lookahead import Judge, counted_lead, is_shot, lead_of, role_of
from jalkapallo.bots.weights import Weights
from jalkapallo.engine.machine.game import IN_TURN, NEW_ATTACK, Game
from jalkapallo.engine.state.table import Table

_LEVEL: Final = 0.5  # the chance of a goal, to an attacker who is level and has yet to shoot
_ATTACKS_LEFT: Final = 3.5  # for a booking to tell in


class Yardstick(Judge):
    def __init__(self, game: Game, team: int, weights: Weights, unit: float) -> None:
        super().__init__(game, team)
        self._weights = weights
        self._unit = unit
        self.point = weights.player / unit
        self.turn = 0.0  # a turn whose player is still to come
        self.card = weights.drawn
        if game.table.declared:  # there is little time to play one, or none
            self.card *= 0.25 if is_shot(game) else 0.5

    def value(self, game: Game) -> float:
        table = game.table
        value = self._assets(table, self.me) - self._assets(table, 1 - self.me)
        if game.phase == IN_TURN:
            value += self.turn if game.mover == self.me else -self.turn
        return value + self.attack(game)

    def attack(self, game: Game) -> float:
        """What the points of the latest attack are worth, beside the goals on the board."""
        table = game.table
        if game.phase != NEW_ATTACK:
            chance = _LEVEL + self.point * lead_of(table)
        else:
            # The lead tells more than the goal that it gave, so it takes the goal's place.
            lead = counted_lead(table)
            chance = 0.0 if lead is None else _LEVEL + self.point * lead - (lead > 0)
        return chance if table.attacker == self.me else -chance

    def _assets(self, table: Table, team: int) -> float:
        weights, role = self._weights, role_of(table, team)
        cards = float(len(table.hands[team]))
        for piece in table.hands[team]:
            if piece.shirt and self.knows(table, piece, team):
                cards += 0.5 * (piece.points[role] / self._unit - 1)
        booked = table.reds[team] + weights.yellow * table.yellows[team]
        return table.goals[team] + self.card * cards - _ATTACKS_LEFT * weights.red * booked
