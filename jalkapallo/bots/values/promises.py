"""What is still to come of whatever lasts, learnt by playing on with it and without it."""

from __future__ import annotations

from typing import Final, NamedTuple

from jalkapallo.bots.beliefs.stand_ins import copy_of, spare
from jalkapallo.bots.values.lookahead import Lookahead, best, likeliest, role_of
from jalkapallo.bots.values.practice import TURNS, Practice, Yardstick, mean, playing_on
from jalkapallo.engine.machine.game import END_OF_TURN, NEW_ATTACK, Game
from jalkapallo.engine.machine.runner import Run
from jalkapallo.engine.rules.flow import answer, run
from jalkapallo.engine.secrecy.hiding import as_seen
from jalkapallo.engine.state.constants import DISCARD, FORMATION, NOBODY, SIDELINE, WAITING
from jalkapallo.engine.state.effects import ATTACK_ENDS, TURN_ENDS, Effect
from jalkapallo.engine.state.extra_attacks import ExtraAttack
from jalkapallo.engine.state.lasting import SIDELINED, TEAM_PIECES, Lasting, Mark
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.state.program import NO_SCRIPT
from jalkapallo.engine.state.table import Table

_ATTACKS: Final = 2  # played after the one in which an effect starts
_MOST_ANSWERED: Final = 3  # of a card's questions in one attack; the rest get the first answer


class Promise(NamedTuple):
    """In points, beyond those that the card shows."""

    shot: float  # even if no more turns start
    first_turn: float  # from going on after the first turn,
    turn: float  # and after each later one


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

    def of_effects(self, game: Game, team: int, met: dict[Effect, float]) -> float:
        """Of all effects that the points do not show. In goals, for a team.

        `met` keeps their values for the other tries of one decision.
        """
        table, value = game.table, 0.0
        for piece, effects in table.effects.items():
            for effect in effects:
                if effect not in met:
                    is_shown = effect.is_plain_to_see()
                    met[effect] = 0.0 if is_shown else self._of_effect(game, piece, effect)
                value += met[effect]
        return value if team == table.attacker else -value

    def _of_effect(self, game: Game, piece: Piece, effect: Effect) -> float:
        """For the attacker. It is started on like turns of the practice attacks."""
        table = game.table
        zone, holder = _place_of(table, piece)
        # What names no team is learnt once for home and away, on its holder's turns.
        either = holder != NOBODY and not isinstance(effect, Lasting)
        mover = holder if either else game.mover
        role = role_of(table, mover)
        key = piece.id, zone, effect.key(), effect.until, role, None if either else (holder, mover)
        value = self._effects.get(key)
        if value is None:
            starts = [each for games in self._practice.turns[role] for each in games]
            edges = [
                self._with_and_without(each, piece, effect, zone, each.mover if either else holder)
                for each in starts
                if either or each.mover == mover
            ]
            value = self._effects[key] = mean(edges)
        return value

    def _with_and_without(
        self, start: Game, piece: Piece, effect: Effect, zone: str, holder: int
    ) -> float:
        without, lasting = copy_of(start), copy_of(start)
        card = piece if piece in TEAM_PIECES else spare(piece, NOBODY)
        if piece not in TEAM_PIECES:
            _lay(lasting, card, zone, holder)
            if not (isinstance(effect, Mark) and effect.what == SIDELINED):
                _lay(without, card, zone, holder)
        lasting.table.start(card, effect)
        asker = effect.source if isinstance(effect, Lasting) else card
        # Attacks that it cannot reach would add only noise.
        attacks = _ATTACKS
        if effect.until & (TURN_ENDS | ATTACK_ENDS) or isinstance(effect, ExtraAttack):
            attacks = 0
        elif zone == FORMATION:
            attacks = int(isinstance(effect, Mark))
        return self._onward(lasting, asker, attacks) - self._onward(without, asker, attacks)

    def _onward(self, game: Game, piece: Piece, attacks: int) -> float:
        """What an attack and so many more add for its attacker, extra ones included."""
        judge = Yardstick(game, game.table.attacker, self._practice)
        value, last = -judge.value(copy_of(game)), game.table.attack_number + attacks
        while True:
            self._play_on(game, TURNS, piece)
            if game.phase != NEW_ATTACK:
                break
            following = copy_of(game)
            run(following)
            if not following.legal or following.table.attack_number > last:
                break
            value += judge.attack(game)
            game = following
        return value + judge.value(game)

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
        judge = Yardstick(start, team, self._practice)
        table.declared = not turns
        before = judge.value(copy_of(game))
        self._play_on(game, table.turn + turns, piece)
        return judge.value(game) - before

    def _play_on(self, game: Game, shot: int, piece: Piece) -> None:
        """The first questions of the card on trial are answered with care."""
        answered = 0
        for move in playing_on(game, shot):
            frame = game.stack[-1] if game.stack else None
            if isinstance(frame, Run) and frame.source is piece and answered < _MOST_ANSWERED:
                answered += 1
                seen = as_seen(game)
                judge = Yardstick(seen, seen.to_act, self._practice)
                look = Lookahead(judge, self._practice.stand_ins, seen)
                moves = likeliest(game, judge, 1)
                move = best([(look.sampled(each, 0), each) for each in moves])[1]
            answer(game, move)


def _place_of(table: Table, piece: Piece) -> tuple[str, int]:
    for team in (0, 1):
        if piece in table.sidelines[team]:
            return SIDELINE, team
        if piece in table.formations[team]:
            return FORMATION, team
    return (WAITING, table.find(piece)[1]) if piece in table.waiting else (DISCARD, NOBODY)


def _lay(game: Game, card: Piece, zone: str, holder: int) -> None:
    game.table.zone(DISCARD if zone == WAITING else zone, holder).append(card)
    game.table.drop_caches()
    game.table.players[holder] += zone == FORMATION and card.shirt > 0
