import click

from jalkapallo.cli import options


@click.command("show")
@click.argument(
    "names", metavar="CARD...", nargs=-1, required=True, shell_complete=options.complete_card
)
@options.cards
@options.lang
@options.as_json
def command(names: tuple[str, ...], sources: tuple[str, ...], lang: str, as_json: bool) -> None:
    """Show cards in full. A CARD is an id, or a name in either language."""
    from jalkapallo.catalog.loading import load
    from jalkapallo.cli.card_view import say_card, say_cards_json
    from jalkapallo.cli.output import say
    from jalkapallo.errors import UnknownCard

    cards = load(*sources)
    try:
        found = [cards.find(" ".join(names))]  # one name, typed without quotes
    except UnknownCard:
        found = [cards.find(name) for name in names]
    if as_json:
        say_cards_json(found)
        return
    for number, card in enumerate(found):
        if number:
            say()
        say_card(card, lang)
