"""Why a move is not legal, in the words of the rule that forbids it."""

from __future__ import annotations

from typing import Any

from jalkapallo.engine.machine.game import MAY_PLAY_PLAYER, Game
from jalkapallo.engine.machine.runner import Run
from jalkapallo.engine.moves import DECLARE, LATER_SPELLING, PASS, TEAMS, Move
from jalkapallo.engine.rules.abilities import why_not_usable
from jalkapallo.engine.rules.moments import Moment
from jalkapallo.engine.rules.playable import can_pay, may_declare
from jalkapallo.engine.state.constants import EVENT, MOMENTS, PLAYER, REFEREE
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.terms.limits import Limits
from jalkapallo.errors import IllegalMove, MalformedMove
from jalkapallo.words import nearest

_MOVES_LISTED = 12


def refusal(game: Game, spelling: Any) -> IllegalMove:
    move = Move(spelling)
    if not game.table.features.extended and LATER_SPELLING.fullmatch(move):
        return MalformedMove(f'"{move}" is not a move of this match: no card in it offers one.')
    if game.table.over:
        return IllegalMove(f'"{move}" is not legal: the match is over (P7).', "P7")
    rule, reason = _reason(game, move)
    legal = ", ".join(game.legal[:_MOVES_LISTED]) + (", …" if game.legal[_MOVES_LISTED:] else "")
    team = TEAMS[game.to_act].capitalize()
    return IllegalMove(f'"{move}" is not legal: {reason} ({rule}). {team} can: {legal}.', rule)


def out_of_turn(game: Game, team: int) -> IllegalMove:
    """It names no card, and not even the move: this team may not know what the other holds."""
    if game.table.over:
        return IllegalMove("The match is over (P7).", "P7")
    return IllegalMove(f"{TEAMS[team].capitalize()} is not to act (P9).", "P9")


def _reason(game: Game, move: Move) -> tuple[str, str]:
    frame = game.stack[-1] if game.stack else None
    if isinstance(frame, Run):
        rule = "P5" if frame.source.kind == REFEREE else "P4"
        return rule, f"{frame.source.id} is asking for a choice, and this is not one that it offers"
    if isinstance(frame, Moment):
        moment = f'the moment "{TEAMS[frame.team]} {MOMENTS[frame.moment]}"'
        if move.verb != "play":
            return "H11", f"at {moment} a team can only play a referee card or pass"
        piece = _in_hand(game, move)
        if piece is None:
            return "P5", _not_held(game, move)
        if piece.kind != REFEREE:
            return "H11", f"only a referee card can answer {moment}"
        if reason := _forbidden(game, piece):
            return reason
        return "P5", f"{piece.id} does not fit {moment}"
    return _reason_on_turn(game, move)


def _reason_on_turn(game: Game, move: Move) -> tuple[str, str]:
    table, team = game.table, game.to_act
    if move == PASS:
        return "H5", "a team that can play a player cannot pass"
    if move == DECLARE:
        if team != table.attacker:
            return "P10", "only the attacker can declare"
        if not may_declare(game, team):
            return "P4", "a card forbids declaring"
        return "P10", "a team can declare only once, as the first step of its turn"
    if move.verb == "use":
        return "P4", why_not_usable(game, move)
    if move.verb != "play":
        return "P10", "no card is asking for a choice"
    piece = _in_hand(game, move)
    if piece is None:
        return "P10", _not_held(game, move)
    if piece.kind == REFEREE:
        return "P5", "a referee card can be played only at the moment that it names"
    limits = Limits(game, team)
    if piece.kind == EVENT and game.plays[PLAYER]:
        return "P10", "event cards come before the turn's first player"
    played = max(game.plays[EVENT], game.step == MAY_PLAY_PLAYER)
    if piece.kind == EVENT and played >= (most := limits.plays[EVENT]):
        cards = {0: "no event cards", 1: "only one event card"}.get(most)
        return "P10", f"a turn has {cards or f'only {most} event cards'}"
    if piece.kind == PLAYER and (shirt := limits.shirt_of(piece)) > table.players[team] + 1:
        needed = f"{shirt - 1} player{'s' if shirt > 2 else ''}"
        return "P3", (
            f"shirt {shirt} needs {needed} in the formation, and it has {table.players[team]}"
        )
    return _forbidden(game, piece) or ("P4", f'the "only if" of {piece.id} does not hold')


def _forbidden(game: Game, piece: Piece) -> tuple[str, str] | None:
    """By a card, which overrides the rules (P4), or by the variant."""
    limits = Limits(game, game.to_act)
    if source := limits.banned_by(piece):
        return "P4", f"{source.id} forbids playing {piece.id}"
    if piece.kind == PLAYER and not limits.has_room():
        return "P4", f"the formation is at its limit of players, {limits.most_players}"
    if not can_pay(game, game.to_act, piece):
        return "P4", f"the cost of {piece.id} cannot be paid"
    return None


def _in_hand(game: Game, move: Move) -> Piece | None:
    return next((piece for piece in game.table.hands[game.to_act] if piece.play == move), None)


def _not_held(game: Game, move: Move) -> str:
    near = nearest(move.card or "", [piece.id for piece in game.table.hands[game.to_act]])
    return f"{TEAMS[game.to_act]} has no {move.card} in hand" + (
        f", but has {near}" if near else ""
    )
