"""Putting cards into a hand."""

import attrs

from jalkapallo.script.tree import Cards, Step


@attrs.frozen
class Return(Step):
    cards: Cards


@attrs.frozen
class Take(Step):
    cards: Cards
