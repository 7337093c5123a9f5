"""The shape of a game: what its matches are like to play, whoever wins them."""

from __future__ import annotations

import itertools
from collections import Counter

import attrs

from jalkapallo.engine import events
from jalkapallo.engine.access import game_of
from jalkapallo.engine.match import Match
from jalkapallo.engine.records import only
from jalkapallo.plain import plain

_TELLING = (
    events.AttackStarted,
    events.TurnStarted,
    events.AttackEnded,
    events.Goal,
    events.Booked,
    events.HandDiscarded,
)


@attrs.frozen(kw_only=True)
class Shape:
    """What the matches were like. All but the last are shares, from 0 to 1.

    Attributes:
        red_card_matches: Matches with a red card.
        first_turn_attacks: Attacks that were over before the attacker's second turn.
        forced_decisions: Decisions with one legal move.
        redrawn_hands: Hands, two an attack, that were drawn again for want of a shirt 1 (H3).
        comebacks: Matches won by a team that was once behind.
        decided_in_last_attack: Matches whose result the last attack changed.
        lead_changes: How many times in a match the lead went from one team to the other.
    """

    red_card_matches: float
    first_turn_attacks: float
    forced_decisions: float
    redrawn_hands: float
    comebacks: float
    decided_in_last_attack: float
    lead_changes: float

    def to_dict(self) -> dict[str, float]:
        """The shape as `--json` prints it."""
        return plain(self)


_OUT_OF = {
    "first_turn_attacks": "attacks",
    "forced_decisions": "decisions",
    "redrawn_hands": "hands",
}


def shape_of(counts: Counter[str]) -> Shape:
    """From the sum of some matches' `counts_of`."""
    names = attrs.fields_dict(Shape)
    return Shape(**{n: counts[n] / max(1, counts[_OUT_OF.get(n, "matches")]) for n in names})


def counts_of(match: Match) -> dict[str, int]:
    """What a finished match adds to the shape. Only whoever played it can count its decisions."""
    attacks = short = hands = redrawn = turn = red = 0
    goals: list[int] = []  # to home's good
    late = 0  # the sum of those of the last attack
    for record in only(_TELLING, game_of(match).table.history().since(0)):
        if isinstance(record, events.TurnStarted):
            turn = record.turn
        elif isinstance(record, events.AttackStarted):
            hands += 2
            turn = late = 0
        elif isinstance(record, events.AttackEnded):
            attacks += 1
            short += turn < 2
        elif isinstance(record, events.Goal):
            goals.append(1 - 2 * record.team)
            late += goals[-1]
        elif isinstance(record, events.Booked):
            red |= record.colour == "red"
        else:
            redrawn += 1
    lead = match.score[0] - match.score[1]
    # A match from a position may start at any score.
    leaders = [_sign(n) for n in itertools.accumulate(goals, initial=lead - sum(goals)) if n]
    return {
        "matches": 1,
        "attacks": attacks,
        "hands": hands,
        "red_card_matches": red,
        "first_turn_attacks": short,
        "redrawn_hands": redrawn,
        "comebacks": -_sign(lead) in leaders,
        "decided_in_last_attack": _sign(lead) != _sign(lead - late),
        "lead_changes": sum(one != other for one, other in itertools.pairwise(leaders)),
    }


def _sign(lead: int) -> int:
    return (lead > 0) - (lead < 0)
