"""`jalkapallo studio`"""

import os
from importlib.util import find_spec
from pathlib import Path

import click


@click.command("studio")
@click.argument("folder", required=False, type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help="Where to listen. 0 is any free port.  [default: 8411, if it is free]",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="BOT",
    help="Offer this bot too, such as mybots:Cautious. Repeatable.",
)
@click.option(
    "--lang",
    type=click.Choice(["en", "fi"]),
    help="The language to open in.  [default: the project's]",
)
def command(
    folder: Path | None, port: int | None, no_browser: bool, bots: tuple[str, ...], lang: str | None
) -> None:
    """Write, measure, play and print the cards of FOLDER in the browser.

    By default that is the project that you are in, or else the current folder.
    """
    from jalkapallo.errors import MissingExtra
    from jalkapallo.project.settings import FILE_NAME

    if not all(map(find_spec, ("starlette", "uvicorn", "ruamel"))):
        raise MissingExtra._of("studio", "The studio")
    from jalkapallo.studio.serving import serve

    if folder is None:
        here = Path.cwd()
        projects = (each for each in (here, *here.parents) if os.path.lexists(each / FILE_NAME))
        folder = next(projects, here)

    def announce(address: str) -> None:
        click.echo(address)
        click.echo(f"The studio of {folder} is at that address. Ctrl-C closes it.", err=True)

    serve(folder, port=port, bots=bots, lang=lang, browser=not no_browser, announce=announce)
