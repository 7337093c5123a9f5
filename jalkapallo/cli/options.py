"""Options that mean the same on every command."""

import click
from click.shell_completion import CompletionItem

_LANGUAGE = click.Choice(["en", "fi"])


def complete_card(ctx: click.Context, _: click.Parameter, start: str) -> list[CompletionItem]:
    """Shell completion for a card id, among the cards that `--cards` has named so far."""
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


cards = click.option(
    "--cards",
    "sources",
    multiple=True,
    type=click.Path(readable=False),
    metavar="SET",
    help="A card file, a folder or a bundled set. Repeat it for several.  [default: core]",
)
variant = click.option(
    "--variant", metavar="NAME|FILE", help="quick, league, cup or a variant file."
)
seed = click.option(
    "--seed", type=int, help="Makes the run repeatable. Without it, one is drawn and printed."
)
lang = click.option(
    "--lang",
    type=_LANGUAGE,
    default="en",
    show_default=True,
    help="The language of card text and commentary.",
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
