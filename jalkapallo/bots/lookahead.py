"""Trying a move: the engine plays it out on a copy, until nothing is pending.

Hidden cards stay face down and count as average ones, and a die is tried with every face. Only
a script that looks at hidden cards is tried on samples.
"""

from __future__ import annotations

from typing import Final

from jalkapallo.bots.judgement import Judge
from jalkapallo.bots.scouting import Report
from jalkapallo.engine.flow import _take_step as take_step
from jalkapallo.engine.game import Game
from jalkapallo.engine.moments import Moment
from jalkapallo.engine.moves import NO, PASS, Move
from jalkapallo.engine.names import SCORES, SHOOTS
from jalkapallo.engine.pieces import UNKNOWN, Piece
from jalkapallo.engine.rng import Dice
from jalkapallo.engine.view import View

# Six runs of dice. Each roll shows every face once, and sums of them spread as they should.
_ROLLS: Final = (
    (1, 3, 5, 2),
    (2, 6, 2, 4),
    (3, 1, 3, 6),
    (4, 4, 6, 1),
    (5, 2, 1, 3),
    (6, 5, 4, 5),
)
_SAMPLES: Final = 2
_BRANCHES: Final = 8  # how many choices one try may look into; after that it takes the first


class Lookahead:
    __slots__ = ("_blind", "_branches", "_rolled", "_samples", "_view", "judge")

    def __init__(self, view: View, report: Report) -> None:
        self._view = view
        self.judge = Judge(report, view._game, view._team)
        self._blind: Game | None = None
        self._samples: list[Game] = []
        self._branches = 0
        self._rolled = False

    def value(self, move: Move, *, peeks: bool = False) -> float:
        """What the move leads to, on average. If it `peeks`, hidden cards decide what it does."""
        if peeks:
            if not self._samples:
                self._samples = [self._view._deal(seed) for seed in range(_SAMPLES)]
            return sum([self._expected(game, move) for game in self._samples]) / _SAMPLES
        if self._blind is None:
            self._blind = _with_blanks(self._view._game, self.judge.report)
        return self._expected(self._blind, move)

    def _expected(self, start: Game, move: Move) -> float:
        self._rolled = False
        value = 0.0
        for rolls in _ROLLS:
            self._branches = _BRANCHES
            game = start.on(start.table.copy(Dice(start.table.dice.state, rolls)))
            game.always_ask = False
            value += self._played_out(game, move)
            if not self._rolled:
                return value
        return value / len(_ROLLS)

    def _played_out(self, game: Game, move: Move) -> float:
        while True:
            _resolve(game, move)
            if not game.legal:
                if len(game.table.dice.rolls) < len(_ROLLS[0]):
                    self._rolled = True
                return self.judge.value(game)
            move, *others = self.candidates(game)
            if others and self._branches > 0:
                self._branches -= len(others)
                pick = max if game.to_act == self.judge.me else min
                values = [self._played_out(game.clone(), other) for other in others]
                return pick(self._played_out(game, move), *values)

    def candidates(self, game: Game) -> tuple[Move, ...]:
        """The answers worth a look when a move leads to a further question, the safest first."""
        legal, frame = game.legal, game.stack[-1]
        if isinstance(frame, Moment):
            last_chance = frame.moment in (SHOOTS, SCORES) and game.to_act == self.judge.me
            return legal[::-1] if last_chance else (PASS,)
        if len(legal) <= 2:
            return legal[::-1] if NO in legal else legal
        # Whether the card is to be helped or harmed, it will be the best or the worst.
        ranked = self.ranked(game)
        return (ranked[0], ranked[-1]) if game.offered else (ranked[0],)

    def ranked(self, game: Game) -> list[Move]:
        """The moves of a `choose` or a discard, from the card that matters least to the most."""
        table, judge, team = game.table, self.judge, game.to_act
        pieces = game.offered or table.hands[team]
        worth: dict[Move, float] = {}
        if pieces[0] in table.formations[0] or pieces[0] in table.formations[1]:
            for move, piece in zip(game.legal, pieces, strict=True):
                mine = piece in table.formations[judge.me]
                gain = (judge.ratings if mine else judge.theirs)[piece].gain
                # An opposing player's points are as many against, which puts them at the far end.
                worth[move] = gain + 0.1 if piece in table.formations[team] else -gain
        else:
            ratings = judge.ratings if team == judge.me else judge.theirs
            for piece in pieces:
                rating = ratings[piece]
                out_of_reach = max(0, rating.shirt - table.players[team] - 1)
                worth[piece.choose] = rating.usual * 0.7**out_of_reach + rating.keep
        return sorted(game.legal, key=worth.__getitem__)


def _resolve(game: Game, move: Move) -> None:
    """As `flow.make_move`, but it stops before the next turn, or the next attack's draws."""
    game.legal = ()
    if game.stack:
        game.stack[-1].answer(game, move)
    else:
        take_step(game, move)
    while game.stack and not game.legal:
        game.stack[-1].advance(game)


def _with_blanks(blind: Game, report: Report) -> Game:
    """A copy in which each face-down card is a piece of its own, so that scripts can move it."""
    game = blind.on(blind.table.copy(Dice(0)))
    table = game.table
    spare: list[Piece] = []
    for owner, blanks in enumerate(report.blanks):
        count = _cover(table.decks[owner], blanks)
        spare += blanks[count : count + len(table.hands[1 - game.to_act])]
    _cover(table.hands[1 - game.to_act], spare)
    return game


def _cover(zone: list[Piece], blanks: list[Piece]) -> int:
    """Face-down cards come last in their zone."""
    if not zone or zone[-1] is not UNKNOWN:
        return 0
    seen = zone.index(UNKNOWN)
    count = len(zone) - seen
    zone[seen:] = blanks[:count]
    return count
