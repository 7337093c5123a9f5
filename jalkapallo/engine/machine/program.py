"""A compiled script: flat, immutable, and shared by every copy of its card."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jalkapallo.engine.state.constants import ALWAYS

if TYPE_CHECKING:
    from jalkapallo.engine.machine.runner import Step
    from jalkapallo.engine.terms.groups import Filter
    from jalkapallo.engine.terms.numbers import Aura, Condition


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
        self.moments = moments  # what it may answer, by the team that has the card
        self.filter = filter
        self.condition = condition
        self.entry = entry


class Program:
    __slots__ = (
        "acts",
        "auras",
        "cases",
        "code",
        "has_steps",
        "moments",
        "only_if",
        "rest_of_only_if",
        "whens",
    )

    def __init__(
        self,
        code: tuple[Step, ...],
        has_steps: bool,
        only_if: Condition | None,
        cases: int,
        rest_of_only_if: Condition | None,
        whens: tuple[When, ...],
        auras: tuple[Aura, ...],
    ) -> None:
        self.code = code  # the plain sentences from 0, then each `when` from its entry
        self.has_steps = has_steps
        self.only_if = only_if
        # The same in two parts, because a turn tests the first without a call.
        self.cases = cases
        self.rest_of_only_if = rest_of_only_if
        self.whens = whens
        self.acts = has_steps or bool(whens)
        self.auras = auras  # the `have` sentences
        home = away = 0
        for when in whens:
            home |= when.moments[0]
            away |= when.moments[1]
        self.moments: tuple[int, ...] = (home, away)


NO_SCRIPT: Final = Program((), False, None, ALWAYS, None, (), ())
