"""What is still to come of a card in play, learnt by playing on with it and without it."""

from __future__ import annotations

from typing import Final

from jalkapallo.bots.beliefs.stand_ins import copy_of, spare
from jalkapallo.bots.values.lookahead import NOTHING, likeliest
from jalkapallo.bots.values.practice import Practice, mean, play_on
from jalkapallo.engine.events import Declared
from jalkapallo.engine.machine.game import END_OF_TURN, Game
from jalkapallo.engine.machine.runner import Run
from jalkapallo.engine.moves import Move
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.state.program import NO_SCRIPT

_MOST_ANSWERED: Final = 3  # of a card's questions in one attack; the rest get the first answer


class Promise:
    """In points, beyond those that the card shows."""

    def __init__(self, shot: float, first_turn: float, turn: float) -> None:
        self.shot = shot  # even if no more turns start
        self.first_turn = first_turn  # from going on after the first turn,
        self.turn = turn  # and after each later one
        self.matters = abs(shot) + abs(first_turn) + abs(turn) > NOTHING

    def after(self, turn: int) -> float:
        return self.turn if turn > 1 else self.first_turn


class Promises:
    """For one role. Each is learnt when it is first wanted."""

    def __init__(self, practice: Practice, role: int) -> None:
        self._practice = practice
        self._turns = practice.turns[role]
        self._learnt: dict[str, Promise] = {}

    def of(self, piece: Piece) -> Promise:
        promise = self._learnt.get(piece.id)
        if promise is None:
            shot = self._edge(piece, self._turns[1], 0)
            first_turn = self._edge(piece, self._turns[0], 1) - shot
            turn = (self._edge(piece, self._turns[1], 2) - shot) / 2
            promise = self._learnt[piece.id] = Promise(shot, first_turn, turn)
        return promise

    def _edge(self, piece: Piece, games: list[Game], turns: int) -> float:
        """Over a twin that has no script, with the same cards in hand and the same luck."""
        card, twin = spare(piece), Piece(piece.card, NO_SCRIPT, piece.owner)
        edges = [self._rest(game, card, turns) - self._rest(game, twin, turns) for game in games]
        return mean(edges) / self._practice.point

    def _rest(self, start: Game, piece: Piece, turns: int) -> float:
        """What so many more turns and the shot add, once a turn has put the card in play."""
        game = copy_of(start)
        table, team = game.table, game.mover
        table.hands[team].append(piece)
        table.played(team, len(table.hands[team]) - 1, None)
        table.fielded()
        game.phase, game.acted, game.legal = END_OF_TURN, True, ()
        judge = self._practice.yardstick(start, team)
        if not turns:
            Declared(table.attacker).happen(table)
        before = judge.value(copy_of(game))
        play_on(game, table.turn + turns, _Coach(self._practice, piece).move)
        return judge.value(game) - before


class _Coach:
    """Answers with care what one card asks."""

    def __init__(self, practice: Practice, piece: Piece) -> None:
        self._practice = practice
        self._piece = piece
        self._answered = 0

    def move(self, game: Game) -> Move | None:
        frame = game.stack[-1] if game.stack else None
        if not (isinstance(frame, Run) and frame.source is self._piece):
            return None
        self._answered += 1
        if self._answered > _MOST_ANSWERED:
            return None
        look = self._practice.lookahead(game)
        return max(likeliest(game, look.judge, 1), key=lambda move: look.sampled(move, 0))
