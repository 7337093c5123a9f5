# Model-written from the rules alone, with no thought for what card text can say.
tags:
  forward: {"en": "Forward", "fi": "Hyökkääjä"}
  midfielder: {"en": "Midfielder", "fi": "Keskikenttäpelaaja"}
  captain: {"en": "Captain", "fi": "Kapteeni"}
  winger: {"en": "Winger", "fi": "Laituri"}
  defender: {"en": "Defender", "fi": "Puolustaja"}
  goalkeeper: {"en": "Goalkeeper", "fi": "Maalivahti"}
  youth: {"en": "Youth", "fi": "Juniori"}
  tactic: {"en": "Tactic", "fi": "Taktiikka"}
  set-piece: {"en": "Set Piece", "fi": "Erikoistilanne"}
  weather: {"en": "Weather", "fi": "Sää"}
  injury: {"en": "Injury", "fi": "Loukkaantuminen"}
  manager: {"en": "Manager", "fi": "Valmentaja"}
cards:
  - {kind: "player", name: "Poacher", attack: 3, defence: 0, shirt: 1, tags: ["forward"], script: "If you have declared a goal attempt, Poacher gets +2 attack.", x-refused: true}
  - {kind: "player", name: "Playmaker", attack: 2, defence: 1, shirt: 2, tags: ["midfielder"], script: "When you play this player, draw a card."}
  - {kind: "player", name: "Club Captain", attack: 2, defence: 2, shirt: 2, tags: ["midfielder", "captain"], script: "Your other players get +1 attack and +1 defence."}
  - {kind: "player", name: "Super Sub", attack: 2, defence: 1, shirt: 2, tags: ["forward"], script: "Gets +3 attack while you are behind on goals."}
  - {kind: "player", name: "Diver", attack: 2, defence: 0, shirt: 2, tags: ["forward"], script: "When you play this player, your opponent gets a yellow card unless they discard a card."}
  - {kind: "player", name: "Target Man", attack: 3, defence: 1, shirt: 2, tags: ["forward"], script: "Whenever you play a Set Piece, this player gets +2 attack."}
  - {kind: "player", name: "Flying Winger", attack: 2, defence: 0, shirt: 1, tags: ["winger"], script: "Gets +1 attack for each Forward in your formation."}
  - {kind: "player", name: "Sweeper", attack: 0, defence: 3, shirt: 2, tags: ["defender"], script: "Gets +1 defence for each other Defender in your formation."}
  - {kind: "player", name: "Shot Stopper", attack: 0, defence: 4, shirt: 3, tags: ["goalkeeper"], script: "When your opponent shoots, you may discard a card. If you do, this player gets +2 defence."}
  - {kind: "player", name: "Ball Winner", attack: 1, defence: 2, shirt: 1, tags: ["midfielder"], script: "When you play this player, choose an opposing player. It gets -1 attack."}
  - {kind: "player", name: "Hard Man", attack: 0, defence: 4, shirt: 2, tags: ["defender"], script: "When you play this player, you get a yellow card."}
  - {kind: "player", name: "Academy Graduate", attack: 1, defence: 1, shirt: 1, tags: ["youth", "midfielder"], script: "If you have a Captain in your formation, draw a card when you play this player."}
  - {kind: "player", name: "Overlapping Full-back", attack: 1, defence: 2, shirt: 1, tags: ["defender"], script: "Your Wingers get +1 attack."}
  - {kind: "player", name: "Record Signing", attack: 6, defence: 0, shirt: 3, tags: ["forward"], script: "To play this player, discard a card from your hand."}
  - {kind: "player", name: "Man Marker", attack: 0, defence: 2, shirt: 2, tags: ["defender"], script: "The opposing player with the highest attack gets -2 attack.", x-refused: true}
  - {kind: "player", name: "Old Warhorse", attack: 3, defence: 3, shirt: 1, tags: ["midfielder"], script: "At the start of each of your turns, this player gets -1 attack and -1 defence."}
  - {kind: "player", name: "Chief Organiser", attack: 1, defence: 2, shirt: 3, tags: ["defender", "captain"], script: "Your Defenders can't be removed by your opponent's event cards."}
  - {kind: "player", name: "Lone Striker", attack: 2, defence: 0, shirt: 1, tags: ["forward"], script: "As long as this is your only Forward, it gets +2 attack."}
  - {kind: "player", name: "Sweeper Keeper", attack: 1, defence: 3, shirt: 2, tags: ["goalkeeper"], script: "When you play this player, look at your opponent's hand."}
  - {kind: "player", name: "Crowd Favourite", attack: 3, defence: 1, shirt: 3, tags: ["forward"], script: "When you score, return this player to your hand."}
  - {kind: "player", name: "Water Carrier", attack: 1, defence: 1, shirt: 1, tags: ["midfielder"], script: "When you play this player, you may play another shirt 1 player."}
  - {kind: "player", name: "Dead-ball Expert", attack: 2, defence: 1, shirt: 2, tags: ["midfielder"], script: "When you play this player, return a Set Piece from the discard pile to your hand."}
  - {kind: "event", name: "Through Ball", tags: ["tactic"], script: "A Forward in your formation gets +3 attack."}
  - {kind: "event", name: "One-Two", tags: ["tactic"], script: "Return one of your players to your hand. You may play an extra player this turn."}
  - {kind: "event", name: "Park the Bus", tags: ["tactic"], script: "Put this card into your formation. Your players get +1 defence and -1 attack."}
  - {kind: "event", name: "High Press", tags: ["tactic"], script: "Your opponent discards a card at random."}
  - {kind: "event", name: "Long Ball", tags: ["tactic"], script: "You may ignore the shirt number of the next player you play this turn.", x-refused: true}
  - {kind: "event", name: "Corner Kick", tags: ["set-piece"], script: "Play only when attacking. Each of your Defenders gets +2 attack."}
  - {kind: "event", name: "Direct Free Kick", tags: ["set-piece"], script: "Reveal the top card of the deck. If it is a player, put it into your formation. Otherwise, discard it."}
  - {kind: "event", name: "Penalty Kick", tags: ["set-piece"], script: "Play only if you have declared a goal attempt. Each team keeps one player and discards the rest of its formation.", x-refused: true}
  - {kind: "event", name: "Downpour", tags: ["weather"], script: "Put this card into your formation. All players get -1 attack."}
  - {kind: "event", name: "Thick Fog", tags: ["weather"], script: "No referee cards can be played for the rest of this attack."}
  - {kind: "event", name: "Pulled Hamstring", tags: ["injury"], script: "Discard a player from your opponent's formation."}
  - {kind: "event", name: "Dead Leg", tags: ["injury"], script: "Choose a player. Its attack and defence become 0 until the end of the attack.", x-refused: true}
  - {kind: "event", name: "Team Talk", tags: ["manager"], script: "Draw two cards. If you are losing, draw three instead."}
  - {kind: "event", name: "Scouting Trip", tags: ["manager"], script: "Look at the top three cards of the deck. Put one into your hand and discard the others."}
  - {kind: "event", name: "Substitution", tags: ["manager"], script: "Swap a player in your formation with a player in your hand.", x-refused: true}
  - {kind: "event", name: "Professional Foul", tags: ["tactic"], script: "Play only when defending. End the attack. You get a red card."}
  - {kind: "event", name: "Row Z", tags: ["tactic"], script: "If your opponent has fewer players in their formation than you, the attack ends."}
  - {kind: "event", name: "Transfer Deadline", tags: ["manager"], script: "Search the deck for a player, reveal it and put it into your hand. Then shuffle the deck."}
  - {kind: "referee", name: "Offside", tags: [], script: "Play when your opponent plays a Forward. Cancel that player."}
  - {kind: "referee", name: "VAR Review", tags: [], script: "Play when your opponent scores. Reveal the top card of the deck. If it is an event card, the goal is disallowed."}
  - {kind: "referee", name: "Stoppage Time", tags: [], script: "Play when you shoot. Each team takes one more turn before the count.", x-refused: true}
  - {kind: "referee", name: "Advantage", tags: [], script: "Play when your opponent plays a referee card. Cancel it."}
  - {kind: "referee", name: "Handball", tags: [], script: "Play when your opponent plays an event card. Cancel it and give them a yellow card."}
  - {kind: "referee", name: "A Quiet Word", tags: [], script: "Play when you would get a yellow card. You don't get it."}
  - {kind: "referee", name: "Straight Red", tags: [], script: "Play when your opponent plays an Injury. They get a red card."}
  - {kind: "referee", name: "Foul Throw", tags: [], script: "Play when your opponent plays a shirt 1 player. Return it to their hand."}
  - {kind: "referee", name: "Ten Yards", tags: [], script: "Play when you play a Set Piece. All opposing players get -1 defence."}
  - {kind: "referee", name: "Time Wasting", tags: [], script: "Play at the start of your opponent's turn if they are ahead. They skip that turn."}
  - {kind: "player", name: "Maalinsylkijä", attack: 4, defence: 0, shirt: 3, tags: ["forward"], script: "Kun teet maalin, nosta kaksi korttia."}
  - {kind: "player", name: "Pelinrakentaja", attack: 2, defence: 1, shirt: 2, tags: ["midfielder"], script: "Kun pelaat tämän kortin, nosta kortti."}
  - {kind: "player", name: "Kippari", attack: 2, defence: 2, shirt: 2, tags: ["captain"], script: "Muut pelaajasi saavat +1 puolustuspisteen."}
  - {kind: "player", name: "Vaihtopenkin jokeri", attack: 2, defence: 1, shirt: 1, tags: ["forward"], script: "Jos olet tappiolla, tämä pelaaja saa +2 hyökkäyspistettä."}
  - {kind: "player", name: "Luuta", attack: 0, defence: 3, shirt: 2, tags: ["defender"], script: "Saa +1 puolustuspisteen jokaista vastustajan kuviossa olevaa pelaajaa kohden."}
  - {kind: "player", name: "Kissamainen vahti", attack: 0, defence: 3, shirt: 3, tags: ["goalkeeper"], script: "Kun vastustaja laukoo, voit poistaa kortin kädestäsi. Jos teet niin, tämä pelaaja saa +3 puolustuspistettä."}
  - {kind: "player", name: "Filmaaja", attack: 2, defence: 0, shirt: 2, tags: ["forward"], script: "Kun tämä pelaaja poistetaan kuviosta, vastustaja saa keltaisen kortin."}
  - {kind: "player", name: "Laitakiituri", attack: 2, defence: 0, shirt: 1, tags: ["winger"], script: "Kun pelaat tämän kortin, valitse vastustajan pelaaja. Se saa -1 puolustuspisteen."}
  - {kind: "event", name: "Pystysyöttö", tags: ["tactic"], script: "Valitse pelaaja kuviostasi. Se saa +3 hyökkäyspistettä."}
  - {kind: "event", name: "Liukutaklaus", tags: ["tactic"], script: "Poista vastustajan kuviosta yksi pelaaja. Saat keltaisen kortin."}
  - {kind: "event", name: "Räntäsade", tags: ["weather"], script: "Laita tämä kortti kuvioosi. Kaikki pelaajat saavat -1 hyökkäyspisteen."}
  - {kind: "event", name: "Kulmapotku", tags: ["set-piece"], script: "Pelaa vain hyökätessäsi. Saat pelata tällä vuorolla kaksi pelaajaa."}
  - {kind: "event", name: "Taukopuhe", tags: ["manager"], script: "Poista kädestäsi enintään kolme korttia ja nosta yhtä monta tilalle."}
  - {kind: "event", name: "Kramppi", tags: ["injury"], script: "Palauta vastustajan viimeksi pelaama pelaaja hänen käteensä."}
  - {kind: "event", name: "Kylmäspray", tags: ["manager"], script: "Ota poistopinosta yksi pelaajakortti käteesi."}
  - {kind: "referee", name: "Paitsio", tags: [], script: "Pelaa, kun vastustaja pelaa pelaajan, jolla on vähintään 3 hyökkäyspistettä. Estä se."}
  - {kind: "referee", name: "Videotarkistus", tags: [], script: "Pelaa, kun vastustaja tekee maalin. Jos piste-ero on vain yksi, maali hylätään.", x-refused: true}
  - {kind: "referee", name: "Hyöty", tags: [], script: "Pelaa, kun vastustaja pelaa erotuomarikortin. Kortilla ei ole vaikutusta."}
  - {kind: "referee", name: "Lisäaika", tags: [], script: "Pelaa, kun laukaiset. Saat pelata vielä yhden pelaajan."}
  - {kind: "referee", name: "Puhuttelu", tags: [], script: "Pelaa, kun olet saamassa keltaisen kortin. Et saa korttia."}
