"""Playing a card outside the steps of a turn."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step, TeamStep
from jalkapallo.engine.rules.moments import open_play
from jalkapallo.engine.rules.playable import may_play
from jalkapallo.engine.state.constants import (
    DECK,
    DISCARD,
    HAND,
    PLAYER,
    REFEREE,
)
from jalkapallo.engine.steps.choose import Choose
from jalkapallo.script.steps import play


class PlayIt(TeamStep):
    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        piece, team = script.it, self.team(game, script)
        if piece is None or not self.possible(game, script):
            return True
        script.show(piece)
        table = game.table
        hand = table.hands[team]
        if piece not in hand:  # every card is played from a hand, if only in passing
            game.move(piece, HAND, team)
        index = table.first_to_leave(team, hand.index(piece))
        script.it = piece = hand[index]
        table.played(team, index, None)
        open_play(game, team, piece)
        return False

    def possible(self, game: Game, script: Run) -> bool:
        piece, table, team = script.it, game.table, script.team
        if piece is None or piece.kind != PLAYER:
            return False
        return piece in table.hands[team] and may_play(game, team, piece)


class Play(PlayIt):
    __slots__ = ()

    def possible(self, game: Game, script: Run) -> bool:
        piece = script.it
        if piece is None or piece.kind == REFEREE:
            return False
        is_at_hand = game.table.find(piece)[0] in (HAND, DISCARD, DECK)
        return is_at_hand and may_play(game, self.team(game, script), piece)

    def follows(self, earlier: Step) -> None:
        """Another team's pick is not narrowed, for that could tell of this one's hand (H13)."""
        if isinstance(earlier, Choose) and earlier.several is None and earlier.side == self.side:
            earlier.pays_for.append(self)


@compiles(play.Play)
def _play_any(node: play.Play) -> list[Step]:
    return [Play(node.who)]


@compiles(play.PlayIt)
def _play(node: play.PlayIt) -> list[Step]:
    return [PlayIt("you")]
