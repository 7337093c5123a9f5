"""Discarding from a hand."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step, TeamStep
from jalkapallo.engine.moves import PASS, Move
from jalkapallo.engine.state.constants import DISCARD, HAND, NOBODY
from jalkapallo.engine.state.pieces import first_copy, one_move_an_id
from jalkapallo.engine.terms.bases import Number, limited
from jalkapallo.script.steps import discard


class Discard(TeamStep):
    """It runs again after each pick, with what is left to discard in the script's `amount`."""

    __slots__ = ("amount", "at_random", "least", "up_to")

    def __init__(self, node: discard.Discard) -> None:
        super().__init__(node.who)
        self.amount: Number = compiled(node.amount)
        self.at_random = node.at_random
        self.up_to = node.up_to
        self.least = 0  # before "up to" offers a pass

    def run(self, game: Game, script: Run) -> bool:
        table, team = game.table, self.team(game, script)
        hand = table.hands[team]
        amount = min(limited(script.amount or self.amount.value(table, script)), len(hand))
        if not script.amount:
            script.count(amount if self.at_random else 0)
        if amount and not self.at_random:
            script.amount = amount
            moves = one_move_an_id(hand)
            may_stop = self.up_to and script.notes.many >= self.least
            game.offer(team, (*moves, PASS) if may_stop else moves)
            return False
        for _ in range(amount):
            _discard_one(game, team, table.dice.below(len(hand)))
        return True

    def answer(self, game: Game, script: Run, move: Move) -> None:
        if move is PASS:
            script.amount = 0
            game.table.chose(game.to_act, None, HAND, NOBODY)
            return
        _discard_one(game, game.to_act, first_copy(game.table.hands[game.to_act], move))
        script.count(script.notes.many + 1)
        script.amount -= 1
        if script.amount:
            script.next -= 1

    def possible(self, game: Game, script: Run) -> bool:
        hand = game.table.hands[self.team(game, script)]
        return (1 if self.up_to else limited(self.amount.value(game.table, script))) <= len(hand)


def _discard_one(game: Game, team: int, index: int) -> None:
    piece = game.table.hands[team][index]
    game.leaving_hand(team, piece)
    game.table.moved(HAND, team, index, DISCARD, piece.owner, False)


@compiles(discard.Discard)
def _discard(node: discard.Discard) -> list[Step]:
    return [Discard(node)]
