"""What English and Finnish rules text have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from typing import Any, ClassVar, TypeVar

import attrs

from jalkapallo.phrases import Phrase, Phrasebook
from jalkapallo.script import tree
from jalkapallo.script.glossary import Glossary
from jalkapallo.script.known import Known
from jalkapallo.script.sums import plain
from jalkapallo.script.teams import RIVAL, SIDE_OF

F = TypeVar("F", bound=Callable[..., str])

LARGEST_AMOUNT = 999
ANY_NUMBER = tree.Whole(LARGEST_AMOUNT)  # "up to" this is "any number of"
ONE = tree.Pick()
HEADS = 4  # or more, on the die
COIN_SIDES = {
    "heads": tree.Compare(tree.Result(), ">=", tree.Whole(HEADS)),
    "tails": tree.Compare(tree.Result(), "<", tree.Whole(HEADS)),
}
_WORDS = {
    "heads": Phrase("the coin shows heads", "kolikko näyttää kruunaa"),
    "tails": Phrase("the coin shows tails", "kolikko näyttää klaavaa"),
    "roll >": Phrase("your roll is higher", "tuloksesi on suurempi"),
    "roll <": Phrase("your roll is lower", "tuloksesi on pienempi"),
    "roll =": Phrase("the rolls are equal", "tulokset ovat samat"),
    "roll <=": Phrase("your roll is not higher", "tuloksesi ei ole suurempi"),
    "roll >=": Phrase("your roll is not lower", "tuloksesi ei ole pienempi"),
    "roll !=": Phrase("your roll is not the same", "tuloksesi ei ole sama"),
    "twice": Phrase("twice {number}", "2 kertaa {number}"),
    "times": Phrase("{factor} times {number}", "{factor} kertaa {number}"),
    "half": Phrase("half {number}", "{number} jaettuna kahdella"),
    "rounded": Phrase("{number}, rounded down", "{number}, alaspäin pyöristettynä"),
    "and": Phrase(" and ", " ja "),
    "or": Phrase(" or ", " tai "),
    "plus": Phrase(" plus ", " plus "),
    "minus": Phrase(" minus ", " miinus "),
    "aside": Phrase(" ({letter} = {number})", " ({letter} = {number})"),
    "floored": Phrase("{number}, at least 0", "{number}, vähintään 0"),
    "quoted": Phrase("“{label}”", "”{label}”"),
}


class Voice(ABC):
    """Says one card in one language. Its attributes are where in the card it has got to."""

    lang: ClassVar[str]
    clauses: ClassVar[dict[type[tree.Node], Callable[[Any, Any], str]]]

    def __init__(self, known: Known, glossary: Glossary, labels: Mapping[str, str]) -> None:
        self.known = known
        self.actor: tree.Who = "you"
        self.doer: tree.Who = "you"  # of a step that comes to the same whoever does it
        self.stated = False  # a command could be taken as one to another team
        self.infinitive = False  # the clause follows "may"
        self.last_actor: tree.Who | None = None  # whom the words just before were about
        self.is_a_teams = False  # it matters who does the step
        self.after_they = False  # a bare verb could go on from a "they" in this sentence
        self.goes_on = False  # the clause shares its subject with the one before
        self.about_this = False  # this card is the subject, and no other has been named
        self.picked = ""  # words for a card that the clause itself picks, to use for `it`
        self.time: tree.Time | None = None  # of the rule that is being said, unless it stands
        self._glossary, self._labels = glossary, labels
        self._words = Phrasebook(_WORDS, self.lang)
        self._letters = (f"{letter}{n if n > 1 else ''}" for n in count(1) for letter in "XYZ")

    @classmethod
    def says(cls, node: type[tree.Node]) -> Callable[[F], F]:
        """Declares the words for a step, a rule, a number or a condition."""

        def declare(clause: F) -> F:
            cls.clauses[node] = clause
            return clause

        return declare

    def clause(self, step: tree.Step) -> str:
        self.is_a_teams = step.facts.team is not None
        return self.clauses[type(step)](step, self)

    def rule(self, rule: tree.Rule) -> str:
        """A whole statement, with its own subject."""
        with self.but(actor="you", infinitive=False, goes_on=False):
            return self.clauses[type(rule)](rule, self)

    def standing(self, sentence: tree.Have | tree.Holds, time: tree.Time | None = None) -> str:
        """Without its condition."""
        if isinstance(sentence, tree.Holds):
            with self.but(time=time):
                return self.rule(sentence.rule)
        with self.but(actor="you"):
            return self.have(sentence.cards, sentence.bonuses)

    @contextmanager
    def but(self, **changes: Any) -> Iterator[None]:
        before = {name: getattr(self, name) for name in changes}
        vars(self).update(changes)
        yield
        vars(self).update(before)

    @abstractmethod
    def team(self, team: tree.Who, case: str = "nom") -> str: ...

    @abstractmethod
    def moment(self, moment: tree.Moment) -> str: ...

    @abstractmethod
    def have(self, cards: tree.Cards, bonuses: tuple[tree.Bonus, ...]) -> str: ...

    @abstractmethod
    def fact(self, fact: tree.Condition) -> str: ...

    @abstractmethod
    def term(self, term: tree.Number) -> str: ...

    @abstractmethod
    def when_so(self, fact: tree.Condition, *, attacking: bool) -> str | None:
        """A fact as a time, such as "in the first half", if it is one."""

    @abstractmethod
    def in_order(self, earlier: str, last: str) -> str:
        """One clause after another."""

    def can_pick_in_passing(self, group: tree.Group, pick: tree.Pick, step: tree.Step) -> str:
        """The words for one of the group, if the step that acts on it can also pick it."""
        return ""

    # Teams

    def is_own(self, side: str) -> bool:
        """Whether it is the side of a team that the clause speaks of in the third person."""
        return side == "each" or (self.actor != "you" and side == SIDE_OF[self.actor])

    @property
    def has_its_subject(self) -> bool:
        """The clause before had the same team, for which there is no pronoun."""
        return self.goes_on or self.last_actor == self.actor not in ("you", "opponent")

    # Numbers and conditions

    def condition(self, condition: tree.Condition, within: type | None = None) -> str:
        condition = plain(condition)
        if side := coin_side(condition, self.known):
            return self._words(side)
        match condition:
            case tree.Compare(tree.Result(), sign) if self.known.rolled == tree.Contest():
                return self._words(f"roll {sign}")
        if not isinstance(condition, tree.And | tree.Or):
            return self.clauses.get(type(condition), _a_fact)(condition, self)
        *earlier, last = (self.condition(each, type(condition)) for each in condition.conditions)
        text = (
            ", ".join(earlier) + self._words("and" if type(condition) is tree.And else "or") + last
        )
        return text if within in (None, type(condition)) else f"({text})"

    def as_a_time(self, condition: tree.Condition) -> str | None:
        """As in "when attacking, from your second turn"."""
        condition = plain(condition)
        facts = condition.conditions if isinstance(condition, tree.And) else (condition,)
        attacking = tree.State("attacking") in facts
        times = [self.when_so(fact, attacking=attacking) for fact in facts]
        return None if None in times else ", ".join(filter(None, times))

    def number(self, number: tree.Number) -> str:
        if isinstance(number, tree.Whole):
            return str(number.number)
        if isinstance(number, tree.Half):
            return self._words("half", number=self._operand(number.number))
        if isinstance(number, tree.Times):
            words = "twice" if number.factor == 2 else "times"
            return self._words(words, factor=number.factor, number=self._operand(number.number))
        if not isinstance(number, tree.Sum):
            return self.clauses.get(type(number), _a_term)(number, self)
        text = ""
        for at, (sign, term) in enumerate(zip(number.signs, number.terms, strict=True), 1):
            text += self._words("plus" if sign > 0 else "minus") if text else ""
            words = self._operand(term)
            # The sum could be taken for that of a test, as in "with shirt 2 minus …".
            runs_on = words[-1].isdigit() and not isinstance(term, tree.Whole)
            text += f"({words})" if runs_on and at < len(number.terms) else words
        return text

    def _operand(self, number: tree.Number) -> str:
        is_worked_out = isinstance(number, tree.Sum | tree.Times | tree.Half)
        return f"({self.number(number)})" if is_worked_out else self.number(number)

    def amount(self, number: tree.Number) -> tuple[str, str]:
        """A numeral, or else a letter and the aside that says what it stands for."""
        if isinstance(number, tree.Whole):
            return str(min(max(number.number, 0), LARGEST_AMOUNT)), ""
        return self.lettered(number, floored=True)

    def lettered(self, number: tree.Number, *, floored: bool = False) -> tuple[str, str]:
        letter = next(self._letters)
        with self.but(actor="you"):
            words = self.number(number)
        if isinstance(number, tree.Half):
            words = self._words("rounded", number=words)
        if floored and _may_be_negative(number):
            words = self._words("floored", number=words)
        return letter, self._words("aside", letter=letter, number=words)

    # Cards

    def is_hidden(self, group: tree.Group) -> bool:
        """From whoever acts."""
        return self.known.hides(group, self.actor)

    def exceptions(self, group: tree.Group) -> tuple[bool, list[tree.This | tree.It]]:
        """Whether to call the group's cards "other", and which to leave out by name instead."""
        known = self.known
        # A card in a hand is not in its own groups, though whoever holds it would count it.
        held = known.in_hand and group.zone == "hand" and group.side != "opposing"
        held = held and self.kind_of(group) in ("card", known.kind)
        excepted = [*group.excepted, *[tree.This()] * held]
        # "Other" would be taken for other than the cards that were named before.
        has_rivals = group.zone == "formation" and (known.them or group.side == "opposing")
        if excepted == [tree.This()] and not (has_rivals or (known.it and known.it.is_clear)):
            return True, []
        return False, excepted

    def kind_of(self, group: tree.Group) -> tree.Kind:
        """What its cards are, which its tag may tell."""
        tags, _ = self.naming_tags(group)
        kinds = {self._glossary.kind_of(tag) for tag in tags}
        return kinds.pop() if group.kind == "card" and len(kinds) == 1 else group.kind

    def naming_tags(self, group: tree.Group) -> tuple[list[str], list[tree.Test]]:
        """The tags that the group's cards can be called by, and the tests that are left."""
        for test in group.tests:
            options = test.tests if isinstance(test, tree.AnyOf) else (test,)
            tags = [t.tag for t in options if isinstance(t, tree.TagTest) and t.present]
            alone = len(options) == 1 or len(group.tests) == 1 + bool(group.rank)
            if alone and len(tags) == len(options) and all(map(self.label, tags)):
                return tags, [each for each in group.tests if each is not test]
        return [], [*group.tests]

    def is_called_by(self, tag: str, kind: tree.Kind) -> bool:
        """Whether the tag alone tells what kind of card it is."""
        return self._glossary.kind_of(tag) == kind

    def label(self, tag: str) -> str | None:
        """`None` if it needs quotation marks."""
        label = self._labels.get(tag) or tag
        return label if self._glossary.is_plain(label, tag, self.lang) else None

    def name(self, key: str) -> str:
        return self._glossary.names.printed(key, self.lang)

    def quoted(self, tag: str) -> str:
        label = self._labels.get(tag) or tag
        safe = label.isprintable() and not set(label) & set('“”"„«»') and len(label) < 200
        return self._words(
            "quoted", label=label if safe and self._glossary.quoted(label) == [tag] else tag
        )


