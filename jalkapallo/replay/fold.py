"""Folding stored events onto a table, with no scripts and no random numbers.

Each event changes the table as it did in the live match. The table logs what it is told, so
comparing that with the stored line checks every field at once. What is checked here is that an
event is possible on the table; whether the rules lead to it is for `verify` to say.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import singledispatchmethod
from typing import Any

import attrs

from jalkapallo import limits
from jalkapallo.catalog.formats.values import shown
from jalkapallo.engine import events
from jalkapallo.engine.match_cards import make_piece
from jalkapallo.engine.records import Record, as_record
from jalkapallo.engine.rules.flow import regular_attacks
from jalkapallo.engine.state.constants import DECK, DECK_TOP, HAND, NOBODY, OUT, WAITING
from jalkapallo.engine.state.extra_attacks import next_attacker
from jalkapallo.engine.state.pieces import UNKNOWN, Piece, by_id
from jalkapallo.replay.causes import Cause, Causes
from jalkapallo.replay.entries import Entry, impossible
from jalkapallo.replay.header import Header
from jalkapallo.replay.kick_off import first_table, plain_piece
from jalkapallo.replay.lines import Damage
from jalkapallo.script.moments import MOMENTS
from jalkapallo.script.zones import ZONES

_AT_ANY_TIME = (events.Shuffled, events.Reseeded)
_IN_AN_ATTACK = (
    *(events.TurnStarted, events.Declared, events.Counted, events.Goal),
    *(events.AttackEnding, events.AttackEnded),
)
_BETWEEN_ATTACKS = (events.AttackStarted, events.HalfEnded, events.MatchEnded)


class _Impossible(Exception):
    """Why an event cannot happen on the table as it is."""


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise _Impossible(otherwise)


class Fold:
    """A table that is told one stored line at a time. After `Damage` it is of no more use."""

    def __init__(self, header: Header, *, scripts: bool = False) -> None:
        """With `scripts`, pieces have theirs, so that points and causes can be worked out."""
        make = make_piece if scripts else plain_piece
        self._causes = Causes() if scripts else None
        self.cause: Cause | None = None  # of the last record
        self.table = first_table(header, make)
        self._ids = {card.id for card in header.cards}
        self._make = make
        self._known_cards = 0
        self._viewer = header.viewer
        self._last_attack = regular_attacks(header.variant) + 2 * header.variant.extra_attacks
        self._last_half = header.variant.halves + 1
        self._in_attack = header.position is not None
        self._stored: Mapping[str, Any] = {}
        self._tell = self._fold  # binding it takes longer than most events

    def apply(self, entry: Entry) -> Record:
        """Tell the table of a move or an event, and give the record that it made."""
        told, self._stored = entry.told, entry.stored
        try:
            if self._is_untimely(type(told)):
                raise _Impossible(
                    "the attack has not ended" if self._in_attack else "no attack is on"
                )
            if self._causes is not None:
                self.cause = self._causes.of(told)
            self._tell(told)
            row = self.table.log[-1]
            if row is not entry.row and row != entry.row:
                entry.made, entry.row = self._agreed(as_record(row)), row
        except _Impossible as reason:
            raise impossible(told.type, reason) from None
        return entry.made

    def _is_untimely(self, kind: type[Record]) -> bool:
        if self._in_attack:
            return kind in _BETWEEN_ATTACKS
        if self.table.features.extended and not self.table.over:
            return kind in _IN_AN_ATTACK  # cards may answer the end of a half
        return kind not in _AT_ANY_TIME and kind not in _BETWEEN_ATTACKS

    def _agreed(self, made: Record) -> Record:
        if self._viewer != NOBODY:
            _require(made.noticed_by(self._viewer), "it is the other team's secret")
            made = made.seen_by(self._viewer)
        if (plain := made.to_dict()) != self._stored:
            raise _Impossible(_difference(plain, self._stored))
        return made

    # Finding the cards

    def _new(self, named: Piece, owner: int) -> Piece:
        _require(named is not UNKNOWN, "it names no card")
        return self._make(named.card, owner)

    def _turned_up(self, named: Piece, owner: object) -> Piece:
        """A card that comes into sight in a one-team log."""
        if self.table.shared:
            return self._new(named, NOBODY)
        _require(owner in ("home", "away"), "it does not say whose deck the card is from")
        return self._new(named, int(owner == "away"))

    def _is_hidden(self, zone: str, team: int) -> bool:
        return self._viewer != NOBODY and not ZONES[zone].open_to(self._viewer, team)

    def _check_holder(self, zone: str, team: int) -> None:
        nobodys = zone == OUT or (self.table.shared and ZONES[zone].of_a_deck)
        if nobodys != (team == NOBODY):
            raise _Impossible(f"that {zone} belongs to {'neither' if nobodys else 'one'} team")

    def _place(self, zone: str, team: int, index: int | None, named: Piece) -> int:
        """The index of the card. If it is face down, it takes the place of the last one."""
        self._check_holder(zone, team)
        pieces = self.table.zone(zone, team)
        if pieces and self._is_hidden(zone, team):
            return self._turn_up(pieces, named, self._stored.get("owner"))
        if index is None or index >= len(pieces):
            raise _Impossible(f"there is no card at that place in the {zone}")
        if zone == WAITING:
            _require(self.table.waiting_teams[index] == team, "the other team played that card")
        return index

    def _turn_up(self, pieces: list[Piece], named: Piece, owner: object) -> int:
        """Of hidden cards, only a made one is face up already. It leaves before its twins."""
        at = len(pieces) - 1
        if self.table.features.extended:
            made = [n for n, piece in enumerate(pieces) if piece.made and piece.id == named.id]
            if made:
                return made[0]
            while at >= 0 and pieces[at].made:
                at -= 1
            _require(at >= 0, "there is no such card")
        if named is not UNKNOWN:
            pieces[at] = self._turned_up(named, owner)
        return at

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

    # The events

    @singledispatchmethod
    def _fold(self, told: Record) -> None:
        """Only one that moves cards, or that may be impossible, needs a method below."""
        told.happen(self.table)

    @_fold.register
    def _move(self, told: events.MoveMade) -> None:
        card = told.move.card
        if card is not None and card not in self._ids:
            raise _Impossible(f"the match has no card {shown(card)}")
        told.happen(self.table)

    @_fold.register
    def _shuffled(self, told: events.Shuffled) -> None:
        table, team = self.table, told.team
        self._check_holder(DECK, team)
        _require(not (told.from_discard and table.decks[team]), "the deck is not empty")
        source = table.piles[team] if told.from_discard else table.decks[team]
        _require(len(told.cards) == len(source), "the number of cards is wrong")
        if self._viewer != NOBODY:
            table.shuffled(team, [UNKNOWN] * len(source), told.from_discard)
            return
        copies: dict[str, list[Piece]] = {}
        for piece in source:
            copies.setdefault(piece.id, []).append(piece)
        try:
            order = [copies[named.id].pop() for named in told.cards]
        except LookupError:
            raise _Impossible("these are not the cards that were there") from None
        table.shuffled(team, order, told.from_discard)

    @_fold.register
    def _reseeded(self, told: events.Reseeded) -> None:
        _require(told.seed is not None or self._viewer != NOBODY, "it has no seed")
        told.happen(self.table)

    @_fold.register
    def _attack_started(self, told: events.AttackStarted) -> None:
        _require(not self.table.over and self.table.resigned == NOBODY, "the match is over")
        extra = next_attacker(self.table.effects)
        is_next = told.number == self.table.attack_number + (extra == NOBODY)
        _require(is_next and extra in (NOBODY, told.team), "it is not the next attack")
        _require(told.number <= self._last_attack, "the variant has no more attacks")
        _require(1 <= told.half <= self._last_half, "the variant has no such half")
        self._in_attack = True
        self.table.attack_started(told.team, told.number, told.half)

    @_fold.register
    def _drew(self, told: events.Drew) -> None:
        pieces = self.table.decks[told.team][: len(told.cards)]
        _require(told.cards and len(pieces) == len(told.cards), "the number of cards is wrong")
        if told.team == self._viewer:
            pieces = [self._new(named, self.table.deck_team(told.team)) for named in told.cards]
        self.table.drew(told.team, pieces)

    @_fold.register
    def _hand_discarded(self, told: events.HandDiscarded) -> None:
        hand = self.table.hands[told.team]
        _require(told.cards and len(told.cards) == len(hand), "the number of cards is wrong")
        if self._is_hidden(HAND, told.team):
            owners: Any = self._stored.get("owners", told.cards)
            _require(isinstance(owners, list) and len(owners) == len(hand), "owners is wrong")
            left = hand.copy()
            turned = zip(told.cards, owners, strict=True)
            _require(UNKNOWN not in told.cards, "it names no card")
            hand = [left.pop(self._turn_up(left, named, owner)) for named, owner in turned]
        self.table.hand_discarded(told.team, by_id(hand))

    @_fold.register
    def _turn_started(self, told: events.TurnStarted) -> None:
        self.table.turn_started(told.team, told.turn)

    @_fold.register
    def _played(self, told: events.Played) -> None:
        index = self._place(HAND, told.team, told.index, told.card)
        self.table.played(told.team, index, told.answering)
        self._check_known(told.team)

    @_fold.register
    def _fielded(self, told: events.Fielded) -> None:
        _require(self.table.waiting, "no card is waiting")
        self.table.fielded()

    @_fold.register
    def _spent(self, told: events.Spent) -> None:
        _require(self.table.waiting, "no card is waiting")
        self.table.spent()

    @_fold.register
    def _moved(self, told: events.Moved) -> None:
        zone, to, private = told.zone, told.to, told.private
        to_zone = DECK if to == DECK_TOP else to
        self._check_holder(to_zone, told.to_team)
        is_unseen = (zone, to_zone) in ((DECK, HAND), (HAND, DECK), (DECK, DECK))
        _require(is_unseen or not private, "only a card from a deck is private, or one to a deck")
        is_secret = self._viewer != NOBODY and not told.shows_its_card(self._viewer)
        _require(told.card is not UNKNOWN or is_secret, "it names no card")
        index = self._place(zone, told.team, told.index, told.card)
        is_made = self.table.zone(zone, told.team)[index].made
        self.table.moved(zone, told.team, index, to, told.to_team, private)
        if self._is_hidden(to_zone, told.to_team) and not is_made:
            pieces = self.table.zone(to_zone, told.to_team)
            pieces[0 if to == DECK_TOP else -1] = UNKNOWN  # the table counts what is known
        if zone == HAND:
            self._check_known(told.team)

    @_fold.register
    def _bonus_given(self, told: events.BonusGiven) -> None:
        index = self._place(told.zone, told.team, told.index, told.card)
        source = self.cause.card.id if self.cause else None
        self.table.bonus_given(told.zone, told.team, index, told.attack, told.defence, source)

    @_fold.register
    def _about_a_card_in_play(self, about: events.AboutACardInPlay) -> None:
        told: Any = about
        index = self._place(told.zone, told.team, told.index, told.card)
        attrs.evolve(told, card=self.table.zone(told.zone, told.team)[index]).happen(self.table)

    @_fold.register
    def _set_up(self, told: events.SetUp) -> None:
        card = self._new(told.card, NOBODY)  # with its script
        events.SetUp(told.team, card, told.step, told.until, told.this, told.it).happen(self.table)

    @_fold.register
    def _made(self, told: events.Made) -> None:
        _require(self.table.count_made() < limits.MADE_CARDS, "no more cards can be made")
        piece = self._new(told.card, NOBODY).made_anew(self.table.deck_team(told.team))
        events.Made(told.team, piece, told.zone).happen(self.table)

    @_fold.register
    def _turned_up_top(self, told: events.TurnedUp) -> None:
        self._check_holder(DECK, told.holder)
        deck = self.table.decks[told.holder]
        _require(bool(deck) == (told.card is not None), "the number of cards is wrong")
        card = deck[0] if deck and self._viewer == NOBODY else told.card
        events.TurnedUp(told.team, card, told.holder).happen(self.table)

    @_fold.register
    def _looked(self, told: events.Looked) -> None:
        self._check_holder(told.zone, told.holder)
        there = self.table.zone(told.zone, told.holder)
        _require(0 < len(told.cards) <= len(there), "the number of cards is wrong")
        told.happen(self.table)
        self._check_known(told.holder)

    @_fold.register(events.Chose)
    @_fold.register(events.Picked)
    def _chose(self, told: events.Chose | events.Picked) -> None:
        if told.card is not None:
            self._check_holder(told.zone, told.holder)
        told.happen(self.table)
        self._check_known(told.holder)

    @_fold.register
    def _cancelled(self, told: events.Cancelled) -> None:
        about_a_card = MOMENTS[told.moment].about_a_card
        _require(about_a_card == (told.card is not None), "its card does not go with its moment")
        told.happen(self.table)

    @_fold.register
    def _revealed(self, told: events.Revealed) -> None:
        hand = self.table.hands[told.team]
        _require(len(told.cards) == len(hand), "the number of cards is wrong")
        cards = told.cards if self._is_hidden(HAND, told.team) else hand
        events.Revealed(told.team, by_id(cards)).happen(self.table)
        self._check_known(told.team)

    @_fold.register
    def _attack_ended(self, told: events.AttackEnded) -> None:
        self._in_attack = False
        self.table.attack_ended(told.ending, told.cards)

    @_fold.register
    def _resigned(self, told: events.Resigned) -> None:
        self._in_attack = False
        told.happen(self.table)

    @_fold.register
    def _match_ended(self, told: events.MatchEnded) -> None:
        _require(not self.table.over, "the match is over")
        events.MatchEnded(*self.table.goals).happen(self.table)


def _difference(made: Mapping[str, Any], stored: Mapping[str, Any]) -> str:
    key = next(
        k for k in (*made, *stored) if k not in made or k not in stored or made[k] != stored[k]
    )
    if key not in made:
        return f"it has no field {shown(key)}"
    if isinstance(made[key], list):
        return f"the lines before it lead to other {key}"
    return f"by the lines before it, {key} is {shown(made[key])}, not {shown(stored.get(key))}"
