"""A piece: one physical copy of a card. It never changes, so clones of a match share it."""

from __future__ import annotations

from operator import attrgetter
from typing import Final, NamedTuple

from mypy_extensions import trait

from jalkapallo.cards.card import Card, EventCard
from jalkapallo.engine.moves import Move
from jalkapallo.engine.state.constants import (
    ALWAYS,
    ATTACKER,
    EVENT_CARDS,
    KINDS,
    NOBODY,
    THAT_TEAM,
    TOO_FEW,
)
from jalkapallo.engine.state.program import NO_SCRIPT, Program


class Piece:
    __slots__ = (
        "barred_by",
        "card",
        "choose",
        "id",
        "kind",
        "made",
        "owner",
        "play",
        "points",
        "program",
        "readings",
        "rest_of_only_if",
        "shirt",
        "tags",
    )

    def __init__(self, card: Card, program: Program, owner: int, made: bool = False) -> None:
        self.card = card
        self.program = program
        self.owner = owner  # whose deck it came from
        self.made = made  # by a script: it is public, and vanishes for a pile, a deck or `out`
        self.id = card.id
        self.kind = KINDS.index(card.kind)
        self.points: tuple[int, ...] = (card.attack, card.defence)
        self.shirt = card.shirt
        self.tags = card.tags
        self.rest_of_only_if = program.rest_of_only_if
        # A turn allows it unless its case is one of these. A referee card waits for a moment.
        by_kind = (sum(TOO_FEW[: card.shirt - 1]), EVENT_CARDS, ALWAYS)[self.kind]
        self.barred_by: int = (ALWAYS ^ program.cases) | by_kind
        # For each team that may have it. Most tests are of these, which are made just once.
        tested = program is not NO_SCRIPT
        self.readings = [Reading(0, self, None), Reading(1, self, None)] if tested else []
        self.play = Move(f"play {card.id}")
        self.choose = Move(f"choose {card.id}")

    def made_anew(self, owner: int) -> Piece:
        return Piece(self.card, self.program, owner, True)

    def __repr__(self) -> str:
        return f"<{self.id}>"


class Notes(NamedTuple):
    """What else a script's words may point at. Few scripts need any of it."""

    them: tuple[Piece, ...] = ()
    left: int = 0  # picks still to make, of those that become `them`
    many: int = 0  # how many cards the last step picked or moved
    result: int = 0  # of the last die that a step rolled
    that_team: int = NOBODY  # whose moment it is
    own: Piece | None = None  # the card of a group that is being tested or given to


NO_NOTES: Final = Notes()


@trait
class Scope:
    """What `you`, `this` and `it` mean. Either card may be nothing."""

    __slots__ = ()

    team: int
    source: Piece  # whose sentence it is, even if `this` has become nothing
    this: Piece | None
    it: Piece | None
    notes: Notes

    def team_on(self, side: int, attacker: int) -> int:
        if side < ATTACKER:
            return self.team ^ side
        return self.notes.that_team if side == THAT_TEAM else attacker ^ (side - ATTACKER)

    def about(self, piece: Piece) -> Scope:
        """In which "its" is that card's own."""
        scope = Reading(self.team, self.this, self.it, self.notes._replace(own=piece))
        scope.source = self.source
        return scope


class Reading(Scope):
    """The scope of a sentence that is tested outside a running script."""

    __slots__ = ("it", "notes", "source", "team", "this")

    def __init__(
        self, team: int, this: Piece | None, it: Piece | None, notes: Notes = NO_NOTES
    ) -> None:
        self.team = team
        self.source = UNKNOWN if this is None else this
        self.this = this
        self.it = it
        self.notes = notes


# The back of a card, in a view or a one-team log.
UNKNOWN: Final = Piece(EventCard(id="?", name="?"), NO_SCRIPT, NOBODY)


piece_id: Final = attrgetter("id")
_choosing: Final = attrgetter("choose")


def by_id(pieces: list[Piece]) -> list[Piece]:
    """An order that tells nothing of a hand's or a deck's. Equal copies keep theirs."""
    return sorted(pieces, key=piece_id)


def ids(pieces: list[Piece]) -> list[str | None]:
    return [None if piece is UNKNOWN else piece.id for piece in pieces]


def one_move_an_id(pieces: list[Piece]) -> tuple[Move, ...]:
    """The moves that choose among cards which are told apart by their ids alone."""
    return tuple(sorted(set(map(_choosing, pieces))))


def first_copy(pieces: list[Piece], move: Move) -> int:
    """The index of the card that a move plays or chooses: of equal ones, the first."""
    index = 0
    while pieces[index].choose is not move and pieces[index].play is not move:
        index += 1
    return index
