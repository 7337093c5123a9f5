"""Trying a move: the engine plays it on a copy until nothing is pending, and a judge looks.

The work is counted, in events and cards handled, so it is bounded whatever the cards do.
"""

from __future__ import annotations

from operator import itemgetter
from typing import Final

from jalkapallo.bots.beliefs.stand_ins import ROLLS, SAMPLES, StandIns, copy_of
from jalkapallo.engine.events import Counted
from jalkapallo.engine.machine.game import END_OF_TURN, MAY_PLAY_EVENT, Game
from jalkapallo.engine.moves import PASS, Move
from jalkapallo.engine.rules.flow import answer, proceed
from jalkapallo.engine.rules.moments import Moment
from jalkapallo.engine.rules.shot import is_shooting
from jalkapallo.engine.state import points
from jalkapallo.engine.state.constants import ATTACK, DEFENCE
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.state.table import Table

NOTHING: Final = 1e-9  # a difference in value that is only rounding
_FEW_SAMPLES: Final = 2  # where there is no die to show every face
_A_MOVE: Final = 4  # as much work as this many events
_ALLOWANCE: Final = 400  # work for one move; past it, no more answers or samples are compared
_OVERDRAFT: Final = 40  # and past this much more, the table is judged as it has become
_USUAL_CHAIN: Final = 8  # moments and choices in a turn: each time as many shrink the allowance


class Judge:
    """Values what may follow from one team's decision, in goals."""

    def __init__(self, game: Game, team: int) -> None:
        self.me = team
        self.role = role_of(game.table, team)
        self.held = game.table.hands[team]
        self.plays_the_shot = False  # whether a try goes on to the count, once the turns are over

    def value(self, game: Game) -> float:
        """The game's table is used up."""
        raise NotImplementedError

    def worth(self, piece: Piece, role: int) -> float:
        """Roughly what a card that is not in play is worth to its holder, in points."""
        return float(piece.points[role])


class Lookahead:
    def __init__(self, judge: Judge, stand_ins: StandIns, blind: Game) -> None:
        self.judge = judge
        self.work = _A_MOVE
        self._stand_ins = stand_ins
        self._blind = blind
        self._allowance = 1 + _ALLOWANCE // chain_of(blind) ** 2
        self._limit = 0
        self._samples = 1

    def value(self, move: Move, chancy: bool = False) -> float:
        """What a move leads to, on average if it is `chancy` or a die is rolled."""
        self._limit = self.work + self._allowance
        self._samples = _FEW_SAMPLES if chancy else 1
        value = 0.0
        sample = 0
        while sample < self._samples and self.work < self._limit:
            value += self._follow(self._stand_ins.laid_in(self._blind, sample), move)
            sample += 1
        return value / sample

    def sampled(self, move: Move, sample: int) -> float:
        """What a move leads to on one sample."""
        self._limit = self.work + self._allowance // 4
        return self._follow(self._stand_ins.laid_in(self._blind, sample), move)

    def _follow(self, game: Game, move: Move) -> float:
        self._settle(game, move)
        while game.legal and self.work <= self._limit + _OVERDRAFT:
            moves = self._answers(game)
            if len(moves) > 1 and self.work < self._limit:
                return self._compare(game, moves)
            self._settle(game, moves[0])
        if len(game.table.dice.rolls) < len(ROLLS[0]):
            self._samples = SAMPLES
        return self.judge.value(game)

    def _settle(self, game: Game, move: Move) -> None:
        """Make a move, and play on until a team is asked or nothing is pending."""
        table, judge = game.table, self.judge
        work = self.work + _A_MOVE + len(table.hands[judge.me]) // 2 - len(table.log)
        answer(game, move)
        while not game.legal and work + len(table.log) <= self._limit + _OVERDRAFT:
            if not (game.stack or (judge.plays_the_shot and is_shot(game))):
                break
            proceed(game)
        self.work = work + len(table.log)

    def _compare(self, game: Game, moves: list[Move]) -> float:
        """Each team takes the answer that suits it."""
        values: list[float] = []
        for move in moves:
            if self.work <= self._limit:
                twin = copy_of(game)
                twin.table.log += game.table.log
                values.append(self._follow(twin, move))
        return max(values) if game.to_act == self.judge.me else min(values)

    def _answers(self, game: Game) -> list[Move]:
        """Those worth a look when a move leads to a further question."""
        if not game.stack:  # the last turn goes on, for an extra player
            team, role = game.to_act, role_of(game.table, game.to_act)
            held = [piece for piece in game.table.hands[team] if piece.play in game.legal]
            return [best([(float(p.points[role]), p.play) for p in held])[1] if held else PASS]
        if not isinstance(game.stack[-1], Moment):
            return likeliest(game, self.judge, 1)
        if self.judge.plays_the_shot and game.to_act == self.judge.me and is_shot(game):
            return list(game.legal[::-1])  # it is the last chance for a referee card
        return [PASS]


