"""The shot, and the goal that may come of it."""

from __future__ import annotations

from typing import Final

from jalkapallo.engine.events import Goal
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.rules.ending import end_attack
from jalkapallo.engine.rules.moments import Moment, open_moment, outcome
from jalkapallo.engine.state.constants import ATTACK, DEFENCE, MOMENTS, SCORES, SHOOTS
from jalkapallo.engine.state.points import total
from jalkapallo.engine.terms.limits import Limits

SAVED: Final = MOMENTS.index("saved")


def shoot(game: Game) -> None:
    open_moment(game, SHOOTS, game.table.attacker)


def open_moments(game: Game) -> list[int]:
    return [frame.moment for frame in game.stack if isinstance(frame, Moment)]


def is_shooting(game: Game) -> bool:
    """From the `shoots` moment to the end of the attack, nothing else lies under the shot."""
    lowest = game.stack[0] if game.stack else None
    return isinstance(lowest, Moment) and lowest.moment in (SHOOTS, SCORES, SAVED)


def may_shoot(game: Game) -> bool:
    """Not while a shot or a goal is under way, but once in an attack after a save."""
    moments = open_moments(game)
    if game.ending_stands() or SHOOTS in moments or SCORES in moments:
        return False
    return not game.rebounded


def shoot_now(game: Game) -> None:
    """All that is pending is dropped. Waiting cards wait until H7 clears them."""
    game.rebounded = SAVED in open_moments(game)
    game.stack.clear()
    shoot(game)


def _comes_to_nothing(game: Game, team: int) -> None:
    end_attack(game, "cancelled")


@outcome(SHOOTS, if_cancelled=_comes_to_nothing)
def _count(game: Game, attacker: int) -> None:
    """P12: level points are a save, unless a card or the variant says otherwise."""
    table = game.table
    attack, defence = total(table, attacker, ATTACK), total(table, 1 - attacker, DEFENCE)
    table.counted(attacker, attack, defence)
    is_level = attack == defence and table.features.extended
    if attack > defence or (is_level and Limits(game, attacker).wins_ties):
        open_moment(game, SCORES, attacker)
    else:
        open_moment(game, SAVED, attacker)


@outcome(SAVED)
def _saved(game: Game, attacker: int) -> None:
    end_attack(game, "saved")


@outcome(SCORES, if_cancelled=_comes_to_nothing)
def _goal(game: Game, team: int) -> None:
    Goal(team).happen(game.table)
    end_attack(game, "goal")
