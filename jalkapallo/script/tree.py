"""What a script means. The engine runs this tree, and the rules text is written from it.

Wording that makes no difference is gone, and every team that was left out is filled in.
Teams and sides are always seen from the team that has the card.
"""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, ClassVar, Final, Literal, NamedTuple, TypeAlias, TypeVar

import attrs

# "that" is the team whose moment it is. "each" stands only in a script that is being written out.
Who: TypeAlias = Literal["you", "opponent", "attacker", "defender", "that", "each"]
Side: TypeAlias = Literal["your", "opposing", "any", "attacking", "defending", "that", "each"]
Kind: TypeAlias = Literal["player", "event", "referee", "card"]
Zone: TypeAlias = Literal["formation", "sideline", "waiting", "hand", "discard", "deck", "out"]
Time: TypeAlias = Literal[
    "attack",
    "turn",
    "your next turn",
    "opposing next turn",
    "attacking next turn",
    "defending next turn",
    "that next turn",
    "in play",
    "half",
    "match",
]
Limit: TypeAlias = Literal["turn", "attack", "half", "match"]  # once in each
Stat: TypeAlias = Literal["attack", "defence"]
Value: TypeAlias = Literal["attack", "defence", "printed attack", "printed defence", "shirt"]
Comparison: TypeAlias = Literal["=", "!=", "<", "<=", ">", ">="]
MomentName: TypeAlias = Literal[
    "starts attack",
    "starts turn",
    "declares",
    "plays",
    "shoots",
    "scores",
    "gets yellow",
    "gets red",
    "ends turn",
    "saved",
    "ends attack",
    "ends half",
    "removes",
    "cancelled",
]
COMPARISONS: Final[Mapping[str, Callable[[float, float], bool]]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


@attrs.frozen
class Node:
    # Where the node's words start and end in the script as it was typed.
    span: tuple[int, int] = attrs.field(default=(0, 0), eq=False, repr=False, kw_only=True)


# Cards


@attrs.frozen
class This(Node):
    pass


@attrs.frozen
class It(Node):
    pass


@attrs.frozen
class Them(Node):
    """The cards of the last pick of several."""


@attrs.frozen
class Own(Node):
    """Each card of a group in turn, as in "with less attack than its defence"."""


@attrs.frozen
class ValueTest(Node):
    value: Value
    comparison: Comparison
    number: int


@attrs.frozen
class CompareTest(Node):
    """With a number that is not written out."""

    value: Value
    comparison: Comparison
    number: Number


@attrs.frozen
class RankTest(Node):
    """Among the cards that pass a group's other tests. The newest has the highest place."""

    value: Value | Literal["place"]
    highest: bool


@attrs.frozen
class SameName(Node):
    card: This | It


@attrs.frozen
class TagTest(Node):
    tag: str  # as `tag_key` gives it
    present: bool = True


@attrs.frozen
class KindTest(Node):
    kind: Kind
    present: bool = True


@attrs.frozen
class NameTest(Node):
    name: str  # as `name_key` gives it


@attrs.frozen
class AllOf(Node):
    tests: tuple[Test, ...]


@attrs.frozen
class AnyOf(Node):
    tests: tuple[Test, ...]


@attrs.frozen
class Group(Node):
    side: Side
    kind: Kind
    zone: Zone = "formation"
    top: Number | None = None  # only this many cards from the top of the deck
    tests: tuple[Test, ...] = ()
    excepted: tuple[This | It, ...] = ()
    sidelines: bool = False  # "in play": the formations, and then the sidelines

    @property
    def rank(self) -> RankTest | None:
        return next((test for test in self.tests if isinstance(test, RankTest)), None)


# Numbers


@attrs.frozen
class Whole(Node):
    number: int


@attrs.frozen
class Count(Node):
    group: Group


@attrs.frozen
class Tally(Node):
    side: Side  # never "any"
    what: Literal["goals", "yellows", "reds", "attack", "defence"]


@attrs.frozen
class ValueOf(Node):
    value: Value
    card: This | It | Own


@attrs.frozen
class CountersOn(Node):
    cards: Cards | Own


@attrs.frozen
class Clock(Node):
    what: Literal["half", "turn"]


@attrs.frozen
class Roll(Node):
    pass


@attrs.frozen
class Result(Node):
    """What the die showed when a step last rolled it."""


@attrs.frozen
class Coin(Node):
    """A roll of which only the side counts: 4 to 6 is heads."""


@attrs.frozen
class Contest(Node):
    """Each team rolls: your result less your opponent's."""


@attrs.frozen
class ThatMany(Node):
    """How many cards the last step picked or moved."""


@attrs.frozen
class Times(Node):
    factor: int
    number: Number


@attrs.frozen
class Half(Node):
    """Rounded down."""

    number: Number


@attrs.frozen
class Among(Node):
    """Of no cards, it is 0."""

    what: Literal["highest", "lowest", "total"]
    value: Value
    group: Group


@attrs.frozen
class Played(Node):
    """How many such cards a side has played, whatever became of them."""

    side: Side
    period: Literal["turn", "attack", "half", "match"]
    kind: Kind
    tests: tuple[Test, ...] = ()
    other: bool = False  # than this card


@attrs.frozen
class Sum(Node):
    terms: tuple[Number, ...]
    signs: tuple[int, ...]  # 1 or -1 for each term


@attrs.frozen
class Pick(Node):
    """How cards are picked from a group. One becomes `it`, and any other amount `them`."""

    amount: Number = Whole(1)
    up_to: bool = False
    at_random: bool = False

    @property
    def is_several(self) -> bool:
        return self.amount != Whole(1)


# Conditions


@attrs.frozen
class Compare(Node):
    left: Number
    comparison: Comparison
    right: Number


@attrs.frozen
class State(Node):
    what: Literal["attacking", "defending", "declared"]


@attrs.frozen
class Turn(Node):
    """Whether that side's turn is under way."""

    side: Side
    present: bool = True


@attrs.frozen
class Is(Node):
    """Whether there is a card, and it is such. Without `present`, the opposite."""

    card: It
    kind: Kind
    tests: tuple[Test, ...]
    present: bool = True

    @property
    def such(self) -> Group:
        return Group("any", self.kind, tests=self.tests)


@attrs.frozen
class Not(Node):
    condition: Condition


@attrs.frozen
class And(Node):
    conditions: tuple[Condition, ...]


@attrs.frozen
class Or(Node):
    conditions: tuple[Condition, ...]


@attrs.frozen
class Bonus(Node):
    sign: int  # 1 or -1
    size: Number
    stat: Stat
    each: Group | None = None


@attrs.frozen
class Rule(Node):
    """Something that is so for a time: while its card is in play, or for as long as a step says."""

    does: ClassVar[str]  # its word in a search for `does:`
    # Points are worked out from it, so it may not ask what they are.
    settles_points: ClassVar[bool] = True

    @property
    def holds_while_waiting(self) -> bool:
        """Whether it is about the playing of its own card, which need never be in play."""
        return False


# Steps


class Place(NamedTuple):
    side: Side
    zone: Zone


class Facts(NamedTuple):
    """What a step does to the course of a script: all that readers, writers and checks ask."""

    team: Who | None = None  # who does it, unless it comes to the same whoever does
    acts_on: Cards | None = None
    picks: Group | None = None  # one of these becomes `it`, or else several `them`
    shows: Group | None = None  # which later words may call "them"
    moves: bool = False  # those that it acts on, or else cards that it does not name
    to: Place | None = None  # where to, if that is certain
    opens: tuple[MomentName, Who] | None = None
    cancels: bool = False
    rolls: Number | None = None  # which becomes the result
    ends_attack: bool = False
    stays: bool = False  # it brings an event card into play
    outlasts: bool = False  # it leaves a card in play for the next attack
    can_fall_short: bool = False  # as a cost, it may be more than a team can pay
    keeps_order: bool = False  # it does not shuffle the deck that it takes cards from
    picked_as: Literal["chosen", "revealed", "new"] = "chosen"
    several: bool = False  # it picks any other amount than one
    counts: bool = False  # "that many" is then how many cards it picked or moved


@attrs.frozen
class Step(Node):
    """One thing that a script does. Each is declared in a file of `steps/`."""

    does: ClassVar[str]  # its word in a search for `does:`
    block_names: ClassVar[tuple[str, ...]] = ()  # the fields that hold other steps
    by_each_team: ClassVar[bool] = False  # its one block is done by both

    @property
    def facts(self) -> Facts:
        raise NotImplementedError

    @property
    def blocks(self) -> tuple[Block, ...]:
        """The blocks of which one runs. A step that is no branch has none."""
        return tuple(getattr(self, name) for name in self.block_names)

    def with_teams(self, words: Mapping[str, str]) -> Step:
        """For a step that names a team by its class, and not by a field."""
        return self

    def with_blocks(self, blocks: Iterable[Block]) -> Step:
        return changed(self, **dict(zip(self.block_names, blocks, strict=True)))


# Sentences


@attrs.frozen
class Moment(Node):
    who: Who | Literal["anyone"]
    name: MomentName
    kind: Kind = "card"  # with `tests`, which cards it is about
    tests: tuple[Test, ...] = ()
    # Whose card is removed. In any other moment the card is its own team's.
    whose: Side | Literal["this"] = "any"
    other: bool = False  # it is not this card


@attrs.frozen
class Do(Node):
    steps: Block


@attrs.frozen
class OnlyIf(Node):
    condition: Condition


@attrs.frozen
class Cost(Node):
    """Steps that must be possible to play the card, and are done before its `plays` moment."""

    steps: Block


@attrs.frozen
class When(Node):
    moment: Moment | None  # None for `any time`
    condition: Condition | None
    steps: Block
    limit: Limit | None = None


@attrs.frozen
class Ability(Node):
    """Its first step is an offer to you, which the move `use` accepts."""

    limit: Limit
    condition: Condition | None
    steps: Block


@attrs.frozen
class Have(Node):
    condition: Condition | None
    cards: Cards
    bonuses: tuple[Bonus, ...]


@attrs.frozen
class Holds(Node):
    """A rule that stands while the card is in play."""

    condition: Condition | None
    rule: Rule


@attrs.frozen
class Script(Node):
    sentences: tuple[Sentence, ...] = ()


Test: TypeAlias = (
    ValueTest | CompareTest | RankTest | SameName | TagTest | KindTest | NameTest | AllOf | AnyOf
)
Cards: TypeAlias = This | It | Them | Group
Number: TypeAlias = (
    Whole
    | Count
    | Tally
    | ValueOf
    | CountersOn
    | Clock
    | Roll
    | Result
    | Sum
    | Coin
    | Contest
    | ThatMany
    | Times
    | Half
    | Among
    | Played
)
Condition: TypeAlias = Compare | State | Is | Turn | Not | And | Or
Block: TypeAlias = tuple[Step, ...]
Sentence: TypeAlias = Do | OnlyIf | Cost | When | Ability | Have | Holds


N = TypeVar("N", bound=Node)


@functools.cache
def _fields(kind: type[Node]) -> list[str]:
    """All but the span."""
    return [field.name for field in attrs.fields(kind)[1:]]


def parts(node: Node) -> list[Node]:
    """What is directly inside `node`."""
    found = []
    for name in _fields(type(node)):  # type: ignore[arg-type]
        value = getattr(node, name)
        if isinstance(value, Node):
            found.append(value)
        elif value and isinstance(value, tuple):
            found += [part for part in value if isinstance(part, Node)]
    return found


def walk(node: Node) -> Iterator[Node]:
    """`node` and everything inside it, parents first."""
    ahead = [node]
    while ahead:
        yield (node := ahead.pop())
        ahead += parts(node)[::-1]


def changed(node: N, **changes: Any) -> N:
    return attrs.evolve(node, **changes)


def rebuilt(node: N, change: Callable[[Any], Any]) -> N:
    """`node`, with `change` applied to everything inside it and then to itself."""

    def inside(value: object) -> object:
        if isinstance(value, tuple):
            return tuple(map(inside, value))
        return rebuilt(value, change) if isinstance(value, Node) else value

    names = _fields(type(node))  # type: ignore[arg-type]
    insides = {name: inside(getattr(node, name)) for name in names}
    result: N = change(changed(node, **insides))
    return result
