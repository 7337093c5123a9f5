"""The `greedy` bot."""

from __future__ import annotations

import attrs

from jalkapallo.engine.moves import DECLARE, Move
from jalkapallo.engine.names import PLAYER
from jalkapallo.engine.view import View


@attrs.frozen
class GreedyBot:
    name = "greedy"

    def choose(self, view: View) -> Move:
        moves = view.legal_moves
        stat = 0 if view.attacker == view.team else 1
        hand = [piece for piece in view._game.table.hands[view._team] if piece.play in moves]
        best = max(hand, key=lambda p: (p.kind != PLAYER, p.points[stat]), default=None)
        if DECLARE in moves:
            attack, defence = view.points
            gain = max((piece.points[0] for piece in hand), default=0)
            if attack + gain > defence + 2 or sum(p.kind == PLAYER for p in hand) <= 1:
                return DECLARE
        return moves[0] if best is None else best.play
