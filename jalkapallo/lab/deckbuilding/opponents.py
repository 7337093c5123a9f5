"""The decks that a new deck is built against."""

import contextlib
import os
from collections.abc import Iterable, Sequence
from typing import Any

import attrs
import numpy as np

from jalkapallo.cards.card import Card
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.catalog.decks.lists import read_deck, shipped_decks, sound_deck
from jalkapallo.catalog.decks.rules import check_deck
from jalkapallo.errors import DeckError, Problem, UsageError
from jalkapallo.lab.deckbuilding.legal_decks import DeckSpace
from jalkapallo.lab.running.fixture import DeckSpec, card_named
from jalkapallo.phrases import Phrase

_NO_OPPONENT = Phrase(
    "The shipped decks, which are the usual opponents, need the core set or matchday. "
    "Load one too, as with --cards core, or name the opponents with --against.",
    "Tavalliset vastustajat eli valmispakat tarvitsevat setin core tai matchday. "
    "Lataa toinen, esimerkiksi --cards core, tai nimeä vastustajat valitsimella --against.",
)
_MENDED = Phrase("{name} (made legal)", "{name} (korjattu sallituksi)")
_NUMBERED = Phrase("deck {number}", "pakka {number}")
_BREACH = Phrase("The opponent {name}: {breach}", "Vastustaja {name}: {breach}")


def usual_opponents(
    cards: CardDatabase, pool: Sequence[Card], variant: Variant, lang: str
) -> dict[str, Deck]:
    """The shipped decks that the cards can make. One that is not legal is mended from `pool`."""
    opponents: dict[Deck, str] = {}  # two may be mended into one
    for name, path in shipped_decks().items():
        if (deck := sound_deck(path, cards)) is None:
            continue
        if not check_deck(deck, variant):
            opponents[deck] = name
            continue
        with contextlib.suppress(DeckError):
            opponents.setdefault(_mended(deck, pool, variant), _MENDED(lang, name=name))
    if not opponents:
        raise DeckError([Problem(code="no-opponent", message=_NO_OPPONENT(lang))])
    return {name: deck for deck, name in opponents.items()}


def _mended(deck: Deck, pool: Sequence[Card], variant: Variant) -> Deck:
    """The legal deck that is most like it: a copy that must go gives way to its kind and shirt."""
    space = DeckSpace([*deck.cards, *pool], Deck(), variant)
    blend = np.minimum([float(deck.count(card)) for card in space.cards], space.most)
    roles = np.array([f"{card.kind} {card.shirt}" for card in space.cards])
    wanted = [f"{card.kind} {card.shirt}" for card in deck]
    for role in set(wanted):
        room = (space.most - blend) * (roles == role)
        if room.any():
            lost = wanted.count(role) - blend[roles == role].sum()
            blend += room * min(1, lost / room.sum())
    return space.deck(space.nearest(blend))


def named_opponents(
    against: Iterable[DeckSpec] | DeckSpec, cards: CardDatabase, variant: Variant, lang: str
) -> dict[str, Deck]:
    is_one = isinstance(against, Deck | str | os.PathLike) or not isinstance(against, Iterable)
    opponents: dict[str, Deck] = {}
    sources: Any = [against] if is_one else against
    for number, source in enumerate(sources, 1):
        deck = source if isinstance(source, Deck) else read_deck(source, cards, lang).deck
        unnamed = isinstance(source, Deck) or "\n" in str(source)
        name = _NUMBERED(lang, number=number) if unnamed else str(source)
        opponents[name] = Deck(card_named(card, cards) for card in deck)
    if not opponents:
        raise UsageError("A deck is built against at least one opponent.")
    breaches = [
        attrs.evolve(problem, message=_BREACH(lang, name=name, breach=problem.message))
        for name, deck in opponents.items()
        for problem in check_deck(deck, variant, lang=lang)
    ]
    if breaches:
        raise DeckError(breaches)
    return opponents
