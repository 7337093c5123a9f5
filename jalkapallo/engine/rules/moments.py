"""Moments (H11): referee cards answer, then cards in formations, and then the thing happens."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from jalkapallo.engine.machine.game import END_OF_TURN, LOOP_LIMIT, Frame, Game, Unsure
from jalkapallo.engine.machine.program import When
from jalkapallo.engine.machine.runner import Run
from jalkapallo.engine.moves import PASS, Move
from jalkapallo.engine.state.constants import (
    ATTACK,
    DECLARES,
    DEFENCE,
    DISCARD,
    GETS_RED,
    GETS_YELLOW,
    MOMENTS,
    PLAYER,
    PLAYS,
    REFEREE,
    SCORES,
    SHOOTS,
    STARTS_ATTACK,
    STARTS_TURN,
    WAITING,
    moment_bit,
)
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.state.points import total
from jalkapallo.engine.state.table import Table

# Whose chance it is. A frame never records who declined (H13).
OTHER_TEAM: Final = 0
OWN_TEAM: Final = 1
LISTING: Final = 2
FORMATIONS: Final = 3
CANCELLED: Final = 4


def open_moment(
    game: Game, moment: int, team: int, piece: Piece | None = None, entry: int = 0
) -> None:
    table = game.table
    game.moments = count = game.moments + 1
    if count > LOOP_LIMIT:
        game.end_loop()
        return
    if table.listening < 0:
        table.listen()
    if table.listening >> (moment + moment + team) & 1 or game.always_ask:
        game.stack.append(Moment(moment, team, piece, entry, OTHER_TEAM, ()))
    elif piece is not None:
        _take_effect(game, team, piece, entry)
    elif moment != STARTS_ATTACK:
        _happen(game, moment, team)


def _take_effect(game: Game, team: int, piece: Piece, entry: int) -> None:
    """Step 3 for a card: a player enters its formation first; another card acts while waiting."""
    kind = piece.kind
    if kind == PLAYER:
        game.table.fielded()
    if piece.program.has_steps:
        game.stack.append(Run(piece, team, 0, piece, None, 0))
    elif kind == REFEREE:
        below = answered(game, -1)
        game.stack.append(Run(piece, team, entry, piece, below.piece, 0, below.unsure))
    elif kind != PLAYER:
        game.table.spent()


def _happen(game: Game, moment: int, team: int) -> None:
    """Step 3 for every other moment."""
    table = game.table
    if moment == STARTS_TURN:
        game.draw(team, game.draw_per_turn)
    elif moment == DECLARES:
        table.goal_declared(team)
    elif moment == SHOOTS:
        _count(game)
    elif moment == SCORES:
        table.goal(team)
        game.end_attack("goal")
    elif moment == GETS_YELLOW:
        _book_yellow(game, team)
    elif moment == GETS_RED:
        table.booked(team, "red")


def _count(game: Game) -> None:
    """P12: level points are a save."""
    table, attacker = game.table, game.table.attacker
    attack, defence = total(table, attacker, ATTACK), total(table, 1 - attacker, DEFENCE)
    table.note(("counted", attacker, attack, defence))
    if attack > defence:
        open_moment(game, SCORES, attacker)
    else:
        game.end_attack("saved")


def _book_yellow(game: Game, team: int) -> None:
    """H8: the second yellow card is handed back with the first, and a red one follows."""
    table = game.table
    table.booked(team, "yellow")
    if table.yellows[team] == 2:
        table.yellows_returned(team)
        open_moment(game, GETS_RED, team)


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
        self.piece = piece  # the waiting card of a `plays` moment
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
        if self.stage == CANCELLED:
            game.stack.pop()
            self._call_off(game)
        elif self.piece is not None and self.piece not in table.waiting:
            game.stack.pop()
        else:
            if table.listening < 0:
                table.listen()
            bit = moment_bit(self.moment, self.team, table.attacker)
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
            if self.piece is None:
                _happen(game, self.moment, self.team)
            else:
                _take_effect(game, self.team, self.piece, self.entry)

    def _ask(self, game: Game, team: int, bit: int) -> bool:
        """A team with no referee card to play is not asked."""
        table = game.table
        moves: list[Move] = []
        for piece in table.hands[team]:
            if (
                piece.kind == REFEREE
                and piece.program.moments[team] & bit
                and piece.play not in moves
                and self.fitting(table, team, piece, bit) is not None
            ):
                moves.append(piece.play)
        if not moves and not game.always_ask:
            return False
        moves.sort()
        moves.append(PASS)
        game.to_act = team
        game.legal = tuple(moves)
        return True

    def fitting(self, table: Table, team: int, referee: Piece, bit: int) -> When | None:
        """The sentence by which a referee card can be played now: of several, the first."""
        only_if = referee.only_if
        if only_if is None or only_if.holds(table, team, referee, None):
            for when in referee.program.whens:
                if self._fits(table, team, referee, when, bit):
                    return when
        return None

    def _fits(self, table: Table, team: int, card: Piece, when: When, bit: int) -> bool:
        piece = self.piece
        return (
            when.moments[team] & bit != 0
            and (when.filter is None or piece is None or when.filter.passes(table, piece))
            and (when.condition is None or when.condition.holds(table, team, card, piece))
        )

    def answer(self, game: Game, move: Move) -> None:
        if move is PASS:
            self.stage += 1
            return
        table, team = game.table, game.to_act
        referee = next(piece for piece in table.hands[team] if piece.play is move)
        when = self.fitting(
            table, team, referee, moment_bit(self.moment, self.team, table.attacker)
        )
        assert when is not None
        self.stage = OTHER_TEAM  # after it, step 1 starts over
        game.leaving_hand(team, referee)
        table.played(team, table.hands[team].index(referee), MOMENTS[self.moment])
        open_moment(game, PLAYS + REFEREE, team, referee, when.entry)

    def _set_off_next(self, game: Game, bit: int) -> bool:
        """Step 2: the attacker's cards first, oldest first. Each is tested when it is reached."""
        table = game.table
        if self.stage == LISTING:
            self.stage = FORMATIONS
            self.listed = self._list(table, bit)
        for reached, (piece, sentence) in enumerate(self.listed):
            team = 0 if piece in table.formations[0] else 1
            when = piece.program.whens[sentence]
            if piece in table.formations[team] and self._fits(table, team, piece, when, bit):
                self.listed = self.listed[reached + 1 :]
                table.note(("triggered", team, piece, MOMENTS[self.moment]))
                game.stack.append(Run(piece, team, when.entry, piece, self.piece, 0))
                return True
        return False

    def _list(self, table: Table, bit: int) -> tuple[tuple[Piece, int], ...]:
        listed = []
        for piece in table.formations[table.attacker] + table.formations[1 - table.attacker]:
            if piece.program.whens:
                for sentence, when in enumerate(piece.program.whens):
                    # It may change sides before it is reached, so either team's reading counts.
                    if (when.moments[0] | when.moments[1]) & bit:
                        listed.append((piece, sentence))
        return tuple(listed)

    def cancel(self, table: Table, by: Piece) -> None:
        if self.stage == CANCELLED or self.moment == STARTS_ATTACK:
            return
        piece = self.piece
        if piece is not None and piece not in table.waiting:
            return  # it has been moved, so there is nothing left to stop
        self.stage = CANCELLED
        table.note(("cancelled", self.team, piece, MOMENTS[self.moment], by))
        if piece is not None:
            table.moved(WAITING, self.team, table.waiting.index(piece), DISCARD, piece.owner, False)

    def _call_off(self, game: Game) -> None:
        if self.moment == STARTS_TURN:
            game.phase = END_OF_TURN
            game.acted = True  # a skipped turn does not lose the ball
        elif self.moment == SHOOTS or self.moment == SCORES:
            game.end_attack("cancelled")

    def followed(self) -> list[Piece]:
        listed = [piece for piece, _ in self.listed]
        return listed if self.piece is None else [self.piece, *listed]

    def lose_track(self, pieces: list[Piece]) -> None:
        if self.listed:
            self.listed = tuple([each for each in self.listed if each[0] not in pieces])
        if self.piece in pieces:
            # It has left the waiting cards, so all that is left of this moment is to close.
            self.piece = None
            self.stage = CANCELLED

    def describe(self, place: Callable[[Piece | None], object]) -> tuple[object, ...]:
        listed = tuple([(place(piece), sentence) for piece, sentence in self.listed])
        return self.moment, self.team, place(self.piece), self.entry, self.stage, listed
