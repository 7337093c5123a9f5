# ruff: noqa: E501
"""The standard wording."""

import json

import pytest

import jalkapallo as jp
from tests.support.scripts import checked

CARDS = r"""
event: draw 2 cards; opponent draws 1
Draw 2 cards. Your opponent draws a card.
Nosta 2 korttia. Vastustaja nostaa kortin.

event: choose an opposing player; remove it
Remove an opposing player.
Valitse pelaaja vastustajan kuviosta ja poista se.

event: choose a player in your hand with shirt <= 3; play it
Play a player from your hand with shirt 3 or less now, whatever its shirt.
Valitse kädestäsi pelaaja, jonka paita on enintään 3, ja pelaa se heti paidasta riippumatta.

event: choose a card in your top 3; take it
Look at the top 3 cards of your deck, choose one and put it into your hand (then shuffle the deck).
Katso pakkasi 3 päällimmäistä korttia, valitse niistä yksi ja ota se käteesi (sekoita sitten pakka).

event: opponent chooses an opposing player; return it
Your opponent chooses one of their players and returns it to their hand.
Vastustaja valitsee pelaajan kuviostaan ja palauttaa sen käteensä.

player: your players with tag winger have +2 attack
Your Wingers have +2 attack.
Laitureillasi on +2 hyökkäyspistettä.

player: while half = 1, this has +1 attack for each of your other players with tag midfielder
In the first half, this player has +1 attack for each of your other Midfielders.
Ensimmäisellä puoliajalla tällä pelaajalla on +1 hyökkäyspiste jokaista muuta keskikenttäpelaajaasi kohden.

event: only if attacking and turn >= 2. if roll - count(opposing players with tag keeper) >= 3 then score
Play only when attacking, from your second turn. Roll a die and subtract 1 for each opposing Keeper. On 3 or more, you score a goal.
Pelaa vain hyökätessäsi, toisesta vuorostasi alkaen. Heitä noppaa ja vähennä 1 jokaista vastustajan maalivahtia kohden. Tuloksella 3 tai enemmän teet maalin.

player: when you score, draw 1. only if count(your cards in hand) > 0. reveal hand
Play only if you have another card in your hand. When played: Reveal your hand.\nWhenever you score, draw a card.
Pelaa vain, jos kädessäsi on muu kortti. Pelattaessa: Näytä käsikorttisi.\nAina kun teet maalin, nosta kortti.

referee: when opponent starts turn, cancel. when you get a yellow, cancel. when you shoot, draw 1
Play at the start of your opponent's turn. They skip that turn.\nOr play when you get a yellow card. You do not get the card.\nOr play when you shoot. Draw a card.
Pelaa vastustajan vuoron alussa. Hän menettää vuoronsa.\nTai pelaa, kun saat keltaisen kortin. Et saa korttia.\nTai pelaa juuri ennen kuin hyökkäyksesi pisteet lasketaan. Nosta kortti.

event: give your players +(your defence - your attack) attack
Give your players +X attack (X = your total defence minus your total attack, at least 0).
Anna pelaajillesi +X hyökkäyspistettä (X = kuviosi puolustuspisteiden summa miinus kuviosi hyökkäyspisteiden summa, vähintään 0).

event: if attacking then (if declared then (draw 1); discard 1) else opponent draws 1
If you are attacking:\n• If a goal attempt has been declared, draw a card.\n• Discard a card.\nOtherwise, your opponent draws a card.
Jos hyökkäät:\n• Jos maalintekoyritys on julistettu, nosta kortti.\n• Poista kortti kädestäsi.\nMuuten vastustaja nostaa kortin.

event: if attacking then (draw 1); you may (discard 1; opponent scores) else draw 1
If you are attacking, draw a card. In any case, you may discard a card. If you do, your opponent scores a goal. If you don't, draw a card.
Jos hyökkäät, nosta kortti. Joka tapauksessa voit poistaa kortin kädestäsi. Jos teet niin, vastustaja tekee maalin. Jos et tee niin, nosta kortti.

event: choose your player; remove it; draw shirt of it
Remove one of your players. Draw X cards (X = the chosen player's shirt).
Valitse pelaaja kuviostasi ja poista se. Nosta X korttia (X = valitun pelaajan paidan numero).

event: return this; remove your cards in hand
Return this card to your hand. Discard all other cards from your hand.
Palauta tämä kortti käteesi. Poista kädestäsi kaikki muut kortit.
"""