def _a_fact(fact: tree.Condition, say: Voice) -> str:
    return say.fact(fact)


def _a_term(term: tree.Number, say: Voice) -> str:
    return say.term(term)


def coin_side(condition: tree.Condition, known: Known) -> str | None:
    sides = COIN_SIDES if known.rolled == tree.Coin() else {}
    return next((side for side, fact in sides.items() if fact == condition), None)


def played_cards(played: tree.Played) -> tree.Group:
    """As a group that can be named."""
    return tree.Group("any", played.kind, tests=played.tests)


def reads_its_own(*nodes: tree.Node) -> bool:
    """Whether any is about each card of a group in turn. A test within it has cards of its own."""
    return any(
        node == tree.Own()
        or (not isinstance(node, tree.Group) and reads_its_own(*tree.parts(node)))
        for node in nodes
    )


def said_later(bonus: tree.Bonus, bonuses: tuple[tree.Bonus, ...]) -> bool:
    """Whether the last bonus's "for each" serves for this one too."""
    is_plain = all(isinstance(each.size, tree.Whole) for each in bonuses)
    return is_plain and bonus is not bonuses[-1] and bonus.each == bonuses[-1].each


def all_in(test: tree.Test) -> list[tree.Test]:
    return [*test.tests] if isinstance(test, tree.AllOf) else [test]


