"""The commentator, who has words for each kind of record."""

from __future__ import annotations

from collections.abc import Mapping
from functools import singledispatchmethod
from typing import Any

import attrs

from jalkapallo.cards.variant import Variant
from jalkapallo.engine import events
from jalkapallo.engine.moves import OPTIONS, TEAMS, Team
from jalkapallo.engine.questions import offer_of
from jalkapallo.engine.records import Record
from jalkapallo.engine.rules.flow import half_of
from jalkapallo.engine.state.constants import (
    DECK,
    DECK_TOP,
    DISCARD,
    FORMATION,
    HAND,
    NOBODY,
    PLAYER,
    REFEREE,
    WAITING,
)
from jalkapallo.engine.state.pieces import UNKNOWN, Piece
from jalkapallo.render.commentary.background import Background
from jalkapallo.render.commentary.phrases import PHRASES
from jalkapallo.render.commentary.words import Words, signed
from jalkapallo.replay.causes import Cause
from jalkapallo.script.prose.voice import HEADS

_ABOUT_MANY = (events.BonusGiven, events.Moved)


@attrs.frozen
class Line:
    """One thing that the commentator says.

    Attributes:
        move: How many moves have been made, as `Replay.position` counts them.
        team: Whom it is about, if either.
        type: That of the event that it tells of, or `move`, `half_started` or `sum`.
        text: Plain text. It holds the names of cards and teams, so escape it in a page.
        depth: How many referee cards are waiting.
        record: The place of the event among the moves and events, or -1 before the first.
    """

    move: int
    team: Team | None
    type: str
    text: str
    depth: int
    record: int


