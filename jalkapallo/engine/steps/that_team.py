"""Notes whose moment a script answers, for the words "that team"."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiled
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.rules.moments import answered
from jalkapallo.engine.state.pieces import Scope
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.steps.branch import Skip
from jalkapallo.engine.terms.bases import Condition
from jalkapallo.script import tree
from jalkapallo.script.teams import renamed, teams_in


class NoteThatTeam(Step):
    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        script.notes = script.notes._replace(that_team=answered(game, -2).team)
        return True


class _IsYou(Condition):
    __slots__ = ()

    def holds(self, table: Table, scope: Scope) -> bool:
        return scope.notes.that_team == scope.team


def for_that_team(step: tree.Step) -> list[Step]:
    """A step whose work outlasts the moment, once for each team that it may be."""
    yours: list[Step] = compiled(renamed(step, {"that": "you"}))
    theirs: list[Step] = compiled(renamed(step, {"that": "opponent"}))
    return [Skip(len(yours) + 1, _IsYou()), *yours, Skip(len(theirs), None), *theirs]


def noting(when: tree.When) -> list[Step]:
    """What comes before a trigger's own steps."""
    return [NoteThatTeam()] if "that" in teams_in(when) else []
