"""Laying out a table: for a kick-off, or from a position that somebody wrote."""

# Not compiled: it subclasses an exception of ours.

from __future__ import annotations

from collections.abc import Container, Mapping
from typing import Any

from jalkapallo import limits
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.engine.match_cards import MatchCards, make_piece
from jalkapallo.engine.moves import TEAMS
from jalkapallo.engine.rng import Dice
from jalkapallo.engine.rules.flow import half_of, regular_attacks
from jalkapallo.engine.state.constants import (
    DECK_ZONES,
    EVENT,
    HAND,
    NOBODY,
    OUT,
    PLAYER,
    REFEREE,
    SIDELINE,
    TEAM_ZONES,
)
from jalkapallo.engine.state.pieces import Piece, by_id
from jalkapallo.engine.state.table import Table
from jalkapallo.errors import InputError, Problem
from jalkapallo.words import did_you_mean

_TEAM_KEYS = (*TEAM_ZONES, "goals", "yellows", "reds")
# A report can be handed back in. These keys of it are worked out, so they are not read.
_REPORTED = (
    "half",
    "turn",
    "declared",
    "waiting",
    "endings",
    "over",
    "to_act",
    "legal",
    "extra",
    OUT,
)
_REPORTED_BY_TEAM = ("attack", "defence")
_MOST_TALLIED = 1_000_000

Path = tuple[str | int, ...]


class PositionError(InputError):
    """`paths` has, for each problem, the keys that lead to it in the position."""

    def __init__(self, problems: list[Problem], paths: list[Path] | None = None) -> None:
        super().__init__(problems)
        self.paths = paths or []


def dealt(in_match: MatchCards, dice: Dice) -> Table:
    """The decks sorted by id, ready for the first shuffle."""
    table = Table(len(in_match.lists) == 1, dice)
    table.features, table.makeable = in_match.features, in_match.makeable
    for owner, pieces in enumerate(in_match.lists):
        table.decks[owner] += pieces
    return table


def laid_out(
    cards: CardDatabase, variant: Variant, position: object, dice: Dice
) -> tuple[MatchCards, Table]:
    """The table just before the attacker's first turn, with every fault reported at once."""
    reader = _Reader(cards, variant, Table(variant.decks == "shared", dice))
    reader.read(position)
    if reader.problems:
        raise PositionError(reader.problems, reader.paths)
    owners = (NOBODY,) if reader.table.shared else (0, 1)
    lists = tuple(by_id([p for p in reader.pieces if p.owner == owner]) for owner in owners)
    in_match = MatchCards(cards, variant, lists, any(reader.table.sidelines))
    reader.table.features, reader.table.makeable = in_match.features, in_match.makeable
    return in_match, reader.table


