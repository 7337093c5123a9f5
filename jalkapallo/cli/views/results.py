"""The results of a run, in the terminal."""

from __future__ import annotations

import os
import shlex
import subprocess
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from jalkapallo.cli import options
from jalkapallo.cli.output import say, say_table
from jalkapallo.cli.views.lab_phrases import PHRASES
from jalkapallo.phrases import Phrasebook
from jalkapallo.render.web.balance_phrases import ending_name
from jalkapallo.words import number, percent

if TYPE_CHECKING:
    from jalkapallo.lab.findings import Finding
    from jalkapallo.lab.results import Results

_SHOWN_LOOPS = 10
# The options that decide a match, by the name of their parameter.
_DECIDING = {
    "sources": "--cards",
    "variant": "--variant",
    "home_deck": "--home-deck",
    "away_deck": "--away-deck",
    "source": "--from",
    "at": "--at",
}


def say_findings(findings: Sequence[Finding], lang: str) -> None:
    say()
    for finding in findings:
        say(f"* {finding.text}", fg="yellow")
    if not findings:
        say(PHRASES["no findings"](lang), fg="green")
    say()


def say_match(results: Results, lang: str) -> None:
    """One match that was asked for by its seed, of which rates would say nothing."""
    word = Phrasebook(PHRASES, lang)
    _say_run(results, word)
    for home, away in results.scores:
        say(word("final score", score=f"{home}–{away}"))
    _say_loops(results, word)


def say_results(results: Results, findings: Sequence[Finding], lang: str) -> None:
    word = Phrasebook(PHRASES, lang)
    _say_run(results, word)
    say_findings(findings, lang)
    rows = []
    for name, figure in results.intervals.items():
        value, low, high = (shown(name, x, lang) for x in figure.to_dict().values())
        matches = "" if name == "goals_per_match" else number(getattr(results, name), lang, 0)
        rows.append((word(name).lower(), matches, value, word("span", low=low, high=high)))
    say_table(("", *map(word, ("match count", "rate", "interval"))), rows, "<>><")
    say()
    attacks = sum(results.endings.values())
    endings = [
        f"{ending_name(name, lang)} {percent(count / attacks, lang, 1)}"
        for name, count in results.endings.items()
        if count
    ]
    say(word("attacks end", endings=", ".join(endings)))
    for name, share in results.shape.to_dict().items():
        say(f"{shown(name, share, lang):>7} {word(name)}")
    _say_loops(results, word)


def _say_run(results: Results, word: Phrasebook) -> None:
    count = word("matches", count=results.matches, shown=number(results.matches, word.lang, 0))
    teams = {"home": results.home, "away": results.away}
    say(word("run", matches=count, variant=results.variant, seed=results.seed, **teams))


def _say_loops(results: Results, word: Phrasebook) -> None:
    for loop in results.loops[:_SHOWN_LOOPS]:
        cards = ", ".join(loop.cards)
        say(word("looped", cards=cards, count=loop.attacks, seed=loop.seed), fg="yellow")


def shown(name: str, figure: float, lang: str) -> str:
    """One of the figures of a run. All but two are shares."""
    is_share = name not in ("goals_per_match", "lead_changes")
    return percent(figure, lang, 1) if is_share else number(figure, lang)


def replay_command(results: Results, seed: object = "SEED") -> str:
    """The command that plays one match of this run again, and logs it."""
    given = click.get_current_context().params
    words = ["jalkapallo", "simulate"]
    for name, flag in _DECIDING.items():
        values = given[name] if options.given(name) else None  # the project file says the rest
        for value in values if isinstance(values, tuple) else [values]:
            if value is not None:
                words += [flag, str(value)]
    for flag, bot in (("--home", results.home), ("--away", results.away)):
        if bot != "greedy":
            words += [flag, bot]
    words += ["--match-seed", str(seed), "--log", "logs"]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
