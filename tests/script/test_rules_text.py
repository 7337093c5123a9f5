# ruff: noqa: E501
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jalkapallo.cards.card import KINDS
from jalkapallo.script.rules_text import rules_text
from jalkapallo.script.short.parser import parse
from tests.support.strategies import scripts

CARDS = """
event: draw 2 cards; opponent draws 1
Draw 2 cards. Your opponent draws a card.
Nosta 2 korttia. Vastustaja nostaa kortin.

event: discard a card at random; opponent discards 2 at random
Discard a card at random. Your opponent discards 2 cards at random.
Poista satunnainen kortti kädestäsi. Vastustaja poistaa 2 satunnaista korttia kädestään.

event: choose an opposing player; remove it
Choose an opposing player and remove it.
Poista vastustajan pelaaja.

event: choose a player in your hand with shirt <= 3; play it
Choose a player in your hand with shirt 3 or less and play it now, whatever its shirt.
Valitse kädestäsi pelaaja, jonka paita on enintään 3, ja pelaa se heti paidasta riippumatta.

event: choose a card in your top 3; take it
Look at the top 3 cards of your deck and choose one (the deck is then shuffled). Take it into your hand.
Katso pakkasi 3 päällimmäistä korttia ja valitse niistä yksi (pakka sekoitetaan sen jälkeen). Ota se käteesi.

event: opponent chooses an opposing player; return it
Your opponent chooses a player in their formation. Return it to your opponent's hand.
Vastustaja valitsee kuviostaan pelaajan. Palauta se vastustajan käteen.

event: stay. your players with tag winger have +1 attack and -2 defence
Put this card into your formation. Your players with the tag “Wide” have +1 attack and -2 defence.
Aseta tämä kortti kuvioosi. Omilla pelaajilla, joilla on tunniste ”Wide”, on +1 hyökkäyspiste ja -2 puolustuspistettä.

player: while your goals < opposing goals, this has +1 attack for each of your other players
While you have fewer goals than your opponent, this player has +1 attack for each of your other players.
Niin kauan kuin sinulla on vähemmän maaleja kuin vastustajalla, tällä pelaajalla on +1 hyökkäyspiste jokaista muuta omaa pelaajaa kohden.

player: when you score, draw 1. only if count(your cards in hand) > 0. reveal hand
Play only if you have at least 1 other card in your hand. When played: Reveal your hand. Whenever you score, draw a card.
Pelaa vain, jos kädessäsi on vähintään 1 muu kortti. Pelattaessa: Näytä käsikorttisi. Aina kun teet maalin, nosta kortti.

event: only if not (attacking or declared). you get a yellow; end attack
Play only if you are not attacking and no goal attempt has been declared. You get a yellow card. End the attack.
Pelaa vain, jos et ole hyökkäämässä ja maalintekoyritystä ei ole julistettu. Saat keltaisen kortin. Hyökkäysvaihe päättyy.

event: only if turn >= 2 and half = 1 and your reds + your yellows >= 2. score
Play only if the attacker is on its second turn or later, it is the first half and you have at least 2 yellow or red cards. You score a goal.
Pelaa vain, jos hyökkäävällä joukkueella on menossa toinen vuoro tai sitä myöhempi, meneillään on ensimmäinen puoliaika ja sinulla on vähintään 2 keltaista tai punaista korttia. Teet maalin.

referee: when opponent plays a player with attack >= 4 if defending, cancel it
Play when your opponent plays a player with attack 4 or more, but only if you are defending. Cancel it.
Pelaa, kun vastustaja pelaa pelaajan, jolla on vähintään 4 hyökkäyspistettä, mutta vain, jos olet puolustamassa. Estä sen pelaaminen.

referee: when opponent scores, cancel. any time, give all players +(roll) defence
Play when your opponent scores. Cancel the goal. Or play at any time. Give each player in either formation +X defence (X = a die roll). If more than one fits, use the first.
Pelaa, kun vastustaja tekee maalin. Hylkää maali. Tai pelaa milloin tahansa. Anna kaikille molempien joukkueiden pelaajille +X puolustuspistettä (X = nopanheiton tulos). Jos useampi sopii, käytä ensimmäistä.

event: you may (discard 1; give this +1 attack; opponent scores) else draw 1
You may discard a card and then give this card +1 attack. If you do, your opponent scores a goal. If you don't, draw a card.
Voit poistaa kortin kädestäsi ja antaa sitten tälle kortille +1 hyökkäyspisteen. Jos teet niin, vastustaja tekee maalin. Jos et tee niin, nosta kortti.

event: if attacking then (draw 1); either draw count(your events) or take your events in discard
If you are attacking, draw a card. In any case, choose one: draw a card for each event card in your formation; or take all event cards in your discard pile into your hand.
Jos olet hyökkäämässä, nosta kortti. Joka tapauksessa valitse yksi: nosta kortti jokaista kuviossasi olevaa tapahtumakorttia kohden; tai ota poistopinostasi kaikki tapahtumakortit käteesi.

event: choose your player; remove it; draw shirt of it
Choose one of your players and remove it. Draw X cards (X = the chosen player's shirt).
Valitse oma pelaaja ja poista se. Nosta X korttia (X = valitun pelaajan paidan numero).

event: opponent may you draw 2 else you discard 1
Your opponent may have this happen: you draw 2 cards. If they don't, you discard a card.
Jos vastustaja haluaa, nosta 2 korttia. Muussa tapauksessa poista kortti kädestäsi.

event: return this; remove your cards in hand
Return this card to your hand. Discard all other cards in your hand.
Palauta tämä kortti käteesi. Poista kädestäsi kaikki muut kortit.

player: when you score, opponent chooses an opposing player; remove it
Whenever you score, your opponent chooses a player in their formation, then you remove it.
Aina kun teet maalin, vastustaja valitsee kuviostaan pelaajan, ja sen jälkeen poista se.

player: when you shoot, choose your player in top 2; take it
Whenever you shoot, look at all players among the top 2 cards of your deck and choose one (the deck is then shuffled), then take it into your hand.
Aina kun laukaiset, katso pakkasi 2 päällimmäisen kortin joukosta kaikki pelaajat ja valitse niistä yksi (pakka sekoitetaan sen jälkeen) ja ota se sitten käteesi.

event: only if count(all players) = 0. draw 1
Play only if there are no players in either formation. Draw a card.
Pelaa vain, jos kummankaan joukkueen kuviossa ei ole pelaajia. Nosta kortti.
"""


