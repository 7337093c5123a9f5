"""A log's first line: all that the match was played with."""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from jalkapallo import limits
from jalkapallo.cards.card import Card, Origin
from jalkapallo.cards.text import as_text
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.formats.documents import FORMAT, Document
from jalkapallo.catalog.formats.records import (
    as_played,
    card_from_record,
    cards_to_dict,
    tag_words_in,
)
from jalkapallo.catalog.formats.values import shown
from jalkapallo.catalog.glossary import glossary_of
from jalkapallo.catalog.variants import build_variant, variant_to_dict
from jalkapallo.engine.match import RULES
from jalkapallo.engine.match_cards import MatchCards
from jalkapallo.engine.moves import TEAMS
from jalkapallo.engine.start import Names, Start, as_names
from jalkapallo.engine.state.constants import NOBODY
from jalkapallo.errors import LogError, UsageError

_SCHEMA = "log-header.schema.json"
_DEFINITIONS = ("tags", "tag_words", "cards")


@attrs.frozen(eq=False)
class Header:
    rules: int
    variant: Variant
    cards: CardDatabase
    # The cards and their tags as they are stored, so that a log is written again as it was read.
    definitions: Mapping[str, Any]
    decks: tuple[Mapping[str, int], ...]  # the shared one, or home's and away's
    seed: int | None = None
    position: Mapping[str, Any] | None = None
    rolls: tuple[int, ...] = ()
    names: Names | None = None
    viewer: int = NOBODY  # whose log it is, if it is one team's
    extended: bool = False  # as `Features.extended`, which only the scripts could tell

    @property
    def start(self) -> Start:
        return Start(self.seed, self.position, self.rolls, self.names)

    def to_dict(self) -> dict[str, Any]:
        optional = {
            "seed": self.seed,
            "position": self.position,
            "rolls": list(self.rolls) or None,
            "names": self.names and list(self.names),
            "extended": self.extended or None,
            "as_team": None if self.viewer == NOBODY else TEAMS[self.viewer].value,
        }
        return {
            "type": "header",
            "format": FORMAT,
            "rules": self.rules,
            "variant": variant_to_dict(self.variant),
            "decks": dict(zip(_deck_names(self.variant), self.decks, strict=True)),
            **self.definitions,
            **{key: value for key, value in optional.items() if value is not None},
        }

    def seen_by(self, team: int) -> Header:
        return attrs.evolve(self, **self.start.seen_by(team)._asdict(), viewer=team)


def _deck_names(variant: Variant) -> tuple[str, ...]:
    return ("shared",) if variant.decks == "shared" else ("home", "away")


def header_of(in_match: MatchCards, start: Start, viewer: int = NOBODY) -> Header:
    return attrs.evolve(_of_cards(in_match), **start._asdict(), viewer=viewer)


@functools.lru_cache(maxsize=8)  # a run of matches shares its cards
def _of_cards(in_match: MatchCards) -> Header:
    decks = tuple(dict(Counter(piece.id for piece in pieces)) for pieces in in_match.lists)
    ids = {card.id for card in in_match.named.named}.union(*decks)
    cards = CardDatabase(in_match.database[card] for card in sorted(ids))
    extended = in_match.features.extended
    return Header(RULES, in_match.variant, cards, _definitions(cards), decks, 0, extended=extended)


@functools.lru_cache(maxsize=8)
def check_loggable(in_match: MatchCards) -> None:
    """Raises `LogError` if `read_header` would refuse them, as when sets label too many tags."""
    read_header(_of_cards(in_match).to_dict())


def _definitions(cards: Iterable[Card]) -> dict[str, Any]:
    return cards_to_dict(map(as_played, cards))


def read_header(data: Mapping[str, Any]) -> Header:
    """Raises `LogError`. Scripts are not read: a log opens whatever becomes of the language."""
    document = Document(data, None, LogError)
    checked = document.check(_SCHEMA)
    document.raise_errors()
    variant = build_variant(document, checked["variant"], ("variant",))
    cards = _read_cards(document, checked)
    viewer = TEAMS.index(checked["as_team"]) if "as_team" in checked else NOBODY
    if (viewer == NOBODY) != ("seed" in checked):
        document.report((), "bad-header", 'A header has either "seed" or "as_team".')
    try:
        names = as_names(checked.get("names"))
    except UsageError as fault:
        document.report(("names",), "bad-header", str(fault))
    decks = _read_decks(document, checked, variant, cards)
    document.raise_errors()
    return Header(
        rules=checked["rules"],
        variant=variant,
        cards=cards,
        definitions={"tags": {}} | {key: checked[key] for key in _DEFINITIONS if key in checked},
        decks=decks,
        seed=checked.get("seed"),
        position=checked.get("position"),
        rolls=tuple(checked.get("rolls", ())),
        names=names,
        viewer=viewer,
        extended=checked.get("extended", False),
    )


def _read_cards(document: Document, checked: Mapping[str, Any]) -> CardDatabase:
    labels = {tag: as_text(label) for tag, label in checked.get("tags", {}).items()}
    origin = Origin(tags=labels, tag_words=tag_words_in(checked))
    cards: dict[str, Card] = {}
    for at, record in enumerate(checked["cards"]):
        if "id" not in record or record["id"] in cards:
            document.report(("cards", at), "bad-header", "Each card needs an id of its own.")
        elif "reprints" in record or "rulings" in record:
            document.report(("cards", at), "bad-header", "A log has each card as it was played.")
        else:
            cards[record["id"]] = card_from_record({**record, "art": ""}, origin)
    origin = attrs.evolve(origin, glossary=glossary_of([*cards.values()]))
    return CardDatabase(attrs.evolve(card, origin=origin) for card in cards.values())


def _read_decks(
    document: Document, checked: Mapping[str, Any], variant: Variant, cards: CardDatabase
) -> tuple[Mapping[str, int], ...]:
    names = _deck_names(variant)
    if set(checked["decks"]) != set(names):
        document.report((), "bad-header", f"The decks must be: {' and '.join(names)}.")
        return ()
    decks = tuple(checked["decks"][name] for name in names)
    # A position may divide the cards of both decks as it likes.
    most = limits.DECK_CARDS * (len(names) if "position" in checked else 1)
    for name, deck in zip(names, decks, strict=True):
        if sum(deck.values()) > most:
            message = f"The {name} deck has more than the limit of {most:,} cards."
            document.report((), "limit", message)
        for card in [card for card in deck if card not in cards][:1]:
            message = f"The {name} deck holds {shown(card)}, which the header does not define."
            document.report((), "bad-header", message)
    return decks
