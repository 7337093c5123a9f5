import click

from jalkapallo.cli import options


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(readable=False))
@options.force
@options.any_lang
@options.as_json
def command(folder: str, force: bool, as_json: bool) -> None:
    """Start a project: a project file, a card set, a deck and scenarios."""
    from jalkapallo.cli import output
    from jalkapallo.project.starter import new_project

    written = [str(path) for path in new_project(folder, force=force)]
    if as_json:
        output.say_json({"folder": folder, "files": written})
        return
    for file in written:
        output.say(f"Wrote {file}")
    output.say(f"\nNext, in {folder}:", bold=True)
    for step in ("validate .", "test .", "simulate --cards ."):
        output.say(f"  jalkapallo {step}")
