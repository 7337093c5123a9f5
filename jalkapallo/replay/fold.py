"""Folding stored events onto a table, with no scripts and no random numbers.

Each event becomes a call of the `Table` method that made it in the live match. The table records
what it is told, so comparing that record with the stored line checks every field at once. What
is checked here is that an event is possible on the table; whether the rules lead to it is for
`verify` to say.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from jalkapallo import limits
from jalkapallo.catalog.formats.values import shown
from jalkapallo.engine.events import FIELDS, as_seen_by, to_dict
from jalkapallo.engine.moves import Move
from jalkapallo.engine.rules.flow import regular_attacks
from jalkapallo.engine.state.constants import DECK, DISCARD, HAND, NOBODY, WAITING
from jalkapallo.engine.state.history import Record
from jalkapallo.engine.state.pieces import UNKNOWN, Piece, by_id
from jalkapallo.replay.fields import Entry
from jalkapallo.replay.header import Header
from jalkapallo.replay.kick_off import PieceMaker, first_table, plain_piece
from jalkapallo.replay.lines import Damage

_AT_ANY_TIME = ("shuffled", "reseeded")
_BETWEEN_ATTACKS = ("attack_started", "match_ended")


class _Impossible(Exception):
    """Why an event cannot happen on the table as it is."""


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise _Impossible(otherwise)


class Fold:
    """A table that is told one stored line at a time. After `Damage` it is of no more use."""

    def __init__(self, header: Header, make: PieceMaker = plain_piece) -> None:
        self.table = first_table(header, make)
        self._cards = {card.id: card for card in header.cards}
        self._make = make
        self._known_cards = 0
        self._viewer = header.viewer
        self._last_attack = regular_attacks(header.variant) + 2 * header.variant.extra_attacks
        self._last_half = header.variant.halves + 1
        self._in_attack = header.position is not None
        self._stand_ins: dict[str, Piece] = {}
        self._stored: Mapping[str, Any] = {}
        self._folds: dict[str, Callable[..., None]] = {
            kind: getattr(self, f"_{kind}") for kind in FIELDS
        }

    def apply(self, entry: Entry) -> Record:
        """Tell the table of a move or an event, and give the record that it made."""
        kind, self._stored = entry.kind, entry.stored
        log = self.table.log
        try:
            if kind not in _AT_ANY_TIME and self._in_attack == (kind in _BETWEEN_ATTACKS):
                raise _Impossible(
                    "the attack has not ended" if self._in_attack else "no attack is on"
                )
            self._folds[kind](*entry.fields)
            if self._viewer != NOBODY:
                seen = as_seen_by(self._viewer, log[-1:])
                _require(seen, "it is the other team's secret")
                log[-1] = seen[0]
            if log[-1] != entry.record:
                made = to_dict(log[-1])
                if made != entry.stored:
                    raise _Impossible(_difference(made, entry.stored))
                entry.record = log[-1]
        except _Impossible as reason:
            raise Damage("bad-event", f'This "{kind}" is impossible: {reason}.') from None
        return log[-1]

    # Finding the cards

    def _named(self, card: object) -> Piece:
        """A stand-in, for an event that only tells of a card and so does not say which copy."""
        piece = self._stand_ins.get(card) if isinstance(card, str) else None
        if piece is None:
            piece = self._new(card, NOBODY)
            self._stand_ins[piece.id] = piece
        return piece

    def _new(self, card: object, owner: int) -> Piece:
        if not isinstance(card, str) or card not in self._cards:
            raise _Impossible(f"the match has no card {shown(card)}")
        return self._make(self._cards[card], owner)

    def _turned_up(self, card: object, owner: object) -> Piece:
        """A card that comes into sight in a one-team log."""
        if self.table.shared:
            return self._new(card, NOBODY)
        _require(owner in ("home", "away"), "it does not say whose deck the card is from")
        return self._new(card, int(owner == "away"))

    def _is_hidden(self, zone: str, team: int) -> bool:
        return self._viewer != NOBODY and (zone == DECK or (zone == HAND and team != self._viewer))

    def _check_holder(self, zone: str, team: int) -> None:
        nobodys = self.table.shared and zone in (DECK, DISCARD)
        if nobodys != (team == NOBODY):
            raise _Impossible(f"that {zone} belongs to {'neither' if nobodys else 'one'} team")

    def _place(self, zone: str, team: int, index: int | None, card: str | None) -> int:
        """The index of the card. If it is face down, it takes the place of the last one."""
        self._check_holder(zone, team)
        pieces = self.table.zone(zone, team)
        if pieces and self._is_hidden(zone, team):
            if card is not None:
                pieces[-1] = self._turned_up(card, self._stored.get("owner"))
            return len(pieces) - 1
        if index is None or index >= len(pieces):
            raise _Impossible(f"there is no card at that place in the {zone}")
        if zone == WAITING:
            _require(self.table.waiting_teams[index] == team, "the other team played that card")
        return index

    def _check_known(self, team: int) -> None:
        known = len(self.table.known[team])
        _require(known <= len(self.table.hands[team]), "more cards are seen than the hand holds")
        # A short line can make the table go through all of them, so their sum is bounded.
        self._known_cards += known
        if self._known_cards > limits.LOG_KNOWN_CARDS:
            most = limits.LOG_KNOWN_CARDS
            raise Damage(
                "limit", f"The events go through more than the limit of {most:,} shown cards."
            )

    # The events, by their stored names

    def _move(self, team: int, move: Move, private: bool) -> None:
        if move.card is not None:
            self._named(move.card)
        self.table.note(("move", team, move, private))

    def _shuffled(self, team: int, cards: list[object], from_discard: bool) -> None:
        table = self.table
        self._check_holder(DECK, team)
        _require(not (from_discard and table.decks[team]), "the deck is not empty")
        source = table.piles[team] if from_discard else table.decks[team]
        _require(len(cards) == len(source), "the number of cards is wrong")
        if self._viewer != NOBODY:
            table.shuffled(team, [UNKNOWN] * len(source), from_discard)
            return
        copies: dict[str, list[Piece]] = {}
        for piece in source:
            copies.setdefault(piece.id, []).append(piece)
        try:
            order = [copies[str(card)].pop() for card in cards]
        except LookupError:
            raise _Impossible("these are not the cards that were there") from None
        table.shuffled(team, order, from_discard)

    def _reseeded(self, seed: int | None) -> None:
        _require(seed is not None or self._viewer != NOBODY, "it has no seed")
        self.table.note(("reseeded", seed))

    def _attack_started(self, team: int, number: int, half: int) -> None:
        _require(not self.table.over, "the match is over")
        _require(number == self.table.attack_number + 1, "it is not the next attack")
        _require(number <= self._last_attack, "the variant has no more attacks")
        _require(1 <= half <= self._last_half, "the variant has no such half")
        self._in_attack = True
        self.table.attack_started(team, number, half)

    def _drew(self, team: int, cards: list[object]) -> None:
        pieces = self.table.decks[team][: len(cards)]
        _require(cards and len(pieces) == len(cards), "the number of cards is wrong")
        if team == self._viewer:
            pieces = [self._new(card, self.table.deck_team(team)) for card in cards]
        self.table.drew(team, pieces)

    def _hand_discarded(self, team: int, cards: list[object]) -> None:
        hand = self.table.hands[team]
        _require(cards and len(cards) == len(hand), "the number of cards is wrong")
        if self._is_hidden(HAND, team):
            owners: Any = self._stored.get("owners", cards)
            _require(isinstance(owners, list) and len(owners) == len(cards), "owners is wrong")
            hand = list(map(self._turned_up, cards, owners))
        self.table.hand_discarded(team, by_id(hand))

    def _turn_started(self, team: int, turn: int) -> None:
        self.table.turn_started(team, turn)

    def _declared(self, team: int) -> None:
        self.table.goal_declared(team)

    def _played(self, team: int, card: str | None, index: int | None, moment: str | None) -> None:
        _require(card is not None, "it names no card")
        self.table.played(team, self._place(HAND, team, index, card), moment)
        self._check_known(team)

    def _fielded(self, team: int, card: str | None) -> None:
        _require(self.table.waiting, "no card is waiting")
        self.table.fielded()

    def _spent(self, team: int, card: str | None) -> None:
        _require(self.table.waiting, "no card is waiting")
        self.table.spent()

    def _triggered(self, team: int, card: str | None, moment: str) -> None:
        self.table.note(("triggered", team, self._named(card), moment))

    def _cancelled(self, team: int, card: str | None, moment: str, by: str) -> None:
        piece = self._named(card) if moment == "plays" else None
        self.table.note(("cancelled", team, piece, moment, self._named(by)))

    def _moved(
        self,
        team: int,
        card: str | None,
        zone: str,
        index: int | None,
        to: str,
        to_team: int,
        private: bool,
    ) -> None:
        self._check_holder(to, to_team)
        _require(not private or (zone, to) == (DECK, HAND), "only a card from a deck is private")
        _require(card is not None or (private and self._is_hidden(to, to_team)), "it names no card")
        self.table.moved(zone, team, self._place(zone, team, index, card), to, to_team, private)
        if self._is_hidden(to, to_team):
            self.table.hands[to_team][-1] = UNKNOWN  # the table keeps count of what is known
        if zone == HAND:
            self._check_known(team)

    def _bonus_given(
        self, team: int, card: str | None, zone: str, index: int | None, attack: int, defence: int
    ) -> None:
        self.table.bonus_given(zone, team, self._place(zone, team, index, card), attack, defence)

    def _rolled(self, team: int, roll: int) -> None:
        self.table.note(("rolled", team, roll))

    def _looked(self, team: int, cards: list[object], zone: str, holder: int) -> None:
        self._check_holder(zone, holder)
        _require(
            0 < len(cards) <= len(self.table.zone(zone, holder)), "the number of cards is wrong"
        )
        self.table.looked(team, list(map(self._named, cards)), zone, holder)
        self._check_known(holder)

    def _chose(self, team: int, card: str | None, zone: str, holder: int) -> None:
        if card is not None:
            self._check_holder(zone, holder)
        self.table.chose(team, None if card is None else self._named(card), zone, holder)
        self._check_known(holder)

    def _revealed(self, team: int, cards: list[object]) -> None:
        hand = self.table.hands[team]
        _require(len(cards) == len(hand), "the number of cards is wrong")
        self.table.revealed(
            team, list(map(self._named, cards)) if self._is_hidden(HAND, team) else hand
        )
        self._check_known(team)

    def _booked(self, team: int, colour: str) -> None:
        self.table.booked(team, colour)

    def _yellows_returned(self, team: int) -> None:
        self.table.yellows_returned(team)

    def _counted(self, team: int, attack: int, defence: int) -> None:
        self.table.note(("counted", team, attack, defence))

    def _goal(self, team: int) -> None:
        self.table.goal(team)

    def _attack_ended(self, team: int, ending: str, cards: list[object] | None) -> None:
        self._in_attack = False
        self.table.attack_ended(ending, None if cards is None else list(map(self._named, cards)))

    def _match_ended(self, home: int, away: int) -> None:
        _require(not self.table.over, "the match is over")
        self.table.match_ended()


def _difference(made: Mapping[str, Any], stored: Mapping[str, Any]) -> str:
    key = next(
        k for k in (*made, *stored) if k not in made or k not in stored or made[k] != stored[k]
    )
    if key not in made:
        return f"it has no field {shown(key)}"
    if isinstance(made[key], list):
        return f"the lines before it lead to other {key}"
    return f"by the lines before it, {key} is {shown(made[key])}, not {shown(stored.get(key))}"
