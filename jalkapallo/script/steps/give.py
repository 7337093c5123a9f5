"""Bonuses that cards keep."""

import attrs

from jalkapallo.script.tree import Bonus, Cards, Step


@attrs.frozen
class Give(Step):
    cards: Cards
    bonuses: tuple[Bonus, ...]
