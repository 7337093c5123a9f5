from pathlib import Path

import click

from jalkapallo.cli import options
from jalkapallo.words import counted


@click.command("validate")
@click.argument("paths", nargs=-1, type=click.Path(readable=False), metavar="PATH...")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--github", is_flag=True, help="Print annotations for a GitHub Actions workflow.")
@click.option("--watch", is_flag=True, help="Check again on every save, until Ctrl-C.")
@options.cards
@options.variant
@options.any_lang
@options.as_json
def command(
    paths: tuple[str, ...],
    strict: bool,
    github: bool,
    watch: bool,
    sources: tuple[str, ...],
    variant: str | None,
    as_json: bool,
) -> None:
    """Report every problem in files and folders.

    Checks card sets, variants, deck lists, scenario files and logs. --cards names other sets that
    they are used with. With --variant, deck lists must also be legal in that variant. In a
    project, PATH may be left out to check its folder.
    """
    import attrs

    from jalkapallo.cli import output, project
    from jalkapallo.errors import InputError, printable
    from jalkapallo.project.annotations import annotation
    from jalkapallo.project.validation import examine
    from jalkapallo.project.watching import saves

    if github and as_json:
        raise click.UsageError("Give --github or --json, not both.")
    if not paths:
        if not (settings := project.settings()):
            raise click.UsageError("Missing argument 'PATH...'.")
        paths = (str(Path(settings.file).parent),)

    def passes() -> bool:
        found = examine(paths, sources, variant)
        problems = project.heeded(found.problems)
        errors = sum(problem.severity == "error" for problem in problems)
        warnings, ignored = len(problems) - errors, len(found.problems) - len(problems)
        if as_json:
            output.say_json(
                {
                    "checked": {"files": found.files, "cards": found.cards},
                    "problems": [problem.to_dict() for problem in problems],
                    "ignored": ignored,
                    "notes": [attrs.asdict(note) for note in found.notes],
                }
            )
        else:
            if github:
                for problem in problems:
                    output.say(annotation(problem))
            else:
                output.say_problems(problems)
            for note in found.notes:
                output.say(printable(f"{note.file}: note: {note.message}"), dim=True)
            summary = _summary(found.files, found.cards, errors, warnings)
            summary += f" The project ignores {counted(ignored, 'warning')}." if ignored else ""
            output.say(summary, bold=True)
        return not (errors or (strict and warnings))

    if not watch:
        raise click.exceptions.Exit(0 if passes() else 1)
    for _ in saves([*paths, *sources, *filter(None, [variant])]):
        if not as_json:
            click.clear()
        try:
            passes()
        except InputError as error:  # in the variant's file, which may be mended next
            output.report_failure(error, as_json=as_json)
        output.say("Watching for saves. Ctrl-C stops.", err=True, dim=True)


def _summary(files: int, cards: int, errors: int, warnings: int) -> str:
    if not files:
        return "Found no card sets, variants, decks, scenarios or logs to check."
    found = [counted(*pair) for pair in [(errors, "error"), (warnings, "warning")] if pair[0]]
    held = f" with {counted(cards, 'card')}" if cards else ""
    return f"Checked {counted(files, 'file')}{held}: {' and '.join(found) or 'no problems'}."
