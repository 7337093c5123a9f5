"""A roll of the die, whose result the script keeps."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.state.pieces import Scope
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.terms.bases import Number
from jalkapallo.engine.terms.numbers import rolled
from jalkapallo.script import tree
from jalkapallo.script.steps import roll


class RollDie(Step):
    __slots__ = ("total",)

    def __init__(self, total: Number) -> None:
        self.total = total

    def run(self, game: Game, script: Run) -> bool:
        script.notes = script.notes._replace(result=self.total.value(game.table, script))
        return True


class Result(Number):
    __slots__ = ()

    def value(self, table: Table, scope: Scope) -> int:
        return scope.notes.result


class Contest(Number):
    __slots__ = ()

    def value(self, table: Table, scope: Scope) -> int:
        return rolled(table, scope.team) - rolled(table, 1 - scope.team)


@compiles(tree.Contest)
def _contest(node: tree.Contest) -> Number:
    return Contest()


@compiles(roll.RollDie)
def _roll(node: roll.RollDie) -> list[Step]:
    return [RollDie(compiled(node.total))]


@compiles(tree.Result)
def _result(node: tree.Result) -> Number:
    return Result()
