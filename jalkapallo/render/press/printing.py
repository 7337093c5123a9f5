"""Printing cards: on paper, as pictures, or for Tabletop Simulator."""

from collections.abc import Callable, Collection, Iterable
from numbers import Real
from pathlib import Path
from typing import Any, Literal, cast

import attrs

from jalkapallo import files
from jalkapallo.cards.card import Card
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.database import as_database
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.catalog.variants import load_variant
from jalkapallo.errors import Problem, UsageError, check_progress, check_type
from jalkapallo.files import StrPath
from jalkapallo.phrases import check_language
from jalkapallo.plain import plain
from jalkapallo.render.press import outputs, selection, tabletop
from jalkapallo.render.press.art import art_files
from jalkapallo.render.press.extras import BACK, extra_sides
from jalkapallo.render.press.leftovers import old_pictures
from jalkapallo.render.press.proofs import label_of, proof
from jalkapallo.render.press.saving import SEAL
from jalkapallo.render.press.typesetter import typesetter

# The options that only some formats have.
_OPTIONS = {
    "pdf": ("paper", "backs", "offset"),
    "png": ("backs", "bleed", "dpi"),
    "svg": ("backs", "bleed"),
    "json": ("backs", "url"),
}
_DPI, _LEAST_DPI, _MOST_DPI = 300, 30, 1200
_LARGEST_OFFSET = 10


