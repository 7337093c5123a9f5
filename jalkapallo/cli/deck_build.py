"""`deck build`, which has more to say than the other commands of its group."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

import click

from jalkapallo.cli import lab_options, options

if TYPE_CHECKING:
    from jalkapallo.catalog.database import CardDatabase
    from jalkapallo.lab.deckbuilding.search import BuiltDeck
    from jalkapallo.lab.statistics.intervals import Estimate
    from jalkapallo.phrases import Phrasebook

_UNSEALED = re.compile(
    r"# Took .*\n(#   .*\n)+# Built for .*\n# Code: (?P<code>\w+)\n\n"
    r"([0-9]+ ([^#\n]+|[a-z0-9-]+  # .*)\n)+"
)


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
    "--start", metavar="DECK", type=options.DECK, help="Keep this draft, and fill the rest."
)
@click.option(
    "--against",
    metavar="DECK",
    multiple=True,
    type=options.DECK,
    help="An opponent. Repeat it for several.  [default: the shipped decks, made legal]",
)
@lab_options.matches("How many matches to play in all.  [default: 16000]")
@lab_options.bot
@click.option("-o", "--output", type=click.Path(), metavar="FILE", help="Write the list here too.")
@options.force
@lab_options.of_a_run
def command(
    start: str | None,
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
    from jalkapallo.cli.deck_desk import Desk
    from jalkapallo.cli.output import say, say_json
    from jalkapallo.seals import Seal

    desk, seal = Desk(sources, lang, variant), Seal("deck")

    def is_ours(old: bytes) -> bool:
        return seal(old) or _is_as_built(old, desk.cards)

    if output:
        files.check_outputs([output], is_ours, force=force)
        if not force:
            files.check_not_inputs([output], filter(None, [start, *against]))
    draft = desk.read(start).deck if start else None
    with lab_options.workforce(desk.words("building"), jobs, cluster) as on:
        from jalkapallo.lab.deckbuilding.search import (
            build_deck,  # after numpy has been kept to one thread
        )

        run |= {"start": draft, "against": against or None, "variant": desk.rules, "lang": lang}
        built = build_deck(desk.cards, **run, **on)
    text = f"{_heading(built, desk.words)}\n{built.deck.as_list(cards=desk.cards, lang=lang)}"
    if output:
        text = seal.on(text, "deck").decode()
    try:
        if as_json:
            say_json(built.to_dict(lang=lang))
        else:
            say(text.removesuffix("\n"))
    finally:
        if output:
            files.write_output(output, text.encode(), is_ours, force=force)


def _is_as_built(content: bytes, cards: CardDatabase) -> bool:
    """Whether a list without a seal is still the deck of the code in its heading."""
    from jalkapallo.catalog.decks.lists import parse_deck
    from jalkapallo.errors import DeckError

    text = content.decode(errors="replace").replace("\r\n", "\n")
    shape = _UNSEALED.fullmatch(text)
    try:
        return shape is not None and parse_deck(text, cards).code == shape["code"]
    except DeckError:
        return False


def _heading(built: BuiltDeck, words: Phrasebook) -> str:
    """As comments, so that all that is printed is a deck list."""
    from jalkapallo.cli.views.deck_phrases import percent
    from jalkapallo.errors import printable

    def share(points: Estimate) -> str:
        figures = {"value": points.value, "low": points.low, "high": points.high}
        return words("share", **{key: percent(each, words.lang) for key, each in figures.items()})

    deck, opponents = built.deck, built.opponents.items()
    lines = [
        words("took", share=share(built.points), matches=built.matches),
        *(f"  {words('against', share=share(points), name=name)}" for name, points in opponents),
        words("built", variant=built.variant, bot=built.bot, seed=built.seed, cost=deck.cost),
        words("code", code=deck.code),
    ]
    return "".join(f"# {printable(line)}\n" for line in lines)
