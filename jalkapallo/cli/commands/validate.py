import click

from jalkapallo.cli import options


@click.command("validate")
@click.argument(
    "paths", nargs=-1, required=True, type=click.Path(readable=False), metavar="PATH..."
)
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
    they are used with. With --variant, deck lists must also be legal in that variant.
    """
    from jalkapallo.cli import output
    from jalkapallo.errors import InputError
    from jalkapallo.project.annotations import annotation
    from jalkapallo.project.validation import examine
    from jalkapallo.project.watching import saves

    if github and as_json:
        raise click.UsageError("Give --github or --json, not both.")

    def passes() -> bool:
        found = examine(paths, sources, variant)
        errors = sum(problem.severity == "error" for problem in found.problems)
        warnings = len(found.problems) - errors
        if as_json:
            problems = [problem.to_dict() for problem in found.problems]
            checked = {"files": found.files, "cards": found.cards}
            output.say_json({"checked": checked, "problems": problems})
        else:
            if github:
                for problem in found.problems:
                    output.say(annotation(problem))
            else:
                output.say_problems(found.problems)
            output.say(_summary(found.files, found.cards, errors, warnings), bold=True)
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
    from jalkapallo.words import counted

    if not files:
        return "Found no card sets, variants, decks, scenarios or logs to check."
    found = [counted(*pair) for pair in [(errors, "error"), (warnings, "warning")] if pair[0]]
    held = f" with {counted(cards, 'card')}" if cards else ""
    return f"Checked {counted(files, 'file')}{held}: {' and '.join(found) or 'no problems'}."
