"""Making a card that is in no deck."""

from __future__ import annotations

from jalkapallo import limits
from jalkapallo.engine.events import Made
from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.rules.playable import has_room
from jalkapallo.engine.state.constants import HAND, PLAYER, REFEREE, SIDE
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.terms.bases import Cards, Number, limited
from jalkapallo.script.steps import make


class Make(Step):
    __slots__ = ("amount", "becomes_it", "name", "original", "side", "zone")

    def __init__(self, node: make.Make) -> None:
        self.side = SIDE[node.side]
        self.zone: str = node.zone
        self.name = node.name
        self.original: Cards | None = compiled(node.original)
        self.amount: Number = compiled(node.amount)
        self.becomes_it = node.facts.picks is not None

    def run(self, game: Game, script: Run) -> bool:
        table, model = game.table, self._model(game, script)
        team = script.team_on(self.side, table.attacker)
        made = None
        for _ in range(limited(self.amount.value(table, script))):
            if model is None or not self._fits(game, team, model):
                break
            made = model.made_anew(table.deck_team(team))
            Made(team, made, self.zone).happen(table)
        if self.becomes_it:
            script.it = made
        return True

    def possible(self, game: Game, script: Run) -> bool:
        model, team = self._model(game, script), script.team_on(self.side, game.table.attacker)
        return model is not None and self._fits(game, team, model)

    def _model(self, game: Game, script: Run) -> Piece | None:
        if self.original is None:
            return game.table.makeable.get(self.name)
        found = self.original.select(game.table, script)
        return found[0] if found else None

    def _fits(self, game: Game, team: int, model: Piece) -> bool:
        if game.table.count_made() >= limits.MADE_CARDS:
            return False
        if self.zone == HAND:
            return True
        return has_room(game, team) if model.kind == PLAYER else model.kind != REFEREE


@compiles(make.Make)
def _make(node: make.Make) -> list[Step]:
    return [Make(node)]