def by_place(group: tree.Group) -> tree.RankTest | None:
    """Its test for the newest or the oldest."""
    return group.rank if group.rank and group.rank.value == "place" else None


def is_brief(number: tree.Number) -> bool:
    """Whether its words can stand in a test, and take in none of those that follow."""
    return isinstance(number, tree.ValueOf | tree.Result | tree.Clock)


def whole_top(group: tree.Group) -> bool:
    """Whether the group is just the top cards of a deck."""
    return group.top is not None and is_whole(group)


def is_whole(group: tree.Group) -> bool:
    return group.kind == "card" and not group.tests and not group.excepted


def bookings_of(number: tree.Number) -> tree.Side | None:
    """Whose bookings, if the number is one team's yellow and red cards together."""
    if isinstance(number, tree.Sum) and number.signs == (1, 1):
        for side in ("your", "opposing"):
            if set(number.terms) == {tree.Tally(side, "yellows"), tree.Tally(side, "reds")}:
                return side
    return None


def at_least_one(fact: tree.Compare) -> tree.Compare:
    """Of things that are counted, "more than 0" is "at least 1", and "under 1" is none."""
    counts = isinstance(fact.left, tree.Count | tree.Played) or bookings_of(fact.left)
    if counts or (isinstance(fact.left, tree.Tally) and fact.left.what in TALLIES):
        if fact.comparison in (">", "!=") and fact.right == tree.Whole(0):
            return tree.Compare(fact.left, ">=", tree.Whole(1))
        if (fact.comparison, fact.right) in (("<=", tree.Whole(0)), ("<", tree.Whole(1))):
            return tree.Compare(fact.left, "=", tree.Whole(0))
    return fact


def are_mirrored(left: tree.Number, right: tree.Number) -> bool:
    """Whether they count the same thing, one for each team."""
    one, two = (each.group if isinstance(each, tree.Count) else each for each in (left, right))
    if not isinstance(one, tree.Group | tree.Tally) or not isinstance(two, tree.Group | tree.Tally):
        return False
    simple = isinstance(one, tree.Tally) or not (one.top or one.excepted)
    return simple and RIVAL.get(one.side) == two.side and tree.changed(one, side=two.side) == two


TALLIES = ("goals", "yellows", "reds")


def _may_be_negative(number: tree.Number) -> bool:
    return any(
        (isinstance(node, tree.Sum) and min(node.signs) < 0)
        or (isinstance(node, tree.Whole) and node.number < 0)
        for node in tree.walk(number)
    )


@attrs.frozen
class Shirts(tree.Node):
    """Two tests that are said as one."""

    first: int
    last: int


def with_ranges(tests: list[tree.Test]) -> Iterator[tree.Test | Shirts]:
    match tests:
        case [tree.ValueTest("shirt", ">=", first), tree.ValueTest("shirt", "<=", last), *rest] if (
            0 <= first < last
        ):
            yield Shirts(first, last)
            yield from rest
        case _:
            yield from tests
