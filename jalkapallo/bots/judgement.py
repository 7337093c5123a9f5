"""How good a position is for one team, in goals.

Each team will add points until the shot: yours from the cards in your hand, the opponent's as
forecast. That gives the chance of a goal for each turn on which the attacker might declare. To
it are added the score, the bookings, and what the hand is worth in the next attack.
"""

from __future__ import annotations

import copy
from math import tanh
from operator import itemgetter
from typing import Final

from jalkapallo.bots.scouting import BLANK, HORIZON, Forecast, Report
from jalkapallo.bots.tuning import P
from jalkapallo.engine.flow import regular_attacks
from jalkapallo.engine.game import IN_TURN, MAY_DECLARE, MAY_PLAY_PLAYER, NEW_ATTACK, NEW_TURN, Game
from jalkapallo.engine.names import ATTACK, DEFENCE, EVENT, FORMATION, HAND, PLAYER
from jalkapallo.engine.pieces import UNKNOWN, Piece
from jalkapallo.engine.points import total
from jalkapallo.engine.table import Table

# How likely a hidden attacker is to declare on its next turn, the one after, and so on.
_DECLARES: Final = (0.45, 0.33, 0.22)
_FIRST: Final = itemgetter(0)

# When an event card can be played, or is best played.
_ANY_TURN: Final = 0
_LAST_TURN: Final = 1
_UNDECLARED: Final = 2
_NOT_YET: Final = 3


class Hand:
    """What a hand can still do in this attack, best cards first."""

    __slots__ = ("events", "keep", "late", "players", "referees")

    def __init__(self) -> None:
        self.players: list[tuple[float, int, float, Piece]] = []  # gain, shirt, keep
        self.events: list[tuple[float, float, int]] = []  # gain, keep, timing
        self.referees = 0.0  # points from answering the turns to come,
        self.late = 0.0  # and from answering the shot
        self.keep = 0.0


class Position:
    """A game, boiled down to what its value depends on."""

    __slots__ = ("banked", "drift", "fielded", "forecast", "hand", "lead", "per_turn", "turns_left")

    banked: float  # goals, bookings and all else that does not hang on the shot
    drift: float  # how the lead changes by itself once another turn starts
    fielded: int
    forecast: Forecast
    hand: Hand
    lead: float  # your points less the opponent's, as they would be counted
    per_turn: float  # what the cards in formations add to that in each pair of turns
    turns_left: int  # how many more the attacker may start

    def knowing(self, gains: dict[Piece, tuple[float, float]], turn: int) -> Position:
        """The same, with measured gains in the place of guesses: 0 on this turn, 1 on the next."""
        players = [
            (gains[piece][turn] if piece in gains else gain, shirt, keep, piece)
            for gain, shirt, keep, piece in self.hand.players
        ]
        if players == self.hand.players:
            return self
        twin = copy.copy(self)
        twin.hand = copy.copy(self.hand)
        twin.hand.players = sorted(players, key=_FIRST, reverse=True)
        return twin


