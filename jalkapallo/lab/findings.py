"""The few things in a report that need a designer's attention, in words."""

from __future__ import annotations

from typing import Final

import attrs

from jalkapallo.phrases import Phrase, Phrasebook
from jalkapallo.plain import plain

PHRASES: Final = {
    "too-few-matches": Phrase(
        "There were too few matches to go by. Play at least {enough}.",
        "Otteluita oli liian vähän päätelmiin. Pelaa vähintään {enough}.",
    ),
    "for-each-pair": Phrase("{matches} for each pair", "{matches} kutakin paria kohden"),
    "loop": Phrase(
        "Cards set each other off until the attack is stopped: {cards}.",
        "Kortit laukaisevat toisiaan, kunnes hyökkäysvaihe keskeytetään: {cards}.",
    ),
    "uneven-seats": Phrase(
        "The seats are uneven: home wins {home} of the matches, and away {away}.",
        "Puolet ovat epätasaiset: koti voittaa {home} otteluista ja vieras {away}.",
    ),
    "few-goals": Phrase(
        "Goals are rare: {share} of attacks score.",
        "Maaleja syntyy harvoin: {share} hyökkäysvaiheista tuottaa maalin.",
    ),
    "red-cards": Phrase(
        "Red cards are routine: {share} of matches have one.",
        "Punaiset kortit ovat arkea: niitä nähdään {share}:ssa otteluista.",
    ),
    "short-attacks": Phrase(
        "Attacks are short: {share} end on the first turn.",
        "Hyökkäysvaiheet ovat lyhyitä: {share} päättyy ensimmäiseen vuoroon.",
    ),
    "redraws": Phrase(
        "Shirt 1 players are scarce: {share} of hands are redrawn.",
        "Ykköspaitoja on vähän: {share} käsistä nostetaan uudelleen.",
    ),
    "strong": Phrase("Too strong: {cards}.", "Liian vahvoja: {cards}."),
    "weak": Phrase("Too weak: {cards}.", "Liian heikkoja: {cards}."),
    "pair": Phrase("Too strong together: {cards}.", "Yhdessä liian vahvoja: {cards}."),
    "blank": Phrase(
        "No better than a blank card: {cards}.", "Ei tyhjää korttia parempia: {cards}."
    ),
    "never-played": Phrase(
        "Drawn but never played: {cards}.", "Nostettu mutta ei koskaan pelattu: {cards}."
    ),
    "outclassed": Phrase("Outclassed: {cards}.", "Paremman kortin varjossa: {cards}."),
    "by": Phrase("{cards} (by {better})", "{cards} (parempi on {better})"),
    "best": Phrase(
        "{name} is the best, with {share} of the points.",
        "{name} on paras: se saa {share} pisteistä.",
    ),
    "no-best": Phrase(
        "{name} leads with {share} of the points, but is not surely ahead of {others}.",
        "{name} johtaa ({share} pisteistä), mutta sen voi vielä ohittaa {others}.",
    ),
    "lopsided": Phrase("One-sided: {meetings}.", "Yksipuolisia kohtaamisia: {meetings}."),
    "takes": Phrase("{name} takes {share} from {other}", "{name} {share}, vastassa {other}"),
    "circle": Phrase(
        "{one} beats {two}, which beats {three}, which beats {one}.",
        "Kierre, jossa kukin voittaa seuraavan: {one}, {two}, {three}, {one}.",
    ),
}


@attrs.frozen(kw_only=True)
class Finding:
    """Something in a report that needs attention.

    Attributes:
        code: Its stable name, such as `strong` or `red-cards`.
        text: A sentence that says it.
        cards: The ids of all the cards that it is about. The sentence may name only the first.
    """

    code: str
    text: str
    cards: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, object]:
        """The finding as `--json` prints it."""
        return plain(self)


def finding(code: str, lang: str, about: tuple[str, ...] = (), /, **slots: object) -> Finding:
    return Finding(code=code, text=Phrasebook(PHRASES, lang)(code, **slots), cards=about)
