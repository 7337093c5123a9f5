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
  - {id: surge, name: Surge, kind: event, script: "You get +3 attack."}
  - {id: double, name: Double, kind: event, script: "Choose one of your players. Double its attack."}
  - {id: flip, name: Flip, kind: event, script: "Swap the attack and defence of each of your players."}
  - {id: upfield, name: Upfield, kind: event, script: "Each of your Defenders gets attack equal to its defence."}
  - {id: bypass, name: Bypass, kind: event, script: "Remove an opposing player with less attack than its defence."}
  - {id: talisman, name: Talisman, kind: player, attack: 1, defence: 1, shirt: 1, script: "Your players count double."}
  - {id: stopper, name: Stopper, kind: player, attack: 0, defence: 1, shirt: 1, script: "Opposing Forwards have 0 attack."}
  - {id: slump, name: Slump, kind: event,
     script: "Give all your players -3 attack."}
  - {id: blank, name: Blank, kind: event,
     script: "Choose one of your players. Its attack becomes 0."}
  - {id: wall, name: Wall, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "Your formation has +2 defence."}
  - {id: gloom, name: Gloom, kind: event,
     script: "Give your opponent -5 defence."}
  - {id: cap, name: Cap, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "Opposing Forwards have 2 attack."}
  - {id: giant, name: Giant, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "Opposing players with attack 2 or less have 0 attack."}
  - {id: rush, name: Rush, kind: event,
     script: "Your players count double."}
  - {id: rock, name: Rock, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "This player cannot be affected by opposing cards."}
  - {id: freeze, name: Freeze, kind: event,
     script: "Set the attack of each opposing player to 0."}
  - {id: run, name: Run, kind: event,
     script: "You get +1 attack for each of your players until the end of the half."}
scenarios:
  - name: an empty formation scores with a bonus, which ends with the attack
    rules: {hand_size: 0}
    position: {home: {hand: [surge]}, away: {formation: [back]}}
    moves: [home declare, home play surge, home pass, away pass]
    expect: {endings: [goal], attack_number: 2, home: {goals: 1, attack: 0}}
  - name: doubling takes in bonuses now, and not later ones
    position: {home: {hand: [double, boost], formation: [ego]}}
    moves: [home play double, home choose home 1, home pass, away pass, home play boost]
    expect: {home: {attack: 7}}
  - name: a swap is worked out before it is given
    position: {home: {hand: [flip], formation: [back, star]}}
    moves: [home play flip]
    expect: {home: {attack: 2, defence: 5}}
  - name: in a group, its defence is each card's own
    position: {home: {hand: [upfield], formation: [libero, back, tower]}, away: {formation: [libero]}}
    moves: [home play upfield]
    expect: {legal: [pass], home: {attack: 8, defence: 9}, away: {attack: 0}}
  - name: in a test, its defence is each card's own
    position: {home: {hand: [bypass]}, away: {formation: [back, wing, skipper, goalie]}}
    moves: [home play bypass]
    expect: {to_act: home, legal: [choose away 1, choose away 4]}
  - name: counting double takes in a later bonus
    position: {home: {hand: [boost], formation: [talisman, back]}, away: {formation: [back]}}
    moves: [home play boost]
    expect: {home: {attack: 8, defence: 6}, away: {attack: 1, defence: 2}}
  - name: players never count more than double
    position: {home: {formation: [talisman, talisman, poacher]}}
    expect: {home: {attack: 10}}
  - name: having 0 attack comes after a later bonus
    position: {home: {hand: [boost], formation: [back, poacher]}, away: {formation: [stopper]}}
    moves: [home play boost]
    expect: {home: {attack: 2}}
  - name: a value is reckoned from below the floor of 0
    position: {home: {hand: [slump, blank, boost], formation: [back]}}
    moves: [home play slump, home pass, away pass, home play blank, home choose home 1, home pass, away pass, home play boost]
    expect: {home: {attack: 1}}
  - name: doubling once is reckoned before a standing 0, and shows when that is gone
    position: {home: {hand: [double, tackle], formation: [poacher]}, away: {formation: [stopper]}}
    moves: [home play double, home choose home 1, home pass, away pass, home play tackle, home choose away 1]
    expect: {home: {attack: 6}}
  - name: doubling once makes twice what counts double
    position: {home: {hand: [double], formation: [talisman, poacher]}}
    moves: [home play double, home choose home 2]
    expect: {home: {attack: 14}}
  - name: a bonus to the total is not doubled, and is no player's
    position: {home: {hand: [surge], formation: [talisman, wall]}}
    moves: [home play surge]
    expect: {home: {attack: 7, defence: 6}}
  - name: a total is never under 0
    position: {home: {hand: [gloom]}, away: {formation: [back]}}
    moves: [home play gloom]
    expect: {away: {defence: 0}}
  - name: a set value comes after doubling
    position: {home: {formation: [talisman, poacher]}, away: {formation: [cap]}}
    expect: {home: {attack: 4}}
  - name: of two set values the lowest holds
    position: {home: {formation: [poacher]}, away: {formation: [stopper, cap]}}
    expect: {home: {attack: 0}}
  - name: a set value tests the layers before it
    position: {home: {formation: [talisman, wing]}, away: {formation: [giant]}}
    expect: {home: {attack: 4}}
  - name: on a card that does not stay, counting double reaches a later player
    position: {home: {hand: [rush, poacher]}}
    moves: [home play rush, home play poacher]
    expect: {home: {attack: 6}}
  - name: a protected player is passed over
    position: {home: {hand: [freeze], formation: [giant]}, away: {formation: [rock, star]}}
    moves: [home play freeze]
    expect: {away: {attack: 1}}
  - name: a bonus to the total keeps its size into the next attack
    rules: {hand_size: 0}
    position: {home: {hand: [run], formation: [back, back]}}
    moves: [home declare, home play run, home pass, away pass]
    expect: {attack_number: 2, home: {formation: [], attack: 2}}
