"""The game's words, as the small integers and stored strings that the engine works with."""

from typing import Final

NOBODY: Final = -1  # the team of a shared deck or pile, and the team to act after the match

ATTACK: Final = 0
DEFENCE: Final = 1

PLAYER: Final = 0
EVENT: Final = 1
REFEREE: Final = 2
KINDS: Final = ("player", "event", "referee")

DECK: Final = "deck"
HAND: Final = "hand"
WAITING: Final = "waiting"
FORMATION: Final = "formation"
DISCARD: Final = "discard"

STARTS_ATTACK: Final = 0
STARTS_TURN: Final = 1
DECLARES: Final = 2
SHOOTS: Final = 3
SCORES: Final = 4
GETS_YELLOW: Final = 5
GETS_RED: Final = 6
PLAYS: Final = 7  # plus the kind of the card
MOMENTS: Final = (
    "starts attack",
    "starts turn",
    "declares",
    "shoots",
    "scores",
    "gets yellow",
    "gets red",
    "plays",
    "plays",
    "plays",
)

# What a team is doing, as a set of bits: its side of the attack, before or after the declaration.
ATTACKING: Final = 0b0011
DEFENDING: Final = 0b1100
DECLARED: Final = 0b1010
UNDECLARED: Final = 0b0101
ALWAYS: Final = 0b1111
EVENT_CARDS: Final = 0b10000  # a turn that has had its event card bars these too

ENDINGS: Final = ("goal", "saved", "lost", "time", "card", "cancelled", "loop")

MOST: Final = 999  # a step's amount, a bonus's size, and the sum given to a card

# Sets of moments are bit masks, so that one that nobody listens to costs a single test.
BITS_AN_ATTACKER: Final = 2 * len(MOMENTS)


def moment_bit(moment: int, team: int, attacker: int) -> int:
    return 1 << (BITS_AN_ATTACKER * attacker + 2 * moment + team)
