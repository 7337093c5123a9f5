import click

from jalkapallo.cli import options


@click.command("show")
@click.argument(
    "names", metavar="CARD...", nargs=-1, required=True, shell_complete=options.complete_card
)
@options.cards
@options.lang
@options.any_variant
@options.as_json
def command(names: tuple[str, ...], sources: tuple[str, ...], lang: str, as_json: bool) -> None:
    """Show cards in full. A CARD is an id, or a name in either language."""
    from jalkapallo.cli.loading import load_cards
    from jalkapallo.cli.output import say
    from jalkapallo.cli.views.cards import say_card, say_cards_json
    from jalkapallo.errors import UnknownCard

    cards = load_cards(sources)
    # Several words are one name typed without quotes, unless they start with a card of their own.
    whole = " ".join(names)
    is_one = cards._named(whole) or not cards._named(names[0])
    try:
        found = [cards.find(name) for name in ([whole] if is_one else names)]
    except UnknownCard as error:
        advice = "" if sources else " For a card of your own, add --cards FILE."
        raise UnknownCard(f"{error}{advice}") from None
    if as_json:
        say_cards_json(found)
        return
    for number, card in enumerate(found):
        if number:
            say()
        say_card(card, lang)
