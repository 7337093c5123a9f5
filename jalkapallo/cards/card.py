"""The three kinds of card (P2)."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, ClassVar, Literal, cast

import attrs

from jalkapallo.cards.display import Drawn
from jalkapallo.cards.history import Erratum, Ruling
from jalkapallo.cards.text import Text, as_text, as_words
from jalkapallo.cards.upstairs import Upstairs
from jalkapallo.errors import InputError, UsageError, of_type
from jalkapallo.phrases import check_language
from jalkapallo.script.findings import Reading
from jalkapallo.script.glossary import Glossary, Tag
from jalkapallo.script.reading import BLANK, read
from jalkapallo.script.tags import tag_key
from jalkapallo.script.tree import Script
from jalkapallo.script.write.rules_text import rules_text

_TEXT = of_type(str, "text")
_NUMBER = of_type(int | str | None, "a whole number or text")
_KEYS = of_type(dict | Mapping, "a mapping of x- keys")  # the first is the quicker to tell
_ERRATA = of_type(tuple, "a tuple of Erratum")


def _as_tags(tags: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(tag_key, as_words(tags))))


def _as_rulings(rulings: Iterable[Ruling]) -> tuple[Ruling, ...]:
    if rulings == ():
        return ()
    listed = tuple(rulings) if isinstance(rulings, Iterable) else (rulings,)
    if not all(isinstance(each, Ruling) for each in listed):
        raise UsageError(f"rulings is a list of Ruling, not {rulings!r:.40}.")
    return listed


@attrs.frozen
class Family:
    """What a card shares with its original and its reprints, as a variant sees them."""

    ids: frozenset[str]  # theirs, and those that they once had
    sets: frozenset[str]


@attrs.frozen
class Origin:
    """The set that a card was loaded with. All of its cards share one."""

    id: str = ""
    name: Text = attrs.field(default=Text())
    tags: Mapping[str, Text] = attrs.field(factory=dict)  # how tags read on a card
    folder: Path | None = None  # where `art` paths start
    released: datetime.date | None = None
    extra: Mapping[str, Any] = attrs.field(factory=dict)
    tag_words: Mapping[str, Tag] = attrs.field(factory=dict)  # as the set gives them
    glossary: Glossary = attrs.field(default=Glossary(), eq=False)  # of all that it was loaded with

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
        script: The effect: card text in either language, or the short form.
        text: Replaces the generated rules text.
        art: The path of a picture, from the set's folder.
        rarity: Any word.
        number: The card's number in its set, such as `12` or `"12a"`.
        artist: Who made the picture.
        formerly: Old names and ids, which lists, codes and bans may still use.
        reprints: The id of the original, if this is a reprint.
        own_wording: Whether the script is printed as it was typed.
        rulings: Answers to questions about the card.
        extra: The designer's own keys, each with its `x-`.
        errata: The changes that made the card what it is, the oldest first.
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
    rarity: str = attrs.field(default="", validator=_TEXT)
    number: int | str | None = attrs.field(default=None, validator=_NUMBER)
    artist: str = attrs.field(default="", validator=_TEXT)
    formerly: tuple[str, ...] = attrs.field(default=(), converter=as_words)
    reprints: str = attrs.field(default="", validator=_TEXT)
    own_wording: bool = False
    rulings: tuple[Ruling, ...] = attrs.field(default=(), converter=_as_rulings)
    extra: Mapping[str, Any] = attrs.field(factory=dict, hash=False, validator=_KEYS)
    errata: tuple[Erratum, ...] = attrs.field(default=(), eq=False, repr=False, validator=_ERRATA)
    _origin: Origin = attrs.field(default=Origin(), eq=False, repr=False)
    _family: Family | None = attrs.field(default=None, eq=False, repr=False)
    _art_folder: Path | None = attrs.field(default=None, eq=False, repr=False)
    # No argument sets these, so an edited copy does not have them.
    _as_loaded: bool = attrs.field(default=False, init=False, eq=False, repr=False)
    _reading: Reading | None = attrs.field(default=None, init=False, eq=False, repr=False)

    @staticmethod
    def from_dict(data: Mapping[str, Any], *, cards: Iterable[Card] = ()) -> Card:
        """A card from the keys of a card set, with every check that a file gets.

        Args:
            data: The card's keys and values.
            cards: Loaded cards, for a reprint or a script that names them or their tags.

        Raises:
            CardSetError: With every error in the card.
        """
        return cast(Card, Upstairs.editing().from_dict(data, cards))

    def to_dict(self) -> dict[str, Any]:
        """The card's keys as plain JSON data, which `from_dict` reads back."""
        return Upstairs.editing().to_dict(self)

    def replace(self, *, cards: Iterable[Card] = (), **changes: Any) -> Card:
        """A checked copy with other values for some keys. `None` takes a key away.

        Args:
            cards: Loaded cards, for a new script that names them or their tags.
            **changes: Keys of a card set, or `extra` for all the x- keys.

        Raises:
            CardSetError: The new card breaks the rules of a card set.
        """
        return cast(Card, Upstairs.editing().replace(self, changes, cards))

    @property
    def set(self) -> str:
        """The id of the set that the card came from."""
        return self._origin.id

    @property
    def released(self) -> datetime.date | None:
        """When the card's set came out, if it says."""
        return self._origin.released

    def rules_text(self, lang: str = "en") -> str:
        """What the card says: its own `text` in that language, or else its script in words."""
        own: str = getattr(self.text, check_language(lang))
        if own or not self.script:
            return own or self.text.get(lang)
        is_as_typed = self.own_wording and reading_of(self).lang == lang
        return self.script.strip() if is_as_typed else standard_text(self, lang)

    def svg(self, *, lang: str = "en") -> str:
        """The card's face as an SVG picture, which needs no extra and no other file."""
        return Upstairs.svg(self, check_language(lang))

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


