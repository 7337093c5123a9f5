"""The results of a run, in the terminal."""

from __future__ import annotations

import os
import shlex
import subprocess
from typing import TYPE_CHECKING

import click

from jalkapallo.cli import options
from jalkapallo.cli.output import say, say_table
from jalkapallo.render.web.balance_phrases import PHRASES
from jalkapallo.words import counted

if TYPE_CHECKING:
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


def say_results(results: Results) -> None:
    say(
        f"{counted(results.matches, 'match', 'matches')} of {results.variant}: "
        f"{results.home} (home) against {results.away} (away), seed {results.seed}"
    )
    say()
    rows = []
    for name in ("home_wins", "draws", "away_wins"):
        share = results.intervals[name]
        label, interval = name.replace("_", " "), f"{share.low:.1%} to {share.high:.1%}"
        rows.append((label, f"{getattr(results, name):,}", f"{share.value:.1%}", interval))
    goals = results.intervals["goals_per_match"]
    interval = f"{goals.low:.2f} to {goals.high:.2f}"
    rows.append(("goals a match", "", f"{goals.value:.2f}", interval))
    say_table(("", "matches", "rate", "95% interval"), rows, "<>><")
    say()
    attacks = sum(results.endings.values())
    endings = [f"{name} {n / attacks:.1%}" for name, n in results.endings.items() if n]
    say(f"Attacks end: {', '.join(endings)}")
    for name, figure in results.shape.to_dict().items():
        say(f"{figure:{'6.2f' if name == 'lead_changes' else '6.1%'}} {PHRASES[name]('en')}")
    for loop in results.loops[:_SHOWN_LOOPS]:
        say(
            f"A loop of {', '.join(loop.cards)} ended "
            f"{counted(loop.attacks, 'attack', 'attacks')}, first in the match {loop.seed}.",
            fg="yellow",
        )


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
