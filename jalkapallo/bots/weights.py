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
    opener: float = 0.25  # in average players: what a shirt 1 adds to a new hand

    # The share of its worth that a card in hand counts for, if it is meant for:
    this_turn: float = 0.9
    later_turn: float = 0.55
    last_attacking_turn: float = 0.6
    equalising_turn: float = 1.0
    some_moment: float = 0.3
    next_attack: float = 0.6  # a player,
    next_attack_trick: float = 0.7  # or an event or referee card
    last_attack: float = 0.7  # how much of that is left when only one is to come

    # The chance:
    spent: float = 0.7  # that an event card in a plan is really played
    finds_a_turn: float = 0.75  # that one in a new hand is,
    finds_a_moment: float = 1.0  # or a referee card, beside how it fared in practice
    reached: float = 0.8  # of getting from one shirt to the next
    stuck: float = 0.15  # that a team which has missed a player fields another,
    shaken: float = 0.75  # and the same if it may only have lost one

    # The opponent's hand, as an attacker's and as a defender's where they differ.
    picked_attack: float = 1.12  # its players beside the deck's: a team plays its better ones
    picked_defence: float = 1.12
    doubt_attack: float = 0.3  # the least that a forecast may be out by, in average players
    doubt_defence: float = 0.3
    low_shirt: float = 0.45  # the odds of one, beside a shirt that has just opened
    tricks: float = 0.35  # the share of event and referee cards that changes the count,
    saved: float = 0.45  # the share of those that a turn leaves for later,
    at_the_shot: float = 0.15  # and the share that comes after the last turn
    shown: float = 0.2  # the share of its worth that a card known to be there counts for
    goes_on: float = 0.7  # the odds that an attacker declares a turn later, beside a turn sooner


FITTED: Final = Weights()
