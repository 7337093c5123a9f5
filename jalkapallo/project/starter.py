"""A first project, ready to validate, test and simulate."""

import hashlib
from pathlib import Path

from jalkapallo import files

_STARTER = Path(__file__).with_name("starter_files")
_SCHEMAS = ("cardset", "project", "scenarios", "variant")
# The digests of what release 1 wrote: its cards, deck and scenarios, and its schemas.
_OF_RELEASE_1 = (
    *("54c713c71cb830e5", "cb59e8ef382cfff7", "386da5925f46530b"),
    *("8e4c21b2d24789d1", "906ae3d5be02e68c", "b1dcc9aee810f8eb"),
)


def new_project(folder: files.StrPath, *, force: bool = False) -> list[Path]:
    """Write a project file, a small card set, a deck and scenarios, with schemas for an editor.

    Args:
        folder: Where they go. It is made if need be, and may hold other files.
        force: Replace files of the same names, even if they have been changed.

    Returns:
        The files that were written.

    Raises:
        OutputError: One of the files is somebody's own, in which case none is written.
    """
    folder = files.as_path(folder)
    copies = {Path(folder, each.name): each for each in sorted(_STARTER.iterdir())}
    # The project has schemas of its own, so that an editor finds them offline and on any machine.
    for name in (f"{kind}.schema.json" for kind in _SCHEMAS):
        copies[Path(folder, ".schemas", name)] = files.bundled("schemas") / name
    contents = {target: files.read_bytes(original) for target, original in copies.items()}

    def is_ours(old: bytes) -> bool:
        old = old.replace(b"\r\n", b"\n")
        return old in contents.values() or hashlib.sha256(old).hexdigest()[:16] in _OF_RELEASE_1

    files.check_outputs(contents, is_ours, force=force)
    for target, content in contents.items():
        files.write_output(target, content, is_ours, force=force)
    return list(contents)
