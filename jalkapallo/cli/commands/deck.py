import click

from jalkapallo.cli import deck_build, options

_deck = click.argument("source", metavar="DECK", type=click.Path(readable=False))


@click.group("deck")
def command() -> None:
    """Check, study, share and build decks.

    A DECK is a deck list's file, a deck code or the name of a shipped deck. The variant is
    league unless --variant names another.
    """


command.add_command(deck_build.command)


@command.command("check")
@_deck
@options.cards
@options.variant
@options.any_lang
@options.as_json
def check(source: str, sources: tuple[str, ...], variant: str | None, as_json: bool) -> None:
    """List every breach of the variant's deck rules (default: league)."""
    from jalkapallo.catalog.decks.lists import read_deck
    from jalkapallo.catalog.decks.rules import check_deck
    from jalkapallo.catalog.variants import load_variant
    from jalkapallo.cli.loading import load_cards
    from jalkapallo.cli.output import say, say_json, say_problems

    rules = load_variant(variant or "league")
    listed = read_deck(source, load_cards(sources))
    problems = listed.locate(check_deck(listed.deck, rules))
    if as_json:
        found = [problem.to_dict() for problem in problems]
        say_json({"variant": rules.name, "legal": not problems, "problems": found})
    elif problems:
        say_problems(problems)
    else:
        say(f"The deck is legal in {rules.name}.", fg="green")
    if problems:
        raise click.exceptions.Exit(1)


@command.command("stats")
@_deck
@click.option(
    "--holding",
    "queries",
    metavar="QUERY",
    multiple=True,
    help="Add the odds of holding a card that matches this search. Repeat it for several.",
)
@options.cards
@options.variant
@options.any_lang
@options.as_json
def stats(
    source: str,
    queries: tuple[str, ...],
    sources: tuple[str, ...],
    variant: str | None,
    as_json: bool,
) -> None:
    """Show kinds, shirts, cost and exact opening odds.

    "First draw" leaves out the redraw of a hand that has no shirt 1 player (H3). "After redraw"
    counts it, and is for the hand that the team keeps.
    """
    from jalkapallo.catalog.decks.lists import load_deck
    from jalkapallo.catalog.variants import load_variant
    from jalkapallo.cli.loading import load_cards
    from jalkapallo.cli.views.decks import say_stats, say_stats_json

    rules = load_variant(variant or "league")
    deck = load_deck(source, load_cards(sources))
    holding = {query: deck.odds(query, variant=rules) for query in queries}
    (say_stats_json if as_json else say_stats)(deck.stats(variant=rules), holding, rules)


@command.command("code")
@_deck
@options.cards
@options.any_variant
@options.any_lang
@options.as_json
def code(source: str, sources: tuple[str, ...], as_json: bool) -> None:
    """Print the deck's code, to paste wherever a deck is asked for."""
    from jalkapallo.catalog.decks.lists import load_deck
    from jalkapallo.cli.loading import load_cards
    from jalkapallo.cli.output import say, say_json

    deck = load_deck(source, load_cards(sources))
    if as_json:
        say_json({"code": deck.code})
    else:
        say(deck.code)


@command.command("list")
@_deck
@options.cards
@options.lang
@options.any_variant
@options.as_json
def list_(source: str, sources: tuple[str, ...], lang: str, as_json: bool) -> None:
    """Print the deck as a tidy deck list."""
    from jalkapallo.catalog.decks.lists import load_deck
    from jalkapallo.cli.loading import load_cards
    from jalkapallo.cli.output import say, say_json

    cards = load_cards(sources)
    deck = load_deck(source, cards)
    if as_json:
        listed = [
            {"id": card.id, "name": card.name.get(lang), "count": count}
            for card, count in deck.counts.items()
        ]
        say_json({"code": deck.code, "cards": listed})
    else:
        say(deck.as_list(cards=cards, lang=lang).removesuffix("\n"))
