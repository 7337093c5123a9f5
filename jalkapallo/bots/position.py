"""A game boiled down to what its value depends on, and that value, in goals.

Each team will add points until the shot: yours from the cards in your hand, the opponent's as
forecast. That gives the chance of a goal for each turn on which the attacker might declare.
"""

from __future__ import annotations

from math import tanh
from operator import itemgetter
from typing import Final

from jalkapallo.bots.scouting import BLANK, HORIZON, Forecast, Rating
from jalkapallo.engine.state.constants import ATTACK, EVENT, PLAYER
from jalkapallo.engine.state.pieces import Piece

# How far the pair of turns has come.
OWN_TURN: Final = 0
OWN_PLAYER: Final = 1  # the event card has been played, or will not be
THEIR_TURN: Final = 2
THEY_MAY_DECLARE: Final = 3
BEFORE_ANSWER: Final = 4  # the attacker's turn is over, and the defender's has not begun
AFTER_ANSWER: Final = 5

# By role and stage, what is left of the pair: your event card, your player, the opponent's turn.
_LEFT: Final = (
    ((1, 1, 1), (0, 1, 1), (0, 0, 1), (0, 0, 1), (0, 0, 1), (0, 0, 0)),
    ((1, 1, 0), (0, 1, 0), (1, 1, 1), (1, 1, 1), (1, 1, 0), (0, 0, 0)),
)

# When an event card can be played.
_ANY_TURN: Final = 0
_LAST_TURN: Final = 1  # any, and the last is as good as the first
_UNDECLARED: Final = 2
_NOT_YET: Final = 3

# How much of its rating a card in hand counts for. Under 1, a card that does as rated is played.
_THIS_TURN: Final = 0.9
_LATER_TURN: Final = 0.55
_SURPRISE: Final = 1.1  # held for the equalising turn, when the attacker cannot answer
_REFEREE: Final = 0.3  # its moment may never come
_EVENT_SPENT: Final = 0.7  # the chance that an event card in a plan is really played

_SECOND_THOUGHTS: Final = 0.03  # an attacker who waits can still change the plan
_DECLARES: Final = (0.45, 0.33, 0.22)  # a hidden attacker: on its next turn, and those after
_GAIN: Final = itemgetter(0)


class Hand:
    """What a hand can still do in this attack."""

    __slots__ = ("events", "keep", "late", "players", "referees")

    def __init__(self) -> None:
        self.players: list[tuple[float, int, float, Piece]] = []  # gain, shirt, keep
        self.events: list[tuple[float, float, int]] = []  # gain, keep, timing
        self.referees = 0.0  # points from answering the turns to come,
        self.late = 0.0  # and from answering the shot
        self.keep = 0.0  # in goals, if no card were played

    def add(self, piece: Piece, rating: Rating, allowed: bool) -> None:
        """Count on a card. It is `allowed` if its `only if` holds already."""
        gain, kind, habits = rating.gain, rating.kind, rating.habits
        if not allowed:
            gain *= rating.later
        if kind == PLAYER:
            self.players.append((gain, rating.shirt, rating.keep, piece))
        elif kind == BLANK:
            # It may be a player, or a card that needs no turn of its own.
            self.players.append((gain, 2, 0.0, piece))
            self.referees += _REFEREE * gain
        elif gain <= 0:
            return
        elif kind == EVENT:
            if not (allowed or habits.late):
                timing = _NOT_YET
            elif habits.early:
                timing = _UNDECLARED
            else:
                timing = _LAST_TURN if habits.instant else _ANY_TURN
            self.events.append((gain, rating.keep, timing))
        elif habits.at_the_shot and habits.instant:
            self.late += gain
        else:
            self.referees += _REFEREE * gain

    def sort(self) -> None:
        self.players.sort(key=_GAIN, reverse=True)
        self.events.sort(reverse=True)

    def forecast(self, fielded: int, doubt: float) -> Forecast:
        """What an opponent will add with these cards."""
        players, points = self.players.copy(), self.late + self.referees
        forecast = [(self.late, doubt)]
        for turn in range(HORIZON + 1):
            player = next((each for each in players if each[1] <= fielded + 1), None)
            if player is not None:
                players.remove(player)
                points += player[0]
                fielded += 1
            if turn < len(self.events):
                points += _THIS_TURN * self.events[turn][0]
            forecast.append((points, doubt * (1 + 0.15 * turn)))
        return forecast


