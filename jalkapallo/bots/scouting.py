"""What the deck lists tell before a ball is kicked. It is worked out once for a run of matches."""

from __future__ import annotations

import functools
import math
import operator
from collections.abc import Sequence
from typing import Final, TypeAlias

from jalkapallo.bots.appraisal import GOAL
from jalkapallo.bots.sums import added_up
from jalkapallo.bots.traits import Prospect, habits_of, prospect_of
from jalkapallo.engine.match_cards import MatchCards
from jalkapallo.engine.state.constants import ATTACK, DEFENCE, PLAYER
from jalkapallo.engine.state.pieces import UNKNOWN, Piece

HORIZON: Final = 6  # the most turns that a bot plans for
BLANK: Final = 3  # a fourth kind of card: one that is face down
_SAMPLE: Final = 200  # cards enough to tell what a deck is like

# What a card in a new hand comes to.
_PLAYED: Final = 0.75  # the chance that an event or referee card finds its use
_REACHED: Final = 0.8  # the chance of getting from one shirt to the next
_OPENER: Final = 0.25  # in units, for a shirt 1

# What a hidden hand comes to.
_PICKED: Final = 1.12  # a team plays its better players
_LOW_SHIRT: Final = 0.45  # how likely one is still in hand, beside a shirt that has just opened
_TRICKS: Final = 0.35  # the share of event and referee cards that changes the count
_SAVED: Final = 0.45  # the share of those that a turn leaves for later
_DOUBT: Final = 0.3  # in units: the least that any forecast may be out by

# By the number of turns left to a team: the points that it will add, and how unsure that is.
Forecast: TypeAlias = list[tuple[float, float]]


class Rating:
    """A card in one role, as flat as the evaluation needs it."""

    __slots__ = ("gain", "habits", "keep", "kind", "later", "pending", "per_turn", "shirt", "usual")

    def __init__(self, piece: Piece, prospect: Prospect, keep: float) -> None:
        self.kind = BLANK if piece.card is UNKNOWN.card else piece.kind
        self.shirt = piece.shirt
        self.habits = habits_of(piece.card.script)
        self.gain = prospect.gain
        self.later = prospect.later
        self.usual = prospect.usual
        self.pending = prospect.pending
        self.per_turn = prospect.per_turn
        self.keep = keep  # in goals: holding it as this attack ends, less drawing a new card


class Ratings(dict[Piece, Rating]):
    """Every card of a match in one role, rated when it is first met."""

    def __init__(self, report: Report, role: int) -> None:
        self.report = report
        self.role = role

    def __missing__(self, piece: Piece) -> Rating:
        rating = self[piece] = self.report.rate(piece, self.role)
        return rating


