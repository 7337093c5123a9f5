"""What a variant's `sets`, `banned` and `limits` say of single cards.

A card and its reprints are one card here: legal if any of them is in a legal set, and banned or
limited by the id or a former name of any. A loaded card knows its family, so a deck can be judged
without the other cards.
"""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from jalkapallo.cards.card import Card, family_of
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.formats.values import KeyPath, shown
from jalkapallo.catalog.ids import as_id
from jalkapallo.catalog.names import suggest
from jalkapallo.phrases import Phrase

Status: TypeAlias = Literal["legal", "limited", "banned", "outside"]  # outside the legal sets

# A suggestion compares a name with every card's, which is slow on a large set.
_MOST_SUGGESTIONS = 3
_NOT_LOADED = {
    "banned": Phrase(
        "No card has the id {name}, so this ban does nothing.",
        "Millään kortilla ei ole tunnusta {name}, joten kielto ei vaikuta mihinkään.",
    ),
    "limits": Phrase(
        "No card has the id {name}, so this limit does nothing.",
        "Millään kortilla ei ole tunnusta {name}, joten rajoitus ei vaikuta mihinkään.",
    ),
    "sets": Phrase(
        "No loaded card is from the set {name}.", "Mikään ladattu kortti ei ole setistä {name}."
    ),
}


class Stray(NamedTuple):
    """A ban, a limit or a legal set that names nothing. It is reported as a warning."""

    path: KeyPath  # from the top of a variant file
    code: str
    message: str


def counts_as(card: Card) -> str:
    """The id under which this card's copies are counted."""
    return card.reprints or card.id


class Legality:
    def __init__(self, variant: Variant) -> None:
        self._rules = rules = variant.deck
        self._sets = frozenset(map(as_id, rules.sets))
        self._limits: dict[str, int] = {}
        for name, most in (*rules.limits.items(), *((name, 0) for name in rules.banned)):
            self._limits[as_id(name)] = min(most, self._limits.get(as_id(name), most))

    def status(self, card: Card) -> Status:
        own = self._own_limit(card)
        if own == 0:
            return "banned"
        if self._sets and self._sets.isdisjoint(map(as_id, family_of(card).sets)):
            return "outside"
        return "legal" if own is None else "limited"

    def allows(self, card: Card) -> bool:
        return self.status(card) in ("legal", "limited")

    def limit(self, card: Card) -> int | None:
        """The most copies in a team's own deck, all printings together. `None` is any number."""
        if not self.allows(card):
            return 0
        own = self._own_limit(card)
        return self._rules.max_copies if own is None else own

    def shared_copies(self, card: Card) -> int:
        """How many go into a shared deck, which `max_copies` does not shape."""
        if card.reprints or not self.allows(card):
            return 0
        own = self._own_limit(card)
        return card.copies if own is None else min(card.copies, own)

    def strays(self, cards: Iterable[Card], lang: str = "en") -> list[Stray]:
        """The bans, limits and sets that name none of `cards`."""
        if not self._limits and not self._sets:
            return []
        families = list(map(family_of, cards))
        ids = {each for family in families for each in family.ids}
        sets = {each for family in families for each in family.sets}
        rules = self._rules
        return [
            *_strays("sets", enumerate(rules.sets), sets, lang),
            *_strays("banned", enumerate(rules.banned), ids, lang),
            *_strays("limits", ((name, name) for name in rules.limits), ids, lang),
        ]

    def _own_limit(self, card: Card) -> int | None:
        if not self._limits:
            return None
        ids = (*family_of(card).ids, card.id, card.reprints)
        return min((self._limits[each] for each in ids if each in self._limits), default=None)


def _strays(
    key: str, names: Iterable[tuple[str | int, str]], known: set[str], lang: str
) -> Iterator[Stray]:
    ids = set(map(as_id, known))
    unknown = [(at, name) for at, name in names if as_id(name) not in ids]
    for number, (at, name) in enumerate(unknown):
        advice = suggest(name, sorted(known), lang) if number < _MOST_SUGGESTIONS else ""
        code = "unknown-set" if key == "sets" else "unknown-card"
        message = _NOT_LOADED[key](lang, name=shown(name)) + advice
        yield Stray(("variant", "deck", key, at), code, message)
