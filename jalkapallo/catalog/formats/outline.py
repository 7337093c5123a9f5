"""Building plain data from a parser's events, with each value's place and within the limits."""

import sys
from typing import Any, NamedTuple, TypeAlias

from jalkapallo import limits
from jalkapallo.catalog.formats.values import Bare, KeyPath, shown

# For each list or mapping, by its `id`: where each entry has its key, its start and its end.
Spans: TypeAlias = dict[int, dict[Any, tuple[int, int, int]]]

_MERGE = "<<"
# Repeating a long text costs as much as repeating one value for each this many characters.
_CHARACTERS_A_VALUE = 30


class Unreadable(Exception):
    """The text cannot be read any further."""

    def __init__(self, code: str, message: str, start: int, end: int | None = None) -> None:
        self.code, self.message = code, message
        self.span = (start, start + 1 if end is None else end)


class Remark(NamedTuple):
    """A fault that does not stop the reading."""

    code: str
    message: str
    path: KeyPath
    span: tuple[int, int]
    earlier: int | None = None  # where a repeated key was first given


class _Open:
    """A list or mapping whose end has not come yet."""

    __slots__ = ("anchor", "content", "key", "key_start", "spans", "start")

    def __init__(self, content: Any, start: int, anchor: str | None) -> None:
        self.content, self.start, self.anchor = content, start, anchor
        self.spans: dict[Any, tuple[int, int, int]] = {}
        self.key: str | None = None
        self.key_start = start


class Outline:
    """Takes values in the order that they are written. It never recurses, however they nest."""

    def __init__(self) -> None:
        self.spans: Spans = {}
        self.remarks: list[Remark] = []
        self.documents: list[Any] = []
        self._top = _Open(self.documents, 0, None)
        self._outer: list[_Open] = []
        self._anchors: dict[str, Any] = {}
        self._kept: list[Any] = []  # so that an `id` in `spans` is never used again
        self._values = self._containers = self._aliased = 0

    def path(self) -> KeyPath:
        """Where the next value will go."""
        opened = [*self._outer, self._top][1:]
        return tuple(len(each.content) if each.key is None else each.key for each in opened)

    def add(self, value: Any, start: int, end: int, anchor: str | None = None) -> None:
        self._values += 1
        if self._values > limits.VALUES:
            raise too_many_values(start)
        if anchor:
            self._anchors[anchor] = value
        top = self._top
        content, key = top.content, top.key
        if len(content) >= limits.ROWS and self._outer:
            message = f"This has more than the limit of {limits.ROWS:,} entries."
            raise Unreadable("limit", message, top.start)
        if key is not None:
            if key in content:
                self._repeated(key, value)
            else:
                content[key] = value
                top.spans[key] = (top.key_start, start, end)
            top.key = None
        elif type(content) is list:
            top.spans[len(content)] = (start, start, end)
            content.append(value)
        elif isinstance(value, str):
            top.key, top.key_start = sys.intern(str(value)), start
        else:
            message = "A key must be a word. If this is text, put it in quotes."
            raise Unreadable("syntax", message, start, end)

    def open(
        self, content: list[Any] | dict[str, Any], start: int, anchor: str | None = None
    ) -> None:
        if len(self._outer) >= limits.NESTING:
            raise too_deep(start)
        self._containers += 1
        if self._containers > limits.CONTAINERS:
            message = (
                f"The file has more than the limit of {limits.CONTAINERS:,} lists and mappings."
            )
            raise Unreadable("limit", message, start)
        self._outer.append(self._top)
        self._top = _Open(content, start, anchor)

    def close(self, end: int, *, merge: bool = False) -> None:
        closed, self._top = self._top, self._outer.pop()
        if closed.spans:
            self.spans[id(closed.content)] = closed.spans
        if merge and _MERGE in closed.spans:
            self._merge(closed)
        self.add(closed.content, closed.start, end, closed.anchor)

    def alias(self, anchor: str, start: int, end: int) -> None:
        if any(each.anchor == anchor for each in (*self._outer, self._top)):
            message = "This alias is inside what it repeats, so it has no limit to its nesting."
            raise Unreadable("limit", message, start, end)
        if anchor not in self._anchors:
            message = f"No anchor is named {shown(anchor)}. Text that starts with * needs quotes."
            raise Unreadable("syntax", message, start, end)
        value = self._anchors[anchor]
        self._weigh(value, len(self._outer), start)
        self.add(value, start, end)

    def _weigh(self, value: Any, depth: int, start: int) -> None:
        self._aliased += 1 + (len(value) // _CHARACTERS_A_VALUE if isinstance(value, str) else 0)
        if self._aliased > limits.ALIASED_NODES:
            message = f"Aliases repeat more values than the limit of {limits.ALIASED_NODES:,}."
            raise Unreadable("limit", message, start)
        if isinstance(value, list | dict):
            if depth >= limits.NESTING:
                raise too_deep(start)
            for part in (*value, *value.values()) if isinstance(value, dict) else value:
                self._weigh(part, depth + 1, start)

    def _merge(self, closed: _Open) -> None:
        merged = closed.content.pop(_MERGE)
        self._kept.append(merged)
        for base in merged if isinstance(merged, list) else [merged]:
            if not isinstance(base, dict):
                message = '"<<" takes keys and values to merge, such as <<: *defaults.'
                raise Unreadable("syntax", message, *closed.spans[_MERGE][1:])
            for key in base.keys() - closed.content.keys():
                closed.spans[key] = self.spans[id(base)][key]
            closed.content.update(base | closed.content)

    def _repeated(self, key: str, value: Any) -> None:
        self._kept.append(value)
        if len(self.remarks) <= limits.PROBLEMS:
            start, first = self._top.key_start, self._top.spans[key][0]
            message = f"{shown(key)} is given twice"
            span = (start, start + len(key))
            self.remarks.append(Remark("repeated-key", message, self.path(), span, first))

    def content(self) -> Any:
        """The file's one document. Empty ones, as after a last `---`, do not count."""
        filled = [at for at, each in enumerate(self.documents) if each != Bare("")]
        if len(filled) > 1:
            message = "A second document starts here. Give it a file of its own."
            raise Unreadable("unsupported", message, self._top.spans[filled[1]][0])
        return self.documents[filled[0]] if filled else None


def too_many_values(start: int) -> Unreadable:
    message = f"The file has more keys and values than the limit of {limits.VALUES:,}."
    return Unreadable("limit", message, start)


def too_deep(start: int) -> Unreadable:
    message = f"The nesting of lists and keys is deeper than the limit of {limits.NESTING}."
    return Unreadable("limit", message, start)
