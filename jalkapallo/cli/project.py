"""The project that a command runs in, which supplies the options that were not given."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from pathlib import Path

import click

from jalkapallo.cli.output import say
from jalkapallo.errors import Problem
from jalkapallo.project.settings import Settings, find_settings


def settings() -> Settings | None:
    """The project file, which is read once for a command and named to a person who watches."""
    ctx = click.get_current_context()
    if "project" not in ctx.meta:
        found = ctx.meta["project"] = find_settings(Path())
        if found and sys.stderr.isatty() and not ctx.resilient_parsing:
            finnish = (ctx.params.get("lang") or found.lang) == "fi"
            say(f"{'Projekti' if finnish else 'Project'}: {found.file}", err=True, dim=True)
    project: Settings | None = ctx.meta["project"]
    return project


def heeded(problems: Iterable[Problem]) -> list[Problem]:
    """The problems but for the warnings that the project ignores."""
    ignored = project.ignore if (project := settings()) else ()
    return [each for each in problems if each.severity == "error" or each.code not in ignored]
