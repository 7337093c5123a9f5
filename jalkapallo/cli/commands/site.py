"""`jalkapallo site`"""

from typing import Any

import click

from jalkapallo.cli import options


@click.command("site")
@click.option(
    "--output",
    "-o",
    required=True,
    metavar="FOLDER",
    type=click.Path(readable=False),
    help="Where to write. An older site there is replaced.",
)
@options.cards
@options.variant
@click.option(
    "--deck",
    "decks",
    multiple=True,
    metavar="DECK",
    type=options.DECK,
    help="List this deck: a file, a folder of them, a code or a shipped deck. Repeatable.",
)
@click.option("--title", help="The site's name.  [default: the set's, if there is only one]")
@click.option("--strict", is_flag=True, help="Exit 1 if there is a warning.")
@options.lang
@options.force
@options.as_json
def command(
    output: str,
    sources: tuple[str, ...],
    variant: str | None,
    strict: bool,
    as_json: bool,
    **settings: Any,
) -> None:
    """Write a card gallery and a deck builder for players, as a static web site."""
    from jalkapallo.cli.loading import load_cards, warned
    from jalkapallo.cli.output import progress, say, say_json, say_problems
    from jalkapallo.cli.project import heeded
    from jalkapallo.render.web.site.writing import write_site
    from jalkapallo.words import counted

    cards = load_cards(sources)
    with progress("Drawing") as report:
        site = write_site(cards, output, variant=variant or "league", progress=report, **settings)
    problems = heeded(site.problems)
    if as_json:
        warnings = [problem.to_dict() for problem in problems]
        say_json({"index": str(site.index), "cards": len(cards), "problems": warnings})
    else:
        say_problems([each for each in problems if each not in warned()], err=True)
        say(f"Wrote a site of {counted(len(cards), 'card')}. Open {site.index}")
    if strict and problems:
        raise click.exceptions.Exit(1)
