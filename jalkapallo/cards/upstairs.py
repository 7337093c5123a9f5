"""How a card checks, rebuilds and draws itself, though that work belongs to higher floors."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Protocol


class Editing(Protocol):
    def from_dict(self, data: Mapping[str, Any], cards: Iterable[Any]) -> Any: ...
    def to_dict(self, card: Any) -> dict[str, Any]: ...
    def replace(self, card: Any, changes: Mapping[str, Any], cards: Iterable[Any]) -> Any: ...


class Upstairs:
    # Set by the package as it is imported.
    editing: ClassVar[Callable[[], Editing]]
    svg: ClassVar[Callable[[Any, str], str]]
