"""How a script is laid out as sentences, in any language.

Scope is shown by three habits. A card says when it may be played, then what it does at once,
then what it does for as long as it stays. A branch is one sentence, and what follows the
branches says so. A branch within a branch stands in square brackets where it could be misread.
"""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from functools import reduce
from itertools import combinations, count, takewhile
from typing import ClassVar, NamedTuple, TypeAlias

from jalkapallo.script import tree
from jalkapallo.script.prose.frames import Frames
from jalkapallo.script.prose.scene import Compound, Scene, recalls_choices
from jalkapallo.script.short.teams import TEAM_STEPS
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

Simple: TypeAlias = (
    Draw
    | Discard
    | Book
    | Reveal
    | Score
    | Choose
    | Remove
    | Return
    | Take
    | Give
    | PlayIt
    | Stay
    | Cancel
    | EndAttack
)
Term: TypeAlias = tree.Count | tree.Tally | tree.ValueOf | tree.Clock | tree.Roll

# Ends a subordinate clause: a comma if the sentence goes on, and nothing before punctuation.
PAUSE = "\0"
_IDLE_PAUSES = re.compile(rf"{PAUSE}+(?=[.,:;)\]]| \()")
_PAUSES = re.compile(f"{PAUSE}+")

_ON_A_CARD = (Remove, Return, Take, Give, PlayIt)
_LARGEST_AMOUNT = 999
_OPPOSITE: dict[tree.Comparison, tree.Comparison] = {
    "=": "!=",
    "!=": "=",
    "<": ">=",
    "<=": ">",
    ">": "<=",
    ">=": "<",
}


class _Part(NamedTuple):
    step: tree.Step
    clauses: list[str]


