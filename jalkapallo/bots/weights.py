"""Every number that the bots' judgement rests on."""

from __future__ import annotations

from typing import Final, NamedTuple


class Weights(NamedTuple):
    """The defaults are the ones in use."""

    # In goals.
    player: float = 0.2  # an average player's points
    drawn: float = 0.09  # a card drawn while there is time to play it
    card: float = 0.004  # any card in hand, for the choice that it gives
    red: float = 0.06  # a red card, for each attack that is left
    yellow: float = 0.4  # as a share of that
    bluff: float = 0.002  # keeping an average player hidden for one more turn
    waiting: float = 0.03  # being free to change a plan whose outcome is open

    # The share of its worth that a card in hand counts for, if it is meant for:
    this_turn: float = 0.9
    later_turn: float = 0.55
    last_attacking_turn: float = 0.6
    equalising_turn: float = 1.0
    some_moment: float = 0.3
    spent: float = 0.7  # the chance that an event card in a plan is really played
    next_attack: float = 0.6  # a player,
    next_attack_trick: float = 0.7  # or an event or referee card

    # A new hand.
    finds_a_use: float = 0.75  # the chance that an event or referee card does
    reached: float = 0.8  # the chance of getting from one shirt to the next
    opener: float = 0.25  # what a shirt 1 adds, in average players

    # A hidden hand.
    picked: float = 1.12  # its players beside the deck's: a team plays its better ones
    low_shirt: float = 0.45  # the odds that one is still there, beside a shirt that has just opened
    tricks: float = 0.35  # the share of event and referee cards that changes the count,
    saved: float = 0.45  # the share of those that a turn leaves for later,
    at_the_shot: float = 0.15  # and the share that comes after the last turn
    doubt: float = 0.3  # the least that a forecast may be out by, in average players
    goes_on: float = 0.7  # the odds that an attacker declares a turn later, beside a turn sooner


FITTED: Final = Weights()
