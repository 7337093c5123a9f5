"""The best that a team can plan for the rest of an attack, in goals.

Each team will add points until the shot: yours from the cards in your hand, the opponent's as
forecast. That gives the chance of a goal for each turn on which the attacker might declare.
"""

from __future__ import annotations

from math import tanh
from typing import Final

from jalkapallo.bots.beliefs.forecast import HORIZON, Forecast
from jalkapallo.bots.values.practice import TURNS
from jalkapallo.bots.values.ratings import Rating
from jalkapallo.bots.weights import Weights
from jalkapallo.engine.machine.game import IN_TURN, MAY_DECLARE, MAY_PLAY_PLAYER, NEW_TURN, Game

_DEFENDED: Final = 3  # how many of the turns on which the attacker may declare are reckoned with


class Plan:
    """A game boiled down for one team."""

    def __init__(
        self, game: Game, me: int, weights: Weights, future: float, reply: Forecast
    ) -> None:
        table = game.table
        self._game = game
        self._declared = table.declared
        self._weights = weights
        self._attacking = me == table.attacker
        self._future = future  # how much the cards that are kept will matter
        self._reply = reply
        self._turn = table.turn
        self._turns_left = game.variant.max_turns - table.turn
        self._has_played = game.acted or game.mover != table.attacker or game.phase == NEW_TURN
        if not (self._has_played or game.phase == IN_TURN):
            self._turns_left = 0  # H6
        self._shirt = table.players[me] + 1  # the highest that can be played (P3)
        self.banked = 0.0  # goals, bookings and all else that does not hang on the shot
        self.lead = 0.0  # your points less the opponent's, as they would be counted
        self.next_turn = 0.0  # what cards in play add to that in the next pair of turns,
        self.per_turn = 0.0  # and in each later one
        self.players: list[Rating] = []  # in your hand
        self.events: list[Rating] = []
        self.aside = 0.0  # points from referee cards, if there are turns to answer

    def as_it_stands(self) -> float:
        game = self._game
        in_turn, attackers = game.phase == IN_TURN, game.mover == game.table.attacker
        steps, theirs = 0, int(self._attacking)
        if in_turn and attackers == self._attacking:
            steps = 1 if game.step == MAY_PLAY_PLAYER else 2
        elif game.phase == NEW_TURN or not (in_turn or attackers):
            theirs = 0
        elif not self._attacking:
            steps, theirs = 2, int(in_turn)
        if self._declared:
            return self.value(steps, theirs, 0, 0)
        return self.value(steps, theirs, 0 if in_turn and game.step == MAY_DECLARE else 1)

    def value(self, steps: int, theirs: int, soonest: int, latest: int = HORIZON) -> float:
        """The shot comes after `soonest` to `latest` more pairs of turns.

        Of the pair under way, you have so many `steps` left (a player, and before it an event
        card), and the opponent has `theirs` turns.
        """
        weights, attacking, future = self._weights, self._attacking, self._future
        if latest:
            latest = min(self._turns_left, latest if attacking else soonest + _DEFENDED - 1)
        if soonest > latest:
            return self.banked
        players, events, shirt = self.players.copy(), self.events, self._shirt
        spent = [0.0] * len(events)  # the points that each has been planned to give
        lead = self.lead + (self.aside if steps or theirs or latest else 0.0)
        cost = value = total = 0.0
        odds = 1.0
        for more in range(latest + 1):
            turn = self._turn + more if self._turn + more < TURNS else TURNS
            if more:
                lead += self.next_turn if more == 1 else self.per_turn
            shot = lead  # the lead if this turn is the last
            played = not more and self._has_played
            player = _best_player(players, shirt, turn) if players and (more or steps) else None
            if player is not None:
                players.remove(player)
                shot += player.declared[turn]
                lead += player.undeclared[turn]
                cost += player.keep
                shirt += 1
                played = True
            shot_cost = cost
            if events and (more or steps == 2):
                # One event card for the last turn, and one if the attack goes on.
                final = weights.last_attacking_turn if attacking else weights.equalising_turn
                last = early = -1
                last_gain = early_gain = 0.0
                for index, event in enumerate(events):
                    gain = event.declared[turn] * (final if more else weights.this_turn)
                    if gain - spent[index] > last_gain:
                        last, last_gain = index, gain - spent[index]
                    if event.undeclared[turn] > early_gain and not spent[index]:
                        early, early_gain = index, event.undeclared[turn]
                if last >= 0:
                    shot += last_gain
                    shot_cost += 0.0 if spent[last] else weights.spent * events[last].keep
                if early >= 0:
                    spent[early] = early_gain * (weights.later_turn if more else weights.this_turn)
                    lead += spent[early]
                    cost += weights.spent * events[early].keep
                    played = True
            if more >= soonest:
                reply, doubt = self._reply[more + theirs]
                ahead = chance_ahead(shot - reply, doubt)
                plan = ahead - future * shot_cost
                if attacking:
                    if more and players:
                        plan += weights.waiting * 4 * ahead * (1 - ahead)
                    if more == soonest or plan > value:
                        value = plan
                else:
                    value += odds * (plan - 1)
                    total += odds
                    odds *= weights.goes_on
            if attacking and not played:
                break
        return self.banked + (value if attacking else value / total)


def chance_ahead(margin: float, doubt: float) -> float:
    return 0.5 + 0.5 * tanh(margin / (2 * doubt))


def _best_player(players: list[Rating], shirt: int, turn: int) -> Rating | None:
    best: Rating | None = None
    for player in players:
        if player.shirt <= shirt and (best is None or player.declared[turn] > best.declared[turn]):
            best = player
    return best
