"""What the steps that move cards have in common."""

from __future__ import annotations

from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.rules.removal import Removal
from jalkapallo.engine.rules.withstanding import giving_way
from jalkapallo.engine.state.constants import (
    DECK,
    DISCARD,
    FORMATION,
    HAND,
    NOBODY,
    OUT,
    REMOVES,
    SIDELINE,
)
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.state.protection import AFFECTED, MOVING, REMOVING, unprotected
from jalkapallo.engine.steps.choose import shuffle_searched
from jalkapallo.engine.terms.bases import Cards
from jalkapallo.engine.terms.groups import Group


class MoveCards(Step):
    __slots__ = ("cards", "harms", "to")

    def __init__(self, cards: Cards, to: str) -> None:
        self.cards = cards
        self.to = to
        self.harms = REMOVING if to in (DISCARD, OUT) else MOVING

    def receiver(self, game: Game, script: Run, piece: Piece, zone: str, holder: int) -> int | None:
        """Whose zone a card goes to from where it is, or `None` if it does not move."""
        raise NotImplementedError

    def moving(self, game: Game, script: Run) -> list[Piece]:
        """A card that is out of the match, or has vanished, is so for good."""
        table = game.table
        pieces = self.cards.targets(table, script, AFFECTED)
        if table.features.extended and not isinstance(self.cards, Group):
            return [piece for piece in pieces if table.find(piece)[0] != OUT]
        return pieces

    def run(self, game: Game, script: Run) -> bool:
        table, grouped = game.table, isinstance(self.cards, Group)
        has_moments = self.harms == REMOVING and REMOVES in table.features.moments
        removed: list[Piece] = []
        moved = 0
        for piece in giving_way(table, script, self.moving(game, script), self.harms):
            zone, holder, _ = place = table.find(piece)
            receiver = self.receiver(game, script, piece, zone, holder)
            if receiver is None:
                continue
            if has_moments and zone in (FORMATION, SIDELINE):
                removed.append(piece)
                continue
            # Of the cards in a deck, only one that was chosen has been shown.
            private = grouped and zone == DECK and self.to == HAND
            if not grouped:
                script.show(piece)
            elif zone == DECK:
                game.leaving_deck(table.decks[holder], [piece], receiver if private else NOBODY)
            game.move_from(place, piece, self.to, receiver, private)
            moved += 1
        script.count(moved)
        shuffle_searched(game, script, self.cards)
        if removed:
            game.stack.append(Removal(script.team, self.to, None, tuple(removed)))
        return not removed

    def possible(self, game: Game, script: Run) -> bool:
        """A single card must be there and able to move, and a deck must have its top N."""
        table, cards = game.table, self.cards
        if isinstance(cards, Group):
            depth, holders = cards.depth(table, script), cards.holders(table, script)
            return all(depth <= len(table.decks[holder]) for holder in holders)
        for piece in unprotected(table, script, self.moving(game, script), self.harms):
            zone, holder, _ = table.find(piece)
            return self.receiver(game, script, piece, zone, holder) is not None
        return False
