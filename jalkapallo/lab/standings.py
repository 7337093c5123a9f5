"""What `tournament` returns: the entrants in order, and who beats whom."""

from __future__ import annotations

import itertools
import math
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

import attrs

from jalkapallo.errors import UsageError
from jalkapallo.lab.findings import PHRASES, Finding, finding
from jalkapallo.lab.statistics.intervals import FEW_MATCHES, Estimate, share_of_points
from jalkapallo.phrases import check_language
from jalkapallo.plain import plain
from jalkapallo.words import did_you_mean, listed, percent

Scores: TypeAlias = Counter[tuple[int, int]]  # matches, by one entrant's goals and the other's

_LOPSIDED = 0.6  # of the points
_MOST_NAMED = 4


class Entrant(NamedTuple):
    name: str
    deck: str | None
    bot: str


@attrs.frozen(kw_only=True)
class Standing:
    """How one entrant fared.

    Attributes:
        name: Its deck's name, its bot's, or both if both vary.
        deck: The name of its deck; `None` with a shared one.
        bot: The name of its bot.
        points: Its share of the points, with a draw as half a win.
        wins: How many matches it won.
        draws: How many ended level.
        losses: How many it lost.
        goals_for: How many goals it scored.
        goals_against: How many it let in.
        against: Its share of the points from each other entrant, by name.
    """

    name: str
    deck: str | None
    bot: str
    points: Estimate
    wins: int
    draws: int
    losses: int
    goals_for: int = attrs.field(repr=False)
    goals_against: int = attrs.field(repr=False)
    against: Mapping[str, Estimate] = attrs.field(repr=False, hash=False)

    def to_dict(self) -> dict[str, Any]:
        """The standing as `--json` prints it."""
        return plain(self)


@attrs.frozen(kw_only=True)
class Tournament:
    """A round robin. `tournament["the-wall"]` is the standing of one entrant.

    Attributes:
        seed: The seed of the run.
        variant: The name of the variant.
        matches: How many were played in all.
        standings: The entrants, the best first.
    """

    seed: int
    variant: str
    matches: int
    standings: tuple[Standing, ...]

    def __getitem__(self, name: str) -> Standing:
        for each in self.standings:
            if each.name == name:
                return each
        hint = did_you_mean(str(name), (each.name for each in self.standings))
        raise UsageError(f'The tournament has no entrant called "{name}".{hint}')

    __iter__ = None  # or Python would iterate by asking for the names 0, 1, 2…

    def findings(self, *, lang: str = "en") -> tuple[Finding, ...]:
        """Who is the best, which meetings are one-sided, and whether any go round in a circle."""
        check_language(lang)
        if self.matches < FEW_MATCHES * math.comb(len(self.standings), 2):
            enough = PHRASES["for-each-pair"](lang, matches=FEW_MATCHES)
            return (finding("too-few-matches", lang, enough=enough),)
        return self._leader(lang), *self._lopsided(lang), *itertools.islice(self._circles(lang), 1)

    def to_dict(self, *, lang: str = "en") -> dict[str, Any]:
        """The tournament as `--json` prints it."""
        return plain(self) | {"findings": [each.to_dict() for each in self.findings(lang=lang)]}

    def _leader(self, lang: str) -> Finding:
        first, *rest = self.standings
        close = [each.name for each in rest if each.points.high >= first.points.low]
        share, others = percent(first.points.value, lang), listed(close, _MOST_NAMED, lang)
        code = "no-best" if close else "best"
        return finding(code, lang, name=first.name, share=share, others=others)

    def _lopsided(self, lang: str) -> Iterator[Finding]:
        found = [
            (share.value, each.name, other)
            for each in self.standings
            for other, share in each.against.items()
            if share.low > _LOPSIDED
        ]
        if found and len(self.standings) > 2:  # of two, the leader's share says it
            words = [
                PHRASES["takes"](lang, name=name, share=percent(share, lang), other=other)
                for share, name, other in sorted(found, reverse=True)
            ]
            yield finding("lopsided", lang, meetings=listed(words, _MOST_NAMED, lang))

    def _circles(self, lang: str) -> Iterator[Finding]:
        beats = {
            each.name: [other for other, share in each.against.items() if share.low > 0.5]
            for each in self.standings
        }
        for one, two, three in itertools.permutations(beats, 3):
            if two in beats[one] and three in beats[two] and one in beats[three]:
                yield finding("circle", lang, one=one, two=two, three=three)


def ranked(
    meetings: Mapping[tuple[Entrant, Entrant], Scores], seed: int, variant: str
) -> Tournament:
    met: dict[Entrant, dict[str, Scores]] = {}
    for (one, other), scores in meetings.items():
        met.setdefault(one, {})[other.name] = scores
        met.setdefault(other, {})[one.name] = Counter({(b, a): n for (a, b), n in scores.items()})
    standings = [_standing(entrant, scores) for entrant, scores in met.items()]
    standings.sort(key=lambda each: (-each.points.value, each.goals_against - each.goals_for))
    matches = sum(scores.total() for scores in meetings.values())
    return Tournament(seed=seed, variant=variant, matches=matches, standings=tuple(standings))


def _standing(entrant: Entrant, met: Mapping[str, Scores]) -> Standing:
    scores: Scores = sum(met.values(), Counter())
    points = _points(scores)
    return Standing(
        **entrant._asdict(),
        points=share_of_points(points),
        wins=points[1],
        draws=points[0.5],
        losses=points[0],
        goals_for=sum(goals * count for (goals, _), count in scores.items()),
        goals_against=sum(goals * count for (_, goals), count in scores.items()),
        against={name: share_of_points(_points(each)) for name, each in met.items()},
    )


def _points(scores: Scores) -> Counter[float]:
    points: Counter[float] = Counter()
    for (own, other), count in scores.items():
        points[0.5 if own == other else float(own > other)] += count
    return points
