"""The practice ground: positions to try cards in, and a way to play on from them."""

from __future__ import annotations

from collections.abc import Callable
from math import fsum
from typing import Final

from jalkapallo.bots.beliefs.stand_ins import ROLLS, SAMPLES, StandIns, as_seen, copy_of
from jalkapallo.bots.values.lookahead import Lookahead, role_of
from jalkapallo.bots.values.yardstick import Yardstick
from jalkapallo.bots.weights import Weights
from jalkapallo.engine.layout import dealt
from jalkapallo.engine.machine.game import MAY_PLAY_PLAYER, NEW_ATTACK, Game
from jalkapallo.engine.match_cards import MatchCards
from jalkapallo.engine.moves import DECLARE, PASS, Move
from jalkapallo.engine.rng import Dice
from jalkapallo.engine.rules.flow import answer, proceed, regular_attacks, run
from jalkapallo.engine.state.constants import DEFENCE
from jalkapallo.engine.state.features import EVERY_FEATURE

TURNS: Final = 3  # later turns are taken to be like this one
STARTS: Final = 2 * SAMPLES
_MOST_ATTACKS: Final = 5 * SAMPLES  # with some cards, few attacks last until that turn
_LONGEST: Final = 150  # events in one attack, after which it is judged as it stands


class Practice:
    """Attacks played simply with one shared deck, and the positions that they passed through."""

    def __init__(self, cards: MatchCards, weights: Weights) -> None:
        self.weights = weights
        self.stand_ins = StandIns(cards.lists)
        points = [sum(piece.points) / 2 for piece in cards.lists[0] if piece.shirt]
        self.unit = max(1.0, mean(points))  # an average player's points
        self.point = weights.player / self.unit  # in goals
        self.starts: list[Game] = []  # just before an attack
        # By role and turn, as that team's turn begins.
        self.turns: list[list[list[Game]]] = [[[] for _ in range(TURNS)] for _ in range(2)]
        self._play(cards)
        for turns in self.turns:
            for turn in range(1, TURNS):
                turns[turn] = turns[turn] or turns[turn - 1]

    def _play(self, cards: MatchCards) -> None:
        game: Game | None = None
        for number in range(_MOST_ATTACKS):
            if game is None or not _goes_on(game):
                game = Game(cards.variant, dealt(cards, Dice(number)))
                game.table.features = EVERY_FEATURE  # for a card on trial that the deck lacks
                game.shuffle_decks()
            if number < STARTS:
                self.starts.append(copy_of(game, Dice(number, ROLLS[number // 2])))
            elif len(self.turns[DEFENCE][-1]) == SAMPLES:
                return
            run(game)
            play_on(game, TURNS, self._note)

    def _note(self, game: Game) -> Move | None:
        table = game.table
        if not (game.stack or game.step == MAY_PLAY_PLAYER):
            found = self.turns[role_of(table, game.mover)][min(table.turn, TURNS) - 1]
            if len(found) < SAMPLES and not (table.declared and game.mover == table.attacker):
                found.append(copy_of(game, Dice(len(found), ROLLS[len(found)])))
                found[-1].table.declared = False
        return None

    def yardstick(self, game: Game, team: int) -> Yardstick:
        return Yardstick(game, team, self.weights, self.unit)

    def lookahead(self, game: Game) -> Lookahead:
        """For the team that is to act, from what it sees."""
        seen = as_seen(game)
        judge = self.yardstick(seen, seen.to_act)
        judge.turn = self.weights.later_turn * self.weights.player
        return Lookahead(judge, self.stand_ins, seen)


def play_on(game: Game, shot: int, coach: Callable[[Game], Move | None]) -> None:
    """To the end of the attack, which is declared on the turn `shot`.

    Unless the coach has a move, each team plays whatever it can, and its best player.
    """
    table = game.table
    longest = len(table.log) + _LONGEST
    while (game.stack or game.phase < NEW_ATTACK) and len(table.log) < longest:
        if game.legal:
            answer(game, coach(game) or _simple_move(game, shot))
        else:
            proceed(game)


def _goes_on(game: Game) -> bool:
    """Whether an attack has been played to its end, and the match has another."""
    return game.phase == NEW_ATTACK and game.table.attack_number < regular_attacks(game.variant)


def _simple_move(game: Game, shot: int) -> Move:
    table, legal = game.table, game.legal
    if game.stack or len(legal) == 1:
        return legal[0]
    if legal[0] is DECLARE and (table.turn >= shot or legal[1] is PASS):
        return DECLARE
    role = role_of(table, game.mover)
    players = {piece.play: piece.points[role] for piece in table.hands[game.mover] if piece.shirt}
    best = PASS
    for move in legal:
        if move in players:
            if best is PASS or players[move] > players[best]:
                best = move
        elif move is not DECLARE and move is not PASS:
            return move
    return best


def mean(values: list[float]) -> float:
    """Exactly rounded, as `sum` is not: a seed must give the same match on every Python."""
    return fsum(values) / len(values) if values else 0.0
