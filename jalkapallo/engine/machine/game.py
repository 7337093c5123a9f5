"""A match in progress: the table, and what is pending above it.

All that is pending is plain data, so a game can be copied or pickled at any decision.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, TypeAlias

from jalkapallo.cards.variant import Variant
from jalkapallo.engine import events
from jalkapallo.engine.moves import Move
from jalkapallo.engine.records import as_record
from jalkapallo.engine.state.constants import NOBODY
from jalkapallo.engine.state.pieces import Piece, by_id, ids
from jalkapallo.engine.state.table import Table

# What comes next, once nothing is pending.
NEW_TURN: Final = 0
END_OF_TURN: Final = 1
IN_TURN: Final = 2
NEW_ATTACK: Final = 3
FULL_TIME: Final = 4

# How far a turn has come through the steps of P10.
MAY_DECLARE: Final = 0
MAY_PLAY_EVENT: Final = 1
MAY_PLAY_PLAYER: Final = 2
TURN_OVER: Final = 9  # it was skipped, or has had its last moment
NO_PLAYS: Final[tuple[int, int]] = (0, 0)

LOOP_LIMIT: Final = 200  # H12

# The cards that a frame follows, each with a team that can no longer tell where it is (H13).
Unsure: TypeAlias = tuple[tuple[int, Piece], ...]


class Frame:
    """Something half done: an open moment, or a running script."""

    __slots__ = ("unsure",)

    unsure: Unsure

    def advance(self, game: Game) -> None:
        """Go on until this frame ends, pushes another, or asks a team."""
        raise NotImplementedError

    def answer(self, game: Game, move: Move) -> None:
        """Take the legal move that this frame asked for."""
        raise NotImplementedError

    def copy(self) -> Frame:
        raise NotImplementedError

    def followed(self) -> list[Piece]:
        """The cards that this frame keeps track of."""
        return []

    def lose_track(self, pieces: list[Piece]) -> None:
        pass

    def moving(self, piece: Piece) -> None:
        """A script is moving this card."""

    def settles_the_ending(self) -> bool:
        """Whether the attack is over while this frame is the lowest, whatever cards do."""
        return False

    def doubt(self, team: int, piece: Piece) -> None:
        if (team, piece) not in self.unsure:
            self.unsure += ((team, piece),)

    def show(self, piece: Piece | None) -> None:
        """The card has been chosen or moved by name, so both teams know again where it is."""
        if self.unsure:
            self.unsure = tuple([each for each in self.unsure if each[1] is not piece])

    def describe(self, place: Callable[[Piece | None], object]) -> tuple[object, ...]:
        """Everything in the frame, with cards by their place: equal if it would go on alike."""
        raise NotImplementedError


class Game:
    __slots__ = (
        "acted",
        "always_ask",
        "choices",
        "closed_half",
        "draw_per_turn",
        "legal",
        "max_turns",
        "moments",
        "mover",
        "must_play_player",
        "offered",
        "phase",
        "plays",
        "rebounded",
        "stack",
        "step",
        "table",
        "to_act",
        "variant",
        "watcher",
    )

    def __init__(self, variant: Variant, table: Table, original: Game | None = None) -> None:
        """A game with nothing pending, or with all that is pending in `original`."""
        self.variant = variant
        self.table = table
        self.watcher: Callable[[Game], None] | None = None  # called between attacks; not copied
        if original is None:
            self.stack: list[Frame] = []
            self.phase = NEW_ATTACK
            self.to_act = NOBODY
            self.legal: tuple[Move, ...] = ()
            self.offered: list[Piece] | None = None  # the group of a pending `choose`
            self.mover = 0  # whose turn it is
            self.step = MAY_DECLARE
            self.plays = NO_PLAYS  # the players and event cards of its steps, if cards add any
            self.acted = False  # whether this turn has kept the ball (H6)
            self.moments = 0  # since the turn or the attack began (H12)
            self.choices = 0
            self.rebounded = False  # whether this attack has had its one more shot
            self.closed_half = 0  # the last half whose end has had its moment
            # Read at every turn, so kept at hand. A bot switches the first off as it looks ahead.
            self.always_ask = variant.always_ask
            self.draw_per_turn = variant.draw_per_turn
            self.max_turns = variant.max_turns
            self.must_play_player = variant.must_play_player
        else:
            self.stack = [frame.copy() for frame in original.stack] if original.stack else []
            self.phase = original.phase
            self.to_act = original.to_act
            self.legal = original.legal
            self.offered = original.offered
            self.mover = original.mover
            self.step = original.step
            self.plays = original.plays
            self.acted = original.acted
            self.moments = original.moments
            self.choices = original.choices
            self.rebounded = original.rebounded
            self.closed_half = original.closed_half
            self.always_ask = original.always_ask
            self.draw_per_turn = original.draw_per_turn
            self.max_turns = original.max_turns
            self.must_play_player = original.must_play_player

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self.variant, self.table), self.__getstate__()

    def on(self, table: Table) -> Game:
        return Game(self.variant, table, self)

    def clone(self) -> Game:
        original = self.table
        table = original.copy(original.dice.copy())
        table.past = original.history()
        return self.on(table)

    def draw(self, team: int, count: int) -> None:
        """H4: an empty deck is first refilled from its discard pile."""
        table = self.table
        deck = table.decks[team]
        while count > 0:
            if not deck and not self.refill(team):
                return
            drawn = deck[:count]
            if self.stack:
                self.leaving_deck(deck, drawn, team)
                self._lose_track(drawn)
            table.drew(team, drawn)
            if deck:
                return
            count -= len(drawn)

    def refill(self, team: int) -> bool:
        """An empty deck, from its discard pile if that has any cards."""
        table = self.table
        pile = table.piles[team]
        if not pile:
            return False
        self._lose_track(pile)
        table.shuffled(table.deck_team(team), table.dice.shuffled(pile), True)
        return True

    def shuffle(self, team: int) -> None:
        table = self.table
        table.shuffled(table.deck_team(team), table.dice.shuffled(table.decks[team]), False)

    def shuffle_decks(self) -> None:
        self.shuffle(0)
        if not self.table.shared:
            self.shuffle(1)

    def move(self, piece: Piece, to: str, to_team: int, private: bool = False) -> None:
        """For a script, from wherever the card is."""
        self.move_from(self.table.find(piece), piece, to, to_team, private)

    def move_from(
        self, place: tuple[str, int, int], piece: Piece, to: str, to_team: int, private: bool
    ) -> None:
        for frame in self.stack:
            frame.moving(piece)
        zone, holder, index = place
        self.table.moved(zone, holder, index, to, to_team, private)

    def leaving_deck(self, deck: list[Piece], pieces: list[Piece], taker: int) -> None:
        """Call before cards leave a deck's top: seen by their `taker` alone, or else by both."""
        for frame in self.stack:
            for piece in frame.followed():
                if not self.table.in_play(piece) and piece in deck:
                    twin_leaves = piece.id in ids(pieces)
                    for team in (0, 1):
                        if twin_leaves or taker == 1 - team:
                            frame.doubt(team, piece)

    def leaving_hand(self, team: int, piece: Piece) -> None:
        """Call before a card leaves a hand in mid-script: the other team can't tell which copy."""
        for frame in self.stack:
            for twin in frame.followed():
                if twin.id == piece.id and twin in self.table.hands[team]:
                    frame.doubt(1 - team, twin)

    def _lose_track(self, pieces: list[Piece]) -> None:
        for frame in self.stack:
            frame.lose_track(pieces)

    def offer(self, team: int, moves: tuple[Move, ...]) -> bool:
        """Ask for a script's choice, unless it is one too many (H12)."""
        self.choices += 1
        if self.choices > LOOP_LIMIT:
            self.end_loop()
            return False
        self.to_act = team
        self.legal = moves
        return True

    def ending_stands(self) -> bool:
        return bool(self.stack) and self.stack[0].settles_the_ending()

    def end_attack(self, ending: str, involved: list[Piece] | None = None) -> None:
        """With no moment: for that, see `rules.ending`."""
        self.rebounded = False
        self.stack.clear()
        self.phase = NEW_ATTACK
        self.table.attack_ended(ending, involved)

    def end_loop(self) -> None:
        """H12: name the cards that acted again and again since the turn or the attack began."""
        if self.ending_stands():
            del self.stack[1:]
            return
        acted: dict[str, list[Piece]] = {}
        for record in map(as_record, reversed(self.table.history().since(0))):
            if isinstance(record, events.TurnStarted | events.AttackStarted):
                break
            if isinstance(record, events.Played | events.Triggered):
                acted.setdefault(record.card.id, []).append(record.card)
        repeated = [pieces[0] for pieces in acted.values() if len(pieces) > 1]
        self.end_attack("loop", by_id(repeated or [pieces[0] for pieces in acted.values()]))