@attrs.frozen(kw_only=True)
class PrintResult:
    """What `print_cards` did.

    Attributes:
        files: The files that it wrote. There are none if nothing had changed.
        cards: How many cards they hold, copies counted and extras not.
        problems: Warnings about text that was cut, missing glyphs, art and old pictures.
    """

    files: tuple[Path, ...] = ()
    cards: int = 0
    problems: tuple[Problem, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """The result as `--json` prints it."""
        return plain(self)


def print_cards(
    cards: Card | Iterable[Card],
    path: StrPath,
    *,
    lang: str = "en",
    since: Iterable[Card] | None = None,
    copies: int | None = None,
    extras: bool | None = None,
    variant: StrPath | Variant = "quick",
    paper: Literal["a4", "letter"] = "a4",
    backs: bool = False,
    offset: tuple[float, float] = (0, 0),
    bleed: bool = False,
    dpi: int = _DPI,
    url: str | None = None,
    font_dirs: Iterable[StrPath] = (),
    force: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> PrintResult:
    """Print cards, 63 × 88 mm. Needs the `print` extra.

    Args:
        cards: A card, a database, a search result or a deck.
        path: Its extension picks the format. `.pdf` has nine cards a page. `cards.png` and
            `cards.svg` give `cards-ID.png` for each card, or that very file for a lone card.
            `.json` is a saved object for Tabletop Simulator, with its sheets beside it.
        lang: `en` or `fi`.
        since: An older version of the cards or the deck. Only faces that have changed, and
            copies that have been added, are printed.
        copies: So many of each card, instead of its own `copies` or its count in the deck.
        extras: Whether to add the GOAL, yellow and red cards and a rules summary. By default
            a PDF and a saved object have them, unless `since` is given.
        variant: The variant whose numbers the rules summary gives.
        paper: The paper of a PDF.
        backs: Add backs: in a PDF for long-edge duplex, and else as one more picture.
        offset: Millimetres by which to move the backs of a PDF, right and down.
        bleed: Add 3 mm around each PNG or SVG, for a print shop to cut away.
        dpi: The resolution of a PNG.
        url: The web folder in which the sheets of a saved object will be put.
        font_dirs: Folders of fonts, for letters that the built-in fonts lack.
        force: Replace a file even if printing did not make it, or it has been edited.
        progress: Called with the steps done and their total.

    Raises:
        MissingExtra: The `print` extra is not installed.
        UsageError: An option is out of range, or does not go with the format.
        InputError: There is no card to print, or there are more than a limit.
        OutputError: A file cannot be written. Whatever was there before is still whole.
    """
    path = files.as_path(path)
    check_progress(progress)
    kind = _format(path)
    _check_ranges(paper, offset, dpi, copies, url)
    given = {"paper": paper != "a4", "backs": backs, "offset": any(offset), "url": url}
    _check_fit(kind, given | {"bleed": bleed, "dpi": dpi != _DPI})
    if any(offset) and not backs:
        raise UsageError("An offset moves the backs, so it needs --backs (backs=True).")
    with_copies = kind in ("pdf", "json")
    if extras is None:
        extras = with_copies and since is None
    added = extra_sides(check_language(lang), load_variant(variant))
    added = added if extras else []
    several = isinstance(font_dirs, Iterable) and not isinstance(font_dirs, str)
    folders = list(map(files.as_path, font_dirs if several else cast(Any, [font_dirs])))
    whole = cards if isinstance(cards, Deck) else as_database(cast(Any, cards))

    with typesetter(lang, folders) as press:
        counts = selection.choose(whole, since, copies, lang, kind)
        leftovers: list[Problem] = []
        if not with_copies and not isinstance(cards, Card):
            leftovers += old_pictures(path, {label_of(card.id) for card in whole})
        if not counts:
            return PrintResult(problems=tuple(leftovers))
        selection.check_limits(counts, kind)
        if with_copies:  # the names of pictures are known only after the proofs
            files.check_outputs([path], SEAL, force=force)
        steps = _Steps(progress, 2 * len(counts))
        sides, problems = proof(press, counts, lang, dpi, steps.advance)
        if kind == "pdf":
            output = outputs.pdf(
                press,
                sides + added,
                path,
                paper=paper,
                backs=bool(backs),
                offset=(float(offset[0]), float(offset[1])),
            )
        elif kind == "json":
            output = tabletop.saved_object(press, sides, added, path, url=url)
        else:
            if len(sides) == 1 and since is None:
                sides = [sides[0]._replace(label="")]
            sides += added + [BACK] * bool(backs)
            output = outputs.pictures(press, sides, path, kind, bleed=bool(bleed), ppi=dpi)
        if not force:
            files.check_not_inputs(output.paths, art_files(counts))
        files.check_outputs(output.paths, SEAL, force=force)
        for target, content in zip(*output, strict=True):
            files.write_output(target, SEAL.on(content, _format(target)), SEAL, force=force)
            steps.advance(len(counts) / len(output.paths))
    return PrintResult(
        files=tuple(output.paths), cards=sum(counts.values()), problems=(*problems, *leftovers)
    )


@attrs.define
class _Steps:
    report: Callable[[int, int], None] | None
    total: int
    done: float = 0

    def advance(self, steps: float) -> None:
        self.done += steps
        if self.report:
            self.report(round(self.done), self.total)


def _format(path: Path) -> Literal["pdf", "png", "svg", "json"]:
    for kind in ("pdf", "png", "svg", "json"):
        if path.suffix.lower() == f".{kind}":
            return kind
    raise UsageError(
        f"{path}: the name must end in .pdf, .png, .svg or .json (Tabletop Simulator)."
    )


def _check_fit(kind: str, given: dict[str, object]) -> None:
    for option, value in given.items():
        if value and option not in _OPTIONS[kind]:
            kinds = " and ".join(f".{each}" for each in _OPTIONS if option in _OPTIONS[each])
            raise UsageError(f'The option "{option}" is for {kinds} files, not .{kind}.')


def _check_ranges(paper: object, offset: Any, dpi: object, copies: object, url: object) -> None:
    if not isinstance(paper, str) or paper not in outputs.PAPERS:
        raise UsageError(f'The paper must be "a4" or "letter", not {paper!r:.40}.')
    pair = isinstance(offset, Collection) and len(offset) == 2
    if not (pair and all(_within(each, -_LARGEST_OFFSET, _LARGEST_OFFSET) for each in offset)):
        raise UsageError(f"An offset is two lengths, right and down, within ±{_LARGEST_OFFSET} mm.")
    if not _within(dpi, _LEAST_DPI, _MOST_DPI):
        raise UsageError(f"The resolution must be from {_LEAST_DPI} to {_MOST_DPI} dpi.")
    if copies is not None and not (isinstance(copies, int) and copies >= 1):
        raise UsageError(f"The number of copies must be a whole number from 1, not {copies!r:.40}.")
    check_type("url", url, str | None, "the address of a web folder, as text")


def _within(number: object, least: float, most: float) -> bool:
    return isinstance(number, Real) and least <= float(number) <= most
