"""The steps that ask a team to decide."""

from __future__ import annotations

from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.moves import NO, OPTION_1, OPTION_2, YES, Move, choose_in_formation
from jalkapallo.engine.state.constants import DECK, DISCARD, FORMATION, HAND, NOBODY
from jalkapallo.engine.state.pieces import Piece, by_id
from jalkapallo.engine.steps.plain import shuffle_searched
from jalkapallo.engine.terms.groups import Group, limited
from jalkapallo.engine.terms.numbers import Number


def _one_move_an_id(pieces: list[Piece]) -> tuple[Move, ...]:
    moves: list[Move] = []
    for piece in by_id(pieces):
        if not moves or moves[-1] is not piece.choose:
            moves.append(piece.choose)
    return tuple(moves)


def _first_copy(pieces: list[Piece], move: Move) -> int:
    index = 0
    while pieces[index].choose is not move:
        index += 1
    return index


def _discard(game: Game, team: int, index: int) -> None:
    piece = game.table.hands[team][index]
    game.leaving_hand(team, piece)
    game.table.moved(HAND, team, index, DISCARD, piece.owner, False)


class Discard(Step):
    """It runs again after each pick, with what is left to discard in the script's `amount`."""

    __slots__ = ("amount", "at_random", "who")

    def __init__(self, who: int, amount: Number, at_random: bool) -> None:
        self.who = who
        self.amount = amount
        self.at_random = at_random

    def run(self, game: Game, script: Run) -> bool:
        table, team = game.table, script.team ^ self.who
        hand = table.hands[team]
        amount = script.amount or self.amount.value(table, script.team, script.this, script.it)
        amount = min(limited(amount), len(hand))
        if amount and not self.at_random:
            script.amount = amount
            game.offer(team, _one_move_an_id(hand))
            return False
        for _ in range(amount):
            _discard(game, team, table.dice.below(len(hand)))
        return True

    def answer(self, game: Game, script: Run, move: Move) -> None:
        _discard(game, game.to_act, _first_copy(game.table.hands[game.to_act], move))
        script.amount -= 1
        if script.amount:
            script.next -= 1


class Choose(Step):
    """While it asks, the script's `amount` is how deep into a deck the team has looked."""

    __slots__ = ("group", "who")

    def __init__(self, who: int, group: Group) -> None:
        self.who = who
        self.group = group

    def run(self, game: Game, script: Run) -> bool:
        table, group, team = game.table, self.group, script.team ^ self.who
        depth = group.depth(table, script.team, script.this, script.it)
        parts: list[tuple[int, list[Piece]]] = []
        offered: list[Piece] = []
        for holder in group.holders(table, script.team):
            pieces = group.held_by(table, holder, depth, script.this, script.it)
            parts.append((holder, pieces))
            offered += pieces
        if not offered:
            self._settle(game, script, None, NOBODY)
            return True
        if game.offer(team, self._moves(game, parts, offered)):
            game.offered = offered
            script.amount = depth
            for holder, pieces in parts:
                if pieces and (group.zone == DECK or (group.zone == HAND and holder != team)):
                    table.looked(team, pieces, group.zone, holder)
        return False

    def _moves(
        self, game: Game, parts: list[tuple[int, list[Piece]]], offered: list[Piece]
    ) -> tuple[Move, ...]:
        if self.group.zone != FORMATION:
            return _one_move_an_id(offered)
        formations = game.table.formations
        return tuple(
            [
                choose_in_formation(holder, formations[holder].index(piece))
                for holder, pieces in parts
                for piece in pieces
            ]
        )

    def answer(self, game: Game, script: Run, move: Move) -> None:
        table, offered = game.table, game.offered
        assert offered is not None
        if self.group.zone == FORMATION:
            _, team, place = move.split(" ")
            piece = table.formations[0 if team == "home" else 1][int(place) - 1]
        else:
            piece = offered[_first_copy(offered, move)]
        game.offered = None
        script.amount = 0
        self._settle(game, script, piece, table.find(piece)[1])

    def _settle(self, game: Game, script: Run, piece: Piece | None, holder: int) -> None:
        script.it = piece
        script.show(piece)
        game.table.chose(script.team ^ self.who, piece, self.group.zone, holder)
        shuffle_searched(game, script, self.group)


class May(Step):
    """On `no`, skip the first block."""

    __slots__ = ("cost", "steps", "who")

    def __init__(self, who: int, cost: int, steps: int) -> None:
        self.who = who
        self.cost = cost  # the cards that the team must be able to discard
        self.steps = steps

    def run(self, game: Game, script: Run) -> bool:
        team = script.team ^ self.who
        if len(game.table.hands[team]) < self.cost:
            script.next += self.steps
            return True
        game.offer(team, (YES, NO))
        return False

    def answer(self, game: Game, script: Run, move: Move) -> None:
        if move is NO:
            script.next += self.steps


class Either(Step):
    """On `option 2`, skip the first block."""

    __slots__ = ("steps",)

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def run(self, game: Game, script: Run) -> bool:
        game.offer(script.team, (OPTION_1, OPTION_2))
        return False

    def answer(self, game: Game, script: Run, move: Move) -> None:
        if move is OPTION_2:
            script.next += self.steps