def told(script, kind, lang):
    return rules_text(parse(script), kind, lang, {"winger": "Wide"})


@pytest.mark.parametrize("card", CARDS.strip().split("\n\n"), ids=lambda card: card[:40])
def test_a_card_reads_as_written(card):
    head, english, finnish = card.split("\n")
    kind, script = head.split(": ")
    assert (told(script, kind, "en"), told(script, kind, "fi")) == (english, finnish)


@pytest.mark.parametrize("lang", ["en", "fi"])
def test_scripts_that_differ_only_in_scope_read_differently(lang):
    near = [
        "if attacking then (draw 1; draw 2)",
        "if attacking then (draw 1); draw 2",
        "if attacking then draw 1 else draw 2",
        "if attacking then (if declared then draw 1) else draw 2",
        "if attacking then (if declared then draw 1 else draw 2)",
        "if attacking then (if declared then (draw 1); draw 2)",
        "if attacking then (if declared then (draw 1; draw 2))",
        "you may (draw 1; draw 2)",
        "you may (draw 1); draw 2",
        "you may draw 1 else draw 2",
        "either draw 1 or (draw 2; draw 3)",
        "either draw 1 or (draw 2); draw 3",
        "when you score, draw 1; draw 2",
        "when you score, draw 1. draw 2",
        "only if attacking and (declared or defending)",
        "only if attacking and declared or defending",
        "draw 3 - (2 - turn)",
        "draw 3 - 2 - turn",
    ]
    assert len({told(script, "player", lang) for script in near}) == len(near)


def test_a_tag_label_is_only_text():
    script = parse("remove your players with tag x")
    assert "”{0} 1 muu”" in rules_text(script, "event", "fi", {"x": "{0} 1 muu"})


@pytest.mark.parametrize("lang", ["en", "fi"])
@pytest.mark.parametrize("kind", KINDS)
@given(data=st.data())
def test_any_script_gives_tidy_sentences(kind, lang, data):
    text = told(data.draw(scripts(kind)), kind, lang)
    assert text[0].isupper()
    assert text.endswith(".")
    assert text.isprintable()
    assert not re.search(r"  | [,.;:)\]]|,[,.;:)]|[{}]|None|\. [a-zäö]", text)