class Report:
    """The cards of a match, and what each team can be expected to do with a hidden hand."""

    def __init__(self, kit: MatchCards) -> None:
        lists = [pieces[:: 1 + len(pieces) // _SAMPLE] for pieces in kit.lists]
        self.decks = (lists[0], lists[-1])
        self.cards = [piece.card for pieces in lists for piece in pieces]
        points = [card.attack + card.defence for card in self.cards if card.kind == "player"]
        self.unit = max(1.0, _mean(points) / 2)  # an average player's points
        self.point = 1 / (GOAL * self.unit)  # in goals
        self._prospects: dict[tuple[str, int], Prospect] = {}
        self._forecasts: dict[tuple[int, int, int, int, float], Forecast] = {}
        self._squads: dict[tuple[int, int], _Squad] = {}
        self.ratings = (Ratings(self, ATTACK), Ratings(self, DEFENCE))
        # By role: what a new card adds to a hand, in points.
        self.fresh = [
            _mean([self._held(piece, role) for pieces in lists for piece in pieces])
            for role in (ATTACK, DEFENCE)
        ]
        # Face-down cards that the engine can tell apart, for each deck list.
        self.blanks = [
            _blanks(pieces[0].owner, len(pieces)) if pieces else [] for pieces in kit.lists
        ]

    def rate(self, piece: Piece, role: int) -> Rating:
        if piece.card is UNKNOWN.card:
            gain = self.fresh[role]
            return Rating(piece, Prospect(gain, 1.0, gain, 0.0, 0.0), 0.0)
        # Roles alternate. A card may also sit out the next attack for the sake of the one after.
        edge = self._held(piece, 1 - role) - self.fresh[1 - role]
        if piece.kind != PLAYER:
            edge = max(edge, self._held(piece, role) - added_up(self.fresh))
        keep = edge * self.point * (0.6 if piece.kind == PLAYER else 0.7)
        return Rating(piece, self._prospect(piece, role), min(keep, 0.4))

    def _prospect(self, piece: Piece, role: int) -> Prospect:
        key = piece.id, role
        if key not in self._prospects:
            self._prospects[key] = prospect_of(piece.card, self.cards, self.unit, role)
        return self._prospects[key]

    def _held(self, piece: Piece, role: int) -> float:
        """The points that a card adds to a new hand."""
        usual = max(0.0, self._prospect(piece, role).usual)
        if piece.kind != PLAYER:
            return _PLAYED * usual
        # A shirt 1 opens the way for the others, and a high shirt may never be reached.
        reached = _REACHED ** (piece.shirt - 1)
        return 0.8 * usual * reached + (_OPENER * self.unit if piece.shirt == 1 else 0.0)

    def forecast(self, team: int, role: int, fielded: int, hand: int, able: float) -> Forecast:
        """What a hidden hand will add, if the chance that it is not stuck is `able`."""
        key = team, role, fielded if fielded < 11 else 11, hand if hand < 12 else 12, able
        found = self._forecasts.get(key)
        if found is None:
            found = self._forecasts[key] = self._forecast(*key)
        return found

    def _forecast(self, team: int, role: int, fielded: int, hand: int, able: float) -> Forecast:
        if (team, role) not in self._squads:
            gains = [(piece, self._prospect(piece, role).usual) for piece in self.decks[team]]
            self._squads[team, role] = _Squad(gains, self.unit)
        squad = self._squads[team, role]
        trick_mean, trick_variance = hand * squad.trick, hand * squad.trick_squared
        floor = (_DOUBT * self.unit) ** 2
        forecast = [(0.15 * trick_mean, floor / 2 + 0.15 * trick_variance)]
        mean = square = expected = 0.0  # of the players' points; `expected` if all turns are used
        for turn in range(1, HORIZON + 2):
            count = fielded + turn
            share, one, one_squared = squad.by_shirt[min(count, len(squad.by_shirt)) - 1]
            # One card more than it has, because unplayable shirts pile up from earlier attacks.
            able *= _one_more(count - 1, fielded + hand + 1, share) if turn <= hand else 0.0
            mean += able * one
            square += able * (one_squared + 2 * one * expected)
            expected += one
            used = 1 - _SAVED**turn
            variance = max(0.0, square - mean * mean) + used * trick_variance + floor
            forecast.append((mean + used * trick_mean, variance))
        # A logistic curve of this scale is close to the normal one.
        return [(mean, math.sqrt(variance) / 1.7) for mean, variance in forecast]


class _Squad:
    """What a card from one deck adds in one role: means, and means of squares."""

    def __init__(self, gains: list[tuple[Piece, float]], unit: float) -> None:
        size = max(1, len(gains))
        players = [(piece.shirt, max(0.0, gain)) for piece, gain in gains if piece.kind == PLAYER]
        tricks = [min(max(0.0, gain), 1.5 * unit) for piece, gain in gains if piece.kind != PLAYER]
        self.trick = _TRICKS * added_up(tricks) / size
        self.trick_squared = _TRICKS * added_up(gain * gain for gain in tricks) / size
        # For the first player, the second and so on: the share of cards that will do, and its gain.
        self.by_shirt: list[tuple[float, float, float]] = []
        for count in range(1, max((shirt for shirt, _ in players), default=0) + 2):
            allowed = [_PICKED * gain for shirt, gain in players if shirt <= count]
            shirts = [shirt for shirt, _ in players if shirt <= count]
            weights = [1.0 if shirt == count else _LOW_SHIRT for shirt in shirts]
            squares = [gain * gain for gain in allowed]
            self.by_shirt.append(
                (len(allowed) / size, _mean(allowed, weights), _mean(squares, weights))
            )


@functools.lru_cache(maxsize=64)
def scout(kit: MatchCards) -> Report:
    return Report(kit)


@functools.lru_cache(maxsize=4096)
def _one_more(played: int, cards: int, share: float) -> float:
    """The chance that cards which held `played` fitting ones hold another."""
    if not played:
        return 1 - (1 - share) ** (2 * cards)  # H3 gives a second try
    exactly = [
        math.comb(cards, count) * share**count * (1 - share) ** (cards - count)
        for count in range(played, cards + 1)
    ]
    return added_up(exactly[1:]) / (added_up(exactly) or 1.0)


@functools.lru_cache(maxsize=16)
def _blanks(owner: int, count: int) -> list[Piece]:
    return [Piece(UNKNOWN.card, UNKNOWN.program, owner) for _ in range(count)]


def _mean(values: Sequence[float], weights: Sequence[float] | None = None) -> float:
    # By hand, for `fmean` rounds differently from Python 3.12 on.
    weights = weights or [1.0] * len(values)
    return math.fsum(map(operator.mul, values, weights)) / math.fsum(weights) if values else 0.0