class Judge:
    """Values what may follow from one decision, for the team that is to make it."""

    __slots__ = ("able", "future", "me", "ratings", "red", "report", "role", "seen", "theirs")

    def __init__(self, report: Report, game: Game, me: int) -> None:
        table = game.table
        self.report = report
        self.me = me
        self.role = ATTACK if table.attacker == me else DEFENCE
        self.ratings = report.ratings[self.role]
        self.theirs = report.ratings[1 - self.role]
        left = regular_attacks(game.variant) - table.attack_number
        if left <= 0:
            left = int(left + 2 * game.variant.extra_attacks > 0)
        self.future = 1.0 if left > 1 else 0.7 * left
        self.red = P.red * min(left, 12) + 0.001

        # Only these are known. In a sample, the rest of that hand is made up.
        self.seen = [piece for piece in table.hands[1 - me] if piece is not UNKNOWN]
        self.able = _able(game, 1 - me, self.seen)

    def value(self, game: Game) -> float:
        """The value of a game with nothing pending. Its table is used up."""
        table = game.table
        if game.phase == NEW_ATTACK:
            hand = self._hand(table, self.me)
            return self._banked(table) + self.future * hand.keep
        declared = table.declared
        position = self.read(game)
        mine = game.mover == self.me
        if game.phase == IN_TURN:
            if not mine:
                return self.rate(position, declared, 0, 0, 1, game.step == MAY_DECLARE)
            if game.step == MAY_PLAY_PLAYER:
                return self.rate(position, declared, 0, 1, 0)
            waiting = self.rate(position, declared, 1, 1, 0)
            if game.step == MAY_DECLARE:
                return max(waiting, self.rate(position, True, 1, 1, 0))
            return waiting
        attacked = game.phase != NEW_TURN and game.mover == table.attacker
        if attacked and not declared and not game.acted:
            position.turns_left = 0  # H6
        return self.rate(position, declared, 0, 0, 0, between=not attacked)

    def read(self, game: Game) -> Position:
        """The game's table is used up: points are read as they will be with the GOAL card down."""
        table, me, role = game.table, self.me, self.role
        position = Position()
        position.hand = self._hand(table, me)
        position.banked = self._banked(table)
        position.fielded = table.players[me]
        position.forecast = self._forecast(table)
        position.turns_left = game.variant.max_turns - table.turn
        if not table.declared:
            table.goal_declared(table.attacker)
        points = self._points(table)
        lead = points - 0.5 if role == ATTACK else points + 0.5  # P12
        per_turn = 0.0
        timed = False
        for team, ratings, sign in ((me, self.ratings, 1), (1 - me, self.theirs, -1)):
            for piece in table.formations[team]:
                if piece.card.script:
                    rating = ratings[piece]
                    lead += sign * rating.pending
                    per_turn += sign * rating.per_turn
                    timed = timed or rating.habits.timed
        position.lead = lead
        position.per_turn = per_turn
        position.drift = self._points_next_turn(table) - points if timed else 0
        return position

    def _points(self, table: Table) -> int:
        return total(table, self.me, self.role) - total(table, 1 - self.me, 1 - self.role)

    def _points_next_turn(self, table: Table) -> int:
        table.turn_started(table.attacker, table.turn + 1)
        points = self._points(table)
        table.turn_started(table.attacker, table.turn - 1)
        return points

    def measure(self, table: Table, players: list[Piece]) -> dict[Piece, tuple[float, float]]:
        """What players would add to a table that has been read, on this turn and by the next.

        Those that would set a script running are left out.
        """
        me, ratings = self.me, self.ratings
        watched = False
        for piece in table.formations[0] + table.formations[1]:
            if piece.card.script:
                habits = ratings[piece].habits
                if habits.answers_plays:
                    return {}
                watched = watched or habits.watches
        gains: dict[Piece, tuple[float, float]] = {}
        before = None
        for piece in players:
            if piece.program.has_steps:
                continue
            rating = ratings[piece]
            now = later = piece.points[self.role]
            if watched or piece.program.auras:
                if before is None:
                    before = self._points(table)
                table.played(me, table.hands[me].index(piece), None)
                table.fielded()
                now = later = self._points(table) - before
                if rating.habits.timed:
                    later = self._points_next_turn(table)
                table.moved(FORMATION, me, len(table.formations[me]) - 1, HAND, me, True)
                if rating.habits.timed:
                    later -= self._points_next_turn(table)
            gains[piece] = now + rating.pending, later + rating.pending
        return gains

    def with_player(
        self, position: Position, piece: Piece, gain: tuple[float, float], declared: bool
    ) -> float:
        """The value after a turn that ends with a measured player, without playing it out."""
        players, rating = position.hand.players, self.ratings[piece]
        index = [entry[3] for entry in players].index(piece)
        entry = players.pop(index)
        lead, per_turn = position.lead, position.per_turn
        position.lead += gain[0 if declared else 1]
        position.per_turn += rating.per_turn
        position.fielded += 1
        value = self.rate(position, declared, 0, 0, 0, between=self.role != ATTACK)
        position.lead, position.per_turn = lead, per_turn
        position.fielded -= 1
        players.insert(index, entry)
        return value - self.future * rating.keep - P.card

    def rate(
        self,
        position: Position,
        declared: bool,
        event: int,
        player: int,
        their_turn: int,
        may_declare: bool = False,
        between: bool = False,
    ) -> float:
        """The value of a position at some point of a turn.

        Args:
            position: From `read`.
            declared: Whether the GOAL card is down.
            event: 1 if you can still play an event card on this turn,
            player: and 1 if a player.
            their_turn: 1 if the opponent is in its turn.
            may_declare: Whether the opponent can still declare on it.
            between: Whether the defender's turn is over, and the attacker's has not begun.
        """
        hand, attacking = position.hand, self.role == ATTACK
        if attacking:
            their_turn = 0 if between else 1
        elif not (player or between):
            player = event = 1  # the answer to the attacker's turn
        value = position.banked + self.future * hand.keep
        first = 0 if declared or may_declare else 1
        last = 0 if declared else min(position.turns_left, HORIZON)
        if first > last:
            return value
        if attacking:
            last = min(last, max(1, len(hand.players) + len(hand.events) - player))
        else:
            last = min(last, first + len(_DECLARES) - 1)

        players, events, future = hand.players.copy(), hand.events.copy(), self.future
        lead, shirt = position.lead + hand.late, position.fielded + 1
        if player or their_turn or last:
            lead += hand.referees
        spent = best = weights = 0.0
        surprise = not attacking
        for more in range(last + 1):
            if more == 1:
                lead += position.drift
            if more or player:
                for index, (gain, needs, keep, _) in enumerate(players):
                    if needs <= shirt:
                        lead += gain
                        spent += keep
                        shirt += 1
                        del players[index]
                        break
            if more or event:
                for index, (gain, keep, timing) in enumerate(events):
                    if more or timing < (_UNDECLARED if declared else _NOT_YET):
                        if surprise and more and timing == _LAST_TURN:
                            lead += P.surprise * gain  # the attacker does not count on it
                            surprise = False
                        elif timing == _UNDECLARED and more:
                            lead += 0.5 * gain
                        else:
                            lead += gain * (P.event_later if more else P.event_now)
                        spent += 0.7 * keep
                        del events[index]
                        break
            if more >= first:
                reply, doubt = position.forecast[more + their_turn]
                turns = more + 0.5 * (player + their_turn)
                ahead = 0.5 * tanh((lead + turns * position.per_turn - reply) / (2 * doubt))
                if not attacking:
                    weight = _DECLARES[more - first]
                    best += weight * (ahead - 0.5 - future * spent)
                    weights += weight
                else:
                    # Whoever waits can still change their mind.
                    plan = ahead + 0.5 - future * spent
                    if more and players:
                        plan += P.option * (1 - 4 * ahead * ahead)
                    if more == first or plan > best:
                        best = plan
        return value + (best if attacking else best / weights)

    def _hand(self, table: Table, team: int) -> Hand:
        hand = Hand()
        mine = team == self.me
        ratings = self.ratings if mine else self.theirs
        for piece in table.hands[team]:
            rating = ratings[piece if mine or piece in self.seen else UNKNOWN]
            hand.keep += rating.keep
            gain, kind = rating.gain, rating.kind
            only_if = piece.program.only_if
            allowed = only_if is None or only_if.holds(table, team, piece, None)
            if not allowed:
                if not rating.later or table.declared:
                    continue
                gain *= rating.later
            if kind == PLAYER:
                hand.players.append((gain, rating.shirt, rating.keep, piece))
            elif kind == BLANK:
                # Part of it may be a player, and part a card that needs no turn of its own.
                hand.players.append((gain, 2, 0.0, piece))
                hand.referees += 0.3 * gain
            elif gain <= 0:
                continue
            elif kind == EVENT:
                habits = rating.habits
                if not (allowed or habits.late):
                    timing = _NOT_YET
                elif habits.early:
                    timing = _UNDECLARED
                else:
                    timing = _LAST_TURN if habits.instant else _ANY_TURN
                hand.events.append((gain, rating.keep, timing))
            elif rating.habits.at_the_shot and rating.habits.instant:
                hand.late += gain
            else:
                hand.referees += P.referee * gain
        hand.players.sort(key=_FIRST, reverse=True)
        hand.events.sort(reverse=True)
        return hand

    def _banked(self, table: Table) -> float:
        me, other = self.me, 1 - self.me
        bookings = table.reds[other] - table.reds[me]
        bookings_due = 0.4 * (table.yellows[other] - table.yellows[me])
        cards = len(table.hands[me]) - len(table.hands[other])
        knowledge = len(table.known[other]) - len(table.known[me])
        value = table.goals[me] - table.goals[other] + self.red * (bookings + bookings_due)
        value += P.card * (cards + 0.5 * knowledge)
        for piece in self.seen:
            if piece in table.hands[other]:
                rating = self.theirs[piece]
                value -= self.future * rating.keep + 0.2 * self.report.point * rating.usual
        return value

    def _forecast(self, table: Table) -> Forecast:
        other, report = 1 - self.me, self.report
        cards, fielded = table.hands[other], table.players[other]
        if 2 * len(self.seen) <= len(cards):
            return report.forecast(other, 1 - self.role, fielded, len(cards), self.able)
        hand = self._hand(table, other)
        points = hand.late + hand.referees
        doubt = report.unit * (0.25 + 0.08 * max(0, len(cards) - len(self.seen)))
        forecast = [(hand.late, doubt)]
        for turn in range(HORIZON + 1):
            player = next((each for each in hand.players if each[1] <= fielded + 1), None)
            if player is not None:
                hand.players.remove(player)
                points += player[0]
                fielded += 1
            if turn < len(hand.events):
                points += P.event_now * hand.events[turn][0]
            forecast.append((points, doubt * (1 + 0.15 * turn)))
        return forecast


def _able(game: Game, team: int, seen: list[Piece]) -> float:
    """H5: a team with fewer players than turns is stuck, unless it has lost some of them."""
    table = game.table
    turns = table.turn
    if team == table.attacker:
        turns -= game.mover == team and game.phase == IN_TURN
    else:
        turns -= game.mover != team or game.phase == IN_TURN
    missing = turns - table.players[team]
    if missing <= 0 or any(0 < piece.shirt <= table.players[team] + 1 for piece in seen):
        return 1.0
    if game.variant.draw_per_turn or not game.variant.must_play_player:
        return 0.6
    # What has left the hands and is not on the table lies on top of the pile.
    teams = (0, 1) if table.shared else (team,)
    gone = sum(
        game.variant.hand_size - table.reds[t] - len(table.hands[t]) - len(table.formations[t])
        for t in teams
    )
    recent = table.piles[team][-gone:] if gone > 0 else []
    return 0.8 if sum(piece.kind == PLAYER for piece in recent) >= missing else P.stuck
