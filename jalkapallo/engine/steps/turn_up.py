"""Showing the top card of a deck."""

from __future__ import annotations

from jalkapallo.engine.events import TurnedUp
from jalkapallo.engine.machine.factories import compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step, TeamStep
from jalkapallo.engine.state.constants import SIDE
from jalkapallo.script.steps import turn_up


class TurnUp(TeamStep):
    __slots__ = ("deck",)

    def __init__(self, who: str, deck: str) -> None:
        super().__init__(who)
        self.deck = SIDE[deck]

    def run(self, game: Game, script: Run) -> bool:
        table = game.table
        holder = script.team_on(self.deck, table.attacker)
        deck = table.decks[holder]
        if not deck:
            game.refill(holder)
        script.it = piece = deck[0] if deck else None
        script.show(piece)
        TurnedUp(self.team(game, script), piece, table.deck_team(holder)).happen(table)
        return True

    def possible(self, game: Game, script: Run) -> bool:
        holder = script.team_on(self.deck, game.table.attacker)
        return bool(game.table.decks[holder] or game.table.piles[holder])


@compiles(turn_up.TurnUp)
def _turn_up(node: turn_up.TurnUp) -> list[Step]:
    return [TurnUp(node.who, node.side)]