class Commentator:
    def __init__(self, variant: Variant, words: Words, background: Background) -> None:
        self.lines: list[Line] = []
        self._variant = variant
        self._words = words
        self._background = background
        self._moves = 0
        self._goals = [0, 0]
        self._half = self._number = 0
        self._ending_told = False
        self._resigner = NOBODY
        self._attacker = 0
        self._has_fielded = False  # in this turn, as its step 3
        self._dealing = False  # whether the hands are being refilled
        # For each waiting card: whether it is a referee card, and its record.
        self._waiting: list[tuple[bool, int]] = []
        self._declaring = self._last_answer = -1  # records
        self._last_pass: int | None = None
        self._put_back = -2  # the last record in which a card went under a deck
        self._depth = 0
        self._chosen = ("", 0)  # the last chosen card, and how many lines had then been said
        self._index = -1
        self._type = self._previous = ""
        self._cards: list[Piece] = []  # of the records that are told together
        self._tell = self._comment  # binding it takes longer than most events

    def start_from(self, position: Mapping[str, Any]) -> None:
        number = position.get("attack_number", 1)
        self._goals = [(position.get(team) or {}).get("goals", 0) for team in TEAMS]
        self._half = half_of(self._variant, number)
        self.tell(-1, [events.AttackStarted((number - 1) % 2, number, self._half)])

    def tell(self, index: int, run: list[Record]) -> None:
        self._previous, self._type, self._index = self._type, run[0].type, index
        self._cards = [each.card for each in run if isinstance(each, _ABOUT_MANY)]
        if self._type not in ("drew", "hand_discarded", "shuffled"):
            self._dealing = self._type == "attack_started"
        self._tell(run[0])

    def _say(self, key: str, team: int, count: int = 1, **parts: object) -> None:
        text = self._words.sentence(key, team, count, **parts)
        side = None if team == NOBODY else TEAMS[team]
        self.lines.append(Line(self._moves, side, self._type, text, self._depth, self._index))

    def _score(self) -> str:
        return f"{self._goals[0]}–{self._goals[1]}"

    def _stop_waiting(self, index: int = -1) -> None:
        self._depth -= self._waiting.pop(index)[0]

    @singledispatchmethod
    def _comment(self, event: Record) -> None:
        """An event that needs no method below is told by its phrase, filled in with its fields."""
        slots = {field.name: getattr(event, field.name) for field in event.fields}
        for name, value in slots.items():
            if value and isinstance(value, Piece | list):
                slots[name] = self._words.cards(value if isinstance(value, list) else [value])
        self._say(event.type, slots.pop("team", NOBODY), **slots)

    @_comment.register
    def _move(self, event: events.MoveMade) -> None:
        self._moves += 1
        if event.move == "declare":
            self._declaring = self._index
        if event.move == "pass" and not event.private:
            self._last_pass = self._index
        if event.private:
            if not self._variant.always_ask:  # or most of the report would be this
                self._say("decline", event.team)
        elif event.move == "pass" and self._has_fielded and not self._waiting:
            pass  # it lets an extra player go, which is no news
        elif not event.move.startswith(("play", "use", "choose")):  # those are told by what they do
            cause = self._background.causes.get(self._index)
            if cause is None:
                self._say(event.move, event.team)
            else:
                self._answer(event, cause)

    def _answer(self, event: events.MoveMade, cause: Cause) -> None:
        words, name = self._words, self._words.name(cause.card)
        if cause.step is None:
            self._say(f"{event.move} to", event.team, name=name)
        else:
            option = OPTIONS.index(event.move) if event.move in OPTIONS else 0
            offer = offer_of(cause.card, cause.step, words.lang)[option]
            key = "option" if event.move.verb == "option" else event.move
            self._say(f"{key} to offer", event.team, name=name, offer=offer)

    @_comment.register
    def _shuffled(self, event: events.Shuffled) -> None:
        if event.from_discard:
            self._say("reshuffled" if event.team == NOBODY else "reshuffled own", event.team)
        elif self._put_back == self._index - 1:
            self._say("shuffled in", event.team)

    @_comment.register
    def _attack_started(self, event: events.AttackStarted) -> None:
        self._attacker = event.team
        if event.half != self._half:
            self._half = event.half
            self._announce_half()
        key = "extra attack started" if event.number == self._number else "attack_started"
        self._number, self._ending_told = event.number, False
        self._say(key, event.team, number=event.number, score=self._score())

    def _announce_half(self) -> None:
        halves = self._variant.halves
        if self._half > halves:
            self._say("extra time", NOBODY)
        elif halves == 2:
            self._say("first half" if self._half == 1 else "second half", NOBODY)
        elif halves > 2:
            self._say("half", NOBODY, number=self._half)
        else:
            return
        self.lines[-1] = attrs.evolve(self.lines[-1], type="half_started")

    @_comment.register
    def _drew(self, event: events.Drew) -> None:
        words, cards = self._words, event.cards
        drawn = words.phrase("number", len(cards)) if self._dealing else words.cards(cards)
        self._say("drew", event.team, cards=drawn)

    @_comment.register
    def _turn_started(self, event: events.TurnStarted) -> None:
        """The moves tell whose turn it is."""
        self._has_fielded = False
        self._declaring = -1

    @_comment.register
    def _time_is_up(self, event: events.TurnEnded | events.HalfEnded | events.RanOut) -> None:
        """What comes next tells that too."""

    @_comment.register
    def _withstood(self, event: events.Withstood) -> None:
        name, by = self._words.name(event.card), self._words.name(event.by)
        self._say("withstood", event.team, name=name, by=by)

    @_comment.register
    def _sidelined(self, event: events.Sidelined) -> None:
        name, time = self._words.name(event.card), self._words.phrase(f"for {event.until}")
        self._say("sidelined", event.team, name=name, time=time)
        if event.zone == WAITING:
            self._stop_waiting(event.index)

    @_comment.register
    def _used(self, event: events.Used) -> None:
        if event.sentence is None:  # a trigger is told as it goes off
            self._say("used", event.team, name=self._words.name(event.card))

    @_comment.register
    def _counters_changed(self, event: events.CountersChanged) -> None:
        name, key = self._words.name(event.card), "counters" if event.counters else "no counters"
        self._say(key, event.team, event.counters, name=name, number=event.counters)

    @_comment.register
    def _team_bonus_given(self, event: events.TeamBonusGiven) -> None:
        words = self._words
        if points := self._points(event.attack, event.defence):
            if event.until != "attack":
                points += f" {words.phrase(f'for {event.until}')}"
            self._say(event.type, event.team, points=words.from_source(points, event.by.card))

    def _points(self, attack: int, defence: int) -> str:
        sizes = ("attack", attack), ("defence", defence)
        points = [self._words.phrase(stat, points=signed(size)) for stat, size in sizes if size]
        return self._words.listed(points) if points else ""

    @_comment.register
    def _kept(self, event: events.Kept) -> None:
        self._say("kept", event.team, name=self._words.name(event.card))

    @_comment.register
    def _set_up(self, event: events.SetUp) -> None:
        name = self._words.name(event.card)
        self._say("set_up", event.team, name=name, time=self._words.phrase(f"for {event.until}"))

    @_comment.register
    def _declared(self, event: events.Declared) -> None:
        if self._declaring < 0:  # a card has done it
            self._say("declare", event.team)
        elif self._last_answer > self._declaring:  # or else the move has told it
            self._say("attempt stands", event.team)

    @_comment.register
    def _played(self, event: events.Played) -> None:
        name = self._words.name(event.card)
        self._waiting.append((event.card.kind == REFEREE, self._index))
        if event.card.kind == REFEREE:
            self._last_answer = self._index
            self._depth += 1
            key = "played answer" if self._depth > 1 else "played referee"
            self._say(key, event.team, name=name)
        elif event.card.kind == PLAYER:
            # A script plays one while another card is waiting.
            self._has_fielded |= len(self._waiting) == 1
            stat = "attack" if event.team == self._attacker else "defence"
            points = self._words.phrase(stat, points=getattr(event.card.card, stat))
            self._say("played player", event.team, name=name, points=points)
        else:
            self._say("played event", event.team, name=name)

    @_comment.register
    def _fielded(self, event: events.Fielded) -> None:
        if event.card.kind != PLAYER:
            self._say("stayed", event.team, name=self._words.name(event.card))
        elif self._waiting and self._last_answer > self._waiting[-1][1]:
            self._say("joined", event.team, name=self._words.name(event.card))
        self._stop_waiting()

    @_comment.register
    def _spent(self, event: events.Spent) -> None:
        self._stop_waiting()

    @_comment.register
    def _triggered(self, event: events.Triggered) -> None:
        self._last_answer = self._index
        self._say("triggered", event.team, name=self._words.name(event.card))

    @_comment.register
    def _cancelled(self, event: events.Cancelled) -> None:
        key, by = f"cancelled {event.moment}", self._words.name(event.by)
        name = "" if event.card is None else self._words.name(event.card)
        self._say(key if key in PHRASES else "cancelled", event.team, name=name, by=by)

    @_comment.register
    def _moved(self, event: events.Moved) -> None:
        words, cards = self._words, self._cards
        if event.to not in (HAND, DISCARD) or (event.card.made and event.to == DISCARD):
            self._moved_elsewhere(event)
        elif event.to == DISCARD and event.zone == HAND:
            self._say("discarded", event.team, cards=words.cards(cards))
        elif event.to == DISCARD:
            if (self._previous, event.zone) != ("cancelled", WAITING):
                subject, place = words.cards(cards, "subject"), words.place(event.zone, event.team)
                self._say("removed", event.team, len(cards), subject=subject, place=place)
        elif event.team == event.to_team and event.zone in (FORMATION, WAITING):
            self._say("returned", event.team, len(cards), subject=words.cards(cards, "subject"))
        elif len(cards) == 1 and self._chosen == (event.card.id, len(self.lines)):
            self._say("taken chosen", event.to_team)
        else:
            place = words.place(event.zone, event.team, event.to_team)
            self._say("taken", event.to_team, cards=words.cards(cards), place=place)
        if event.zone == WAITING:
            self._stop_waiting(event.index or 0)

    def _moved_elsewhere(self, event: events.Moved) -> None:
        words, cards = self._words, self._cards
        vanishes = event.card.made and event.to != FORMATION
        subject = words.cards(cards, "subject")
        if UNKNOWN in cards:
            subject = words.phrase("number as subject", len(cards))
        team = event.to_team if event.to == FORMATION else event.team
        place = words.place(event.zone, event.team)
        stays_in = event.zone == DECK and event.to in (DECK, DECK_TOP)
        key = "vanished" if vanishes else f"moved {'within' if stays_in else 'to'} {event.to}"
        self._put_back = self._index if event.to == DECK else -2
        self._say(key, team, len(cards), subject=subject, place=place)

    @_comment.register
    def _made(self, event: events.Made) -> None:
        self._say(f"made in {event.zone}", event.team, name=self._words.name(event.card))

    @_comment.register
    def _turned_up(self, event: events.TurnedUp) -> None:
        if event.card is None:
            self._say("turned up nothing", event.team)
        else:
            place = self._words.place(DECK, event.holder, event.team)
            self._say("turned_up", event.team, cards=self._words.cards([event.card]), place=place)
            self._chosen = event.card.id, len(self.lines)

    @_comment.register
    def _bonus_given(self, event: events.BonusGiven | events.BonusTimed) -> None:
        words, cards = self._words, self._cards or [event.card]
        if listed := self._points(event.attack, event.defence):
            subject = words.cards(cards, "subject")
            if isinstance(event, events.BonusTimed):
                listed += f" {words.phrase(f'for {event.until}')}"
                listed = words.from_source(listed, event.by.card)
            elif cause := self._background.causes.get(self._index):
                listed = words.from_source(listed, cause.card.card)
            self._say("bonus_given", event.team, len(cards), subject=subject, points=listed)

    @_comment.register
    def _counted(self, event: events.Counted) -> None:
        self._say("counted", event.team, attack=event.attack, defence=event.defence)
        if sums := self._background.shots.get(self._index):
            self._type = "sum"
            self._say("attack sum", event.team, sum=self._words.added_up(sums[0]))
            self._say("defence sum", 1 - event.team, sum=self._words.added_up(sums[1]))

    @_comment.register
    def _looked(self, event: events.Looked) -> None:
        place = self._words.place(event.zone, event.holder, event.team)
        self._say("looked", event.team, cards=self._words.cards(event.cards), place=place)

    @_comment.register
    def _chose(self, event: events.Chose) -> None:
        if event.card is None and self._last_pass == self._index - 1:
            self.lines.pop()  # that pass did not end a turn
            self._say("chose no more", event.team)
        elif event.card is None:
            self._say("chose nothing", event.team)
        else:
            place = self._words.place(event.zone, event.holder, event.team)
            self._say("chose", event.team, cards=self._words.cards([event.card]), place=place)
            self._chosen = event.card.id, len(self.lines)

    @_comment.register
    def _rolled(self, event: events.Rolled) -> None:
        side = "heads" if event.roll >= HEADS else "tails"
        is_a_coin = self._index in self._background.causes
        self._say(side if is_a_coin else "rolled", event.team, roll=event.roll)

    @_comment.register
    def _picked(self, event: events.Picked) -> None:
        place = self._words.place(event.zone, event.holder, event.team)
        name = self._words.names([event.card])
        self._say(
            "picked at random" if event.at_random else "picked", event.team, name=name, place=place
        )

    @_comment.register
    def _revealed(self, event: events.Revealed) -> None:
        if event.cards:
            self._say("revealed", event.team, names=self._words.names(event.cards))
        else:
            self._say("revealed nothing", event.team)

    @_comment.register
    def _booked(self, event: events.Booked) -> None:
        self._say(event.colour, event.team)

    @_comment.register
    def _goal(self, event: events.Goal) -> None:
        self._goals[event.team] += 1
        self._say("goal", event.team, score=self._score())

    @_comment.register
    def _attack_ended(self, event: events.AttackEnding | events.AttackEnded) -> None:
        self._waiting.clear()
        self._depth = 0
        told, self._ending_told = self._ending_told, True
        if told:
            return
        if isinstance(event, events.AttackEnded) and event.ending == "loop" and event.cards:
            self._say("ended loop of", event.team, names=self._words.names(event.cards))
        elif event.ending != "goal":
            self._say(f"ended {event.ending}", event.team)

    @_comment.register
    def _resigned(self, event: events.Resigned) -> None:
        self._resigner, self._depth = event.team, 0
        self._say("resigned", event.team)

    @_comment.register
    def _match_ended(self, event: events.MatchEnded) -> None:
        winner = NOBODY if event.home == event.away else int(event.away > event.home)
        if self._resigner != NOBODY:
            winner = 1 - self._resigner
        score = f"{event.home}–{event.away}"
        self._say("drawn" if winner == NOBODY else "won", winner, score=score)
