"""How an event is declared, and all that follows from that: its stored form and its secrecy."""

# Not compiled: it makes classes from their annotations.

from collections.abc import Callable, Iterable
from typing import (
    Annotated,
    Any,
    ClassVar,
    Final,
    TypeVar,
    cast,
    dataclass_transform,
    get_type_hints,
)

import attrs

from jalkapallo.engine.fields import Stored
from jalkapallo.engine.state.history import Row
from jalkapallo.engine.state.table import Table

T = TypeVar("T")
R = TypeVar("R", bound="Record")


@attrs.frozen
class Seen:
    """Who may see a field (H13). It is given the record, and a team."""

    by: Callable[[Any, int], bool]


BY_BOTH: Final = Seen(lambda record, team: True)
Public = Annotated[T, BY_BOTH]
Own = Annotated[T, Seen(lambda record, team: record.team == team)]
Secret = Annotated[T, Seen(lambda record, team: False)]


@attrs.frozen
class Field:
    name: str
    stored: Stored
    seen: Seen


class Record:
    """A move or an event. Copies of a match share it, so it is never changed."""

    __slots__ = ()

    type: ClassVar[str]  # as logs store it, which no release may change
    fields: ClassVar[tuple[Field, ...]]
    secrets: ClassVar[tuple[Field, ...]]  # those of the fields that a team may not always see

    def happen(self, table: Table) -> None:
        table.log.append(self)
        self.change(table)

    def change(self, table: Table) -> None:
        """What it does to the table, unless it only tells of something."""

    def noticed_by(self, team: int) -> bool:
        """Whether the team may know that there was such a record at all."""
        return True

    def seen_by(self: R, team: int) -> R:
        hidden = {
            field.name: field.stored.hide(getattr(self, field.name))
            for field in self.secrets
            if not field.seen.by(self, team)
        }
        return attrs.evolve(self, **hidden) if hidden else self  # type: ignore[misc]

    def to_dict(self) -> dict[str, Any]:
        """As plain data: cards by id, teams by name, and `None` for what is hidden."""
        plain: dict[str, Any] = {"type": self.type}
        for field in self.fields:
            value, write = getattr(self, field.name), field.stored.write
            plain[field.name] = value if write is None or value is None else write(value)
        return plain


RECORDS: Final[dict[str, type[Record]]] = {}


@dataclass_transform()
def event(stored_type: str) -> Callable[[type[R]], type[R]]:
    """Declare a record. The annotation of each field says how it is stored and who may see it."""

    def declare(plain: type[R]) -> type[R]:
        kind = attrs.define(plain, weakref_slot=False, on_setattr=attrs.setters.NO_OP)
        hints = get_type_hints(kind, include_extras=True)
        kind.type = stored_type
        kind.fields = tuple(_field(kind, name, hints[name]) for name in plain.__annotations__)
        kind.secrets = tuple(field for field in kind.fields if field.seen is not BY_BOTH)
        RECORDS[stored_type] = kind
        return kind

    return declare


def _field(kind: type[Record], name: str, hint: object) -> Field:
    match getattr(hint, "__metadata__", ()):
        case (Stored() as stored, Seen() as seen):
            return Field(name, stored, seen)
    raise TypeError(f"{kind.__name__}.{name} must say how it is stored, and who may see it.")


def as_record(row: Row) -> Record:
    return row if isinstance(row, Record) else RECORDS[row[0]](*row[1:])


def only(kinds: Iterable[type[R]], rows: Iterable[Row]) -> list[R]:
    """The records of these kinds, without the cost of making the others."""
    wanted = {kind.type for kind in kinds}
    found = [as_record(r) for r in rows if (r[0] if type(r) is tuple else r.type) in wanted]
    return cast("list[R]", found)


def as_seen_by(team: int, records: Iterable[Record]) -> list[Record]:
    """The one door through which a team sees the past (H13)."""
    return [record.seen_by(team) for record in records if record.noticed_by(team)]
