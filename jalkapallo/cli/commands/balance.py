from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from jalkapallo.cli import lab_options, options

if TYPE_CHECKING:
    from jalkapallo.lab.balance.report import BalanceReport


@click.command("balance")
@lab_options.matches(
    "How many matches to play.  [default: 1000, or 3000 with decks or --pairs; "
    "with --card, at most 24000]"
)
@click.option(
    "--card",
    "only",
    metavar="ID",
    multiple=True,
    shell_complete=options.complete_card,
    help="Play until this card's verdict is clear. Repeat it for several.",
)
@click.option(
    "--against",
    metavar="OLD",
    multiple=True,
    type=click.Path(readable=False),
    help="Compare with an older version, on the same seeds. Repeat it as you would --cards.",
)
@click.option("--pairs", is_flag=True, help="Look for two cards that are too strong together.")
@lab_options.tolerance
@lab_options.bot
@lab_options.home_deck
@lab_options.away_deck
@click.option("--html", type=click.Path(), metavar="FILE", help="Write a page with a chart.")
@click.option(
    "--csv", type=click.Path(), metavar="FILE", help="Write the figures as CSV; - prints them."
)
@options.force
@lab_options.of_a_run
def command(
    against: tuple[str, ...],
    home_deck: str | None,
    away_deck: str | None,
    html: str | None,
    csv: str | None,
    force: bool,
    sources: tuple[str, ...],
    variant: str | None,
    lang: str,
    jobs: int | None,
    cluster: str | None,
    as_json: bool,
    **run: Any,
) -> None:
    """Measure what each card is worth, in goals."""
    from jalkapallo import files
    from jalkapallo.catalog.loading import load
    from jalkapallo.cli.loading import load_cards
    from jalkapallo.cli.output import say, say_data, say_json
    from jalkapallo.cli.views.balance import SEAL, as_csv, say_report
    from jalkapallo.cli.views.results import replay_command

    def show(report: BalanceReport) -> None:
        # The files come first, so that a closed pipe cannot cost them, nor they the figures.
        try:
            save(report)
        finally:
            tell(report)
        if not (as_json or printing_csv):
            for path in paths:
                say(f"Wrote {path}")

    def save(report: BalanceReport) -> None:
        if csv and not printing_csv:
            files.write_output(csv, as_csv(report, lang), SEAL, force=force)
        if html:
            from jalkapallo.render.web.balance_page import balance_page

            page = balance_page(report, lang, replay_command(report.results))
            files.write_output(html, SEAL.on(page, "html"), SEAL, force=force)

    def tell(report: BalanceReport) -> None:
        if as_json:
            say_json(report.to_dict(lang=lang))
        elif printing_csv:
            say_data(as_csv(report, lang))
            if run["seed"] is None:
                say(f"The seed was {report.results.seed}.", err=True)
        else:
            say_report(report, lang)

    printing_csv = csv == "-"
    if printing_csv and as_json:
        raise click.UsageError("Only one of --json and --csv - can be printed.")
    paths = [path for path in (None if printing_csv else csv, html) if path]
    files.check_outputs(paths, SEAL, force=force)
    rules, decks = lab_options.rules_and_decks(variant, home_deck, away_deck)
    cards, old = load_cards(sources), load(*against) if against else None
    with lab_options.showing_partial(show), lab_options.workforce("Playing", jobs, cluster) as on:
        from jalkapallo.lab.balance.measuring import (
            balance,  # after numpy has been kept to one thread
        )

        report = balance(cards, against=old, variant=rules, decks=decks, **run, **on)
    show(report)
