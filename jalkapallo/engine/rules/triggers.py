"""The `when` sentences that a moment may set off (H11, step 2).

Each is named by its card and its place among the card's own. One that a step has set up is named
by its team's piece and its number.
"""

from __future__ import annotations

from jalkapallo.engine.events import RanOut, Used
from jalkapallo.engine.machine.runner import Run
from jalkapallo.engine.state.abilities import is_used_up
from jalkapallo.engine.state.lasting import TEAM_PIECES
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.terms.triggers import When


def listening_to(table: Table, bit: int) -> tuple[tuple[Piece, int], ...]:
    """In formations, on sidelines, and then set up by steps: the attacker's first, oldest first."""
    first, second = table.attacker, 1 - table.attacker
    pieces = table.formations[first] + table.formations[second]
    listed = []
    when: When
    for piece in pieces + table.sidelines[first] + table.sidelines[second]:
        if piece.program.whens:
            for sentence, when in enumerate(piece.program.whens):
                # It may change sides before it is reached, so either team's reading counts.
                if (when.answers[first][0] | when.answers[first][1]) & bit:
                    listed.append((piece, sentence))
    for team in (first, second):
        for effect in table.set_up(team):
            if isinstance(effect.sentence, When) and effect.sentence.answers[first][team] & bit:
                listed.append((TEAM_PIECES[team], effect.number))
    return tuple(listed)


def set_off(table: Table, piece: Piece, sentence: int, bit: int, it: Piece | None) -> Run | None:
    """The sentence ready to run, if it is still there and fits. It then counts as used."""
    if piece in TEAM_PIECES:
        return _set_off_lasting(table, TEAM_PIECES.index(piece), sentence, bit, it)
    team = 0 if piece in table.at_work(0) else 1
    when: When = piece.program.whens[sentence]
    if piece in table.at_work(team) and when.fits(table, team, piece, bit, it):
        if when.limit is not None:
            if is_used_up(table, piece, sentence):
                return None
            zone, _, index = table.find(piece)
            Used(team, piece, zone, index, sentence, when.limit).happen(table)
        return Run(piece, team, when.entry, piece, it, 0)
    return None


def _set_off_lasting(
    table: Table, team: int, number: int, bit: int, it: Piece | None
) -> Run | None:
    for effect in table.set_up(team):
        when = effect.sentence
        is_it = effect.number == number and effect.has_begun
        if is_it and isinstance(when, When) and when.fits(table, team, effect.this, bit, it):
            if when.limit is not None:
                if is_used_up(table, TEAM_PIECES[team], number):
                    return None
                RanOut(team, number, when.limit).happen(table)
            return Run(effect.source, team, effect.step + 1, effect.this, it, 0)
    return None
