"""A compiled script: flat, immutable, and shared by every copy of its card."""

from __future__ import annotations

from typing import Any, Final, TypeAlias

from jalkapallo.engine.state.constants import ALWAYS

# A step, a condition or a sentence. Those read the table, so the table cannot know their classes:
# whoever takes one out of a program names its type.
Compiled: TypeAlias = Any


class Program:
    """It starts empty, and only the compiler fills it."""

    __slots__ = (
        "ability",
        "acts",
        "answers",
        "auras",
        "cases",
        "code",
        "cost",
        "cost_entry",
        "extended",
        "has_steps",
        "lasting",
        "moments",
        "only_if",
        "rest_of_only_if",
        "rules",
        "sideline_time",
        "whens",
    )

    def __init__(self) -> None:
        self.code: tuple[Compiled, ...] = ()  # the plain sentences from 0, then each `when`
        self.has_steps = False  # whether there are plain sentences
        self.whens: tuple[Compiled, ...] = ()
        self.ability: Compiled = None
        self.acts = False  # whether there are either
        self.auras: tuple[Compiled, ...] = ()  # the `have` sentences
        self.rules: tuple[Compiled, ...] = ()  # its other standing sentences
        self.lasting: dict[int, Compiled] = {}  # the sentences that steps set up, by their place
        self.sideline_time = "match"  # for a card that a position puts there
        self.extended = False  # whether it uses anything that the first release lacks
        self.cost_entry = 0  # where the steps of its cost start, if it has one
        self.cost: tuple[Compiled, ...] = ()  # those of them that must be possible
        self.only_if: Compiled = None
        # The same in two parts, because a turn tests the first without a call.
        self.cases: int = ALWAYS
        self.rest_of_only_if: Compiled = None
        self.moments: frozenset[str] = frozenset()  # those that it names
        # The moments that it may answer, by the attacker and then by the team that has the card.
        self.answers = [[0, 0], [0, 0]]


NO_SCRIPT: Final = Program()
