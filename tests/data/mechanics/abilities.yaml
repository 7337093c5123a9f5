# `hand_size: 0` stops the refill, so that the table can be read after an attack has ended.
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
  - {id: libero, name: Libero, kind: player, attack: 0, defence: 2, shirt: 1, tags: [defender]}
  - {id: tower, name: Tower, kind: player, attack: 0, defence: 5, shirt: 1, tags: [defender]}
  - {id: skipper, name: Skipper, kind: player, attack: 1, defence: 1, shirt: 1, tags: [captain]}
  - {id: ego, name: Ego, kind: player, attack: 1, defence: 1, shirt: 1, script: this has +2 attack}
  - {id: boost, name: Boost, kind: event, script: give your players +1 attack}
  - {id: tackle, name: Tackle, kind: event, script: choose an opposing player; remove it}
  - {id: foul, name: Foul, kind: event, script: you get a yellow card}
  - {id: whistle, name: Whistle, kind: referee, script: "when opponent plays an event, cancel it"}
  - {id: coach, name: Coach, kind: player, attack: 0, defence: 1, shirt: 1, script: "Once per turn, you may discard a card to draw a card."}
  - {id: feeder, name: Feeder, kind: player, attack: 0, defence: 1, shirt: 1,
     script: "The first time each attack that you play a Forward, draw a card."}
  - {id: fresh, name: Fresh, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "Put 2 counters on this card. This player has +1 attack for each counter on it."}
scenarios:
  - name: an ability is used once, with no yes, and is no step
    position: {deck: [wing], home: {hand: [boost, star], formation: [coach]}}
    moves: [home use coach, home choose star]
    expect: {legal: [declare, play boost, play wing], discard: [star], home: {hand: [boost, wing]}}
  - name: an ability does not keep the ball
    position: {deck: [star], home: {hand: [star], formation: [coach]}}
    moves: [home use coach, home choose star, home pass]
    expect: {endings: [lost]}
  - name: only the first time each attack
    position: {deck: [star, wing], home: {hand: [poacher, poacher], formation: [feeder]}}
    moves: [home play poacher, away pass, home play poacher]
    expect: {deck: [wing], home: {hand: [star]}}
  - name: counters are counted
    position: {home: {hand: [fresh]}}
    moves: [home play fresh]
    expect: {to_act: away, home: {attack: 3}}
