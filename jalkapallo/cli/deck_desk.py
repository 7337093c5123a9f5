"""What every deck command works with: the cards, the rules and a language."""

from collections.abc import Mapping, Sequence
from typing import Any

from jalkapallo.cards.card import Card
from jalkapallo.catalog.decks.lists import DeckSource, read_deck
from jalkapallo.catalog.decks.rules import check_deck, namesakes
from jalkapallo.catalog.variants import load_variant
from jalkapallo.cli.loading import load_cards, warn, warned
from jalkapallo.cli.views.deck_phrases import PHRASES
from jalkapallo.errors import Problem
from jalkapallo.phrases import Phrasebook


class Desk:
    def __init__(self, sources: Sequence[str], lang: str, variant: str | None = None) -> None:
        self.rules = load_variant(variant or "league")
        self.cards = load_cards(sources)
        self.lang = lang
        self.words = Phrasebook(PHRASES, lang)

    def read(self, source: str) -> DeckSource:
        return read_deck(source, self.cards, self.lang)

    def check(self, listed: DeckSource) -> list[Problem]:
        warn(listed.locate(namesakes(listed.deck, self.rules, self.lang)))
        return listed.locate(check_deck(listed.deck, self.rules, lang=self.lang))

    def verdict(self, breaches: Sequence[Problem]) -> dict[str, Any]:
        problems = [problem.to_dict() for problem in (*breaches, *warned())]
        return {"variant": self.rules.name, "legal": not breaches, "problems": problems}


def by_id(counts: Mapping[Card, int]) -> dict[str, int]:
    return {card.id: count for card, count in counts.items()}
