"""From a script's tree to the flat code that the engine runs."""

from __future__ import annotations

import functools
import operator
from typing import Final

from jalkapallo.engine.machine.program import NO_SCRIPT, Program, When
from jalkapallo.engine.machine.runner import Step
from jalkapallo.engine.state.constants import (
    ALWAYS,
    ATTACKING,
    DECLARED,
    DEFENDING,
    GETS_RED,
    GETS_YELLOW,
    KINDS,
    MOMENTS,
    PLAYS,
    SCORES,
    moment_bit,
)
from jalkapallo.engine.steps import choices
from jalkapallo.engine.steps import plain as steps
from jalkapallo.engine.terms import numbers as terms
from jalkapallo.engine.terms.groups import (
    ANY_KIND,
    EQUAL,
    LESS,
    MORE,
    VALUES,
    Cards,
    Filter,
    Group,
    One,
    limited,
)
from jalkapallo.script import tree
from jalkapallo.script.steps.book import Book
from jalkapallo.script.steps.branch import Either, If, May
from jalkapallo.script.steps.cancel import Cancel
from jalkapallo.script.steps.choose import Choose
from jalkapallo.script.steps.discard import Discard
from jalkapallo.script.steps.draw import Draw
from jalkapallo.script.steps.end_attack import EndAttack
from jalkapallo.script.steps.give import Give
from jalkapallo.script.steps.play import PlayIt
from jalkapallo.script.steps.remove import Remove
from jalkapallo.script.steps.reveal import Reveal
from jalkapallo.script.steps.score import Score
from jalkapallo.script.steps.stay import Stay
from jalkapallo.script.steps.take import Return, Take

_WHO: Final = {"you": 0, "opponent": 1}
_SIDES: Final[dict[str, tuple[int, ...]]] = {
    "your": (0,),
    "you": (0,),
    "opposing": (1,),
    "opponent": (1,),
    "any": (0, 1),
    "anyone": (0, 1),
}
_CASES: Final = {"attacking": ATTACKING, "defending": DEFENDING, "declared": DECLARED}
_COMPARISONS: Final = {
    "<": LESS,
    "<=": LESS | EQUAL,
    "=": EQUAL,
    "!=": LESS | MORE,
    ">=": EQUAL | MORE,
    ">": MORE,
}


def compile_script(script: tree.Script) -> Program:
    if not script.sentences:
        return NO_SCRIPT
    sentences = script.sentences
    code = [op for each in sentences if isinstance(each, tree.Do) for op in _block(each.steps)]
    has_steps = bool(code)
    code.append(steps.Finish())
    only_if, whens, auras = [], [], []
    for sentence in sentences:
        if isinstance(sentence, tree.OnlyIf):
            only_if.append(_condition(sentence.condition))
        elif isinstance(sentence, tree.When):
            whens.append(_when(sentence, entry=len(code)))
            code += [*_block(sentence.steps), steps.Finish()]
        elif isinstance(sentence, tree.Have):
            condition = _condition(sentence.condition) if sentence.condition else None
            auras.append(terms.Aura(condition, _cards(sentence.cards), _bonus(sentence.bonuses)))
    required = _joined(only_if, by_or=False) if only_if else None
    return Program(tuple(code), has_steps, required, *_split(required), tuple(whens), tuple(auras))


def _when(sentence: tree.When, entry: int) -> When:
    moment = sentence.moment
    if moment is None:
        named = list(range(len(MOMENTS)))
    elif moment.kind == "card":
        named = [number for number, name in enumerate(MOMENTS) if name == moment.name]
    else:
        named = [PLAYS + KINDS.index(moment.kind)]
    sides = _SIDES["anyone" if moment is None else moment.who]
    condition = _condition(sentence.condition) if sentence.condition else None
    cases, rest = _split(condition)
    home, away = [
        sum(
            moment_bit(number, team ^ side, attacker)
            for number in named
            for side in sides
            for attacker in (0, 1)
            if cases & (ATTACKING if team == attacker else DEFENDING)
        )
        for team in (0, 1)
    ]
    if rest is None and cases in (ATTACKING, DEFENDING):
        condition = None  # the moments say it all
    tests = _filter(moment.kind, moment.tests) if moment and moment.tests else None
    return When((home, away), tests, condition, entry)


def _split(condition: terms.Condition | None) -> tuple[int, terms.Condition | None]:
    """A condition with no roll in it, as the cases that it needs and whatever else it does."""
    if isinstance(condition, terms.Doing):
        return condition.cases, None
    if not isinstance(condition, terms.Joined) or condition.settled_by:
        return ALWAYS, condition
    cases, rest = zip(*map(_split, condition.conditions), strict=True)
    return functools.reduce(operator.and_, cases), _joined([*filter(None, rest)], by_or=False)


def _block(block: tree.Block) -> list[Step]:
    return [op for step in block for op in _step(step)]


