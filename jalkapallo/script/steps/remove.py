"""Putting cards on the discard pile."""

import attrs

from jalkapallo.script.tree import Cards, Step


@attrs.frozen
class Remove(Step):
    cards: Cards
