"""The flow of a match: attacks and turns, from one decision to the next."""

from __future__ import annotations

from typing import Final

from jalkapallo.cards.variant import Variant
from jalkapallo.engine.events import MatchEnded, Reseeded, Resigned
from jalkapallo.engine.machine.game import (
    END_OF_TURN,
    FULL_TIME,
    IN_TURN,
    LOOP_LIMIT,
    MAY_DECLARE,
    MAY_PLAY_EVENT,
    MAY_PLAY_PLAYER,
    NEW_ATTACK,
    NEW_TURN,
    NO_PLAYS,
    TURN_OVER,
    Game,
)
from jalkapallo.engine.moves import DECLARE, PASS, Move
from jalkapallo.engine.rng import Dice
from jalkapallo.engine.rules.abilities import use_ability
from jalkapallo.engine.rules.ending import close_half, end_attack
from jalkapallo.engine.rules.moments import Moment, open_moment, open_play, outcome, take_effect
from jalkapallo.engine.rules.playable import count_play, may_declare, turn_moves
from jalkapallo.engine.rules.shot import shoot
from jalkapallo.engine.rules.time import end_half, end_turn
from jalkapallo.engine.state.constants import (
    ATTACKING,
    DECLARED,
    DECLARES,
    DEFENDING,
    EVENT_CARDS,
    MOMENT_BITS,
    MOMENTS,
    NOBODY,
    PLAYER,
    PLAYS,
    STARTS_ATTACK,
    STARTS_TURN,
    TOO_FEW,
    UNDECLARED,
)
from jalkapallo.engine.state.extra_attacks import next_attacker
from jalkapallo.engine.state.pieces import by_id, first_copy
from jalkapallo.engine.terms.bases import Condition
from jalkapallo.engine.terms.limits import Limits

_ENDS_TURN: Final = MOMENTS.index("ends turn")
_STARTS_TURN: Final = MOMENT_BITS[STARTS_TURN]
_PLAYS: Final = MOMENT_BITS[PLAYS:]  # by the kind of card
_ANY_SHIRT: Final[int] = len(TOO_FEW)  # players
_ATTACKING_DECLARED: Final = ATTACKING & DECLARED
_ATTACKING_UNDECLARED: Final = ATTACKING & UNDECLARED
_DEFENDING_DECLARED: Final = DEFENDING & DECLARED
_DEFENDING_UNDECLARED: Final = DEFENDING & UNDECLARED
# Compiled, this module reads its own constants faster than another's.
_DECLARE: Final = DECLARE
_PASS: Final = PASS


def kick_off(game: Game) -> None:
    game.shuffle_decks()
    run(game)


def reseed(game: Game, seed: int) -> None:
    """From here on the match has other luck: new dice, and decks in a new order."""
    game.table.dice = Dice(seed)
    Reseeded(seed).happen(game.table)
    game.shuffle_decks()


def resign(game: Game, team: int) -> None:
    """The cards stay where they are, and all that was pending is dropped."""
    Resigned(team).happen(game.table)
    game.stack.clear()
    game.legal, game.offered = (), None
    _end_match(game)


def make_move(game: Game, move: Move) -> None:
    """Make a move from `game.legal`, and play on to the next decision."""
    game.legal = ()
    stack = game.stack
    if stack:
        # H13: declining to play a referee card leaves no trace for the other team.
        frame = stack[-1]
        private = move is _PASS and isinstance(frame, Moment)
        game.table.log.append(("move", game.to_act, move, private))
        frame.answer(game, move)
    else:
        game.table.log.append(("move", game.to_act, move, False))
        take_step(game, move)
        if not stack and game.phase == END_OF_TURN and _next_turn(game):
            _offer_turn(game)  # as `run` would, after the commonest move of all
            return
    run(game)


def run(game: Game) -> None:
    stack = game.stack
    while True:
        if stack:
            stack[-1].advance(game)
            if game.legal:
                return
        elif game.phase == IN_TURN or (game.phase <= END_OF_TURN and _next_turn(game)):
            _offer_turn(game)
            return
        elif game.phase == NEW_ATTACK:
            _start_attack(game)
        elif game.phase == FULL_TIME:
            return