def _step(step: tree.Step) -> list[Step]:
    if isinstance(step, If):
        first, second = _branches(step.then, step.otherwise)
        return [steps.Skip(len(first), _condition(step.condition)), *first, *second]
    if isinstance(step, May):
        first, second = _branches(step.then, step.otherwise)
        return [choices.May(_WHO[step.who], _cost(step), len(first)), *first, *second]
    if isinstance(step, Either):
        first, second = _branches(step.first, step.second)
        return [choices.Either(len(first)), *first, *second]
    if isinstance(step, Draw):
        return [steps.Draw(_WHO[step.who], _number(step.amount))]
    if isinstance(step, Discard):
        return [choices.Discard(_WHO[step.who], _number(step.amount), step.at_random)]
    if isinstance(step, Book):
        booking = GETS_YELLOW if step.colour == "yellow" else GETS_RED
        return [steps.OpenMoment(_WHO[step.who], booking)]
    if isinstance(step, Score):
        return [steps.OpenMoment(_WHO[step.who], SCORES)]
    if isinstance(step, Reveal):
        return [steps.Reveal(_WHO[step.who])]
    if isinstance(step, Choose):
        return [choices.Choose(_WHO[step.who], _group(step.group))]
    if isinstance(step, Remove):
        return [steps.Remove(_cards(step.cards))]
    if isinstance(step, Return | Take):
        return [steps.ToHand(_cards(step.cards), returning=isinstance(step, Return))]
    if isinstance(step, Give):
        return [steps.Give(_cards(step.cards), _bonus(step.bonuses))]
    if isinstance(step, PlayIt):
        return [steps.PlayIt()]
    if isinstance(step, Stay):
        return [steps.Stay()]
    if isinstance(step, Cancel):
        return [steps.Cancel()]
    if isinstance(step, EndAttack):
        return [steps.EndAttack()]
    raise TypeError(step)


def _branches(first: tree.Block, second: tree.Block) -> tuple[list[Step], list[Step]]:
    """Two blocks, of which the first ends by skipping the second."""
    taken, other = _block(first), _block(second)
    if other:
        taken.append(steps.Skip(len(other), None))
    return taken, other


def _cost(step: May) -> int:
    first = step.then[0]
    if isinstance(first, Discard) and first.who == step.who:
        return limited(first.amount.number) if isinstance(first.amount, tree.Whole) else 0
    return 0


def _cards(cards: tree.Cards) -> Cards:
    return _group(cards) if isinstance(cards, tree.Group) else One(isinstance(cards, tree.It))


def _group(group: tree.Group) -> Group:
    return Group(
        _SIDES[group.side],
        group.zone,
        _number(group.top) if group.top else None,
        _filter(group.kind, group.tests),
        except_this=tree.This() in group.excepted,
        except_it=tree.It() in group.excepted,
    )


def _filter(kind: tree.Kind, tests: tuple[tree.Test, ...]) -> Filter:
    tags = [(test.tag, test.present) for test in tests if isinstance(test, tree.TagTest)]
    values = [
        (VALUES.index(test.value), _COMPARISONS[test.comparison], test.number)
        for test in tests
        if isinstance(test, tree.ValueTest)
    ]
    return Filter(
        ANY_KIND if kind == "card" else 1 << KINDS.index(kind), tuple(tags), tuple(values)
    )


def _bonus(bonuses: tuple[tree.Bonus, ...]) -> terms.Bonus:
    parts = [(bonus.sign, _number(bonus.size), VALUES.index(bonus.stat)) for bonus in bonuses]
    each = bonuses[0].each
    return terms.Bonus(tuple(parts), _group(each) if each else None)


def _number(number: tree.Number) -> terms.Number:
    if isinstance(number, tree.Whole):
        return terms.Whole(number.number)
    if isinstance(number, tree.Count):
        return terms.Count(_group(number.group))
    if isinstance(number, tree.Tally):
        return terms.Tally(_SIDES[number.side][0], number.what)
    if isinstance(number, tree.ValueOf):
        return terms.ValueOf(VALUES.index(number.value), isinstance(number.card, tree.It))
    if isinstance(number, tree.Clock):
        return terms.Clock(number.what == "half")
    if isinstance(number, tree.Roll):
        return terms.Roll()
    return terms.Sum(tuple(zip(number.signs, map(_number, number.terms), strict=True)))


def _condition(condition: tree.Condition) -> terms.Condition:
    if isinstance(condition, tree.Compare):
        accepted = _COMPARISONS[condition.comparison]
        return terms.Compare(_number(condition.left), accepted, _number(condition.right))
    if isinstance(condition, tree.State):
        return terms.Doing(_CASES[condition.what])
    if isinstance(condition, tree.Not):
        part = _condition(condition.condition)
        return (
            terms.Doing(ALWAYS ^ part.cases) if isinstance(part, terms.Doing) else terms.Not(part)
        )
    return _joined(
        [_condition(part) for part in condition.conditions], isinstance(condition, tree.Or)
    )


def _joined(parts: list[terms.Condition], by_or: bool) -> terms.Condition:
    cases = [part.cases for part in parts if isinstance(part, terms.Doing)]
    if len(cases) == len(parts):
        return terms.Doing(functools.reduce(operator.or_ if by_or else operator.and_, cases))
    return parts[0] if len(parts) == 1 else terms.Joined(tuple(parts), by_or)
