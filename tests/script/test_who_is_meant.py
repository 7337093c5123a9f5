"""Which team or card a pronoun, a bare command or a verb with no subject is about, and how far
an "if" or a time reaches."""

import pytest

from tests.support.scripts import checked

# A kind, a wording, and another that leaves no doubt.
MEANT = """
event | Your Forwards get +2 attack. Your other players get -1 attack. | give your players with tag forward +2 attack; give your players with no tag forward -1 attack
player | Opposing Keepers have -2 defence. Other opposing players have -1 defence. | opposing players with tag keeper have -2 defence. opposing players with no tag keeper have -1 defence
event | The attacking team discards a card. The other team draws a card. | The attacking team discards a card. The defending team draws a card.
event | Hyökkääjä nostaa kaksi korttia. Puolustaja nostaa yhden. | The attacking team draws 2 cards. The defending team draws a card.
referee | Pelaa, kun kumpi tahansa joukkue tekee maalin. Maalin tehnyt joukkue nostaa kortin. | Play when either team scores. That team draws a card.
event | Your players get +1 attack. If you are losing, they get +1 defence too. | Your players get +1 attack. If you are losing, your players get +1 defence.
event | Each of your Defenders gets +1 defence for each other Defender you have. | Give your Defenders +X defence (X = the number of your Defenders minus 1).
event | Your opponent discards a card. If you are losing, draw a card instead. | if your goals < opposing goals then draw 1 else opponent discards 1
event | Return an opposing player to their hand. If it is a Keeper, remove it instead. | Choose an opposing player. If it is a Keeper, remove it. Otherwise, return it to their hand.
event | Your opponent gets a yellow card. If they already have a yellow card, they get a red card instead. | if opposing yellows >= 1 then opponent gets red else opponent gets yellow
referee | Play when your opponent scores. They discard a card. If they can't, they get a yellow card instead. | Play when your opponent scores. They discard a card. If they can't, they get a yellow card.
event | You get +3 attack. If you score, draw two cards. | You get +3 attack. This attack, whenever you score, draw 2 cards.
event | Vastustaja menettää seuraavan vuoronsa. | At the start of your opponent's next turn, they skip that turn.
event | Draw a card and skip your next turn. | Nosta kortti. Menetät seuraavan vuorosi.
event | Draw cards until you have as many cards in hand as your opponent. | draw count(opposing cards in hand) - count(your cards in hand)
event | Remove all your Wingers. Draw a card for each of them. | Remove all your Wingers, then draw that many cards.
event | Remove all opposing players except the Keeper. | remove opposing players with no tag keeper
event | Vastustaja ei saa pelata tapahtumakorttia tällä vuorolla. | Your opponent cannot play event cards this turn.
player | When played, if you have played an event card this turn, draw a card. | When played: If you have played at least 1 event card this turn, draw a card.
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
event | Your opponent takes a card from your hand. | Your opponent chooses a card in your hand and puts it into their hand.
event | Hyökkäävä joukkue laittaa merkin yhdelle pelaajistaan. | The attacking team chooses one of its players and puts a counter on it.
event | Valitse enintään kaksi omaa pelaajaa. Kumpikin saa +2 hyökkäyspistettä. | Give up to 2 of your players +2 attack.
event | Choose a Forward you control. +2 attack. | choose your player with tag forward; give it +2 attack
event | Your opponent must immediately play a player. | Your opponent plays a player from their hand.
player | Jos sinulla on laituri ja hyökkääjä, tämä saa +1 hyökkäyspisteen. | while count(your players with tag winger) >= 1 and count(your players with tag forward) >= 1, this has +1 attack
player | If you have a yellow card and a red card, this player gets +1 attack. | while your yellows >= 1 and your reds >= 1, this has +1 attack
player | If your opponent is winning, draw a card. While attacking, this player has +1 attack. | if your goals < opposing goals then draw 1. while attacking, this has +1 attack
player | If neither team has scored, this player has +1 defence. | while your goals = 0 and opposing goals = 0, this has +1 defence
player | Ellet ole johdossa, tämä saa +1 hyökkäyspisteen. | while your goals <= opposing goals, this has +1 attack
referee | Play when your opponent plays a player. The opposing player gets -2 attack. | when opponent plays a player, give it -2 attack
referee | Pelaa, kun vastustaja pelaa pelaajan. Pelaaja saa -2 hyökkäyspistettä. | when opponent plays a player, give it -2 attack
referee | Play when you get a yellow card. Give it to your opponent. | when you get yellow, cancel; opponent gets yellow
referee | Pelaa, kun vastustaja saa keltaisen kortin. Se muuttuu punaiseksi. | when opponent gets yellow, cancel; opponent gets red
referee | Estä vastustajaa tekemästä maalia. | when opponent scores, cancel
referee | Cancel a referee card played by your opponent. | when opponent plays a referee, cancel it
referee | Play before the points are counted. Draw a card. | when anyone shoots, draw 1
event | Pelaa vain hyökätessäsi. Aseta tämä kortti hyökkäyskuvioosi. Se antaa 2 hyökkäyspistettä. | only if attacking. stay. this has +2 attack
event | Play only on your equalising turn. Your opponent loses the ball. | only if defending and declared. end attack
event | Draw a card, or two if you are losing. | if your goals < opposing goals then draw 2 else draw 1
event | Reduce an opposing player's attack by 2. | choose an opposing player; give it -2 attack
event | Poista vastustajalta yksi puolustaja. | choose an opposing player with tag defender; remove it
event | Remove one of your players and an opposing Winger. | Remove one of your players. Remove an opposing Winger.
event | Heitä noppaa ja nosta silmäluvun verran kortteja. | Roll a die and draw that many cards.
player | Once per turn, you may discard a card to choose one: draw a card; or you get +2 attack. | Once per turn, you may discard a card. If you do, choose one: draw a card; or you get +2 attack.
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
event | Choose one of your players. Get +1 attack. | ambiguous | Choose one of your players. You get +1 attack. | Give one of your players +1 attack.
event | Your opponent must play a player. | ambiguous | Your opponent chooses a player in their hand and plays it now, whatever its shirt.
event | Look at your opponent's hand and discard a card. | ambiguous | Your opponent reveals their hand. Discard a card. | Look at your opponent's hand, choose one and discard it.
event | Everyone gets +1 defence. | ambiguous | You get +1 defence. Give your opponent +1 defence.
event | Roll two dice. On a 6, you score. | ambiguous | Roll 2 dice. On exactly 6, you score a goal.
event | Discard a card: draw two cards. | ambiguous | You may discard a card. If you do, draw 2 cards.
event | Poista vastustajan puolustuskuviosta pelaaja. | untrue-reminder | Valitse pelaaja vastustajan kuviosta ja poista se.
player | If your opponent has a Keeper, it gets -1 defence. | unclear-it | While your opponent has a Keeper in their formation, this player has -1 defence.
player | Opposing Forwards get -1 attack when attacking. | ambiguous | While attacking, opposing Forwards have -1 attack. | While defending, opposing Forwards have -1 attack.
player | On your turn, draw a card. | ambiguous | When played: If it is your turn, draw a card.
player | Your Forwards get +1 attack when played. | unclear-it | When played: Give your Forwards +1 attack.
referee | Play after your opponent scores. If you are losing, draw a card. | untrue-reminder | Play when your opponent scores. If you are losing, draw a card.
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
        "Your opponent draws until you have 7 cards.",
        "You may discard a card. If you can't, you get a yellow card.",
        "Draw 2 cards and end the attack unless your opponent discards a card.",
        "Draw a card for each event card you have.",
        "Your Forwards get -1 attack and 1 defence.",
        "Put this card into your opponent's formation.",
        "Take an event card.",
        "Choose two of your players. Remove all your other players.",
        "If both teams have a Keeper, remove them.",
        "Return one of your players to your hand. It gets +3 attack.",
        "Vastustaja nostaa kortin. Saa keltaisen kortin.",
        "You get a yellow card. If you already have a yellow card, discard a card.",
        "The losing team draws two cards. The other team discards a card.",
        "Remove one of your players and an opposing player. Draw that many cards.",
        "Draw a card. Your opponent draws a card. If you are losing, draw two cards instead.",
        "Roll a die. On a 6, draw a card and roll again.",
        "If you have Forwards and Wingers, draw a card.",
        "If you have a Keeper and a Defender in your discard pile, draw a card.",
        "Jos kuviossasi on vähintään kolme laituria ja hyökkääjää, nosta kortti.",
        "Each team chooses one of its players. It gets +1 attack.",
        "Choose one of your Forwards. The attacker gets +2 attack.",
    ],
)
def test_what_could_be_taken_another_way_is_refused(text):
    assert not checked(text).ok


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("When you score, draw a card. If you are losing, discard a card instead.", "instead"),
        (
            "When you shoot, if you are losing, draw a card. Otherwise, discard one instead.",
            "instead",
        ),
        ("When your opponent plays another Forward, draw a card.", "plays another Forward"),
        ("When either team scores, the other team draws a card.", "the other team"),
        ("When you score, if you are now winning, draw a card.", "you are now winning"),
        ("When this player is removed, if you have no players, draw a card.", "have no players"),
    ],
)
def test_what_a_moment_would_make_of_the_words_is_not_guessed(text, words):
    (problem,) = checked(text, "player").problems
    assert (problem.severity, text[problem.column - 1 : problem.end_column - 1]) == ("error", words)


@pytest.mark.parametrize(
    "script",
    [
        "when opponent scores, opponent draws 1; choose your player; remove it",
        "when opponent scores, opponent draws 1; remove your players; draw 1",
        "when anyone plays a player, return it; cancel it",
        "reveal hand; either (draw 1; discard 1; draw 1) or draw 1",
        "choose your player. while shirt of this >= 1, your other players have +1 attack",
        "when you score, if defending then (you may opponent draws 1 else you get red)",
        "choose your player; remove it\nwhile attacking, opposing other cards have +2 attack",
        "draw count(your players with shirt != 2) - count(opposing players)",
    ],
)
@pytest.mark.parametrize("lang", ["en", "fi"])
def test_printed_text_leaves_no_doubt_who_or_what_is_meant(script, lang):
    text = checked(script, "player").text(lang)
    again = checked(text, "player")
    assert again.ok, text
    assert again.text(lang) == text


def test_a_team_searches_its_own_deck():
    read = checked("Your opponent searches the deck for a Set Piece and plays it.")
    assert read.text().startswith("Your opponent searches their deck for a Set Piece")