class Writer(ABC):
    """Writes one card."""

    frames: ClassVar[Frames]

    def __init__(self, tag_labels: Mapping[str, str]) -> None:
        self._tag_labels = tag_labels
        # What `card` said of each `may`, and of both blocks of each `either`, by the step's span.
        self.offers: dict[tuple[int, int], tuple[str, ...]] = {}
        self._letters = (f"{letter}{n if n > 1 else ''}" for n in count(1) for letter in "XYZ")

    @abstractmethod
    def step(self, step: Simple, scene: Scene) -> str: ...

    @abstractmethod
    def choose_and(self, group: tree.Group, step: Simple, scene: Scene, after: Scene) -> str:
        """Your own choice of a card in plain sight, with the step that at once acts on it."""

    @abstractmethod
    def moment(self, moment: tree.Moment) -> str: ...

    @abstractmethod
    def have(self, sentence: tree.Have, scene: Scene) -> str: ...

    @abstractmethod
    def state(self, what: str, holds: bool) -> str: ...

    @abstractmethod
    def compare(self, comparison: tree.Compare, scene: Scene) -> str: ...

    @abstractmethod
    def term(self, term: Term, scene: Scene) -> str: ...

    @abstractmethod
    def in_order(self, earlier: list[str], last: str, scene: Scene) -> str:
        """Two or more clauses as one sentence."""

    def after_opponent(self, clause: str) -> str:
        """A clause of yours that follows one of the opponent's in the same sentence."""
        return clause

    # Sentences

    def card(self, script: tree.Script, kind: str) -> str:
        scene = Scene(kind, recalls_choices=recalls_choices(script))
        return _punctuated(" ".join(self._card(script.sentences, scene)))

    def _card(self, sentences: tuple[tree.Sentence, ...], scene: Scene) -> Iterator[str]:
        frames = self.frames
        for each in sentences:
            if isinstance(each, tree.OnlyIf):
                condition = self.condition(each.condition, scene.but(in_hand=True))
                yield _sentence(frames.only_if.format(condition))
        steps = tuple(s for each in sentences if isinstance(each, tree.Do) for s in each.steps)
        if steps and scene.kind == "player":
            yield frames.when_played
        yield from self._sentences(steps, scene)
        for each in sentences:
            if isinstance(each, tree.Have):
                lead = ""
                if each.condition:
                    lead = frames.so_long_as.format(self.condition(each.condition, scene))
                yield _sentence(lead + self.have(each, scene))
        whens = [each for each in sentences if isinstance(each, tree.When)]
        for index, when in enumerate(whens):
            if when.moment is None or scene.kind == "referee":
                yield from self._call(when, scene.at(when.moment), first=index == 0)
            else:
                yield from self._trigger(when, when.moment, scene.at(when.moment))
        if scene.kind == "referee" and _may_overlap(whens):
            yield frames.first_that_fits

    def _call(self, when: tree.When, scene: Scene, first: bool) -> Iterator[str]:
        frames = self.frames
        if when.moment:
            timing = frames.play_when if first else frames.or_play_when
            timing = timing.format(self.moment(when.moment))
        else:
            timing = frames.play_any_time if first else frames.or_play_any_time
        if when.condition:
            condition = self.condition(when.condition, scene.but(in_hand=True))
            timing += frames.but_only_if.format(condition)
        yield _sentence(timing)
        yield from self._sentences(when.steps, scene.after_reading(when.condition))

    def _trigger(self, when: tree.When, moment: tree.Moment, scene: Scene) -> Iterator[str]:
        lead = self.frames.whenever.format(self.moment(moment))
        if when.condition:
            lead += self.frames.whenever_if.format(
                self._fact(when.condition, scene, True, tree.And)
            )
        scene = scene.after_reading(when.condition)
        *earlier, last = when.steps
        if any(isinstance(step, Compound) for step in earlier) or not _is_one_clause(last):
            yield _sentence(lead, ":")
            yield from self._sentences(when.steps, scene)
        else:
            yield _sentence(f"{lead}, {self._in_one_sentence(when.steps, scene)}")

    # Blocks

    def _sentences(self, block: tree.Block, scene: Scene) -> Iterator[str]:
        lead = ""
        for step, (clause, *more) in self._parts(block, scene):
            yield _sentence(clause if isinstance(step, If) else lead + clause)
            yield from map(_sentence, more)
            if not isinstance(step, Compound):
                lead = ""
            elif any(isinstance(each, EndAttack | Score) for each in tree.walk(step)):
                lead = self.frames.if_attack_goes_on
            else:
                lead = self.frames.in_any_case

    def _in_one_sentence(
        self, block: tree.Block, scene: Scene, more_follows: bool = False, after: tree.Who = "you"
    ) -> str:
        """`after` is the team that the words before the block were about."""
        parts = list(self._parts(block, scene))
        texts = []
        opponent_acted = after == "opponent"
        for index, (step, clauses) in enumerate(parts, 1):
            text = "; ".join(clauses)
            if isinstance(step, Compound):
                if more_follows or index < len(parts) or len(clauses) > 1:
                    text = f"[{text}]"
            elif opponent_acted and _actor(step) != "opponent" and not scene.infinitive:
                text = self.after_opponent(text)
            opponent_acted = _actor(step) == "opponent"
            texts.append(text)
        *earlier, last = texts
        return self.in_order(earlier, last, scene) if earlier else last

    def _parts(self, block: tree.Block, scene: Scene) -> Iterator[_Part]:
        steps = list(reversed(block))
        while steps:
            step = steps.pop()
            after = scene.after(step)
            here = scene.but(actor=_actor(step) or (scene.actor if scene.infinitive else "you"))
            if isinstance(step, Compound):
                clauses = self._compound(step, scene)
            elif (
                isinstance(step, Choose)
                and step.who == "you"
                and not here.cannot_see(step.group)
                and steps
                and isinstance(act := steps[-1], _ON_A_CARD)
                and (isinstance(act, PlayIt) or act.cards == tree.It())
            ):
                clauses = [self.choose_and(step.group, act, here, after)]
                after = after.after(steps.pop())
            else:
                clauses = [self.step(step, here)]  # type: ignore[arg-type]
            yield _Part(step, clauses)
            scene = after

    def _compound(self, step: Compound, scene: Scene) -> list[str]:
        frames = self.frames
        if isinstance(step, May):
            clauses = self._may(step, scene)
            self.offers[step.span] = (_punctuated(_sentence(clauses[0])),)
            return clauses
        if isinstance(step, Either):
            first = self._in_one_sentence(step.first, scene, more_follows=True)
            scene = scene.after_reading(*step.first)
            second = self._in_one_sentence(step.second, scene)
            self.offers[step.span] = tuple(_punctuated(_sentence(each)) for each in (first, second))
            return [frames.either.format(first, second)]
        condition = self.condition(step.condition, scene)
        scene = scene.after_reading(step.condition)
        then = self._in_one_sentence(step.then, scene, more_follows=bool(step.otherwise))
        clauses = [frames.if_.format(condition, then)]
        scene = scene.after_reading(*step.then)
        match step.otherwise:
            case (If() as chained,):
                clause, *more = self._compound(chained, scene)
                clauses += [frames.otherwise.format(clause), *more]
            case (_, *_):
                clauses.append(
                    frames.otherwise.format(self._in_one_sentence(step.otherwise, scene))
                )
        return clauses

    def _may(self, step: May, scene: Scene) -> list[str]:
        frames, who, has_else = self.frames, step.who, bool(step.otherwise)
        own = tuple(takewhile(lambda each: _is_own_act(each, who), step.then))
        rest = step.then[len(own) :]
        if own:
            acts = self._in_one_sentence(own, scene.but(actor=who, infinitive=True))
            clauses = [frames.may[who].format(acts)]
            if rest:
                consequences = self._in_one_sentence(
                    rest, reduce(Scene.after, own, scene), has_else, who
                )
                clauses.append(frames.if_yes[who].format(consequences))
        else:
            clauses = [
                frames.may_let[who].format(self._in_one_sentence(rest, scene, has_else, who))
            ]
        if has_else:
            otherwise = self._in_one_sentence(
                step.otherwise, scene.after_reading(*step.then), after=who
            )
            clauses.append(frames.if_no[who].format(otherwise))
        return clauses

    # Numbers and conditions

    def condition(self, condition: tree.Condition, scene: Scene) -> str:
        return self._fact(condition, scene, True, None)

    def _fact(self, fact: tree.Condition, scene: Scene, holds: bool, within: type | None) -> str:
        """A negation is carried down to the single facts, where both languages can say it."""
        match fact:
            case tree.Not():
                return self._fact(fact.condition, scene, not holds, within)
            case tree.State():
                return self.state(fact.what, holds)
            case tree.Compare():
                sign = fact.comparison if holds else _OPPOSITE[fact.comparison]
                right = fact.right
                counts = isinstance(fact.left, tree.Count | tree.Tally)
                if counts and sign in (">", "!=") and right == tree.Whole(0):
                    sign, right = ">=", tree.Whole(1)
                return self.compare(tree.Compare(fact.left, sign, right), scene)
        joint = tree.And if isinstance(fact, tree.And) == holds else tree.Or
        word = self.frames.and_ if joint is tree.And else self.frames.or_
        *earlier, last = (self._fact(each, scene, holds, joint) for each in fact.conditions)
        text = ", ".join(earlier) + word + last
        return text if within in (None, joint) else f"[{text}]"

    def number(self, number: tree.Number, scene: Scene) -> str:
        if isinstance(number, tree.Whole):
            return str(number.number)
        if not isinstance(number, tree.Sum):
            return self.term(number, scene)
        text = ""
        for sign, term in zip(number.signs, number.terms, strict=True):
            if text or sign < 0:
                text += self.frames.plus if sign > 0 else self.frames.minus
            words = self.number(term, scene)
            text += f"[{words}]" if isinstance(term, tree.Sum) else words
        return text

    def amount(self, number: tree.Number, scene: Scene) -> tuple[str, str]:
        """A numeral, or else a letter and the aside that says what it stands for."""
        if isinstance(number, tree.Whole):
            return str(min(max(number.number, 0), _LARGEST_AMOUNT)), ""
        letter = next(self._letters)
        return letter, f" ({letter} = {self.number(number, scene)})"

    def tag(self, tag: str) -> str:
        return self.frames.tag.format((self._tag_labels.get(tag) or tag).replace(PAUSE, ""))


