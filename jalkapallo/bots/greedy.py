"""The `greedy` bot: it makes the move that leaves it best placed, one move ahead."""

from __future__ import annotations

from typing import ClassVar, Final

import attrs

from jalkapallo.bots.beliefs.stand_ins import copy_of
from jalkapallo.bots.bot import moves_of
from jalkapallo.bots.values.judgement import Planner
from jalkapallo.bots.values.lookahead import NOTHING, Lookahead, best, declared, is_shot, likeliest
from jalkapallo.bots.values.plan import Plan
from jalkapallo.bots.values.practice import TURNS
from jalkapallo.bots.values.ratings import Scouting, scout
from jalkapallo.bots.weights import FITTED
from jalkapallo.engine.access import cards_of, game_of
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run
from jalkapallo.engine.match import View
from jalkapallo.engine.moves import DECLARE, NO, PASS, Move
from jalkapallo.engine.rules.playable import may_play
from jalkapallo.engine.rules.shot import open_moments
from jalkapallo.engine.state.constants import ATTACK, EVENT, PLAYER, REFEREE, SCORES
from jalkapallo.engine.state.pieces import Piece

_LONG_CHAIN: Final = 40  # moments or choices in one turn, after which it starts nothing more
_MOST_TRIED: Final = 6  # cards of one kind in one decision
_EARLY_PLAYERS: Final = 2
_CLOSE: Final = 0.15  # in goals: within this, a plan alone cannot say whether to declare


@attrs.frozen
class GreedyBot:
    """Quick and sensible with any cards. The same view always gets the same move."""

    name: ClassVar[str] = "greedy"

    def choose(self, view: View) -> Move:
        moves = moves_of(view)
        if len(moves) == 1:
            return moves[0]
        return Decision(scout(cards_of(view), FITTED), game_of(view)).move()


class Decision:
    """One decision of the team to act, from a game with its secrets face down."""

    def __init__(self, scouting: Scouting, blind: Game) -> None:
        self._game = blind
        self.judge = Planner(scouting, blind)
        self.look = Lookahead(self.judge, scouting.stand_ins, blind)
        self._plan: Plan | None = None
        self._stand_ins = scouting.stand_ins

    def move(self) -> Move:
        game = self._game
        if not game.stack:
            return self._turn()
        if game.moments > _LONG_CHAIN or game.choices > _LONG_CHAIN:
            return PASS if PASS in game.legal else NO if NO in game.legal else game.legal[0]
        frame = game.stack[-1]
        return self._answer(frame.source) if isinstance(frame, Run) else self._referee_card()

    def _answer(self, asking: Piece) -> Move:
        moves = likeliest(self._game, self.judge, 2)
        chancy = moves[0].verb != "choose" and self._is_chancy(asking)
        return best([(self.look.value(move, chancy), move) for move in moves])[1]

    def _referee_card(self) -> Move:
        """One is played when it gains more now than it is worth in the hand."""
        game, cards = self._game, self._cards(REFEREE)
        if not (is_shot(game) or SCORES in open_moments(game)):  # a card may score with no shot
            cards = [piece for piece in cards if not self.judge.rated[piece].patient]
        if not cards:
            return PASS
        chancy = any(self._is_chancy(piece) for piece in game.table.waiting)
        value, move = best(
            [(self.look.value(p.play, chancy or self._is_chancy(p)), p.play) for p in cards]
        )
        return move if value > self.look.value(PASS, chancy) + NOTHING else PASS

    def _turn(self) -> Move:
        """P10, a step at a time."""
        legal = self._game.legal
        ability = self._ability() if self._game.table.features.extended else None
        if ability is not None:
            return ability
        ahead = -1.0  # by how much declaring is the better plan
        if legal[0] is DECLARE:
            ahead = self._planned(2, True) - self._planned(2, False)
        if ahead >= _CLOSE:
            return DECLARE
        gain, event = self._event(self.look, self._cards(EVENT), self._game.table.declared)
        if ahead > -_CLOSE and self._shot() >= self._planned(1, False) + gain:
            return DECLARE
        if gain > NOTHING:
            return event
        players = self._cards(PLAYER)
        if not players:  # H6: with nothing to play, it is shoot or lose the ball
            return DECLARE if legal[0] is DECLARE else PASS
        if len(players) == 1 and legal[-1] is not PASS:
            return players[0].play
        return self._player(players)

    def _ability(self) -> Move | None:
        """A move that is no step of the turn is made if it does any good."""
        legal = self._game.legal
        moves = [m for m in legal if m is not DECLARE and m is not PASS and m[:5] != "play "]
        if not moves:
            return None
        value, move = best([(self.look.value(move, True), move) for move in moves[:_MOST_TRIED]])
        return move if value > self.judge.value(copy_of(self._game)) + NOTHING else None

    def _shot(self) -> float:
        """The plan to declare, put right by what the event cards would really do then."""
        game = declared(self._game)
        look = Lookahead(self.judge, self._stand_ins, game)
        cards = [piece for piece in self.judge.held if piece.kind == EVENT]
        cards = [piece for piece in cards if may_play(game, game.mover, piece)]
        gain = self._event(look, cards[:_MOST_TRIED], True)[0]
        self.look.work += look.work
        return self._planned(1, True) + gain

    def _event(self, look: Lookahead, cards: list[Piece], shooting: bool) -> tuple[float, Move]:
        """The best event card, and what it gains over playing none."""
        if not cards:
            return 0.0, PASS
        value, move = best([(look.value(p.play, self._is_chancy(p)), p.play) for p in cards])
        return max(0.0, value - self._planned(1, shooting)), move

    def _player(self, cards: list[Piece]) -> Move:
        """The move to end the turn with."""
        game, judge, bluff = self._game, self.judge, 0.0
        if not game.table.declared:
            # Other things being equal, the best player comes last, too late to be answered.
            bluff = judge.ratings.weights.bluff / judge.ratings.unit
            # The others can come on a later turn, so only the likeliest are tried now.
            cards = sorted(cards, key=self._least_wanted_now)[:_EARLY_PLAYERS]
        options = [(self.look.value(PASS), PASS)] if game.legal[-1] is PASS else []
        for piece in cards:
            value = self.look.value(piece.play, self._is_chancy(piece))
            options.append((value - bluff * piece.points[judge.role], piece.play))
        return best(options)[1]

    def _least_wanted_now(self, piece: Piece) -> float:
        rating, turn = self.judge.rated[piece], min(self._game.table.turn, TURNS)
        return rating.keep - 0.5 * self.judge.ratings.point * rating.undeclared[turn]

    def _cards(self, kind: int) -> list[Piece]:
        """The most promising of those that it can play."""
        judge, legal = self.judge, self._game.legal
        found = {p.id: p for p in judge.held if p.kind == kind and p.play in legal}
        if len(found) <= _MOST_TRIED:
            return list(found.values())
        return sorted(found.values(), key=lambda p: -judge.worth(p, judge.role))[:_MOST_TRIED]

    def _planned(self, steps: int, shooting: bool) -> float:
        if self._plan is None:
            self._plan = self.judge.read(copy_of(self._game))
        plan, theirs = self._plan, int(self.judge.role == ATTACK)
        return plan.value(steps, theirs, 0, 0) if shooting else plan.value(steps, theirs, 1)

    def _is_chancy(self, piece: Piece) -> bool:
        attacking, defending = self.judge.ratings.of(piece)
        return attacking.chancy or defending.chancy
