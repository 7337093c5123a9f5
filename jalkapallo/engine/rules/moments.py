"""Moments (H11): referee cards answer, then cards in formations, and then the thing happens."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, TypeAlias

from jalkapallo.engine.events import Cancelled, Triggered
from jalkapallo.engine.machine.game import LOOP_LIMIT, Frame, Game, Unsure
from jalkapallo.engine.machine.runner import Run, TeamStep
from jalkapallo.engine.moves import PASS, Move
from jalkapallo.engine.rules.playable import has_room, may_play
from jalkapallo.engine.rules.triggers import listening_to, set_off
from jalkapallo.engine.state.constants import (
    DISCARD,
    MOMENT_BITS,
    MOMENTS,
    PLAYER,
    PLAYS,
    REFEREE,
    REMOVES,
    SCORES,
)
from jalkapallo.engine.state.lasting import TEAM_PIECES
from jalkapallo.engine.state.pieces import Piece, first_copy
from jalkapallo.engine.terms.triggers import When
from jalkapallo.script import moments

# Whose chance it is. A frame never records who declined (H13).
UNPAID: Final = -1  # the card's cost is being paid, and its moment has yet to open
OTHER_TEAM: Final = 0
OWN_TEAM: Final = 1
LISTING: Final = 2
FORMATIONS: Final = 3
CANCELLED: Final = 4
DROPPED: Final = 5  # its card has gone, so there is nothing left to happen or to cancel

IS_CANCELLED: Final = MOMENTS.index("cancelled")  # plus the kind of the card

Outcome: TypeAlias = Callable[[Game, int], None]  # it is given the team whose moment it was

# By the moment's number. A moment with no entry only gives the cards their chance.
OUTCOMES: Final[list[Outcome | None]] = [None] * len(MOMENTS)
_IF_CANCELLED: Final[list[Outcome | None]] = [None] * len(MOMENTS)
_LAST_PLAYS: Final = PLAYS + REFEREE
_CANCELLABLE: Final = [moments.MOMENTS[name].cancellable for name in MOMENTS]


def outcome(moment: int, if_cancelled: Outcome | None = None) -> Callable[[Outcome], Outcome]:
    """Declare what happens once the cards have had their chance, which is step 3."""

    def declare(happens: Outcome) -> Outcome:
        OUTCOMES[moment], _IF_CANCELLED[moment] = happens, if_cancelled
        return happens

    return declare


def open_moment(
    game: Game, moment: int, team: int, piece: Piece | None = None, entry: int = 0
) -> None:
    table = game.table
    if moment in table.features.moments:
        game.moments = count = game.moments + 1
        if count > LOOP_LIMIT:
            game.end_loop()
            return
        if table.listening < 0:
            table.listen()
        if table.listening & MOMENT_BITS[moment][team] or game.always_ask:
            game.stack.append(Moment(moment, team, piece, entry, OTHER_TEAM, ()))
            return
    if piece is not None and moment <= _LAST_PLAYS:
        take_effect(game, team, piece, entry)
    elif (happens := OUTCOMES[moment]) is not None:
        happens(game, team)


def open_play(game: Game, team: int, piece: Piece, entry: int = 0) -> None:
    """For a card that has just begun to wait: its cost, and then its `plays` moment."""
    cost_entry = piece.program.cost_entry
    if cost_entry:
        game.stack.append(Moment(PLAYS + piece.kind, team, piece, entry, UNPAID, ()))
        game.stack.append(Run(piece, team, cost_entry, piece, None, 0))
    else:
        open_moment(game, PLAYS + piece.kind, team, piece, entry)


class OpenMoment(TeamStep):
    """A step whose work is a moment's outcome, such as a booking: it can be cancelled."""

    __slots__ = ("moment",)

    def __init__(self, who: str, moment: int) -> None:
        super().__init__(who)
        self.moment = moment

    def run(self, game: Game, script: Run) -> bool:
        if self.possible(game, script):
            open_moment(game, self.moment, self.team(game, script))
        return False

    def possible(self, game: Game, script: Run) -> bool:
        return self.moment != SCORES or not game.ending_stands()


def take_effect(game: Game, team: int, piece: Piece, entry: int) -> None:
    """Step 3 for a card: a player enters its formation first; another card acts while waiting."""
    kind = piece.kind
    if kind == PLAYER:
        if game.table.features.extended and not has_room(game, team):
            game.move(piece, DISCARD, piece.owner)
            return
        game.table.fielded()
    if piece.program.has_steps:
        game.stack.append(Run(piece, team, 0, piece, None, 0))
    elif kind == REFEREE:
        below = answered(game, -1)
        game.stack.append(Run(piece, team, entry, piece, below.piece, 0, below.unsure))
    elif kind != PLAYER:
        game.table.spent()


def answered(game: Game, depth: int) -> Moment:
    """A card that answers a moment lies right above it on the stack."""
    frame = game.stack[depth]
    assert isinstance(frame, Moment)
    return frame


