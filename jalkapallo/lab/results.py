"""What a run of matches comes to: scores, endings and loops."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

import attrs

from jalkapallo.engine import events
from jalkapallo.engine.access import game_of, records_of
from jalkapallo.engine.match import Match
from jalkapallo.engine.state.constants import ENDINGS
from jalkapallo.lab.findings import Finding, finding
from jalkapallo.lab.running.fixture import Decisions, Seat
from jalkapallo.lab.shape import Shape, counts_of, shape_of
from jalkapallo.lab.statistics.intervals import FEW_MATCHES, Estimate, mean, rate
from jalkapallo.phrases import check_language
from jalkapallo.plain import plain
from jalkapallo.words import listed, percent

_MOST_LOOPS = 100  # different ones; a wild set could otherwise fill the memory with them
# What is worth a word. The first two are shares of matches and of attacks.
_UNEVEN, _FEW_GOALS = 0.05, 0.1
_TOO_OFTEN = {
    "red-cards": ("red_card_matches", 0.5),
    "short-attacks": ("first_turn_attacks", 0.25),
    "redraws": ("redrawn_hands", 0.1),
}
_TOO_FEW = f"Too few matches: with fewer than {FEW_MATCHES}, these figures are mostly luck."


class Outcome(NamedTuple):
    """All that is kept of one match."""

    seed: int
    score: tuple[int, int]
    endings: tuple[str, ...]
    loops: list[tuple[str, ...]]
    shape: dict[str, int]


def outcome_of(match: Match, seed: int, decisions: Decisions, earlier_attacks: int = 0) -> Outcome:
    endings = game_of(match).table.endings[earlier_attacks:]
    loops = []
    if "loop" in endings:
        ended = [record for record in records_of(match) if isinstance(record, events.AttackEnded)]
        loops = [
            tuple(p.id for p in each.cards)
            for each in ended[-len(endings) :]
            if each.cards is not None
        ]
    shape = counts_of(match) | {"decisions": decisions.made, "forced_decisions": decisions.forced}
    return Outcome(seed, match.score, endings, loops, shape)


@attrs.frozen(kw_only=True)
class Loop:
    """Cards that set each other off until the attack was stopped (H12).

    Attributes:
        cards: Their ids.
        attacks: How many attacks they ended.
        seed: The seed of the first match in which they did.
    """

    cards: tuple[str, ...]
    attacks: int
    seed: int


@attrs.frozen(kw_only=True)
class Results:
    """What happened in a run of matches.

    Attributes:
        seed: The seed of the run.
        home: The name of home's bot.
        away: The name of away's.
        variant: The name of the variant.
        matches: How many were played.
        home_wins: How many of them home won.
        draws: How many ended level.
        away_wins: How many away won.
        goals_per_match: Both teams' goals together.
        intervals: For each of the four above, an `Estimate`. Wins and draws are shares there.
        scores: How many matches ended in each score, by home's goals and away's.
        endings: How many attacks ended in each way (H7).
        loops: Every loop that was met, the commonest first.
        note: A warning, if the matches were too few to go by.
        shape: What the matches were like: red cards, comebacks and so on.
    """

    seed: int
    home: str
    away: str
    variant: str
    matches: int
    home_wins: int
    draws: int
    away_wins: int
    goals_per_match: float
    intervals: Mapping[str, Estimate] = attrs.field(repr=False, hash=False)
    scores: Mapping[tuple[int, int], int] = attrs.field(repr=False, hash=False)
    endings: Mapping[str, int] = attrs.field(repr=False, hash=False)
    loops: tuple[Loop, ...] = attrs.field(repr=False)
    note: str | None = attrs.field(default=None, repr=False)
    shape: Shape = attrs.field(default=shape_of(Counter()), repr=False)
    _mirrored: bool = attrs.field(default=False, repr=False, eq=False)  # the same bot and cards

    def findings(self, *, lang: str = "en") -> tuple[Finding, ...]:
        """What needs attention in the game as a whole."""
        check_language(lang)
        found = []
        if looping := tuple(dict.fromkeys(card for loop in self.loops for card in loop.cards)):
            found.append(finding("loop", lang, looping, cards=listed(looping, lang=lang)))
        if self.matches < FEW_MATCHES:
            return finding("too-few-matches", lang, enough=FEW_MATCHES), *found
        home, away = self.intervals["home_wins"], self.intervals["away_wins"]
        if self._mirrored and max(home.low - away.high, away.low - home.high) > _UNEVEN:
            shares = {"home": percent(home.value, lang), "away": percent(away.value, lang)}
            found.append(finding("uneven-seats", lang, **shares))
        scoring = self.endings["goal"] / max(1, sum(self.endings.values()))
        if scoring < _FEW_GOALS:
            found.append(finding("few-goals", lang, share=percent(scoring, lang)))
        for code, (name, most) in _TOO_OFTEN.items():
            if (share := getattr(self.shape, name)) > most:
                found.append(finding(code, lang, share=percent(share, lang)))
        return tuple(found)

    def to_dict(self, *, lang: str = "en") -> dict[str, Any]:
        """The results as `--json` prints them."""
        findings = [each.to_dict() for each in self.findings(lang=lang)]
        scores = {f"{home}-{away}": count for (home, away), count in self.scores.items()}
        return plain(self, "scores", "_mirrored") | {"scores": scores, "findings": findings}


class Tally:
    """Counts outcomes, in memory that does not grow with their number."""

    def __init__(self) -> None:
        self.matches = 0
        self._scores: Counter[tuple[int, int]] = Counter()
        self._endings = dict.fromkeys(ENDINGS, 0)
        self._loops: dict[tuple[str, ...], Loop] = {}
        self._shape: Counter[str] = Counter()

    def add(self, outcome: Outcome) -> None:
        self.matches += 1
        self._scores[outcome.score] += 1
        self._shape.update(outcome.shape)
        for ending in outcome.endings:
            self._endings[ending] += 1
        for cards in outcome.loops:
            if known := self._loops.get(cards):
                self._loops[cards] = attrs.evolve(known, attacks=known.attacks + 1)
            elif len(self._loops) < _MOST_LOOPS:
                self._loops[cards] = Loop(cards=cards, attacks=1, seed=outcome.seed)

    def results(
        self, seed: int, seats: tuple[Seat, Seat], variant: str, *, mirrored: bool
    ) -> Results:
        wins = dict.fromkeys(RESULTS, 0)
        totals: Counter[int] = Counter()
        for score, count in self._scores.items():
            wins[result_of(score)] += count
            totals[sum(score)] += count
        # Goals vary about as much as their mean, like any count of rare events.
        goals = mean(totals, usual_variance=max(1, mean(totals).value))
        intervals = {name: rate(count, self.matches) for name, count in wins.items()}
        return Results(
            seed=seed,
            home=seats[0].name,
            away=seats[1].name,
            variant=variant,
            matches=self.matches,
            home_wins=wins["home_wins"],
            draws=wins["draws"],
            away_wins=wins["away_wins"],
            goals_per_match=goals.value,
            intervals=intervals | {"goals_per_match": attrs.evolve(goals, low=max(0.0, goals.low))},
            scores=dict(sorted(self._scores.items())),
            endings=dict(self._endings),
            loops=tuple(sorted(self._loops.values(), key=lambda loop: -loop.attacks)),
            note=_TOO_FEW if self.matches < FEW_MATCHES else None,
            shape=shape_of(self._shape),
            mirrored=mirrored,
        )


RESULTS = ("home_wins", "draws", "away_wins")


def result_of(score: tuple[int, int]) -> str:
    home, away = score
    return "home_wins" if home > away else "draws" if home == away else "away_wins"
