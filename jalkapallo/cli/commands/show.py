import click

from jalkapallo.cli import options


@click.command("show")
@click.argument(
    "names", metavar="CARD...", nargs=-1, required=True, shell_complete=options.complete_card
)
@options.cards
@options.lang
@options.variant
@options.as_json
def command(
    names: tuple[str, ...], sources: tuple[str, ...], lang: str, variant: str | None, as_json: bool
) -> None:
    """Show cards in full. A CARD is an id, or a name in either language."""
    from jalkapallo.catalog.database import names_of
    from jalkapallo.catalog.variants import load_variant
    from jalkapallo.cli.loading import load_cards
    from jalkapallo.cli.output import say
    from jalkapallo.cli.views.card_phrases import PHRASES
    from jalkapallo.cli.views.cards import say_card, say_cards_json
    from jalkapallo.errors import UnknownCard

    cards = load_cards(sources)
    rules = load_variant(variant) if variant else None
    # Several words are one name typed without quotes, unless they start with a card of their own.
    known, whole = names_of(cards), " ".join(names)
    is_one = known.cards(whole) or not known.cards(names[0])
    try:
        found = [known.one(name, lang) for name in ([whole] if is_one else names)]
    except UnknownCard as error:
        advice = "" if sources else PHRASES["add cards"](lang)
        raise UnknownCard(f"{error}{advice}") from None
    if as_json:
        say_cards_json(found, rules)
        return
    for number, card in enumerate(found):
        if number:
            say()
        say_card(card, lang, rules, [each.id for each in cards if each.reprints == card.id])
