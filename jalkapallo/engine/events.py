"""Every event: its fields as logs store them, who may see each, and what it changes.

Those that `Table` has a method for are made by that method. Any other is made to `happen`.
"""

# Not compiled: its classes are made from their annotations.

from collections.abc import Iterable
from typing import Annotated, Any

from jalkapallo.engine.fields import (
    HOLDER_NAMES,
    Card,
    CardOrNone,
    Cards,
    CardsOrNone,
    Count,
    Ending,
    Flag,
    Holder,
    Index,
    Moment,
    MomentOrNone,
    Move,
    Points,
    Roll,
    Seed,
    Team,
    Time,
    Zone,
    one_of,
)
from jalkapallo.engine.records import Own, Public, Record, Secret, Seen, event
from jalkapallo.engine.state.abilities import LIMITS, UsedUp, next_number, set_counters
from jalkapallo.engine.state.constants import (
    DECK,
    DECK_TOP,
    FORMATION,
    HAND,
    NOBODY,
    SIDELINE,
    WAITING,
)
from jalkapallo.engine.state.effects import CARD_MOVES, HALF_ENDS, PASSED_OVER, TURN_ENDS
from jalkapallo.engine.state.extra_attacks import ExtraAttack, next_order
from jalkapallo.engine.state.lasting import KEPT, NO_STEP, TEAM_PIECES, Lasting, Mark
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.state.table import Table, with_team
from jalkapallo.script.zones import ZONES

# A card gets into any other zone by an event of its own.
_DESTINATIONS = [DECK_TOP, *(zone for zone in ZONES if zone not in (WAITING, SIDELINE))]


def _owner(card: Piece) -> dict[str, Any]:
    """With own decks, a card that leaves a hand shows whose pile it belongs to."""
    return {} if card.owner == NOBODY else {"owner": HOLDER_NAMES[card.owner]}


# What comes from outside the rules


@event("move")
class MoveMade(Record):
    team: Public[Team]
    move: Public[Move]
    private: Public[Flag]

    def noticed_by(self, team: int) -> bool:
        """Declining to play a referee card leaves no trace for the other team."""
        return team == self.team or not self.private


@event("reseeded")
class Reseeded(Record):
    seed: Secret[Seed]


@event("resigned")
class Resigned(Record):
    team: Public[Team]

    def change(self, table: Table) -> None:
        table.resigned = self.team


# Attacks and turns


@event("attack_started")
class AttackStarted(Record):
    team: Public[Team]
    number: Public[Count]
    half: Public[Count]


@event("turn_started")
class TurnStarted(Record):
    team: Public[Team]
    turn: Public[Count]


@event("declared")
class Declared(Record):
    team: Public[Team]

    def happen(self, table: Table) -> None:
        table.goal_declared(self.team)


@event("counted")
class Counted(Record):
    team: Public[Team]
    attack: Public[Points]
    defence: Public[Points]

    def happen(self, table: Table) -> None:
        table.counted(self.team, self.attack, self.defence)


@event("goal")
class Goal(Record):
    team: Public[Team]

    def change(self, table: Table) -> None:
        table.goals = with_team(table.goals, self.team, table.goals[self.team] + 1)


@event("attack_ending")
class AttackEnding(Record):
    """Only in a match in which the end of an attack is a moment, which comes next."""

    team: Public[Team]
    ending: Public[Ending]

    def change(self, table: Table) -> None:
        table.discard_waiting()


@event("extra_attack")
class ExtraAttackGot(Record):
    team: Public[Team]

    def change(self, table: Table) -> None:
        table.start(TEAM_PIECES[self.team], ExtraAttack(self.team, next_order(table.effects)))


@event("attack_ended")
class AttackEnded(Record):
    team: Public[Team]
    ending: Public[Ending]
    cards: Public[CardsOrNone]  # those of a loop


@event("match_ended")
class MatchEnded(Record):
    home: Public[Count]
    away: Public[Count]

    def change(self, table: Table) -> None:
        table.over = True


# Cards that move


@event("shuffled")
class Shuffled(Record):
    team: Public[Holder]
    cards: Secret[Cards]
    from_discard: Public[Flag]


@event("drew")
class Drew(Record):
    team: Public[Team]
    cards: Own[Cards]


@event("hand_discarded")
class HandDiscarded(Record):
    team: Public[Team]
    cards: Public[Cards]

    def to_dict(self) -> dict[str, Any]:
        owners = [HOLDER_NAMES[card.owner] for card in self.cards if card.owner != NOBODY]
        return Record.to_dict(self) | ({"owners": owners} if owners else {})


@event("played")
class Played(Record):
    team: Public[Team]
    card: Public[Card]
    index: Own[Index]  # a place in the hand tells how long the card was held
    answering: Public[MomentOrNone]

    def to_dict(self) -> dict[str, Any]:
        return Record.to_dict(self) | _owner(self.card)


