"""Trying a move: the engine plays it out on a copy, until nothing is pending.

Hidden cards stay face down and count as average ones, and a die is tried with every face. Only
a script that looks at hidden cards is tried on samples.
"""

from __future__ import annotations

import functools
from operator import itemgetter
from typing import Final

from jalkapallo.bots.judgement import Judge
from jalkapallo.bots.sums import added_up
from jalkapallo.engine.access import cards_of, game_of
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run
from jalkapallo.engine.match import View
from jalkapallo.engine.moves import NO, OPTION_1, PASS, YES, Move
from jalkapallo.engine.rng import Dice
from jalkapallo.engine.rules.flow import take_step
from jalkapallo.engine.rules.moments import Moment
from jalkapallo.engine.secrecy.dealing import unseen
from jalkapallo.engine.state import points
from jalkapallo.engine.state.constants import ATTACK, DEFENCE, SCORES, SHOOTS
from jalkapallo.engine.state.pieces import UNKNOWN, Piece

# Six runs of dice. Each roll shows every face once, and sums of them spread as they should.
_ROLLS: Final = (
    (1, 3, 5, 2),
    (2, 6, 2, 4),
    (3, 1, 3, 6),
    (4, 4, 6, 1),
    (5, 2, 1, 3),
    (6, 5, 4, 5),
)
NOTHING: Final = 1e-9  # a difference in value that is only rounding
_SAMPLES: Final = 2
_BRANCHES: Final = 8  # how many choices one try may look into; after that it takes the first
_LONGEST: Final = 16  # answers in a row that one try follows


class Lookahead:
    __slots__ = ("_blind", "_branches", "_rolled", "_samples", "_view", "judge")

    def __init__(self, view: View) -> None:
        self._view = view
        self.judge = Judge(view)
        self._blind: Game | None = None
        self._samples: list[Game] = []
        self._branches = 0
        self._rolled = False

    def play(self, piece: Piece, *, peeks: bool = False, declaring: bool = False) -> float:
        peeks = peeks or self.judge.ratings[piece].habits.peeks
        return self.value(piece.play, peeks=peeks, declaring=declaring)

    def value(self, move: Move, *, peeks: bool = False, declaring: bool = False) -> float:
        """What the move leads to, on average.

        If it `peeks`, hidden cards decide what it does. If `declaring`, that is done first.
        """
        if peeks:
            if not self._samples:
                blind = game_of(self._view)
                hidden = unseen(blind, cards_of(self._view).lists)
                for sample in range(_SAMPLES):
                    mixed = [[cards[n] for n in _order(len(cards), sample)] for cards in hidden]
                    self._samples.append(_turned_up(blind, mixed, sample))
            return (
                added_up([self._expected(game, move, declaring) for game in self._samples])
                / _SAMPLES
            )
        if self._blind is None:
            self._blind = _turned_up(game_of(self._view), self.judge.report.blanks, 0)
        return self._expected(self._blind, move, declaring)

    def _expected(self, start: Game, move: Move, declaring: bool) -> float:
        self._rolled = False
        value = 0.0
        for rolls in _ROLLS:
            self._branches = _BRANCHES
            game = start.on(start.table.copy(Dice(start.table.dice.state, rolls)))
            game.always_ask = False
            if declaring:
                game.table.goal_declared(game.mover)
            value += self._played_out(game, move)
            if not self._rolled:
                return value
        return value / len(_ROLLS)

    def _played_out(self, game: Game, move: Move) -> float:
        answers = 0
        while True:
            _resolve(game, move)
            answers += 1
            if answers == _LONGEST:  # a loop, perhaps: judge the table as it has become
                game.stack.clear()
                game.legal = ()
            if not game.legal:
                if len(game.table.dice.rolls) < len(_ROLLS[0]):
                    self._rolled = True
                return self.judge.value(game)
            move, *others = _candidates(game, self.judge)
            if others and self._branches > 0:
                self._branches -= len(others)
                pick = max if game.to_act == self.judge.me else min
                values = [self._played_out(game.clone(), other) for other in others]
                return pick(self._played_out(game, move), *values)


