"""`deck build`, which has more to say than the other commands of its group."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

import click

from jalkapallo.cli import lab_options, options

if TYPE_CHECKING:
    from jalkapallo.lab.deckbuilding.search import BuiltDeck
    from jalkapallo.lab.statistics.intervals import Estimate


@click.command("build")
@click.option("--pool", default="", metavar="QUERY", help="Choose only among these cards.")
@click.option(
    "--include",
    metavar="CARD",
    multiple=True,
    shell_complete=options.complete_card,
    help="A card that must be in the deck. Repeat it for more cards, or more copies.",
)
@click.option(
    "--against",
    metavar="DECK",
    multiple=True,
    type=click.Path(readable=False),
    help="An opponent. Repeat it for several.  [default: the shipped decks]",
)
@lab_options.matches("How many matches to play in all.  [default: 16000]")
@lab_options.bot
@click.option("-o", "--output", type=click.Path(), metavar="FILE", help="Write the list here too.")
@options.force
@options.cards
@options.variant
@options.seed
@options.lang
@options.jobs
@options.cluster
@options.as_json
def command(
    against: tuple[str, ...],
    output: str | None,
    force: bool,
    sources: tuple[str, ...],
    variant: str | None,
    lang: str,
    jobs: int | None,
    cluster: str | None,
    as_json: bool,
    **run: Any,
) -> None:
    """Search for a strong legal deck, and print it as a deck list."""
    from jalkapallo import files
    from jalkapallo.cli.loading import load_cards
    from jalkapallo.cli.output import say, say_json
    from jalkapallo.errors import OutputError

    if output and os.path.lexists(output) and not force:  # now, not after the search
        raise OutputError(f"{output}: already exists. Use --force to replace it.")
    cards = load_cards(sources)
    with lab_options.workforce("Building", jobs, cluster) as on:
        from jalkapallo.lab.deckbuilding.search import (
            build_deck,  # after numpy has been kept to one thread
        )

        built = build_deck(cards, against=against or None, variant=variant or "league", **run, **on)
    text = f"{_heading(built)}\n{built.deck.as_list(cards=cards, lang=lang)}"
    try:
        if as_json:
            say_json(built.to_dict(lang=lang))
        else:
            say(text.removesuffix("\n"))
    finally:
        if output:
            files.write(output, text, overwrite=force)


def _heading(built: BuiltDeck) -> str:
    """As comments, so that all that is printed is a deck list."""
    from jalkapallo.errors import printable

    def share(points: Estimate) -> str:
        return f"{points.value:.1%} ({points.low:.1%} to {points.high:.1%})"

    lines = [
        f"Took {share(built.points)} of the points in {built.matches:,} fresh matches:",
        *(f"  {share(points)} against {name}" for name, points in built.opponents.items()),
        f"Built for {built.variant} with {built.bot}, seed {built.seed}. Cost {built.deck.cost}.",
        f"Code: {built.deck.code}",
    ]
    return "".join(f"# {printable(line)}\n" for line in lines)
