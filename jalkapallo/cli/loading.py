"""The cards that `--cards` names."""

import shlex
from collections.abc import Sequence

import click

from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.loading import load_with_documents
from jalkapallo.cli import project
from jalkapallo.cli.output import say
from jalkapallo.words import counted


def load_cards(sources: Sequence[str]) -> CardDatabase:
    """As `load`, but warnings get a line: one may mean that a card's effect was never read."""
    cards, documents = load_with_documents(*sources)
    warnings = sum(len(project.heeded(document.problems)) for document in documents)
    if warnings and not click.get_current_context().meta.get("json"):
        command = shlex.join(["jalkapallo", "validate", *sources])
        say(f"The cards have {counted(warnings, 'warning')}. See: {command}", err=True, fg="yellow")
    return cards
