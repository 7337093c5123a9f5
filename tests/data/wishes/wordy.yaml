# Model-written from the rules alone, with no thought for what card text can say.
tags:
  forward: {"en": "Forward", "fi": "Hyökkääjä"}
  midfielder: {"en": "Midfielder", "fi": "Keskikenttäpelaaja"}
  defender: {"en": "Defender", "fi": "Puolustaja"}
  captain: {"en": "Captain", "fi": "Kapteeni"}
  goalkeeper: {"en": "Goalkeeper", "fi": "Maalivahti"}
  winger: {"en": "Winger", "fi": "Laituri"}
  youth: {"en": "Youth", "fi": "Juniori"}
  tactic: {"en": "Tactic", "fi": "Taktiikka"}
  foul: {"en": "Foul", "fi": "Rike"}
  set-piece: {"en": "Set Piece", "fi": "Erikoistilanne"}
  weather: {"en": "Weather", "fi": "Sää"}
  injury: {"en": "Injury", "fi": "Loukkaantuminen"}
  manager: {"en": "Manager", "fi": "Valmentaja"}
cards:
  - {kind: "player", name: "The Tap-in Merchant", attack: 2, defence: 0, shirt: 3, tags: ["forward"], script: "He is worth 3 extra attack points if there are at least two midfielders in your formation."}
  - {kind: "player", name: "The Conductor", attack: 2, defence: 1, shirt: 2, tags: ["midfielder"], script: "As he comes on, look at the top two cards of the deck and keep one. The other goes to the bottom."}
  - {kind: "player", name: "Captain Courageous", attack: 2, defence: 2, shirt: 2, tags: ["defender", "captain"], script: "While he is on the pitch, every other player on your side is worth one more defence point."}
  - {kind: "player", name: "The Twelfth Man", attack: 3, defence: 1, shirt: 1, tags: ["forward"], script: "If your team is losing when he comes on, draw two cards."}
  - {kind: "player", name: "The Dying Swan", attack: 2, defence: 0, shirt: 1, tags: ["forward"], script: "Should your opponent play a foul while he is on the pitch, they receive a yellow card.", x-refused: true}
  - {kind: "player", name: "The Village Blacksmith", attack: 0, defence: 3, shirt: 1, tags: ["defender"], script: "He cannot be injured.", x-refused: true}
  - {kind: "player", name: "The Postman", attack: 1, defence: 2, shirt: 1, tags: ["midfielder"], script: "Every time you play a tactic, you may draw a card."}
  - {kind: "player", name: "The Lighthouse", attack: 2, defence: 3, shirt: 2, tags: ["defender"], script: "His attack points are doubled if you have played a set piece during this attack."}
  - {kind: "player", name: "The Cat", attack: 0, defence: 4, shirt: 3, tags: ["goalkeeper"], script: "The first time the other team shoots, discard the top card of the deck. If it is a referee card, the shot is saved.", x-refused: true}
  - {kind: "player", name: "The Eccentric Custodian", attack: 0, defence: 5, shirt: 2, tags: ["goalkeeper"], script: "You must discard a card at random when he joins your formation."}
  - {kind: "player", name: "The Greyhound", attack: 3, defence: 0, shirt: 2, tags: ["winger"], script: "He may open a formation if you are the attacker.", x-refused: true}
  - {kind: "player", name: "The Mudlark", attack: 2, defence: 2, shirt: 1, tags: ["midfielder"], script: "He gains two attack points and two defence points while a weather card is in play."}
  - {kind: "player", name: "The Schoolboy", attack: 1, defence: 0, shirt: 1, tags: ["youth"], script: "After playing him, draw a card."}
  - {kind: "player", name: "The Shadow", attack: 0, defence: 2, shirt: 2, tags: ["defender"], script: "When he comes on, pick one of the opposing forwards. That forward's attack points are not counted."}
  - {kind: "player", name: "The Golden Boot", attack: 5, defence: 0, shirt: 3, tags: ["forward"], script: "He can only be played after you have declared a goal attempt."}
  - {kind: "player", name: "The Hothead", attack: 3, defence: 3, shirt: 1, tags: ["midfielder"], script: "If your team concedes a goal while he is in your formation, take a yellow card."}
  - {kind: "player", name: "The Elder Statesman", attack: 1, defence: 2, shirt: 2, tags: ["midfielder", "captain"], script: "Each youth player in your formation has two extra attack points."}
  - {kind: "player", name: "The Provider", attack: 2, defence: 0, shirt: 2, tags: ["winger"], script: "When he comes on, give another of your players two attack points."}
  - {kind: "player", name: "The Last Man", attack: 0, defence: 3, shirt: 3, tags: ["defender"], script: "Add 2 to his defence if you have no goalkeeper."}
  - {kind: "player", name: "The Journeyman", attack: 2, defence: 2, shirt: 1, tags: ["forward"], script: "When he is discarded from your formation, draw a card."}
  - {kind: "player", name: "The Spoiler", attack: 1, defence: 2, shirt: 2, tags: ["midfielder"], script: "The opposing team may not declare a goal attempt until it has at least three players in its formation.", x-refused: true}
  - {kind: "player", name: "The Big-game Player", attack: 3, defence: 2, shirt: 2, tags: ["forward"], script: "He has two more attack points whenever the scores are level."}
  - {kind: "event", name: "Up and At Them", tags: ["tactic"], script: "Every player in your formation gains one attack point for the rest of this attack."}
  - {kind: "event", name: "Backs to the Wall", tags: ["tactic"], script: "Place this card in your formation. It counts as two defence points, or four if you are in the lead.", x-refused: true}
  - {kind: "event", name: "Switch of Play", tags: ["tactic"], script: "Draw a card, and then you may play another event card."}
  - {kind: "event", name: "Offside Trap", tags: ["tactic"], script: "The attacker must take the newest player in their formation back into their hand."}
  - {kind: "event", name: "Keeper Comes Up", tags: ["tactic"], script: "Only the attacker may play this. One of your goalkeepers gains four attack points."}
  - {kind: "event", name: "Late Tackle", tags: ["foul"], script: "Remove an opposing player of your choice, then take a yellow card."}
  - {kind: "event", name: "Shirt Pulling", tags: ["foul"], script: "One of your opponent's players loses two attack points."}
  - {kind: "event", name: "Spot Kick", tags: ["set-piece"], script: "Both teams turn over a card from the deck. If yours has more attack points than theirs has defence points, you score a goal. Either way, the attack is over.", x-refused: true}
  - {kind: "event", name: "Long Throw", tags: ["set-piece"], script: "Bring a player with shirt 1 from your hand into your formation. This does not count as your player for the turn.", x-refused: true}
  - {kind: "event", name: "Form a Wall", tags: ["set-piece"], script: "Up to three of your players gain one defence point each."}
  - {kind: "event", name: "Waterlogged Pitch", tags: ["weather"], script: "Leave this card in your formation. Neither team may play tactics while it is there."}
  - {kind: "event", name: "Swirling Wind", tags: ["weather"], script: "Each team passes one card from its hand to the other."}
  - {kind: "event", name: "Midnight Sun", tags: ["weather"], script: "Both teams fill their hands back up to seven cards."}
  - {kind: "event", name: "Twisted Knee", tags: ["injury"], script: "Your opponent must discard the player who has been in their formation the longest.", x-refused: true}
  - {kind: "event", name: "Flu in the Camp", tags: ["injury"], script: "Your opponent discards two cards of their choice."}
  - {kind: "event", name: "The New Gaffer", tags: ["manager"], script: "Shuffle your hand into the deck and draw the same number of cards plus one."}
  - {kind: "event", name: "The Wily Tactician", tags: ["manager"], script: "Take any tactic from the discard pile and add it to your hand."}
  - {kind: "event", name: "Fair Play Award", tags: ["manager"], script: "Give back one of your yellow cards. If you have none, draw two cards instead.", x-refused: true}
  - {kind: "referee", name: "Linesman's Flag", tags: [], script: "Play this as your opponent brings on a player with shirt 3. That player is discarded without effect."}
  - {kind: "referee", name: "To the Monitor", tags: [], script: "Play this when a goal is about to be scored against you. Unless the attacker discards two cards, the goal does not stand."}
  - {kind: "referee", name: "Injury Time", tags: [], script: "Play this after the equalising turn, if you are attacking. You may bring on one more player.", x-refused: true}
  - {kind: "referee", name: "Overruled", tags: [], script: "Play this in response to any referee card. That card has no effect.", x-refused: true}
  - {kind: "referee", name: "Name in the Book", tags: [], script: "Play this when the other team commits a foul. The foul is cancelled and they are shown a yellow card.", x-refused: true}
  - {kind: "referee", name: "Benefit of the Doubt", tags: [], script: "Play this when you are about to receive a yellow or red card. Ignore the booking."}
  - {kind: "referee", name: "Wait for the Whistle", tags: [], script: "Play this when the attacker declares a goal attempt. The declaration is cancelled, and they cannot declare again this turn."}
  - {kind: "referee", name: "Sent to the Stands", tags: [], script: "Play this when your opponent plays a manager. Cancel it and take it into your own hand."}
  - {kind: "referee", name: "Kit Inspection", tags: [], script: "Play this at the beginning of an attack. Your opponent shows you their hand."}
  - {kind: "referee", name: "Early Bath", tags: [], script: "Play this when your opponent receives a red card. They must also remove a player from their formation."}
  - {kind: "player", name: "Kylän tykki", attack: 4, defence: 0, shirt: 2, tags: ["forward"], script: "Hänet saa pelata vain, jos kuviossasi on jo keskikenttäpelaaja."}
  - {kind: "player", name: "Kapellimestari", attack: 2, defence: 1, shirt: 3, tags: ["midfielder"], script: "Niin kauan kuin hän on kentällä, jokaisella hyökkääjälläsi on yksi hyökkäyspiste enemmän."}
  - {kind: "player", name: "Vanha kettu", attack: 1, defence: 2, shirt: 1, tags: ["midfielder"], script: "Kun hän tulee kentälle, vastustajan on näytettävä käsikorttinsa."}
  - {kind: "player", name: "Peruskallio", attack: 0, defence: 3, shirt: 2, tags: ["defender"], script: "Hän saa kaksi puolustuspistettä lisää, mikäli joukkueesi johtaa."}
  - {kind: "player", name: "Muurari", attack: 0, defence: 2, shirt: 1, tags: ["defender"], script: "Aina kun tuot kuvioosi toisen puolustajan, hän saa yhden puolustuspisteen lisää."}
  - {kind: "player", name: "Imurikäsi", attack: 0, defence: 4, shirt: 3, tags: ["goalkeeper"], script: "Jos vastustajan laukaus torjutaan, saat ottaa hänet takaisin käteesi."}
  - {kind: "player", name: "Kuumakalle", attack: 3, defence: 2, shirt: 1, tags: ["forward"], script: "Jos joukkueellasi on keltainen kortti, hän menettää kaksi hyökkäyspistettä."}
  - {kind: "player", name: "Oma kasvatti", attack: 1, defence: 1, shirt: 1, tags: ["youth"], script: "Kun tuot hänet kentälle, saat nostaa pakasta yhden kortin."}
  - {kind: "event", name: "Kaikki peliin", tags: ["tactic"], script: "Poista kaikki käsikorttisi. Yksi pelaajasi saa hyökkäyspisteen jokaisesta poistetusta kortista.", x-refused: true}
  - {kind: "event", name: "Tiivis linja", tags: ["tactic"], script: "Jokainen kuviossasi oleva puolustaja saa yhden lisäpisteen puolustukseen."}
  - {kind: "event", name: "Rangaistuspotku", tags: ["set-piece"], script: "Käännä pakan päällimmäinen kortti. Jos se on hyökkääjä, teet maalin. Muuten hyökkäysvaihe päättyy."}
  - {kind: "event", name: "Takatalvi", tags: ["weather"], script: "Kumpikin joukkue poistaa kuviostaan yhden pelaajan."}
  - {kind: "event", name: "Kamppi", tags: ["foul"], script: "Valitse vastustajan kuviosta pelaaja, jonka paita on 1 tai 2, ja siirrä se poistopinoon."}
  - {kind: "event", name: "Juomatauko", tags: ["manager"], script: "Nosta kortteja, kunnes kädessäsi on viisi korttia."}
  - {kind: "event", name: "Nilkka nyrjähtää", tags: ["injury"], script: "Valitsemasi vastustajan pelaaja menettää kaksi puolustuspistettä tämän hyökkäyksen ajaksi."}
  - {kind: "referee", name: "Selvä paitsio", tags: [], script: "Pelaa tämä kortti, kun vastustaja julistaa maalintekoyrityksen. Jos hänellä on kuviossaan enemmän pelaajia kuin sinulla, hyökkäys päättyy."}
  - {kind: "referee", name: "Maali hylätty", tags: [], script: "Voit pelata tämän, kun vastustaja on tekemässä maalia. Maalia ei hyväksytä, ja vastustaja nostaa kaksi korttia."}
  - {kind: "referee", name: "Tuomari ei nähnyt", tags: [], script: "Pelaa tämä kortti, kun saisit keltaisen tai punaisen kortin. Rangaistus perutaan.", x-refused: true}
  - {kind: "referee", name: "Vaarallinen peli", tags: [], script: "Pelaa tämä kortti vastustajan pelatessa rikkeen. Rike estetään ja vastustaja saa keltaisen kortin."}
  - {kind: "referee", name: "Väärä vaihto", tags: [], script: "Pelaa tämä kortti, kun vastustaja tuo pelaajan kentälle. Pelaaja palaa omistajansa käteen.", x-refused: true}
