"""Greedy's turn (P10), a step at a time: whether to declare, which event card, which player."""

from __future__ import annotations

from typing import Final

from jalkapallo.bots.judgement import CARD
from jalkapallo.bots.lookahead import NOTHING, Lookahead, best, distinct, playable
from jalkapallo.bots.position import OWN_PLAYER, OWN_TURN
from jalkapallo.engine.access import game_of
from jalkapallo.engine.match import View
from jalkapallo.engine.moves import DECLARE, PASS, Move
from jalkapallo.engine.state.constants import ATTACK, EVENT, PLAYER
from jalkapallo.engine.state.pieces import Piece

_CLOSE: Final = 0.25  # in goals: within this, ratings alone cannot say whether to declare
_BLUFF: Final = 0.002


class Turn:
    __slots__ = ("events", "gains", "game", "judge", "look", "players", "position", "scratch")

    def __init__(self, view: View) -> None:
        self.game = game_of(view)
        self.look = Lookahead(view)
        self.judge = self.look.judge
        cards = playable(self.game)
        self.players = [piece for piece in cards if piece.kind == PLAYER]
        self.events = [piece for piece in cards if piece.kind != PLAYER]
        scratch = self.game.clone()
        self.position = self.judge.read(scratch)
        self.scratch = scratch.table
        self.gains: tuple[dict[Piece, float], dict[Piece, float]] | None = None

    def move(self) -> Move:
        if DECLARE not in self.game.legal:
            return self._event()[1] or self.player()
        now, later = self._gains()
        shot = self.position.value(OWN_TURN, True, now)
        wait = self.position.value(OWN_TURN, False, later)
        if shot >= wait + (_CLOSE if self.events else 0.0):
            return DECLARE
        tried, event = self._event()
        if self.events and shot >= wait - _CLOSE:
            # Each plan is put right by what the event cards really do.
            shot += self._event_after_declaring() - self.position.value(OWN_TURN, True)
            wait += tried - self.position.value(OWN_TURN, False)
        if shot >= wait or not (event or self.players):
            return DECLARE
        return event or self.player()

    def player(self) -> Move:
        """The move that is to end the turn."""
        judge, declared, may_pass = self.judge, self.game.table.declared, PASS in self.game.legal
        if len(self.players) + may_pass == 1:
            return PASS if may_pass else self.players[0].play
        gains = self._gains()[0 if declared else 1]
        options = []
        for piece in self.players:
            if piece in gains:
                rating = judge.ratings[piece]
                value = self.position.after_player(piece, rating, gains[piece], declared) - CARD
            else:
                value = self.look.play(piece)
            if not declared:
                # Other things being equal, the best player comes last, too late to be answered.
                value -= _BLUFF * piece.points[judge.role] / judge.report.unit
            options.append((value, piece.play))
        if may_pass:
            options.append((self.look.value(PASS), PASS))
        return best(options)[1]

    def _event(self) -> tuple[float, Move | None]:
        """The value of the best event card or of none, and its move."""
        if not self.events:
            return 0.0, None
        declared = self.game.table.declared
        if self.players or declared or self.judge.role != ATTACK:
            without = self.position.value(OWN_PLAYER, declared)
        elif DECLARE in self.game.legal:  # H6: with nothing played, it is shoot or lose the ball
            without = self.position.value(OWN_PLAYER, True)
        else:
            without = self.look.value(PASS)
        value, move = best([(self.look.play(piece), piece.play) for piece in self.events])
        return (value, move) if value > without + NOTHING else (without, None)

    def _event_after_declaring(self) -> float:
        me = self.judge.me
        values = [self.position.value(OWN_PLAYER, True)]
        for piece in distinct(self.game.table.hands[me]):
            if piece.kind == EVENT and (
                piece.only_if is None or piece.only_if.holds(self.scratch, me, piece, None)
            ):
                values.append(self.look.play(piece, declaring=True))
        return max(values)

    def _gains(self) -> tuple[dict[Piece, float], dict[Piece, float]]:
        if self.gains is None:
            self.gains = self.judge.measure(self.scratch, self.players)
        return self.gains
