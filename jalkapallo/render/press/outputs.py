"""Pages for a printer, and a picture for each card."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

from jalkapallo.render.press.extras import Side
from jalkapallo.render.press.saving import with_resolution
from jalkapallo.render.press.typesetter import Typesetter

T = TypeVar("T")

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
_CARDS_A_PAGE = 9
_PICTURES_AT_ONCE = 20
_BLEED = 3


class Output(NamedTuple):
    """The files to be written, known before any is. `contents` makes them in the same order."""

    paths: list[Path]
    contents: Iterator[bytes]


def batches(things: Sequence[T], size: int) -> list[Sequence[T]]:
    return [things[start : start + size] for start in range(0, len(things), size)]


def beside(path: Path, label: str, extension: str) -> Path:
    return path.with_name(f"{path.stem}{label}{extension}")


def pdf(
    press: Typesetter,
    sides: list[Side],
    path: Path,
    *,
    paper: str,
    backs: bool,
    offset: tuple[float, float],
) -> Output:
    def contents() -> Iterator[bytes]:
        order = [number for number, side in enumerate(sides) for _ in range(side.copies)]
        width, height = PAPERS[paper]
        yield from press.pages(
            "paper-sheets",
            "pdf",
            sides=[side.data for side in sides],
            pages=batches(order, _CARDS_A_PAGE),
            width=width,
            height=height,
            backs=backs,
            offset=offset,
        )

    return Output([path], contents())


def pictures(
    press: Typesetter,
    sides: list[Side],
    path: Path,
    kind: Literal["png", "svg"],
    *,
    bleed: bool,
    ppi: int,
) -> Output:
    def contents() -> Iterator[bytes]:
        for batch in batches(sides, _PICTURES_AT_ONCE):
            data = [side.data for side in batch]
            for page in press.pages("singles", kind, ppi=ppi, sides=data, bleed=_BLEED * bleed):
                yield with_resolution(page, ppi) if kind == "png" else page

    return Output([beside(path, side.label, path.suffix) for side in sides], contents())
