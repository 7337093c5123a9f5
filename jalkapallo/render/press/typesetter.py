"""The only door to typst. It sees a temporary folder, and a card's words only as JSON."""

import contextlib
import json
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, Literal

from jalkapallo.errors import MissingExtra, OutputError, UsageError
from jalkapallo.files import StrPath
from jalkapallo.render import icons

_TEMPLATES = Path(__file__).with_name("typst")
_NO_SUCH_LETTER = "\U0010ffff"
_GLYPH = re.compile(rb'href="(#\w+)"')
_LETTERS_AT_ONCE = 2_000
_RUNS_REMEMBERED = 10


class Unprintable(OutputError):
    """Typst could not set a document."""


class Typesetter:
    """Sets the layouts of `typst/layouts.typ`."""

    def __init__(self, folder: Path, lang: str, font_dirs: Sequence[StrPath]) -> None:
        try:
            import typst

            family = import_module("fontpkg_fira_sans_condensed")
        except ImportError:
            raise MissingExtra._of("print", "Printing") from None
        for font_dir in font_dirs:
            if not Path(font_dir).is_dir():
                raise UsageError(f"{font_dir}: there is no such folder of fonts.")
        for source in (*_TEMPLATES.glob("*.typ"), *icons.FOLDER.glob("*.svg")):
            shutil.copyfile(source, folder / source.name)
        # No fonts of the system's, so that a card looks the same on every machine.
        fonts = typst.Fonts(False, True, [Path(family.ROOT), *map(Path, font_dirs)])
        self._root = folder
        self._compiler = typst.Compiler(folder / "layouts.typ", root=folder, font_paths=fonts)
        self._failure = typst.TypstError
        self._lang = lang
        self._kept = 0

    def keep(self, picture: bytes, extension: str) -> str:
        """Put a picture where a layout can see it, and return the name it has there."""
        self._kept += 1
        name = f"art-{self._kept}.{extension}"
        (self._root / name).write_bytes(picture)
        return name

    def pages(
        self, layout: str, kind: Literal["pdf", "png", "svg"], *, ppi: float = 72, **job: Any
    ) -> list[bytes]:
        """A file for each page, or one PDF of them all."""
        try:
            made = self._compiler.compile(
                format=kind,
                ppi=ppi,
                sys_inputs={"job": json.dumps({"layout": layout, "lang": self._lang, **job})},
                pdf_tags=False,
            )
        except self._failure as error:
            raise Unprintable(error.message) from None
        assert made is not None
        return made if isinstance(made, list) else [made]

    def forget(self) -> None:
        """Free the memory of a large picture. Typst has no call for it, but drops what is stale."""
        for _ in range(_RUNS_REMEMBERED + 1):
            self.pages("letters", "svg", letters=["."])

    def fits(self, faces: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """For each face, the words that fit on it and their sizes."""
        self.pages("proofs", "svg", sides=faces)
        fits: list[dict[str, Any]] = json.loads(self._compiler.query("metadata", "value", one=True))
        return fits

    def missing(self, letters: Iterable[str]) -> set[str]:
        """The letters that come out as the box which stands for any unknown one."""
        unusual = sorted(letter for letter in set(letters) if not letter.isascii())
        lacking = set()
        for start in range(0, len(unusual), _LETTERS_AT_ONCE):
            batch = unusual[start : start + _LETTERS_AT_ONCE]
            unknown, *pages = self.pages("letters", "svg", letters=[_NO_SUCH_LETTER, *batch])
            box = _GLYPH.findall(unknown)[0]
            lacking |= {letter for letter, page in zip(batch, pages, strict=True) if box in page}
        return lacking


@contextlib.contextmanager
def typesetter(lang: str, font_dirs: Sequence[StrPath] = ()) -> Iterator[Typesetter]:
    try:
        with tempfile.TemporaryDirectory(prefix="jalkapallo-") as folder:
            yield Typesetter(Path(folder), lang, font_dirs)
    except OSError as cause:
        raise OutputError(f"The temporary files of printing cannot be written: {cause}.") from None
