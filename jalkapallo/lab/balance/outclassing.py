"""Which cards are as good as another in every way, and better in one, as they are printed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from jalkapallo.cards.card import Card, tree_of
from jalkapallo.script import tree
from jalkapallo.script.steps.stay import Stay


def is_blank(card: Card) -> bool:
    """It has no points, and its script does nothing but bring it into play."""
    idle = tree.Script, tree.Do, Stay
    nodes = tree.walk(tree_of(card))
    return not (card.attack or card.defence) and all(isinstance(node, idle) for node in nodes)


def outclassed(cards: Sequence[Card], *, costs_count: bool) -> dict[str, list[str]]:
    """For each of the cards, those that it outclasses. Only equal scripts can be compared."""
    named = _named_tags(cards)
    alike: defaultdict[object, list[Card]] = defaultdict(list)
    for card in cards:
        alike[card.kind, tree_of(card)].append(card)

    def outclasses(one: Card, other: Card) -> bool:
        leads = [one.attack - other.attack, one.defence - other.defence, other.shirt - one.shirt]
        leads.append((other.cost - one.cost) * costs_count)
        # A tag that scripts ask for may be what a card is there for, so it takes a spare point.
        return min(leads) >= 0 and sum(leads) > len(named.intersection(other.tags) - {*one.tags})

    return {
        one.id: [other.id for other in group if outclasses(one, other)]
        for group in alike.values()
        for one in group
    }


def _named_tags(cards: Iterable[Card]) -> set[str]:
    nodes = (node for card in cards for node in tree.walk(tree_of(card)))
    return {node.tag for node in nodes if isinstance(node, tree.TagTest)}