@pytest.mark.parametrize("card", CARDS.strip().split("\n\n"), ids=lambda card: card[:40])
def test_a_card_reads_as_written(card):
    head, english, finnish = (line.replace(r"\n", "\n") for line in card.split("\n"))
    kind, script = head.split(": ")
    assert (checked(script, kind).text("en"), checked(script, kind).text("fi")) == (
        english,
        finnish,
    )


@pytest.mark.parametrize(
    ("label", "words", "english", "finnish"),
    [
        ({"en": "Sweeper", "fi": "Libero"}, {}, "Your Sweepers", "Liberoillasi"),
        ({"en": "Youth", "fi": "Nuori"}, {}, "Your Youth players", "Nuoripelaajillasi"),
        ({"en": "Old Fox", "fi": "Vanha kettu"}, {}, "Your Old Foxes", "Vanha kettu -pelaajillasi"),
        (
            {"en": "Youth", "fi": "Nuori"},
            {"plural": "Youths", "forms": ["nuoren", "nuorta", "nuoria"]},
            "Your Youths",
            "Nuorillasi",
        ),
        (
            "Red Card",
            {},
            "Your players with the tag “Red Card”",
            "Pelaajillasi, joilla on tunniste ”Red Card”,",
        ),
        (
            "{0} 1 muu",
            {},
            "Your players with the tag “{0} 1 muu”",
            "Pelaajillasi, joilla on tunniste ”{0} 1 muu”,",
        ),
        ("“. Draw", {}, "Your players with the tag “x”", "Pelaajillasi, joilla on tunniste ”x”,"),
    ],
)
def test_a_label_is_inflected_only_where_that_is_safe(label, words, english, finnish, tmp_path):
    card = {"name": "A", "kind": "player", "attack": 1, "defence": 1, "shirt": 1, "tags": ["x"]}
    card["script"] = "your players with tag x have +1 attack"
    data = {"tags": {"x": label}, "tag_words": {"x": words}, "cards": [card]}
    (tmp_path / "cards.json").write_text(json.dumps(data))
    cards = jp.load(tmp_path)
    texts = f"{english} have +1 attack.", f"{finnish} on +1 hyökkäyspiste."
    assert (cards["a"].rules_text("en"), cards["a"].rules_text("fi")) == texts
    assert {checked(text, "player", cards).text() for text in texts} == {texts[0]}


PROMISING = {
    "choose a player in your hand; give it +3 attack; play it": (
        "outside-formation",
        "Play a player from your hand now, whatever its shirt.",
    ),
    "you may (choose an event in your hand; discard it; opponent gets a red card)": (
        "free-price",
        "You may choose an event card in your hand and discard it. If you accept, your opponent gets a red card.",
    ),
    "opponent may (choose an opposing player; remove it) else opponent gets a red card": (
        "free-price",
        "Your opponent may choose one of their players and remove it. If they decline, they get a red card.",
    ),
    "you may (choose one of your players; remove it; score)": (
        "free-price",
        "You may remove one of your players. If you accept, you score a goal.",
    ),
    "remove opposing players in discard": ("no-effect", "No effect."),
    "when opponent plays a card, return it": (
        "no-effect",
        "Play when your opponent plays a card. Return it to your opponent's hand (unless it is a referee card).",
    ),
    "end attack; draw 1": ("never-runs", "End the attack."),
    "your players have +1 attack": ("never-stays", "No effect."),
}


@pytest.mark.parametrize("script", PROMISING)
def test_the_text_promises_nothing_that_the_card_does_not_do(script):
    reading = checked(script, "referee" if script.startswith("when") else "event")
    (warning,) = reading.problems
    assert (warning.severity, warning.code, reading.text()) == ("warning", *PROMISING[script])


def test_own_wording_prints_a_script_as_typed_in_its_own_language():
    keys = {"name": "A", "kind": "event", "own_wording": True}
    english = jp.Card.from_dict(keys | {"script": "Both teams draw two cards."})
    finnish = jp.Card.from_dict(keys | {"script": "Vedä kaksi korttia."})
    assert english.rules_text("en") == "Both teams draw two cards."
    assert english.rules_text("fi") == "Kumpikin joukkue nostaa 2 korttia."
    assert (finnish.rules_text("en"), finnish.rules_text("fi")) == ("Draw 2 cards.", finnish.script)
