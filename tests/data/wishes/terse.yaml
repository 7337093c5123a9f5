# Model-written from the rules alone, with no thought for what card text can say.
tags:
  striker: {"en": "Striker", "fi": "Kärki"}
  midfielder: {"en": "Midfielder", "fi": "Keskikenttäpelaaja"}
  captain: {"en": "Captain", "fi": "Kapteeni"}
  winger: {"en": "Winger", "fi": "Laituri"}
  defender: {"en": "Defender", "fi": "Puolustaja"}
  keeper: {"en": "Keeper", "fi": "Maalivahti"}
  youth: {"en": "Youth", "fi": "Juniori"}
  tactic: {"en": "Tactic", "fi": "Taktiikka"}
  set-piece: {"en": "Set Piece", "fi": "Erikoistilanne"}
  weather: {"en": "Weather", "fi": "Sää"}
  injury: {"en": "Injury", "fi": "Loukkaantuminen"}
  manager: {"en": "Manager", "fi": "Valmentaja"}
cards:
  - {kind: "player", name: "Fox in the Box", attack: 3, defence: 0, shirt: 2, tags: ["striker"], script: "+2 ATK if this is the last player in your formation.", x-refused: true}
  - {kind: "player", name: "Deep-lying Schemer", attack: 1, defence: 2, shirt: 1, tags: ["midfielder"], script: "On entry: draw 1, then discard 1."}
  - {kind: "player", name: "The Skipper", attack: 2, defence: 3, shirt: 3, tags: ["captain"], script: "Teammates have +1 DEF."}
  - {kind: "player", name: "Impact Sub", attack: 2, defence: 0, shirt: 2, tags: ["striker"], script: "On entry: if it's the second half, +3 ATK."}
  - {kind: "player", name: "Penalty-box Actor", attack: 1, defence: 0, shirt: 1, tags: ["striker"], script: "On entry: flip a coin. Heads, opponent is booked. Tails, you are.", x-refused: true}
  - {kind: "player", name: "Big Number Nine", attack: 4, defence: 1, shirt: 3, tags: ["striker"], script: "+1 ATK per friendly Winger."}
  - {kind: "player", name: "Chalk on His Boots", attack: 2, defence: 0, shirt: 1, tags: ["winger"], script: "On entry: your next Striker gets +2 ATK.", x-refused: true}
  - {kind: "player", name: "Brick Wall", attack: 0, defence: 5, shirt: 3, tags: ["defender"], script: "Can't be targeted by events."}
  - {kind: "player", name: "Terrier", attack: 1, defence: 2, shirt: 1, tags: ["midfielder"], script: "Whenever the opponent plays an event, +1 DEF."}
  - {kind: "player", name: "Safe Hands", attack: 0, defence: 4, shirt: 2, tags: ["keeper"], script: "Max one Keeper per formation. On a save, draw 1.", x-refused: true}
  - {kind: "player", name: "Penalty Killer", attack: 0, defence: 3, shirt: 2, tags: ["keeper"], script: "Enemy Set Pieces have no effect.", x-refused: true}
  - {kind: "player", name: "Wonderkid", attack: 1, defence: 1, shirt: 1, tags: ["youth"], script: "Start of your turn: +1 ATK."}
  - {kind: "player", name: "Glass Ankles", attack: 4, defence: 0, shirt: 1, tags: ["striker"], script: "When the opponent plays a Defender, discard this card."}
  - {kind: "player", name: "The Enforcer", attack: 1, defence: 3, shirt: 2, tags: ["defender"], script: "On entry: you may take a yellow to discard an enemy player with 2 ATK or less."}
  - {kind: "player", name: "Utility Man", attack: 2, defence: 2, shirt: 1, tags: ["midfielder"], script: "Counts as a Striker and a Defender.", x-refused: true}
  - {kind: "player", name: "Box-to-box Runner", attack: 1, defence: 1, shirt: 2, tags: ["midfielder"], script: "Attacking: +2 ATK. Defending: +2 DEF."}
  - {kind: "player", name: "False Nine", attack: 2, defence: 2, shirt: 2, tags: ["striker"], script: "Enemy Defenders have -1 DEF."}
  - {kind: "player", name: "Centre-back Partner", attack: 0, defence: 2, shirt: 1, tags: ["defender"], script: "+2 DEF while next to another Defender.", x-refused: true}
  - {kind: "player", name: "Prima Donna", attack: 5, defence: 0, shirt: 2, tags: ["striker"], script: "Your other Strikers have -1 ATK."}
  - {kind: "player", name: "One-club Servant", attack: 1, defence: 2, shirt: 1, tags: ["defender"], script: "At the end of the attack, goes back to your hand instead of the discard pile."}
  - {kind: "player", name: "Wind-up Merchant", attack: 2, defence: 1, shirt: 2, tags: ["midfielder"], script: "On entry: opponent reveals their hand and discards a referee card of your choice."}
  - {kind: "player", name: "Goal Hanger", attack: 3, defence: 0, shirt: 1, tags: ["striker"], script: "When you declare: +1 ATK for every 2 cards in your hand."}
  - {kind: "event", name: "Tiki-taka", tags: ["tactic"], script: "Draw 1 per Midfielder you control (max 3).", x-refused: true}
  - {kind: "event", name: "Counter-press", tags: ["tactic"], script: "Defence only. Bounce an enemy shirt 1 player back to its owner's hand."}
  - {kind: "event", name: "Route One", tags: ["tactic"], script: "Attack only. Put a Striker from your hand straight into play, ignoring its shirt."}
  - {kind: "event", name: "Catenaccio", tags: ["tactic"], script: "Stays in your formation. Worth +3 DEF."}
  - {kind: "event", name: "Total Football", tags: ["tactic"], script: "Swap the ATK and DEF of all your players this attack."}
  - {kind: "event", name: "Nutmeg", tags: ["tactic"], script: "Target enemy player loses 2 DEF."}
  - {kind: "event", name: "Inswinger", tags: ["set-piece"], script: "Your highest-DEF player adds its DEF to its ATK."}
  - {kind: "event", name: "Training-ground Routine", tags: ["set-piece"], script: "Choose one: draw 2; or give a friendly player +2 ATK."}
  - {kind: "event", name: "Thirty-yard Screamer", tags: ["set-piece"], script: "Declare and shoot immediately. The defender gets no equalising turn."}
  - {kind: "event", name: "Heatwave", tags: ["weather"], script: "Both teams discard down to 3 cards."}
  - {kind: "event", name: "Frozen Pitch", tags: ["weather"], script: "Stays in play. Shirt 3 players have -2 ATK and -2 DEF. Discard any other Weather.", x-refused: true}
  - {kind: "event", name: "Tailwind", tags: ["weather"], script: "All your players gain +1 ATK."}
  - {kind: "event", name: "Clash of Heads", tags: ["injury"], script: "Each team discards one player from its own formation."}
  - {kind: "event", name: "Stretchered Off", tags: ["injury"], script: "Discard the enemy player with the most ATK. Opponent draws 1."}
  - {kind: "event", name: "Hairdryer", tags: ["manager"], script: "Discard your hand. Draw 5."}
  - {kind: "event", name: "Loan Deal", tags: ["manager"], script: "Take control of an enemy shirt 1 player."}
  - {kind: "event", name: "Magic Sponge", tags: ["manager"], script: "Put a shirt 1 or 2 player from the discard pile into your formation."}
  - {kind: "event", name: "Mind Games", tags: ["manager"], script: "Opponent can't play an event on their next turn."}
  - {kind: "referee", name: "Flag's Up", tags: [], script: "When the opponent plays a player while having more players than you: cancel it.", x-refused: true}
  - {kind: "referee", name: "Check Complete", tags: [], script: "Opponent scores: discard 3 cards to cancel the goal.", x-refused: true}
  - {kind: "referee", name: "Six Added Minutes", tags: [], script: "When your attack ends without a goal and you're trailing: take one extra attack.", x-refused: true}
  - {kind: "referee", name: "Play On", tags: [], script: "Cancel a referee card. Draw 1.", x-refused: true}
  - {kind: "referee", name: "Simulation", tags: [], script: "When you'd be booked: the opponent is booked instead."}
  - {kind: "referee", name: "Dissent", tags: [], script: "When the opponent plays a referee card: they get a yellow."}
  - {kind: "referee", name: "Not on My Whistle", tags: [], script: "Cancel an enemy Set Piece."}
  - {kind: "referee", name: "Drop Ball", tags: [], script: "When either team declares: both teams draw 2."}
  - {kind: "referee", name: "Red Rescinded", tags: [], script: "When you get a red: cancel it and take a yellow instead."}
  - {kind: "referee", name: "Goal-line Technology", tags: [], script: "When you shoot: you win ties in this count.", x-refused: true}
  - {kind: "player", name: "Kärkkyjä", attack: 3, defence: 0, shirt: 1, tags: ["striker"], script: "+2 hyökkäys, jos MAALI-kortti on pöydällä."}
  - {kind: "player", name: "Kenttäkenraali", attack: 2, defence: 2, shirt: 3, tags: ["midfielder", "captain"], script: "Omat keskikenttäpelaajat +1/+1."}
  - {kind: "player", name: "Nuori lupaus", attack: 1, defence: 1, shirt: 1, tags: ["youth"], script: "Vuorosi alussa: +1 hyökkäys."}
  - {kind: "player", name: "Kirvesmies", attack: 0, defence: 4, shirt: 2, tags: ["defender"], script: "Kentälle tullessa: ota keltainen kortti."}
  - {kind: "player", name: "Tolppien herra", attack: 0, defence: 4, shirt: 3, tags: ["keeper"], script: "Vastustajan kärjillä on -1 hyökkäys."}
  - {kind: "player", name: "Keskittäjä", attack: 2, defence: 0, shirt: 1, tags: ["winger"], script: "Kentälle tullessa: etsi pakasta kärki ja ota se käteen."}
  - {kind: "player", name: "Työmyyrä", attack: 1, defence: 2, shirt: 1, tags: ["midfielder"], script: "Tätä pelaajaa ei voi estää."}
  - {kind: "player", name: "Tolpparipari", attack: 0, defence: 2, shirt: 1, tags: ["defender"], script: "+1 puolustus per muu oma puolustaja."}
  - {kind: "event", name: "Seinäsyöttö", tags: ["tactic"], script: "Nosta 2, poista 1."}
  - {kind: "event", name: "Bussi parkkiin", tags: ["tactic"], script: "Vain puolustaessa. Jää kuvioon: +3 puolustus."}
  - {kind: "event", name: "Vapari", tags: ["set-piece"], script: "Valitse toinen: oma pelaaja saa +2 hyökkäystä tai vastustaja poistaa kortin kädestään."}
  - {kind: "event", name: "Ukkostauko", tags: ["weather"], script: "Hyökkäys päättyy heti. Molemmat nostavat kortin."}
  - {kind: "event", name: "Nivusvamma", tags: ["injury"], script: "Vastustaja valitsee kuviostaan pelaajan ja poistaa sen."}
  - {kind: "event", name: "Vakooja katsomossa", tags: ["manager"], script: "Katso vastustajan käsi ja poista sieltä yksi tapahtumakortti."}
  - {kind: "event", name: "Tuplavaihto", tags: ["manager"], script: "Palauta kaksi omaa pelaajaa käteen. Tuo kädestä kaksi pelaajaa kuvioon.", x-refused: true}
  - {kind: "referee", name: "Lippu nousee", tags: [], script: "Kun vastustaja pelaa kärjen: estä se."}
  - {kind: "referee", name: "Käsivirhe", tags: [], script: "Kun vastustaja tekee maalin: heitä kolikkoa. Kruunalla maali hylätään."}
  - {kind: "referee", name: "Suunsoitto", tags: [], script: "Kun vastustaja pelaa erotuomarikortin: hän saa varoituksen."}
  - {kind: "referee", name: "Pilli soi", tags: [], script: "Estä vastustajan tapahtumakortti."}
  - {kind: "referee", name: "Ulosajo", tags: [], script: "Kun vastustaja saa keltaisen: hän saa sen sijaan punaisen."}
