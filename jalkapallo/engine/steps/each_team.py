"""Steps that both teams do in turn, each with an `it` and a `them` of its own."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiled_block, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.steps.choose import Choose
from jalkapallo.script.steps import each_team
from jalkapallo.script.teams import mirrored


class Swap(Step):
    """Puts one team's memory aside for the other's."""

    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        aside, script.aside = script.aside, (script.it, script.notes)
        assert aside is not None
        script.it, script.notes = aside
        return True


class Split(Step):
    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        script.aside = script.it, script.notes
        return True


class Join(Step):
    """The cards that the two teams picked last are together `them`."""

    __slots__ = ("picked", "several")

    def __init__(self, picked: bool, several: bool) -> None:
        self.picked = picked
        self.several = several

    def run(self, game: Game, script: Run) -> bool:
        assert script.aside is not None
        it, notes = script.aside
        script.aside = None
        if self.picked:
            both = (*script.notes.them, *notes.them) if self.several else (script.it, it)
            them = [piece for piece in dict.fromkeys(both) if piece is not None]
            script.notes = script.notes._replace(them=tuple(them))
        return True


@compiles(each_team.EachTeam)
def _each_team(node: each_team.EachTeam) -> list[Step]:
    code: list[Step] = [Split()]
    latest: list[Step] = []  # each team's last step
    for steps in node.rounds:
        mine: list[Step] = compiled_block(steps)
        theirs: list[Step] = compiled_block(tuple([mirrored(step) for step in steps]))
        if latest:
            mine[0].follows(latest[0])
            theirs[0].follows(latest[1])
        latest = [mine[-1], theirs[-1]]
        if len(steps) == 1 and isinstance(first := theirs[0], Choose):
            first.comes_second = True
        code += [*mine, Swap(), *theirs, Swap()]
    picks = [step.facts for step in node.steps if step.facts.picks]
    return [*code, Join(bool(picks), bool(picks) and picks[-1].several)]
