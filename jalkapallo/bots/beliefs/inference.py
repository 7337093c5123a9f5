"""What the table tells of a hidden hand, beyond what the rules show."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final, TypeAlias

from jalkapallo.bots.weights import Weights
from jalkapallo.engine.machine.game import IN_TURN, Game
from jalkapallo.engine.state.constants import PLAYER
from jalkapallo.engine.state.pieces import Piece

_RULED_OUT: Final = 0.05  # the odds of a hand that the rules all but exclude
_SWEEPS: Final = 5

# Whose deck a hand is from, whether its team attacks, and how many turns that has had.
Situation: TypeAlias = tuple[int, bool, int]
# By card id: how much likelier it is to be in the hand than chance would have it.
Odds: TypeAlias = Mapping[str, float]
Tendencies: TypeAlias = Mapping[Situation, Odds]


def ability(game: Game, team: int, seen: list[Piece], weights: Weights) -> float:
    """How far to trust that a team can go on fielding players, from 0 to 1.

    A player is compulsory (H5), so a team with fewer players than turns is stuck, unless it has
    lost some of them. `seen` are the known cards in its hand.
    """
    table = game.table
    missing = _turns_taken(game, team) - table.players[team]
    if missing <= 0 or any(0 < piece.shirt <= table.players[team] + 1 for piece in seen):
        return 1.0
    if game.variant.draw_per_turn or not game.variant.must_play_player:
        return weights.shaken
    # What has left the hands and is not on the table lies on top of the pile.
    teams = (0, 1) if table.shared else (team,)
    gone = sum(
        game.variant.hand_size - table.reds[t] - len(table.hands[t]) - len(table.formations[t])
        for t in teams
    )
    recent = table.piles[team][-gone:] if gone > 0 else []
    lost = sum(piece.kind == PLAYER for piece in recent)
    return weights.shaken if lost >= missing else weights.stuck


def situation_of(game: Game, team: int) -> Situation:
    turns = max(0, min(3, _turns_taken(game, team)))
    return game.table.deck_team(team), team == game.table.attacker, turns


def make_plausible(dealt: Game, blind: Game, stuck: bool, odds: Odds) -> None:
    """Swap cards between a sample's made-up hand and the deck, so that it fits the play so far."""
    if blind.offered is not None:
        return  # the hidden cards have been dealt to fit what is on offer
    team = 1 - blind.to_act
    table = dealt.table
    hand = table.hands[team]
    made_up = [n for n, piece in enumerate(hand) if piece not in blind.table.hands[team]]
    shown = {*blind.table.decks[0], *blind.table.decks[1]}

    def playable(piece: Piece) -> bool:
        return 0 < piece.shirt <= table.players[team] + 1

    def weight(piece: Piece) -> float:
        return odds.get(piece.id, 1.0) * (_RULED_OUT if stuck and playable(piece) else 1.0)

    # H3: a hand starts without a shirt 1 only if a second one had none either.
    fresh = blind.variant.redraw and _turns_taken(blind, team) <= 0 and not table.formations[team]
    luck = iter(table.dice.words(2 * _SWEEPS * len(made_up)))
    # Metropolis steps: each swap is made with the chance that the two cards' weights give.
    for index in made_up * _SWEEPS:
        piece, deck = hand[index], table.decks[hand[index].owner]
        if not deck:
            continue
        place, toss = next(luck) % len(deck), next(luck) / 2**32
        chance = weight(deck[place]) / weight(piece)
        if fresh and playable(piece) != playable(deck[place]):
            alone = not any(playable(each) for each in hand if each is not piece)
            chance *= (_RULED_OUT if playable(piece) else 1 / _RULED_OUT) if alone else 1.0
        if toss < chance and deck[place] not in shown:
            hand[index], deck[place] = deck[place], piece


def _turns_taken(game: Game, team: int) -> int:
    in_turn = game.phase == IN_TURN
    if team == game.table.attacker:
        return game.table.turn - (game.mover == team and in_turn)
    return game.table.turn - (game.mover != team or in_turn)
