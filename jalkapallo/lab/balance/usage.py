"""What became of each card in a match, and the match in which it mattered most."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from jalkapallo.engine.access import game_of
from jalkapallo.engine.match import Match
from jalkapallo.engine.state.constants import ATTACK, DEFENCE, WAITING
from jalkapallo.engine.state.history import Record
from jalkapallo.engine.state.pieces import Piece

_EFFECTS = frozenset(
    {"drew", "moved", "bonus_given", "booked", "goal", "cancelled", "revealed", "looked"}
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
        kind = record[0]
        if kind == "move":
            moves += 1
        elif kind == "played":
            if record[4] is None:  # `play it` is an effect of the card below
                _credit(waiting, idle)
            usage.played.append(record[2].id)
            waiting.append((record[2], record[1], moves))
            idle.append(record[2])
        elif kind == "fielded" or kind == "spent":
            if kind == "spent" and record[2] in idle:
                usage.no_effect.append(record[2].id)
            else:
                plays.append(waiting[-1])
            _credit(waiting, idle)
            waiting.pop()
        elif kind in _EFFECTS:
            _credit(waiting, idle)
            if kind == "drew":
                usage.drawn.extend([piece.id for piece in record[2]])
            elif kind == "goal":
                scorer = record[1]
            elif kind == "cancelled" and record[2] is not None:
                usage.cancelled.append(record[2].id)
            elif kind == "moved" and record[3] == WAITING:
                gone = waiting.pop(record[4])
                if record[4] == len(waiting):  # by its own script
                    plays.append(gone)
        elif kind == "counted":
            margin = record[2] - record[3]
        elif kind == "hand_discarded":
            usage.stuck.extend([piece.id for piece in record[2]])
        elif kind == "attack_ended":
            attacker, ending = record[1], record[2]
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
