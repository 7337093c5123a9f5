"""Points that are doubled, set or swapped: once, by a given bonus, or by a standing sentence."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.state.constants import ATTACK, DEFENCE
from jalkapallo.engine.state.pieces import Piece, Scope
from jalkapallo.engine.state.points import Doubling, Setting, plain_bonuses, unfloored
from jalkapallo.engine.state.protection import AFFECTED
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.steps.give import give_to
from jalkapallo.engine.terms.bases import Cards, Number, limited
from jalkapallo.engine.terms.groups import VALUES
from jalkapallo.script import tree
from jalkapallo.script.prose.voice import reads_its_own
from jalkapallo.script.steps import points


class _Value:
    """What points are set to. Unless it is each card's own, it is worked out once for all."""

    __slots__ = ("is_own", "number")

    def __init__(self, node: tree.Number) -> None:
        self.number: Number = compiled(node)
        self.is_own = reads_its_own(node)

    def for_each(self, table: Table, scope: Scope, pieces: list[Piece]) -> list[int]:
        if self.is_own:
            return [limited(self.number.value(table, scope.about(piece))) for piece in pieces]
        return [limited(self.number.value(table, scope))] * len(pieces)


class Reckon(Step):
    """Gives each card the bonus that makes its points so now, before any later layer or floor."""

    __slots__ = ("cards", "stats", "swaps", "time", "value")

    def __init__(self, node: points.Double | points.Become | points.Swap) -> None:
        self.cards: Cards = compiled(node.cards)
        self.time: str = node.time
        self.swaps = isinstance(node, points.Swap)
        self.stats = [ATTACK, DEFENCE] if isinstance(node, points.Swap) else _stats(node.stats)
        self.value = _Value(node.value) if isinstance(node, points.Become) else None

    def run(self, game: Game, script: Run) -> bool:
        table = game.table
        pieces, found = self.cards.targets(table, script, AFFECTED), plain_bonuses(table)
        values = None if self.value is None else self.value.for_each(table, script, pieces)
        for at, piece in enumerate(pieces):
            now = unfloored(found, piece, ATTACK), unfloored(found, piece, DEFENCE)
            sizes = [0, 0]
            for stat in self.stats:
                if values is not None:
                    sizes[stat] = values[at] - now[stat]
                else:
                    sizes[stat] = now[1 - stat] - now[stat] if self.swaps else now[stat]
            give_to(table, script, piece, sizes[ATTACK], sizes[DEFENCE], self.time)
        return True


@compiles(points.Double, points.Become, points.Swap)
def _reckon(node: points.Double | points.Become | points.Swap) -> list[Step]:
    return [Reckon(node)]


class CountDouble(Doubling):
    __slots__ = ("cards", "stats")

    def __init__(self, node: points.CountDouble) -> None:
        self.cards: Cards = compiled(node.cards)
        self.stats = _stats(node.stats)

    def doubled(self, table: Table, scope: Scope) -> list[tuple[Piece, int]]:
        return [
            (piece, stat)
            for piece in self.cards.targets(table, scope, AFFECTED)
            for stat in self.stats
        ]


class HaveExactly(Setting):
    __slots__ = ("cards", "stats", "value")

    def __init__(self, node: points.HaveExactly) -> None:
        self.cards: Cards = compiled(node.cards)
        self.stats = _stats(node.stats)
        self.value = _Value(node.value)

    def values(self, table: Table, scope: Scope) -> list[tuple[Piece, int, int]]:
        pieces = self.cards.targets(table, scope, AFFECTED)
        values = self.value.for_each(table, scope, pieces)
        return [(piece, stat, values[at]) for at, piece in enumerate(pieces) for stat in self.stats]


def _stats(names: tuple[tree.Stat, ...]) -> list[int]:
    return [VALUES.index(name) for name in names]


compiles(points.CountDouble)(CountDouble)
compiles(points.HaveExactly)(HaveExactly)
