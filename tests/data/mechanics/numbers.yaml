# Numbers that are worked out, dice, coins, options and "instead".
format: 1
tags:
  forward: {en: Forward, fi: Hyökkääjä}
  winger: {en: Winger, fi: Laituri}
  keeper: {en: Keeper, fi: Maalivahti}
  defender: {en: Defender, fi: Puolustaja}
  captain: {en: Captain, fi: Kapteeni}
  weather: {en: Weather, fi: Sää}
  set-piece: {en: Set Piece, fi: Erikoistilanne}
cards:
  - {id: back, name: Back, kind: player, attack: 1, defence: 2, shirt: 1}
  - {id: wing, name: Wing, kind: player, attack: 2, defence: 1, shirt: 2, tags: [winger]}
  - {id: star, name: Star, kind: player, attack: 4, defence: 0, shirt: 3, tags: [forward]}
  - {id: poacher, name: Poacher, kind: player, attack: 3, defence: 0, shirt: 1, tags: [forward]}
  - {id: goalie, name: Goalie, kind: player, attack: 0, defence: 3, shirt: 1, tags: [keeper]}
  - {id: boost, name: Boost, kind: event, script: give your players +1 attack}
  - {id: tackle, name: Tackle, kind: event, script: choose an opposing player; remove it}
  - {id: foul, name: Foul, kind: event, script: you get a yellow card}
  - {id: whistle, name: Whistle, kind: referee, script: "when opponent plays an event, cancel it"}
  - {id: echo, name: Echo, kind: referee, script: "when opponent plays an event, draw a card"}
  - {id: study, name: Study, kind: event, script: "Draw X cards (X = half the highest printed attack among opposing players)."}
  - {id: gamble, name: Gamble, kind: event, script: "Roll a die. On 1-2, you get a yellow card. On 6, draw 2 cards."}
  - {id: toss, name: Toss, kind: event, script: "Flip a coin. On heads, draw a card. On tails, discard a card."}
  - {id: plan, name: Plan, kind: event, script: "Choose one: draw a card; or your opponent discards a card; or you get +2 attack."}
  - {id: momentum, name: Momentum, kind: event, script: "You get +1 attack for each event card you have played this attack."}
  - {id: strict, name: Strict, kind: referee, script: "Play when your opponent gets a yellow card. They get a red card instead."}
  - {id: sure, name: Sure, kind: event, script: "This card cannot be cancelled. Draw a card."}
  - {id: glut, name: Glut, kind: event, script: "Draw X cards (X = twice the number of your Forwards)."}
  - {id: ebb, name: Ebb, kind: event, script: "Draw X cards (X = the lowest shirt among opposing players)."}
  - {id: tally, name: Tally, kind: event, script: "Draw a card for each other card played this turn."}
  - {id: memory, name: Memory, kind: event, script: "Draw a card for each player you have played this half."}
  - {id: menu, name: Menu, kind: event,
     script: "Your opponent chooses one: you draw a card; or you draw 2 cards; or you draw 3 cards; or they get a red card."}
  - {id: bargain, name: Bargain, kind: referee,
     script: "Play when your opponent plays an event card. They get a yellow card instead."}
  - {id: slippery, name: Slippery, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "When this player is removed, return it to your hand instead."}
scenarios:
  - name: half of the highest is rounded down
    position: {deck: [star, wing], home: {hand: [study]}, away: {formation: [back, poacher]}}
    moves: [home play study]
    expect: {deck: [wing], home: {hand: [star]}}
  - name: every branch tests the one roll
    rolls: [2, 6]
    position: {deck: [star, wing], home: {hand: [gamble]}}
    moves: [home play gamble]
    expect: {deck: [star, wing], home: {hand: [], yellows: 1}}
  - name: a four is heads
    rolls: [4, 1]
    position: {deck: [star], home: {hand: [toss, wing]}}
    moves: [home play toss]
    expect: {legal: [pass], home: {hand: [wing, star]}}
  - name: a third option
    position: {home: {hand: [plan], formation: [back]}}
    moves: [home play plan, home option 3]
    expect: {legal: [pass], home: {attack: 3}}
  - name: a cancelled card and the waiting card both count as played
    position: {home: {hand: [boost, back, momentum]}, away: {hand: [whistle]}}
    moves: [home play boost, away play whistle, home play back, away pass, home play momentum]
    expect: {home: {attack: 3}}
  - name: instead cancels the yellow and gives the red
    position: {home: {hand: [foul]}, away: {hand: [strict]}}
    moves: [home play foul, away play strict]
    expect: {to_act: home, discard: [strict, foul], home: {yellows: 0, reds: 1}, away: {reds: 0}}
  - name: twice
    position: {deck: [back, wing, goalie], home: {hand: [glut], formation: [star]}}
    moves: [home play glut]
    expect: {deck: [goalie]}
  - name: the lowest of nothing is 0
    position: {deck: [back], home: {hand: [ebb]}}
    moves: [home play ebb]
    expect: {deck: [back]}
  - name: a three is tails
    rolls: [3]
    position: {deck: [star], home: {hand: [toss, wing]}}
    moves: [home play toss]
    expect: {legal: [choose wing], deck: [star]}
  - name: each option is a move
    position: {home: {hand: [plan]}}
    moves: [home play plan]
    expect: {legal: [option 1, option 2, option 3]}
  - name: the opponent may be the one to choose
    position: {home: {hand: [menu]}}
    moves: [home play menu, away option 4]
    expect: {home: {hand: []}, away: {reds: 1}}
  - name: this turn forgets the turns before
    position: {deck: [star], home: {hand: [boost, back]}, away: {hand: [tally]}}
    moves: [home play boost, home play back, away play tally]
    expect: {deck: [star]}
  - name: this turn counts the referee cards of both teams
    position: {deck: [star, wing, back], home: {hand: [tally]}, away: {hand: [echo]}}
    moves: [home play tally, away play echo]
    expect: {away: {hand: [star]}, home: {hand: [wing]}}
  - name: this half outlasts an attack
    rules: {hand_size: 0, redraw: false}
    position: {deck: [star, wing], home: {hand: [back, back, memory]}}
    moves: [home declare, home play back, away pass, away pass, home play memory]
    expect: {attack_number: 3, deck: [wing]}
  - name: and ends with the half
    rules: {hand_size: 0, redraw: false}
    position: {attack_number: 3, deck: [star], home: {hand: [back, back, memory]}}
    moves: [home declare, home play back, away pass, away pass, home play memory]
    expect: {attack_number: 5, deck: [star]}
  - name: instead cancels a card
    position: {home: {hand: [boost], formation: [back]}, away: {hand: [bargain]}}
    moves: [home play boost, away play bargain]
    expect: {home: {attack: 1, yellows: 1}}
  - name: instead does nothing if it cannot cancel
    position: {deck: [star], home: {hand: [sure]}, away: {hand: [bargain]}}
    moves: [home play sure, away play bargain]
    expect: {home: {hand: [star], yellows: 0}}
  - name: instead takes the place of a removal
    position: {home: {hand: [tackle]}, away: {formation: [slippery]}}
    moves: [home play tackle, home choose away 1]
    expect: {discard: [tackle], away: {hand: [slippery]}}
