"""Options that mean the same on every command."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource
from click.shell_completion import CompletionItem

if TYPE_CHECKING:
    from jalkapallo.project.settings import Settings

_LANGUAGE = click.Choice(["en", "fi"])


class _Deck(click.Path):
    """A deck as `load_deck` takes it, where `-` is the text on standard input."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if value != "-" or ctx is None or ctx.resilient_parsing:
            return value
        from jalkapallo.catalog.decks.lists import Piped

        if ctx.meta.get("piped"):
            self.fail("Standard input holds only one deck.", param, ctx)
        ctx.meta["piped"] = True
        return Piped.read(sys.stdin.buffer)


DECK = _Deck(readable=False)


def complete_card(ctx: click.Context, _: click.Parameter, start: str) -> list[CompletionItem]:
    """Shell completion for a card id, among the cards of the project or of `--cards` so far."""
    from jalkapallo.catalog.loading import load
    from jalkapallo.errors import JalkapalloError, printable

    try:
        loaded = load(*(ctx.params.get("sources") or ()))
    except JalkapalloError:
        return []
    return [
        CompletionItem(card.id, help=printable(str(card.name)))
        for card in loaded
        if card.id.startswith(start)
    ]


def _remember_json(ctx: click.Context, _: click.Parameter, value: bool) -> bool:
    # A failure is reported as JSON too, by code that never sees the command's arguments.
    ctx.meta["json"] = value
    return value


def given(*names: str) -> bool:
    """Whether any of these parameters was typed, and did not come from the project file."""
    source = click.get_current_context().get_parameter_source
    return any(source(name) is ParameterSource.COMMANDLINE for name in names)


def _or_the_projects(setting: Callable[[Settings], Any], default: Any) -> Callable[..., Any]:
    def callback(_: click.Context, __: click.Parameter, value: Any) -> Any:
        from jalkapallo.cli.project import settings

        return value or ((project := settings()) and setting(project)) or default

    return callback


cards = click.option(
    "--cards",
    "sources",
    multiple=True,
    type=click.Path(readable=False),
    metavar="SET",
    callback=_or_the_projects(lambda project: project.sources(), ()),
    help="A card file, a folder or a bundled set. Repeat it for several.  "
    "[default: the project's, or core]",
)
variant = click.option(
    "--variant",
    metavar="NAME|FILE",
    callback=_or_the_projects(lambda project: project.variant(), None),
    help="quick, league, cup or a variant file.  [default: the project's, if it names one]",
)
seed = click.option(
    "--seed", type=int, help="Makes the run repeatable. Without it, one is drawn and printed."
)
lang = click.option(
    "--lang",
    type=_LANGUAGE,
    callback=_or_the_projects(lambda project: project.lang, "en"),
    help="The language of what a player reads.  [default: the project's, or en]",
)
as_json = click.option(
    "--json", "as_json", is_flag=True, callback=_remember_json, help="Print one JSON object."
)
force = click.option("--force", is_flag=True, help="Replace a file that already exists.")
jobs = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(min=1),
    help="Worker processes.  [default: one a core, for a run long enough to gain]",
)
cluster = click.option(
    "--cluster", metavar="ADDRESS", help="Run on the Dask scheduler at this address."
)

# For commands whose result does not depend on these, so that a script can pass them to any.
any_lang = click.option("--lang", type=_LANGUAGE, hidden=True, expose_value=False)
any_variant = click.option("--variant", hidden=True, expose_value=False)
