"""Which code each node of a script's tree becomes. It is never read during play."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, TypeVar

from jalkapallo.engine.state.program import Compiled
from jalkapallo.script.tree import Block, Node

F = TypeVar("F", bound=Callable[[Any], object])

FACTORIES: Final[dict[type[Node], Callable[[Any], object]]] = {}


def compiles(*nodes: type[Node]) -> Callable[[F], F]:
    """Declare the factory for these nodes. That of a step gives a list of instructions."""

    def declare(factory: F) -> F:
        FACTORIES.update(dict.fromkeys(nodes, factory))
        return factory

    return declare


def compiled(node: Node | None) -> Compiled:
    return None if node is None else FACTORIES[type(node)](node)


def compiled_block(block: Block) -> list[Compiled]:
    code: list[Compiled] = []
    for at, step in enumerate(block):
        own = compiled(step)
        if code and own and not block[at - 1].blocks:
            own[0].follows(code[-1])
        code += own
    return code
