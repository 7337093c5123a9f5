"""A toolkit for a Finnish football card game.

The names in `__all__`, and `jalkapallo.rl`, are the whole public interface. They are listed in
`__init__.pyi`, and each is loaded on first use, so that importing the package costs little.
"""

from typing import Any as _Any

import lazy_loader as _lazy_loader

from jalkapallo.cards.display import Drawn as _Drawn
from jalkapallo.cards.upstairs import Editing as _Editing
from jalkapallo.cards.upstairs import Upstairs as _Upstairs

__version__ = "2.0.0"
__getattr__, __dir__, __all__ = _lazy_loader.attach_stub(__name__, __file__)


def _paint(thing: object) -> str:
    from jalkapallo.render.web.notebook import paint

    return paint(thing)


def _svg(card: _Any, lang: str) -> str:
    from jalkapallo.render.web.card_svg import card_svg

    return card_svg(card, lang)


def _editing() -> _Editing:
    from jalkapallo.catalog import editing

    return editing


_Drawn._painter = _paint
_Upstairs.editing = _editing
_Upstairs.svg = _svg
