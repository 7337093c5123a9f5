"""Pictures from an earlier print, which would go to the print shop with the new ones."""

import contextlib
from collections.abc import Collection, Iterator
from pathlib import Path

from jalkapallo import files, limits
from jalkapallo.errors import InputError, Problem
from jalkapallo.render.press.saving import SEAL


def old_pictures(path: Path, labels: Collection[str]) -> Iterator[Problem]:
    """Those that printing to `path` once gave, but of no card with one of these labels."""
    found = {
        file.stem.removeprefix(path.stem): file
        for file in (path.parent.iterdir() if path.parent.is_dir() else ())
        if file.suffix == path.suffix and file.name.startswith(f"{path.stem}-")
    }
    others = _other_prints(found, labels)
    for label, file in sorted(found.items()):
        if label not in labels and not label.startswith(others) and _is_printed(file):
            yield Problem(
                severity="warning",
                code="old-picture",
                file=str(file),
                card=label[1:],
                message=f"{file.name} is from an earlier print, and shows none of these cards. "
                "Delete it if its card was renamed or removed.",
            )


def _other_prints(found: Collection[str], labels: Collection[str]) -> tuple[str, ...]:
    """`cards-fi-fox.png` belongs to `cards-fi.png`, if every card has such a picture."""
    if len(labels) < 2:
        return ()
    first = min(labels)
    starts = {label.removesuffix(first) for label in found if label.endswith(first)} - {""}
    return tuple(start for start in starts if all(start + label in found for label in labels))


def _is_printed(file: Path) -> bool:
    with contextlib.suppress(InputError):
        return SEAL(files.read_bytes(file, limit=limits.OUTPUT_BYTES))
    return False
