"""A game with its secrets face down (H13)."""

from __future__ import annotations

from typing import Final

from jalkapallo.cards.variant import Variant
from jalkapallo.engine.machine.game import FULL_TIME, Frame, Game
from jalkapallo.engine.rng import Dice
from jalkapallo.engine.state.known import copies_of
from jalkapallo.engine.state.pieces import UNKNOWN, Piece, by_id
from jalkapallo.engine.state.table import Snapshot, Table

_NO_DICE: Final = Dice(0)


def face_down(game: Game, team: int) -> Snapshot:
    """Only what `team` may know. Of a hidden zone, that is its size and the cards it can name."""
    table = game.table
    # For the team that is not to act, what is pending would tell who is being asked.
    pending = game.pending() if game.to_act == team else None
    pinned = _pinned(game, pending[0], team) if game.stack and pending else None
    return (
        table.snapshot(),
        table.hands[team].copy(),
        len(table.decks[0]),
        len(table.decks[1]),
        len(table.hands[1 - team]),
        _named(table, 1 - team, pinned) if pinned or table.known[1 - team] else None,
        pending,
    )


def _named(table: Table, other: int, pinned: list[Piece] | None) -> tuple[list[Piece], ...]:
    """The cards that can be named in each deck, and in the other team's hand."""
    hand, known = table.hands[other], table.known[other]
    if not pinned:
        return [], [], copies_of(known, hand, [])
    held = _among(pinned, hand)
    home = _among(pinned, table.decks[0])
    away = home if table.shared else _among(pinned, table.decks[1])
    return home, away, held + copies_of(known, hand, held)


def _among(pinned: list[Piece], zone: list[Piece]) -> list[Piece]:
    """In the order in which they were pinned: that of the zone would tell equal copies apart."""
    found = set(pinned).intersection(zone)
    return [piece for piece in dict.fromkeys(pinned) if piece in found] if found else []


def blind_game(variant: Variant, seen: Snapshot, team: int) -> Game:
    """What `face_down` gave, as a game whose cards are in an order that tells nothing more.

    It is for reading: copy its table before playing on it.
    """
    public, own, *sizes, shown, pending = seen
    table = Table(variant.decks == "shared", _NO_DICE, public)
    table.hands[team] = by_id(own)
    for index, zone in enumerate((*table.decks, table.hands[1 - team])):
        if not zone:  # a shared deck is there twice
            if shown:
                zone += by_id(shown[index])
            zone += [UNKNOWN] * (sizes[index] - len(zone))
    blind = Game(variant, table, pending)
    if pending is None:
        blind.phase = FULL_TIME
    return blind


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
        return None if piece is None else table.find(piece)

    zones = [*table.hands, *table.formations, *table.piles, *table.decks, table.waiting]
    return (
        tuple([tuple([(piece.id, piece.owner) for piece in zone]) for zone in zones]),
        tuple(table.waiting_teams),
        tuple(sorted([(table.find(p), bonus) for p, bonus in table.given.items() if any(bonus)])),
        tuple([tuple(sorted(known)) for known in table.known]),
        tuple(table.goals + table.yellows + table.reds),
        (table.attack_number, table.turn, table.declared, table.over),
        (blind.phase, blind.mover, blind.step, blind.acted, blind.moments, blind.choices),
        tuple([frame.describe(place) for frame in blind.stack]),
        tuple([place(piece) for piece in blind.offered or []]),
        blind.legal,
    )
