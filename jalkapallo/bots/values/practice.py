"""The practice ground: positions to try cards in, a way to play on, and a judge of it."""

from __future__ import annotations

from collections.abc import Iterator
from math import fsum
from typing import Final

from jalkapallo.bots.beliefs.stand_ins import ROLLS, SAMPLES, StandIns, copy_of
from jalkapallo.bots.values.lookahead import (
    Judge,
    counted_lead,
    is_shot,
    lead_of,
    level_edge,
    role_of,
)
from jalkapallo.bots.weights import Weights
from jalkapallo.engine.layout import dealt
from jalkapallo.engine.machine.game import IN_TURN, MAY_PLAY_PLAYER, NEW_ATTACK, Game
from jalkapallo.engine.match_cards import MatchCards
from jalkapallo.engine.moves import DECLARE, PASS, Move
from jalkapallo.engine.rng import Dice
from jalkapallo.engine.rules.flow import answer, proceed, regular_attacks, run
from jalkapallo.engine.state.constants import DEFENCE
from jalkapallo.engine.state.features import EVERY_FEATURE
from jalkapallo.engine.state.table import Table

TURNS: Final = 3  # later turns are taken to be like this one
STARTS: Final = 2 * SAMPLES
_MOST_ATTACKS: Final = 5 * SAMPLES  # with some cards, few attacks last until that turn
_LONGEST: Final = 150  # events in one attack, after which it is judged as it stands
_LEVEL: Final = 0.5  # the chance of a goal, to an attacker who is level and has yet to shoot
_ATTACKS_LEFT: Final = 3.5  # for a booking to tell in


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
        last = regular_attacks(cards.variant)
        for number in range(_MOST_ATTACKS):
            if game is None or game.phase != NEW_ATTACK or game.table.attack_number >= last:
                game = Game(cards.variant, dealt(cards, Dice(number)))
                game.table.features = EVERY_FEATURE  # for a card on trial that the deck lacks
                game.shuffle_decks()
            if number < STARTS:
                self.starts.append(copy_of(game, Dice(number, ROLLS[number // 2])))
            elif len(self.turns[DEFENCE][-1]) == SAMPLES:
                return
            run(game)
            for move in playing_on(game, TURNS):
                self._note(game)
                answer(game, move)

    def _note(self, game: Game) -> None:
        table = game.table
        if not (game.stack or game.step == MAY_PLAY_PLAYER):
            found = self.turns[role_of(table, game.mover)][min(table.turn, TURNS) - 1]
            if len(found) < SAMPLES and not (table.declared and game.mover == table.attacker):
                found.append(copy_of(game, Dice(len(found), ROLLS[len(found)])))
                found[-1].table.declared = False


class Yardstick(Judge):
    """The judge of trials. It knows no card, and a point is worth the same to it at any score."""

    def __init__(self, game: Game, team: int, practice: Practice) -> None:
        super().__init__(game, team)
        self._practice = practice
        self.turn = 0.0  # a turn whose player is still to come
        self.card = practice.weights.drawn
        if game.table.declared:  # there is little time to play one, or none
            self.card *= 0.25 if is_shot(game) else 0.5

    def value(self, game: Game) -> float:
        table = game.table
        value = self._assets(table, self.me) - self._assets(table, 1 - self.me)
        if game.phase == IN_TURN:
            value += self.turn if game.mover == self.me else -self.turn
        return value + self.attack(game)

    def attack(self, game: Game) -> float:
        """What the points of the latest attack are worth, beside the goals on the board."""
        table = game.table
        if game.phase != NEW_ATTACK:
            chance = _LEVEL + self._practice.point * lead_of(table)
        else:
            # The lead tells more than the goal that it gave, so it takes the goal's place.
            lead = counted_lead(table)
            if lead is None:
                return 0.0
            chance = _LEVEL + self._practice.point * lead - (lead + level_edge(game) > 0)
        return chance if table.attacker == self.me else -chance

    def _assets(self, table: Table, team: int) -> float:
        weights, role = self._practice.weights, role_of(table, team)
        cards = float(len(table.hands[team]))
        for piece in table.hands[team]:
            if piece.shirt and (piece in self.held or piece.id in table.known[team]):
                cards += 0.5 * (piece.points[role] / self._practice.unit - 1)
        booked = table.reds[team] + weights.yellow * table.yellows[team]
        return table.goals[team] + self.card * cards - _ATTACKS_LEFT * weights.red * booked


def playing_on(game: Game, shot: int) -> Iterator[Move]:
    """A simple move for each decision of the attack, which is declared on the turn `shot`.

    Each team plays whatever it can, and its best player. The caller makes that move, or another.
    """
    longest = len(game.table.log) + _LONGEST
    while (game.stack or game.phase < NEW_ATTACK) and len(game.table.log) < longest:
        if game.legal:
            yield _simple_move(game, shot)
        else:
            proceed(game)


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
