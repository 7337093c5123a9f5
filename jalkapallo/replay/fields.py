"""What each field of a stored move or event may hold."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Final

from jalkapallo.catalog.formats.values import shown
from jalkapallo.engine.events import FIELDS
from jalkapallo.engine.moves import Move
from jalkapallo.engine.state.constants import (
    DECK,
    DISCARD,
    ENDINGS,
    FORMATION,
    HAND,
    MOMENTS,
    NOBODY,
    WAITING,
)
from jalkapallo.engine.state.history import Record
from jalkapallo.replay.lines import Damage

# Gives the value as the engine holds it, or raises one of `_REFUSALS`.
Reader = Callable[[Any], Any]
_REFUSALS: Final = (KeyError, TypeError, ValueError)


def _one_of(*values: str) -> Reader:
    return {value: value for value in values}.__getitem__


def _of_type(wanted: type) -> Reader:
    def read(value: object) -> object:
        if type(value) is not wanted:  # isinstance would take true for 1
            raise TypeError
        return value

    return read


def _optional(read: Reader) -> Reader:
    return lambda value: None if value is None else read(value)


def _between(least: int, most: int) -> Reader:
    def read(value: object) -> int:
        if type(value) is not int or not least <= value <= most:
            raise ValueError
        return value

    return read


holder_of: Final[Reader] = {"home": 0, "away": 1, None: NOBODY}.__getitem__
_count = _between(0, 2**53)

_BY_NAME: Final[Mapping[str, Reader]] = {
    "team": {"home": 0, "away": 1}.__getitem__,
    "to_team": holder_of,
    "holder": holder_of,
    "move": Move,
    "private": _of_type(bool),
    "from_discard": _of_type(bool),
    "card": _optional(_of_type(str)),
    "by": _of_type(str),
    "cards": _of_type(list),
    "seed": _optional(_of_type(int)),
    "number": _count,
    "half": _count,
    "turn": _count,
    "home": _count,
    "away": _count,
    "index": _optional(_count),
    "attack": _of_type(int),
    "defence": _of_type(int),
    "roll": _between(1, 6),
    "moment": _one_of(*MOMENTS),
    "answering": _optional(_one_of(*MOMENTS)),
    "zone": _one_of(DECK, HAND, WAITING, FORMATION, DISCARD),
    "to": _one_of(HAND, DISCARD),
    "colour": _one_of("yellow", "red"),
    "ending": _one_of(*ENDINGS),
}
_EXCEPTIONS: Final[Mapping[tuple[str, str], Reader]] = {
    ("shuffled", "team"): holder_of,
    ("moved", "team"): holder_of,
    ("bonus_given", "zone"): _one_of(WAITING, FORMATION),
    ("looked", "zone"): _one_of(DECK, HAND),
    ("attack_ended", "cards"): _optional(_of_type(list)),
}
_READERS: Final = {
    kind: [(name, _EXCEPTIONS.get((kind, name), _BY_NAME[name])) for name in names]
    for kind, names in FIELDS.items()
}


class Entry:
    """A stored move or event. A line that occurs again and again in a log is one entry."""

    __slots__ = ("fields", "kind", "record", "stored")

    def __init__(self, stored: Mapping[str, Any]) -> None:
        kind = stored.get("type")
        if not isinstance(kind, str) or kind not in _READERS:
            raise Damage("bad-event", f"The type of this line, {shown(kind)}, is no move or event.")
        self.stored = stored
        self.kind = kind
        self.fields = []  # in the order of a record, but with cards as ids
        self.record: Record = ()  # the last one that was found to agree with it
        for name, read in _READERS[kind]:
            try:
                self.fields.append(read(stored[name]))
            except _REFUSALS:
                fault = f"cannot be {shown(stored[name])}" if name in stored else "is missing"
                raise Damage("bad-event", f'In "{kind}", {name} {fault}.') from None
