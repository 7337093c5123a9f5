"""The game's words, as the small integers and stored strings that the engine works with."""

from typing import Final

from jalkapallo.script import moments
from jalkapallo.script.zones import ZONES

NOBODY: Final = -1  # the team of a shared deck or pile, and the team to act after the match

# A side is 0 for the team that has the card, 1 for the other, or one of these: see `Scope.team_on`.
ATTACKER: Final = 2
DEFENDER: Final = 3
THAT_TEAM: Final = 4
SIDE: Final = {
    **dict.fromkeys(("you", "your"), 0),
    **dict.fromkeys(("opponent", "opposing"), 1),
    **dict.fromkeys(("attacker", "attacking"), ATTACKER),
    **dict.fromkeys(("defender", "defending"), DEFENDER),
    "that": THAT_TEAM,
}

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
SIDELINE: Final = "sideline"
DISCARD: Final = "discard"
OUT: Final = "out"
DECK_TOP: Final = "deck top"  # where a card can be moved; one moved to the deck goes under it

# The zones that a position lists under a team, and those that go with a deck.
TEAM_ZONES: Final = tuple(
    [n for n, zone in ZONES.items() if not zone.of_a_deck and n not in (WAITING, OUT)]
)
DECK_ZONES: Final = tuple([name for name, zone in ZONES.items() if zone.of_a_deck])

# A moment's number is its place here. One that is about a card has a number for each kind.
MOMENTS: Final = tuple(
    [name for name, row in moments.MOMENTS.items() for _ in range(3 if row.about_a_card else 1)]
)
STARTS_ATTACK: Final = MOMENTS.index("starts attack")
STARTS_TURN: Final = MOMENTS.index("starts turn")
DECLARES: Final = MOMENTS.index("declares")
SHOOTS: Final = MOMENTS.index("shoots")
SCORES: Final = MOMENTS.index("scores")
PLAYS: Final = MOMENTS.index("plays")  # plus the kind of the card
REMOVES: Final = MOMENTS.index("removes")  # and so is this

# Sets of moments are bit masks, so that one that nobody listens to costs a single test.
# This has the bits by the moment, and then by the team whose moment it is.
MOMENT_BITS: Final[tuple[tuple[int, ...], ...]] = tuple(
    [(1 << 2 * number, 2 << 2 * number) for number in range(len(MOMENTS))]
)

# What a team is doing, as a set of bits: its side of the attack, before or after the declaration.
ATTACKING: Final = 0b0011
DEFENDING: Final = 0b1100
DECLARED: Final = 0b1010
UNDECLARED: Final = 0b0101
ALWAYS: Final = 0b1111
EVENT_CARDS: Final = 0b10000  # a turn that has had its event card bars these too
# By the number of players in a formation: a bit that bars each shirt which needs more (P3).
TOO_FEW: Final[tuple[int, ...]] = tuple([0b100000 << players for players in range(10)])

PERIODS: Final = ("turn", "attack", "half", "match")  # each lies within the next

ENDINGS: Final = ("goal", "saved", "lost", "time", "card", "cancelled", "loop")

MOST: Final = 999  # a step's amount, a bonus's size, and the sum given to a card
