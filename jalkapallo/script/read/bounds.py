"""Phrases for the bounds of a number: "at least 3", "2 or less", "2 to 4"."""

from __future__ import annotations

from typing import NamedTuple

from jalkapallo.script import tree
from jalkapallo.script.findings import fault
from jalkapallo.script.grammar.phrases import means, reads
from jalkapallo.script.grammar.scene import Scene
from jalkapallo.script.sums import all_of, any_of

_HOW_MANY = fault("ambiguous", 'Say "at least" or "exactly".', 'Kirjoita "vähintään" tai "tasan".')


class Bound(NamedTuple):
    """As in "at least 3" or "2 to 4". With no sign, the number was given bare."""

    sign: tree.Comparison | None
    number: tree.Number
    last: tree.Number | None = None  # the other end of a range, or with "=" another number

    @property
    def limits(self) -> list[tuple[tree.Comparison, tree.Number]]:
        """With the sign "=", one of these must hold, and otherwise all."""
        if self.last is None:
            return [(self.sign or "=", self.number)]
        low, high = ("=", "=") if self.sign == "=" else (">=", "<=")
        return [(low, self.number), (high, self.last)]  # type: ignore[list-item]


def within(number: tree.Number, bound: Bound) -> tree.Condition:
    facts = [tree.Compare(number, sign, limit) for sign, limit in bound.limits]
    return any_of(*facts) if bound.sign == "=" else all_of(*facts)


def settled(scene: Scene, bound: Bound) -> Bound:
    """To have a card is to have at least one, but to have two may be either."""
    if bound.sign or bound.last or bound.number == tree.Whole(0):
        return bound
    if bound.number == tree.Whole(1):
        return bound._replace(sign=">=")
    return bound._replace(sign=scene.either(">=", "=", why=_HOW_MANY))


_SIGNS: dict[tree.Comparison, tuple[str, str]] = {
    ">=": (
        "at least | no|not fewer|less|lower than | min | ≥",
        "vähintään | ainakin | väh | min | ≥",
    ),
    "<=": (
        "at most | no|not more|higher|greater than | up to | max | ≤",
        "enintään | korkeintaan | enint | max | ≤",
    ),
    ">": ("more|greater|higher|larger|bigger than | over | above | >", "yli | >"),
    "<": ("fewer|less|lower|smaller than | under | below | \\<", "alle | \\<"),
    "=": ("exactly | equal to | =", "tasan | täsmälleen | ="),
    "!=": ("other than | anything but | ≠", "muu kuin | ≠"),
}
for _sign, (_en, _fi) in _SIGNS.items():
    means("sign", _sign, _en, _fi)
means("sign", ">=", fi="vähintään yhtä suuri|suuret|paljon kuin")
means("sign", "<=", fi="enintään yhtä suuri|suuret|paljon kuin")
means("sign", ">", fi="(suurempi|suuremmat|enemmän|isompi|korkeampi) kuin")
means("sign", "<", fi="(pienempi|pienemmät|vähemmän|matalampi) kuin")
means("sign", "=", fi="(yhtä suuri|suuret|paljon | sama|samat) kuin")
means("sign", "!=", fi="eri [suuri] kuin")
means("sign", ">=", en="(greater|higher|more) than or equal to | equal to or (greater|higher) than")
means("sign", "<=", en="(less|lower) than or equal to | equal to or (less|lower) than")
means(
    "or_so",
    ">=",
    en="or (more|higher|greater|above|over|better|later) | ⁺ | and (up|above|over)",
    fi="tai [sitä] (enemmän | yli | suurempi* | isompi* | korkeampi* | useampi* | myöhempi) | ⁺",
)
means(
    "or_so",
    "<=",
    en="or (less|lower|fewer|below|under|earlier) | and (below|under)",
    fi="tai [sitä] (vähemmän | alle | pienempi* | matalampi* | aiempi)",
)


@reads(
    "bound",
    en="[<sign>] [a|an] <number=signed> | [a|an] <number=signed> <sign=or_so>",
    fi="[<sign>] <number=signed> | <number=signed> <sign=or_so>",
)
@reads(
    "quantity",
    en="<sign> <number=signed> | <number=integer> [<sign=or_so>]",
    fi="[<sign>] <number=signed> | <number=integer> <sign=or_so>",
)
def _bound(number: tree.Number, sign: tree.Comparison | None = None) -> Bound:
    return Bound(sign, number)


means("quantity", Bound("=", tree.Whole(0)), en="no")


@reads("quantity", en="only|just <number=integer>", fi="vain <number=integer>")
def _only(number: tree.Number) -> Bound:
    return Bound("=", number)


@reads("bound", en="[a|an] <run=listed>", fi="<run=listed>")
def _run(run: tuple[tree.Whole, ...]) -> Bound | None:
    first, last = run[0], run[-1]
    if [each.number for each in run] == [*range(first.number, last.number + 1)]:
        return Bound(None, first, last)
    return Bound("=", first, last) if len(run) == 2 else None


@reads(
    "listed",
    en="<integer> , [a|an] <run=listed> | <integer> [,] or|/ [a|an] <last=integer>",
    fi="<integer> , <run=listed> | <integer> tai|/ <last=integer>",
)
def _listed(
    integer: tree.Whole, run: tuple[tree.Whole, ...] = (), last: tree.Whole | None = None
) -> tuple[tree.Whole, ...]:
    return (integer, last) if last else (integer, *run)


@reads(
    "bound",
    en="""
    [a|an|from] <first=integer> -|—|to <last=integer> | between <first=integer> and <last=integer>
    """,
    fi="[välillä] <first=integer> -|— <last=integer>",
)
def _range(first: tree.Whole, last: tree.Whole) -> Bound | None:
    return Bound(None, first, last) if first.number < last.number else None
