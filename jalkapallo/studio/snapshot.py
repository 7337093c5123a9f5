"""The folder at one moment, with each card as it is written."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import attrs

import jalkapallo as jp
from jalkapallo.studio.folder import Folder
from jalkapallo.studio.refusal import Refusal


class Written(NamedTuple):
    card_set: jp.WrittenSet
    place: int

    @property
    def data(self) -> Mapping[str, Any]:
        return self.card_set.cards[self.place]

    @property
    def id(self) -> str:
        return self.card_set.ids[self.place]

    @property
    def art(self) -> Path | None:
        art = self.data.get("art")
        return self.card_set.file.parent / art if art and isinstance(art, str) else None


class Snapshot:
    """A card goes by a key: its id or, if it has none, its file and its place there."""

    def __init__(self, folder: Folder, revision: int) -> None:
        self.folder, self.revision = folder, revision
        self.survey = jp.survey(folder.path)
        self.cards = self.survey.cards
        self.sets = {folder.name_of(each.file): each for each in self.survey.sets}
        self.written = {
            card_id or f"{file}#{place}": Written(each, place)
            for file, each in self.sets.items()
            for place, card_id in enumerate(each.ids)
        }
        self.decks = {folder.name_of(name): deck for name, deck in self.survey.decks.items()}
        self.with_tags = functools.lru_cache(maxsize=4)(self._with_tags)

    def card_set(self, file: str) -> jp.WrittenSet:
        if file not in self.sets:
            raise Refusal("no such set", file=file)
        return self.sets[file]

    def deck(self, name: str) -> jp.Deck:
        """One of `decks`, or a code. Never a path, which could lead anywhere."""
        return self.decks[name] if name in self.decks else jp.parse_deck(name, self.cards)

    @functools.cached_property
    def edition(self) -> str:
        """Changes with the cards and the rules, where `revision` changes with any file."""
        return str(hash((self.cards, self.survey.variant)))

    @functools.cached_property
    def tags(self) -> dict[str, jp.Text]:
        used = {tag: jp.Text(tag) for card in self.cards for tag in card.tags}
        return used | dict(self.survey.tags)

    @property
    def format(self) -> jp.Variant:
        """The variant for matches between decks."""
        variant = self.survey.variant
        return variant if variant and variant.decks == "own" else jp.load_variant("league")

    @property
    def shared(self) -> jp.Variant:
        """The variant for matches from one deck of all the cards."""
        return attrs.evolve(self.survey.variant or jp.load_variant("quick"), decks="shared")

    def _with_tags(self, tags: tuple[str, ...]) -> jp.CardDatabase:
        """The cards, for a script that may also name tags that only its own draft has."""
        if not tags:
            return self.cards
        return jp.CardDatabase([*self.cards, jp.EventCard(id="-", name="", tags=tags)])
