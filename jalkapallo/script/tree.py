"""What a script means. The engine runs this tree, and the rules text is written from it.

Wording that makes no difference is gone, and every team that was left out is filled in.
Teams and sides are always seen from the team that has the card.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Mapping
from typing import Final, Literal, TypeAlias

import attrs

Who: TypeAlias = Literal["you", "opponent"]
Side: TypeAlias = Literal["your", "opposing", "any"]
Kind: TypeAlias = Literal["player", "event", "referee", "card"]
Zone: TypeAlias = Literal["formation", "hand", "discard", "deck"]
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
class ValueTest(Node):
    value: Value
    comparison: Comparison
    number: int


@attrs.frozen
class TagTest(Node):
    tag: str  # as `tag_key` gives it
    present: bool = True


@attrs.frozen
class Group(Node):
    side: Side
    kind: Kind
    zone: Zone = "formation"
    top: Number | None = None  # only this many cards from the top of the deck
    tests: tuple[Test, ...] = ()
    excepted: tuple[This | It, ...] = ()


# Numbers


@attrs.frozen
class Whole(Node):
    number: int


@attrs.frozen
class Count(Node):
    group: Group


@attrs.frozen
class Tally(Node):
    side: Literal["your", "opposing"]
    what: Literal["goals", "yellows", "reds", "attack", "defence"]


@attrs.frozen
class ValueOf(Node):
    value: Value
    card: This | It


@attrs.frozen
class Clock(Node):
    what: Literal["half", "turn"]


@attrs.frozen
class Roll(Node):
    pass


@attrs.frozen
class Sum(Node):
    terms: tuple[Number, ...]
    signs: tuple[int, ...]  # 1 or -1 for each term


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
class Step(Node):
    """One thing that a script does. Each is declared in `steps/`."""


# Sentences


@attrs.frozen
class Moment(Node):
    who: Literal["you", "opponent", "anyone"]
    name: MomentName
    kind: Kind = "card"  # with `tests`, which cards a `plays` moment is about
    tests: tuple[Test, ...] = ()


@attrs.frozen
class Do(Node):
    steps: Block


@attrs.frozen
class OnlyIf(Node):
    condition: Condition


@attrs.frozen
class When(Node):
    moment: Moment | None  # None for `any time`
    condition: Condition | None
    steps: Block


@attrs.frozen
class Have(Node):
    condition: Condition | None
    cards: Cards
    bonuses: tuple[Bonus, ...]


@attrs.frozen
class Script(Node):
    sentences: tuple[Sentence, ...] = ()


Test: TypeAlias = ValueTest | TagTest
Cards: TypeAlias = This | It | Group
Number: TypeAlias = Whole | Count | Tally | ValueOf | Clock | Roll | Sum
Condition: TypeAlias = Compare | State | Not | And | Or
Block: TypeAlias = tuple[Step, ...]
Sentence: TypeAlias = Do | OnlyIf | When | Have


def walk(node: Node) -> Iterator[Node]:
    """`node` and everything inside it, parents first."""
    yield node
    for field in attrs.fields(type(node))[1:]:
        value = getattr(node, field.name)
        for part in value if isinstance(value, tuple) else (value,):
            if isinstance(part, Node):
                yield from walk(part)
