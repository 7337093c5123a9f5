"""Putting cards back into the deck that they came from."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.rules.withstanding import giving_way
from jalkapallo.engine.state.constants import DECK, DECK_TOP, HAND
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.steps.moving import MoveCards
from jalkapallo.engine.terms.groups import Group
from jalkapallo.script import tree
from jalkapallo.script.prose.voice import is_whole
from jalkapallo.script.steps import to_deck


class ToDeck(MoveCards):
    __slots__ = ("is_whole", "shuffled")

    def __init__(self, node: to_deck.ToDeck) -> None:
        super().__init__(compiled(node.cards), DECK_TOP if node.where == "top" else DECK)
        self.is_whole = isinstance(node.cards, tree.Group) and is_whole(node.cards)
        self.shuffled = node.where == "shuffled"

    def receiver(self, game: Game, script: Run, piece: Piece, zone: str, holder: int) -> int | None:
        return piece.owner

    def run(self, game: Game, script: Run) -> bool:
        """H13: of a whole hand, the other team sees only the cards that it knew of."""
        table, cards = game.table, self.cards
        pieces = giving_way(game.table, script, self.moving(game, script), self.harms)
        group = cards if isinstance(cards, Group) else None
        if group is not None and group.zone == DECK:  # they stay unseen, and in their order
            pieces.sort(key=lambda piece: table.find(piece)[2], reverse=self.to == DECK_TOP)
        unseen: list[Piece] = []
        for piece in pieces:
            zone, holder, _ = table.find(piece)
            if group is None:
                script.show(piece)
            elif zone == DECK or (
                zone == HAND and self.is_whole and piece.id not in table.known[holder]
            ):
                unseen.append(piece)
                continue
            game.move(piece, self.to, piece.owner)
        for piece in unseen:
            game.move(piece, self.to, piece.owner, True)
        script.count(len(pieces))
        if self.shuffled:
            for owner in sorted({piece.owner for piece in pieces if not piece.made}):
                game.shuffle(owner)
        return True


@compiles(to_deck.ToDeck)
def _to_deck(node: to_deck.ToDeck) -> list[Step]:
    return [ToDeck(node)]
