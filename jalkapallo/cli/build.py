"""Which build runs: the plain one, or the one that mypyc compiled."""

import contextlib
import sys
import time
from collections.abc import Iterator
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import click

import jalkapallo

_LONG_RUN = 15  # seconds
_ADVICE = "Installing with JALKAPALLO_COMPILE=1 makes matches much faster."


def is_compiled() -> bool:
    engine = Path(jalkapallo.__file__).with_name("engine")
    return any(engine.rglob(f"*{EXTENSION_SUFFIXES[0]}"))


def _say_version(ctx: click.Context, _: click.Parameter, asked: bool) -> None:
    if asked and not ctx.resilient_parsing:
        click.echo(f"jalkapallo, version {jalkapallo.__version__}")
        click.echo("Compiled build." if is_compiled() else f"Plain build. {_ADVICE}")
        ctx.exit()


version_option = click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_say_version,
    help="Show the version and the build, and exit.",
)


@contextlib.contextmanager
def advising_to_compile() -> Iterator[None]:
    """After a long wait at a terminal, mention the faster build."""
    start = time.monotonic()
    yield
    if time.monotonic() - start >= _LONG_RUN and sys.stderr.isatty() and not is_compiled():
        click.echo(_ADVICE, err=True)
