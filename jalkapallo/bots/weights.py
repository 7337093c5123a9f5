"""Every number that the bots' judgement rests on."""

from __future__ import annotations

from typing import Final, NamedTuple


class Weights(NamedTuple):
    """Fitted by self-play: `python -m tests.benchmarks.fit_weights` writes the numbers here."""

    # In goals.
    player: float = 0.204  # an average player's points
    drawn: float = 0.0575  # a card drawn while there is time to play it
    card: float = 0.00356  # any card in hand, for the choice that it gives
    red: float = 0.0687  # a red card, for each attack that is left
    yellow: float = 0.343  # as a share of that
    bluff: float = 0.00193  # keeping an average player hidden for one more turn
    waiting: float = 0.0214  # being free to change a plan whose outcome is open
    opener: float = 0.551  # in average players: what a rare shirt 1 adds to a new hand

    # The share of its worth that a card in hand counts for, if it is meant for:
    this_turn: float = 0.964
    later_turn: float = 0.716
    last_attacking_turn: float = 0.772
    equalising_turn: float = 1.06
    some_moment: float = 0.247
    next_attack: float = 0.437  # a player,
    next_attack_trick: float = 0.547  # or an event or referee card
    last_attack: float = 0.514  # how much of that is left when only one is to come

    # The chance:
    spent: float = 0.643  # that an event card in a plan is really played
    finds_a_turn: float = 0.468  # that one in a new hand is,
    finds_a_moment: float = 0.892  # or a referee card, beside how it fared in practice
    reached: float = 0.718  # of getting from one shirt to the next
    stuck: float = 0.14  # that a team which has missed a player fields another,
    shaken: float = 0.801  # and the same if it may only have lost one

    # The opponent's hand.
    picked: float = 1.3  # its players beside the deck's: a team plays its better ones
    doubt_attack: float = 0.285  # in average players: the least that its attack may surprise by,
    doubt_defence: float = 0.202  # and its defence
    low_shirt: float = 0.389  # the odds of one, beside a shirt that has just opened
    tricks: float = 0.322  # the share of event and referee cards that changes the count,
    saved: float = 0.463  # the share of those that a turn leaves for later,
    at_the_shot: float = 0.0822  # and the share that comes after the last turn
    shown: float = 0.209  # the share of its worth that a card known to be there counts for
    goes_on: float = 0.807  # the odds that an attacker declares a turn later, beside a turn sooner


FITTED: Final = Weights()