def answer(game: Game, move: Move) -> None:
    """Make a move, and no more. With `proceed`, it lets a bot stop between two decisions."""
    game.legal = ()
    if game.stack:
        game.stack[-1].answer(game, move)
    else:
        take_step(game, move)


def proceed(game: Game) -> None:
    """One round of `run`, for a game in which nobody is being asked."""
    if game.stack:
        game.stack[-1].advance(game)
    elif game.phase == IN_TURN or (game.phase <= END_OF_TURN and _next_turn(game)):
        _offer_turn(game)


def regular_attacks(variant: Variant) -> int:
    return variant.halves * variant.attacks_per_half * 2


def half_of(variant: Variant, attack_number: int) -> int:
    """Extra attacks are one more half."""
    return min((attack_number - 1) // (2 * variant.attacks_per_half), variant.halves) + 1


def _is_full_time(game: Game) -> bool:
    """After the last half. P7, H10: extra attacks come in pairs, while the score is level."""
    table = game.table
    extra = table.attack_number - regular_attacks(game.variant)
    if extra % 2:
        return False
    return table.goals[0] != table.goals[1] or extra >= 2 * game.variant.extra_attacks


def _end_match(game: Game) -> None:
    table = game.table
    MatchEnded(table.goals[0], table.goals[1]).happen(table)
    game.phase = FULL_TIME
    game.to_act = NOBODY


def _start_attack(game: Game) -> None:
    table = game.table
    attacker = next_attacker(table.effects) if table.effects else NOBODY
    number = table.attack_number + (attacker == NOBODY)  # an extra attack has none of its own
    half = half_of(game.variant, number)
    if attacker == NOBODY:
        attacker = table.attack_number % 2  # H1
        is_over = half > game.variant.halves and _is_full_time(game)
        if is_over or half != table.half:
            if close_half(game):
                return
            end_half(game)
        if is_over:
            _end_match(game)
            return
    if game.watcher is not None:
        game.watcher(game)
    table.attack_started(attacker, number, half)
    _refill(game, attacker)
    _refill(game, 1 - attacker)
    game.phase = NEW_TURN
    game.moments = game.choices = 0
    open_moment(game, STARTS_ATTACK, attacker)


def _refill(game: Game, team: int) -> None:
    """H2, H3: draw up to the hand size, and once more from nothing if nobody could be fielded."""
    table = game.table
    hand = table.hands[team]
    size = game.variant.hand_size - table.reds[team]
    if table.features.extended:
        size = Limits(game, team).hand_size
    if len(hand) < size:
        game.draw(team, size - len(hand))
    for piece in hand:
        if piece.shirt == 1:
            return
    if hand and game.variant.redraw:
        table.hand_discarded(team, by_id(hand))
        game.draw(team, size)


def _next_turn(game: Game) -> bool:
    """P9, P11, H6: turns alternate until the shot, or until an idle or slow attack is over.

    True if a turn has begun, and nothing is pending before its first step.
    """
    table = game.table
    team = table.attacker
    if table.features.extended:
        game.plays = NO_PLAYS
        if game.phase == END_OF_TURN and game.step != TURN_OVER:
            game.step = TURN_OVER
            open_moment(game, _ENDS_TURN, game.mover)
            if game.stack or game.phase != END_OF_TURN:
                return False
        end_turn(game)
        if table.declared and not Limits(game, 1 - team).gets_equaliser:
            shoot(game)
            return False
    if game.phase == END_OF_TURN and game.mover == team:
        if not (table.declared or (game.acted and table.turn < game.max_turns)):
            end_attack(game, "time" if game.acted else "lost")
            return False
        team = 1 - team
        table.turn_started(team, table.turn)
        game.step = MAY_PLAY_EVENT
    elif table.declared:
        shoot(game)
        return False
    else:
        table.turn_started(team, table.turn + 1)
        game.step = MAY_DECLARE
    game.phase = IN_TURN
    game.mover = team
    game.acted = False
    game.choices = 0
    if table.listening & _STARTS_TURN[team] or game.always_ask or game.draw_per_turn:
        game.moments = 0
        open_moment(game, STARTS_TURN, team)
        return False
    game.moments = 1  # it passes unanswered, and nothing happens in it
    return True


def _skip_turn(game: Game, team: int) -> None:
    game.phase = END_OF_TURN
    if game.table.features.extended:
        game.step = TURN_OVER
    game.acted = True  # a skipped turn does not lose the ball


@outcome(STARTS_TURN, if_cancelled=_skip_turn)
def _draw_for_turn(game: Game, team: int) -> None:
    if game.draw_per_turn:
        game.draw(team, game.draw_per_turn)


@outcome(DECLARES)
def _declare(game: Game, team: int) -> None:
    # A card may have declared meanwhile, or forbidden it.
    if not game.table.declared and may_declare(game, team):
        game.table.goal_declared(team)
    if game.step == MAY_DECLARE:
        game.step = MAY_PLAY_EVENT


def _offer_turn(game: Game) -> None:
    """P10, with the shirts that P3 allows, and H5: a team that can play a player cannot pass."""
    table = game.table
    game.to_act = team = game.mover
    if table.features.extended:
        game.legal = turn_moves(game)
        return
    if team == table.attacker:
        bars = _ATTACKING_DECLARED if table.declared else _ATTACKING_UNDECLARED
    else:
        bars = _DEFENDING_DECLARED if table.declared else _DEFENDING_UNDECLARED
    if game.step == MAY_PLAY_PLAYER:
        bars += EVENT_CARDS
    if (players := table.players[team]) < _ANY_SHIRT:
        bars += TOO_FEW[players]
    may_pass = True
    moves: list[Move] = []
    for piece in table.hands[team]:
        if piece.barred_by & bars or piece.play in moves:
            continue
        only_if: Condition | None = piece.rest_of_only_if
        if only_if is None or only_if.holds(table, piece.readings[team]):
            moves.append(piece.play)
            if piece.shirt:
                may_pass = False
    moves.sort()
    if game.step == MAY_DECLARE:
        moves.insert(0, _DECLARE)
    if may_pass or not game.must_play_player:
        moves.append(_PASS)
    game.legal = tuple(moves)


def take_step(game: Game, move: Move) -> None:
    """P10: a step of a turn. A player ends the turn, even if it is cancelled (H5)."""
    team = game.mover
    if move is _PASS:
        game.phase = END_OF_TURN
    elif move is _DECLARE:
        game.step = MAY_PLAY_EVENT
        open_moment(game, DECLARES, team)
    elif game.table.features.extended:
        _take_any_step(game, move)
    else:
        table = game.table
        hand, index = table.hands[team], 0
        while (piece := hand[index]).play is not move:  # of equal copies, the one longest held
            index += 1
        game.step = MAY_PLAY_PLAYER
        game.acted = True
        kind = piece.kind
        if kind == PLAYER:
            game.phase = END_OF_TURN
        if table.listening & _PLAYS[kind][team] or game.always_ask or game.moments >= LOOP_LIMIT:
            table.played(team, index, None)
            open_moment(game, PLAYS + kind, team, piece)
            return
        game.moments += 1  # it passes unanswered
        if kind == PLAYER and not piece.program.acts:
            table.played_and_fielded(team, index)
        else:
            table.played(team, index, None)
            take_effect(game, team, piece, 0)


def _take_any_step(game: Game, move: Move) -> None:
    """With no short cuts, for a match that may have abilities, costs and further plays."""
    if move.startswith("use"):
        use_ability(game, move)
        return
    team = game.mover
    index = first_copy(game.table.hands[team], move)
    piece = game.table.hands[team][index]
    game.step = MAY_PLAY_PLAYER
    game.acted = True
    if piece.kind == PLAYER:
        game.phase = END_OF_TURN
    count_play(game, piece)
    game.table.played(team, index, None)
    open_play(game, team, piece)
