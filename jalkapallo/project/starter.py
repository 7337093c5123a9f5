"""A first project, ready to validate, test and simulate."""

import os
from pathlib import Path

from jalkapallo import files
from jalkapallo.errors import OutputError

_STARTER = Path(__file__).with_name("starter_files")
_SCHEMAS = ("cardset", "project", "scenarios", "variant")


def new_project(folder: files.StrPath, *, force: bool = False) -> list[Path]:
    """Write a project file, a small card set, a deck and scenarios, with schemas for an editor.

    Args:
        folder: Where they go. It is made if need be, and may hold other files.
        force: Replace files of the same names.

    Returns:
        The files that were written.

    Raises:
        OutputError: One of the files exists already, in which case none is written.
    """
    folder = files.as_path(folder)
    copies = {Path(folder, each.name): each for each in sorted(_STARTER.iterdir())}
    # The project has schemas of its own, so that an editor finds them offline and on any machine.
    for name in (f"{kind}.schema.json" for kind in _SCHEMAS):
        copies[Path(folder, ".schemas", name)] = files.bundled("schemas") / name
    if not force and (taken := [str(target) for target in copies if os.path.lexists(target)]):
        raise OutputError(
            f"{taken[0]}: already exists, so nothing was written. "
            "Choose another folder, or use --force (force=True) to replace it."
        )
    for target, original in copies.items():
        files.write(target, files.read_bytes(original), overwrite=force)
    return list(copies)
