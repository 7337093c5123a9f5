from pathlib import Path
from typing import Any

import click

from jalkapallo.cli import lab_options, options

_BOT: dict[str, Any] = {"default": "greedy", "show_default": True, "metavar": "BOT"}


@click.command("simulate")
@lab_options.matches("How many matches to play.  [default: 1000]")
@click.option("--home", **_BOT, help="Home's bot: random, greedy, search or module:name.")
@click.option("--away", **_BOT, help="Away's bot.")
@lab_options.home_deck
@lab_options.away_deck
@click.option("--log", type=click.Path(), metavar="DIR", help="Write each match's log here.")
@click.option(
    "--from",
    "source",
    type=click.Path(readable=False),
    metavar="LOG",
    help="Play on from a recorded match, with its cards and rules.",
)
@click.option(
    "--at",
    type=click.IntRange(min=0),
    metavar="N",
    help="Play on from after this many moves.  [default: the end of an unfinished match, or 0]",
)
@click.option("--match-seed", type=int, help="Play the one match that a report names by this seed.")
@options.force
@options.cards
@options.variant
@options.seed
@options.jobs
@options.cluster
@options.lang
@options.as_json
def command(
    home_deck: str | None,
    away_deck: str | None,
    source: str | None,
    at: int | None,
    sources: tuple[str, ...],
    variant: str | None,
    lang: str,
    jobs: int | None,
    cluster: str | None,
    as_json: bool,
    **run: Any,
) -> None:
    """Let bots play many matches, and count the results."""
    from jalkapallo import files
    from jalkapallo.cli.loading import load_cards
    from jalkapallo.cli.output import say, say_json
    from jalkapallo.cli.views.lab_phrases import PHRASES
    from jalkapallo.cli.views.results import replay_command, say_match, say_results
    from jalkapallo.lab.results import Results
    from jalkapallo.lab.running.logs import LogFolder
    from jalkapallo.lab.simulate import MATCHES, position_in, simulate
    from jalkapallo.words import counted

    def show(results: Results) -> None:
        if as_json:
            say_json(results.to_dict(lang=lang))
            return
        if run["match_seed"] is not None:
            say_match(results, lang)
        else:
            say_results(results, results.findings(lang=lang), lang)
            if results.note:
                say(results.note, fg="yellow")
        if run["log"] is not None:
            say(f"Wrote {counted(results.matches, 'log')} to {run['log']}")
        elif results.loops:
            say(PHRASES["log loop"](lang, command=replay_command(results, results.loops[0].seed)))

    if source is None:
        if at is not None:
            raise click.UsageError("--at needs a log to count the moves of: add --from LOG.")
        run["variant"], run["decks"] = lab_options.rules_and_decks(variant, home_deck, away_deck)
        run["cards"] = load_cards(sources)
    elif options.given("sources", "variant", "home_deck", "away_deck"):
        raise click.UsageError("With --from, the cards, the variant and the decks are the log's.")
    else:
        if run["log"] is not None and not run["force"]:
            logs = LogFolder(Path(run["log"]), run["matches"] or MATCHES, run["match_seed"], False)
            files.check_not_inputs(logs.at_stake(), [source])
        run["cards"] = position_in(source, at)
    with lab_options.showing_partial(show), lab_options.workforce("Playing", jobs, cluster) as on:
        results = simulate(**run, **on)
    show(results)
