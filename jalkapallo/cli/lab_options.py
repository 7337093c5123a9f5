"""What the commands that play many matches share: their options, and where the matches run."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

import click

from jalkapallo.cli import options

if TYPE_CHECKING:
    from jalkapallo.cards.variant import Variant

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

_INTERRUPTED = 130

bot = click.option(
    "--bot",
    default="greedy",
    show_default=True,
    metavar="BOT",
    help="Plays both teams: random, greedy, search or module:name.",
)
home_deck, away_deck = (
    click.option(
        f"--{team}-deck",
        type=options.DECK,
        metavar="DECK",
        help=f"The {team} team's deck: a list, a code or the name of a shipped deck.",
    )
    for team in ("home", "away")
)
tolerance = click.option(
    "--tolerance",
    type=float,
    default=0.1,
    show_default=True,
    help="How many goals from an average card is still fair.",
)


def of_a_run(command: F) -> F:
    """What is played, where, and how it is reported."""
    played = options.cards, options.variant, options.seed
    for option in reversed((*played, options.lang, options.jobs, options.cluster, options.as_json)):
        command = option(command)
    return command


def matches(text: str) -> Callable[[T], T]:
    option: Any = click.option("-n", "--matches", type=click.IntRange(min=1), help=text)
    return option  # type: ignore[no-any-return]


def rules_and_decks(
    variant: str | None, home: str | None, away: str | None
) -> tuple[Variant, tuple[str, str] | None]:
    import attrs

    from jalkapallo.catalog.decks.lists import shipped_decks
    from jalkapallo.catalog.variants import load_variant
    from jalkapallo.cli.output import say
    from jalkapallo.errors import UsageError

    rules = load_variant(variant or ("league" if home or away else "quick"))
    if variant and not options.given("variant"):
        # The project's variant gives way to the options, which say whether there are decks.
        if rules.decks == "own" and not (home or away):
            say(f"With no --home-deck and --away-deck, {rules.name} shares one deck.", err=True)
        rules = attrs.evolve(rules, decks="own" if home or away else "shared")
    if home and away:
        return rules, (home, away)
    if home or away or rules.decks == "own":
        raise UsageError(
            "A match with own decks needs both --home-deck and --away-deck. "
            f"The shipped decks are {', '.join(shipped_decks())}."
        )
    return rules, None


@contextlib.contextmanager
def workforce(label: str, jobs: int | None, cluster: str | None) -> Iterator[dict[str, Any]]:
    """The `jobs`, `executor` and `progress` arguments of a run."""
    from jalkapallo.cli.build import advising_to_compile
    from jalkapallo.cli.output import progress
    from jalkapallo.lab.running.cluster import connected
    from jalkapallo.lab.running.processes import keep_to_one_thread

    keep_to_one_thread()
    with contextlib.ExitStack() as stack:
        stack.enter_context(contextlib.redirect_stdout(sys.stderr))  # for a bot that prints
        executor = None
        if cluster is None:
            stack.enter_context(advising_to_compile())
        else:
            executor = stack.enter_context(connected(cluster))
        yield {"jobs": jobs, "executor": executor, "progress": stack.enter_context(progress(label))}


@contextlib.contextmanager
def showing_partial(show: Callable[[Any], object]) -> Iterator[None]:
    """On Ctrl-C, show what was finished before leaving."""
    from jalkapallo.cli.output import say
    from jalkapallo.lab.running.runner import Interrupted

    try:
        yield
    except Interrupted as stop:
        if stop.partial is None:
            raise
        show(stop.partial)
        say("Interrupted. The figures are for the matches that were finished.", err=True)
        raise click.exceptions.Exit(_INTERRUPTED) from None
