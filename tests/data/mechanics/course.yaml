# Cards that declare, shoot and give attacks.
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
  - {id: junior, name: Promising Junior, kind: player, attack: 1, defence: 1, shirt: 2, copies: 0, script: draw a card}
  - {id: ego, name: Ego, kind: player, attack: 1, defence: 1, shirt: 1, script: this has +2 attack}
  - {id: boost, name: Boost, kind: event, script: give your players +1 attack}
  - {id: corner, name: Corner, kind: event, tags: [set-piece], script: give your players +2 attack}
  - {id: tackle, name: Tackle, kind: event, script: choose an opposing player; remove it}
  - {id: foul, name: Foul, kind: event, script: you get a yellow card}
  - {id: whistle, name: Whistle, kind: referee, script: "when opponent plays an event, cancel it"}
  - {id: caution, name: Caution, kind: referee, script: "when opponent plays an event, cancel it; opponent gets a yellow card"}
  - {id: lurker, name: Lurker, kind: referee, script: "any time, draw a card"}
  - {id: call, name: Call, kind: event, script: "Declare a goal attempt."}
  - {id: volley, name: Volley, kind: event, script: "The attacking team shoots at once."}
  - {id: break, name: Break, kind: event, script: "You get an extra attack. End the attack."}
  - {id: more, name: More, kind: event, script: "You get an extra attack."}
  - {id: swap, name: Swap, kind: event, script: "Your opponent gets an extra attack. You get an extra attack. End the attack."}
  - {id: greed, name: Greed, kind: event, script: "You get two extra attacks. You get an extra attack. End the attack."}
  - {id: added, name: Added, kind: referee, script: "Play at the end of the half. You get an extra attack."}
  - {id: rebound, name: Rebound, kind: player, attack: 1, defence: 1, shirt: 1, script: "When your shot is saved, this player gets +1 attack, then shoot once more."}
  - {id: hasty, name: Hasty, kind: referee, script: "Play when you play a player. Shoot at once."}
  - {id: eager, name: Eager, kind: player, attack: 1, defence: 1, shirt: 1, script: "At the start of your turn, declare a goal attempt."}
  - {id: flag, name: Flag, kind: referee, script: "Play when your opponent declares a goal attempt. Cancel it."}
  - {id: hurry, name: Hurry, kind: referee, script: "Play when you shoot. Shoot at once. Draw a card."}
  - {id: snap, name: Snap, kind: event, script: "Shoot at once. Draw a card."}
scenarios:
  - name: a card declares, and the turn goes on
    position: {home: {hand: [call, back]}}
    moves: [home play call]
    expect: {declared: true, to_act: home, legal: [play back]}
  - name: a shot at once leaves no turn to anybody
    position: {home: {hand: [volley, back], formation: [back]}, away: {hand: [goalie]}}
    moves: [home play volley]
    expect: {endings: [goal], attack_number: 2, home: {goals: 1}}
  - name: an extra attack keeps the attack's number
    position: {home: {hand: [back]}, away: {hand: [break, back]}}
    moves: [home play back, away play break]
    expect: {endings: [card], attack_number: 1, half: 1, extra: true, to_act: away}
  - name: the order goes on after an extra attack
    rules: {hand_size: 0}
    position: {home: {hand: [break]}}
    moves: [home play break, home pass]
    expect: {endings: [card, lost], attack_number: 2, extra: false, to_act: away}
  - name: the defender cannot declare
    position: {home: {hand: [back]}, away: {hand: [call]}}
    moves: [home play back, away play call]
    expect: {declared: false}
  - name: a card's declaration can be cancelled
    position: {home: {hand: [call]}, away: {hand: [flag]}}
    moves: [home play call, away play flag]
    expect: {declared: false, to_act: home}
  - name: a declaration at the start of a turn takes its first step
    position: {home: {formation: [eager]}}
    moves: []
    expect: {declared: true, legal: [pass]}
  - name: a waiting player adds nothing to the shot
    position: {home: {hand: [poacher, hasty]}}
    moves: [home play poacher, home play hasty]
    expect: {endings: [saved]}
  - name: no step runs after the shot
    rules: {hand_size: 0}
    position: {deck: [back], home: {hand: [snap]}}
    moves: [home play snap]
    expect: {endings: [saved], deck: [back]}
  - name: the defender cannot shoot
    position: {home: {hand: [back]}, away: {hand: [snap]}}
    moves: [home play back, away play snap]
    expect: {endings: [], to_act: away}
  - name: a shot during a shot does nothing
    rules: {hand_size: 0}
    position: {deck: [back], home: {hand: [hurry]}}
    moves: [home declare, home pass, away pass, home play hurry]
    expect: {endings: [saved], deck: []}
  - name: a second shot can score
    position: {home: {formation: [rebound]}, away: {formation: [wing]}}
    moves: [home declare, home pass, away pass]
    expect: {endings: [goal]}
  - name: there is no third shot
    position: {home: {formation: [rebound]}, away: {formation: [back]}}
    moves: [home declare, home pass, away pass]
    expect: {endings: [saved]}
  - name: extra attacks come in the order got
    rules: {hand_size: 0}
    position: {home: {hand: [swap]}}
    moves: [home play swap, away pass]
    expect: {endings: [card, lost], extra: true, attack_number: 1, to_act: home}
  - name: a team gets two in a half
    rules: {hand_size: 0}
    position: {home: {hand: [greed]}}
    moves: [home play greed, home pass, home pass]
    expect: {extra: false, attack_number: 2}
  - name: one got at the end of a half is played in it
    rules: {hand_size: 0}
    position: {attack_number: 4, home: {hand: [added, added, back]}}
    moves: [away pass, home play added, home pass]
    expect: {extra: true, half: 1, attack_number: 4, to_act: home}
  - name: the half then ends with no second moment
    rules: {hand_size: 0}
    position: {attack_number: 4, home: {hand: [added, added, back]}}
    moves: [away pass, home play added, home pass, home play back, away pass, home pass]
    expect: {extra: false, half: 2, attack_number: 5}
  - name: it comes before the final whistle
    position: {attack_number: 8, away: {hand: [break]}}
    moves: [away play break]
    expect: {over: false, extra: true, to_act: away}
