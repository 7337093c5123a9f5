"""Makes the tree as lark reduces: one function for each rule or alias in `grammar.lark`.

Each is given the list of what its rule matched, with `None` for a part that was left out.
A step that leaves out its team gets `you` here; `teams.py` corrects that inside `opponent may`.
"""

from __future__ import annotations

from typing import Any, NamedTuple, TypeAlias

import attrs

from jalkapallo import limits
from jalkapallo.script import tree
from jalkapallo.script.findings import Span, Unreadable
from jalkapallo.script.short.lexer import Word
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

Parts: TypeAlias = list[Any]

_SIDES: dict[str, tree.Side] = {"your": "your", "opposing": "opposing", "any": "any", "all": "any"}
_MOVES = {"remove": Remove, "discard": Remove, "return": Return, "take": Take}


class _Phrase(NamedTuple):
    """What some words mean, where that is not a node of its own."""

    value: Any
    span: Span


def _span(parts: Parts) -> Span:
    first, last = parts[0], parts[-1]
    if first is None or last is None:
        written = [part for part in parts if part is not None]
        first, last = written[0], written[-1]
    return first.span[0], last.span[1]


def _who(team: Word | None) -> tree.Who:
    return "opponent" if team and team.value == "opponent" else "you"


def _items(phrase: _Phrase | None) -> tuple[Any, ...]:
    return phrase.value if phrase else ()


def first(parts: Parts) -> _Phrase:
    return _Phrase((parts[-1],), _span(parts))


def another(parts: Parts) -> _Phrase:
    return _Phrase((*parts[0].value, parts[-1]), _span(parts))


# Sentences


def do(parts: Parts) -> tree.Do:
    return tree.Do(parts[0].value, span=parts[0].span)


def only_if(parts: Parts) -> tree.OnlyIf:
    return tree.OnlyIf(parts[2], span=_span(parts))


def when(parts: Parts) -> tree.When:
    _, moment, condition, steps = parts
    return tree.When(moment, condition, steps.value, span=_span(parts))


def any_time(parts: Parts) -> tree.When:
    *_, condition, steps = parts
    return tree.When(None, condition, steps.value, span=_span(parts))


def have(parts: Parts) -> tree.Have:
    return tree.Have(None, parts[0], parts[2].value, span=_span(parts))


def have_while(parts: Parts) -> tree.Have:
    return tree.Have(parts[1], parts[3], parts[5].value, span=_span(parts))


def guard(parts: Parts) -> Any:
    return parts[1]


def body(parts: Parts) -> Any:
    return parts[0]


def starts(parts: Parts) -> tree.Moment:
    actor, _, owner, what = parts
    fitting = "your" if actor.value == "you" else "their"
    if owner and owner.value != fitting:
        raise Unreadable(
            "unclear-team",
            f"A team can start only its own {what.value}. "
            f'Write "{fitting}" here, or name the other team after "when".',
            owner.span,
        )
    name: tree.MomentName = "starts turn" if what.value == "turn" else "starts attack"
    return tree.Moment(actor.value, name, span=_span(parts))


def acts(parts: Parts) -> tree.Moment:
    return tree.Moment(parts[0].value, parts[1].value + "s", span=_span(parts))


def plays(parts: Parts) -> tree.Moment:
    actor, _, kind, tests = parts
    return tree.Moment(actor.value, "plays", kind.value, _items(tests), span=_span(parts))


def is_booked(parts: Parts) -> tree.Moment:
    return tree.Moment(parts[0].value, "gets " + parts[2].value, span=_span(parts))


# Steps


def branch(parts: Parts) -> If:
    return If(parts[1], parts[3].value, _items(parts[5]), span=_span(parts))


def may(parts: Parts) -> May:
    return May(_who(parts[0]), parts[2].value, _items(parts[4]), span=_span(parts))


def either(parts: Parts) -> Either:
    return Either(parts[1].value, parts[3].value, span=_span(parts))


bare = first


def bracketed(parts: Parts) -> _Phrase:
    return _Phrase(parts[1].value, _span(parts))


def draw(parts: Parts) -> Draw:
    return Draw(_who(parts[0]), parts[2].value, span=_span(parts))


def discard(parts: Parts) -> Discard:
    return Discard(_who(parts[0]), parts[2].value, parts[3] is not None, span=_span(parts))


def book(parts: Parts) -> Book:
    return Book(_who(parts[0]), parts[2].value, span=_span(parts))


def reveal(parts: Parts) -> Reveal:
    return Reveal(_who(parts[0]), span=_span(parts))


def score(parts: Parts) -> Score:
    return Score(_who(parts[0]), span=_span(parts))


def choose(parts: Parts) -> Choose:
    return Choose(_who(parts[0]), parts[2], span=_span(parts))


def move(parts: Parts) -> tree.Node:
    return _MOVES[parts[0].value](parts[1], span=_span(parts))


def give(parts: Parts) -> Give:
    return Give(parts[1], parts[2].value, span=_span(parts))


def play_it(parts: Parts) -> PlayIt:
    return PlayIt(span=_span(parts))


def stay(parts: Parts) -> Stay:
    return Stay(span=_span(parts))


def cancel(parts: Parts) -> Cancel:
    return Cancel(span=_span(parts))


def end_attack(parts: Parts) -> EndAttack:
    return EndAttack(span=_span(parts))


def amount(parts: Parts) -> _Phrase:
    return _Phrase(parts[0], _span(parts))


def a_card(parts: Parts) -> _Phrase:
    return _Phrase(tree.Whole(1, span=parts[0].span), parts[0].span)


