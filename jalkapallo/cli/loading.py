"""The cards that `--cards` names, and the warnings that a command gives as it starts."""

import contextlib
import shlex
from collections.abc import Iterable, Iterator, Sequence

import click

from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.decks.lists import read_deck
from jalkapallo.catalog.loading import load_with_documents
from jalkapallo.catalog.variants import variant_warnings
from jalkapallo.cli import options, project
from jalkapallo.cli.output import say, say_problems
from jalkapallo.errors import DeckError, Problem
from jalkapallo.phrases import Phrase

_WARNINGS = Phrase(
    (
        "The cards have 1 warning. See: {command}",
        "The cards have {count:,} warnings. See: {command}",
    ),
    (
        "Korteista on 1 varoitus. Katso: {command}",
        "Korteista on {count} varoitusta. Katso: {command}",
    ),
)


def load_cards(sources: Sequence[str]) -> CardDatabase:
    """As `load`, but warnings get a line: one may mean that a card's effect was never read.

    The command's variant and deck lists are read with these cards, and their warnings given.
    """
    ctx = click.get_current_context()
    lang = ctx.params.get("lang", "en")
    cards, documents = load_with_documents(*sources)
    warnings = sum(len(project.heeded(document.problems)) for document in documents)
    if warnings and not ctx.meta.get("json"):
        command = shlex.join(["jalkapallo", "validate", *sources])
        say(_WARNINGS(lang, count=warnings, command=command), err=True, fg="yellow")
    if variant := ctx.params.get("variant"):
        warn(variant_warnings(variant, cards, lang))
    for source in _deck_arguments(ctx):
        with contextlib.suppress(DeckError):  # the command says that, when it reads the deck
            warn(read_deck(source, cards, lang).warnings)
    return cards


def _deck_arguments(ctx: click.Context) -> Iterator[str]:
    for param in ctx.command.params:
        if param.type is options.DECK and (value := ctx.params[param.name or ""]):
            yield from value if param.multiple else [value]


def warn(warnings: Iterable[Problem]) -> None:
    """Say each warning once, unless the project ignores it."""
    new = [each for each in project.heeded(warnings) if each not in warned()]
    warned().extend(new)
    say_problems(new, err=True)


def warned() -> list[Problem]:
    """The warnings that this command has given."""
    said: list[Problem] = click.get_current_context().meta.setdefault("warned", [])
    return said
