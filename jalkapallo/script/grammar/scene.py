"""What a reader has gathered so far, which the next phrase builds on.

Where a phrase can be taken in several ways it calls `either`, and is read once for each. A text
is accepted only if all the ways that make sense come to the same script.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from typing import Any, Literal, NamedTuple, NoReturn, TypeVar

import attrs

from jalkapallo.script import tree
from jalkapallo.script.findings import Fault, Flaw, Span, fault
from jalkapallo.script.glossary import Glossary
from jalkapallo.script.grammar.parser import Budget, placed
from jalkapallo.script.grammar.phrases import Said
from jalkapallo.script.known import Known
from jalkapallo.script.teams import BOTH, SIDE_OF

T = TypeVar("T")

MISFIT = fault(
    "bad-wording", "These words do not fit together here.", "Nämä sanat eivät sovi tähän."
)
AMBIGUOUS = fault(
    "ambiguous", "This can be read in more than one way.", "Tämän voi lukea monella tavalla."
)
UNTRUE = fault(
    "untrue-reminder",
    "This is not what would happen. Leave it out.",
    "Näin ei pelissä tapahtuisi. Jätä tämä pois.",
)
WHO_ACTS = fault("unclear-team", "Say who does this.", "Kerro, kuka tämän tekee.")
NOT_SUPPORTED = fault(
    "not-supported", "Cards cannot yet have {what}.", "Korteissa ei voi vielä olla {what}."
)


class Refusal(Exception):
    """This way of reading makes no sense. Another may."""

    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw.fault.code)
        self.flaw = flaw


class Shares(NamedTuple):
    """What you and your opponent each do, which later words may add to."""

    mine: tree.Block = ()
    theirs: tree.Block = ()
    test: tree.Compare | None = None  # if only one of them acts, when that is you
    depth: int = 0  # of the open branches in each


@attrs.define(unsafe_hash=True)
class Scene:
    glossary: Glossary
    lang: str
    stays: bool  # the card can be in play, where its standing sentences and triggers work
    known: Known
    start: Known  # as the block of `steps` started

    sentences: tuple[tree.Sentence, ...] = ()
    steps: tree.Block = ()
    whens: tuple[tree.When, ...] = ()  # the open trigger, whose steps are `steps`
    on_play: tree.Block = ()  # the card's own steps, while a trigger is open
    opening: str | None = None  # the comma or the colon after the open trigger or "when played"
    open_depth: int = 0  # how many of the last branches, one within another, more may be added to
    set_up: int | None = None  # the same within the last step, if that sets up a trigger
    this_is_near: bool = True  # a pronoun may mean this card
    opponent_named: bool = False
    cards_named: bool = False
    team_named: tree.Who | None = None  # by its role, and later than the opponent
    shares: Shares | None = None  # the team last named is "each team", or whichever is losing
    # The script is only the nearest to what the words ask for, and is offered as a fix.
    inexact: tuple[Fault, Span] | None = None
    counted: tree.Group | None = None  # by the last condition, and so perhaps "them"
    attempt_named: bool = False  # "cancel it" may mean the goal attempt
    already: tuple[tree.Condition, ...] = ()  # those that may be about the time before the steps
    said_after: Span | None = None  # words that put a trigger after its moment

    # Within a sentence. These do not tell one state of the reading from another.
    subject: tuple[tree.Who, ...] = attrs.field(default=("you",), eq=False)
    verb: str = attrs.field(default="", eq=False)  # the form that the subject's last verb had
    in_turn: tree.Who | None = attrs.field(default=None, eq=False)  # whose share is being read
    leant: bool = attrs.field(default=False, eq=False)  # the words have gone on about that team
    addressee: tree.Who = attrs.field(default="you", eq=False)  # of a bare command
    is_sure_of_addressee: bool = attrs.field(default=True, eq=False)
    # "Its" is each card's own. After a plural, it may as well be this card's.
    own: Literal["each", "plural"] | None = attrs.field(default=None, eq=False)
    # The cards that a condition has said are there, and whether they are several.
    there: tuple[tree.Group, bool] | None = attrs.field(default=None, eq=False)
    # The word for the team that acts could as well be for cards, as "both" could.
    may_be_cards: bool = attrs.field(default=False, eq=False)
    each_turn: bool = attrs.field(default=False, eq=False)  # "during your turn" has been said
    paying: bool = attrs.field(default=False, eq=False)  # the words are a price
    # Whose a bonus is that names no card.
    holders: tree.Cards | None = attrs.field(default=tree.This(), eq=False)
    joint: Literal["and", "then"] | None = attrs.field(default=None, eq=False)
    given: tree.Condition | None = attrs.field(default=None, eq=False)  # by the "if" around this
    before_if: tree.Block = attrs.field(default=(), eq=False)  # the step just before that "if"
    # The team that a condition last spoke of.
    topic: tree.Who = attrs.field(default="you", eq=False)
    # Those that a condition may be about, if it names none.
    topics: tuple[tree.Who, ...] = attrs.field(default=("you",), eq=False)
    # The sentence has said how long its bonuses last.
    timed: tree.Time | None = attrs.field(default=None, eq=False)
    time_used: bool = attrs.field(default=False, eq=False)
    # The sentence is being tried outside the trigger before it.
    alone: bool = attrs.field(default=False, eq=False)
    carried_on: bool = attrs.field(default=False, eq=False)  # it is being tried within that trigger
    letters: Mapping[str, Said] = attrs.field(factory=dict, eq=False)  # what "X" stands for
    letters_used: frozenset[str] = attrs.field(default=frozenset(), eq=False)
    # Of two ways to read a sentence, the less strained is taken.
    strain: int = attrs.field(default=0, eq=False)
    # The first place that could be read in several ways.
    doubt: Flaw | None = attrs.field(default=None, eq=False)
    span: Span = attrs.field(default=(0, 0), eq=False)
    _actor: tree.Who | None = attrs.field(default="you", eq=False)
    _choose: Callable[[int], int] = attrs.field(default=lambda count: 0, eq=False)

    def every_way(self, read: Callable[[Scene], object], budget: Budget) -> Iterator[Scene | Flaw]:
        """The scene after each way of `read`, or why that way makes no sense."""
        pending: list[tuple[int, ...]] = [()]
        while pending:
            budget.spend(50)
            scene = copy(self)
            scene._choose = _Path(pending.pop(), pending).choose
            try:
                read(scene)
            except Refusal as refusal:
                yield refusal.flaw
            else:
                yield scene

    def either(self, *options: T, why: Fault | None = AMBIGUOUS) -> T:
        if len(options) == 1:
            return options[0]
        if why and (self.doubt is None or self.doubt.fault is AMBIGUOUS):
            self.doubt = why.at(self.span)
        return options[self._choose(len(options))]

    def read(self, said: Any) -> Any:
        if type(said) is not Said:
            return said
        meaning, outer = said.meaning, self.span
        parts = tuple((n, p if meaning.reads_later(n) else self.read(p)) for n, p in said.parts)
        self.span = said.span
        value = meaning(parts, self) if meaning.needs_scene else self.fitting(meaning(parts))
        self.span = outer
        return placed(value, said.span)

    # Refusing

    def refuse(self, why: Fault = MISFIT, **slots: object) -> NoReturn:
        raise Refusal(why.at(self.span, **slots))

    def not_supported(self, en: str, fi: str) -> NoReturn:
        """Unlike other refusals, this is not made up for by another way to read the sentence."""
        self.refuse(NOT_SUPPORTED, what=fi if self.lang == "fi" else en)

    def only_as_a_fix(self, why: Fault) -> None:
        """Reads on, but the text will be refused, with what it comes to as text to paste."""
        self.inexact = self.inexact or (why, self.span)

    def require(self, holds: object, why: Fault = MISFIT) -> None:
        if not holds:
            self.refuse(why)

    def fitting(self, value: T | None) -> T:
        return self.refuse() if value is None else value

    # Who acts

    @property
    def kind(self) -> str:
        return self.known.kind

    @property
    def actor(self) -> tree.Who:
        if self._actor is None:
            self._actor = self.either(*BOTH, why=WHO_ACTS)
        return self._actor

    @property
    def opponent_acts(self) -> bool:
        """Or any other team that is not simply you."""
        return self._actor not in ("you", None)

    @property
    def picker(self) -> tree.Who:
        """Who picks the cards of a clause. If nobody is said to act, you do."""
        return self._actor or "you"

    @contextmanager
    def acting(self, team: tree.Who | None) -> Iterator[None]:
        """`None` is for a passive, where nobody is said to."""
        outer, self._actor = self._actor, team
        yield
        self._actor = outer

    @property
    def either_acts(self) -> bool:
        """The words are said of both teams alike."""
        return self.in_turn is not None or len(self.subject) > 1

    @contextmanager
    def turn_of(self, team: tree.Who) -> Iterator[None]:
        outer, self.in_turn = self.in_turn, team
        with self.acting(team):
            yield
        self.in_turn = outer

    @contextmanager
    def addressing(self, team: tree.Who, *, sure: bool) -> Iterator[None]:
        outer = self.addressee, self.is_sure_of_addressee
        self.addressee, self.is_sure_of_addressee = team, sure
        yield
        self.addressee, self.is_sure_of_addressee = outer

    @property
    def attacking_side(self) -> tree.Side | None:
        """Yours or the opposing one, if the text has made sure which."""
        moment = self.known.moment
        if moment and moment.name in ("starts attack", "declares", "shoots", "saved"):
            return SIDE_OF[moment.who]
        only_ifs = (each for each in self.sentences if isinstance(each, tree.OnlyIf))
        sure = [*(each.condition for each in only_ifs), *(when.condition for when in self.whens)]
        facts = [f for c in sure for f in (c.conditions if isinstance(c, tree.And) else (c,))]
        if tree.State("attacking") in facts:
            return "your"
        return "opposing" if tree.State("defending") in facts else None

    def names(self, team: tree.Who) -> None:
        """It is now the one that "they" means."""
        self.opponent_named |= team == "opponent"
        self.team_named, self.shares = None if team == "opponent" else team, None

    # Steps

    @property
    def die_is_waiting(self) -> bool:
        """Whether a die has just been rolled, and nothing has yet been said of it."""
        last = self.steps[-1:]
        return bool(last) and not last[0].blocks and bool(last[0].facts.rolls)

    @property
    def waiting_pick(self) -> tree.It | tree.Them | None:
        """The cards that have just been picked, if nothing has yet been said of them."""
        facts = self.steps[-1].facts if self.steps and not self.steps[-1].blocks else None
        if facts is None or facts.picks is None or facts.picked_as != "chosen":
            return None
        return (tree.Them if facts.several else tree.It)(span=self.span)

    def do(self, step: tree.Step, open_depth: int = 0) -> None:
        self.steps += (placed(step, self.span),)
        self.known = self.known.after(step)
        self.open_depth, self.set_up = open_depth, None
        if not step.blocks and not step.facts.rolls:
            self.this_is_near = step.facts.acts_on == tree.This() or step.facts.stays

    def last_step(self) -> tree.Step | None:
        """The one that the last words were about, in whichever branch."""
        block = self.steps
        while block and block[-1].blocks:
            block = next((each for each in reversed(block[-1].blocks) if each), ())
        return block[-1] if block else None

    def undo(self) -> tree.Step:
        """Takes back the last step, so that it can be done anew with more in it."""
        self.require(self.steps)
        last, self.steps = self.steps[-1], self.steps[:-1]
        self.known = self.start.through(self.steps)
        return last

    def block(self, said: Said | Callable[[], object], first: tree.Block = ()) -> tree.Block:
        """The steps that `said` adds to `first`, in a branch from here."""
        outer, had_whens = (self.steps, self.start, self.known), self.whens
        self.steps, self.start, self.known = first, self.known, self.known.through(first)
        if isinstance(said, Said):
            self.read(said)
        else:
            said()
        inner = self.steps
        self.steps, self.start, self.known = outer
        if self.whens and not had_whens:  # as "cancel an event card" names its own moment
            self.start = self.start.at(self.whens[0].moment)
            self.known = self.start.through(self.steps)
        return inner

    def condition(self, said: Said | tree.Condition) -> tree.Condition:
        """Reads one that `topics` may have been set for. The next is about you again."""
        found: tree.Condition = self.read(said)
        self.topics = ("you",)
        return found

    def price(self, said: Said) -> tree.Block:
        """The steps that pay for something, where what is discarded comes from the hand."""
        self.paying = True
        paid = self.block(said)
        self.paying = False
        return paid

    def within(self, depth: int, read: Callable[[], object]) -> None:
        """Reads on at the end of the last branch, that many branches deep."""
        if depth == 0:
            read()
            return
        last = self.undo()
        blocks = list(last.blocks)
        at = max(at for at, block in enumerate(blocks) if block)
        self.open_depth -= 1
        blocks[at] = self.block(lambda: self.within(depth - 1, read), blocks[at])
        self.do(last.with_blocks(blocks), self.open_depth + 1)

    def open_branches(self) -> list[tree.Step]:
        """The branches that the last words were in, the outermost first."""
        found, block = [], self.steps
        for _ in range(self.open_depth):
            found.append(block[-1])
            block = next(each for each in reversed(block[-1].blocks) if each)
        return found

    # Triggers

    def open(self, *whens: tree.When, opening: str = ",") -> None:
        """The steps that follow belong to these or, with none, to the playing of the card."""
        self.close()
        self.opening, self.alone, self.carried_on = opening, False, False
        if whens:
            self.whens, self.on_play, self.steps, self.shares = whens, self.steps, (), None
            self.start = self.known = self.known.at(whens[0].moment)
            self.opponent_named = any(w.moment and w.moment.who == "opponent" for w in whens)

    def close(self) -> None:
        self.opening, self.open_depth, self.set_up = None, 0, None
        if self.whens:
            self.sentences += tuple(tree.changed(when, steps=self.steps) for when in self.whens)
            self.whens, self.steps, self.on_play = (), self.on_play, ()
            self.start = self.known = Known(self.kind)
            self.opponent_named = self.attempt_named = False
            self.team_named = self.shares = None


class _Path:
    """The choices of one way to read. Past those that are set, it notes the ways not taken."""

    def __init__(self, choices: tuple[int, ...], pending: list[tuple[int, ...]]) -> None:
        self._choices, self._pending, self._made = choices, pending, 0

    def choose(self, count: int) -> int:
        if self._made == len(self._choices):
            self._pending += [(*self._choices, other) for other in range(count - 1, 0, -1)]
            self._choices += (0,)
        self._made += 1
        return self._choices[self._made - 1]
