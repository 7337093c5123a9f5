import click

from jalkapallo.cli import options


@click.command("convert")
@click.argument("source", metavar="IN", type=click.Path(readable=False))
@click.argument("target", metavar="OUT", type=click.Path(readable=False))
@click.option(
    "--rules-text", is_flag=True, help="Add each card's rules text to a sheet, in --lang."
)
@options.cards
@options.lang
@options.force
@options.as_json
def command(
    source: str,
    target: str,
    rules_text: bool,
    sources: tuple[str, ...],
    lang: str,
    force: bool,
    as_json: bool,
) -> None:
    """Write a card set in another format.

    IN is a card file, a folder or a bundled set. OUT ends in .yaml, .json, .csv, .tsv or .xlsx.
    Whatever OUT cannot hold is reported before anything is written. Card text in IN may name the
    tags of --cards and of the bundled sets.
    """
    from jalkapallo.catalog.formats.saving import converted
    from jalkapallo.cli import output
    from jalkapallo.words import counted

    draft = converted(source, target, sources, force=force, rules_text=lang if rules_text else None)
    if not as_json:
        output.say_problems(draft.losses)
    draft.write(force=force)
    if as_json:
        problems = [problem.to_dict() for problem in draft.losses]
        output.say_json({"file": target, "written": draft.cards, "problems": problems})
    else:
        output.say(f"Wrote {counted(draft.cards, 'card')} to {target}.")