class Position:
    __slots__ = (
        "banked",
        "drift",
        "fielded",
        "forecast",
        "future",
        "hand",
        "lead",
        "per_turn",
        "role",
        "turns_left",
    )

    def __init__(self, role: int, future: float, hand: Hand, forecast: Forecast) -> None:
        self.role = role
        self.future = future  # how much the cards that are kept will matter
        self.hand = hand
        self.forecast = forecast
        self.banked = 0.0  # goals, bookings and all else that does not hang on the shot
        self.fielded = 0
        self.turns_left = 0  # how many more the attacker may start
        self.lead = 0.0  # your points less the opponent's, as they would be counted
        self.drift = 0.0  # how that changes by itself once another turn starts
        self.per_turn = 0.0  # and what cards in the formations add to it in each pair of turns

    def value(self, stage: int, declared: bool, exact: dict[Piece, float] | None = None) -> float:
        """The best that can be planned from here. `exact` has better gains for some players."""
        hand, future, attacking = self.hand, self.future, self.role == ATTACK
        event, player, theirs = _LEFT[self.role][stage]
        value = self.banked + future * hand.keep
        # The shot comes after `first` to `last` more pairs of turns.
        first = 0 if declared or stage == THEY_MAY_DECLARE else 1
        if attacking:
            last = min(HORIZON, max(1, len(hand.players) + len(hand.events) - player))
        else:
            last = first + len(_DECLARES) - 1
        last = 0 if declared else min(last, self.turns_left)
        if first > last:
            return value

        players, events = hand.players.copy(), hand.events.copy()
        if exact:
            players = [(exact.get(each[3], each[0]), *each[1:]) for each in players]
            players.sort(key=_GAIN, reverse=True)
        lead, shirt = self.lead + hand.late, self.fielded + 1
        if player or theirs or last:
            lead += hand.referees
        spent = best = weights = 0.0
        surprise = not attacking
        for more in range(last + 1):
            if more == 1:
                lead += self.drift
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
                    if not more:
                        if timing >= (_UNDECLARED if declared else _NOT_YET):
                            continue
                        lead += _THIS_TURN * gain
                    elif surprise and timing == _LAST_TURN:
                        lead += _SURPRISE * gain
                        surprise = False
                    else:
                        lead += _LATER_TURN * gain
                    spent += _EVENT_SPENT * keep
                    del events[index]
                    break
            if more < first:
                continue
            reply, doubt = self.forecast[more + theirs]
            margin = lead + (more + 0.5 * (player + theirs)) * self.per_turn - reply
            ahead = 0.5 + 0.5 * tanh(margin / (2 * doubt))  # the chance to win the count
            if attacking:
                plan = ahead - future * spent
                if more and players:
                    plan += _SECOND_THOUGHTS * 4 * ahead * (1 - ahead)
                if more == first or plan > best:
                    best = plan
            else:
                best += _DECLARES[more - first] * (ahead - 1 - future * spent)
                weights += _DECLARES[more - first]
        return value + (best if attacking else best / weights)

    def after_player(self, piece: Piece, rating: Rating, gain: float, declared: bool) -> float:
        """The value once the turn has ended with a player that adds `gain`."""
        players = self.hand.players
        index = [each[3] for each in players].index(piece)
        entry = players.pop(index)
        before = self.lead, self.per_turn, self.fielded
        self.lead += gain
        self.per_turn += rating.per_turn
        self.fielded += 1
        value = self.value(BEFORE_ANSWER if self.role == ATTACK else AFTER_ANSWER, declared)
        self.lead, self.per_turn, self.fielded = before
        players.insert(index, entry)
        return value - self.future * rating.keep
