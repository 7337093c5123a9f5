import click

from jalkapallo.cli import lab_options, options


@click.command("replay")
@click.argument("logs", metavar="LOG...", nargs=-1, required=True, type=click.Path(readable=False))
@click.option("--verify", is_flag=True, help="Run the moves again, and check every event.")
@click.option(
    "--at", type=click.IntRange(min=0), metavar="N", help="Stop after move N and show the table."
)
@click.option(
    "--as",
    "team",
    type=click.Choice(["home", "away"]),
    help="Only what this team may know, with its own move numbers.",
)
@click.option(
    "--scenario",
    is_flag=True,
    help="Write the attack that holds move --at, or every attack, as a scenario file.",
)
@click.option(
    "--with-cards",
    "edited",
    multiple=True,
    type=click.Path(readable=False),
    metavar="SET",
    help="Run the moves on edited cards, and say where the match first goes differently.",
)
@click.option("--partial", is_flag=True, help="Read what is whole of a damaged or cut-off log.")
@click.option(
    "--output",
    "-o",
    type=click.Path(readable=False),
    metavar="FILE",
    help="Write the scenario here, or else the log as --as, --at and --partial leave it.",
)
@click.option(
    "--html", type=click.Path(readable=False), metavar="FILE", help="Write the match as a web page."
)
@click.option("--chances", is_flag=True, help="Add each team's chance of winning to the page.")
@lab_options.matches("With --chances: the matches played from each position.  [default: 100]")
@lab_options.bot
@options.seed
@options.jobs
@options.force
@options.lang
@options.as_json
def command(
    logs: tuple[str, ...],
    verify: bool,
    at: int | None,
    team: str | None,
    scenario: bool,
    edited: tuple[str, ...],
    partial: bool,
    output: str | None,
    html: str | None,
    chances: bool,
    matches: int | None,
    bot: str,
    seed: int | None,
    jobs: int | None,
    force: bool,
    lang: str,
    as_json: bool,
) -> None:
    """Tell logged matches as commentary. A LOG is a file, or a folder of them."""
    from jalkapallo.catalog.loading import load
    from jalkapallo.cli.replay_paging import Paging
    from jalkapallo.cli.replaying import Viewing
    from jalkapallo.replay.folders import find_logs

    if team and (scenario or edited):
        raise click.UsageError("--scenario and --with-cards need the hidden cards: leave out --as.")
    if edited and (scenario or output):
        raise click.UsageError("--with-cards writes no file: leave out --scenario and --output.")
    if html is not None and (scenario or edited or output):
        raise click.UsageError("With --html, leave out --scenario, --with-cards and --output.")
    if chances and html is None:
        raise click.UsageError("--chances draws a chart on the page: add --html FILE.")
    if not chances and (matches or jobs or seed is not None or bot != "greedy"):
        raise click.UsageError("-n, --bot, --seed and --jobs are for --chances.")
    viewing = Viewing(
        page=None if html is None else Paging(html, chances, matches, bot, seed, jobs),
        verify=verify,
        at=at,
        team=team,
        partial=partial,
        scenario=scenario,
        edited=load(*edited) if edited else None,
        output=output,
        force=force,
        lang=lang,
        as_json=as_json,
    )
    if not viewing.run(find_logs(logs)):
        raise SystemExit(1)
