"""Finds the `when` sentences of one card that set themselves or each other off."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from jalkapallo.script import tree
from jalkapallo.script.findings import Flaw, doubt
from jalkapallo.script.known import Known

_SETS_ITSELF_OFF = doubt(
    "sets-itself-off",
    "This sets off the card's own trigger again, which may loop until the attack ends (H12). "
    "Remove this card first.",
    "Tämä laukaisee saman kortin uudelleen, mikä voi toistua hyökkäysvaiheen loppuun asti (H12). "
    "Poista tämä kortti ensin.",
    'This sets off its own "when {moment}" again{how}, '
    'which may loop until the attack ends (H12). Put "remove this" before it.',
)
_PLAYABLE = ("player", "card")  # the kinds of `plays` moment that `play it` can cause


class Cause(NamedTuple):
    """A step that opens a moment while its card is still in the formation."""

    under: tree.Moment  # of the `when` that the step is in
    step: tree.Step
    name: str
    who: tree.Who
    certain: bool  # it is in no branch

    def sets_off(self, moment: tree.Moment) -> bool:
        return (
            moment.name == self.name
            and moment.who in (self.who, "anyone")
            and moment.kind in _PLAYABLE
        )


def loops(whens: list[tree.When], kind: str) -> Iterator[Flaw]:
    causes = [
        Cause(when.moment, step, *step.facts.opens, any(each is step for each in when.steps))
        for when in whens
        if when.moment and kind != "referee"
        for step, known in Known(kind).at(when.moment).along(when.steps)
        if not step.blocks and step.facts.opens and not known.this_has_moved
    ]
    causes += [*_second_yellows(causes)]
    # A card has few distinct moments, however long its script.
    kinds = list({(cause.under, cause.name, cause.who): cause for cause in causes}.values())
    warned = set()
    for cause in causes:
        if cause.step.span not in warned and _comes_round(cause, kinds):
            warned.add(cause.step.span)
            how = "" if cause.sets_off(cause.under) else ', by way of another "when"'
            moment = f"{cause.under.who} {cause.under.name}"
            yield _SETS_ITSELF_OFF.at(cause.step.span, moment=moment, how=how)


def _second_yellows(causes: list[Cause]) -> Iterator[Cause]:
    """H8: two yellow cards at once make a red one."""
    booked = set()
    for cause in causes:
        if cause.name == "gets yellow" and cause.certain:
            if (cause.under.span, cause.who) in booked:
                yield cause._replace(name="gets red")
            booked.add((cause.under.span, cause.who))


def _comes_round(start: Cause, others: list[Cause]) -> bool:
    reached = [start]
    while reached:
        cause = reached.pop()
        if cause.sets_off(start.under):
            return True
        reached += [each for each in others if cause.sets_off(each.under)]
        others = [each for each in others if not cause.sets_off(each.under)]
    return False
