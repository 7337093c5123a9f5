"""Standing sentences and triggers that a step sets up for a time."""

from __future__ import annotations

from jalkapallo.engine.events import SetUp
from jalkapallo.engine.machine.factories import compiled, compiled_block, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.state.constants import SIDE
from jalkapallo.engine.state.in_force import Holds
from jalkapallo.engine.state.lasting import IN_PLAY, NEXT_TURN
from jalkapallo.engine.state.program import Compiled
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.steps.that_team import for_that_team, noting
from jalkapallo.engine.terms.bonuses import Aura
from jalkapallo.engine.terms.triggers import When
from jalkapallo.script import tree
from jalkapallo.script.steps import lasting
from jalkapallo.script.teams import teams_in


def time_for(table: Table, script: Run, time: str) -> str | None:
    """As events name it. `None` if it is over already: the card is not in play."""
    if time == IN_PLAY and table.place_in_play(script.this) is None:
        return None
    side, _, rest = time.partition(" ")
    return NEXT_TURN[script.team_on(SIDE[side], table.attacker)] if rest == "next turn" else time


class Lasts(Step):
    """A trigger's own code comes right after it, and is jumped over."""

    __slots__ = ("sentence", "steps", "time")

    def __init__(self, time: str, sentence: Compiled, steps: int) -> None:
        self.time = time
        self.sentence = sentence
        self.steps = steps

    def run(self, game: Game, script: Run) -> bool:
        table = game.table
        time = time_for(table, script, self.time)
        if time is not None:
            this, it = table.place_in_play(script.this), table.place_in_play(script.it)
            SetUp(script.team, script.source, script.next - 1, time, this, it).happen(table)
        script.next += self.steps
        return True


class LastsForEach(Lasts):
    """For each of `them`, as if it were `it`."""

    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        it = script.it
        for piece in script.notes.them:
            script.it = piece
            super().run(game, script)
        script.it = it
        return True


class Leave(Step):
    """The end of such a trigger, or of a cost. Its card may still be waiting to do its steps."""

    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        game.stack.pop()
        return False


@compiles(tree.Holds)
def _holds(node: tree.Holds) -> Holds:
    return Holds(compiled(node.condition), compiled(node.rule))


@compiles(lasting.Lasting)
def _lasting(node: lasting.Lasting) -> list[Step]:
    sentence = node.sentence
    if isinstance(sentence, tree.When):
        code: list[Step] = [*noting(sentence), *compiled_block(sentence.steps), Leave()]
        return [Lasts(node.time, When(sentence, 0), len(code)), *code]
    if "that" in teams_in(node):
        return for_that_team(node)
    if isinstance(sentence, tree.Holds) and getattr(sentence.rule, "cards", None) == tree.Them():
        each = tree.changed(sentence, rule=tree.changed(sentence.rule, cards=tree.It()))
        return [LastsForEach(node.time, compiled(each), 0)]
    holds = Holds(None, Aura(sentence)) if isinstance(sentence, tree.Have) else compiled(sentence)
    return [Lasts(node.time, holds, 0)]
