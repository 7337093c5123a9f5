"""Reading a game for the team that is to decide, by what the engine says of it."""

from __future__ import annotations

from jalkapallo.bots.beliefs.forecast import Forecast
from jalkapallo.bots.beliefs.inference import ability
from jalkapallo.bots.values.lookahead import (
    Judge,
    counted_lead,
    is_shot,
    lead_of,
    level_edge,
)
from jalkapallo.bots.values.plan import Plan, chance_ahead
from jalkapallo.bots.values.ratings import Rating, Scouting
from jalkapallo.engine.machine.game import NEW_ATTACK, Game
from jalkapallo.engine.rules.flow import regular_attacks
from jalkapallo.engine.state.constants import ATTACK, EVENT
from jalkapallo.engine.state.effects import Effect
from jalkapallo.engine.state.pieces import UNKNOWN, Piece
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.terms.conditions import allowed


class Planner(Judge):
    """The judge of a real match: it knows the cards, and plans with those in its hand."""

    def __init__(self, scouting: Scouting, blind: Game) -> None:
        super().__init__(blind, blind.to_act)
        table, me, role = blind.table, self.me, self.role
        self.plays_the_shot = True
        self.ratings = ratings = scouting.ratings
        self._weights = ratings.weights
        self._forecaster = scouting.forecasters[1 - me][1 - role]
        left = regular_attacks(blind.variant) - table.attack_number
        if left <= 0:
            left = int(left + 2 * blind.variant.extra_attacks > 0)
        self._future = 1.0 if left > 1 else ratings.weights.last_attack * left
        self._red = ratings.weights.red * min(left, 12) + 0.001
        self._seen = [piece for piece in table.hands[1 - me] if piece is not UNKNOWN]
        self.able = ability(blind, 1 - me, self._seen, ratings.weights)
        self._before_the_shot = not is_shot(blind)
        self._level = level_edge(blind)
        self._goals = table.goals[table.attacker]
        self._met: dict[Effect, float] = {}
        self.rated: dict[Piece, Rating] = {}  # its own hand
        for piece in self.held:
            rating = ratings.of(piece)[role]
            barred = rating.fickle and not allowed(table, me, piece)
            self.rated[piece] = rating.barred if barred else rating

    def value(self, game: Game) -> float:
        return self._ended(game) if game.phase == NEW_ATTACK else self.read(game).as_it_stands()

    def read(self, game: Game) -> Plan:
        """The game's table is used up."""
        table, me, role, ratings = game.table, self.me, self.role, self.ratings
        plan = Plan(game, me, self._weights, self._future, self._reply(table))
        lead = lead_of(table) + self._level
        plan.lead = lead if role == ATTACK else -lead
        for team, their_role, sign in ((me, role, 1.0), (1 - me, 1 - role, -1.0)):
            for piece in table.formations[team]:
                if piece.program.whens or piece.program.auras or piece.program.extended:
                    shot, first, later = ratings.promises.of(piece, their_role)
                    plan.lead += sign * shot
                    plan.next_turn += sign * (later if table.turn > 1 else first)
                    plan.per_turn += sign * later
        keep = 0.0
        rated = self.rated
        for piece in table.hands[me]:
            rating = rated[piece] if piece in rated else self._gained(table, piece)
            keep += rating.keep
            if rating.shirt:
                plan.players.append(rating)
            elif piece.kind == EVENT and rating.gains:
                plan.events.append(rating)
            if rating.answers:
                plan.lead += rating.late
                plan.aside += rating.aside
        plan.banked = self._banked(game) + self._future * keep
        return plan

    def worth(self, piece: Piece, role: int) -> float:
        rating = self.ratings.of(piece)[role]
        return 0.7 * rating.usual + 0.5 * self._future * rating.keep / self.ratings.point

    def outcome(self, game: Game) -> float:
        """The value of a dealt game whose attack is over, with both hands counted."""
        value = self._tallies(game)
        for team in (0, 1):
            role, share = (self.role, 1.0) if team == self.me else (1 - self.role, -1.0)
            for piece in game.table.hands[team]:
                value += share * self._future * self.ratings.of(piece)[role].keep
        return value

    def _ended(self, game: Game) -> float:
        table, value = game.table, self._banked(game)
        for piece in table.hands[self.me]:
            value += self._future * (self.rated.get(piece) or self._gained(table, piece)).keep
        lead = counted_lead(table) if self._before_the_shot else None
        scored = table.goals[table.attacker] - self._goals
        if lead is None or scored != int(lead + self._level > 0):
            return value
        # The try had the opponent let the shot go, but a close count may yet be turned.
        reply, doubt = self._reply(table)[0]
        if self.role == ATTACK:
            return value - scored + chance_ahead(lead + self._level - reply, doubt)
        return value + scored - chance_ahead(lead + self._level + reply, doubt)

    def _gained(self, table: Table, piece: Piece) -> Rating:
        """A card that came to the hand in the try."""
        known = piece.id in table.known[self.me]
        return (self.ratings.of(piece) if known else self.ratings.unknown)[self.role]

    def _reply(self, table: Table) -> Forecast:
        other = 1 - self.me
        return self._forecaster.forecast(table.players[other], len(table.hands[other]), self.able)

    def _tallies(self, game: Game) -> float:
        """What outlasts the attack."""
        table, me, other = game.table, self.me, 1 - self.me
        yellows = table.yellows[other] - table.yellows[me]
        booked = table.reds[other] - table.reds[me] + self._weights.yellow * yellows
        lasts = table.effects and table.features.extended  # or they are all plain bonuses
        lasting = self.ratings.promises.of_effects(game, me, self._met) if lasts else 0.0
        return table.goals[me] - table.goals[other] + self._red * booked + lasting

    def _banked(self, game: Game) -> float:
        table, me, other = game.table, self.me, 1 - self.me
        cards = len(table.hands[me]) - len(table.hands[other])
        knowledge = len(table.known[other]) - len(table.known[me])
        value = self._tallies(game) + self._weights.card * (cards + 0.5 * knowledge)
        for piece in self._seen:
            if piece in table.hands[other]:
                rating = self.ratings.of(piece)[1 - self.role]
                value -= self._future * rating.keep
                value -= self._weights.shown * self.ratings.point * rating.usual
        return value
