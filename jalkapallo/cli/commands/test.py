from pathlib import Path

import click

from jalkapallo.cli import options


@click.command("test")
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(readable=False))
@options.cards
@options.lang
@click.option("--verbose", "-v", is_flag=True, help="List the scenarios that pass too.")
@options.as_json
def command(
    paths: tuple[str, ...], sources: tuple[str, ...], lang: str, verbose: bool, as_json: bool
) -> None:
    """Run scenario files, and those in folders. With no PATH, those of the project.

    Without --cards, a file that has no cards of its own sees the card sets among the paths, or
    else those in its own folder or the one above, together with the core set.
    """
    from jalkapallo.cli.loading import load_cards
    from jalkapallo.cli.output import say, say_json
    from jalkapallo.cli.project import settings
    from jalkapallo.project.scenarios.results import tally
    from jalkapallo.project.scenarios.running import run_scenarios

    if not paths:
        if not (project := settings()):
            raise click.UsageError("Missing argument 'PATH...'.")
        paths = (str(Path(project.file).parent),)
    results = run_scenarios(*paths, cards=load_cards(sources) if sources else None, lang=lang)
    if as_json:
        say_json(results.to_dict())
    else:
        for result in results:
            head, _, details = str(result).partition("\n")
            if not result.passed:
                say(head, fg="red", bold=True)
                say(details + "\n")
            elif verbose:
                say(head)
        say(tally(results), fg="green" if results else "red")
    if not results:
        raise SystemExit(1)
