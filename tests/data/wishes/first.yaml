# Model-written from the rules alone, with no thought for what card text can say.
tags:
  captain: {"en": "Captain", "fi": "Kapteeni"}
  card: {"en": "Card", "fi": "Varoitus"}
  clock: {"en": "Clock", "fi": "Kello"}
  crowd: {"en": "Crowd", "fi": "Yleisö"}
  defender: {"en": "Defender", "fi": "Puolustaja"}
  dirty: {"en": "Dirty", "fi": "Rike"}
  flag: {"en": "Flag", "fi": "Lippu"}
  forward: {"en": "Forward", "fi": "Hyökkääjä"}
  goalkeeper: {"en": "Goalkeeper", "fi": "Maalivahti"}
  injury: {"en": "Injury", "fi": "Loukkaantuminen"}
  luck: {"en": "Luck", "fi": "Tuuri"}
  manager: {"en": "Manager", "fi": "Valmentaja"}
  midfielder: {"en": "Midfielder", "fi": "Keskikenttäpelaaja"}
  official: {"en": "Official", "fi": "Toimitsija"}
  pass: {"en": "Pass", "fi": "Syöttö"}
  set-piece: {"en": "Set Piece", "fi": "Erikoistilanne"}
  shot: {"en": "Shot", "fi": "Laukaus"}
  tackle: {"en": "Tackle", "fi": "Taklaus"}
  tactic: {"en": "Tactic", "fi": "Taktiikka"}
  transfer: {"en": "Transfer", "fi": "Siirto"}
  var: {"en": "Var", "fi": "VAR"}
  weather: {"en": "Weather", "fi": "Sää"}
  whistle: {"en": "Whistle", "fi": "Pilli"}
  winger: {"en": "Winger", "fi": "Laituri"}
  youth: {"en": "Youth", "fi": "Juniori"}
