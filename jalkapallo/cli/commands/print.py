"""`jalkapallo print`"""

from typing import Any

import click

from jalkapallo.cli import options

_FILES_LISTED = 4


@click.command("print")
@click.option(
    "--output",
    "-o",
    required=True,
    metavar="FILE",
    type=click.Path(readable=False),
    help="Ends in .pdf, .png, .svg, or .json for Tabletop Simulator.",
)
@options.cards
@click.option(
    "--deck",
    metavar="DECK",
    type=options.DECK,
    help="Print this deck: a file, a code or a shipped deck.",
)
@click.option("--query", "-q", metavar="QUERY", help="Print only the cards that match.")
@click.option(
    "--since",
    metavar="OLD",
    multiple=True,
    type=click.Path(readable=False),
    help="Print only what changed since this older card set or deck list. Repeatable.",
)
@click.option("--copies", type=int, metavar="N", help="So many of each card.")
@click.option(
    "--extras/--no-extras",
    default=None,
    help="Add the GOAL, yellow and red cards and a rules summary.  "
    "[default: in a .pdf or .json of a whole set or deck]",
)
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
    help="The paper of a PDF.",
)
@click.option("--backs", is_flag=True, help="Add backs; in a PDF, for long-edge duplex.")
@click.option(
    "--offset",
    type=(float, float),
    default=(0, 0),
    metavar="RIGHT DOWN",
    help="Move the backs by so many millimetres, to correct a printer.",
)
@click.option("--bleed", is_flag=True, help="Add 3 mm around each PNG or SVG, for a print shop.")
@click.option("--dpi", default=300, show_default=True, help="The resolution of a PNG.")
@click.option("--url", metavar="URL", help="The web folder that will hold the Tabletop sheets.")
@click.option(
    "--font-dir",
    "font_dirs",
    multiple=True,
    type=click.Path(readable=False),
    metavar="FOLDER",
    help="Fonts for letters that the built-in ones lack. Repeatable.",
)
@click.option("--strict", is_flag=True, help="Exit 1 if there is a warning.")
@options.variant
@options.lang
@options.force
@options.as_json
def command(
    output: str,
    sources: tuple[str, ...],
    deck: str | None,
    query: str | None,
    since: tuple[str, ...],
    extras: bool | None,
    variant: str | None,
    strict: bool,
    as_json: bool,
    **settings: Any,
) -> None:
    """Print cards as a PDF, as pictures, or for Tabletop Simulator."""
    import attrs

    from jalkapallo.catalog.database import CardDatabase
    from jalkapallo.catalog.decks.deck import Deck
    from jalkapallo.catalog.decks.lists import load_deck
    from jalkapallo.cli.loading import load_cards
    from jalkapallo.cli.output import progress, say, say_json, say_problems
    from jalkapallo.cli.project import heeded
    from jalkapallo.render.press.printing import print_cards
    from jalkapallo.render.press.selection import found_in, older_version

    loaded = load_cards(sources)
    cards: CardDatabase | Deck = loaded if deck is None else load_deck(deck, loaded)
    if query is not None:
        found = loaded.search(query)
        cards = found_in(cards, found) if isinstance(cards, Deck) else found
    with progress("Printing") as report:
        result = print_cards(
            cards,
            output,
            since=older_version(since, loaded),
            extras=False if extras is None and query else extras,
            variant=variant or ("quick" if deck is None else "league"),
            progress=report,
            **settings,
        )
    # A picture is not old if its card was only left out of this print.
    problems = [
        p for p in result.problems if p.code != "old-picture" or not loaded.get(p.card or "")
    ]
    result = attrs.evolve(result, problems=tuple(heeded(problems)))
    if as_json:
        say_json(result.to_dict())
    else:
        say_problems(result.problems, err=True)
        say(_summary(result.cards, [str(path) for path in result.files]))
    if strict and result.problems:
        raise click.exceptions.Exit(1)


def _summary(cards: int, files: list[str]) -> str:
    if not files:
        return "Nothing has changed, so nothing was printed."
    listed = files if len(files) <= _FILES_LISTED else [files[0], "…", files[-1]]
    return f"Printed {cards:,} card{'s' * (cards != 1)}: {', '.join(listed)}"
