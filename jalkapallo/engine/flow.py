"""The flow of a match: attacks and turns, from one decision to the next."""

from __future__ import annotations

from jalkapallo.cards.variant import Variant
from jalkapallo.engine.game import (
    END_OF_TURN,
    FULL_TIME,
    IN_TURN,
    MAY_DECLARE,
    MAY_PLAY_EVENT,
    MAY_PLAY_PLAYER,
    NEW_ATTACK,
    NEW_TURN,
    Game,
)
from jalkapallo.engine.moments import Moment, oldest_copy, open_moment, play_card
from jalkapallo.engine.moves import DECLARE, PASS, Move
from jalkapallo.engine.names import DECLARES, NOBODY, PLAYER, SHOOTS, STARTS_ATTACK, STARTS_TURN
from jalkapallo.engine.pieces import Piece, by_id
from jalkapallo.engine.rng import Dice


def kick_off(game: Game) -> None:
    game.shuffle_decks()
    run(game)


def reseed(game: Game, seed: int) -> None:
    """From here on the match has other luck: new dice, and decks in a new order."""
    game.table.dice = Dice(seed)
    game.table.note(("reseeded", seed))
    game.shuffle_decks()


def make_move(game: Game, move: Move) -> None:
    """Make a move from `game.legal`, and play on to the next decision."""
    game.legal = ()
    if game.stack:
        frame = game.stack[-1]
        # H13: declining to play a referee card leaves no trace for the other team.
        private = move == PASS and isinstance(frame, Moment)
        game.table.log.append(("move", game.to_act, move, private))
        frame.answer(game, move)
    else:
        game.table.log.append(("move", game.to_act, move, False))
        _take_step(game, move)
    run(game)


def run(game: Game) -> None:
    stack = game.stack
    while not game.legal:
        if stack:
            stack[-1].advance(game)
        elif game.phase == IN_TURN:
            _offer_turn(game)
        elif game.phase == END_OF_TURN:
            _end_turn(game)
        elif game.phase == NEW_TURN:
            _start_turn(game, game.table.attacker)
        elif game.phase == NEW_ATTACK:
            _start_attack(game)
        else:
            return


def regular_attacks(variant: Variant) -> int:
    return variant.halves * variant.attacks_per_half * 2


def half_of(variant: Variant, attack_number: int) -> int:
    """Extra attacks are one more half."""
    return min((attack_number - 1) // (2 * variant.attacks_per_half), variant.halves) + 1


def _is_full_time(game: Game) -> bool:
    """P7, H10: extra attacks come in pairs, while the score is level."""
    table = game.table
    extra = table.attack_number - regular_attacks(game.variant)
    if extra < 0 or extra % 2:
        return False
    return table.goals[0] != table.goals[1] or extra >= 2 * game.variant.extra_attacks


def _start_attack(game: Game) -> None:
    table = game.table
    if _is_full_time(game):
        table.match_ended()
        game.phase = FULL_TIME
        game.to_act = NOBODY
        return
    attacker = table.attack_number % 2  # H1
    number = table.attack_number + 1
    table.attack_started(attacker, number, half_of(game.variant, number))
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
    game.draw(team, size - len(hand))
    if game.variant.redraw and hand and not _has_shirt_1(hand):
        table.hand_discarded(team, by_id(hand))
        game.draw(team, size)


def _has_shirt_1(hand: list[Piece]) -> bool:
    for piece in hand:  # noqa: SIM110 (a generator costs more than the search)
        if piece.shirt == 1:
            return True
    return False


def _start_turn(game: Game, team: int) -> None:
    table = game.table
    attacking = team == table.attacker
    table.turn_started(team, table.turn + 1 if attacking else table.turn)
    game.phase = IN_TURN
    game.mover = team
    game.step = MAY_DECLARE if attacking else MAY_PLAY_EVENT
    game.acted = False
    game.moments = game.choices = 0
    open_moment(game, STARTS_TURN, team)


def _offer_turn(game: Game) -> None:
    """P10, with the shirts that P3 allows, and H5: a team that can play a player cannot pass."""
    table, team = game.table, game.mover
    allowed = (4 << min(table.players[team], 10)) - (2 if game.step == MAY_PLAY_PLAYER else 1)
    found = 0
    moves: list[Move] = []
    for piece in table.hands[team]:
        if piece.turn_bit & allowed and piece.play not in moves:
            only_if = piece.program.only_if
            if only_if is None or only_if.holds(table, team, piece, None):
                moves.append(piece.play)
                found |= piece.turn_bit
    moves.sort()
    if game.step == MAY_DECLARE:
        moves.insert(0, DECLARE)
    if found <= 1 or not game.variant.must_play_player:
        moves.append(PASS)
    game.to_act = team
    game.legal = tuple(moves)


def _take_step(game: Game, move: Move) -> None:
    team = game.mover
    if move == PASS:
        game.phase = END_OF_TURN
    elif move == DECLARE:
        game.step = MAY_PLAY_EVENT
        open_moment(game, DECLARES, team)
    else:
        hand = game.table.hands[team]
        index = oldest_copy(hand, move)
        game.step = MAY_PLAY_PLAYER
        game.acted = True
        if hand[index].kind == PLAYER:
            game.phase = END_OF_TURN
        play_card(game, team, index)


def _end_turn(game: Game) -> None:
    """P9, P11, H6: the shot follows the equalising turn; an idle or slow attack is over."""
    table = game.table
    attacking = game.mover == table.attacker
    if table.declared and not attacking:
        open_moment(game, SHOOTS, table.attacker)
    elif table.declared or not attacking:
        _start_turn(game, 1 - game.mover)
    elif not game.acted:
        game.end_attack("lost")
    elif table.turn >= game.variant.max_turns:
        game.end_attack("time")
    else:
        _start_turn(game, 1 - game.mover)