class _Reader:
    def __init__(self, cards: CardDatabase, variant: Variant, table: Table) -> None:
        self.cards = cards
        self.ids: Container[object] = cards
        self.variant = variant
        self.table = table
        self.pieces: list[Piece] = []
        self.problems: list[Problem] = []
        self.paths: list[Path] = []

    def fault(self, path: Path, message: str, code: str = "bad-position") -> None:
        place = ".".join(["position", *(key for key in path if isinstance(key, str))])
        self.problems.append(Problem(code=code, message=f"{place}: {message}"))
        self.paths.append(path)

    def read(self, position: object) -> None:
        table, variant = self.table, self.variant
        keys = ("attack_number", *TEAMS, *(DECK_ZONES if table.shared else ()))
        top = self.mapping(position, (), keys, _REPORTED)
        for key in ("declared", "waiting"):
            if top.get(key):
                self.fault((key,), "A match can start only before the attacker's first turn.")
        if top.get("extra"):
            self.fault(("extra",), "A match cannot start in an extra attack.")
        last = regular_attacks(variant) + 2 * variant.extra_attacks
        table.attack_number = self.number(top, ("attack_number",), 1, last)
        table.attacker = (table.attack_number - 1) % 2
        table.half = half_of(variant, table.attack_number)
        if table.shared:
            self.read_piles(top, (), NOBODY)
        for team, name in enumerate(TEAMS):
            keys = _TEAM_KEYS if table.shared else (*_TEAM_KEYS, *DECK_ZONES, "borrowed")
            self.read_team(self.mapping(top.get(name), (name,), keys, _REPORTED_BY_TEAM), team)

    def read_piles(self, given: Mapping[str, Any], path: Path, owner: int) -> None:
        for zone in DECK_ZONES:
            self.table.zone(zone, owner).extend(self.zone(given, (*path, zone), owner))

    def read_team(self, given: Mapping[str, Any], team: int) -> None:
        table, name = self.table, TEAMS[team].value
        owner = table.deck_team(team)
        borrowed: list[int] = []
        if not table.shared:
            self.read_piles(given, (name,), owner)
            borrowed = self.places(given, (name, "borrowed"))
        for zone in TEAM_ZONES:
            lent = borrowed if zone == HAND else None
            pieces = self.zone(given, (name, zone), owner, lent)
            if zone == SIDELINE:
                self.read_sideline(pieces, team)
            else:
                table.zone(zone, team).extend(pieces)
        for index, piece in enumerate(table.formations[team]):
            table.players[team] += piece.kind == PLAYER
            if piece.kind == REFEREE:
                message = f"{piece.id} is a referee card, which never joins a formation (P5)."
                self.fault((name, "formation", index), message)
        table.goals[team] = self.number(given, (name, "goals"), 0, _MOST_TALLIED)
        table.yellows[team] = self.number(given, (name, "yellows"), 0, 1)
        table.reds[team] = self.number(given, (name, "reds"), 0, _MOST_TALLIED)

    def read_sideline(self, pieces: list[Piece], team: int) -> None:
        """Each stays for the time that its own text names, or else for the match."""
        for index, piece in enumerate(pieces):
            self.table.put_on_sideline(team, piece, piece.program.sideline_time)
            if piece.kind != EVENT:
                message = f"{piece.id} is no event card, and only those go to a sideline."
                self.fault((TEAMS[team].value, SIDELINE, index), message)

    def mapping(
        self, given: object, path: Path, keys: tuple[str, ...], reported: tuple[str, ...]
    ) -> Mapping[str, Any]:
        if not isinstance(given, Mapping):
            if given is not None:
                self.fault(path, f"This must be a mapping, with keys from: {', '.join(keys)}.")
            return {}
        for key in given:
            if key in keys or key in reported:
                continue
            if key not in DECK_ZONES:
                message = f"There is no such key.{did_you_mean(str(key), keys)}"
            elif self.table.shared:
                message = "A shared deck and its discard pile stand beside the teams."
            else:
                message = "With own decks, the deck and the discard pile stand under each team."
            self.fault((*path, str(key)), message)
        return given

    def number(self, given: Mapping[str, Any], path: Path, least: int, most: int) -> int:
        number = given.get(str(path[-1]), least)
        if type(number) is int and least <= number <= most:
            return number
        self.fault(path, f"This must be a whole number from {least} to {most:,}.")
        return least

    def places(self, given: Mapping[str, Any], path: Path) -> list[int]:
        places, hand = given.get("borrowed") or [], given.get("hand")
        size = len(hand) if isinstance(hand, list | tuple) else 0
        if isinstance(places, list) and all(type(n) is int and 1 <= n <= size for n in places):
            return places
        self.fault(path, "This must be a list of places in the hand, counted from 1.")
        return []

    def zone(
        self, given: Mapping[str, Any], path: Path, owner: int, borrowed: list[int] | None = None
    ) -> list[Piece]:
        listed = given.get(str(path[-1]))
        if not isinstance(listed, list | tuple):
            if listed is not None:
                self.fault(path, "This must be a list of card ids.")
            return []
        most = limits.DECK_CARDS * (1 if self.table.shared else 2)
        if len(self.pieces) + len(listed) > most:
            self.fault(path, f"The position has more than the limit of {most:,} cards.", "limit")
            return []
        pieces = []
        for index, card in enumerate(listed):
            if isinstance(card, str) and card in self.ids:
                lent = borrowed is not None and index + 1 in borrowed
                pieces.append(make_piece(self.cards[card], 1 - owner if lent else owner))
                continue
            # Suggestions are slow, and a file with hundreds of faults needs none.
            ids = [each.id for each in self.cards] if len(self.problems) < 20 else []
            message = f"No card has the id {card!r:.60}.{did_you_mean(str(card), ids)}"
            self.fault((*path, index), message, "unknown-card")
        self.pieces += pieces
        return pieces