def likeliest(game: Game, judge: Judge, most: int) -> list[Move]:
    """A script's answers, but of the cards to pick from only the `most` best and worst.

    Which end suits the chooser depends on what becomes of the card, and only a try can tell.
    """
    table, team, offered = game.table, game.to_act, game.offered
    if offered is not None and table.in_play(offered[0]):
        picks = dict(zip(game.legal, offered, strict=False))
    else:
        picks = {piece.choose: piece for piece in offered or table.hands[team]}
    others = [move for move in game.legal if move not in picks]
    worth = {move: _worth(table, judge, picks[move], team) for move in game.legal if move in picks}
    order = sorted(worth, key=worth.__getitem__)
    if offered is None:  # a discard
        return others + order[:most]
    return others + (order if len(order) <= 2 * most else order[-most:] + order[:most])


def _worth(table: Table, judge: Judge, piece: Piece, chooser: int) -> float:
    other = 1 - chooser
    holder = other if piece in table.formations[other] or piece in table.hands[other] else chooser
    role = role_of(table, holder)
    worth = points.worth(table, piece, role) if table.in_play(piece) else judge.worth(piece, role)
    return worth + 0.5 if holder == chooser else -worth - 0.5


def best(options: list[tuple[float, Move]]) -> tuple[float, Move]:
    """Of equals, the first."""
    return max(options, key=itemgetter(0))


def chain_of(game: Game) -> int:
    """1 in a usual turn, and more as cards go on setting each other off."""
    return 1 + (game.moments + game.choices) // _USUAL_CHAIN


def declared(game: Game) -> Game:
    """The same turn, had the GOAL card been put down."""
    game = copy_of(game)
    game.table.declared, game.step = True, MAY_PLAY_EVENT
    return game


def is_shot(game: Game) -> bool:
    """Whether no turn is left before the count (P11)."""
    if is_shooting(game):
        return True
    return game.phase == END_OF_TURN and game.table.declared and game.mover != game.table.attacker


def role_of(table: Table, team: int) -> int:
    """The points that count for a team: `ATTACK` or `DEFENCE`."""
    return ATTACK if table.attacker == team else DEFENCE


def lead_of(table: Table) -> int:
    """The attacker's points less the defender's. The GOAL card is laid, as it would be by then."""
    attacker = table.attacker
    table.declared, table.bonuses_at = True, -1
    return points.total(table, attacker, ATTACK) - points.total(table, 1 - attacker, DEFENCE)


def level_edge(game: Game) -> float:
    """Added to a lead, it leaves a goal above zero and a save below (P12)."""
    return 0.5 if game.variant.level_is_goal else -0.5


def counted_lead(table: Table) -> int | None:
    """The same at the count, if this table has had one."""
    for row in reversed(table.log):
        if type(row) is tuple and row[0] == Counted.type:
            _, _, attack, defence = row
            return int(attack - defence)
    return None
