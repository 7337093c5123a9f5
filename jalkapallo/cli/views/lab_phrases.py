"""The words of simulate, balance and tournament in the terminal, beside those of the page."""

from typing import Final

from jalkapallo.phrases import Phrase
from jalkapallo.render.web import balance_phrases

PHRASES: Final = balance_phrases.PHRASES | {
    "matches": Phrase(("{shown} match", "{shown} matches"), ("{shown} ottelu", "{shown} ottelua")),
    "run": Phrase(
        "{matches} of {variant}: {home} (home) against {away} (away), seed {seed}",
        "{matches}, muunnelma {variant}: {home} (koti) vastaan {away} (vieras), siemenluku {seed}",
    ),
    "final score": Phrase("It ended {score}.", "Lopputulos oli {score}."),
    "match count": Phrase("matches", "ottelut"),
    "rate": Phrase("rate", "osuus"),
    "interval": Phrase("95% interval", "95 %:n väli"),
    "attacks end": Phrase("Attacks end: {endings}", "Hyökkäysvaiheiden loput: {endings}"),
    "looped": Phrase(
        (
            "A loop of {cards} ended 1 attack, first in the match {seed}.",
            "A loop of {cards} ended {count:,} attacks, first in the match {seed}.",
        ),
        "Korttien {cards} silmukka päätti hyökkäysvaiheista {count}, ensin ottelussa {seed}.",
    ),
    "log loop": Phrase("To log that match: {command}", "Loki tuosta ottelusta: {command}"),
    "old": Phrase("old", "vanha"),
    "new": Phrase("new", "uusi"),
    "match seed": Phrase("match", "ottelu"),
    "as blank": Phrase("{card} (blank)", "{card} (tyhjä)"),
    "no value": Phrase("{card} has no value.", "Kortilla {card} ei ole arvoa."),
    "card outclasses": Phrase("{card} outclasses {cards}.", "{card} on parempi kuin {cards}."),
    "gone": Phrase("Removed: {cards}", "Poistettu: {cards}"),
    "verdicts": Phrase(
        "{strong} strong, {weak} weak, {fair} fair, {unclear} unclear, as {bot} plays. "
        "Fair is within ±{tolerance} goals of an average card.",
        "Vahvoja {strong}, heikkoja {weak}, reiluja {fair}, epäselviä {unclear}; botti {bot}. "
        "Reilu on enintään ±{tolerance} maalia keskimääräisestä kortista.",
    ),
    "blank": Phrase("A blank has the value {value}.", "Tyhjän kortin arvo on {value}."),
    "no worth": Phrase(
        "There is no worth or cost: these matches did not tell a blank from an average card.",
        "Hyöty ja hinta puuttuvat: näissä otteluissa tyhjä kortti ei erottunut keskimääräisestä.",
    ),
    "shares": Phrase(
        "The shares are of the times it was drawn. Idle is played to no effect.",
        "Osuudet on laskettu kortin nostokerroista. Turha on pelattu ilman vaikutusta.",
    ),
    "log card": Phrase("To log a card's match: {command}", "Loki kortin ottelusta: {command}"),
    "round robin": Phrase(
        "{matches} of {variant}, each against each from both seats, seed {seed}",
        "{matches}, muunnelma {variant}, kaikki kaikkia vastaan kotona ja vieraissa, "
        "siemenluku {seed}",
    ),
    "points": Phrase("points", "pisteet"),
    "won": Phrase("won", "voitot"),
    "drew": Phrase("drew", "tasapelit"),
    "lost": Phrase("lost", "tappiot"),
    "goals": Phrase("goals", "maalit"),
    "against": Phrase("against", "vastassa"),
    "reading meetings": Phrase(
        "A row's share of the points from each column. It surely wins at +, and loses at -.",
        "Rivin osuus pisteistä kutakin saraketta vastaan. Varma voitto on + ja varma tappio -.",
    ),
}
