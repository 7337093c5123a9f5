"""Picking a card, which becomes `it`."""

from __future__ import annotations

from jalkapallo.engine.events import Chose, Looked
from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step, TeamStep
from jalkapallo.engine.moves import Move, choose_in_formation
from jalkapallo.engine.state.constants import (
    DECK,
    NOBODY,
)
from jalkapallo.engine.state.pieces import Piece, first_copy, one_move_an_id
from jalkapallo.engine.terms.bases import Cards
from jalkapallo.engine.terms.groups import Group
from jalkapallo.script.steps import choose
from jalkapallo.script.zones import ZONES


class Choose(TeamStep):
    """While it asks, the script's `amount` is how deep into a deck the team has looked."""

    __slots__ = ("by_place", "group", "pays_for")

    def __init__(self, who: str, group: Group) -> None:
        super().__init__(who)
        self.group = group
        self.by_place = ZONES[group.zone].ordered
        self.pays_for: list[Step] = []  # in a cost, the steps that the card must make possible

    def run(self, game: Game, script: Run) -> bool:
        table, group, team = game.table, self.group, self.team(game, script)
        depth = group.depth(table, script)
        parts: list[tuple[int, list[Piece]]] = []
        offered: list[Piece] = []
        for holder in group.holders(table, script.team):
            pieces = group.held_by(table, script, holder, depth)
            if self.pays_for:
                pieces = [piece for piece in pieces if self._pays(game, script, piece)]
            parts.append((holder, pieces))
            offered += pieces
        if not offered:
            self._settle(game, script, None, NOBODY)
            return True
        if game.offer(
            team, self._places(game, parts) if self.by_place else one_move_an_id(offered)
        ):
            game.offered = offered
            script.amount = depth
            for holder, pieces in parts:
                if pieces and group.hidden and (group.of_a_deck or holder != team):
                    Looked(team, pieces, group.zone, holder).happen(table)
        return False

    def _places(self, game: Game, parts: list[tuple[int, list[Piece]]]) -> tuple[Move, ...]:
        moves = []
        for holder, pieces in parts:
            zone = game.table.zone(self.group.zone, holder)
            for piece in pieces:
                moves.append(choose_in_formation(holder, zone.index(piece)))
        return tuple(moves)

    def answer(self, game: Game, script: Run, move: Move) -> None:
        offered = game.offered
        assert offered is not None
        if self.by_place:
            words = move.split(" ")  # as in "choose away 2"
            holder = 0 if words[1] == "home" else 1
            piece = game.table.zone(self.group.zone, holder)[int(words[-1]) - 1]
        else:
            piece = offered[first_copy(offered, move)]
            holder = game.table.find(piece)[1]
        game.offered = None
        script.amount = 0
        self._settle(game, script, piece, holder)

    def _settle(self, game: Game, script: Run, piece: Piece | None, holder: int) -> None:
        script.it = piece
        script.show(piece)
        Chose(self.team(game, script), piece, self.group.zone, holder).happen(game.table)
        shuffle_searched(game, script, self.group)

    def possible(self, game: Game, script: Run) -> bool:
        group = self.group.select(game.table, script)
        return any(self._pays(game, script, piece) for piece in group)

    def _pays(self, game: Game, script: Run, piece: Piece) -> bool:
        trial = script.copy()
        trial.it = piece
        return all(step.possible(game, trial) for step in self.pays_for)


def shuffle_searched(game: Game, script: Run, cards: Cards) -> None:
    if isinstance(cards, Group) and cards.zone == DECK:
        for holder in cards.holders(game.table, script.team):
            game.shuffle(holder)


@compiles(choose.Choose)
def _choose(node: choose.Choose) -> list[Step]:
    return [Choose(node.who, compiled(node.group))]
