"""A wording that asks for what cards cannot do is refused by name, in its own language."""

import pytest

from tests.support.scripts import checked

ASKED_FOR = {
    "face-down play": [
        "Play this card face down. When your opponent plays a forward, reveal it.",
        "For the rest of this attack phase, players are played face-down.",
        "Turn an opposing player face up.",
    ],
    "kuvapuoli alaspäin": [
        "Pelaa tämä kortti kuvapuoli alaspäin.",
        "Aseta pelaaja kuvioosi väärinpäin.",
    ],
    "secret choices": [
        "Each team secretly chooses left or right.",
        "Choose a number without telling your opponent.",
        "Your opponent guesses which card you hold.",
    ],
    "salaisia valintoja": ["Valitse salaa vasen tai oikea.", "Vastustaja arvaa kortin."],
    "re-rolls": [
        "Roll a die. You may re-roll it.",
        "Roll a die. On a 1, roll again. On a 6, you score.",
        "You may reroll any die once per turn.",
        "Play after a die roll or coin flip. Do it again.",
    ],
    "uusintaheittoja": [
        "Heitä noppaa. Voit heittää sen uudelleen.",
        "Pelaa nopanheiton jälkeen. Heitto uusitaan.",
    ],
    "new targets": [
        "Choose a new target for an event card.",
        "Redirect an opposing event card to this player.",
        "Change the target of that card.",
    ],
    "uuden kohteen": ["Valitse kortille uusi kohde.", "Vaihda tapahtumakortin kohdetta."],
    "gained or lost": [
        "An opposing player loses all its abilities.",
        "Choose one of your players. It gains the tag Winger.",
        "Your Defenders count as a Forward.",
        "One of your players becomes a Keeper.",
        "Copy the effect of the last event card played.",
    ],
    "saadaan tai menetetään": [
        "Vastustajan pelaaja menettää kykynsä.",
        "Yksi pelaajistasi saa tunnisteen Laituri.",
        "Puolustajasi lasketaan myös hyökkääjiksi.",
    ],
    "from a hand, a deck or a pile": [
        "You may discard this card from your hand to cancel a penalty.",
        "While this card is in your discard pile, your players get +1 attack.",
        "When you draw this card, reveal it and draw a card.",
    ],
    "kädestä, pakasta tai poistopinosta": [
        "Kun nostat tämän kortin, nosta toinen.",
        "Niin kauan kuin tämä kortti on poistopinossa, pelaajasi saavat +1 hyökkäyspisteen.",
    ],
    "such a time": [
        "Your opponent cannot play event cards until your next turn.",
        "Your players get +2 attack in the next attack.",
    ],
    "tällaista kestoa": ["Seuraavassa hyökkäyksessä pelaajasi saavat +1 hyökkäyspisteen."],
    "counters narrow down": ["Remove an opposing player with a counter on it."],
    "merkkien mukaan": ["Poista vastustajan pelaaja, jolla on merkki."],
    "steps of your own": ["Call my_rules.bend_it().", "Run the Python function bend."],
    "omia, ohjelmoituja": ["Kutsu Python-funktiota, joka nostaa kortin."],
}


@pytest.mark.parametrize(
    ("name", "text"), [(name, text) for name, texts in ASKED_FOR.items() for text in texts]
)
def test_the_mechanic_is_named(name, text):
    problem = checked(text, "referee" if " after " in text else "event").problems[0]
    assert (problem.code, problem.severity) == ("not-supported", "error")
    assert name in problem.message


@pytest.mark.parametrize(
    "text",
    [
        "Roll a die. On a 6, drw a card.",
        "Give players with the tag Winger +1 attack.",
        "Return this card to your hnd.",
        "Anna pelaajille, joilla on tunniste Laituri, +1 hyökkäyspiste.",
    ],
)
def test_an_ordinary_slip_is_not_taken_for_one(text):
    assert checked(text).problems[0].code != "not-supported"
