"""How objects draw themselves in a notebook, though drawing belongs to a higher floor."""

from collections.abc import Callable
from typing import Any, ClassVar


class Drawn:
    """Gives a class its picture in Jupyter."""

    __slots__ = ()

    # Set by the package as it is imported.
    _painter: ClassVar[Callable[[Any], str]]

    def _repr_html_(self) -> str:
        return Drawn._painter(self)
