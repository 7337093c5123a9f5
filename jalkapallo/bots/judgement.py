"""Reading a game for the team that is to decide. Values are in goals."""

from __future__ import annotations

from typing import Final

from jalkapallo.bots.inference import ability
from jalkapallo.bots.position import (
    AFTER_ANSWER,
    BEFORE_ANSWER,
    OWN_PLAYER,
    OWN_TURN,
    THEIR_TURN,
    THEY_MAY_DECLARE,
    Hand,
    Position,
)
from jalkapallo.bots.scouting import Forecast, scout
from jalkapallo.bots.sums import added_up
from jalkapallo.engine.access import cards_of, game_of, team_of
from jalkapallo.engine.machine.game import (
    IN_TURN,
    MAY_DECLARE,
    MAY_PLAY_PLAYER,
    NEW_ATTACK,
    NEW_TURN,
    Game,
)
from jalkapallo.engine.match import View
from jalkapallo.engine.rules.flow import regular_attacks
from jalkapallo.engine.state.constants import ATTACK, DEFENCE, FORMATION, HAND, REFEREE
from jalkapallo.engine.state.pieces import UNKNOWN, Piece
from jalkapallo.engine.state.points import total
from jalkapallo.engine.state.table import Table

CARD: Final = 0.004  # any card in hand, for the choice that it gives
_RED: Final = 0.06  # for each attack that is left
_YELLOW: Final = 0.4  # of a red card

# What these come to between attacks, by a regression of later goals on them in the core set.
_KEPT: Final = 0.5  # of a card's `keep`
_WHISTLE: Final = 0.03  # in goals, for a referee card
_SENT_OFF: Final = 1.4  # of `_RED`
_CAUTIONED: Final = 0.3


