"""What became of each card in a match, and the match in which it mattered most."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from jalkapallo.engine import events
from jalkapallo.engine.access import game_of
from jalkapallo.engine.match import Match
from jalkapallo.engine.records import Record
from jalkapallo.engine.state.constants import ATTACK, DEFENCE, WAITING
from jalkapallo.engine.state.pieces import Piece

_EFFECTS = (
    events.Drew,
    events.Moved,
    events.Made,
    events.TurnedUp,
    events.ExtraAttackGot,
    events.BonusGiven,
    events.Booked,
    events.Goal,
    events.Cancelled,
    events.Revealed,
    events.Looked,
)

# A card that took effect: itself, its team, and the number of the move that played it.
_Play: TypeAlias = tuple[Piece, int, int]


class Highlight(NamedTuple):
    rank: int
    seed: int
    move: int


class Usage(NamedTuple):
    """Card ids, once for each time it happened."""

    drawn: list[str]
    played: list[str]
    stuck: list[str]
    cancelled: list[str]
    no_effect: list[str]
    highlights: dict[str, tuple[int, int]]  # the rank and the move of each card's best play


def usage_of(match: Match, records: Sequence[Record]) -> Usage:
    usage = Usage([], [], [], [], [], {})
    home, away = match.score
    waiting: list[_Play] = []
    idle: list[Piece] = []  # those of the waiting cards that have done nothing yet
    plays: list[_Play] = []  # of this attack
    margin: int | None = None
    moves = scorer = 0
    for record in records:
        if isinstance(record, events.MoveMade):
            moves += 1
        elif isinstance(record, events.Played):
            if record.answering is None:  # `play it` is an effect of the card below
                _credit(waiting, idle)
            usage.played.append(record.card.id)
            waiting.append((record.card, record.team, moves))
            idle.append(record.card)
        elif isinstance(record, (events.Fielded, events.Spent)):
            if isinstance(record, events.Spent) and record.card in idle:
                usage.no_effect.append(record.card.id)
            else:
                plays.append(waiting[-1])
            _credit(waiting, idle)
            waiting.pop()
        elif isinstance(record, _EFFECTS):
            _credit(waiting, idle)
            if isinstance(record, events.Drew):
                usage.drawn.extend([piece.id for piece in record.cards])
            elif isinstance(record, events.Goal):
                scorer = record.team
            elif isinstance(record, events.Cancelled) and record.card and record.moment == "plays":
                usage.cancelled.append(record.card.id)
            elif isinstance(record, events.Moved) and record.zone == WAITING:
                assert record.index is not None  # only a team's own records hide it
                gone = waiting.pop(record.index)
                if record.index == len(waiting):  # by its own script
                    plays.append(gone)
        elif isinstance(record, events.AttackEnding):
            plays, waiting = plays + waiting, []
        elif isinstance(record, events.Counted):
            margin = record.attack - record.defence
        elif isinstance(record, events.HandDiscarded):
            usage.stuck.extend([piece.id for piece in record.cards])
        elif isinstance(record, events.AttackEnded):
            attacker, ending = record.team, record.ending
            winner = scorer if ending == "goal" else 1 - attacker
            lead = away - home if winner else home - away
            _rank(usage.highlights, plays + waiting, attacker, winner, margin, lead)
            waiting, idle, plays, margin = [], [], [], None
    usage.stuck.extend([piece.id for hand in game_of(match).table.hands for piece in hand])
    return usage


def _credit(waiting: list[_Play], idle: list[Piece]) -> None:
    """Whatever happens is put down to the card that was played last and still waits."""
    if waiting and waiting[-1][0] in idle:
        idle.remove(waiting[-1][0])


def _rank(
    best: dict[str, tuple[int, int]],
    plays: list[_Play],
    attacker: int,
    winner: int,
    margin: int | None,
    lead: int,
) -> None:
    """Best is a play that tipped a close attack for a team that then won by a single goal."""
    for piece, team, move in plays:
        rank = 0
        if team == winner:
            attacking = team == attacker
            worth = max(1, piece.points[ATTACK if attacking else DEFENCE])
            if margin is None:
                tipped = piece is plays[-1][0]
            else:
                tipped = margin <= worth if attacking else -margin < worth
            rank = 1 + 2 * tipped + (lead == 1)
        if piece.id not in best or rank > best[piece.id][0]:
            best[piece.id] = rank, move


class UsageTally:
    def __init__(self, reprints: Mapping[str, str]) -> None:
        self._reprints = reprints
        self.drawn: Counter[str] = Counter()
        self.played: Counter[str] = Counter()
        self.stuck: Counter[str] = Counter()
        self.cancelled: Counter[str] = Counter()
        self.no_effect: Counter[str] = Counter()
        self.highlights: dict[str, Highlight] = {}

    def share_played(self, card: str) -> float:
        return self.played[card] / self.drawn[card]

    def add(self, usage: Usage, seed: int) -> None:
        original = self._reprints.get
        counters = self.drawn, self.played, self.stuck, self.cancelled, self.no_effect
        for counter, cards in zip(counters, usage[:-1], strict=True):
            counter.update(map(original, cards, cards))
        for printing, (rank, move) in usage.highlights.items():
            card = original(printing, printing)
            if card not in self.highlights or rank > self.highlights[card].rank:
                self.highlights[card] = Highlight(rank, seed, move)
