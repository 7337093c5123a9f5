"""The loaded cards, indexed so that asking whether a group can hold any of them is quick."""

from __future__ import annotations

import operator
from collections import defaultdict
from collections.abc import Iterable, Set
from functools import lru_cache, reduce
from typing import NamedTuple

from jalkapallo.script import tree


class Face(NamedTuple):
    """All that a group can tell about a card."""

    kind: str
    attack: int
    defence: int
    shirt: int
    tags: tuple[str, ...]
    fielded: bool  # it can be in a formation


class Pool:
    """Sets of faces are the bits of an int, so a group costs a few `&`s however many there are."""

    def __init__(self, faces: Iterable[Face], bonus_stats: Set[str]) -> None:
        self._bonus_stats = bonus_stats
        self._index: defaultdict[str, defaultdict[str | int, list[int]]]
        self._index = defaultdict(lambda: defaultdict(list))
        distinct = dict.fromkeys(faces)
        for bit, face in enumerate(distinct):
            for field in ("kind", "attack", "defence", "shirt", "fielded"):
                self._index[field][getattr(face, field)].append(bit)
            for tag in face.tags:
                self._index["tags"][tag].append(bit)
        self._size = len(distinct)
        self._having = lru_cache(maxsize=4096)(self._bits)
        self._passing = lru_cache(maxsize=4096)(self._compared)
        self.tags = [str(tag) for tag in self._index["tags"]]

    def has_tag(self, tag: str) -> bool:
        return tag in self._index["tags"]

    def can_match(self, group: tree.Group) -> bool:
        in_formation = group.zone == "formation"
        found = self._having("fielded", True) if in_formation else (1 << self._size) - 1
        if group.kind != "card":
            found &= self._having("kind", group.kind)
        return found & self._fitting(tree.AllOf(group.tests), in_formation) != 0

    def _fitting(self, test: tree.Test, in_formation: bool) -> int:
        match test:
            case tree.AllOf(tests):
                return reduce(operator.and_, (self._fitting(t, in_formation) for t in tests), -1)
            case tree.AnyOf(tests):
                return reduce(operator.or_, (self._fitting(t, in_formation) for t in tests))
            case tree.TagTest(word, present) | tree.KindTest(word, present):
                having = self._having("tags" if isinstance(test, tree.TagTest) else "kind", word)
                return having if present else ~having
        if not isinstance(test, tree.ValueTest):
            return -1  # it depends on the match
        if in_formation and test.value in self._bonus_stats:
            return -1  # points that some card's bonus can change might come to anything
        return self._passing(test.value.removeprefix("printed "), test.comparison, test.number)

    def _bits(self, field: str, value: str | int) -> int:
        bits = bytearray(self._size // 8 + 1)
        for bit in self._index[field].get(value, ()):
            bits[bit // 8] |= 1 << bit % 8
        return int.from_bytes(bits, "little")

    def _compared(self, field: str, comparison: str, number: int) -> int:
        passes = tree.COMPARISONS[comparison]
        values = (value for value in self._index[field] if passes(int(value), number))
        return reduce(operator.or_, (self._having(field, value) for value in values), 0)
