"""The engine's door for the rest of the package: what lies behind a `Match` or a `View`.

None of it is public. Behind a view, all is face down that its team may not know (H13).
"""

from __future__ import annotations

from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.match import Match, View
from jalkapallo.engine.match_cards import MatchCards
from jalkapallo.engine.records import Record
from jalkapallo.engine.start import Start


def game_of(source: Match | View) -> Game:
    """The table and what is pending, to read. To try moves, `clone` it or `deal` one."""
    return source._game


def cards_of(source: Match | View) -> MatchCards:
    return source._cards


def records_of(source: Match | View, first: int = 0) -> list[Record]:
    """The moves and events so far, or those of them that a view's team saw."""
    return source._records(first)


def team_of(view: View) -> int:
    return view._team


def start_of(source: Match | View) -> Start | None:
    """How the match began, as far as a view's team knows. A sample has no beginning."""
    return source._start if isinstance(source, Match) else source._seen_start()


def kicked_off(cards: MatchCards, start: Start) -> Match:
    """A new match with exactly these pieces."""
    match = Match.__new__(Match)
    match._kick_off(cards, start)
    return match


def deal(view: View, seed: int) -> Game:
    """A game that agrees with the view, with the hidden cards dealt afresh."""
    return view._deal(seed)


def reseed(match: Match, seed: int) -> None:
    """Play on with other luck, for the match and for its bots. The log records it."""
    match._reseed(seed)
