"""Warns of wording that is legal, but can never do anything."""

from __future__ import annotations

from collections.abc import Iterator

from jalkapallo.script import tree
from jalkapallo.script.findings import Finding, warning
from jalkapallo.script.steps.branch import If
from jalkapallo.script.steps.give import Give
from jalkapallo.script.steps.take import Return, Take

_FACES = range(1, 7)


def futile(sentence: tree.Sentence, kind: str, may_stay: bool) -> Iterator[Finding]:
    if not isinstance(sentence, tree.Do | tree.When):
        return
    if isinstance(sentence, tree.When) and sentence.moment:
        yield from _at_moment(sentence.moment, sentence.steps[0], kind)
    for step in sentence.steps:
        if isinstance(step, If) and (answer := _foregone(step.condition)):
            message = f"A die shows 1 to 6, so this {answer} holds."
            yield warning("no-effect", message, step.condition.span)
        elif isinstance(step, Give) and step.cards == tree.This() and not may_stay:
            if any(isinstance(node, tree.ValueOf) for node in tree.walk(sentence)):
                continue  # a later step may read the bonus
            message = (
                "Points count only in a formation, and this card never gets there. "
                'Write "give your players …"' + (', or add "stay".' if kind == "event" else ".")
            )
            yield warning("no-effect", message, step.cards.span)


def _at_moment(moment: tree.Moment, first: tree.Step, kind: str) -> Iterator[Finding]:
    if moment.name == "starts attack" and kind != "referee":
        message = (
            "The formations are empty when an attack starts, so this card is not there to act. "
            'Write "starts turn", or make it a referee card.'
        )
        yield warning("no-effect", message, moment.span)
    to_hand = isinstance(first, Take | Return) and first.cards == tree.It()
    if to_hand and moment.kind == "referee":
        message = 'A waiting referee card is passed over (P5). Put "cancel it;" before this.'
        yield warning("no-effect", message, first.span)


def _foregone(condition: tree.Condition) -> str | None:
    match condition:
        case tree.Compare(tree.Roll(), sign, tree.Whole(number)):
            answers = {tree.COMPARISONS[sign](face, number) for face in _FACES}
            if len(answers) == 1:
                return "always" if answers.pop() else "never"
    return None
