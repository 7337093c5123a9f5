"""The cards that a match's scripts name, which need be in no deck."""

# Not compiled: it runs once for a whole run of matches.

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from jalkapallo.cards.card import Card, tree_of
from jalkapallo.catalog.glossary import key_of
from jalkapallo.errors import UsageError
from jalkapallo.script import tree
from jalkapallo.script.steps.make import Make


class NamedCards(NamedTuple):
    named: tuple[Card, ...] = ()  # a log needs them all, to read the scripts again
    makeable: tuple[Card, ...] = ()
    makes: bool = False  # whether any script makes a card, if only a copy


def named_by(in_decks: Iterable[Card], loaded: Iterable[Card]) -> NamedCards:
    """With those that these name in their turn. Of reprints, it is the first by id."""
    by_key: dict[str, Card] = {}
    named: dict[str, Card] = {}
    made: dict[str, Card] = {}
    makes = False
    # Each card, and whether it can come into the match.
    pending = [(card, True) for card in in_decks]
    while pending:
        card, is_played = pending.pop()
        for node in tree.walk(tree_of(card)):
            is_made = is_played and isinstance(node, Make)
            makes |= is_made
            if not isinstance(node, Make | tree.NameTest) or not node.name:
                continue
            by_key = by_key or {key_of(c): c for c in sorted(loaded, key=lambda c: c.id)[::-1]}
            if node.name not in by_key:
                raise UsageError(
                    f'"{card.id}" names the card "{node.name}", which is not among the cards of '
                    "the match. Give it with them; with copies: 0 it is in no deck."
                )
            if node.name not in (made if is_made else named):
                named[node.name] = by_key[node.name]
                made |= {node.name: by_key[node.name]} if is_made else {}
                pending.append((by_key[node.name], is_made))
    return NamedCards(tuple(named.values()), tuple(made.values()), makes)
