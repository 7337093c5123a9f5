"""Playing a card outside the steps of a turn."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.rules.moments import open_play
from jalkapallo.engine.rules.playable import may_play
from jalkapallo.engine.state.constants import (
    PLAYER,
)
from jalkapallo.script.steps import play


class PlayIt(Step):
    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        piece, team = script.it, script.team
        if piece is None or not self.possible(game, script):
            return True
        script.show(piece)
        game.table.played(team, game.table.hands[team].index(piece), None)
        open_play(game, team, piece)
        return False

    def possible(self, game: Game, script: Run) -> bool:
        piece, table, team = script.it, game.table, script.team
        if piece is None or piece.kind != PLAYER:
            return False
        return piece in table.hands[team] and may_play(game, team, piece)


@compiles(play.PlayIt)
def _play(node: play.PlayIt) -> list[Step]:
    return [PlayIt()]
