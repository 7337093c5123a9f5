from typing import Any

import click

from jalkapallo.cli import lab_options, options


@click.command("tune")
@click.argument("card", shell_complete=options.complete_card)
@lab_options.matches("The most matches to spend on one version of the card.  [default: 4800]")
@lab_options.tolerance
@lab_options.bot
@lab_options.home_deck
@lab_options.away_deck
@lab_options.of_a_run
def command(
    card: str,
    home_deck: str | None,
    away_deck: str | None,
    sources: tuple[str, ...],
    variant: str | None,
    lang: str,
    jobs: int | None,
    cluster: str | None,
    as_json: bool,
    **run: Any,
) -> None:
    """Find the smallest edits that make a card fair.

    It tries the points, the shirt and the numbers in the script, and changes no file.
    """
    from jalkapallo.cli.loading import load_cards
    from jalkapallo.cli.output import say_json
    from jalkapallo.cli.views.tuning import say_tuning

    def show(tuning: Any) -> None:
        if as_json:
            say_json(tuning.to_dict())
        else:
            say_tuning(tuning, lang)

    rules, decks = lab_options.rules_and_decks(variant, home_deck, away_deck)
    cards = load_cards(sources)
    with lab_options.showing_partial(show), lab_options.workforce("Tuning", jobs, cluster) as on:
        from jalkapallo.lab.tuning.tune import tune  # after numpy has been kept to one thread

        tuning = tune(cards, card, variant=rules, decks=decks, **run, **on)
    show(tuning)
