"""What `balance` returns."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import attrs

from jalkapallo.cards.display import Drawn
from jalkapallo.cards.text import Text
from jalkapallo.errors import UnknownCard
from jalkapallo.lab.balance.card_value import CardValue
from jalkapallo.lab.balance.findings import about_cards
from jalkapallo.lab.balance.pairs import Pair
from jalkapallo.lab.findings import Finding, finding
from jalkapallo.lab.results import Results
from jalkapallo.lab.statistics.intervals import Estimate
from jalkapallo.phrases import check_language
from jalkapallo.plain import plain
from jalkapallo.words import did_you_mean


@attrs.frozen(kw_only=True)
class Comparison:
    """How a set differs from an older version, on the same seeds.

    Attributes:
        results: The old version's results.
        changes: For each of the results' `intervals`, the new figure less the old.
        added: The ids of the cards that are new.
        removed: Of those that are gone.
        edited: Of those whose points, shirt, tags, copies or script have changed.
    """

    results: Results
    changes: Mapping[str, Estimate] = attrs.field(hash=False)
    added: tuple[str, ...]
    removed: tuple[str, ...]
    edited: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        """The comparison as `--json` prints it."""
        return plain(self)


@attrs.frozen(kw_only=True)
class BalanceReport(Drawn):
    """The value of each card. `report["poacher"]` is that of one.

    Attributes:
        seed: The seed of the run.
        bot: The name of the bot that played. Another bot may give other values.
        matches: How many matches were played.
        tolerance: How many goals from an average card is still fair.
        cards: The cards, the most valuable first.
        results: Goals, wins, endings and loops.
        against: The comparison with an older version, if one was asked for.
        note: A warning, if the matches were too few for any verdict.
        blank: The value of a blank card, which is the 0 of `worth`; `None` if it is not known.
        pairs: Those that are too strong together, the surest first; `None` if not asked for.
    """

    seed: int
    bot: str
    matches: int
    tolerance: float
    cards: tuple[CardValue, ...] = attrs.field(repr=False)
    results: Results = attrs.field(repr=False)
    against: Comparison | None = attrs.field(repr=False)
    note: str | None = attrs.field(default=None, repr=False)
    blank: Estimate | None = attrs.field(default=None, repr=False)
    pairs: tuple[Pair, ...] | None = attrs.field(default=None, repr=False)
    _names: Mapping[str, Text] = attrs.field(factory=dict, repr=False, eq=False)
    _enough: int = attrs.field(default=0, repr=False, eq=False)  # matches

    def __getitem__(self, card: str) -> CardValue:
        for each in self.cards:
            if each.id == card:
                return each
        hint = did_you_mean(str(card), (each.id for each in self.cards))
        raise UnknownCard(f'The report has no card with the id "{card}".{hint}')

    __iter__ = None  # or Python would iterate by asking for the ids 0, 1, 2…

    def findings(self, *, lang: str = "en") -> tuple[Finding, ...]:
        """What needs attention: first in the cards, and then in the game as a whole."""
        check_language(lang)
        trusted = self.note is None
        cards = about_cards(self.cards, self.pairs or (), self._names, lang, trusted=trusted)
        game = [each for each in self.results.findings(lang=lang) if each.code != "too-few-matches"]
        doubt = () if trusted else (finding("too-few-matches", lang, enough=self._enough),)
        return *doubt, *cards, *game

    def to_dict(self, *, lang: str = "en") -> dict[str, Any]:
        """The report as `--json` prints it, with the keys of its `results` at the top."""
        cards = [card.to_dict(lang=lang) for card in self.cards]
        findings = [each.to_dict() for each in self.findings(lang=lang)]
        own = plain(self, "results", "cards", "_names", "_enough")
        return self.results.to_dict() | own | {"findings": findings, "cards": cards}