def best(options: list[tuple[float, Move]]) -> tuple[float, Move]:
    """Of equals, the first."""
    return max(options, key=itemgetter(0))


def playable(game: Game) -> list[Piece]:
    """The cards that the legal moves play."""
    legal = game.legal
    return distinct([piece for piece in game.table.hands[game.to_act] if piece.play in legal])


def distinct(pieces: list[Piece]) -> list[Piece]:
    """Of each card, the copy that a move means."""
    found: dict[str, Piece] = {}
    for piece in pieces:
        found.setdefault(piece.id, piece)
    return list(found.values())


def _candidates(game: Game, judge: Judge) -> tuple[Move, ...]:
    """The answers worth a look when a move leads to a further question, the safest first."""
    legal, frame = game.legal, game.stack[-1]
    if isinstance(frame, Moment):
        last_chance = frame.moment in (SHOOTS, SCORES) and game.to_act == judge.me
        return legal[::-1] if last_chance else (PASS,)
    if len(legal) == 1 or legal[0] == OPTION_1:
        return legal
    return (NO, YES) if legal[0] == YES else (ranked(game, judge)[0],)


def ranked(game: Game, judge: Judge) -> list[Move]:
    """The moves of a `choose` or a discard, with the likeliest to suit the chooser first."""
    table, team = game.table, game.to_act
    script = game.stack[-1]
    assert isinstance(script, Run)
    own, others = (judge.ratings, judge.theirs)[:: 1 if team == judge.me else -1]
    habits = own[script.source].habits
    pieces = game.offered or table.hands[team]
    worth: dict[Move, float] = {}  # to the chooser
    if pieces[0] in table.formations[0] or pieces[0] in table.formations[1]:
        role = ATTACK if team == table.attacker else DEFENCE
        for move, piece in zip(game.legal, pieces, strict=True):
            if piece in table.formations[team]:
                worth[move] = 0.1 + points.worth(table, piece, role) + own[piece].per_turn
            else:
                worth[move] = -points.worth(table, piece, 1 - role) - others[piece].per_turn
    else:
        other_hand = set(table.hands[1 - team])
        for piece in pieces:
            holder = 1 - team if piece in other_hand else team
            rating = (own if holder == team else others)[piece]
            out_of_reach = max(0, rating.shirt - table.players[holder] - 1)
            held = rating.usual * (1.1 if habits.fields else 0.7) ** out_of_reach
            held += 0.5 * judge.future * rating.keep / judge.report.point
            worth[piece.choose] = held if holder == team else -held
    harms = game.offered is None or habits.harms
    return sorted(game.legal, key=worth.__getitem__, reverse=not harms)


def _resolve(game: Game, move: Move) -> None:
    """As `flow.make_move`, but it stops before the next turn, or the next attack's draws."""
    game.legal = ()
    if game.stack:
        game.stack[-1].answer(game, move)
    else:
        take_step(game, move)
    while game.stack and not game.legal:
        game.stack[-1].advance(game)


@functools.lru_cache(maxsize=512)
def _order(size: int, sample: int) -> list[int]:
    """One fixed shuffle serves: it is as blind to the real order as a new one would be."""
    return Dice(2 * size + sample).shuffled(list(range(size)))


def _turned_up(blind: Game, lists: list[list[Piece]], seed: int) -> Game:
    """A copy with a piece of its own for each face-down card, from a list for each deck."""
    game = blind.on(blind.table.copy(Dice(seed)))
    hand = game.table.hands[1 - game.to_act]
    spare: list[Piece] = []
    for deck, pieces in zip(game.table.decks, lists, strict=False):
        count = _fill(deck, pieces)
        spare += pieces[count : count + len(hand)]
    _fill(hand, spare)
    return game


def _fill(zone: list[Piece], pieces: list[Piece]) -> int:
    """Face-down cards come last in their zone."""
    if not zone or zone[-1] is not UNKNOWN:
        return 0
    seen = zone.index(UNKNOWN)
    count = len(zone) - seen
    zone[seen:] = pieces[:count]
    return count
