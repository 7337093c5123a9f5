"""What the steps that move cards have in common."""

from __future__ import annotations

from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.state.constants import DECK, HAND, NOBODY
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.steps.choose import shuffle_searched
from jalkapallo.engine.terms.bases import Cards
from jalkapallo.engine.terms.groups import Group


class MoveCards(Step):
    __slots__ = ("cards", "to")

    def __init__(self, cards: Cards, to: str) -> None:
        self.cards = cards
        self.to = to

    def receiver(self, script: Run, piece: Piece, zone: str, holder: int) -> int | None:
        """Whose zone a card goes to from where it is, or `None` if it does not move."""
        raise NotImplementedError

    def run(self, game: Game, script: Run) -> bool:
        table, grouped = game.table, isinstance(self.cards, Group)
        for piece in self.cards.select(table, script):
            zone, holder, index = table.find(piece)
            receiver = self.receiver(script, piece, zone, holder)
            if receiver is None:
                continue
            # Of the cards in a deck, only one that was chosen has been shown.
            private = grouped and zone == DECK and self.to == HAND
            if not grouped:
                script.show(piece)
            elif zone == DECK:
                game.leaving_deck(table.decks[holder], [piece], receiver if private else NOBODY)
            table.moved(zone, holder, index, self.to, receiver, private)
        shuffle_searched(game, script, self.cards)
        return True

    def possible(self, game: Game, script: Run) -> bool:
        """A single card must be there and able to move, and a deck must have its top N."""
        table, cards = game.table, self.cards
        if isinstance(cards, Group):
            depth, holders = cards.depth(table, script), cards.holders(table, script)
            return all(depth <= len(table.decks[holder]) for holder in holders)
        for piece in cards.select(table, script):
            zone, holder, _ = table.find(piece)
            return self.receiver(script, piece, zone, holder) is not None
        return False
