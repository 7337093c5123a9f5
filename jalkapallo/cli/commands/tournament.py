from typing import Any

import click

from jalkapallo.cli import lab_options, options


@click.command("tournament")
@click.option(
    "--deck",
    "decks",
    type=options.DECK,
    metavar="DECK",
    multiple=True,
    help="A list, a code or the name of a shipped deck. Repeat it for each.  [default: the "
    "shipped decks, or a shared deck for several bots]",
)
@click.option(
    "--bot",
    "bots",
    metavar="BOT",
    multiple=True,
    help="random, greedy, search or module:name. Repeat it for each.  [default: greedy]",
)
@lab_options.matches("How many matches each two entrants play.  [default: 200]")
@lab_options.of_a_run
def command(
    sources: tuple[str, ...],
    variant: str | None,
    lang: str,
    jobs: int | None,
    cluster: str | None,
    as_json: bool,
    **run: Any,
) -> None:
    """Let decks or bots meet each other, and show who beats whom."""
    import attrs

    from jalkapallo.catalog.variants import load_variant
    from jalkapallo.cli.loading import load_cards
    from jalkapallo.cli.output import say_json
    from jalkapallo.cli.views.standings import say_tournament
    from jalkapallo.lab.standings import Tournament
    from jalkapallo.lab.tournament import tournament

    def show(played: Tournament) -> None:
        if as_json:
            say_json(played.to_dict(lang=lang))
        else:
            say_tournament(played, lang)

    rules = None if variant is None else load_variant(variant)
    if rules is not None and not options.given("variant"):
        # The project's variant gives way to the options, which say whether there are decks.
        own = run["decks"] or len(run["bots"]) < 2
        rules = attrs.evolve(rules, decks="own" if own else "shared")
    cards = load_cards(sources)
    with lab_options.showing_partial(show), lab_options.workforce("Playing", jobs, cluster) as on:
        played = tournament(cards, variant=rules, **run, **on)
    show(played)
