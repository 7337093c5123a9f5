"""Ending the attack with no shot."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.rules.ending import end_attack as end_the_attack
from jalkapallo.script.steps import end_attack


class EndAttack(Step):
    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        if not game.ending_stands():
            end_the_attack(game, "card")
        return False


@compiles(end_attack.EndAttack)
def _end_attack(node: end_attack.EndAttack) -> list[Step]:
    return [EndAttack()]
