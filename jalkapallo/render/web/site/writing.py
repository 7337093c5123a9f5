"""`write_site`: the pages, the scripts, the cards and their pictures, in one folder."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import attrs

from jalkapallo import files
from jalkapallo.cards.card import Card, origin_of
from jalkapallo.cards.text import Text, as_text
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.art import BadArt
from jalkapallo.catalog.database import CardDatabase, as_database
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.catalog.decks.lists import read_deck
from jalkapallo.catalog.decks.rules import check_deck
from jalkapallo.catalog.variants import load_variant
from jalkapallo.errors import Problem, check_progress, check_type
from jalkapallo.phrases import LANGUAGES, Phrasebook, check_language
from jalkapallo.render.web.pictures import generated_picture, own_picture
from jalkapallo.render.web.site.catalogue import catalogue_of
from jalkapallo.render.web.site.folder import Folder
from jalkapallo.render.web.site.fonts import add_fonts
from jalkapallo.render.web.site.phrases import PHRASES
from jalkapallo.render.web.templating import render, static
from jalkapallo.render.web.terms import variant_name

# What any page needs in order to mount a gallery or a deck builder, in the order of loading.
STYLES = (
    "card.css",
    "theme.css",
    *(f"site/{name}.css" for name in ("controls", "gallery", "card-page", "builder")),
)
SCRIPTS = tuple(
    f"site/{name}.js"
    for group in (
        ("dom", "catalogue", "search", "filters", "gallery", "card-page", "card-dialog"),
        ("sha256", "deck-code", "deck-rules", "draft", "shelf"),
        ("deck-figures", "deck-list", "deck-dialogs", "builder", "decks-page"),
    )
    for name in group
)
_INDEX = "index.html"


@attrs.frozen(kw_only=True)
class SiteResult:
    """What `write_site` did.

    Attributes:
        index: The page to open.
        files: Every file of the site.
        problems: Warnings about art that was left out, and about decks that are not legal.
    """

    index: Path
    files: tuple[Path, ...]
    problems: tuple[Problem, ...]


def write_site(
    cards: Iterable[Card],
    folder: files.StrPath,
    *,
    variant: Variant | files.StrPath = "league",
    decks: Iterable[Deck | files.StrPath] = (),
    title: Text | str | None = None,
    lang: str = "en",
    progress: Callable[[int, int], None] | None = None,
    force: bool = False,
) -> SiteResult:
    """Write a card gallery and a deck builder as static files, in both languages.

    Args:
        cards: The cards to show.
        folder: Where to write. An older site there is replaced, and other files are left alone.
        variant: The format, whose deck rules the builder checks.
        decks: The decks to list: decks, their files or codes, or folders of `.deck` files.
        title: The site's name. By default it is the set's, if there is only one.
        lang: The language of `index.html`.
        progress: Called with the number of cards done, and of all.
        force: Replace a page even if it is somebody's own.

    Raises:
        DeckError: A deck cannot be read with these cards.
        OutputError: A file cannot be written.
    """
    check_type("title", title, Text | str | None, "text")
    check_progress(progress)
    path, pool, rules = files.as_path(folder), as_database(cards), load_variant(variant)
    check_language(lang)
    problems: list[Problem] = []
    listed = [_listed(each, pool, rules, problems) for each in _each_deck(decks)]
    site = Folder(path, [_INDEX, *(f"{each}.html" for each in LANGUAGES)], force=force)

    pictures = {}
    for card in pool:
        pictures[card.id] = _add_picture(card, site, problems)
        if progress:
            progress(len(pictures), len(pool))
    style = site.add("site", "css", add_fonts(site.add) + str(static(*STYLES, "site/site.css")))
    script = site.add("site", "js", static(*SCRIPTS, "site/site.js"))
    pages = {}
    for own, other in (LANGUAGES, LANGUAGES[::-1]):
        say = Phrasebook(PHRASES, own)
        name = as_text(title or _only_set(pool)).get(own) or say("title")
        data = catalogue_of(pool, rules, own, pictures=pictures, decks=listed) | {"title": name}
        source = f"globalThis.jalkaData = {json.dumps(data, separators=(',', ':'))};\n"
        pages[f"{own}.html"] = "<!doctype html>" + render(
            "site.html",
            say=say,
            other=Phrasebook(PHRASES, other),
            title=name,
            about=f"{variant_name(rules.name, own)} · {say('cards', count=len(pool))}",
            style=style,
            scripts=[site.add(f"cards-{own}", "js", source), script],
        )
    site.finish(pages | {_INDEX: pages[f"{lang}.html"]})
    return SiteResult(index=path / _INDEX, files=tuple(site.files), problems=tuple(problems))


def _only_set(cards: CardDatabase) -> Text:
    names = {origin_of(card).name for card in cards}
    return names.pop() if len(names) == 1 else Text()


def _add_picture(card: Card, site: Folder, problems: list[Problem]) -> dict[str, str]:
    """The argument of `card_face` that shows it."""
    try:
        if card.art:
            return {"art": site.add("art", *own_picture(card).inert())}
    except BadArt as fault:
        message = f'"{card.name:.40}" ({card.id}): its art "{card.art:.200}" {fault}.'
        problems.append(Problem(severity="warning", code=fault.code, card=card.id, message=message))
    return {"scene": site.add("art", *generated_picture(card))}


def _each_deck(decks: Iterable[Deck | files.StrPath]) -> Iterator[Deck | files.StrPath]:
    if isinstance(decks, Deck | str) or not isinstance(decks, Iterable):
        decks = [decks]
    for each in decks:
        if isinstance(each, str | os.PathLike) and os.path.isdir(each):  # noqa: PTH112 - any name
            yield from sorted(Path(each).glob("*.deck"))
        else:
            yield each


def _listed(
    given: Deck | files.StrPath, cards: CardDatabase, variant: Variant, problems: list[Problem]
) -> Deck:
    """The deck as a player will open it: from its code, with the site's cards."""
    source = read_deck(given.code if isinstance(given, Deck) else given, cards)
    about = given if isinstance(given, Deck) else source.deck
    stem = Path(source.file or "").stem.replace("-", " ")
    name = about.name or stem[:1].upper() + stem[1:]
    breaches = source.locate(check_deck(source.deck, variant))
    problems += [attrs.evolve(each, severity="warning") for each in (*source.warnings, *breaches)]
    return Deck(source.deck.counts, name=name, author=about.author, notes=about.notes)