def bookings_of(number: tree.Number) -> tree.Side | None:
    """Whose bookings, if the number is one team's yellow and red cards together."""
    if isinstance(number, tree.Sum) and number.signs == (1, 1):
        for side in ("your", "opposing"):
            if set(number.terms) == {tree.Tally(side, "yellows"), tree.Tally(side, "reds")}:
                return side
    return None


def _sentence(clause: str, stop: str = ".") -> str:
    return clause[0].upper() + clause[1:] + stop


def _punctuated(text: str) -> str:
    return _PAUSES.sub(",", _IDLE_PAUSES.sub("", text))


def _actor(step: tree.Step) -> tree.Who | None:
    """`None` for a step that comes to the same whoever does it."""
    if isinstance(step, TEAM_STEPS):
        return step.who
    return "you" if isinstance(step, Take | Return | PlayIt | Stay) else None


def _is_own_act(step: tree.Step, who: tree.Who) -> bool:
    return not isinstance(step, Compound) and _actor(step) in (who, None)


def _is_one_clause(step: tree.Step) -> bool:
    if isinstance(step, May):
        return not step.otherwise and all(_is_own_act(each, step.who) for each in step.then)
    return not isinstance(step, Compound)


def _may_overlap(whens: list[tree.When]) -> bool:
    return any(
        one.moment is None
        or two.moment is None
        or (
            one.moment.name == two.moment.name
            and {one.moment.who, two.moment.who} != {"you", "opponent"}
            and len({one.moment.kind, two.moment.kind} - {"card"}) < 2
        )
        for one, two in combinations(whens, 2)
    )
