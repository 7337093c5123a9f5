"""The cards that never enter a deck (P6), a summary of the rules, and the back."""

from typing import Any, NamedTuple

from jalkapallo.cards.variant import QUICK, Variant
from jalkapallo.phrases import Phrase


class Side(NamedTuple):
    """One side of a card, ready for the templates."""

    label: str  # safe in a file name
    name: str
    text: str
    copies: int
    data: dict[str, Any]


BACK = Side("_back", "", "", 1, {"kind": "back"})

_TOKENS = (
    (
        "goal",
        1,
        Phrase("GOAL", "MAALI"),
        Phrase(
            "Lay this down to try for a goal. The defender has one more turn.",
            "Aseta pöydälle, kun yrität maalia. Puolustaja saa vielä tasoittavan vuoron.",
        ),
    ),
    (
        "yellow",
        2,
        Phrase("Yellow card", "Keltainen kortti"),
        Phrase(
            "At your second yellow card, hand both back and take a red card.",
            "Kun saat toisen keltaisen, palauta molemmat ja ota punainen kortti.",
        ),
    ),
    (
        "red",
        4,
        Phrase("Red card", "Punainen kortti"),
        Phrase(
            "Your hand is one card smaller for the rest of the match.",
            "Kätesi on ottelun loppuun asti yhden kortin pienempi.",
        ),
    ),
)
_SUMMARY_TITLE = Phrase("The rules in brief", "Säännöt lyhyesti")
_SECTIONS = (
    (
        Phrase("The match", "Ottelu"),
        Phrase(
            "Attack in turn, {attacks} times each. As an attack starts, draw up to {hand} "
            "cards. The team with more goals wins.",
            "Hyökätkää vuorotellen, kumpikin {attacks} kertaa. Täydennä käsi hyökkäyksen alussa "
            "{hand} korttiin. Enemmän maaleja tehnyt voittaa.",
        ),
    ),
    (
        Phrase("Your turn", "Vuorosi"),
        Phrase(
            "1. If attacking, you may lay down the GOAL card.\n2. You may play an event card.\n"
            "3. Play a player into your formation. Shirt 3 needs two players there, and so on.\n"
            "An attacker who does none of these loses the ball.",
            "1. Hyökkääjänä voit pelata MAALI-kortin.\n2. Voit pelata tapahtumakortin.\n"
            "3. Pelaa pelaaja kuvioosi. Paita 3 vaatii kuvioon kaksi pelaajaa, ja niin edelleen.\n"
            "Jos hyökkääjä ei tee mitään, hän menettää pallon.",
        ),
    ),
    (
        Phrase("A goal attempt", "Maalintekoyritys"),
        Phrase(
            "After the GOAL card the defender has one turn. More attack than defence is a goal. "
            "Then discard both formations.",
            "Puolustaja saa vielä tasoittavan vuoron. Maali syntyy, jos hyökkäyspisteitä on "
            "enemmän kuin puolustuspisteitä. Poistakaa sitten kuviot.",
        ),
    ),
)
_CHANGES_TITLE = Phrase("In this variant", "Tässä muunnelmassa")
_CHANGES = {
    "max_players": Phrase("Most players: {n}.", "Pelaajia enintään {n}."),
    "events_per_turn": Phrase("Event cards a turn: {n}.", "Tapahtumakortteja vuorossa {n}."),
    "level_is_goal": Phrase("Level points are a goal.", "Tasapisteet riittävät maaliin."),
}
_RED_CARD = Phrase(
    "Your hand size is {n} smaller for the rest of the match.",
    "Kätesi koko on ottelun loppuun asti {n} pienempi.",
)
_KEY = (
    ("star", Phrase("Attack points", "Hyökkäyspisteet")),
    ("stopwatch", Phrase("Event: on your turn", "Tapahtuma: omalla vuorolla")),
    ("shield", Phrase("Defence points", "Puolustuspisteet")),
    ("whistle", Phrase("Referee: when it says", "Erotuomari: kun kortti sallii")),
)


def extra_sides(lang: str, variant: Variant) -> list[Side]:
    """Nine cards, which fill one page."""
    sides = []
    for kind, copies, title, text in _TOKENS:
        data = {"kind": kind, "title": title(lang), "text": text(lang)}
        if kind == "red" and variant.red_card_cost != 1:
            data["text"] = _RED_CARD(lang, n=variant.red_card_cost)
        sides.append(Side(f"_{kind}", data["title"], data["text"], copies, data))
    numbers = {"attacks": variant.halves * variant.attacks_per_half, "hand": variant.hand_size}
    sections = [(head(lang), body(lang, **numbers)) for head, body in _SECTIONS]
    if changes := [key for key in _CHANGES if getattr(variant, key) != getattr(QUICK, key)]:
        told = (_CHANGES[key](lang, n=getattr(variant, key)) for key in changes)
        sections.append((_CHANGES_TITLE(lang), " ".join(told)))
    summary = {
        "kind": "summary",
        "title": _SUMMARY_TITLE(lang),
        "sections": sections,
        "key": [(icon, meaning(lang)) for icon, meaning in _KEY],
    }
    return [*sides, Side("_rules", _SUMMARY_TITLE(lang), "", 2, summary)]
