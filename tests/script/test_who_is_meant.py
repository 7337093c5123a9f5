"""Which team or card a pronoun, a bare command or a verb with no subject is about, and how far
an "if" or a time reaches."""

import pytest

from tests.support.scripts import checked

# A kind, a wording, and another that leaves no doubt.
MEANT = """
event | Each team draws a card. Then they discard a card. | Each team draws a card. Each team discards a card.
event | Each team draws a card if they are losing. | If you are losing, draw a card. If you are winning, your opponent draws a card.
event | Each team draws a card if you are losing. | If you are losing, draw a card and your opponent draws a card.
event | Kumpikin joukkue saa keltaisen kortin, ellei se poista kädestään korttia. | You get a yellow card unless you discard a card. In any case, your opponent gets a yellow card unless they discard a card.
event | Each team may discard a card. Each team that does draws 2 cards. | You may discard a card to draw 2 cards. In any case, your opponent may discard a card to draw 2 cards.
event | Each team draws a card or discards a card. | Choose one: draw a card; or discard a card. In any case, your opponent chooses one freely: they draw a card; or they discard a card.
event | Molemmat joukkueet valitsevat yhden: nosta kortti tai saa keltainen kortti. | Each team chooses one: that team draws a card; or that team gets a yellow card.
event | Each team rolls a die. Whoever rolls a 6 draws a card. | if roll >= 6 then draw 1. if roll >= 6 then opponent draws 1
event | Kumpikin joukkue heittää noppaa. Suuremman tuloksen saanut nostaa kortin. | Both teams roll a die. If you roll higher, draw a card. If you roll lower, your opponent draws a card.
event | The losing team draws a card. Then they discard a card. | If you are losing, draw a card and discard a card. Otherwise, if you are winning, your opponent draws a card and discards a card.
event | Vastustaja valitsee yhden: nostaa kortin tai poistaa kortin kädestään. | Your opponent chooses one: they draw a card; or they discard a card.
event | Vastustaja pelaa pelaajan kädestään. | Your opponent chooses a player in their hand and plays it.
event | Valitse oma pelaaja. Se saa merkin ja saa +1 hyökkäyspisteen. | Put a counter on one of your players. Give the chosen player +1 attack.
event | Roll a die. On 1-3, discard a card, on 4-6, draw a card. | if roll <= 3 then discard 1 else draw 1
referee | Cancel an opposing event card and return it to its owner's hand. | Cancel an opposing event card. Put it into your opponent's hand.
event | If you are losing, draw 2 cards, and if you are winning, discard a card. | If you are losing, draw 2 cards. If you are winning, discard a card.
event | Jos olet tappiolla, kumpikin joukkue nostaa kortin, ja sen jälkeen nosta kortti. | if your goals < opposing goals then (you draw 1; opponent draws 1; you draw 1)
player | While attacking, this player has +2 attack, and while defending, it has +2 defence. | while attacking, this has +2 attack. while defending, this has +2 defence
event | Your Forwards get +1 attack and cannot be removed until the end of the half. | Until the end of the half, your Forwards get +1 attack and your Forwards cannot be removed.
event | Draw up to 2 cards. | you may (draw 1; you may draw 1)
event | Flip a coin. If you win the flip, mill 2 cards. | Flip a coin. On heads, discard the top 2 cards of your deck.
player | Each team gets +1 attack if they are losing. | While you are losing, your formation has +1 attack. While you are winning, your opponent's formation has +1 attack.
player | Opposing Forwards get -1 attack. They get -1 defence. | Opposing Forwards get -1 attack. Opposing Forwards get -1 defence.
player | Your players have +1 attack for each counter on them. | Each of your players has +1 attack for each counter on it.
player | This player gets +1/+1 for each opposing Forward. | This player has +1 attack for each opposing Forward and +1 defence for each opposing Forward.
player | Deathrattle: Draw a card. | When this player is removed, draw a card.
referee | Play when one of your players is removed. It stays in play and gets +1 defence. | Play when one of your players is removed. Cancel the removal. Give the removed card +1 defence.
referee | Counter target opposing event card unless its controller discards a card. | when opponent plays an event, opponent may discard 1 else cancel
"""  # noqa: E501

# A kind, a wording, the code of its refusal, and the text to paste.
IN_DOUBT = """
player | Your players have +1 attack for each counter on it. | unclear-it | Your players have +1 attack for each counter on this player. | Each of your players has +1 attack for each counter on itself.
player | Pelaajillasi on +1 hyökkäyspiste jokaisesta sillä olevasta merkistä. | unclear-it | Pelaajillasi on +1 hyökkäyspiste jokaisesta tällä pelaajalla olevasta merkistä. | Jokaisella pelaajallasi on +1 hyökkäyspiste jokaisesta sillä itsellään olevasta merkistä.
event | Your opponent chooses one: discard 2 cards; or get a yellow card. | unclear-team | Your opponent may discard 2 cards. If they don't, they get a yellow card. | If your opponent wishes, you discard 2 cards. If they decline, you get a yellow card.
event | Each team rolls a die. On a 1, discard a card. | unclear-team | Each team rolls a die. On a 1, that team discards a card.
event | Remove your opponent's strongest player. | ambiguous | Remove the opposing player with the highest attack. | Remove the opposing player with the highest defence.
player | When your opponent cancels one of your cards, draw a card. | not-supported | Whenever one of your cards is cancelled, draw a card.
player | Kun tämä pelaaja poistuu kentältä, nosta kortti. | not-supported | Aina kun tämä pelaaja poistetaan, nosta kortti.
"""  # noqa: E501


@pytest.mark.parametrize("row", MEANT.strip().splitlines(), ids=lambda row: row[:60])
def test_a_wording_is_read_as_it_is_meant_and_its_text_reads_back(row):
    kind, text, meant = row.split(" | ")
    read = checked(text, kind)
    assert not read.problems
    for same in (meant, read.text("en"), read.text("fi")):
        assert checked(same, kind).text() == read.text(), same


@pytest.mark.parametrize("row", IN_DOUBT.strip().splitlines(), ids=lambda row: row[:60])
def test_a_wording_in_doubt_is_refused_with_each_reading(row):
    kind, text, code, *fixes = row.split(" | ")
    (problem,) = checked(text, kind).problems
    assert (problem.code, problem.severity, list(problem.fixes)) == (code, "error", fixes)


@pytest.mark.parametrize(
    "text",
    [
        "If you have a Keeper, draw a card, and if you have a Forward, draw a card.",
        "Your Forwards get +1 attack and your Defenders get +1 defence this turn.",
        "Hyökkääjäsi saavat +1/+0 ja puolustajasi saavat +0/+1 puoliajan loppuun asti.",
        "Each team rolls a die. On a 6, you draw a card.",
        "Each team rolls a die. On a 6, each team draws a card.",
        "Each team chooses one: draw a card; or remove an opposing player.",
        "Each team chooses one: draw a card; or give your players +1 attack.",
        "Each team draws a card if it has fewer players than your opponent.",
    ],
)
def test_what_could_be_taken_another_way_is_refused(text):
    assert not checked(text).ok
