"""One request as a route sees it, and a table of routes."""

import json
from collections.abc import Callable, Mapping
from typing import TypeVar

import attrs
import cattrs

from jalkapallo.studio.refusal import Refusal
from jalkapallo.studio.studio import Studio

T = TypeVar("T")
# For what a browser may keep. Its address has the key, and so lasts only as long as the studio.
KEPT = {"Cache-Control": "private, max-age=86400"}


@attrs.frozen
class Call:
    studio: Studio
    lang: str
    _names: Mapping[str, str]
    body: bytes

    def __getitem__(self, name: str) -> str:
        """A part of the path or of the query."""
        if name not in self._names or "\0" in self._names[name]:
            raise Refusal("bad request")
        return self._names[name]

    def number(self, name: str) -> int | None:
        text = self._names.get(name, "")
        return int(text) if text.isdecimal() and len(text) < 20 else None

    def json(self, kind: type[T]) -> T:
        try:
            return cattrs.structure(json.loads(self.body), kind)
        except (ValueError, TypeError, RecursionError, cattrs.BaseValidationError):
            raise Refusal("bad request") from None


Answer = Callable[[Call], object]


class Routes(dict[tuple[str, str], Answer]):
    def __call__(self, method: str, path: str) -> Callable[[Answer], Answer]:
        return lambda answer: self.setdefault((method, path), answer)
