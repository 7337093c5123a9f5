"""A compiled script: flat, immutable, and shared by every copy of its card."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from jalkapallo.engine.groups import Filter
    from jalkapallo.engine.runner import Step
    from jalkapallo.engine.terms import Aura, Condition


class When:
    """A `when` or `any time` sentence."""

    __slots__ = ("condition", "entry", "filter", "moments")

    def __init__(
        self,
        moments: tuple[int, ...],
        filter: Filter | None,
        condition: Condition | None,
        entry: int,
    ) -> None:
        self.moments = moments  # what it may answer, at `2 * attacker + team` of the card
        self.filter = filter
        self.condition = condition
        self.entry = entry


class Program:
    __slots__ = ("auras", "code", "has_steps", "moments", "only_if", "whens")

    def __init__(
        self,
        code: tuple[Step, ...],
        has_steps: bool,
        only_if: Condition | None,
        whens: tuple[When, ...],
        auras: tuple[Aura, ...],
    ) -> None:
        self.code = code  # the plain sentences from 0, then each `when` from its entry
        self.has_steps = has_steps
        self.only_if = only_if
        self.whens = whens
        self.auras = auras  # the `have` sentences
        moments = [0, 0, 0, 0]
        for when in whens:
            moments = [some | more for some, more in zip(moments, when.moments, strict=True)]
        self.moments = tuple(moments)


NO_SCRIPT: Final = Program((), False, None, (), ())
