"""Learning what comes of playing a card, by trying it in the engine. Nothing reads its script.

Every card meets the same positions and the same luck, so only what it means can matter.
"""

from __future__ import annotations

from typing import Final

from jalkapallo.bots.beliefs.stand_ins import SAMPLES, copy_of, spare
from jalkapallo.bots.values.lookahead import NOTHING, Lookahead, declared, is_shot
from jalkapallo.bots.values.practice import TURNS, Practice, Yardstick, mean, playing_on
from jalkapallo.bots.values.promises import Promises
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.moves import PASS
from jalkapallo.engine.rules.flow import answer, run
from jalkapallo.engine.secrecy.hiding import as_seen
from jalkapallo.engine.state.constants import NOBODY, REFEREE
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.terms.conditions import allowed

_MOST_TRIED: Final = 4  # moments for a referee card: in an attack's turns, and again at its shot


class Findings:
    """What a card gains in one role, in points."""

    def __init__(self, printed: float) -> None:
        # On each turn, before the declaration and after it. Nothing where it cannot be played.
        self.undeclared = [printed] * TURNS
        self.declared = [printed] * TURNS
        self.allowed = 1.0  # how often its `only if` holds, on the turns when it can
        self.in_time = 0.0  # a referee card at its best moment,
        self.at_the_shot = 0.0  # and once the turns are over
        self.chancy = False  # whether luck or hidden cards decide what it does


class Trials:
    """For one role."""

    def __init__(self, practice: Practice, promises: Promises, role: int) -> None:
        self._practice = practice
        self._promises = promises
        self._role = role
        self._undeclared = [[as_seen(game) for game in games] for games in practice.turns[role]]
        self._declared = [[declared(game) for game in games] for games in self._undeclared]

    def of(self, piece: Piece) -> Findings:
        found = Findings(piece.points[self._role] if piece.shirt else 0.0)
        if piece.kind == REFEREE:
            self._at_moments(spare(piece, NOBODY), found)
        elif piece.card.script:
            self._on_turns(spare(piece, NOBODY), found)
        return found

    def _on_turns(self, piece: Piece, found: Findings) -> None:
        """Play it on each kind of turn, whatever its shirt."""
        gains: list[float] = []
        shares: list[float] = []
        for games in self._undeclared + self._declared:
            edges: list[float] = []
            for sample, game in enumerate(games):
                if allowed(game.table, game.mover, piece):
                    holding = copy_of(game)
                    holding.table.hands[game.mover].append(piece)
                    judge = _Promising(holding, self._practice, self._promises, piece)
                    look = Lookahead(judge, self._practice.stand_ins, holding)
                    value = look.sampled(piece.play, sample)
                    if not (edges or found.chancy):
                        again = look.sampled(piece.play, 1 + len(gains) % (SAMPLES - 1))
                        found.chancy = abs(again - value) > NOTHING
                    edges.append(value - judge.value(copy_of(game)))
            gains.append(mean(edges) / self._practice.point)
            if edges:
                shares.append(len(edges) / len(games))
        found.undeclared, found.declared = gains[:TURNS], gains[TURNS:]
        found.allowed = mean(shares)

    def _at_moments(self, piece: Piece, found: Findings) -> None:
        """Hold it through whole attacks, and try it whenever it could be played."""
        best: list[float] = []
        late: list[float] = []
        for number, start in enumerate(self._practice.starts):
            game = copy_of(start)
            team = (game.table.attack_number + self._role) % 2  # H1
            game.table.decks[team].insert(0, piece)
            game.draw(team, 1)
            run(game)
            gains: list[list[float]] = [[0.0], [0.0]]  # in the turns, and at the shot
            for move in playing_on(game, TURNS - number // SAMPLES):
                asked = game.to_act == team and piece.play in game.legal
                if asked and len(gains[is_shot(game)]) <= _MOST_TRIED:
                    gains[is_shot(game)].append(self._answering(game, piece, number, found))
                answer(game, PASS if asked else move)
            best.append(max(gains[0] + gains[1]))
            late.append(max(gains[1]))
        found.in_time = mean(best) / self._practice.point
        found.at_the_shot = mean(late) / self._practice.point

    def _answering(self, game: Game, piece: Piece, number: int, found: Findings) -> float:
        """What a referee card gains at this moment, the loss of the card aside."""
        seen, weights = as_seen(game), self._practice.weights
        judge = _Promising(seen, self._practice, self._promises, piece)
        judge.turn = weights.later_turn * weights.player
        look = Lookahead(judge, self._practice.stand_ins, seen)
        value = look.sampled(piece.play, number % SAMPLES)
        if number % SAMPLES and not found.chancy:
            found.chancy = abs(look.sampled(piece.play, 0) - value) > NOTHING
        return value + judge.card - look.sampled(PASS, number % SAMPLES)


class _Promising(Yardstick):
    """Counts too what is still to come of the card on trial."""

    def __init__(self, game: Game, practice: Practice, promises: Promises, piece: Piece) -> None:
        super().__init__(game, game.to_act, practice)
        self._promises = promises
        self._piece = piece

    def value(self, game: Game) -> float:
        table, later = game.table, 0.0
        if self._piece in table.formations[self.me]:
            promise = self._promises.of(self._piece, self.role)
            later = promise.shot
            if not table.declared:
                later += promise.turn if table.turn > 1 else promise.first_turn
        lasting = self._promises.of_effects(game, self.me, {}) if table.effects else 0.0
        return super().value(game) + self._practice.point * later + lasting
