"""The shot, and the goal that may come of it."""

from __future__ import annotations

from jalkapallo.engine.events import Counted, Goal
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.rules.moments import open_moment, outcome
from jalkapallo.engine.state.constants import ATTACK, DEFENCE, SCORES, SHOOTS
from jalkapallo.engine.state.points import total


def shoot(game: Game) -> None:
    open_moment(game, SHOOTS, game.table.attacker)


def _comes_to_nothing(game: Game, team: int) -> None:
    game.end_attack("cancelled")


@outcome(SHOOTS, if_cancelled=_comes_to_nothing)
def _count(game: Game, attacker: int) -> None:
    """P12: level points are a save."""
    table = game.table
    attack, defence = total(table, attacker, ATTACK), total(table, 1 - attacker, DEFENCE)
    Counted(attacker, attack, defence).happen(table)
    if attack > defence:
        open_moment(game, SCORES, attacker)
    else:
        game.end_attack("saved")


@outcome(SCORES, if_cancelled=_comes_to_nothing)
def _goal(game: Game, team: int) -> None:
    Goal(team).happen(game.table)
    game.end_attack("goal")