def with_origin(card: Card, origin: Origin, reading: Reading | None = None) -> Card:
    """As `attrs.evolve`, but with no field converted, checked or read a second time."""
    twin = object.__new__(type(card))
    put = object.__setattr__.__get__(twin)
    for field in attrs.fields(Card):
        put(field.name, getattr(card, field.name) if field.init else field.default)
    put("_origin", origin)
    put("_reading", reading)
    return twin


def mark_loaded(card: Card) -> Card:
    object.__setattr__(card, "_as_loaded", True)
    return card


def is_as_loaded(card: Card) -> bool:
    """Whether it is as its files have it, and was not made or edited in Python."""
    return card._as_loaded


def family_of(card: Card) -> Family:
    return card._family or Family(frozenset([card.id]), frozenset([card.set]))


def art_folder(card: Card) -> Path | None:
    """Where the path in `art` starts: an erratum or an original may be in another folder."""
    return card._art_folder or card._origin.folder


def tree_of(card: Card) -> Script:
    """What the card's script means."""
    reading = reading_of(card)
    if not reading.is_accepted:
        errors = (finding for finding in reading.findings if finding.severity == "error")
        raise InputError(finding.problem_in(card.script) for finding in errors)
    return reading.script


def reading_of(card: Card) -> Reading:
    """The card's script is read once, and stays with it."""
    reading = card._reading
    if reading is None:
        reading = read(card.script, card.kind, card._origin.glossary) if card.script else BLANK
        object.__setattr__(card, "_reading", reading)
    return reading


def standard_text(card: Card, lang: str) -> str:
    """The card's script, as it is understood."""
    origin = card._origin
    return rules_text(tree_of(card), card.kind, lang, origin.glossary, origin.labels(lang))


KINDS: dict[str, type[Card]] = {each.kind: each for each in (PlayerCard, EventCard, RefereeCard)}
