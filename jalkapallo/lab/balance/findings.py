"""What a balance report has to say of its cards: a sentence for each kind of fault."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from jalkapallo.cards.text import Text
from jalkapallo.lab.balance.card_value import CardValue
from jalkapallo.lab.balance.outclassing import is_blank
from jalkapallo.lab.balance.pairs import Pair
from jalkapallo.lab.findings import PHRASES, Finding, finding
from jalkapallo.words import listed, signed

_MOST_NAMED, _MOST_GROUPS = 6, 3
_BLANK_WORTH = 0.25
_FAIR_CHANCE = 30  # draws


def about_cards(
    cards: Sequence[CardValue],
    pairs: Sequence[Pair],
    names: Mapping[str, Text],
    lang: str,
    *,
    trusted: bool,
) -> Iterator[Finding]:
    """`cards` has the most valuable first. Unless `trusted`, no worth is taken for a blank's."""

    def name(card: str) -> str:
        return names[card].get(lang) if card in names else card

    def said(code: str, ids: Sequence[str], words: Sequence[str]) -> Iterator[Finding]:
        if ids:
            yield finding(code, lang, tuple(ids), cards=listed(words, _MOST_NAMED, lang))

    rising = cards[::-1]
    for verdict, order in (("strong", cards), ("weak", rising)):
        found = [card for card in order if card.verdict == verdict]
        words = [f"{name(card.id)} ({signed(card.value or 0, lang)})" for card in found]
        yield from said(verdict, [card.id for card in found], words)
    words = [f"{' + '.join(map(name, p.cards))} ({signed(p.value, lang)})" for p in pairs]
    yield from said("pair", list(dict.fromkeys(c for pair in pairs for c in pair.cards)), words)
    blanks = [c.id for c in rising if is_blank(c.card) or (trusted and _is_worthless(c))]
    yield from said("blank", blanks, [*map(name, blanks)])
    idle = [card.id for card in rising if card.drawn >= _FAIR_CHANCE and not card.played]
    yield from said("never-played", idle, [*map(name, idle)])
    better = {lesser: card.id for card in rising for lesser in card.outclasses}
    # The worst first, and the plain blanks last, for almost any card outclasses them.
    places = {card.id: (is_blank(card.card), place) for place, card in enumerate(rising)}
    lesser = sorted(better, key=lambda card: places.get(card, (False, 0)))
    groups: dict[str, list[str]] = {}
    for card in lesser:
        groups.setdefault(name(better[card]), []).append(name(card))
    words = [
        PHRASES["by"](lang, cards=listed(group, _MOST_NAMED, lang), better=card)
        for card, group in list(groups.items())[:_MOST_GROUPS]
    ]
    if words:
        ending = "; …" if len(groups) > _MOST_GROUPS else ""
        yield finding("outclassed", lang, tuple(lesser), cards="; ".join(words) + ending)


def _is_worthless(card: CardValue) -> bool:
    """Its worth is near a blank's, and surely below an average card's."""
    if card.worth is None or card.high is None:
        return False
    return card.worth < _BLANK_WORTH and card.high < 0
