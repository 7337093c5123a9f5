"""Every fault that can be found in scripts before a match: alone, and among the loaded cards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from jalkapallo.script import tree
from jalkapallo.script.findings import Finding, warning
from jalkapallo.script.meaning import Checker
from jalkapallo.script.pool import Face, Pool
from jalkapallo.script.short.parser import read
from jalkapallo.words import did_you_mean

# Each suggestion compares with every tag, so a huge set gets them only for its first slips.
_TAG_COMPARISONS = 100_000


class Scripted(Protocol):
    """What these checks need of a card, which is a class of a higher floor."""

    @property
    def kind(self) -> str: ...
    @property
    def attack(self) -> int: ...
    @property
    def defence(self) -> int: ...
    @property
    def shirt(self) -> int: ...
    @property
    def tags(self) -> tuple[str, ...]: ...
    @property
    def script(self) -> str: ...


class _Report(NamedTuple):
    findings: tuple[Finding, ...]
    groups: tuple[tree.Group, ...]
    tags: tuple[tree.TagTest, ...]
    bonus_stats: tuple[str, ...]
    may_stay: bool


# Roomy, because a set is gone through twice, and small, because it keeps no whole tree.
@lru_cache(maxsize=2**17)
def _report(text: str, kind: str) -> _Report:
    sentences, findings, source = read(text)
    checker = Checker(kind, source, findings)
    checker.check(sentences)
    if kind == "referee" and not findings and {*map(type, sentences)} == {tree.OnlyIf}:
        message = 'This referee card can never be played: it needs a sentence with "when".'
        findings.append(warning("never-playable", message, (0, len(text))))
    findings.sort(key=lambda finding: finding.start)
    return _Report(
        tuple(findings),
        tuple(checker.groups),
        tuple(checker.tags),
        tuple(checker.bonus_stats),
        checker.may_stay,
    )


def check_script(text: str, kind: str) -> tuple[Finding, ...]:
    """The errors and warnings in the script of a card of that kind, in reading order."""
    return _report(text, kind).findings


def check_in_set(cards: Sequence[Scripted]) -> Iterator[tuple[int, str, Finding]]:
    """Warnings that need more than a script: each with its card's index and the key at fault."""
    reports = [_report(card.script, card.kind) for card in cards]
    pool = Pool(map(_face, cards, reports), {s for each in reports for s in each.bonus_stats})
    suggestions: dict[str, str] = {}
    for index, (card, report) in enumerate(zip(cards, reports, strict=True)):
        if card.kind == "event" and not report.may_stay and (card.attack or card.defence):
            message = (
                "Points count only in a formation, and this event card never gets there. "
                'Add "stay" to its script.'
            )
            key = "attack" if card.attack else "defence"
            yield index, key, warning("never-stays", message, (0, 0))
        unknown = [test for test in report.tags if not pool.has_tag(test.tag)]
        for test in unknown:
            if test.tag not in suggestions and len(suggestions) * len(pool.tags) < _TAG_COMPARISONS:
                suggestions[test.tag] = did_you_mean(test.tag, pool.tags)
            message = f'No card has the tag "{test.tag}".{suggestions.get(test.tag, "")}'
            yield index, "script", warning("unknown-tag", message, test.span)
        for group in report.groups:
            if not pool.can_match(group) and not any(test in unknown for test in group.tests):
                yield index, "script", warning("empty-group", _why_empty(group), group.span)


def _face(card: Scripted, report: _Report) -> Face:
    fielded = card.kind == "player" or (card.kind == "event" and report.may_stay)
    return Face(card.kind, card.attack, card.defence, card.shirt, card.tags, fielded)


def _why_empty(group: tree.Group) -> str:
    if group.zone == "formation" and group.kind in ("event", "referee"):
        return (
            'No loaded card can be in this group. Without "in", a group is in the formations: '
            'did you mean "in hand" or "in discard"?'
        )
    return "No loaded card can be in this group. Check its kind and its tests."
