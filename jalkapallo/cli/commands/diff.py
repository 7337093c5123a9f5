import click

from jalkapallo.cli import options


@click.command("diff")
@click.argument("old", type=click.Path(readable=False))
@click.argument("new", type=click.Path(readable=False))
@click.option("--exit-code", is_flag=True, help="Exit with 1 if any card differs.")
@options.cards
@options.lang
@options.as_json
def command(
    old: str, new: str, exit_code: bool, sources: tuple[str, ...], lang: str, as_json: bool
) -> None:
    """Say what changed between two sets, card by card.

    OLD and NEW are card files in any format, folders or bundled sets. If they name the
    cards or tags of another set, it is looked for among --cards and the bundled sets.
    """
    from jalkapallo.catalog.diff import diff
    from jalkapallo.cli.output import say_json
    from jalkapallo.cli.views.changes import say_diff

    found = diff(old, new, cards=sources)
    if as_json:
        say_json(found.to_dict())
    else:
        say_diff(found, lang)
    if exit_code and found:
        raise click.exceptions.Exit(1)
