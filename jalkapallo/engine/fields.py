"""The types of an event's fields, each with the way that a log stores it."""

# Not compiled: these are annotations, which compiling would drop.

from collections.abc import Callable
from typing import Annotated, Any, Final

import attrs

from jalkapallo.engine import moves
from jalkapallo.engine.state.constants import ENDINGS, MOMENTS, NOBODY
from jalkapallo.engine.state.lasting import TIMES
from jalkapallo.engine.state.pieces import UNKNOWN, Piece, ids
from jalkapallo.script.zones import ZONES

Reader = Callable[[Any], Any]


@attrs.frozen
class Stored:
    # It leaves cards as ids, and refuses with `KeyError`, `TypeError` or `ValueError`.
    read: Reader
    write: Reader | None = None
    hide: Reader = lambda value: None
    names_cards: bool = False


def one_of(*words: str) -> Stored:
    return Stored({word: word for word in words}.__getitem__)


def _of_type(wanted: type) -> Reader:
    def read(value: object) -> object:
        if type(value) is not wanted:  # isinstance would take true for 1
            raise TypeError
        return value

    return read


def _between(least: int, most: int) -> Stored:
    def read(value: object) -> int:
        if type(value) is not int or not least <= value <= most:
            raise ValueError
        return value

    return Stored(read)


def _or_none(stored: Stored) -> Stored:
    return attrs.evolve(stored, read=lambda value: None if value is None else stored.read(value))


HOLDERS: Final = {"home": 0, "away": 1, None: NOBODY}
HOLDER_NAMES: Final = {number: name for name, number in HOLDERS.items()}
_COUNT: Final = _between(0, 2**53)
_CARD: Final = Stored(
    _of_type(str),
    lambda piece: None if piece is UNKNOWN else piece.id,
    hide=lambda piece: UNKNOWN,
    names_cards=True,
)
_CARDS: Final = Stored(
    _of_type(list), ids, hide=lambda pieces: [UNKNOWN] * len(pieces), names_cards=True
)

Team = Annotated[int, Stored({"home": 0, "away": 1}.__getitem__, HOLDER_NAMES.get)]
Holder = Annotated[int, Stored(HOLDERS.__getitem__, HOLDER_NAMES.get)]  # nobody, if it is shared
Card = Annotated[Piece, _CARD]
CardOrNone = Annotated[Piece | None, _or_none(_CARD)]
Cards = Annotated[list[Piece], _CARDS]
CardsOrNone = Annotated[list[Piece] | None, _or_none(_CARDS)]
Move = Annotated[moves.Move, Stored(moves.Move, str)]
Flag = Annotated[bool, Stored(_of_type(bool))]
Count = Annotated[int, _COUNT]
Index = Annotated[int | None, _or_none(_COUNT)]
Points = Annotated[int, Stored(_of_type(int))]
Seed = Annotated[int | None, _or_none(Stored(_of_type(int)))]
Roll = Annotated[int, _between(1, 6)]
Zone = Annotated[str, one_of(*ZONES)]
Moment = Annotated[str, one_of(*MOMENTS)]
MomentOrNone = Annotated[str | None, _or_none(one_of(*MOMENTS))]
Ending = Annotated[str, one_of(*ENDINGS)]
Time = Annotated[str, one_of(*TIMES)]
