"""Running scenarios: the tests that a designer writes without Python."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from jalkapallo.cards.card import Card
from jalkapallo.catalog.database import CardDatabase, as_database
from jalkapallo.catalog.formats.documents import Document
from jalkapallo.catalog.formats.sources import TEXT_SUFFIXES, find_sources, open_source
from jalkapallo.catalog.loading import load
from jalkapallo.engine import events
from jalkapallo.engine.access import records_of
from jalkapallo.engine.match import Match
from jalkapallo.engine.moves import TEAMS
from jalkapallo.engine.state.constants import NOBODY
from jalkapallo.errors import InputError, Problem, UsageError
from jalkapallo.files import StrPath
from jalkapallo.phrases import check_language
from jalkapallo.project.scenarios.cards import card_sets, over, project_sets
from jalkapallo.project.scenarios.reading import Scenario, read_scenarios
from jalkapallo.project.scenarios.results import Mismatch, ScenarioResult, ScenarioResults
from jalkapallo.render.commentary.lines import as_text, commentary
from jalkapallo.replay.rerun import feed

_IN_ANY_ORDER = ("hand", "discard", "legal")
_COMMENTARY_LINES = 60


def run_scenarios(
    *paths: StrPath, cards: Iterable[Card] | StrPath | None = None, lang: str = "en"
) -> ScenarioResults:
    """Run every scenario in these files and folders.

    Args:
        *paths: Scenario files, and folders to search for them.
        cards: What a file without cards of its own sees: loaded cards, or a source for `load`.
            By default it sees the card sets among `paths`, or else those in its own folder or
            the one above, together with the core set.
        lang: The language of a failure's commentary.

    Raises:
        InputError: With every error in the files, or if they hold no scenario.
    """
    check_language(lang)
    return ScenarioResults(tuple(run(scenario, lang) for scenario in collect(paths, cards)))


def collect(paths: Sequence[StrPath], cards: Iterable[Card] | StrPath | None) -> list[Scenario]:
    if not paths:
        raise UsageError("Give a scenario file, or a folder that has some.")
    documents, other_files, problems = _sort_out(paths)
    finder = _CardFinder(cards, other_files)
    scenarios = []
    for document in documents:
        try:
            scenarios += read_scenarios(document, functools.partial(finder.cards_for, document))
            document.raise_errors()
        except InputError as error:
            problems += error.problems
    if errors := [problem for problem in dict.fromkeys(problems) if problem.severity == "error"]:
        raise InputError(errors)
    if not scenarios:
        message = 'There is no scenario here. A scenario file has "scenarios:" at its top.'
        raise InputError(
            Problem(code="no-scenarios", message=message, file=os.fspath(path)) for path in paths
        )
    return scenarios


def _sort_out(paths: Sequence[StrPath]) -> tuple[list[Document], list[str], list[Problem]]:
    """The scenario files, the files that may be card sets, and why some could not be told."""
    documents, others, problems = [], [], []
    for source in find_sources(paths):
        try:
            if not source.named and not source.file.lower().endswith(TEXT_SUFFIXES):
                others.append(source.file)  # a sheet is not opened unless its cards are needed
            elif opened := open_source(source):
                if opened[0] == "scenarios":
                    documents.append(opened[1])
                elif opened[0] == "cards":
                    others.append(source.file)
        except InputError as error:
            problems += error.problems
    return documents, others, problems


class _CardFinder:
    """Loads cards only when a file needs them, and once for all the files that see the same."""

    def __init__(self, given: Iterable[Card] | StrPath | None, other_files: list[str]) -> None:
        if isinstance(given, str | os.PathLike):
            given = load(given)
        self._given = None if given is None else as_database(given)
        self._other_files = other_files
        self._projects: dict[Path, list[Path]] = {}
        self._loaded: dict[tuple[Path, ...], CardDatabase] = {}

    @functools.cached_property
    def _among_paths(self) -> list[Path]:
        return card_sets(self._other_files)

    def cards_for(self, document: Document) -> CardDatabase:
        if self._given is not None:
            return self._given
        file = Path(document.file or "")
        if file.parent not in self._projects:
            self._projects[file.parent] = self._among_paths or project_sets(file)
        sets = tuple(self._projects[file.parent])
        if sets not in self._loaded:
            self._loaded[sets] = over(sets, load())
        return self._loaded[sets]


def run(scenario: Scenario, lang: str = "en") -> ScenarioResult:
    match = scenario.start()
    mismatches = tuple(play(scenario, match) or _compare(scenario, match))
    told: list[str] = []
    if mismatches:
        lines = commentary(match, lang=lang)
        told = list(as_text(lines[-_COMMENTARY_LINES:]))
    return ScenarioResult(
        name=scenario.name,
        file=scenario.document.file,
        line=scenario.line(),
        mismatches=mismatches,
        commentary=tuple(told),
    )


def play(scenario: Scenario, match: Match) -> list[Mismatch]:
    """Make the moves, up to the first that cannot be made."""
    for index, (team, move) in enumerate(scenario.moves):
        if refusal := feed(match, events.MoveMade(TEAMS.index(team), move, False)):
            key, line = f"move {index + 1}", scenario.line("moves", index)
            return [Mismatch(key=key, expected=f"{team} {move}", found=refusal, line=line)]
    return []


def _compare(scenario: Scenario, match: Match) -> Iterator[Mismatch]:
    report = match.position()
    shuffled = {record.team for record in records_of(match) if isinstance(record, events.Shuffled)}
    for team, keys, expected, found in _pairs(scenario.expect, report):
        # Nobody can be asked to foresee a shuffle.
        if keys[-1] in _IN_ANY_ORDER or (keys[-1] == "deck" and team in shuffled):
            expected, found = sorted(expected), sorted(found)
        if expected != found:
            line = scenario.line("expect", *keys)
            yield Mismatch(key=".".join(keys), expected=expected, found=found, line=line)


def _pairs(
    expect: Mapping[str, Any], report: Mapping[str, Any]
) -> Iterator[tuple[int, tuple[str, ...], Any, Any]]:
    for key, expected in expect.items():
        if key in TEAMS:
            for inner, each in expected.items():
                yield TEAMS.index(key), (key, inner), each, report[key].get(inner, [])
        else:
            yield NOBODY, (key,), expected, report[key]