@event("fielded")
class Fielded(Record):
    team: Public[Team]
    card: Public[Card]


@event("spent")
class Spent(Record):
    team: Public[Team]
    card: Public[Card]


@event("moved")
class Moved(Record):
    team: Public[Holder]
    card: Annotated[Card, Seen(lambda moved, team: moved.shows_its_card(team))]
    zone: Public[Zone]
    index: Annotated[Index, Seen(lambda moved, team: ZONES[moved.zone].open_to(team, moved.team))]
    to: Public[Annotated[str, one_of(*_DESTINATIONS)]]
    to_team: Public[Holder]
    private: Public[Flag]

    def shows_its_card(self, team: int) -> bool:
        return not self.private or (HAND, team) in ((self.zone, self.team), (self.to, self.to_team))

    def to_dict(self) -> dict[str, Any]:
        return Record.to_dict(self) | _owner(self.card)


@event("made")
class Made(Record):
    team: Public[Team]
    card: Public[Card]
    zone: Public[Annotated[str, one_of(HAND, FORMATION)]]

    def change(self, table: Table) -> None:
        table.put_new(self.card, self.zone, self.team)


@event("turned_up")
class TurnedUp(Record):
    team: Public[Team]
    card: Public[CardOrNone]
    holder: Public[Holder]


# What lasts


@event("turn_ended")
class TurnEnded(Record):
    team: Public[Team]

    def change(self, table: Table) -> None:
        table.mover = NOBODY
        table.time_comes(TURN_ENDS)


@event("half_ended")
class HalfEnded(Record):
    half: Public[Count]

    def change(self, table: Table) -> None:
        table.time_comes(HALF_ENDS)


@event("set_up")
class SetUp(Record):
    team: Public[Team]
    card: Public[Card]
    step: Public[Count]
    until: Public[Time]
    this: Public[Index]  # as `Table.place_in_play` counts
    it: Public[Index]

    def change(self, table: Table) -> None:
        this, it = table.at_place(self.this), table.at_place(self.it)
        number = next_number(table, self.team)
        effect = Lasting(
            self.team, self.card, self.until, this, it, self.step, number, (0, 0), False
        )
        table.start(TEAM_PIECES[self.team], effect)
        table.listening = table.formations_listen = -1


@event("team_bonus_given")
class TeamBonusGiven(Record):
    team: Public[Team]
    attack: Public[Points]
    defence: Public[Points]
    until: Public[Time]
    by: Public[Card]
    this: Public[Index]

    def change(self, table: Table) -> None:
        piece, points = TEAM_PIECES[self.team], (self.attack, self.defence)
        if self.until == "attack":
            table.add_given(piece, *points, self.by.id)
        else:
            this, number = table.at_place(self.this), next_number(table, self.team)
            effect = Lasting(
                self.team, self.by, self.until, this, None, NO_STEP, number, points, False
            )
            table.start(piece, effect)


@event("ran_out")
class RanOut(Record):
    team: Public[Team]
    number: Public[Count]
    per: Public[Annotated[str, one_of(*LIMITS)]]

    def change(self, table: Table) -> None:
        if self.per != "match":
            table.start(TEAM_PIECES[self.team], UsedUp(self.number, self.per))
            return
        for effect in table.set_up(self.team):
            if effect.number == self.number:
                table.end(TEAM_PIECES[self.team], effect)


class AboutACardInPlay(Record):
    """Its first fields are `team`, `card`, `zone` and `index`, by which a replay finds the card."""

    __slots__ = ()


@event("sidelined")
class Sidelined(AboutACardInPlay):
    team: Public[Team]
    card: Public[Card]
    zone: Public[Annotated[str, one_of(WAITING, FORMATION)]]
    index: Public[Count]
    until: Public[Annotated[str, one_of("half", "match")]]

    def change(self, table: Table) -> None:
        del table.zone(self.zone, self.team)[self.index]
        if self.zone == WAITING:
            del table.waiting_teams[self.index]
        else:
            table.expire(CARD_MOVES, [self.card])
        table.put_on_sideline(self.team, self.card, self.until)


@event("kept")
class Kept(AboutACardInPlay):
    team: Public[Team]
    card: Public[Card]
    zone: Public[Annotated[str, one_of(FORMATION)]]
    index: Public[Count]

    def change(self, table: Table) -> None:
        table.start(self.card, Mark(KEPT, CARD_MOVES | PASSED_OVER))


@event("used")
class Used(AboutACardInPlay):
    team: Public[Team]
    card: Public[Card]
    zone: Public[Annotated[str, one_of(FORMATION, SIDELINE)]]
    index: Public[Count]
    sentence: Public[Index]  # which of its triggers, unless it is its ability
    per: Public[Annotated[str, one_of(*LIMITS)]]

    def change(self, table: Table) -> None:
        table.start(self.card, UsedUp(self.sentence, self.per))