cards:
  - {kind: "player", name: "Goal Poacher", attack: 3, defence: 0, shirt: 3, tags: ["forward"], script: "If you have declared a shot, this player gets +2 attack."}
  - {kind: "player", name: "Playmaker", attack: 2, defence: 1, shirt: 2, tags: ["midfielder"], script: "When you play this player, draw a card."}
  - {kind: "player", name: "Club Captain", attack: 2, defence: 2, shirt: 3, tags: ["midfielder", "captain"], script: "Your other players get +1 attack and +1 defence."}
  - {kind: "player", name: "Super Sub", attack: 2, defence: 1, shirt: 1, tags: ["forward"], script: "Gets +3 attack in the second half."}
  - {kind: "player", name: "Sweeper Keeper", attack: 1, defence: 3, shirt: 2, tags: ["goalkeeper"], script: "If you prevent a goal, draw a card."}
  - {kind: "player", name: "Speedy Winger", attack: 3, defence: 0, shirt: 1, tags: ["winger"], script: "When you play this player, you may immediately play another player."}
  - {kind: "player", name: "Glass Superstar", attack: 6, defence: 0, shirt: 2, tags: ["forward"], script: "At the start of your turn, roll a die. On a 1, this player is injured: discard him.", x-refused: true}
  - {kind: "player", name: "Wonderkid", attack: 1, defence: 0, shirt: 1, tags: ["forward", "youth"], script: "At the start of each of your turns, put a +1 attack counter on this player."}
  - {kind: "player", name: "Iron Man", attack: 2, defence: 2, shirt: 1, tags: ["midfielder"], script: "Cannot be targeted by your opponent's event cards."}
  - {kind: "player", name: "Diver", attack: 2, defence: 0, shirt: 1, tags: ["forward"], script: "When an opponent's card removes this player, your opponent gets a yellow card."}
  - {kind: "player", name: "Ball Winner", attack: 1, defence: 2, shirt: 2, tags: ["midfielder"], script: "When you play this player while defending, your opponent discards a card at random."}
  - {kind: "player", name: "Set-piece Specialist", attack: 2, defence: 1, shirt: 2, tags: ["midfielder"], script: "When you play this player, search the deck for a set-piece card, reveal it and put it into your hand. Then shuffle."}
  - {kind: "player", name: "Utility Man", attack: 1, defence: 1, shirt: 1, tags: ["midfielder"], script: "When you play this player, choose one: he gets +2 attack, or he gets +2 defence."}
  - {kind: "player", name: "Penalty Killer", attack: 0, defence: 3, shirt: 2, tags: ["goalkeeper"], script: "You may discard this card from your hand to cancel a penalty.", x-refused: true}
  - {kind: "player", name: "Talisman", attack: 3, defence: 1, shirt: 3, tags: ["forward", "captain"], script: "When you score, return this player to your hand."}
  - {kind: "player", name: "Keeper Comes Up", attack: 4, defence: 2, shirt: 4, tags: ["goalkeeper"], script: "If you attack with this player and fail to score, your opponent scores a goal.", x-refused: true}
  - {kind: "player", name: "Colossus", attack: 0, defence: 4, shirt: 3, tags: ["defender"], script: "Opposing players with attack 2 or less do not count towards the shot."}
  - {kind: "player", name: "Fox in the Box", attack: 2, defence: 0, shirt: 3, tags: ["forward"], script: "You win ties: you score even if attack and defence are equal."}
  - {kind: "event", name: "Counter-attack", tags: ["tactic"], script: "Play only when defending and your defence is higher than the opponent's attack. The attack phase ends and you start an extra attack phase, keeping your formation."}
  - {kind: "event", name: "Slight Knock", tags: ["injury"], script: "An opposing player gets -2 attack and -2 defence until the end of the attack phase."}
  - {kind: "event", name: "Triple Substitution", tags: ["tactic"], script: "Discard up to three cards, then draw that many cards."}
  - {kind: "event", name: "Direct Free Kick", tags: ["set-piece"], script: "Reveal the top card of the deck. If it is a player, add its attack to your shot."}
  - {kind: "event", name: "One-two", tags: ["pass"], script: "You may play two players this turn."}
  - {kind: "event", name: "Park the Bus", tags: ["tactic"], script: "Put this card into your formation. Your players get +1 defence."}
  - {kind: "event", name: "Time-wasting", tags: ["dirty"], script: "Play only if you are leading. The attack phase ends without a shot. You get a yellow card."}
  - {kind: "event", name: "Thick Fog", tags: ["weather"], script: "For the rest of this attack phase, players are played face down. Reveal them when the shot is resolved.", x-refused: true}
  - {kind: "event", name: "Gale", tags: ["weather"], script: "Flip a coin. Heads: the attacker gets +3 attack. Tails: the attacker gets -3 attack."}
  - {kind: "event", name: "The Special One", tags: ["manager"], script: "Stays in play for the rest of the match. At the start of each attack phase, draw an extra card. You can only have one manager.", x-refused: true}
  - {kind: "event", name: "Scouting Report", tags: ["manager"], script: "Look at the top three cards of the deck. Put one into your hand and the rest on the bottom of the deck."}
  - {kind: "event", name: "Professional Foul", tags: ["dirty"], script: "Play only when defending. End the attack phase. You get a red card."}
  - {kind: "event", name: "Offside Trap", tags: ["tactic"], script: "Play this card face down. When your opponent plays a forward, reveal it and discard that forward.", x-refused: true}
  - {kind: "event", name: "Total Football", tags: ["tactic"], script: "Swap the attack and defence of each of your players until the end of the phase."}
  - {kind: "event", name: "Screamer", tags: ["shot"], script: "Declare a shot. The defending team does not get an equalising turn."}
  - {kind: "event", name: "Deadline Day", tags: ["transfer"], script: "Each team passes a card from its hand to the other team."}
  - {kind: "event", name: "Pitch Invasion", tags: ["crowd"], script: "Return all players to their owners' hands."}
  - {kind: "event", name: "Rebound", tags: ["shot"], script: "If your shot fails this phase, both teams take one more turn and the shot is counted again.", x-refused: true}
  - {kind: "event", name: "Half-time Team Talk", tags: ["manager"], script: "Shuffle your hand into the deck and draw seven cards."}
  - {kind: "event", name: "Training-ground Routine", tags: ["set-piece"], script: "Copy the effect of the last event card played.", x-refused: true}
  - {kind: "referee", name: "Foul", tags: ["whistle"], script: "Play when your opponent plays an event card. Cancel that event."}
  - {kind: "referee", name: "VAR: Overturned", tags: ["var"], script: "Play when your opponent plays a referee card. Cancel it."}
  - {kind: "referee", name: "Straight Red", tags: ["card"], script: "Play when your opponent removes one of your players. He gets a red card and must discard a player from his formation."}
  - {kind: "referee", name: "Added Time", tags: ["clock"], script: "Play at the end of a half. You get one extra attack phase."}
  - {kind: "referee", name: "Handball", tags: ["whistle"], script: "Play when your shot is saved. Search the deck for Penalty Kick and play it.", x-refused: true}
  - {kind: "referee", name: "Dissent", tags: ["card"], script: "Play when your opponent gets a yellow card. He gets another one unless he discards two cards."}
  - {kind: "referee", name: "Retake", tags: ["whistle"], script: "Play after a die roll or coin flip. Do it again.", x-refused: true}
  - {kind: "referee", name: "Foul Throw", tags: ["flag"], script: "Play when your opponent plays his first player of the phase. Return it to his hand."}
  - {kind: "referee", name: "Water Break", tags: ["clock"], script: "Play at any time. Both teams draw two cards."}
  - {kind: "referee", name: "Card Rescinded", tags: ["var"], script: "Play when you would get a yellow or red card. You don't get it."}
  - {kind: "referee", name: "Let It Flow", tags: ["official"], script: "Play at the start of your turn. No more referee cards can be played this attack phase."}
  - {kind: "referee", name: "Six-second Rule", tags: ["clock"], script: "Play when your opponent ends his turn without playing a card. He discards a card and you draw a card."}
  - {kind: "player", name: "Maalitykki", attack: 4, defence: 0, shirt: 3, tags: ["forward"], script: "Saa +2 hyökkäystä, jos olet julistanut maalintekoyrityksen."}
  - {kind: "player", name: "Toppari", attack: 0, defence: 3, shirt: 1, tags: ["defender"], script: "Muut puolustajasi saavat +1 puolustuspisteen."}
  - {kind: "player", name: "Kovanaama", attack: 0, defence: 5, shirt: 1, tags: ["defender"], script: "Kun pelaat tämän pelaajan, saat keltaisen kortin."}
  - {kind: "player", name: "Laituri", attack: 2, defence: 0, shirt: 1, tags: ["winger"], script: "Saa +1 hyökkäyspisteen jokaisesta kuviossasi olevasta keskikenttäpelaajasta."}
  - {kind: "player", name: "Taistelija", attack: 2, defence: 2, shirt: 1, tags: ["midfielder"], script: "Jos olet tappiolla, tämä pelaaja saa +2 hyökkäyspistettä."}
  - {kind: "event", name: "Pystysyöttö", tags: ["pass"], script: "Saat +3 hyökkäyspistettä tämän hyökkäysvaiheen ajaksi."}
  - {kind: "event", name: "Loukkaantuminen", tags: ["injury"], script: "Poista yksi pelaaja vastustajan kuviosta."}
  - {kind: "event", name: "Bussi parkkiin", tags: ["tactic"], script: "Aseta tämä kortti kuvioosi. Pelaajasi saavat +1 puolustuspisteen."}
  - {kind: "event", name: "Ajanpeluu", tags: ["dirty"], script: "Pelaa vain, jos johdat. Hyökkäysvaihe päättyy. Saat keltaisen kortin."}
  - {kind: "event", name: "Lääkäri", tags: ["injury"], script: "Ota poistopinosta yksi pelaajakortti käteesi."}
  - {kind: "event", name: "Tiedustelu", tags: ["manager"], script: "Katso pakan kolme ylintä korttia. Ota yksi käteesi ja poista loput."}
  - {kind: "referee", name: "Paitsio", tags: ["flag"], script: "Pelaa, kun vastustaja pelaa pelaajakortin. Estä sen pelaaminen."}
  - {kind: "referee", name: "Videotarkistus", tags: ["var"], script: "Pelaa, kun vastustaja tekee maalin. Maali hylätään."}
  - {kind: "referee", name: "Ulosajo", tags: ["card"], script: "Pelaa, kun vastustaja saa keltaisen kortin. Hän saa sen sijaan punaisen kortin."}
  - {kind: "referee", name: "Hyötysääntö", tags: ["whistle"], script: "Pelaa, kun vastustaja poistaa pelaajasi. Nosta kaksi korttia."}
