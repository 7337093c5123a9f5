"""A game with its secrets face down (H13)."""

from __future__ import annotations

from typing import Final

from jalkapallo.engine.machine.game import FULL_TIME, Frame, Game
from jalkapallo.engine.rng import Dice
from jalkapallo.engine.state.known import copies_of
from jalkapallo.engine.state.lasting import TEAM_PIECES
from jalkapallo.engine.state.pieces import UNKNOWN, Piece, by_id
from jalkapallo.engine.state.table import Table

_NO_DICE: Final = Dice(0)


def face_down(game: Game, team: int) -> Game:
    """Only what `team` may know: of a hidden zone, its size and the cards that it can name.

    It is for reading, once `sort_own_hand` has been called. Copy its table before playing on it.
    """
    real, other = game.table, 1 - team
    table = Table(real.shared, _NO_DICE, real)
    if game.to_act == team:
        blind = Game(game.variant, table, game)
    else:  # what is pending would tell who is being asked
        blind = Game(game.variant, table)
        blind.phase = FULL_TIME
    table.hands[team].extend(real.hands[team])
    hand, (home, away) = table.hands[other], table.decks
    pinned = _pinned(game, blind.stack, team) if blind.stack else None
    if pinned:
        hand += _among(pinned, real.hands[other])
        home += by_id(_among(pinned, real.decks[0]))
        if not real.shared:
            away += by_id(_among(pinned, real.decks[1]))
    if hand or real.known[other]:
        _add_known(hand, real, other)
    hand += [UNKNOWN] * (len(real.hands[other]) - len(hand))
    home += [UNKNOWN] * (len(real.decks[0]) - len(home))
    if not real.shared:
        away += [UNKNOWN] * (len(real.decks[1]) - len(away))
    return blind


def _add_known(seen: list[Piece], real: Table, team: int) -> None:
    """To the cards that are pinned in a team's hand, those that have been shown."""
    hand, known = real.hands[team], real.known[team]
    if real.features.extended and known:  # a made card is public even here
        seen[:] = [each for each in hand if each.made] + [each for each in seen if not each.made]
    seen[:] = by_id(seen + copies_of(known, hand, seen))


def sort_own_hand(blind: Game, team: int) -> None:
    """So that games which differ only in the order of the draws look alike."""
    blind.table.hands[team] = by_id(blind.table.hands[team])


def as_seen(game: Game) -> Game:
    """What the team to act sees of a game, ready to be read."""
    blind = face_down(game, game.to_act)
    sort_own_hand(blind, game.to_act)
    return blind


def _among(pinned: list[Piece], zone: list[Piece]) -> list[Piece]:
    """In the order in which they were pinned: that of the zone would tell equal copies apart."""
    found = set(pinned).intersection(zone)
    return [piece for piece in dict.fromkeys(pinned) if piece in found] if found else []


def _pinned(game: Game, stack: list[Frame], team: int) -> list[Piece]:
    """The cards that are on offer or being followed, and may be in a hand or a deck.

    `stack` is the view's copy. In it, a card that the team has lost sight of becomes nothing.
    """
    table, offered = game.table, game.offered
    pinned = [] if offered is None or table.in_play(offered[0]) else offered.copy()
    for frame in stack:
        if frame.unsure:
            frame.lose_track([piece for doubter, piece in frame.unsure if doubter == team])
            frame.unsure = ()
        for piece in frame.followed():
            if not table.in_play(piece):
                pinned.append(piece)
    return pinned


def knowledge(blind: Game) -> tuple[object, ...]:
    """A face-down game as a value. Two are equal if nothing tells them apart."""
    table = blind.table

    def place(piece: Piece | None) -> object:
        if piece is None:
            return None
        return piece.id if piece in TEAM_PIECES else (piece.id, table.find(piece))

    effects = [
        (place(piece), tuple([(each.key(), *map(place, each.follows())) for each in on]))
        for piece, on in table.effects.items()
    ]
    return (
        tuple(
            [
                tuple([(piece.id, piece.owner, piece.made) for piece in zone])
                for zone in table.every_zone()
            ]
        ),
        tuple(table.waiting_teams),
        frozenset(effects),
        tuple([tuple(sorted(known)) for known in table.known]),
        tuple(table.goals + table.yellows + table.reds),
        (table.attack_number, table.turn, table.mover, table.declared, table.over, table.resigned),
        (blind.phase, blind.mover, blind.step, blind.acted, blind.moments, blind.choices),
        (table.extra, table.attacker, blind.rebounded, blind.closed_half, blind.plays),
        (tuple([(piece.id, team) for piece, team in table.plays]), table.plays_before),
        tuple([frame.describe(place) for frame in blind.stack]),
        tuple([place(piece) for piece in blind.offered or []]),
        blind.legal,
    )
