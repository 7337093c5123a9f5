"""Steps that run one of two blocks. The code is flat, so each jumps over the first."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiled, compiled_block, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step, TeamStep
from jalkapallo.engine.moves import NO, OPTIONS, YES, Move
from jalkapallo.engine.steps.choose import Choose
from jalkapallo.engine.steps.discard import Discard
from jalkapallo.engine.terms.bases import Condition
from jalkapallo.script import tree
from jalkapallo.script.steps import branch


class Skip(Step):
    """Jump over the next steps, unless a condition holds."""

    __slots__ = ("steps", "unless")

    def __init__(self, steps: int, unless: Condition | None) -> None:
        self.steps = steps
        self.unless = unless

    def run(self, game: Game, script: Run) -> bool:
        if self.unless is None or not self.unless.holds(game.table, script):
            script.next += self.steps
        return True


class May(TeamStep):
    """On `no`, skip the first block. A team is asked only if all of `cost` is possible."""

    __slots__ = ("cost", "steps")

    def __init__(self, who: str, cost: list[Step], steps: int) -> None:
        super().__init__(who)
        self.cost = cost
        self.steps = steps

    def run(self, game: Game, script: Run) -> bool:
        for step in self.cost:
            if not step.possible(game, script):
                script.next += self.steps
                return True
        game.offer(self.team(game, script), (YES, NO))
        return False

    def answer(self, game: Game, script: Run, move: Move) -> None:
        if move is NO:
            script.next += self.steps


class Either(TeamStep):
    """Each option skips the blocks before its own."""

    __slots__ = ("skips",)

    def __init__(self, who: str, skips: list[int]) -> None:
        super().__init__(who)
        self.skips = skips

    def run(self, game: Game, script: Run) -> bool:
        game.offer(self.team(game, script), OPTIONS[: len(self.skips)])
        return False

    def answer(self, game: Game, script: Run, move: Move) -> None:
        script.next += self.skips[OPTIONS.index(move)]


def _branches(first: tree.Block, second: tree.Block) -> tuple[list[Step], list[Step]]:
    """Two blocks, of which the first ends by skipping the second."""
    taken, other = compiled_block(first), compiled_block(second)
    if other:
        taken.append(Skip(len(other), None))
    return taken, other


@compiles(branch.If)
def _if(node: branch.If) -> list[Step]:
    first, second = _branches(node.then, node.otherwise)
    return [Skip(len(first), compiled(node.condition)), *first, *second]


@compiles(branch.Either)
def _either(node: branch.Either) -> list[Step]:
    code: list[Step] = []
    rests = []  # how much code there is from the start of each block
    for block in reversed(node.blocks):
        code = [*compiled_block(block), *([Skip(len(code), None)] if code else []), *code]
        rests.append(len(code))
    return [Either(node.who, [len(code) - rest for rest in reversed(rests)]), *code]


@compiles(branch.May)
def _may(node: branch.May) -> list[Step]:
    """Its only cost is a written number of the team's own cards, to discard first of all."""
    first, second = _branches(node.then, node.otherwise)
    costs = bool(node.then) and branch.is_a_written_discard(node.then[0], node.who)
    return [May(node.who, first[:1] if costs else [], len(first)), *first, *second]


def priced(steps: tree.Block) -> tuple[list[Step], list[Step]]:
    """The code that pays a price, and the steps of it that must be possible beforehand."""
    payment: list[Step] = []
    cost: list[Step] = []
    tested = cost
    for step in steps:
        code: list[Step] = compiled(step)
        payment += code
        first = code[0]
        # What a roll will ask for cannot be known beforehand.
        known = not any(isinstance(part, tree.Roll) for part in tree.walk(step))
        if known:
            (cost if isinstance(first, Choose) else tested).append(first)
        if isinstance(first, Choose | Discard):
            first.least = 1  # or "up to" would be no price
        if isinstance(first, Choose):
            tested = first.pays_for  # the steps after it are tested with each card that it offers
    return payment, cost


@compiles(branch.Pay)
def _pay(node: branch.Pay) -> list[Step]:
    payment, cost = priced(node.cost)
    then, otherwise = _branches(node.then, node.otherwise)
    return [May(node.who, cost, len(payment) + len(then)), *payment, *then, *otherwise]
