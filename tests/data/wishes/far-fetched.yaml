# Model-written from the rules alone, with no thought for what card text can say.
tags:
  keeper: {"en": "Keeper", "fi": "Maalivahti"}
  defender: {"en": "Defender", "fi": "Puolustaja"}
  midfielder: {"en": "Midfielder", "fi": "Keskikenttäpelaaja"}
  winger: {"en": "Winger", "fi": "Laituri"}
  forward: {"en": "Forward", "fi": "Hyökkääjä"}
  set-piece: {"en": "Set piece", "fi": "Erikoistilanne"}
  captain: {"en": "Captain", "fi": "Kapteeni"}
  youth: {"en": "Youth", "fi": "Juniori"}
  tactic: {"en": "Tactic", "fi": "Taktiikka"}
  weather: {"en": "Weather", "fi": "Sää"}
  equipment: {"en": "Equipment", "fi": "Varuste"}
cards:
  - {name: "Armband Veteran", kind: "player", attack: 2, defence: 2, shirt: 2, tags: ["midfielder", "captain"], script: "The players next to this one in your formation get +1 attack and +1 defence.", x-refused: true}
  - {name: "Glass Ankles", kind: "player", attack: 5, defence: 0, shirt: 1, tags: ["forward"], script: "At the end of your second turn after playing this player, discard him.", x-refused: true}
  - {name: "Super Sub", kind: "player", attack: 3, defence: 1, shirt: 2, tags: ["forward"], script: "You may play this player in place of one already in your formation. Return the replaced player to your hand.", x-refused: true}
  - {name: "Man Marker", kind: "player", attack: 0, defence: 2, shirt: 1, tags: ["defender"], script: "When this player comes on, choose an opposing player. That player's attack counts as 0 while this one is in your formation."}
  - {name: "Academy Kid", kind: "player", attack: 1, defence: 1, shirt: 1, tags: ["midfielder", "youth"], script: "At the start of each of your turns, put a training counter on this player. He has +1/+1 for each counter.", x-refused: true}
  - {name: "Utility Man", kind: "player", attack: 1, defence: 1, shirt: 1, tags: ["midfielder"], script: "This player counts as a Defender, a Midfielder, a Winger and a Forward.", x-refused: true}
  - {name: "Rush Keeper", kind: "player", attack: 1, defence: 4, shirt: 1, tags: ["keeper"], script: "If you are behind in the last attack of the match, this player attacks with his defence points.", x-refused: true}
  - {name: "Iron Stopper", kind: "player", attack: 0, defence: 3, shirt: 2, tags: ["defender"], script: "This player cannot be removed or returned to hand by your opponent's cards.", x-refused: true}
  - {name: "Fox in the Box", kind: "player", attack: 4, defence: 0, shirt: 3, tags: ["forward"], script: "If you declared a goal attempt this turn, ignore this player's shirt.", x-refused: true}
  - {name: "Club Stalwart", kind: "player", attack: 1, defence: 2, shirt: 1, tags: ["defender"], script: "When the attack ends, this player stays in your formation for the next attack."}
  - {name: "The Mimic", kind: "player", attack: 0, defence: 0, shirt: 2, tags: ["midfielder"], script: "This player comes on as a copy of any player in either formation.", x-refused: true}
  - {name: "Lone Striker", kind: "player", attack: 3, defence: 0, shirt: 1, tags: ["forward"], script: "Double this player's attack if he is your only Forward."}
  - {name: "Penalty Killer", kind: "player", attack: 0, defence: 3, shirt: 1, tags: ["keeper"], script: "Your opponent cannot play Set pieces."}
  - {name: "Deep Conductor", kind: "player", attack: 2, defence: 1, shirt: 2, tags: ["midfielder"], script: "You may play two event cards on each of your turns."}
  - {name: "Flying Full-back", kind: "player", attack: 2, defence: 2, shirt: 1, tags: ["defender", "winger"], script: "Once per attack, you may discard a card to give this player +2 attack."}
  - {name: "Crowd Favourite", kind: "player", attack: 2, defence: 1, shirt: 1, tags: ["winger"], script: "When this player is removed from your formation, draw two cards."}
  - {name: "Hothead", kind: "player", attack: 1, defence: 4, shirt: 1, tags: ["defender"], script: "If you get a yellow card while this player is in your formation, it is a red card instead.", x-refused: true}
  - {name: "Loan Star", kind: "player", attack: 5, defence: 2, shirt: 2, tags: ["forward"], script: "When the attack ends, put this player into your opponent's hand."}
  - {name: "Last-ditch Slider", kind: "player", attack: 0, defence: 2, shirt: 2, tags: ["defender"], script: "You may play this player from your hand when your opponent shoots.", x-refused: true}
  - {name: "Big-game Hunter", kind: "player", attack: 3, defence: 1, shirt: 3, tags: ["forward"], script: "If you score while this player is your newest player, the goal counts as two.", x-refused: true}
  - {name: "Sneaky Winger", kind: "player", attack: 3, defence: 0, shirt: 1, tags: ["winger"], script: "Play this player face down. Turn him face up at the count.", x-refused: true}
  - {name: "Bodyguard", kind: "player", attack: 1, defence: 3, shirt: 2, tags: ["midfielder"], script: "If another of your players would be removed, you may remove this player instead."}
  - {name: "Tie Breaker", kind: "player", attack: 2, defence: 0, shirt: 3, tags: ["forward"], script: "You score even if the totals are equal."}
  - {name: "Eagle-eyed Scout", kind: "player", attack: 1, defence: 1, shirt: 1, tags: ["midfielder"], script: "Your opponent plays with their hand revealed.", x-refused: true}
  - {name: "Twin Tower", kind: "player", attack: 0, defence: 2, shirt: 1, tags: ["defender"], script: "This player has +3 defence if another Twin Tower is in your formation.", x-refused: true}
  - {name: "Record Signing", kind: "player", attack: 6, defence: 2, shirt: 1, tags: ["forward"], script: "To play this player, you must first discard two cards."}
  - {name: "Marathon Runner", kind: "player", attack: 2, defence: 2, shirt: 1, tags: ["midfielder"], script: "When this player would go to the discard pile, put him on top of your deck instead.", x-refused: true}
  - {name: "Target Man", kind: "player", attack: 2, defence: 1, shirt: 2, tags: ["forward"], script: "The next player you play this attack gets +2 attack."}
  - {name: "Shouting Keeper", kind: "player", attack: 0, defence: 3, shirt: 1, tags: ["keeper", "captain"], script: "Your Defenders' shirts are 1 lower."}
  - {name: "Streak Scorer", kind: "player", attack: 2, defence: 0, shirt: 2, tags: ["forward"], script: "This player has +1 attack for each goal you have scored in this match."}
  - {name: "Counter-attack", kind: "event", tags: [], script: "Play only while defending. The attack ends and you start an extra attack at once, keeping your formation."}
  - {name: "Penalty Kick", kind: "event", tags: ["set-piece"], script: "Both teams secretly choose left, centre or right. If the choices differ, you score. Otherwise the attack ends.", x-refused: true}
  - {name: "Transfer Swoop", kind: "event", tags: [], script: "Move an opposing player with shirt 1 into your formation."}
  - {name: "Swap Deal", kind: "event", tags: [], script: "Exchange one of your players with one of your opponent's players.", x-refused: true}
  - {name: "Stoppage Time", kind: "event", tags: [], script: "Play only in the second half. You get one extra attack at the end of the match.", x-refused: true}
  - {name: "Park the Bus", kind: "event", tags: ["tactic"], script: "Stays in your formation. Your players have +2 defence. You cannot play Forwards."}
  - {name: "Video Session", kind: "event", tags: [], script: "Look at the top five cards of your deck and put them back in any order.", x-refused: true}
  - {name: "Heavy Rain", kind: "event", tags: ["weather"], script: "Stays in play until the end of the half. All Wingers have -2 attack. Discard any other Weather card."}
  - {name: "Total Football", kind: "event", tags: ["tactic"], script: "Swap the attack and defence points of each of your players until the end of this attack."}
  - {name: "One-two", kind: "event", tags: [], script: "Take another turn after this one.", x-refused: true}
  - {name: "High Press", kind: "event", tags: ["tactic"], script: "Your opponent cannot play event cards on their next turn."}
  - {name: "Half-time Talk", kind: "event", tags: [], script: "Shuffle your hand into your deck, then draw that many cards plus one."}
  - {name: "Read the Play", kind: "event", tags: [], script: "Name a card. Your opponent reveals their hand and discards every copy of it.", x-refused: true}
  - {name: "Corner Kick", kind: "event", tags: ["set-piece"], script: "Reveal the top card of your deck. If it is a player, put it into your formation. Otherwise discard it."}
  - {name: "Long Ball", kind: "event", tags: [], script: "Reveal cards from your deck until you reveal a Forward. Play it and discard the rest.", x-refused: true}
  - {name: "Cramp", kind: "event", tags: [], script: "Choose an opposing player. It loses all its text until the end of the attack.", x-refused: true}
  - {name: "Golden Boots", kind: "event", tags: ["equipment"], script: "Attach this card to one of your players. He has +3 attack. When he leaves, return this card to your hand.", x-refused: true}
  - {name: "Action Replay", kind: "event", tags: [], script: "Copy the effect of the last event card played.", x-refused: true}
  - {name: "Quick Free Kick", kind: "event", tags: ["set-piece"], script: "Declare a goal attempt. Your opponent does not get an equalising turn."}
  - {name: "Shirt Swap", kind: "event", tags: [], script: "Exchange hands with your opponent.", x-refused: true}
  - {name: "Fixture Pile-up", kind: "event", tags: [], script: "Put the top five cards of your opponent's deck into their discard pile."}
  - {name: "All-out Attack", kind: "event", tags: ["tactic"], script: "Discard any number of cards. Your formation gets +1 attack for each card discarded."}
  - {name: "Successful Appeal", kind: "event", tags: [], script: "Give back one of your yellow or red cards.", x-refused: true}
  - {name: "Offside Trap", kind: "event", tags: ["tactic"], script: "Put this card face down in your formation. When your opponent plays a Forward, reveal it and end the attack.", x-refused: true}
  - {name: "Aerial Duel", kind: "event", tags: [], script: "Each team rolls a die. The team with the lower roll removes one of its own players. Roll again on a tie.", x-refused: true}
  - {name: "Giant Killing", kind: "event", tags: [], script: "Remove the opposing player with the highest attack."}
  - {name: "Warm the Bench", kind: "event", tags: [], script: "Set aside a player from your hand. At the start of your next attack, put him into your formation.", x-refused: true}
  - {name: "Pickpocket", kind: "event", tags: [], script: "Take a random card from your opponent's hand."}
  - {name: "Hurry Up", kind: "event", tags: [], script: "Play only while defending. Your opponent must declare a goal attempt on their next turn or lose the ball.", x-refused: true}
  - {name: "Career-ending Knock", kind: "event", tags: [], script: "Remove an opposing player from the game for the rest of the match. You get a red card."}
  - {name: "Retake", kind: "referee", tags: [], script: "Play after any die roll. Roll that die again.", x-refused: true}
  - {name: "Play Advantage", kind: "referee", tags: [], script: "Play when your opponent removes one of your players. He stays, and your opponent gets a yellow card when the attack ends.", x-refused: true}
  - {name: "Mistaken Identity", kind: "referee", tags: [], script: "Play when you would get a yellow card. Your opponent gets it instead."}
  - {name: "Upgraded on Review", kind: "referee", tags: [], script: "Play when your opponent gets a yellow card. They get a red card instead."}
  - {name: "Ten Yards", kind: "referee", tags: [], script: "Play when your opponent plays a Set piece. Return it to their hand. They cannot play it again this attack.", x-refused: true}
  - {name: "Goal-line Technology", kind: "referee", tags: [], script: "Play when your shot fails by 1 point or less. You score.", x-refused: true}
  - {name: "Drop Ball", kind: "referee", tags: [], script: "Play at the start of any turn. Discard both formations and begin this attack again.", x-refused: true}
  - {name: "Wicked Deflection", kind: "referee", tags: [], script: "Play when an event card targets one of your players. Choose a new target for it.", x-refused: true}
  - {name: "Dissent", kind: "referee", tags: [], script: "Play when your opponent plays a referee card. Cancel it unless they discard two cards."}
  - {name: "Early Whistle", kind: "referee", tags: [], script: "Play at the end of an attack in the first half. The half ends now.", x-refused: true}
  - {name: "Kapteeni Kallio", kind: "player", attack: 2, defence: 2, shirt: 2, tags: ["midfielder", "captain"], script: "Niin kauan kuin tämä pelaaja on kuviossasi, vastustaja ei voi estää pelaajiasi."}
  - {name: "Väsyvä kiituri", kind: "player", attack: 5, defence: 0, shirt: 1, tags: ["winger"], script: "Tämä pelaaja menettää yhden hyökkäyspisteen jokaisen vuorosi lopussa."}
  - {name: "Ikiliikkuja", kind: "player", attack: 1, defence: 2, shirt: 1, tags: ["midfielder"], script: "Kun hyökkäysvaihe päättyy, palauta tämä pelaaja käteesi."}
  - {name: "Varjostaja", kind: "player", attack: 0, defence: 1, shirt: 2, tags: ["defender"], script: "Tämän pelaajan puolustus on yhtä suuri kuin vastustajan parhaan pelaajan hyökkäys.", x-refused: true}
  - {name: "Juniorilupaus", kind: "player", attack: 1, defence: 1, shirt: 1, tags: ["forward", "youth"], script: "Kun teet maalin, tämä pelaaja saa pysyvästi +1 hyökkäykseen ottelun loppuun asti.", x-refused: true}
  - {name: "Kumikäsi", kind: "player", attack: 0, defence: 3, shirt: 1, tags: ["keeper"], script: "Kerran ottelussa saat heittää noppaa, kun vastustaja tekee maalin. Tuloksella 4–6 maali hylätään.", x-refused: true}
  - {name: "Paluumuuttaja", kind: "player", attack: 2, defence: 2, shirt: 2, tags: ["forward"], script: "Voit pelata tämän pelaajan poistopinostasi.", x-refused: true}
  - {name: "Pelaajavalmentaja", kind: "player", attack: 1, defence: 1, shirt: 2, tags: ["midfielder"], script: "Käsikorttiesi enimmäismäärä on yhtä suurempi.", x-refused: true}
  - {name: "Filmaaja", kind: "player", attack: 2, defence: 0, shirt: 1, tags: ["forward"], script: "Kun vastustaja poistaa tämän pelaajan, vastustaja saa keltaisen kortin."}
  - {name: "Muurin mestari", kind: "player", attack: 0, defence: 2, shirt: 2, tags: ["defender"], script: "Vastustaja ei voi julistaa maalintekoyritystä, ellei sillä ole kuviossa vähintään kolmea pelaajaa.", x-refused: true}
  - {name: "Laitapari", kind: "player", attack: 2, defence: 1, shirt: 1, tags: ["winger"], script: "Jos edellinen pelaamasi pelaaja oli Laituri, saat pelata heti toisen pelaajan.", x-refused: true}
  - {name: "Yksinäinen susi", kind: "player", attack: 4, defence: 1, shirt: 1, tags: ["forward"], script: "Muut kortit eivät voi antaa tälle pelaajalle lisäpisteitä.", x-refused: true}
  - {name: "Lumipyry", kind: "event", tags: ["weather"], script: "Kumpikaan joukkue ei saa pelata tapahtumakortteja tämän hyökkäysvaiheen aikana."}
  - {name: "Kolmoisvaihto", kind: "event", tags: [], script: "Palauta enintään kolme pelaajaa kuviostasi käteen ja pelaa tilalle yhtä monta pelaajaa.", x-refused: true}
  - {name: "Rangaistuspotku", kind: "event", tags: ["set-piece"], script: "Valitse oma pelaaja. Vastustaja valitsee Maalivahtinsa. Kumpikin heittää noppaa ja lisää pelaajansa pisteet: jos summasi on suurempi, teet maalin.", x-refused: true}
  - {name: "Kotiyleisö", kind: "event", tags: [], script: "Jos olet kotijoukkue, nosta kolme korttia. Muuten nosta yksi.", x-refused: true}
  - {name: "Kykyjenetsijä", kind: "event", tags: [], script: "Katso pakan kolme ylintä korttia. Ota yksi käteen, pane yksi pakan pohjalle ja poista yksi.", x-refused: true}
  - {name: "Pallonriisto", kind: "event", tags: [], script: "Pelaa vain puolustaessasi. Osat vaihtuvat: sinusta tulee hyökkääjä, ja kuviot jäävät pöydälle.", x-refused: true}
  - {name: "Huoltaja kentälle", kind: "event", tags: [], script: "Sekoita kaikki poistopinosi pelaajat takaisin pakkaasi."}
  - {name: "Hämäys", kind: "event", tags: [], script: "Pane kädestäsi kortti pöydälle kuvapuoli alaspäin. Vastustaja arvaa sen lajin. Jos arvaus on väärä, nosta kolme korttia.", x-refused: true}
  - {name: "Saksipotku", kind: "event", tags: [], script: "Kaksinkertaista yhden pelaajasi hyökkäyspisteet. Poista hänet pistelaskun jälkeen pelistä.", x-refused: true}
  - {name: "Timanttikeskikenttä", kind: "event", tags: ["tactic"], script: "Jää kuvioosi. Jos kuviossasi on neljä erinimistä Keskikenttäpelaajaa, kuviosi saa +6 hyökkäystä.", x-refused: true}
  - {name: "Pallopoika", kind: "event", tags: [], script: "Tuo kuvioosi kaksi apupelaajaa, joiden hyökkäys ja puolustus ovat 1.", x-refused: true}
  - {name: "Ajanpeluu", kind: "event", tags: [], script: "Pelaa vain johdossa. Vastustajan seuraava hyökkäysvaihe jää väliin. Saat keltaisen kortin.", x-refused: true}
  - {name: "Siirtohuutokauppa", kind: "event", tags: [], script: "Paljasta pakan ylin kortti. Joukkue, joka tarjoutuu poistamaan enemmän käsikortteja, poistaa ne ja saa kortin.", x-refused: true}
  - {name: "Uusintapotku", kind: "referee", tags: [], script: "Pelaa, kun laukauksesi torjutaan. Kumpikin saa vielä yhden vuoron, ja pisteet lasketaan uudelleen.", x-refused: true}
  - {name: "Jäähy", kind: "referee", tags: [], script: "Pelaa, kun vastustaja tuo pelaajan kentälle. Pelaaja odottaa sivussa kaksi vuoroa ennen kuin tulee kuvioon.", x-refused: true}
  - {name: "Varustetarkastus", kind: "referee", tags: [], script: "Pelaa vastustajan laukoessa. Kaikki lisäpisteet jätetään pistelaskussa huomiotta.", x-refused: true}
  - {name: "Neljäs tuomari", kind: "referee", tags: [], script: "Pelaa, kun vastustaja pelaa erotuomarikortin. Estä se ja ota se omaan käteesi."}
  - {name: "Viimeinen varoitus", kind: "referee", tags: [], script: "Pelaa vastustajan vuoron alussa. Seuraavan kerran, kun vastustaja pelaa tapahtumakortin tällä puoliajalla, se saa keltaisen kortin.", x-refused: true}
