"""Every number that the bots' judgement rests on."""

from __future__ import annotations

from typing import Final, NamedTuple


class Weights(NamedTuple):
    """Fitted by self-play: `python -m tests.benchmarks.fit_weights` writes the numbers here.

    A share or a chance may pass 1, where it makes up for something that plans leave out.
    """

    # In goals.
    player: float = 0.27  # an average player's points
    drawn: float = 0.0642  # a card drawn while there is time to play it
    card: float = 0.00409  # any card in hand, for the choice that it gives
    red: float = 0.0708  # a red card, for each attack that is left
    yellow: float = 0.239  # as a share of that
    bluff: float = 0.00163  # keeping an average player hidden for one more turn
    waiting: float = 0.0371  # being free to change a plan whose outcome is open
    opener: float = 0.56  # in average players: what a rare shirt 1 adds to a new hand

    # The share of its worth that a card in hand counts for, if it is meant for:
    this_turn: float = 1.08
    later_turn: float = 0.741
    last_attacking_turn: float = 0.934
    equalising_turn: float = 1.55
    some_moment: float = 0.23
    next_attack: float = 0.141  # a player,
    next_attack_trick: float = 0.329  # or an event or referee card
    last_attack: float = 0.478  # how much of that is left when only one is to come

    # The chance:
    spent: float = 0.719  # that an event card in a plan is really played
    finds_a_turn: float = 0.52  # that one in a new hand is,
    finds_a_moment: float = 1.07  # or a referee card, beside how it fared in practice
    reached: float = 0.678  # of getting from one shirt to the next
    stuck: float = 0.21  # that a team which has missed a player fields another,
    shaken: float = 0.95  # and the same if it may only have lost one

    # The opponent's hand.
    picked: float = 1.56  # its players beside the deck's: a team plays its better ones
    doubt_attack: float = 0.304  # in average players: the least that its attack may surprise by,
    doubt_defence: float = 0.181  # and its defence
    low_shirt: float = 0.366  # the odds of one, beside a shirt that has just opened
    tricks: float = 0.382  # the share of event and referee cards that changes the count,
    saved: float = 0.529  # the share of those that a turn leaves for later,
    at_the_shot: float = 0.0895  # and the share that comes after the last turn
    shown: float = 0.162  # the share of its worth that a card known to be there counts for
    goes_on: float = 0.569  # the odds that an attacker declares a turn later, beside a turn sooner


FITTED: Final = Weights()
