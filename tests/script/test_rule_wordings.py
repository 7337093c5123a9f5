"""The ways to put a rule, a cost or a protection. Each is listed under its standard wording."""

import pytest

from tests.support.scripts import checked

ON_A_PLAYER = {
    "Your opponent cannot play event cards.": [
        "Your opponent can't play events.",
        "The opponent may not play any event cards.",
        "Opposing event cards cannot be played.",
        "While this player is in play, your opponent is not allowed to play event cards.",
        "Vastustaja ei saa pelata tapahtumakortteja.",
        "Vastustajan tapahtumakortteja ei voi pelata.",
    ],
    "Neither team can play referee cards.": [
        "Referee cards cannot be played.",
        "No referee cards may be played.",
        "Nobody can play referee cards.",
        "Erotuomarikortteja ei saa pelata.",
        "Kumpikaan joukkue ei voi pelata tuomarikortteja.",
    ],
    "While defending, your opponent cannot play Forwards or Wingers.": [
        "Your opponent cannot play Forwards or Wingers while you are defending.",
        "Puolustaessasi vastustaja ei voi pelata hyökkääjiä tai laitureita.",
    ],
    "Neither team can have more than 3 players.": [
        "Each team may have at most three players in its formation.",
        "No team may have more than 3 players on the pitch.",
        "Kummallakaan joukkueella ei saa olla yli kolmea pelaajaa.",
        "Kummassakin kuviossa saa olla korkeintaan 3 pelaajaa.",
    ],
    "Your opponent cannot have more than 2 players.": [
        "Your opponent can only have 2 players.",
        "Your opponent's formation is limited to two players.",
        "Vastustajalla voi olla enintään 2 pelaajaa.",
    ],
    "The attacking team cannot declare a goal attempt.": [
        "No goal attempt can be declared.",
        "The attacking team can't declare.",
        "Maalintekoyritystä ei voi julistaa.",
    ],
    "You may play an extra event card each turn.": [
        "You may play an extra event card.",
        "You may play two event cards each turn.",
        "You can play one additional event per turn.",
        "You may play a second event card on each of your turns.",
        "Saat pelata joka vuorolla yhden tapahtumakortin lisää.",
    ],
    "When played: You may play an extra player this turn.": [
        "You may play an extra player this turn.",
    ],
    "Your players' shirts are 1 lower.": [
        "Your shirt numbers are reduced by 1.",
        "The shirts of your other players count as one lower.",
        "Your players' shirt requirements are 1 less.",
        "Pelaajiesi paidat ovat yhden pienemmät.",
        "Pelaajiesi paitanumerot ovat yhtä pienempiä.",
    ],
    "Opposing Forwards' shirts are 2 higher.": [
        "Your opponent's Forwards' shirts are increased by 2.",
        "Vastustajan hyökkääjien paitanumero on 2 suurempi.",
    ],
    "You win ties.": [
        "You win ties: you score even if attack and defence are equal.",
        "You score on a tie.",
        "Level points are a goal for you.",
        "Voitat tasatilanteet.",
        "Teet maalin myös tasapisteillä.",
    ],
    "The attacking team wins ties.": ["Ties count as goals.", "Tasapisteet riittävät maaliin."],
    "This player cannot be removed.": [
        "Can't be removed.",
        "He cannot be discarded.",
        "This card may not be removed from your formation.",
        "Indestructible.",
        "Ei voi poistaa.",
        "Häntä ei saa poistaa kuviosta.",
    ],
    "This player cannot be chosen by opposing event cards.": [
        "Cannot be targeted by your opponent's event cards.",
        "Can't be the target of opposing event cards.",
        "Opposing events can't target this player.",
        "Vastustajan tapahtumakortit eivät voi valita tätä pelaajaa.",
        "Tätä pelaajaa ei voi valita kohteeksi vastustajan tapahtumakorteilla.",
    ],
    "This player cannot be removed by opposing cards.": [
        "Your opponent cannot remove this player.",
        "This player can't be removed by your opponent.",
        "Vastustaja ei voi poistaa tätä pelaajaa.",
    ],
    "Your Keepers cannot be affected by opposing cards.": [
        "Your Keeper is immune to opposing cards.",
        "Your Keepers are unaffected by your opponent's card effects.",
        "Opposing cards have no effect on your Keepers.",
        "Maalivahtisi ovat immuuneja vastustajan korteille.",
        "Maalivahteihisi eivät vaikuta vastustajan kortit.",
    ],
    "This player cannot be affected by event cards.": [
        "Immune to event cards.",
        "Protection from event cards.",
    ],
    "Your opponent cannot play event cards. Your opponent cannot declare a goal attempt.": [
        "Your opponent cannot play event cards or declare a goal attempt.",
        "Vastustaja ei voi pelata tapahtumakortteja eikä julistaa maalintekoyritystä.",
    ],
    "This player cannot be cancelled. This player cannot be removed.": [
        "This player cannot be cancelled or removed.",
        "Tätä pelaajaa ei voi estää eikä poistaa.",
    ],
    "This player has +1 defence. This player cannot be removed.": [
        "This player gets +1 defence and cannot be removed.",
    ],
}
ON_AN_EVENT = {
    "You may play an extra player this turn.": [
        "You may play two players this turn.",
        "This turn, you can play one more player.",
        "You may play another player this turn.",
        "Voit pelata tällä vuorolla kaksi pelaajaa.",
        "Saat pelata yhden lisäpelaajan tällä vuorolla.",
        "Tällä vuorolla voit pelata vielä toisen pelaajan.",
    ],
    "Your players' shirts are ignored this turn.": [
        "Ignore shirts this turn.",
        "You may ignore shirt numbers this turn.",
        "This turn, you may play players regardless of their shirts.",
        "Älä välitä paidoista tällä vuorolla.",
    ],
    "Neither team can play referee cards this attack.": [
        "No more referee cards can be played this attack phase.",
        "Tässä hyökkäyksessä ei saa enää pelata erotuomarikortteja.",
    ],
    "Your opponent cannot play players on their next turn.": [
        "Your opponent can't play a player on their next turn.",
        "Vastustaja ei voi seuraavalla vuorollaan pelata pelaajia.",
    ],
    "Your opponent discards a card. Your opponent cannot play event cards this attack.": [
        "Your opponent discards a card and cannot play event cards this attack.",
        "Vastustaja poistaa kortin kädestään eikä voi pelata tapahtumakortteja.",
    ],
    "The attacking team cannot declare a goal attempt on their next turn.": [
        "Hyökkäävä joukkue ei voi seuraavalla vuorollaan julistaa maalintekoyritystä.",
    ],
    "You may discard a card. If you do, you may play an extra player this turn.": [
        "You may discard a card to play an extra player this turn.",
    ],
    "Choose 2 of your players. They cannot be removed this attack.": [
        "Valitse kaksi pelaajaa kuviostasi. Niitä ei voi poistaa.",
    ],
    "To play this card, you get a yellow card. Draw a card.": [
        "Cost: a yellow card. Draw a card.",
        "Hinta: keltainen kortti. Nosta kortti.",
    ],
    "The defending team gets no equalising turn this attack.": [
        "The defending team gets no equalising turn.",
        "The defending team does not get an equalising turn.",
        "There is no equalizing turn.",
        "Tasoittava vuoro jää väliin.",
    ],
    "Your hand size is 1 larger for the rest of the match.": [
        "Increase your hand size by 1 for the rest of the game.",
        "For the rest of the match, you have +1 hand size.",
        "Käsikokosi kasvaa yhdellä loppuottelun ajaksi.",
    ],
    "Your opponent's hand size is 2 smaller until the end of the half.": [
        "Your opponent's maximum hand size is reduced by two this half.",
    ],
    "To play this card, discard 2 cards. Draw 3 cards.": [
        "As an additional cost to play this card, discard two cards. Draw three cards.",
        "Cost: discard 2 cards. Effect: draw 3 cards.",
        "To play, discard 2 cards. Draw 3 cards.",
        "Draw 3 cards. You must discard 2 cards to play this card.",
        "Hinta: poista 2 korttia kädestäsi. Nosta 3 korttia.",
        "Lisäkustannuksena poista kädestäsi kaksi korttia. Nosta kolme korttia.",
        "Pelataksesi tämän kortin sinun on poistettava 2 korttia kädestäsi. Nosta 3 korttia.",
    ],
    "This card cannot be cancelled. Draw a card.": [
        "Draw a card. Can't be countered.",
        "Nosta kortti. Tätä korttia ei voi kumota.",
    ],
}
WORDINGS = [
    (kind, standard, text)
    for kind, table in (("player", ON_A_PLAYER), ("event", ON_AN_EVENT))
    for standard, texts in table.items()
    for text in (standard, *texts)
]


@pytest.mark.parametrize(("kind", "standard", "text"), WORDINGS, ids=[w[2] for w in WORDINGS])
def test_a_wording_is_read_as_its_standard_one(kind, standard, text):
    read = checked(text, kind)
    assert not read.problems
    assert read.text("en") == standard


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("You may play an extra player.", "ambiguous"),
        ("You may play an extra player this attack.", "ambiguous"),
        ("Shirts are 1 lower this turn.", "bad-wording"),
        ("Keepers cannot be removed this attack.", "missing-side"),
        ("Cost: end the attack. Draw a card.", "bad-wording"),
        ("Cost: you may discard a card. Draw a card.", "bad-wording"),
        ("Your players with attack 3 or more cannot be removed this attack.", "circular-bonus"),
        ("Cards in your hand cannot be discarded this attack.", "outside-formation"),
        ("You cannot play Forwards this turn or draw a card.", "bad-wording"),
        ("This card's shirt is 1 lower.", "not-supported"),
        ("Your hand size is 1 larger.", "no-effect"),
    ],
)
def test_a_doubtful_wording_is_told(text, code):
    assert [problem.code for problem in checked(text).problems] == [code]
