"""The three kinds of card (P2)."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import ClassVar, Literal

import attrs

from jalkapallo.cards.display import Drawn
from jalkapallo.cards.text import Text, as_text, check_language
from jalkapallo.script.rules_text import rules_text
from jalkapallo.script.short.parser import parse
from jalkapallo.script.tags import tag_key
from jalkapallo.script.tree import Script


def _as_tags(tags: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(tag_key, [tags] if isinstance(tags, str) else tags)))


@attrs.frozen
class Origin:
    """The set that a card was loaded with. All of its cards share one."""

    id: str = ""
    name: Text = attrs.field(default=Text())
    tags: Mapping[str, Text] = attrs.field(factory=dict)  # how tags read on a card
    folder: Path | None = None  # where `art` paths start

    def labels(self, lang: str) -> dict[str, str]:
        return {tag: label.get(lang) for tag, label in self.tags.items()}


@attrs.frozen(kw_only=True)
class Card(Drawn):
    """What every card has. Points and a shirt that a card lacks are 0.

    Attributes:
        id: Lower-case letters, digits and hyphens; unique among the loaded cards.
        kind: `player`, `event` or `referee`.
        copies: How many are in a shared deck.
        cost: What one copy takes of a variant's budget.
        script: The effect, in the script language.
        text: Replaces the generated rules text.
        art: The path of a picture, from the set's folder.
    """

    kind: ClassVar[Literal["player", "event", "referee"]]

    id: str
    name: Text = attrs.field(converter=as_text)
    attack: int = 0
    defence: int = 0
    shirt: int = 0
    tags: tuple[str, ...] = attrs.field(default=(), converter=_as_tags)
    copies: int = 1
    cost: int = 0
    script: str = ""
    text: Text = attrs.field(default=Text(), converter=as_text)
    flavour: Text = attrs.field(default=Text(), converter=as_text)
    art: str = ""
    notes: str = ""
    _origin: Origin = attrs.field(default=Origin(), eq=False, repr=False)

    @property
    def set(self) -> str:
        """The id of the set that the card came from."""
        return self._origin.id

    def rules_text(self, lang: str = "en") -> str:
        """What the card says: its own `text` in that language, or else its script in words."""
        own: str = getattr(self.text, check_language(lang))
        if own or not self.script:
            return own or self.text.get(lang)
        return rules_text(tree_of(self), self.kind, lang, self._origin.labels(lang))

    def tag_labels(self, lang: str = "en") -> tuple[str, ...]:
        """The card's tags as they read on its face."""
        labels = self._origin.tags
        return tuple(labels[tag].get(lang) if tag in labels else tag for tag in self.tags)


@attrs.frozen(kw_only=True)
class PlayerCard(Card):
    """A player: it has points and a shirt, and joins a formation (P3)."""

    kind = "player"

    attack: int
    defence: int
    shirt: int


@attrs.frozen(kw_only=True)
class EventCard(Card):
    """An event card: it does what it says, and is discarded unless it stays (P4)."""

    kind = "event"


@attrs.frozen(kw_only=True)
class RefereeCard(Card):
    """A referee card: it answers a moment, on either team's turn (P5)."""

    kind = "referee"


def origin_of(card: Card) -> Origin:
    """The set that the card was loaded with."""
    return card._origin


def tree_of(card: Card) -> Script:
    """What the card's script means."""
    return parse(card.script)


KINDS: dict[str, type[Card]] = {each.kind: each for each in (PlayerCard, EventCard, RefereeCard)}
