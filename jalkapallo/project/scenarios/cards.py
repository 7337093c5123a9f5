"""Which cards a scenario file sees when it has none of its own."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.formats.sources import SHEET_SUFFIXES, TEXT_SUFFIXES, Source
from jalkapallo.catalog.loading import load, open_card_set
from jalkapallo.errors import InputError
from jalkapallo.files import StrPath


def card_sets(candidates: Iterable[str]) -> list[Path]:
    """Those of the files that are card sets, sound or not."""
    found = []
    for file in candidates:
        try:
            if open_card_set(Source(file, named=False)):
                found.append(Path(file))
        except InputError as error:
            if any(problem.severity == "error" for problem in error.problems):
                found.append(Path(file))
    return found


def project_sets(scenario_file: StrPath) -> list[Path]:
    """The card sets in the file's folder or, if there are none, in the one above."""
    folder = Path(scenario_file).parent
    for each in (folder, Path(os.path.normpath(folder / os.pardir))):
        with contextlib.suppress(OSError):
            if found := card_sets(
                str(file)
                for file in sorted(each.iterdir())
                if file.suffix.lower() in (*TEXT_SUFFIXES, *SHEET_SUFFIXES)
                and not file.name.startswith((".", "~$"))
            ):
                return found
    return []


def over(sets: Sequence[Path], others: CardDatabase) -> CardDatabase:
    """The cards of these sets, and those of `others` whose ids they do not take."""
    if not sets:
        return others
    return CardDatabase({card.id: card for card in (*others, *load(*sets))}.values())
