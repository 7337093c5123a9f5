"""Finding the file that a card's `art` names."""

import contextlib
import os
import unicodedata
from pathlib import Path

from jalkapallo import files, limits
from jalkapallo.cards.card import Card, art_folder
from jalkapallo.errors import InputError
from jalkapallo.words import fold, nearest


class BadArt(Exception):
    """A card's picture cannot be used. The message follows its name: "does not exist"."""

    def __init__(self, code: str, cause: str) -> None:
        super().__init__(cause)
        self.code = code


def art_path(card: Card) -> Path | None:
    """Where the picture should be. A Mac spells the accents in a file's name its own way."""
    path = art_folder(card)
    if path is None:
        return None
    for step in Path(card.art.replace("\\", "/")).parts:
        if not step.isascii() and not os.path.lexists(path / step):
            step = next((each for each in _names_in(path) if _nfc(each) == _nfc(step)), step)
        path /= step
    return path


def read_art(card: Card, limit: int = limits.FILE_BYTES) -> bytes:
    """The picture, which has to lie within the folder of the set that names it."""
    folder, named = art_folder(card), art_path(card)
    if folder is None or named is None:
        raise BadArt("missing-art", "cannot be found: the card was not loaded from a file")
    try:
        path = Path(os.path.realpath(named))
        if not path.is_relative_to(os.path.realpath(folder)):
            raise BadArt("art-outside-folder", "is outside the folder of its card set")
        return files.read_bytes(path, limit=limit)
    except ValueError:
        raise BadArt("missing-art", "is not a file name") from None
    except InputError as error:
        problem = error.problems[0]
        if problem.code == "not-found":
            raise BadArt("missing-art", f"does not exist{_nearest(folder, named)}") from None
        raise BadArt("broken-art", f"cannot be used: {problem.message.lower()[:-1]}") from None


def _nearest(folder: Path, missing: Path) -> str:
    found = folder
    for step in missing.relative_to(folder).parts:
        names = _names_in(found)
        meant = step if step in names else nearest(step, names, cutoff=0.8) or _by_stem(step, names)
        if meant is None:
            return ""
        found /= meant
    return f' (did you mean "{_nfc(found.relative_to(folder).as_posix())}"?)'


def _by_stem(name: str, names: list[str]) -> str | None:
    return next((each for each in names if fold(Path(each).stem) == fold(Path(name).stem)), None)


def _names_in(folder: Path) -> list[str]:
    with contextlib.suppress(OSError, ValueError):
        return sorted(each.name for each in folder.iterdir())
    return []


def _nfc(name: str) -> str:
    return unicodedata.normalize("NFC", name)
