"""All that the gallery and the deck builder know, in one language, as JSON data.

The scripts in `static/site/` take it through `jalka.catalogue(data)`, from a file or a server.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

import attrs
from markupsafe import Markup

from jalkapallo import limits
from jalkapallo.cards.card import Card
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.decks.code import known_ids
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.catalog.decks.lines import in_list_order, listed_as
from jalkapallo.catalog.decks.rules import BREACHES
from jalkapallo.catalog.ids import former_names
from jalkapallo.catalog.legality import Legality, counts_as
from jalkapallo.phrases import LANGUAGES, Phrasebook
from jalkapallo.render.face import Face, face_of
from jalkapallo.render.web.site.facets import facets_of, options_of, ranges_of
from jalkapallo.render.web.site.history import errata_of, rulings_of
from jalkapallo.render.web.site.phrases import PHRASES
from jalkapallo.render.web.templating import environment, harmless
from jalkapallo.render.web.terms import KIND_ICONS, variant_name

_BREACH_OF = {"banned": "banned-card", "outside": "illegal-set"}


def catalogue_of(
    cards: CardDatabase,
    variant: Variant,
    lang: str,
    *,
    pictures: Mapping[str, Mapping[str, str]],
    decks: Iterable[Deck] = (),
) -> dict[str, Any]:
    """`pictures` has, for each card id, the `art` or the `scene` argument of `card_face`."""
    say = Phrasebook(PHRASES | BREACHES, lang)
    legality = Legality(variant)
    listed = listed_as(cards, lang)
    places = {card.id: place for place, card in enumerate(cards)}
    printings = defaultdict(list)
    for card in cards:
        printings[counts_as(card)].append(card.id)

    entries, offered = [], []
    for card in in_list_order(cards, lang):
        face = face_of(card, lang)
        offered.append(options := options_of(card, face, legality.status(card), say))
        entries.append(
            _entry(card, face, say)
            | {
                "face": _face_html(face, lang, pictures[card.id]),
                "facets": {key: [each.value for each in own] for key, own in options.items()},
                "legality": _legality(card, legality, variant, say),
                "listed": listed[card.id],
                "setPlace": places[card.id],
                "printings": [each for each in printings[counts_as(card)] if each != card.id],
            }
        )
    data = {
        "lang": lang,
        "words": say.wordings(),
        "format": _format(variant, lang),
        "limits": {"deckCards": limits.DECK_CARDS, "codeLength": limits.DECK_CODE_LENGTH},
        "facets": facets_of(offered, say),
        "ranges": ranges_of(cards, say),
        "cards": entries,
        "formerIds": [(old, card.id) for old, card in known_ids(cards).items() if old != card.id],
        "decks": [
            {"code": deck.code, "name": deck.name, "author": deck.author, "notes": deck.notes}
            for deck in decks
        ],
    }
    return {key: _printable(value) for key, value in data.items()}


def _entry(card: Card, face: Face, say: Phrasebook) -> dict[str, Any]:
    shown = (
        ("shirt", "shirt", face.shirt),
        ("attack", "star", face.attack),
        ("defence", "shield", face.defence),
        ("cost", "coin", str(card.cost or "")),
    )
    points = [(key, symbol, value) for key, symbol, value in shown if value]
    figures = (f"{say(key).lower()} {value}" for key, _, value in points)
    number = "" if card.number is None else str(card.number)
    facts = {"number": number, "artist": card.artist, "formerly": ", ".join(card.formerly)}
    return {
        "id": card.id,
        "countsAs": counts_as(card),
        "kind": card.kind,
        "symbol": KIND_ICONS[card.kind],
        "shirt": card.shirt,
        "attack": card.attack,
        "defence": card.defence,
        "cost": card.cost,
        "name": face.name,
        "names": [*dict.fromkeys([*map(card.name.get, LANGUAGES), *former_names(card)])],
        "keywords": " ".join((card.id, face.kind_name, face.tags, *card.tags, card.artist)),
        "text": card.rules_text(say.lang),
        "flavour": face.flavour,
        "typeLine": " · ".join(filter(None, (face.kind_name, face.tags))),
        "spoken": ", ".join((face.name, face.kind_name.lower(), *figures)),
        "points": points,
        "facts": [(key, text) for key, text in facts.items() if text],
        "printing": f"{face.set_name} {number}".strip() or card.id,
        "errata": errata_of(card, say),
        "rulings": rulings_of(card, say.lang),
    }


def face_html(card: Card, lang: str, picture: Mapping[str, str], **shown: Any) -> Markup:
    """For a page that has the symbols. `shown` replaces parts of the `Face`, such as `rules`."""
    return _face_html(attrs.evolve(face_of(card, lang), **shown), lang, picture)


def _face_html(face: Face, lang: str, picture: Mapping[str, str]) -> Markup:
    macros: Any = environment().get_template("card.html").module
    return Markup(macros.card_face(face, lang, draw=_symbol, **picture))


def _symbol(name: str) -> Markup:
    return Markup(f'<svg><use href="#icon-{name}"/></svg>')


def _legality(card: Card, legality: Legality, variant: Variant, say: Phrasebook) -> dict[str, Any]:
    status, limit = legality.status(card), legality.limit(card)
    wording = f"is {status}" if status in _BREACH_OF else "at most" if limit else "any number"
    return {
        "status": status,
        "label": say(status),
        "text": say(wording, variant=variant_name(variant.name, say.lang), count=limit),
        "limit": limit or variant.deck.max_copies,
        "breach": _BREACH_OF.get(status),
    }


def _format(variant: Variant, lang: str) -> dict[str, Any]:
    return {
        "name": variant_name(variant.name, lang),
        "size": variant.deck.size,
        "minPlayers": variant.deck.min_players,
        "budget": variant.deck.budget,
        "handSize": variant.hand_size,
        "redraw": variant.redraw,
    }


def _printable(data: object) -> object:
    if isinstance(data, dict):
        return {key: _printable(value) for key, value in data.items()}
    return list(map(_printable, data)) if isinstance(data, list | tuple) else harmless(data)
