"""Which cards a team can play, once cards or the variant may have changed the rules."""

from __future__ import annotations

from collections.abc import Callable

from jalkapallo.engine.machine.game import IN_TURN, MAY_DECLARE, Frame, Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.moves import DECLARE, PASS, Move
from jalkapallo.engine.rules.abilities import usable
from jalkapallo.engine.state.constants import EVENT, PLAYER, REFEREE
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.terms.conditions import allowed
from jalkapallo.engine.terms.limits import Limits


def may_play(game: Game, team: int, piece: Piece) -> bool:
    """At a moment or by a script, where neither shirts nor the steps of a turn count."""
    if game.table.features.extended:
        return _is_free_to_play(game, Limits(game, team), piece)
    return allowed(game.table, team, piece)


def _is_free_to_play(game: Game, limits: Limits, piece: Piece) -> bool:
    team = limits.team
    return limits.allows(piece) and allowed(game.table, team, piece) and can_pay(game, team, piece)


def has_room(game: Game, team: int) -> bool:
    """For a player that is about to come into the team's formation, however it does."""
    return not game.table.features.extended or Limits(game, team).has_room()


def can_pay(game: Game, team: int, piece: Piece) -> bool:
    """The card will be waiting by then, so it is lifted out of its place for the test."""
    cost: tuple[Step, ...] = piece.program.cost
    if not cost:
        return True
    table = game.table
    zone, holder, index = table.find(piece)
    table.zone(zone, holder).pop(index)
    table.drop_caches()
    script = Run(piece, team, piece.program.cost_entry, None, None, 0)
    payable = all([step.possible(game, script) for step in cost])  # noqa: C419
    table.zone(zone, holder).insert(index, piece)
    table.drop_caches()
    return payable


def may_declare(game: Game, team: int) -> bool:
    return not game.table.features.extended or Limits(game, team).may_declare


def turn_moves(game: Game) -> tuple[Move, ...]:
    """P10 and H5. Event cards and abilities come before the first player."""
    table, team = game.table, game.mover
    limits = Limits(game, team)
    players, events = game.plays
    may_pass = True
    moves: list[Move] = [] if players else list(usable(game))
    for piece in table.hands[team].copy():
        if piece.kind == REFEREE or piece.play in moves:
            continue
        if piece.kind == PLAYER:
            fits = limits.shirt_of(piece) <= table.players[team] + 1
        else:
            fits = not players and events < limits.plays[EVENT]
        if fits and _is_free_to_play(game, limits, piece):
            moves.append(piece.play)
            if piece.kind == PLAYER and not players and game.must_play_player:
                may_pass = False
    moves.sort()
    if game.step == MAY_DECLARE and limits.may_declare and not table.declared:
        moves.insert(0, DECLARE)
    return (*moves, PASS) if may_pass else tuple(moves)


class AfterAPlayer(Frame):
    """Lies under a turn's player. Once that is done with, the turn goes on if one more may come."""

    __slots__ = ()

    def __init__(self) -> None:
        self.unsure = ()

    def __reduce__(self) -> tuple[object, ...]:
        return AfterAPlayer, ()

    def copy(self) -> Frame:
        return self

    def advance(self, game: Game) -> None:
        game.stack.pop()
        if game.plays[PLAYER] < Limits(game, game.mover).plays[PLAYER]:
            game.phase = IN_TURN

    def describe(self, place: Callable[[Piece | None], object]) -> tuple[object, ...]:
        return ()


def count_play(game: Game, piece: Piece) -> None:
    """For a card that is about to be played as a step of the turn."""
    players, events = game.plays
    game.plays = (players + 1, events) if piece.kind == PLAYER else (players, events + 1)
    if piece.kind == PLAYER and game.table.features.rules:
        game.stack.append(AfterAPlayer())
