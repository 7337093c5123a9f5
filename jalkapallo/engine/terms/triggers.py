"""When a card answers a moment."""

from __future__ import annotations

from typing import Final

from jalkapallo.engine.machine.factories import compiled
from jalkapallo.engine.state.constants import ATTACKING, DEFENDING, KINDS, MOMENT_BITS, MOMENTS
from jalkapallo.engine.state.pieces import Notes, Piece, Reading
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.terms.bases import Condition, sides
from jalkapallo.engine.terms.conditions import split
from jalkapallo.engine.terms.groups import Filter
from jalkapallo.script import moments, tree

_OF_TEAM: Final = [Notes(that_team=0), Notes(that_team=1)]


class When:
    """A `when` or `any time` sentence."""

    __slots__ = ("answers", "condition", "entry", "filter", "limit", "other", "whose")

    def __init__(self, node: tree.When, entry: int) -> None:
        self.entry = entry  # where its steps start in the card's code
        self.limit: str | None = node.limit
        moment = node.moment
        self.filter = Filter(moment.kind, moment.tests) if moment and moment.tests else None
        self.whose: str = moment.whose if moment else "any"
        self.other = moment is not None and moment.other
        condition: Condition | None = compiled(node.condition)
        cases, rest = split(condition)
        said_by_answers = rest is None and cases in (ATTACKING, DEFENDING)
        self.condition = None if said_by_answers else condition
        # As `Program.answers`.
        self.answers = [
            [_answers(moment, cases, attacker, team) for team in (0, 1)] for attacker in (0, 1)
        ]

    def fits(self, table: Table, team: int, this: Piece | None, bit: int, it: Piece | None) -> bool:
        if not self.answers[table.attacker][team] & bit:
            return False
        if (self.whose != "any" or self.other) and not self._is_about(table, team, this, it):
            return False
        if self.filter is None and self.condition is None:
            return True
        scope = Reading(team, this, it, _OF_TEAM[(bit.bit_length() - 1) % 2])
        if self.filter is not None and (it is None or not self.filter.passes(table, scope, it)):
            return False
        return self.condition is None or self.condition.holds(table, scope)

    def _is_about(self, table: Table, team: int, this: Piece | None, it: Piece | None) -> bool:
        """For a card that is being removed, and so is still in play."""
        if self.whose in ("attacking", "defending"):
            owner = table.attacker if self.whose == "attacking" else 1 - table.attacker
            return it in table.at_work(owner) and not (self.other and it is this)
        if it is this:
            return not self.other and self.whose != "opposing"
        is_own = it in table.at_work(team)
        return self.whose in ("any", "your" if is_own else "opposing")


def _answers(moment: tree.Moment | None, cases: int, attacker: int, team: int) -> int:
    if not cases & (ATTACKING if team == attacker else DEFENDING):
        return 0
    whose = sides("anyone" if moment is None else moment.who)
    teams = [Reading(team, None, None).team_on(side, attacker) for side in whose]
    return sum([MOMENT_BITS[number][each] for number in _numbers(moment) for each in teams])


def _numbers(moment: tree.Moment | None) -> list[int]:
    if moment is None:
        return [number for number, name in enumerate(MOMENTS) if moments.MOMENTS[name].always]
    named = [number for number, name in enumerate(MOMENTS) if name == moment.name]
    return named if moment.kind == "card" else [named[KINDS.index(moment.kind)]]
