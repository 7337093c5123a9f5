"""Small cards for the tests of searches and decks."""

from hypothesis import strategies as st

from jalkapallo import Deck, EventCard, PlayerCard


def player(card_id, name=None, **keys):
    keys = {"attack": 1, "defence": 1, "shirt": 1} | keys
    return PlayerCard(id=card_id, name=name or card_id.title(), **keys)


def event(card_id, name=None, **keys):
    return EventCard(id=card_id, name=name or card_id.title(), **keys)


def counts_of(deck):
    return {card.id: copies for card, copies in deck.counts.items()}


def decks_from(cards, most_copies=4):
    copies = st.integers(1, most_copies)
    return st.dictionaries(st.sampled_from(cards), copies, min_size=1, max_size=20).map(Deck)