def bonuses(parts: Parts) -> _Phrase:
    one, _, two = parts
    return _Phrase((one, two) if two else (one,), _span(parts))


def for_each(parts: Parts) -> _Phrase:
    span = _span(parts)
    return _Phrase((attrs.evolve(parts[0], each=parts[-1], span=span),), span)


def bonus(parts: Parts) -> tree.Bonus:
    sign, size, stat = parts
    return tree.Bonus(1 if sign.value == "+" else -1, size, stat.value, span=_span(parts))


# Cards


def card(parts: Parts) -> tree.This | tree.It:
    return (tree.This if parts[0].value == "this" else tree.It)(span=parts[0].span)


def one_of(parts: Parts) -> Any:
    return attrs.evolve(parts[2], span=_span(parts))


def group(parts: Parts) -> tree.Group:
    return _group(*parts, span=_span(parts))


def group_tests_first(parts: Parts) -> tree.Group:
    head, tests, place, exception = parts
    return _group(head, place, tests, exception, span=_span(parts))


def _group(*parts: _Phrase, span: Span) -> tree.Group:
    head, place, tests, exception = parts
    side, other, kind = head.value
    second_side, zone, top = place.value if place else (None, "formation", None)
    if not side and not second_side:
        raise Unreadable("missing-side", _whose(kind, zone), head.span)
    if side and second_side and _SIDES[side.value] != _SIDES[second_side.value]:
        message = f'These cards cannot be both "{side.value}" and "{second_side.value}". Keep one.'
        raise Unreadable("unclear-team", message, second_side.span)
    excepted = _items(exception)
    if other and tree.This() not in excepted:
        excepted = (tree.This(span=other.span), *excepted)
    whose = _SIDES[(side or second_side).value]
    return tree.Group(whose, kind, zone, top, _items(tests), excepted, span=span)


def _whose(kind: str, zone: str) -> str:
    sides = f'Say whose: put "your", "opposing" or "any" before "{kind}"'
    return (
        f'{sides}. For the chosen or played card, write "it".'
        if zone == "formation"
        else f"{sides}."
    )


def head(parts: Parts) -> _Phrase:
    side, other, kind = parts
    return _Phrase((side, other, kind.value), _span(parts))


def kind(parts: Parts) -> _Phrase:
    return _Phrase(parts[0].value, _span(parts))


def place(parts: Parts) -> _Phrase:
    return _Phrase((parts[1], *parts[2].value), _span(parts))


def zone(parts: Parts) -> _Phrase:
    return _Phrase((parts[0].value, None), _span(parts))


def top(parts: Parts) -> _Phrase:
    return _Phrase(("deck", parts[1]), _span(parts))


exception = first


def value_test(parts: Parts) -> tree.ValueTest:
    return tree.ValueTest(parts[0].value, parts[1].value, parts[2].number, span=_span(parts))


def tag_test(parts: Parts) -> tree.TagTest:
    return tree.TagTest(parts[2].value, parts[0] is None, span=parts[2].span)


def value(parts: Parts) -> _Phrase:
    return _Phrase(" ".join([part.value for part in parts if part]), _span(parts))


# Numbers and conditions. Chains are kept flat, so that no tree is deeper than its brackets.


def whole(parts: Parts) -> tree.Whole:
    digits = parts[-1]
    if len(digits.value) > limits.DIGITS:
        message = f"A number may have at most {limits.DIGITS} digits."
        raise Unreadable("number-too-long", message, digits.span)
    number = int(digits.value)
    return tree.Whole(-number if len(parts) > 1 else number, span=_span(parts))


def in_brackets(parts: Parts) -> Any:
    return attrs.evolve(parts[1], span=_span(parts))


def added(parts: Parts) -> tree.Sum:
    left, sign, term = parts
    terms, signs = (left.terms, left.signs) if isinstance(left, tree.Sum) else ((left,), (1,))
    return tree.Sum((*terms, term), (*signs, 1 if sign.value == "+" else -1), span=_span(parts))


def count(parts: Parts) -> tree.Count:
    return tree.Count(parts[2], span=_span(parts))


def tally(parts: Parts) -> tree.Tally:
    return tree.Tally(parts[0].value, parts[1].value, span=_span(parts))


def value_of(parts: Parts) -> tree.ValueOf:
    return tree.ValueOf(parts[0].value, parts[2], span=_span(parts))


def clock(parts: Parts) -> tree.Clock:
    return tree.Clock(parts[0].value, span=parts[0].span)


def roll(parts: Parts) -> tree.Roll:
    return tree.Roll(span=parts[0].span)


def any_of(parts: Parts) -> tree.Or:
    earlier = parts[0].conditions if isinstance(parts[0], tree.Or) else (parts[0],)
    return tree.Or((*earlier, parts[2]), span=_span(parts))


def all_of(parts: Parts) -> tree.And:
    earlier = parts[0].conditions if isinstance(parts[0], tree.And) else (parts[0],)
    return tree.And((*earlier, parts[2]), span=_span(parts))


def compare(parts: Parts) -> tree.Compare:
    return tree.Compare(parts[0], parts[1].value, parts[2], span=_span(parts))


def state(parts: Parts) -> tree.State:
    return tree.State(parts[0].value, span=parts[0].span)


def negation(parts: Parts) -> tree.Condition:
    fact = parts[1]
    if isinstance(fact, tree.Not):
        return attrs.evolve(fact.condition, span=_span(parts))
    return tree.Not(fact, span=_span(parts))