class Judge:
    """Values what may follow from one decision."""

    __slots__ = ("able", "future", "me", "ratings", "red", "report", "role", "seen", "theirs")

    def __init__(self, view: View) -> None:
        game, me = game_of(view), team_of(view)
        table = game.table
        self.report = report = scout(cards_of(view))
        self.me = me
        self.role = ATTACK if table.attacker == me else DEFENCE
        self.ratings = report.ratings[self.role]
        self.theirs = report.ratings[1 - self.role]
        left = regular_attacks(game.variant) - table.attack_number
        if left <= 0:
            left = int(left + 2 * game.variant.extra_attacks > 0)
        self.future = 1.0 if left > 1 else 0.7 * left
        self.red = _RED * min(left, 12) + 0.001
        # Only these are known. In a sample, the rest of that hand is made up.
        self.seen = [piece for piece in table.hands[1 - me] if piece is not UNKNOWN]
        self.able = ability(game, 1 - me, self.seen)

    def value(self, game: Game) -> float:
        """The value of a game with nothing pending. Its table is used up."""
        table = game.table
        if game.phase == NEW_ATTACK:
            return self._banked(table) + self.future * self._hand(table, self.me).keep
        declared, step = table.declared, game.step
        position = self.read(game)
        if game.phase == IN_TURN:
            if game.mover != self.me:
                stage = THEY_MAY_DECLARE if step == MAY_DECLARE else THEIR_TURN
                return position.value(stage, declared)
            value = position.value(OWN_PLAYER if step == MAY_PLAY_PLAYER else OWN_TURN, declared)
            return max(value, position.value(OWN_TURN, True)) if step == MAY_DECLARE else value
        if game.phase == NEW_TURN or game.mover != table.attacker:
            return position.value(AFTER_ANSWER, declared)
        if not (declared or game.acted):
            position.turns_left = 0  # H6
        return position.value(BEFORE_ANSWER, declared)

    def outcome(self, table: Table) -> float:
        """The value of a sample whose attack is over, with both hands counted."""
        value = 0.0
        for team, ratings, sign in ((self.me, self.ratings, 1), (1 - self.me, self.theirs, -1)):
            hand = added_up(
                _KEPT * ratings[piece].keep + _WHISTLE * (piece.kind == REFEREE)
                for piece in table.hands[team]
            )
            booked = _SENT_OFF * table.reds[team] + _CAUTIONED * table.yellows[team]
            value += sign * (table.goals[team] + self.future * hand - self.red * booked)
        return value

    def read(self, game: Game) -> Position:
        """The GOAL card is laid on the game's table, because points count only with it there."""
        table, me = game.table, self.me
        position = Position(self.role, self.future, self._hand(table, me), self._forecast(table))
        position.banked = self._banked(table)
        position.fielded = table.players[me]
        position.turns_left = game.variant.max_turns - table.turn
        if not table.declared:
            table.goal_declared(table.attacker)
        points = self._points(table)
        position.lead = points - 0.5 if self.role == ATTACK else points + 0.5  # P12
        timed = False
        for team, ratings, sign in ((me, self.ratings, 1), (1 - me, self.theirs, -1)):
            for piece in table.formations[team]:
                if piece.card.script:
                    rating = ratings[piece]
                    position.lead += sign * rating.pending
                    position.per_turn += sign * rating.per_turn
                    timed = timed or rating.habits.timed
        if timed:
            position.drift = self._points_next_turn(table) - points
        return position

    def measure(
        self, table: Table, players: list[Piece]
    ) -> tuple[dict[Piece, float], dict[Piece, float]]:
        """What players would add to a table that has been read: on this turn, and by the next.

        Those that would set a script running are left out.
        """
        me, ratings = self.me, self.ratings
        now: dict[Piece, float] = {}
        later: dict[Piece, float] = {}
        watched = False
        for piece in table.formations[0] + table.formations[1]:
            if piece.card.script:
                habits = ratings[piece].habits
                if habits.answers_plays:
                    return now, later
                watched = watched or habits.watches
        before = self._points(table)
        for piece in players:
            if piece.program.has_steps:
                continue
            rating = ratings[piece]
            gain = next_turn = piece.points[self.role]
            if watched or piece.program.auras:
                timed = rating.habits.timed
                without = self._points_next_turn(table) if timed else 0
                table.played(me, table.hands[me].index(piece), None)
                table.fielded()
                gain = self._points(table) - before
                next_turn = self._points_next_turn(table) - without if timed else gain
                table.moved(FORMATION, me, len(table.formations[me]) - 1, HAND, me, True)
            now[piece] = gain + rating.pending
            later[piece] = next_turn + rating.pending
        return now, later

    def _points(self, table: Table) -> int:
        return total(table, self.me, self.role) - total(table, 1 - self.me, 1 - self.role)

    def _points_next_turn(self, table: Table) -> int:
        table.turn_started(table.attacker, table.turn + 1)
        points = self._points(table)
        table.turn_started(table.attacker, table.turn - 1)
        return points

    def _hand(self, table: Table, team: int) -> Hand:
        hand = Hand()
        pieces, ratings = table.hands[team], self.ratings
        if team != self.me:
            pieces = [piece if piece in self.seen else UNKNOWN for piece in pieces]
            ratings = self.theirs
        for piece in pieces:
            rating = ratings[piece]
            hand.keep += rating.keep
            if piece.only_if is None or piece.only_if.holds(table, team, piece, None):
                hand.add(piece, rating, True)
            elif rating.later and not table.declared:
                hand.add(piece, rating, False)
        hand.sort()
        return hand

    def _tallies(self, table: Table) -> float:
        me, other = self.me, 1 - self.me
        reds = table.reds[other] - table.reds[me]
        yellows = table.yellows[other] - table.yellows[me]
        return table.goals[me] - table.goals[other] + self.red * (reds + _YELLOW * yellows)

    def _banked(self, table: Table) -> float:
        me, other = self.me, 1 - self.me
        cards = len(table.hands[me]) - len(table.hands[other])
        knowledge = len(table.known[other]) - len(table.known[me])
        value = self._tallies(table) + CARD * (cards + 0.5 * knowledge)
        for piece in self.seen:
            if piece in table.hands[other]:
                rating = self.theirs[piece]
                value -= self.future * rating.keep + 0.2 * self.report.point * rating.usual
        return value

    def _forecast(self, table: Table) -> Forecast:
        other = 1 - self.me
        cards, fielded = len(table.hands[other]), table.players[other]
        if 2 * len(self.seen) <= cards:
            return self.report.forecast(other, 1 - self.role, fielded, cards, self.able)
        doubt = self.report.unit * (0.25 + 0.08 * max(0, cards - len(self.seen)))
        return self._hand(table, other).forecast(fielded, doubt)
