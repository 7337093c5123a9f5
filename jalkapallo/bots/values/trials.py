"""Learning what comes of playing a card, by trying it in the engine. Nothing reads its script.

Every card meets the same positions and the same luck, so only what it means can matter.
"""

from __future__ import annotations

from typing import Final

from jalkapallo.bots.beliefs.stand_ins import SAMPLES, as_seen, copy_of, spare
from jalkapallo.bots.values.lookahead import NOTHING, Lookahead, is_shot
from jalkapallo.bots.values.practice import TURNS, Practice, mean, play_on
from jalkapallo.bots.values.promises import Promises
from jalkapallo.bots.values.yardstick import Yardstick
from jalkapallo.engine.events import Declared
from jalkapallo.engine.machine.game import MAY_PLAY_EVENT, Game
from jalkapallo.engine.moves import PASS, Move
from jalkapallo.engine.rules.flow import run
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
        self._declared = [[_declared(game) for game in games] for games in self._undeclared]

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
                    look, before = self._holding(game, piece)
                    value = look.sampled(piece.play, sample)
                    if not (edges or found.chancy):
                        again = look.sampled(piece.play, 1 + len(gains) % (SAMPLES - 1))
                        found.chancy = abs(again - value) > NOTHING
                    edges.append(value - before)
            gains.append(mean(edges) / self._practice.point)
            if edges:
                shares.append(len(edges) / len(games))
        found.undeclared, found.declared = gains[:TURNS], gains[TURNS:]
        found.allowed = mean(shares)

    def _holding(self, seen: Game, piece: Piece) -> tuple[Lookahead, float]:
        """A lookahead from a position with the card in hand, and the value without the card."""
        game = copy_of(seen)
        game.table.hands[game.mover].append(piece)
        judge = _Promising(game, self._practice, self._promises, piece)
        return Lookahead(judge, self._practice.stand_ins, game), judge.value(copy_of(seen))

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
            holder = _Holder(self._practice, piece, team, number % SAMPLES)
            play_on(game, TURNS - number // SAMPLES, holder.move)
            best.append(max([0.0, *holder.in_time, *holder.at_the_shot]))
            late.append(max([0.0, *holder.at_the_shot]))
            found.chancy = found.chancy or holder.chancy
        found.in_time = mean(best) / self._practice.point
        found.at_the_shot = mean(late) / self._practice.point


class _Promising(Yardstick):
    """Counts too what is still to come of the card on trial."""

    def __init__(self, game: Game, practice: Practice, promises: Promises, piece: Piece) -> None:
        super().__init__(game, game.mover, practice.weights, practice.unit)
        self._promises = promises
        self._piece = piece

    def value(self, game: Game) -> float:
        table, later = game.table, 0.0
        if self._piece in table.formations[self.me]:
            promise = self._promises.of(self._piece, self.role)
            later = promise.shot
            if not table.declared:
                later += promise.after(table.turn)
        lasting = self._promises.of_effects(game, self.me) if table.effects else 0.0
        return super().value(game) + self.point * later + lasting


class _Holder:
    """Never plays one referee card, but notes what it would have gained."""

    def __init__(self, practice: Practice, piece: Piece, team: int, sample: int) -> None:
        self.in_time: list[float] = []
        self.at_the_shot: list[float] = []
        self.chancy = False
        self._practice = practice
        self._play = piece.play
        self._team = team
        self._sample = sample

    def move(self, game: Game) -> Move | None:
        if game.to_act != self._team or self._play not in game.legal:
            return None
        gains = self.at_the_shot if is_shot(game) else self.in_time
        if len(gains) < _MOST_TRIED:
            look = self._practice.lookahead(game)
            value = look.sampled(self._play, self._sample)
            if not gains and abs(look.sampled(self._play, 0) - value) > NOTHING:
                self.chancy = True
            spent = self._practice.yardstick(game, self._team).card
            gains.append(value + spent - look.sampled(PASS, self._sample))
        return PASS


def _declared(seen: Game) -> Game:
    game = copy_of(seen)
    Declared(game.table.attacker).happen(game.table)
    game.step = MAY_PLAY_EVENT
    return game