class Moment(Frame):
    __slots__ = ("entry", "listed", "moment", "piece", "stage", "team")

    def __init__(
        self,
        moment: int,
        team: int,
        piece: Piece | None,
        entry: int,
        stage: int,
        listed: tuple[tuple[Piece, int], ...],
        unsure: Unsure = (),
    ) -> None:
        self.moment = moment
        self.team = team
        self.piece = piece  # the card that it is about
        self.entry = entry  # if that is a referee card, where its fitting sentence starts
        self.stage = stage
        self.listed = listed  # the `when` sentences still to test: a card, and which of its own
        self.unsure = unsure

    def __reduce__(self) -> tuple[object, ...]:
        return Moment, (
            self.moment,
            self.team,
            self.piece,
            self.entry,
            self.stage,
            self.listed,
            self.unsure,
        )

    def copy(self) -> Moment:
        return Moment(
            self.moment, self.team, self.piece, self.entry, self.stage, self.listed, self.unsure
        )

    def advance(self, game: Game) -> None:
        table = game.table
        if self.stage >= CANCELLED:
            game.stack.pop()
            if (instead := _IF_CANCELLED[self.moment]) is not None:
                instead(game, self.team)
        elif self.piece is not None and self.piece not in table.waiting and self._is_a_play():
            game.stack.pop()
        elif self.stage == UNPAID:
            game.stack.pop()
            open_moment(game, self.moment, self.team, self.piece, self.entry)
        else:
            if table.listening < 0:
                table.listen()
            bit = MOMENT_BITS[self.moment][self.team]
            while self.stage <= OWN_TEAM:
                # Step 1: the other team, then the moment's own.
                team = self.team if self.stage == OWN_TEAM else 1 - self.team
                if (table.hands_listen[team] & bit or game.always_ask) and self._ask(
                    game, team, bit
                ):
                    return
                self.stage += 1
            if (table.formations_listen & bit or self.listed) and self._set_off_next(game, bit):
                return
            game.stack.pop()
            if self.piece is not None and self.moment <= _LAST_PLAYS:
                take_effect(game, self.team, self.piece, self.entry)
            elif (happens := OUTCOMES[self.moment]) is not None:
                happens(game, self.team)

    def _is_a_play(self) -> bool:
        return self.piece is not None and self.moment <= _LAST_PLAYS

    def is_removing(self, piece: Piece) -> bool:
        """Even once it is cancelled: "remove it from the match instead" must not start it anew."""
        is_open = self.piece is piece and self.stage != DROPPED
        return is_open and self.moment == REMOVES + piece.kind

    def moving(self, piece: Piece) -> None:
        if self.is_removing(piece):
            self.stage = DROPPED

    def _ask(self, game: Game, team: int, bit: int) -> bool:
        """A team with no referee card to play is not asked."""
        table = game.table
        moves: list[Move] = []
        for piece in table.hands[team]:
            if (
                piece.kind == REFEREE
                and piece.program.answers[table.attacker][team] & bit
                and piece.play not in moves
                and self.fitting(game, team, piece, bit) is not None
            ):
                moves.append(piece.play)
        if not moves and not game.always_ask:
            return False
        moves.sort()
        moves.append(PASS)
        game.to_act = team
        game.legal = tuple(moves)
        return True

    def fitting(self, game: Game, team: int, referee: Piece, bit: int) -> When | None:
        """The sentence by which a referee card can be played now: of several, the first."""
        table, program = game.table, referee.program
        if (program.only_if or table.features.extended) and not may_play(game, team, referee):
            return None
        whens: tuple[When, ...] = program.whens
        for when in whens:
            if when.fits(table, team, referee, bit, self.piece):
                return when
        return None

    def answer(self, game: Game, move: Move) -> None:
        if move is PASS:
            self.stage += 1
            return
        table, team = game.table, game.to_act
        index = first_copy(table.hands[team], move)
        referee = table.hands[team][index]
        when = self.fitting(game, team, referee, MOMENT_BITS[self.moment][self.team])
        assert when is not None
        self.stage = OTHER_TEAM  # after it, step 1 starts over
        game.leaving_hand(team, referee)
        table.played(team, index, MOMENTS[self.moment])
        open_play(game, team, referee, when.entry)

    def _set_off_next(self, game: Game, bit: int) -> bool:
        """Step 2: the attacker's cards first, oldest first. Each is tested when it is reached."""
        table = game.table
        if self.stage == LISTING:
            self.stage = FORMATIONS
            self.listed = listening_to(table, bit)
        for reached, (piece, sentence) in enumerate(self.listed):
            script = set_off(table, piece, sentence, bit, self.piece)
            if script is not None:
                self.listed = self.listed[reached + 1 :]
                Triggered(script.team, script.source, MOMENTS[self.moment]).happen(table)
                game.stack.append(script)
                return True
        return False

    def cancel(self, game: Game, by: Piece) -> None:
        """A played card that is cancelled has a moment of its own."""
        if self.stage >= CANCELLED or not _CANCELLABLE[self.moment]:
            return
        table, piece = game.table, self.piece
        if self._is_a_play() and piece not in table.waiting:
            return  # it has been moved, so there is nothing left to stop
        self.stage = CANCELLED
        Cancelled(self.team, piece, MOMENTS[self.moment], by).happen(table)
        if piece is not None and self._is_a_play():
            game.move(piece, DISCARD, piece.owner)
            open_moment(game, IS_CANCELLED + piece.kind, self.team, piece)

    def followed(self) -> list[Piece]:
        pieces = [] if self.piece is None else [self.piece]
        for piece, _ in self.listed:
            if piece not in TEAM_PIECES:
                pieces.append(piece)
        return pieces

    def lose_track(self, pieces: list[Piece]) -> None:
        if self.listed:
            self.listed = tuple([each for each in self.listed if each[0] not in pieces])
        if self.piece in pieces:
            self.piece = None
            if self.moment < IS_CANCELLED and self.stage != CANCELLED:
                self.stage = DROPPED

    def describe(self, place: Callable[[Piece | None], object]) -> tuple[object, ...]:
        listed = tuple([(place(piece), sentence) for piece, sentence in self.listed])
        return self.moment, self.team, place(self.piece), self.entry, self.stage, listed
