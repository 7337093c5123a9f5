"""A match whose opening hand holds the cards that a designer wants to try."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from jalkapallo.engine.access import cards_of
from jalkapallo.engine.match import Match
from jalkapallo.engine.moves import TEAMS, Team
from jalkapallo.engine.rng import Dice, derive

_DEALS = 20  # tries at giving each hand a shirt 1 player, as H3 nearly always does


def stacked(match: Match, team: Team, wanted: Sequence[str]) -> Match:
    """`match` dealt again, from a position, so that its log verifies like any other.

    A card comes out of the team's deck, or is added if the deck has no more of it.
    """
    assert match.seed is not None
    decks = [[piece.id for piece in pieces] for pieces in cards_of(match).lists]
    own = decks[TEAMS.index(team) % len(decks)]
    for card in wanted:
        if card in own:
            own.remove(card)
    dice = Dice(derive(match.seed, "stacked"))
    for _ in range(_DEALS):
        position = _dealt([dice.shuffled(deck) for deck in decks], match, team, wanted)
        hands = (position[side]["hand"] for side in TEAMS)
        if all(any(match.cards[card].shirt == 1 for card in hand) for hand in hands):
            break
    return Match.from_position(match.cards, position, variant=match.variant, seed=match.seed)


def _dealt(
    decks: list[list[str]], match: Match, team: Team, wanted: Sequence[str]
) -> dict[str, Any]:
    position: dict[str, Any] = {}
    for number, side in enumerate(TEAMS):
        deck = decks[number % len(decks)]
        hand = list(wanted) if side == team else []
        drawn = max(0, match.variant.hand_size - len(hand))
        position[side.value] = {"hand": hand + deck[:drawn]}
        del deck[:drawn]
        (position if len(decks) == 1 else position[side])["deck"] = deck
    return position
