"""The part of `Match` that is called at every decision. It stands apart so that it can compile."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.moves import Move, Team, team_number
from jalkapallo.engine.rules.flow import make_move
from jalkapallo.engine.rules.refusals import out_of_turn, refusal

_TO_ACT: Final[tuple[Team | None, ...]] = (Team.HOME, Team.AWAY, None)  # NOBODY is -1


@mypyc_attr(allow_interpreted_subclasses=True)
class MatchCore:
    __slots__ = ("_game",)

    def __init__(self, game: Game) -> None:
        self._game = game

    @property
    def over(self) -> bool:
        """Whether the match has ended."""
        return not self._game.legal

    @property
    def to_act(self) -> Team | None:
        """The team that must move, or `None` once the match is over."""
        return _TO_ACT[self._game.to_act]

    def legal_moves(self) -> tuple[Move, ...]:
        """The options of the team to act: `declare` first, cards by id, and `pass` last."""
        return self._game.legal

    def play(self, move: object, *, team: str | None = None) -> None:
        """Make a move, given as a `Move` or by its spelling.

        Args:
            move: One of the legal moves.
            team: Who makes it. Unless that team is to act, the move is refused with words that
                are safe to show to it.

        Raises:
            IllegalMove: Says which rule forbids it. The match is unchanged.
        """
        game = self._game
        if team is not None and team_number(team) != game.to_act:
            raise out_of_turn(game, team_number(team))
        for legal in game.legal:
            if legal is move:
                make_move(game, legal)
                return
        if not isinstance(move, str) or move not in game.legal:
            raise refusal(game, move)
        make_move(game, Move(move))
