"""A view as a vector. It is made from the view alone, so it holds no secret (H13)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from jalkapallo.engine.access import game_of, team_of
from jalkapallo.engine.machine.game import MAY_PLAY_PLAYER
from jalkapallo.engine.match import View
from jalkapallo.engine.state.abilities import counters_on
from jalkapallo.engine.state.constants import ATTACK, DEFENCE, MOMENTS
from jalkapallo.engine.state.extra_attacks import got_by
from jalkapallo.engine.state.lasting import KEPT
from jalkapallo.engine.state.pieces import UNKNOWN
from jalkapallo.engine.state.points import total, worth

LARGEST: Final = 9999  # every number is held within this, either side of 0
_PLACES: Final = 16  # of each formation, described one by one


class Observer:
    def __init__(self, ids: Sequence[str]) -> None:
        self._columns = {card: column for column, card in enumerate(ids)}

    def __call__(self, view: View) -> NDArray[np.float32]:
        numbers = [*_state(view), *_sides(view), *self._places(view), *self._counts(view)]
        if game_of(view).table.features.extended:
            numbers += self._lasting(view) + self._out_and_extra(view)
        return np.array(numbers, np.float32).clip(-LARGEST, LARGEST)

    def _places(self, view: View) -> list[int]:
        table, numbers = game_of(view).table, []
        for team in (team_of(view), 1 - team_of(view)):
            pieces = table.formations[team][:_PLACES]
            for piece in pieces:
                card = self._columns[piece.id] + 1
                numbers += [card, worth(table, piece, ATTACK), worth(table, piece, DEFENCE)]
            numbers += [0, 0, 0] * (_PLACES - len(pieces))
        return numbers

    def _counts(self, view: View) -> list[int]:
        table, own, other = game_of(view).table, team_of(view), 1 - team_of(view)
        by_team = (table.hands, table.formations, table.piles)
        zones = [zone[team] for zone in by_team for team in (own, other)]
        planes = [
            [piece.id for piece in zone if piece is not UNKNOWN]
            for zone in (*zones, table.waiting, table.waiting[-1:])
        ]
        planes.append([view.asking.id] if view.asking else [])
        width = len(self._columns)
        numbers = [0] * (width * len(planes))
        for plane, cards in enumerate(planes):
            for card in cards:
                numbers[plane * width + self._columns[card]] += 1
        return numbers

    def _lasting(self, view: View) -> list[int]:
        table, numbers = game_of(view).table, []
        for team in (team_of(view), 1 - team_of(view)):
            at_work = table.at_work(team)
            for plane in (
                [(piece, 1) for piece in table.sidelines[team]],
                [(effect.source, 1) for effect in table.set_up(team)],
                [(piece, counters_on(table, piece)) for piece in at_work],
                [(piece, 1) for piece in at_work if table.mark(piece, KEPT)],
            ):
                counts = [0] * len(self._columns)
                for piece, count in plane:
                    counts[self._columns[piece.id]] += count
                numbers += counts
        return numbers

    def _out_and_extra(self, view: View) -> list[int]:
        table, out = game_of(view).table, [0] * len(self._columns)
        for piece in table.out:
            out[self._columns[piece.id]] += 1
        teams = team_of(view), 1 - team_of(view)
        got = [got_by(table.effects, team) for team in teams]
        due = [sum(each.is_due for each in attacks) for attacks in got]
        return [*out, table.extra, *map(len, got), *due]


def _state(view: View) -> list[int]:
    game, table = game_of(view), game_of(view).table
    whose, moment = view.moment or (None, None)
    moments = dict.fromkeys(MOMENTS[number] for number in sorted(table.features.moments))
    on_turn = bool(game.legal) and game.mover == team_of(view)
    return [
        table.attack_number,
        table.half,
        table.turn,
        table.attacker == team_of(view),
        table.declared,
        bool(game.legal),
        on_turn,
        on_turn and game.step == MAY_PLAY_PLAYER,
        whose == view.team,
        *(moment == name for name in moments),
    ]


def _sides(view: View) -> list[int]:
    table = game_of(view).table
    return [
        number
        for team in (team_of(view), 1 - team_of(view))
        for number in (
            table.goals[team],
            table.yellows[team],
            table.reds[team],
            total(table, team, ATTACK),
            total(table, team, DEFENCE),
            table.players[team],
            len(table.hands[team]),
            len(table.decks[team]),
        )
    ]
