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
  - {id: camp, name: Camp, kind: event, script: "Your players get +1 attack for the rest of the match."}
  - {id: wind, name: Wind, kind: event, tags: [weather],
     script: "Put this card on the sideline until the end of the half. Your players have +1 attack."}
  - {id: sun, name: Sun, kind: event, tags: [weather],
     script: "Remove all other Weather cards in play. Put this card on the sideline until the end of the half."}
  - {id: roof, name: Roof, kind: event, script: "Choose any Weather card in play. Remove it."}
  - {id: veteran, name: Veteran, kind: player, attack: 1, defence: 1, shirt: 1, script: "Keep this player for the next attack."}
  - {id: talk, name: Talk, kind: event,
     script: "Put this card on the sideline until the end of the half. At the end of the half, draw a card."}
scenarios:
  - name: a group bonus for the match reaches a player in the next attack
    rules: {hand_size: 0}
    position: {home: {hand: [camp, back, back]}, away: {hand: [goalie, goalie]}}
    moves: [home declare, home play camp, home play back, away play goalie, away play goalie, home play back]
    expect: {endings: [saved], discard: [camp, back, goalie], home: {formation: [back], attack: 2}}
  - name: a sideline card works, and is not cleared
    rules: {hand_size: 0}
    position: {home: {hand: [wind, back, back]}, away: {hand: [goalie, goalie]}}
    moves: [home declare, home play wind, home play back, away play goalie, away play goalie, home play back]
    expect: {endings: [saved], discard: [back, goalie], home: {sideline: [wind], formation: [back], attack: 2}}
  - name: a sideline card is discarded when its half is over
    rules: {hand_size: 0}
    position: {attack_number: 4, home: {sideline: [wind]}}
    moves: [away pass]
    expect: {attack_number: 5, half: 2, discard: [wind], home: {sideline: []}}
  - name: in play reaches both sidelines
    position: {home: {hand: [sun], sideline: [wind]}, away: {sideline: [wind]}}
    moves: [home play sun]
    expect: {discard: [wind, wind], home: {sideline: [sun]}, away: {sideline: []}}
  - name: a sideline card is picked by its place
    position: {home: {hand: [roof], sideline: [wind]}, away: {sideline: [talk, wind]}}
    moves: [home play roof]
    expect: {to_act: home, legal: [choose home sideline 1, choose away sideline 2]}
  - name: a kept player stays, without its given bonus
    rules: {hand_size: 0}
    position: {home: {hand: [veteran, boost], formation: [back]}}
    moves: [home play veteran, away pass, home declare, home play boost, home pass, away pass]
    expect: {endings: [goal], attack_number: 2, discard: [boost, back], home: {formation: [veteran], attack: 1}}