@event("counters_changed")
class CountersChanged(AboutACardInPlay):
    team: Public[Team]
    card: Public[Card]
    zone: Public[Annotated[str, one_of(WAITING, FORMATION, SIDELINE)]]
    index: Public[Count]
    counters: Public[Count]

    def change(self, table: Table) -> None:
        set_counters(table, self.card, self.counters)


@event("bonus_timed")
class BonusTimed(AboutACardInPlay):
    team: Public[Team]
    card: Public[Card]
    zone: Public[Annotated[str, one_of(WAITING, FORMATION)]]
    index: Public[Count]
    attack: Public[Points]
    defence: Public[Points]
    until: Public[Time]
    by: Public[Card]
    this: Public[Index]

    def change(self, table: Table) -> None:
        this, points = table.at_place(self.this), (self.attack, self.defence)
        effect = Lasting(self.team, self.by, self.until, this, None, NO_STEP, 0, points, True)
        table.start(self.card, effect)


# What else scripts do


@event("triggered")
class Triggered(Record):
    team: Public[Team]
    card: Public[Card]
    moment: Public[Moment]


@event("cancelled")
class Cancelled(Record):
    team: Public[Team]
    card: Public[CardOrNone]
    moment: Public[Moment]
    by: Public[Card]


@event("withstood")
class Withstood(Record):
    team: Public[Team]
    card: Public[Card]
    by: Public[Card]


@event("bonus_given")
class BonusGiven(Record):
    team: Public[Team]
    card: Public[Card]
    zone: Public[Annotated[str, one_of(WAITING, FORMATION)]]
    index: Public[Count]
    attack: Public[Points]
    defence: Public[Points]


@event("rolled")
class Rolled(Record):
    team: Public[Team]
    roll: Public[Roll]


@event("looked")
class Looked(Record):
    team: Public[Team]
    cards: Public[Cards]  # the other team notices only a look into its own hand
    zone: Public[Annotated[str, one_of(DECK, HAND)]]
    holder: Public[Holder]

    def noticed_by(self, team: int) -> bool:
        return team == self.team or ZONES[self.zone].open_to(team, self.holder)

    def change(self, table: Table) -> None:
        if self.zone == HAND:
            table.learn(self.holder, self.cards)


@event("chose")
class Chose(Record):
    team: Public[Team]
    card: Public[CardOrNone]
    zone: Public[Zone]
    holder: Public[Holder]

    def happen(self, table: Table) -> None:
        table.chose(self.team, self.card, self.zone, self.holder)


@event("picked")
class Picked(Record):
    """With nobody asked: at random, or else as the newest or the oldest."""

    team: Public[Team]
    card: Public[Card]
    zone: Public[Zone]
    holder: Public[Holder]
    at_random: Public[Flag]

    def change(self, table: Table) -> None:
        if self.zone == HAND:
            table.learn(self.holder, [self.card])


@event("revealed")
class Revealed(Record):
    team: Public[Team]
    cards: Public[Cards]

    def change(self, table: Table) -> None:
        table.learn(self.team, self.cards)


@event("booked")
class Booked(Record):
    team: Public[Team]
    colour: Public[Annotated[str, one_of("yellow", "red")]]

    def change(self, table: Table) -> None:
        if self.colour == "yellow":
            table.yellows = with_team(table.yellows, self.team, table.yellows[self.team] + 1)
        else:
            table.reds = with_team(table.reds, self.team, table.reds[self.team] + 1)


@event("yellows_returned")
class YellowsReturned(Record):
    team: Public[Team]

    def change(self, table: Table) -> None:
        table.yellows = with_team(table.yellows, self.team, 0)


class Event:
    """A fact in a match's log. The keys of `to_dict()` are attributes too: `event.team`."""

    __slots__ = ("_record",)

    def __init__(self, record: Record) -> None:
        self._record = record

    @property
    def type(self) -> str:
        """The stable name of what happened, such as `played` or `goal`."""
        return self._record.type

    def to_dict(self) -> dict[str, Any]:
        """The event as a log stores it."""
        return self._record.to_dict()

    def __getattr__(self, name: str) -> Any:
        fields = {} if name.startswith("_") else self.to_dict()
        if name not in fields:
            raise AttributeError(f"This event has no {name!r}.")
        return fields[name]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self.to_dict().items())
        return f"Event({fields})"


def events_of(records: Iterable[Record]) -> tuple[Event, ...]:
    return tuple(Event(record) for record in records if not isinstance(record, MoveMade))


def moves_of(records: Iterable[Record]) -> tuple[Move, ...]:
    return tuple(record.move for record in records if isinstance(record, MoveMade))
