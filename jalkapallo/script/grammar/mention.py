"""Cards as a text speaks of them, before it is settled whose and which they are."""

from __future__ import annotations

from typing import Any, Literal, TypeAlias

import attrs

from jalkapallo.script import tree
from jalkapallo.script.grammar.phrases import reads

How: TypeAlias = Literal[
    "this",
    "pronoun",
    "that",
    "chosen",
    "played",
    "removed",
    "cancelled",
    "revealed",
    "new",
    "them",
    "one",
    "the",
    "some",
    "all",
]


@attrs.frozen(cache_hash=True)
class Mention:
    """Each word about the cards is a mention of its own, and the phrase is all of them together."""

    # "the" is a singular that does not say that it is picked, as in "your Keeper".
    how: How | None = None
    kind: tree.Kind | None = None
    side: tree.Side | Literal["own"] | None = None  # "own" is that of whoever acts
    zone: tree.Zone | None = None
    top: tree.Number | None = None
    tags: tuple[tree.Test, ...] = ()  # what its noun asks for
    tests: tuple[tree.Test, ...] = ()
    excepted: tuple[tree.This | tree.It, ...] = ()
    chooser: tree.Who | None = None
    other: bool = False
    everyone: bool = False  # both teams', unless it says whose
    one_by_one: bool = False  # "each", so that "it" can be each in turn
    some: bool = False  # a bare plural, which may not be all of them
    in_play: bool = False  # on a sideline too
    shown: bool = False  # among those that were just looked at
    as_card: bool = False  # "a player card", which is not on the pitch unless it says so
    had: bool = False  # "you have", which is said of a hand as well as of a formation
    at_random: bool = False
    each_side: bool = False  # as in "from each formation"
    pick: tree.Pick | None = None  # how many "some" are

    @property
    def is_bare(self) -> bool:
        """Whether it says nothing of where its cards are."""
        return not (self.side or self.zone or self.shown)

    @property
    def is_any_card(self) -> bool:
        """Whether every card of its place fits it."""
        return self.kind == "card" and not (self.tags or self.tests or self.other or self.excepted)

    def but(self, **changes: Any) -> Mention:
        return attrs.evolve(self, **changes)


_FIELDS = [field.name for field in attrs.fields(Mention)]


def together(*mentions: Mention | None) -> Mention | None:
    """`None` if they are at odds."""
    joined: Mention | None = None
    for mention in filter(None, mentions):
        if (joined := _joined(joined, mention) if joined else mention) is None:
            return None
    return joined or Mention()


def describes(category: str, mention: Mention | None = None, en: str = "", fi: str = "") -> None:
    """Declares phrases that say this of cards, and all that their parts say."""

    @reads(category, en, fi)
    def _all_together(*parts: object) -> Mention | None:
        return together(mention, *(part for part in parts if isinstance(part, Mention)))


def _joined(one: Mention, other: Mention) -> Mention | None:
    fields = []
    for name in _FIELDS:
        first, second = getattr(one, name), getattr(other, name)
        if isinstance(first, tuple):
            first = first + second
        elif first and second and first != second:
            vague = {"kind": "card", "side": "own"}.get(name)
            if vague not in (first, second):
                return None
            first = second if first == vague else first
        fields.append(first or second)
    return Mention(*fields)
