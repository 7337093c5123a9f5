"""Which card a name means."""

import functools
from collections.abc import Iterable, Mapping, Sequence
from unicodedata import normalize

from jalkapallo.cards.card import Card
from jalkapallo.catalog.ids import as_id, former_ids
from jalkapallo.errors import UnknownCard
from jalkapallo.phrases import Phrase
from jalkapallo.words import fold, nearest

_LISTED = 8
_MEANT = Phrase(' Did you mean "{name}"?', ' Tarkoititko "{name}"?')
_NO_CARD = Phrase('No card is called "{name}".', 'Minkään kortin nimi ei ole "{name}".')
_SEVERAL = Phrase(
    '"{name}" names {count} cards. Use one of their ids: {ids}.',
    '"{name}" on {count} kortin nimi. Käytä jotakin näistä tunnuksista: {ids}.',
)


class Names:
    """The ids, the names in both languages and the former names of some cards."""

    def __init__(self, by_id: Mapping[str, Card]) -> None:
        self._by_id = by_id

    @functools.cached_property
    def current(self) -> dict[str, list[Card]]:
        """The cards by each of their names and ids, folded."""
        by_name: dict[str, list[Card]] = {}
        for card in self._by_id.values():
            for key in {fold(card.name.en), fold(card.name.fi), card.id} - {""}:
                by_name.setdefault(key, []).append(card)
        return by_name

    @functools.cached_property
    def _former(self) -> dict[str, list[Card]]:
        by_former: dict[str, list[Card]] = {}
        for card in self._by_id.values():
            for former in former_ids(card) if card.formerly or card.errata else ():
                by_former.setdefault(former, []).append(card)
        return by_former

    def cards(self, name: str) -> Sequence[Card]:
        """Every card that `name` may mean. A reprint gives way to its original."""
        if name in self._by_id:
            return [self._by_id[name]]
        found = self.current.get(fold(name)) or self._once_called(name)
        if len(found) < 2:
            return found
        ids = {card.id for card in found}
        found = [card for card in found if card.reprints not in ids] or found
        # Ids are left out: "Wall" is as much the name of `wall-2` as of `wall`.
        typed = _lower(name)
        close = [card for card in found if typed in (_lower(card.name.en), _lower(card.name.fi))]
        return close or found

    def one(self, name: str, lang: str = "en") -> Card:
        found = self.cards(name)
        if not found:
            raise UnknownCard(_NO_CARD(lang, name=name) + self.suggestion(name, lang))
        if len(found) > 1:
            raise UnknownCard(ambiguous(name, found, lang))
        return found[0]

    def suggestion(self, name: str, lang: str = "en") -> str:
        names = ((card.id, card.name.fi, card.name.en) for card in self._by_id.values())
        return suggest(name, (text for each in names for text in each if text), lang)

    def _once_called(self, name: str) -> list[Card]:
        # A card that was renamed may have kept the id that its first name gave it.
        card_id = as_id(name)
        return [self._by_id[card_id]] if card_id in self._by_id else self._former.get(card_id, [])


def ambiguous(name: str, found: Sequence[Card], lang: str = "en") -> str:
    return _SEVERAL(lang, name=name, count=len(found), ids=some_ids(found))


def some_ids(cards: Sequence[Card]) -> str:
    return ", ".join(card.id for card in cards[:_LISTED]) + ", …" * (len(cards) > _LISTED)


def suggest(word: str, known: Iterable[str], lang: str) -> str:
    """A sentence to append to a message, or nothing if no known word is near."""
    found = nearest(word, known)
    return _MEANT(lang, name=found) if found else ""


def _lower(text: str) -> str:
    return normalize("NFC", text).lower()
