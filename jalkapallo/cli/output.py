"""Printing: results to standard output, and progress and failures to standard error."""

from __future__ import annotations

import contextlib
import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import click
from rich.cells import cell_len

from jalkapallo.errors import BotError, InputError, JalkapalloError, Problem, UsageError, printable

if TYPE_CHECKING:
    from rich.console import Console


def say(text: str = "", *, err: bool = False, **style: Any) -> None:
    """Print lines that may hold a user's text. `style` is that of `click.style`."""
    safe = "\n".join(map(printable, text.split("\n")))
    coloured = style and not os.environ.get("NO_COLOR")
    click.echo(click.style(safe, **style) if coloured else safe, err=err)


def say_data(content: bytes) -> None:
    """A file's content: exact in a pipe, but on a terminal nothing in it may steer."""
    if sys.stdout.isatty():
        text = content.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
        say(text.removesuffix("\n"))
    else:
        click.echo(content, nl=False)


def say_json(content: Mapping[str, Any]) -> None:
    # ASCII only, so that the object survives any terminal's encoding.
    click.echo(json.dumps({"format": 1, **content}, indent=2, allow_nan=False))


def say_problems(problems: Iterable[Problem], *, err: bool = False) -> None:
    for problem in problems:
        head, _, excerpt = str(problem).partition("\n")
        say(head, err=err, fg="red" if problem.severity == "error" else "yellow")
        if excerpt:
            say(excerpt, err=err)


def say_table(header: Sequence[str], rows: Iterable[Sequence[object]], align: str) -> None:
    """Plain columns that survive a pipe. `align` has `<` or `>` for each."""
    lines = [[printable(str(cell)) for cell in row] for row in (header, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for number, line in enumerate(lines):
        cells = []
        for cell, width, side in zip(line, widths, align, strict=True):
            gap = " " * (width - cell_len(cell))
            cells.append(cell + gap if side == "<" else gap + cell)
        text = "  ".join(cells).rstrip()
        if number:
            say(text)
        else:
            say(text, bold=True)


def console(*, err: bool = False) -> Console:
    """A rich console that reads no markup in what it is given."""
    from rich.console import Console

    return Console(stderr=err, markup=False, emoji=False, highlight=False)


@contextlib.contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None] | None]:
    """A `progress(done, total)` callback that draws a bar, or `None` off a terminal."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.progress import Progress

    with Progress(console=console(err=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def report_wrong_call(error: click.UsageError, *, as_json: bool) -> click.UsageError:
    """Add what click's own message leaves out, and return the error for click to show."""
    takes_cards = error.ctx and any("--cards" in each.opts for each in error.ctx.command.params)
    extra = re.fullmatch(r"Got unexpected extra argument \((.*)\)", error.message)
    if takes_cards and extra and os.path.lexists(extra[1]):
        error = click.UsageError(f"{error.message}. Did you mean --cards {extra[1]}?", error.ctx)
    if as_json:
        say_json({"error": error.format_message(), "problems": []})
    return error


def report_failure(error: Exception, *, as_json: bool) -> int:
    """Say what went wrong, and return the exit status."""
    if isinstance(error, JalkapalloError):
        message = str(error)
    elif isinstance(error, OSError):
        message = f"{error.filename or 'output'}: {error.strerror or error}"
    else:
        message = (
            f"jalkapallo has a bug ({type(error).__name__}: {error}). "
            "Set JALKAPALLO_DEBUG=1 and run it again to get a traceback for your report."
        )
    problems = error.problems if isinstance(error, InputError) else []
    try:
        if as_json:
            foul = {"seed": error.seed, "log": error.log} if isinstance(error, BotError) else {}
            say_json({"error": message, "problems": [each.to_dict() for each in problems], **foul})
        sys.stdout.flush()
    except OSError:
        # Or Python would try again as it exits, and complain of that too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if problems:
        say_problems(problems, err=True)
    else:
        say(f"error: {message}", err=True, fg="red")
    return 2 if isinstance(error, UsageError) else 1
