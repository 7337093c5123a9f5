"""What is still to come of whatever lasts, learnt by playing on with it and without it."""

from __future__ import annotations

from typing import Final

from jalkapallo.bots.beliefs.stand_ins import copy_of, spare
from jalkapallo.bots.values.lookahead import NOTHING, likeliest, role_of
from jalkapallo.bots.values.practice import TURNS, Practice, mean, play_on
from jalkapallo.engine.events import Declared
from jalkapallo.engine.machine.game import END_OF_TURN, NEW_ATTACK, Game
from jalkapallo.engine.machine.runner import Run
from jalkapallo.engine.moves import Move
from jalkapallo.engine.rules.flow import run
from jalkapallo.engine.state.constants import (
    DECK,
    DISCARD,
    FORMATION,
    HAND,
    NOBODY,
    PLAYER,
    WAITING,
)
from jalkapallo.engine.state.effects import Effect, GivenBonus
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.state.program import NO_SCRIPT
from jalkapallo.engine.state.table import Table

_ATTACKS: Final = 2  # played after the one in which an effect starts
_MOST_ANSWERED: Final = 3  # of a card's questions in one attack; the rest get the first answer


class Promise:
    """In points, beyond those that the card shows."""

    def __init__(self, shot: float, first_turn: float, turn: float) -> None:
        self.shot = shot  # even if no more turns start
        self.first_turn = first_turn  # from going on after the first turn,
        self.turn = turn  # and after each later one
        self.matters = abs(shot) + abs(first_turn) + abs(turn) > NOTHING

    def after(self, turn: int) -> float:
        return self.turn if turn > 1 else self.first_turn


class Promises:
    """Each is learnt when it is first wanted."""

    def __init__(self, practice: Practice) -> None:
        self._practice = practice
        self._cards: list[dict[str, Promise]] = [{}, {}]  # by role
        self._effects: dict[tuple[object, ...], float] = {}

    def of(self, piece: Piece, role: int) -> Promise:
        """Of a card in a formation."""
        promise = self._cards[role].get(piece.id)
        if promise is None:
            first, second = self._practice.turns[role][:2]
            shot = self._edge(piece, second, 0)
            first_turn = self._edge(piece, first, 1) - shot
            turn = (self._edge(piece, second, 2) - shot) / 2
            promise = self._cards[role][piece.id] = Promise(shot, first_turn, turn)
        return promise

    def of_effects(self, game: Game, team: int) -> float:
        """Of all effects but given bonuses, which the points show. In goals, for a team."""
        table, value = game.table, 0.0
        for piece, effects in table.effects.items():
            for effect in effects:
                if not isinstance(effect, GivenBonus):
                    value += self._of_effect(game, piece, effect)
        return value if team == table.attacker else -value

    def _of_effect(self, game: Game, piece: Piece, effect: Effect) -> float:
        """For the attacker. It is started on like turns of the same team's practice attacks."""
        table = game.table
        zone, holder = _place(table, piece)
        key = piece.id, zone, holder, effect.key(), effect.until, table.attacker, game.mover
        if key not in self._effects:
            turns = self._practice.turns[role_of(table, game.mover)]
            edges: list[float] = []
            for start in [each for games in turns for each in games if each.mover == game.mover]:
                without, card = copy_of(start), spare(piece, NOBODY)
                without.table.zone(zone, holder).append(card)
                if zone == FORMATION and card.kind == PLAYER:
                    without.table.players[holder] += 1
                lasting = copy_of(without)
                lasting.table.effects[card] = (effect,)
                edges.append(self._onward(lasting, card) - self._onward(without, card))
            self._effects[key] = mean(edges)
        return self._effects[key]

    def _onward(self, game: Game, piece: Piece) -> float:
        """What an attack and the next ones add for its attacker, extra ones included."""
        judge = self._practice.yardstick(game, game.table.attacker)
        value, last = -judge.value(copy_of(game)), game.table.attack_number + _ATTACKS
        while True:
            play_on(game, TURNS, _Coach(self._practice, piece).move)
            following = copy_of(game)
            if game.phase == NEW_ATTACK:
                run(following)
            if (
                game.phase != NEW_ATTACK
                or not following.legal
                or following.table.attack_number > last
            ):
                return value + judge.value(game)
            value += judge.attack(game)
            game = following

    def _edge(self, piece: Piece, games: list[Game], turns: int) -> float:
        """Over a twin that has no script, with the same cards in hand and the same luck."""
        card, twin = spare(piece, NOBODY), Piece(piece.card, NO_SCRIPT, NOBODY)
        edges = [self._rest(game, card, turns) - self._rest(game, twin, turns) for game in games]
        return mean(edges) / self._practice.point

    def _rest(self, start: Game, piece: Piece, turns: int) -> float:
        """What so many more turns and the shot add, once a turn has put the card in play."""
        game = copy_of(start)
        table, team = game.table, game.mover
        table.hands[team].append(piece)
        table.played(team, len(table.hands[team]) - 1, None)
        table.fielded()
        game.phase, game.acted, game.legal = END_OF_TURN, True, ()
        judge = self._practice.yardstick(start, team)
        if not turns:
            Declared(table.attacker).happen(table)
        before = judge.value(copy_of(game))
        play_on(game, table.turn + turns, _Coach(self._practice, piece).move)
        return judge.value(game) - before


def _place(table: Table, piece: Piece) -> tuple[str, int]:
    """Where a card is in play. Anywhere else, perhaps face down, is as good as the pile."""
    if any(piece in zone for zone in table.every_zone()):
        zone, holder, _ = table.find(piece)
        if zone not in (DECK, HAND, DISCARD, WAITING):
            return zone, holder
    return DISCARD, NOBODY


class _Coach:
    """Answers with care what one card asks."""

    def __init__(self, practice: Practice, piece: Piece) -> None:
        self._practice = practice
        self._piece = piece
        self._answered = 0

    def move(self, game: Game) -> Move | None:
        frame = game.stack[-1] if game.stack else None
        if not (isinstance(frame, Run) and frame.source is self._piece):
            return None
        self._answered += 1
        if self._answered > _MOST_ANSWERED:
            return None
        look = self._practice.lookahead(game)
        return max(likeliest(game, look.judge, 1), key=lambda move: look.sampled(move, 0))
