"""Abilities: what a card in play lets its team do on its own turn, with the move `use`."""

from __future__ import annotations

from jalkapallo.engine.events import Used
from jalkapallo.engine.machine.game import LOOP_LIMIT, Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.moves import TEAMS, Move, use
from jalkapallo.engine.state.abilities import is_used_up
from jalkapallo.engine.state.constants import PLAYER
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.terms.bases import Condition


class Ability:
    __slots__ = ("condition", "cost", "entry", "per")

    def __init__(self, per: str, condition: Condition | None, cost: list[Step], entry: int) -> None:
        self.per = per
        self.condition = condition
        self.cost = cost  # the steps that must be possible in full
        self.entry = entry  # in the card's code, just past the offer


def usable(game: Game) -> dict[Move, Piece]:
    """For each card whose ability the mover can use now, the oldest copy that can."""
    table, team = game.table, game.mover
    found: dict[Move, Piece] = {}
    for piece in table.at_work(team):
        ability: Ability | None = piece.program.ability
        if ability is None or use(piece.id) in found or is_used_up(table, piece, None):
            continue
        script = Run(piece, team, ability.entry, piece, None, 0)
        if ability.condition is not None and not ability.condition.holds(table, script):
            continue
        if all(step.possible(game, script) for step in ability.cost):
            found[use(piece.id)] = piece
    return found


def why_not_usable(game: Game, move: Move) -> str:
    table = game.table
    copies = [piece for piece in table.at_work(game.mover) if piece.id == move.card]
    if not copies:
        return f"{TEAMS[game.mover]} has no {move.card} in play"
    if game.plays[PLAYER]:
        return "abilities come before the turn's first player"
    ability: Ability | None = copies[0].program.ability
    if ability is None:
        return f"{move.card} has no ability"
    if all(is_used_up(table, piece, None) for piece in copies):
        return f"{move.card} can be used only once per {ability.per}"
    return f"{move.card} cannot be paid for, or its time is not now"


def use_ability(game: Game, move: Move) -> None:
    """It is no step of P10 and has no moment, but it is a choice for H12."""
    table, piece = game.table, usable(game)[move]
    game.choices += 1
    if game.choices > LOOP_LIMIT:
        game.end_loop()
        return
    ability: Ability = piece.program.ability
    zone, team, index = table.find(piece)
    Used(team, piece, zone, index, None, ability.per).happen(table)
    game.stack.append(Run(piece, team, ability.entry, piece, None, 0))
