"""What the table tells of a hidden hand, beyond what the rules show."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from jalkapallo.engine.game import IN_TURN, Game
from jalkapallo.engine.names import PLAYER
from jalkapallo.engine.pieces import Piece

STUCK: Final = 0.15  # it may yet draw a player


def ability(game: Game, team: int, seen: list[Piece]) -> float:
    """How far to trust that a team can go on fielding players, from 0 to 1.

    A player is compulsory (H5), so a team with fewer players than turns is stuck, unless it has
    lost some of them. `seen` are the known cards in its hand.
    """
    table = game.table
    missing = _turns_taken(game, team) - table.players[team]
    if missing <= 0 or any(0 < piece.shirt <= table.players[team] + 1 for piece in seen):
        return 1.0
    if game.variant.draw_per_turn or not game.variant.must_play_player:
        return 0.6
    # What has left the hands and is not on the table lies on top of the pile.
    teams = (0, 1) if table.shared else (team,)
    gone = sum(
        game.variant.hand_size - table.reds[t] - len(table.hands[t]) - len(table.formations[t])
        for t in teams
    )
    recent = table.piles[team][-gone:] if gone > 0 else []
    return 0.8 if sum(piece.kind == PLAYER for piece in recent) >= missing else STUCK


def make_plausible(dealt: Game, blind: Game, able: float) -> None:
    """Swap cards between a sample's made-up hand and the deck, so that it fits the play so far."""
    if blind.offered is not None:
        return  # the hidden cards have been dealt to fit what is on offer
    team = 1 - blind.to_act
    table = dealt.table
    hand = table.hands[team]
    made_up = [n for n, piece in enumerate(hand) if piece not in blind.table.hands[team]]

    def swap(index: int, wanted: Callable[[Piece], bool]) -> None:
        owner = hand[index].owner
        deck, shown = table.decks[owner], blind.table.decks[owner]
        for place in reversed(range(len(deck))):
            if wanted(deck[place]) and deck[place] not in shown:
                hand[index], deck[place] = deck[place], hand[index]
                return

    def playable(piece: Piece) -> bool:
        return 0 < piece.shirt <= table.players[team] + 1

    if able == STUCK:
        for index in made_up:
            if playable(hand[index]):
                swap(index, lambda piece: not playable(piece))
    # H3: a hand starts without a shirt 1 only if a second one had none either.
    fresh = blind.variant.redraw and _turns_taken(blind, team) <= 0 and not table.formations[team]
    if fresh and made_up and not any(map(playable, hand)):
        swap(made_up[0], playable)


def _turns_taken(game: Game, team: int) -> int:
    in_turn = game.phase == IN_TURN
    if team == game.table.attacker:
        return game.table.turn - (game.mover == team and in_turn)
    return game.table.turn - (game.mover != team or in_turn)
